"""What every activity is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from secrets import token_hex
from typing import Any, ClassVar, Generic, TypeVar

from mia_edu import reading
from mia_edu.errors import IllegalMoveError
from mia_edu.games.chance import draw_seed
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.messages import Download, Message, View
from mia_edu.presenting.seats import Player
from mia_edu.presenting.settings import MAX_SEED, read_settings
from mia_edu.presenting.spec import Spec, spec_of
from mia_edu.reading import Json
from mia_edu.teaching.answers import Answer, Outcome
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.sketch import Row
from mia_edu.teaching.tile_art import TileArt, framed

# The profile of an answer that a whole class gave. It goes into no log.
NOBODY = "nobody"

ViewT = TypeVar("ViewT", bound=View, covariant=True)
SavedT = TypeVar("SavedT", bound=Mapping[str, object])


@dataclass(frozen=True)
class Viewer:
    """Who is looking. `seats` is None on a shared screen, and empty for a spectator."""

    words: Words
    seats: frozenset[int] | None = None

    def controls(self, seat: int) -> bool:
        return self.seats is None or seat in self.seats

    def check_shared(self) -> None:
        """One device of a class table cannot do what changes every screen."""
        if self.seats is not None:
            raise IllegalMoveError("errors.unknown_action")

    def seat_in(self, action: Message, count: int) -> int:
        """The seat that an action names, provided that it is this viewer's."""
        seat = reading.whole_field(action, "seat", 0, count - 1)
        if not self.controls(seat):
            raise IllegalMoveError("errors.not_your_seat")
        return seat


class Activity(Generic[ViewT, SavedT]):
    """A screen's state. The action {"type": "hint"} calls `on_hint(action, viewer, now)`.

    It is generic in its view and its saved game, which is `Never` if it saves none. A handler's
    annotation of `action` declares that action's payload.

    A handler checks before it changes anything, and refuses by raising `MiaError`. `now` is in
    seconds since 1970 and is always passed in.
    """

    spec: ClassVar[Spec]

    def __init__(self, given: Mapping[str, Any], keeper: Keeper) -> None:
        self.settings = read_settings(self.spec.settings, given)
        self.keeper = keeper
        # What a handler leaves for the session to carry out.
        self.answers: list[Answer] = []
        self.download: Download | None = None
        # Another activity, and its settings. The handler that sets it must change nothing else:
        # it is called again to bring that activity back after a restart.
        self.opens: tuple[str, Json] | None = None

    @property
    def is_staged(self) -> bool:
        """Whether it opens on something to show a class, which the next class should see too."""
        return False

    def start(self, words: Words, now: float) -> None:
        """Set up a fresh game."""

    def save(self) -> SavedT | None:
        """All that `restore` needs to show every viewer the same screen, picks and panels too."""
        return None

    def restore(self, saved: SavedT, words: Words, now: float) -> None:
        """Come back to a saved game, in place of `start`."""
        raise NotImplementedError

    def reconnected(self, now: float) -> None:
        """A shared screen was opened again while this game lived on."""

    def came_back(self, now: float) -> None:
        """The activity that it opened has been left."""

    def look_away(self, viewer: Viewer, now: float) -> None:
        """A sheet has covered this viewer's board. Nothing may count against them meanwhile."""

    def moment(self) -> object:
        """Changes when a tap that was on its way would mean something else, as at a new question.

        The session drops such a tap. It must be the same after `save` and `restore`.
        """
        return None

    def view(self, viewer: Viewer, now: float) -> ViewT:
        """What the board draws. A screen reader hears its "say" whenever that changes."""
        raise NotImplementedError

    def describe(self, words: Words) -> str:
        """The position as stable text, for the prompt and for checking notebooks."""
        raise NotImplementedError

    def sketch(self, words: Words) -> Sequence[Row]:
        """The position as a still picture, which gives no answer away. At least, its tile."""
        tile = [framed(self.spec.tile.draw(TileArt(words)))] if self.spec.tile else []
        return [(self.describe(words), tile)]

    def next_step(self, words: Words) -> tuple[str, str]:
        """Of a game that a teacher leads: the action that moves it on, and how far it has got."""
        raise NotImplementedError

    def reseat(self, players: Sequence[Player], words: Words, now: float) -> None:
        """At a class table: play on with these, who may have been renamed or have come or gone.

        Nothing of a child who has left may be saved again. A bot takes their seat or, in a game
        for all together, a `Player` with no profile does.
        """
        raise NotImplementedError

    def attend(self, absent: frozenset[int], now: float) -> None:
        """At a class table: neither wait for these seats' children nor count them, for now."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        """In a class: whether the child has finished, or it is time for a table's next game."""
        return False

    @property
    def is_under_way(self) -> bool:
        """In a class: whether it counts as begun, even with no answer yet."""
        return self.dealt() > 0

    @property
    def is_race(self) -> bool:
        """At a class table: whether a child who has no races must be seated elsewhere."""
        return False

    def wake_at(self) -> float | None:
        """When `tick` is next needed, for bots and countdowns."""
        return None

    def tick(self, now: float) -> None:
        """Do what has come due."""

    def handle(self, action: Message, viewer: Viewer, now: float) -> None:
        handler = getattr(self, f"on_{action.get('type')}".replace("-", "_"), None)
        if handler is None:
            raise IllegalMoveError("errors.unknown_action")
        handler(action, viewer, now)

    def deal_seed(self, dealt: int = 0, below: int = MAX_SEED) -> int:
        """For the game after `dealt` others: by the "seed" setting or, with none, by chance."""
        fixed: int | None = self.settings["seed"]
        return draw_seed(below) if fixed is None else fixed + dealt

    def dealt(self) -> int:
        """How many games it has dealt, if it seats several."""
        return 0

    def playing(self) -> list[str]:
        """The profiles of the children whose answers it is taking. A guest's is empty."""
        return self.keeper.at_screen()

    @property
    def mastery(self) -> Mastery:
        """What the current child knows, from the answers that the keeper has been handed."""
        return self.keeper.mastery(self.keeper.profile)

    @property
    def needs(self) -> Needs:
        """What a teacher has set for the current child."""
        return self.keeper.needs(self.keeper.profile)

    def log(
        self, fact: Fact, outcome: Outcome, now: float, profile: str | None = None, **details: Any
    ) -> None:
        """Note an answer, by the current child unless another profile is named."""
        profile, name = profile or self.keeper.profile, details.pop("activity", self.spec.name)
        answer = Answer(token_hex(8), profile, fact.canonical, outcome, now, name, **details)
        self.answers.append(answer)


# For code that runs any activity: it only carries the view, and stores and migrates the game.
SomeActivity = Activity[View, Json]


def activity_class(name: object) -> type[SomeActivity]:
    spec = spec_of(name)
    module = import_module(f"mia_edu.activities.{spec.name}.presenter")
    presenter: type[SomeActivity] = getattr(module, spec.presenter)
    return presenter
