"""A session on the server, with a clock that can be stopped and answers that the teacher sees."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mia_edu.class_data.database import StoreError
from mia_edu.errors import MiaError
from mia_edu.locale import words_for
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper, KeptGame, Profile
from mia_edu.presenting.messages import Message, Reply
from mia_edu.presenting.session import Session
from mia_edu.server.live_class.assignments import Assignment
from mia_edu.teaching.answers import Answer

AnswerListener = Callable[[Sequence[Answer] | StoreError], None]


class Clock:
    """The time that an activity sees: the real time, less the time spent stopped."""

    def __init__(self) -> None:
        self.lag = 0.0
        self.stopped_at: float | None = None

    def read(self, now: float) -> float:
        return (now if self.stopped_at is None else self.stopped_at) - self.lag

    def set_running(self, running: bool, now: float) -> None:
        if running and self.stopped_at is not None:
            self.lag += now - self.stopped_at
            self.stopped_at = None
        elif not running and self.stopped_at is None:
            self.stopped_at = now


class _ReportingKeeper(Keeper):
    def __init__(
        self, stored: Keeper, assignment: str, clock: Clock, listener: AnswerListener
    ) -> None:
        super().__init__(stored.profile)
        self._stored, self._assignment, self._clock, self._listener = (
            stored,
            assignment,
            clock,
            listener,
        )
        # What the teacher sends must not replace a game that the child chose.
        self._shelf = "sent/" if assignment else ""

    def profiles(self) -> Sequence[Profile]:
        return self._stored.profiles()

    def history(self, profile: str) -> Sequence[Answer]:
        return self._stored.history(profile)

    def load(self, key: str) -> KeptGame | None:
        saved = self._stored.load(self._shelf + key)
        # Sending the same deal again starts it afresh.
        return saved if saved and saved.get("errand") == self._assignment else None

    def keep(self, key: str, saved: KeptGame | None, answers: Sequence[Answer]) -> None:
        dated = [replace(answer, at=answer.at + self._clock.lag) for answer in answers]
        try:
            self._stored.keep(
                self._shelf + key, saved and {**saved, "errand": self._assignment}, dated
            )
        except StoreError as error:
            self._listener(error)
            raise MiaError("classroom.not_saved") from error
        if dated:
            self._listener(dated)


class Run:
    """An assignment being played, by one child or by a table."""

    def __init__(
        self, assignment: Assignment, keeper: Keeper, listener: AnswerListener, now: float
    ) -> None:
        self.assignment = assignment
        self.clock = Clock()
        watched = _ReportingKeeper(keeper, assignment.id, self.clock, listener)
        self.session = Session(assignment.activity, assignment.settings, watched, words_for(), now)
        self.session.keep(words_for(), now)

    def receive(self, message: Message, viewer: Viewer, now: float) -> Reply:
        return self.session.receive(message, viewer, self.clock.read(now))

    def reply(self, viewer: Viewer, now: float) -> Reply:
        return self.session.reply(viewer, self.clock.read(now))
