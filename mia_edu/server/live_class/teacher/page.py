"""The teacher's page. The message {"type": "live-pause"} calls the live tab's `on_pause`."""

from collections.abc import Callable, Sequence
from typing import get_args

from mia_edu import reading
from mia_edu.class_data.database import StoreError
from mia_edu.locale import language_names
from mia_edu.presenting.messages import Message
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.school import School
from mia_edu.server.live_class.sign_in_screen import faces
from mia_edu.server.live_class.teacher.live import Live
from mia_edu.server.live_class.teacher.reports import Reports
from mia_edu.server.live_class.teacher.roster import Roster
from mia_edu.server.live_class.teacher.sending import forms
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import ClassFrame, NoClassView, TeacherTab, TeacherView
from mia_edu.server.live_class.views import DeviceReply
from mia_edu.teaching.avatars import AVATARS

TABS: tuple[TeacherTab, ...] = get_args(TeacherTab)
# A child goes quiet, and a mistake grows old, without any message saying so.
_SECONDS_BETWEEN_LOOKS = 5


class TeacherPage(StaffDevice):
    LINGER = 0.5

    def __init__(
        self, school: School, roots: Sequence[str], send: Callable[[DeviceReply], None]
    ) -> None:
        super().__init__(school, roots, send)
        self._tab: TeacherTab = "live"
        self._done = ""
        self._live, self._roster, self._reports = Live(self), Roster(self), Reports(self)

    def watchers(self, live_class: LiveClass) -> set[Device]:
        return live_class.teacher_pages

    def open_class(self, class_id: object = None) -> bool:
        """The projector goes along, unless another page is still teaching its class."""
        left = self._watched
        is_open = super().open_class(class_id)
        if left and left is not self._watched and not left.teacher_pages:
            for projector in [each for each in left.projectors if isinstance(each, StaffDevice)]:
                projector.open_class(self._class_id)
        return is_open

    def screen(self) -> DeviceReply:
        self.refresh(_SECONDS_BETWEEN_LOOKS)
        view = self._view()
        is_open = view["tab"] in TABS
        place = {"class": self.school_class.id if is_open else None, "tab": self._tab}
        reply: DeviceReply = {**self.board("teacher", view), "pass": place}
        told, self._roster.told = self._roster.told, None
        return {**reply, "notice": told} if told else reply

    def take(self, message: Message) -> None:
        section, _, kind = str(message.get("type")).partition("-")
        if section in ("hello", "go"):
            self._go(message)
            return
        if (action_id := str(message.get("id"))) not in self.school.done:
            sections = {"live": self._live, "pupils": self._roster, "reports": self._reports}
            handlers = sections[reading.as_choice(section, "type", sections)]
            self.dispatch({**message, "type": kind}, handlers)
            self.school.done.append(action_id)
        # The page closes a sheet when this changes.
        self._done = action_id

    def rejoin(self) -> None:
        self._reports.forget()
        super().rejoin()

    def _go(self, place: Message) -> None:
        self._tab = next((tab for tab in TABS if tab == place.get("tab")), self._tab)
        self._reports.forget()
        self.open_class(place.get("class"))

    def _view(self) -> TeacherView:
        page: NoClassView = {
            "tab": "welcome",
            "faces": faces(set(AVATARS), self.words),
            "done": self._done,
            "languages": [
                {"code": code, "name": name}
                for code, name in language_names().items()
                if code != self.words.lang
            ],
        }
        try:
            if not self.open_class():
                return page
            if self._tab == "live":
                return self._live.view(self._frame(page))
            tab = self._reports if self._tab == "reports" else self._roster
            return tab.view(self._frame(page))
        except StoreError as error:
            return {**page, "tab": "rescue", "trouble": error.message(self.words)}

    def _frame(self, page: NoClassView) -> ClassFrame:
        live_class, school_class, words = self.live_class, self.school_class, self.words
        return {
            **page,
            "tab": self._tab,
            "classes": [{"id": c.id, "name": c.name} for c in self.school.store.classes.all()],
            "class": {
                "id": school_class.id,
                "name": school_class.name,
                "guests": school_class.guests_allowed,
            },
            "joining": self.joining(),
            "roots": list(self.roots),
            "paused": live_class.paused,
            "projector": bool(live_class.projectors),
            "trouble": live_class.trouble.message(words) if live_class.trouble else None,
            "forms": forms(words),
        }
