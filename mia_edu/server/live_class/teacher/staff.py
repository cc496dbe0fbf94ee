"""What the teacher's page and the projector share: a class, and how pupils reach it."""

from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from mia_edu.class_data.classes import SchoolClass
from mia_edu.server.listening import is_loopback
from mia_edu.server.live_class.addresses import qr_svg
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.school import School
from mia_edu.server.live_class.teacher.views import JoiningView
from mia_edu.server.live_class.views import DeviceReply


class StaffDevice(Device):
    """`roots` are the addresses at which tablets may reach the server, the likeliest first."""

    def __init__(
        self, school: School, roots: Sequence[str], send: Callable[[DeviceReply], None]
    ) -> None:
        super().__init__(send, school.catch_up)
        self.school, self.roots = school, roots
        self._class_id = ""
        self._watched: LiveClass | None = None
        school.connected.add(self)

    def watchers(self, live_class: LiveClass) -> set[Device]:
        """The live class's set of devices of this kind."""
        raise NotImplementedError

    @property
    def school_class(self) -> SchoolClass:
        return self.school.store.classes.get(self._class_id)

    @property
    def live_class(self) -> LiveClass:
        return self.school.live_class(self.school_class.id)

    def open_class(self, class_id: object = None) -> bool:
        """Watch this class, or else the present one, or else the first. False if there is none."""
        known = [each.id for each in self.school.store.classes.all()]
        wanted = (each for each in (class_id, self._class_id, *known) if each in known)
        self._class_id = str(next(wanted, ""))
        self._watch(self.school.live_class(self._class_id) if known else None)
        return bool(known)

    def joining(self) -> JoiningView:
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

    def _watch(self, live_class: LiveClass | None) -> None:
        if live_class is self._watched:
            return
        if self._watched:
            self.watchers(self._watched).discard(self)
            self._watched.refresh([])
        self._watched = live_class
        if live_class:
            self.watchers(live_class).add(self)
            live_class.refresh([])
