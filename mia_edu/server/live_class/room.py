"""The classroom as a server mounts it: its routes, and what to tell the teacher at the start."""

import gc
from pathlib import Path
from re import escape
from typing import Any
from urllib.parse import urlsplit

from tornado.routing import Rule

from mia_edu.locale import Words
from mia_edu.server.library import Library
from mia_edu.server.live_class import addresses, routes, transfers
from mia_edu.server.live_class.guard import Gate, Stranger
from mia_edu.server.live_class.school import School


class Room:
    """`ip` is where our own server listens. Without it, Jupyter's login stands for the secret."""

    def __init__(self, root: str, school: School, ip: str | None) -> None:
        self.root, self.school, self._ip = root, school, ip
        at, given = escape(root), {"shared": routes.Shared(school, self._roots)}
        guard = Rule(Stranger(school.secret), Gate, {"secret": school.secret, "root": root})
        # These go before all other routes, so that the guard covers those too.
        self.handlers: list[Any] = [
            (f"{at}class/socket", routes.PupilSocket, given),
            (f"{at}class(?:/([0-9]*))?", routes.PupilPage),
            *([] if ip is None else [guard]),
            (f"{at}(teacher|projector)", routes.StaffPage, given),
            (f"{at}(teacher|projector|lesson)/socket", routes.StaffSocket, given),
            (f"{at}teacher/download", transfers.DownloadHandler, given),
            (f"{at}teacher/restore", transfers.RestoreHandler, given),
            (f"{at}teacher/class", transfers.ClassHandler, given),
        ]

    def teacher_url(self, port: int) -> str:
        host = addresses.own_host(self._ip or "")
        return f"http://{host}:{port}{self.root}teacher?token={self.school.secret.text}"

    def greeting(self, port: int, words: Words) -> str:
        root, classes = self._roots(f"http://localhost:{port}")[0], self.school.store.classes.all()
        lines = [words("teacher.greeting.teacher", url=self.teacher_url(port)), ""]
        lines.append(words("teacher.greeting.pupils", url=f"{root}class"))
        lines += [words("teacher.greeting.code", name=c.name, code=c.code) for c in classes]
        if not classes:
            lines.append(words("teacher.greeting.no_class"))
        link = root + (self.school.link(classes[0]) if len(classes) == 1 else "class")
        return "\n".join([*lines, "", addresses.qr_text(link), words("teacher.greeting.stop")])

    def close(self) -> None:
        self.school.close()

    def _roots(self, origin: str) -> list[str]:
        if self._ip is None:
            return [origin + self.root]
        hosts, port = addresses.reachable_hosts(self._ip), urlsplit(origin).port or 80
        return [f"http://{host}:{port}{self.root}" for host in hosts]


def mount(root: str, data_dir: Path, library: Library, ip: str | None = None) -> Room:
    """With `ip`, a database that cannot be used is reported now, as a `MiaError`."""
    school = School(data_dir, library=library)
    if ip is not None:
        school.store.classes.all()
        _shorten_collections()
    return Room(root, school, ip)


def _shorten_collections() -> None:
    """A full garbage collection stops every tablet. Leave Jupyter out of it, and make it rarer."""
    gc.freeze()
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, 20 * old)
