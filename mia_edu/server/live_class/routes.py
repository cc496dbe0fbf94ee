"""The pages and websockets. They only carry messages between a browser and its `Device`."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import uuid4

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import web

from mia_edu.reading import Json
from mia_edu.server import pages
from mia_edu.server.handlers import JsonSocket, Pages
from mia_edu.server.live_class import limits
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.guard import OpenPage
from mia_edu.server.live_class.school import School
from mia_edu.server.live_class.tablet import Tablet
from mia_edu.server.live_class.teacher.lesson_screen import LessonScreen
from mia_edu.server.live_class.teacher.page import TeacherPage
from mia_edu.server.live_class.teacher.projector import Projector
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.site import KernelUserHandler

TOO_FAST, TOO_MANY = 1008, 1013
_STAFF: dict[str, type[StaffDevice]] = {
    "teacher": TeacherPage,
    "projector": Projector,
    "lesson": LessonScreen,
}


@dataclass
class Shared:
    """What every handler is given. `roots` gives the tablets' addresses from the teacher's."""

    school: School
    roots: Callable[[str], list[str]]
    # Oldest first.
    sockets: dict["PupilSocket", None] = field(default_factory=dict)


class DeviceSocket(JsonSocket):
    device: Device | None = None

    def initialize(self, shared: Shared) -> None:
        self.shared = shared

    def on_json(self, message: Json) -> None:
        if self.device:
            self.device.receive(message)

    def on_close(self) -> None:
        device, self.device = self.device, None
        if device:
            device.close()


class PupilPage(OpenPage):
    @allow_unauthenticated
    def get(self, code: str | None) -> None:
        self.send_page(pages.render("device.html", self.links, kind="classroom", xsrf=""))


class PupilSocket(DeviceSocket):
    device: Tablet | None = None

    @allow_unauthenticated
    async def get(self) -> None:
        await super().get()

    @property
    def max_message_size(self) -> int:
        return limits.PUPIL_MESSAGE_BYTES

    def open(self, *args: str, **kwargs: str) -> None:
        sockets = self.shared.sockets
        if len(sockets) >= limits.PUPIL_SOCKETS:
            # Connections that never sign in must not keep a child out, nor push one out.
            waiting = (each for each in sockets if not (each.device and each.device.pupil))
            (leaving := next(waiting, self)).turn_away(TOO_MANY)
            if leaving is self:
                return
        sockets[self] = None
        self._id = uuid4().hex
        self.set_nodelay(True)
        self.device = Tablet(self.shared.school, str(self.request.remote_ip), self.send_json)

    def on_message(self, message: str | bytes) -> None:
        if self.device is None:
            return
        allowance, now = self.shared.school.checker.messages, time.monotonic()
        sender = self.device.pupil.id if self.device.pupil else self._id
        if allowance.wait(sender, now):
            self.turn_away(TOO_FAST)
            return
        began = time.thread_time()
        super().on_message(message)
        allowance.spend(sender, now, max(1, (time.thread_time() - began) / limits.WORK_PER_MESSAGE))

    def turn_away(self, code: int) -> None:
        self.on_close()
        self.close(code)

    def on_close(self) -> None:
        self.shared.sockets.pop(self, None)
        super().on_close()


class StaffHandler(KernelUserHandler):
    """For those whom Jupyter lets run a kernel. On the school's network, the guard comes first."""

    def initialize(self, shared: Shared) -> None:
        self.shared = shared


class StaffPage(Pages, StaffHandler):
    @web.authenticated
    async def get(self, kind: str) -> None:
        await self.require_kernels()
        xsrf = self.xsrf_token.decode()
        self.send_page(pages.render("device.html", self.links, kind=kind, xsrf=xsrf))


class StaffSocket(DeviceSocket, StaffHandler):
    async def get(self, kind: str) -> None:
        await self.require_kernels()
        await super().get(kind)

    @property
    def max_message_size(self) -> int:
        return limits.TEACHER_MESSAGE_BYTES

    async def on_message(self, message: str | bytes) -> None:  # type: ignore[override]
        """Thirty files come at once, and Tornado would read them all before any tablet's tap."""
        super().on_message(message)
        await self.shared.school.chores.give_way()

    def open(self, *args: str, **kwargs: str) -> None:
        # Behind a proxy, only the browser knows whether it came by https.
        origin = self.request.headers.get("Origin") or f"http://{self.request.host}"
        self.device = _STAFF[args[0]](self.shared.school, self.shared.roots(origin), self.send_json)
