"""A session on the server, with a clock that can be stopped and answers that the teacher sees."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mia_edu.activities.base import Viewer
from mia_edu.activities.keeper import Keeper, Profile
from mia_edu.activities.session import Session
from mia_edu.classroom.database import StoreError
from mia_edu.errors import MiaError
from mia_edu.locale import words_for
from mia_edu.reading import Json
from mia_edu.server.classroom.errands import Errand
from mia_edu.teaching.answers import Answer

Witness = Callable[[Sequence[Answer] | StoreError], None]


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


class _WitnessedKeeper(Keeper):
    def __init__(self, stored: Keeper, errand: str, clock: Clock, witness: Witness) -> None:
        super().__init__(stored.profile)
        self._stored, self._errand, self._clock, self._witness = stored, errand, clock, witness
        # What the teacher sends must not replace a game that the child chose.
        self._shelf = "sent/" if errand else ""

    def profiles(self) -> Sequence[Profile]:
        return self._stored.profiles()

    def history(self, profile: str) -> Sequence[Answer]:
        return self._stored.history(profile)

    def load(self, key: str) -> Json | None:
        saved = self._stored.load(self._shelf + key)
        # Sending the same deal again starts it afresh.
        return saved if saved and saved.get("errand") == self._errand else None

    def keep(self, key: str, saved: Json | None, answers: Sequence[Answer]) -> None:
        dated = [replace(answer, at=answer.at + self._clock.lag) for answer in answers]
        try:
            self._stored.keep(self._shelf + key, saved and saved | {"errand": self._errand}, dated)
        except StoreError as error:
            self._witness(error)
            raise MiaError("classroom.not_saved") from error
        if dated:
            self._witness(dated)


class Run:
    """An errand being played, by one child or by a table."""

    def __init__(self, errand: Errand, keeper: Keeper, witness: Witness, now: float) -> None:
        self.errand = errand
        self.clock = Clock()
        watched = _WitnessedKeeper(keeper, errand.id, self.clock, witness)
        self.session = Session(errand.activity, errand.settings, watched, words_for(), now)
        self.session.keep(words_for(), now)

    def receive(self, message: Json, viewer: Viewer, now: float) -> Json:
        return self.session.receive(message, viewer, self.clock.read(now))

    def reply(self, viewer: Viewer, now: float) -> Json:
        return self.session.reply(viewer, self.clock.read(now))
