"""Where saved games and answers are kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mia_edu.errors import IllegalMoveError
from mia_edu.locale import Words
from mia_edu.presenting.messages import Message, ReplyExtras
from mia_edu.presenting.spec import Spec
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs

# A `StoredGame` when it was kept. What comes back may be of another version, or damaged.
KeptGame = Mapping[str, Any]


@dataclass(frozen=True)
class Profile:
    id: str
    name: str  # empty for a child who is known only by a picture
    picture: str


class Keeper:
    """Keeps things in memory. A device's keeper and a class's keeper make them last."""

    def __init__(self, profile: str = "default") -> None:
        # The id of the child who is playing.
        self.profile = profile
        self._games: dict[str, KeptGame] = {}
        self._answers: dict[str, list[Answer]] = {}
        self._masteries: dict[str, Mastery] = {}

    def profiles(self) -> Sequence[Profile]:
        """The children who can take a seat at this screen."""
        return ()

    def at_screen(self) -> list[str]:
        """The children who have come to play: one, unless two share a class's tablet."""
        return [self.profile]

    def is_deleted(self, profile: str) -> bool:
        """Whether a saved game's child has been deleted from this device."""
        return False

    def history(self, profile: str) -> Sequence[Answer]:
        """A child's answers, oldest first."""
        return self._answers.get(profile, ())

    def mastery(self, profile: str) -> Mastery:
        """What a child knows. It is kept up to date, so asking costs nothing; do not change it."""
        if profile not in self._masteries:
            self._masteries[profile] = Mastery(self.history(profile))
        return self._masteries[profile]

    def needs(self, profile: str) -> Needs:
        """What a teacher has set for this child."""
        return Needs()

    def date_of(self, now: float) -> float:
        """The date by which answers are logged. A class's game clock stops, and falls behind it."""
        return now

    def key_for(self, spec: Spec, game: str) -> str:
        """Where an activity's games are kept. `game` tells those with other settings apart."""
        return f"{self.profile if spec.personal else 'all'}/{spec.name}/{game}"

    def find(self, spec: Spec, game: str) -> str:
        """Where the game to come back to is. Only one from an earlier release is elsewhere."""
        return self.key_for(spec, game)

    def forget(self, key: str) -> None:
        """Drop a game that `find` found elsewhere."""

    def load(self, key: str) -> KeptGame | None:
        return self._games.get(key)

    def keep(self, key: str, saved: KeptGame | None, answers: Sequence[Answer]) -> None:
        """Store a game and its new answers together, or raise `MiaError` and store neither."""
        if saved is not None:
            self._games[key] = saved
        for answer in answers:
            self._answers.setdefault(answer.profile, []).append(answer)
            if mastery := self._masteries.get(answer.profile):
                mastery.add(answer)

    def greet(self, hello: Message) -> None:
        """Take in what the browser brought with its hello."""

    def is_at_homework(self) -> bool:
        """Whether the page was opened with the homework link of the child who is playing."""
        return False

    def game_ended(self) -> None:
        """The game that was just kept is over. If it is homework, the teacher is to learn of it."""

    def follow_link(self, link: Message) -> None:
        """Take in the query of the page's address, once. It may say whose the game is."""

    def handle(self, action: Message, words: Words) -> None:
        """An action of type "profile": switching, adding or loading one."""
        raise IllegalMoveError("errors.unknown_action")

    def extras(self, words: Words, now: float) -> ReplyExtras:
        """What to add to the next reply: "store" for the browser to write, "profiles" to show."""
        return {}
