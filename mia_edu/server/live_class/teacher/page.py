"""The teacher's page. The message {"type": "live-pause"} calls the live tab's `on_pause`.

A handler that is a coroutine is a chore. It is answered when it is done.
"""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from inspect import iscoroutinefunction
from typing import get_args

from mia_edu import reading
from mia_edu.class_data.database import StoreError
from mia_edu.locale import language_names
from mia_edu.presenting.messages import Message
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.school import School
from mia_edu.server.live_class.sign_in_screen import faces
from mia_edu.server.live_class.teacher import done
from mia_edu.server.live_class.teacher.importing import Importing
from mia_edu.server.live_class.teacher.live import Live
from mia_edu.server.live_class.teacher.marks import Marks
from mia_edu.server.live_class.teacher.reports import Reports
from mia_edu.server.live_class.teacher.roster import Roster
from mia_edu.server.live_class.teacher.sending import forms
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import (
    ClassFrame,
    NoClassView,
    TeacherTab,
    TeacherView,
    WorkInHand,
)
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
        self._importing = Importing(self, self._roster)
        self._marks = Marks(self)
        self._sections = {
            "marks": self._marks,
            "term": self._reports.term,
            "list": self._importing,
            "live": self._live,
            "plan": self._live.planning,
            "pupils": self._roster,
            "files": self._roster.loading,
            "reports": self._reports,
        }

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
        if view["preview"]:
            place["list"] = self._importing.draft_id
        place |= self._marks.place() | self._reports.term.place()
        reply: DeviceReply = {**self.board("teacher", view), "pass": place}
        told = self._roster.told or self._reports.told
        self._roster.told = self._reports.told = None
        return {**reply, "notice": told} if told else reply

    def take(self, message: Message) -> DeviceReply | None:
        section, _, kind = str(message.get("type")).partition("-")
        if section in ("hello", "go"):
            self._go(message)
            return None
        if section == "oversized":
            reading.check_size(reading.MAX_BYTES + 1)
        action_id, in_hand = str(message.get("id"))[:64], self.school.in_hand
        if (section, kind) == ("list", "read"):
            # Also when it is sent again, to a page that a lost connection has replaced.
            self._importing.draft_id = action_id
        if action_id not in in_hand and not done.holds(self.school.store, action_id):
            handlers = self._sections[reading.as_choice(section, "type", self._sections)]
            handler = self.handler_for(kind, handlers)
            if iscoroutinefunction(handler):
                # It is for the class that is open now, whichever is when its turn comes.
                work = partial(handler, message, self._class_id)
                in_hand[action_id] = self.school.chores.add(section, work)
            else:
                handler(message)
        if task := in_hand.get(action_id):
            task.add_done_callback(partial(self._chore_ended, action_id))
            return {**self.screen(), "taken": action_id}
        self._carried_out(action_id)
        return None

    def _chore_ended(self, action_id: str, task: asyncio.Task[None]) -> None:
        self.school.in_hand.pop(action_id, None)
        if not task.cancelled():
            if task.exception() is None:
                self._carried_out(action_id)
            self.answer_later(action_id, task.exception())

    def _carried_out(self, action_id: str) -> None:
        self._done = action_id  # the page closes a sheet when this changes
        done.note(self.school.store, self._class_id, action_id)

    def show_chores(self) -> None:
        self.refresh()

    def hold(self) -> None:
        self._push()

    def _work_in_hand(self) -> WorkInHand | None:
        chores = self.school.chores
        if chores.doing is None:
            return None
        text = self.words(f"teacher.working.{chores.doing}")
        if chores.total > 1:
            counts = {"number": chores.finished + 1, "total": chores.total}
            text = self.words("teacher.working.of_many", doing=text, **counts)
        return {"text": text, "share": round(chores.share_done, 2)}

    def rejoin(self) -> None:
        self._reports.forget()
        super().rejoin()

    def _go(self, place: Message) -> None:
        self._tab = next((tab for tab in TABS if tab == place.get("tab")), self._tab)
        self._importing.draft_id = str(place.get("list") or self._importing.draft_id)
        self._reports.forget()
        self.open_class(place.get("class"))
        self._marks.go(place)
        self._reports.term.go(place)

    def _view(self) -> TeacherView:
        page: NoClassView = {
            "tab": "welcome",
            "faces": faces(set(AVATARS), self.words),
            "preview": self._importing.view(),
            "done": self._done,
            "working": self._work_in_hand(),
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
            "marking": self._marks.view(),
        }
