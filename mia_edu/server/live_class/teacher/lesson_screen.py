"""A presented lesson's line to the class. It is on the projector, so it is never sent a name."""

from mia_edu import reading
from mia_edu.class_data import course_place
from mia_edu.errors import MiaError
from mia_edu.presenting.messages import Message, Reply, Tap
from mia_edu.registry import ACTIVITIES
from mia_edu.server.live_class.assignments import WAIT, Assignment, class_forms
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.tables import Table
from mia_edu.server.live_class.teacher import sending
from mia_edu.server.live_class.teacher.actions import MarkTaught, SendCheck
from mia_edu.server.live_class.teacher.lesson_work import LessonWork, work_of
from mia_edu.server.live_class.teacher.live import MISTAKES_SHOWN, mistake_view
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import PracticeView
from mia_edu.server.live_class.views import DeviceReply, LessonButton, LessonLink
from mia_edu.teaching.course import LESSONS
from mia_edu.teaching.skills import SKILLS

_OURS, _MOST_CELLS = "class-", 100_000
# A child finishes a round without any answer saying so.
_SECONDS_BETWEEN_LOOKS = 2


def _for_checks() -> str:
    return next(name for name, form in class_forms().items() if form.stands_for)


def _for_practice() -> str:
    return next(name for name, form in class_forms().items() if form.practises)


class LessonScreen(StaffDevice):
    """The home page has one too, with no lesson, for the class's place in the course."""

    LINGER = 0.1
    _work = LessonWork(None, {})

    def watchers(self, live_class: LiveClass) -> set[Device]:
        return live_class.lesson_screens

    def take(self, message: Message) -> DeviceReply | None:
        kind, has_class = str(message.get("type")), self.open_class(self._class_in(message))
        if kind == "hello":
            page = self.school.library.page(self.words.lang, str(message.get("lesson")))
            widget = ACTIVITIES[class_forms()[_for_checks()].stands_for]
            self._work = work_of(page, str(widget)) if page else LessonWork(None, {})
        elif has_class and kind.startswith(_OURS):
            self.handler_for(kind.removeprefix(_OURS), self)(message)
        elif has_class and (table := self._check()) and message.get("scene") == table.plan.id:
            return self._framed(table.receive(message, table.viewer(self.words)))
        return None

    def _class_in(self, message: Message) -> object:
        """The one that this browser's teacher's page had last, or else one that is open."""
        return message.get("class") or self._class_id or self.school.class_being_taught()

    def on_look(self, action: Tap) -> None:
        """It only asks for the reply."""

    def on_taught(self, action: MarkTaught) -> None:
        lesson = reading.choice_field(action, "lesson", LESSONS)
        course_place.mark(self.school.store, self._class_id, lesson, bool(action.get("taught")))
        self.live_class.refresh([])

    def on_practice(self, action: Tap) -> None:
        """What the whole class is doing already is not begun again."""
        if self._work.skill is None:
            raise MiaError("tablets.nothing")
        if not self._is_practising():
            settings = {"skill": self._work.skill}
            self.live_class.send(sending.assignment(_for_practice(), settings, self.words), None)
        self.live_class.pause(False)

    def on_check(self, action: SendCheck) -> None:
        questions = self._work.check_from(reading.whole_field(action, "cell", 0, _MOST_CELLS))
        if questions is None:
            raise MiaError("tablets.nothing")
        plan, table = (
            sending.gathering(_for_checks(), {"questions": questions}, self.words),
            self._check(),
        )
        if table and table.plan.settings == plan.settings and not table.is_led_to_its_end:
            self.live_class.send(table.assignment, None)
        else:
            self.live_class.gather(plan, None)
        self.live_class.pause(False)

    def on_stop(self, action: Tap) -> None:
        self.live_class.send(Assignment.sent(WAIT, {}), None)

    def _is_practising(self) -> bool:
        sent = self.live_class.everyone
        is_ours = (sent.activity, sent.settings.get("skill")) == (_for_practice(), self._work.skill)
        return is_ours and self._work.skill is not None and not self.live_class.has_some_apart

    def _check(self) -> Table | None:
        """The table at which the class is answering one of this lesson's checks."""
        table = self.live_class.tables.get(self.live_class.everyone.id)
        is_check = table is not None and table.plan.activity == _for_checks()
        asked = table and table.plan.settings.get("questions")
        return table if is_check and asked in self._work.checks.values() else None

    def screen(self) -> DeviceReply:
        if not self.open_class():
            return self.board("tablets", {}) | {"link": None}
        if table := self._check():
            return self._framed(table.reply(table.viewer(self.words)))
        if self._is_practising():
            self.refresh(_SECONDS_BETWEEN_LOOKS)
        return self._framed(self.board("tablets", self._practice()))

    def _framed(self, reply: Reply | DeviceReply) -> DeviceReply:
        words, work = self.words, self._work
        offered = (
            ("practice", work.skill, self._is_practising()),
            ("check", work.checks, self._check() is not None),
        )
        buttons: list[LessonButton] = [
            {
                "name": name,
                "label": words(f"tablets.send.{name}"),
                "short": words(f"tablets.short.{name}"),
                "is_sent": is_sent,
            }
            for name, has, is_sent in offered
            if has
        ]
        link: LessonLink = {
            "class_name": self.school_class.name,
            "taught": course_place.taught(self.school.store, self._class_id),
            "buttons": buttons,
            "check_cells": [*work.checks],
        }
        return {**reply, "companion": "tablets", "scene": self.live_class.everyone.id, "link": link}

    def _practice(self) -> PracticeView:
        live_class, words = self.live_class, self.words
        monitor, skill = live_class.monitor, SKILLS.get(self._work.skill or "")
        done, here = sum(map(live_class.has_finished, live_class.present)), len(live_class.present)
        answers, finished = monitor.tally.total(), words("tablets.finished", n=done, total=here)
        mistakes = monitor.mistakes(since=monitor.tally_began)[:MISTAKES_SHOWN]
        return {
            "title": words("tablets.title", skill=skill.title(words)) if skill else "",
            "finished": {"done": done, "total": here, "text": finished},
            "answers": answers,
            "answered": words("tablets.answered", n=answers),
            "right": words("tablets.right", n=monitor.tally["found"], total=answers),
            "mistakes": [mistake_view(mistake, words) for mistake in mistakes],
        }
