"""A session on the server, with a clock that can be stopped and answers that the teacher sees."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mia_edu.class_data.database import StoreError
from mia_edu.class_data.pupils import Pupil
from mia_edu.errors import MiaError
from mia_edu.locale import words_for
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper, KeptGame, Profile
from mia_edu.presenting.messages import Message, Reply
from mia_edu.presenting.session import Session
from mia_edu.presenting.spec import Spec
from mia_edu.server.live_class.assignments import Assignment
from mia_edu.server.live_class.clocks import Clocks, GameClock
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs

AnswerListener = Callable[[Sequence[Answer] | StoreError], None]


class _ReportingKeeper(Keeper):
    def __init__(
        self, stored: Keeper, sent: Assignment, clock: GameClock, listener: AnswerListener
    ) -> None:
        super().__init__(stored.profile)
        self._stored, self._clock, self._listener = stored, clock, listener
        # A table's keeper holds no other game.
        self._errand = "" if sent.shared else sent.id
        # Planned work, what the teacher sends and what the child chose do not replace each other.
        self._shelf = "work/" if sent.work_id else "sent/" if self._errand else ""
        self.answers_kept = 0

    def at_screen(self) -> list[str]:
        return self._stored.at_screen()

    def profiles(self) -> Sequence[Profile]:
        return self._stored.profiles()

    def history(self, profile: str) -> Sequence[Answer]:
        return self._stored.history(profile)

    def mastery(self, profile: str) -> Mastery:
        return self._stored.mastery(profile)

    def needs(self, profile: str) -> Needs:
        return self._stored.needs(profile)

    def date_of(self, now: float) -> float:
        return self._clock.date_of(now)

    def key_for(self, spec: Spec, game: str) -> str:
        return self._stored.key_for(spec, game)

    def load(self, key: str) -> KeptGame | None:
        saved = self._stored.load(self._shelf + key)
        # Sending the same deal again starts it afresh.
        return saved if saved and self._errand in ("", saved.get("errand")) else None

    def keep(self, key: str, saved: KeptGame | None, answers: Sequence[Answer]) -> None:
        dated = [replace(answer, at=self.date_of(answer.at)) for answer in answers]
        try:
            self._stored.keep(self._shelf + key, saved and {**saved, "errand": self._errand}, dated)
        except StoreError as error:
            self._listener(error)
            raise MiaError("classroom.not_saved") from error
        if dated:
            self.answers_kept += len(dated)
            self._listener(dated)


class Run:
    """An assignment being played, by one child or by a table. Its clock starts stopped."""

    def __init__(
        self, assignment: Assignment, keeper: Keeper, listener: AnswerListener, clocks: Clocks
    ) -> None:
        self.assignment, self.clock = assignment, GameClock(clocks)
        self._names = {profile.id: profile.name for profile in keeper.profiles()}
        self._keeper = watched = _ReportingKeeper(keeper, assignment, self.clock, listener)
        now = self.clock.read()
        self.session = Session(assignment.activity, assignment.settings, watched, words_for(), now)
        self.session.keep(words_for(), now)

    @property
    def answers_kept(self) -> int:
        """Since it was opened."""
        return self._keeper.answers_kept

    def suits(self, pupil: Pupil) -> bool:
        """A game that shows a child's name must be opened again to show a new one."""
        return self._names.get(pupil.id) == pupil.name or not self.session.kind.spec.seats_several

    def receive(self, message: Message, viewer: Viewer) -> Reply:
        return self.session.receive(message, viewer, self.clock.read())

    def reply(self, viewer: Viewer) -> Reply:
        return self.session.reply(viewer, self.clock.read())
