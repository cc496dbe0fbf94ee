"""What the teacher's page and the projector share: a class, and how pupils reach it."""

from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from mia_edu.classroom.classes import SchoolClass
from mia_edu.reading import Json
from mia_edu.server.classroom.addresses import qr_svg
from mia_edu.server.classroom.devices import Device
from mia_edu.server.classroom.lesson import Lesson
from mia_edu.server.classroom.school import School
from mia_edu.server.listening import is_loopback


class StaffDevice(Device):
    """`roots` are the addresses at which tablets may reach the server, the likeliest first."""

    def __init__(self, school: School, roots: Sequence[str], send: Callable[[Json], None]) -> None:
        super().__init__(send)
        self.school, self.roots = school, roots
        self._class_id = ""
        self._watched: Lesson | None = None
        school.connected.add(self)

    def watchers(self, lesson: Lesson) -> set[Device]:
        """The lesson's set of devices of this kind."""
        raise NotImplementedError

    @property
    def school_class(self) -> SchoolClass:
        return self.school.store.classes.get(self._class_id)

    @property
    def lesson(self) -> Lesson:
        return self.school.lesson(self.school_class.id)

    def open_class(self, class_id: object = None) -> bool:
        """Watch this class, or else the present one, or else the first. False if there is none."""
        known = [each.id for each in self.school.store.classes.all()]
        wanted = (each for each in (class_id, self._class_id, *known) if each in known)
        self._class_id = str(next(wanted, ""))
        self._watch(self.school.lesson(self._class_id) if known else None)
        return bool(known)

    def joining(self) -> Json:
        root, school_class = self.school.root_among(self.roots), self.school_class
        link = root + self.school.link(school_class)
        # A browser supplies "http://", and our own server's root leads to the class.
        typed = root.removeprefix("http://")
        typed = typed.removesuffix("/") if typed.count("/") == 1 else f"{typed}class"
        return {
            "link": link,
            "qr": qr_svg(link),
            "address": typed,
            "code": school_class.code,
            "reachable": not is_loopback(urlsplit(root).hostname or ""),
        }

    def rejoin(self) -> None:
        self.refresh()

    def close(self) -> None:
        self._watch(None)
        self.school.connected.discard(self)
        super().close()

    def _watch(self, lesson: Lesson | None) -> None:
        if lesson is self._watched:
            return
        if self._watched:
            self.watchers(self._watched).discard(self)
            self._watched.refresh([])
        self._watched = lesson
        if lesson:
            self.watchers(lesson).add(self)
            lesson.refresh([])
