"""What is saved of live ¡Mía!"""

from typing import Literal, TypedDict

from mia_edu.activities.play.actions import MiaChoices
from mia_edu.activities.play.views import Finish
from mia_edu.presenting.seat_views import SavedPlayer
from mia_edu.reading import Json


class SavedMiaOptions(MiaChoices):
    deck: str | None


class SavedCardInPlay(TypedDict):
    queue: list[int]
    out: list[list[int | Finish]]  # each is a seat, and how it finished


# A seat, an outcome, a play, a card, whether it was mirrored, and the seconds taken.
SavedNote = list[int | str | bool | float | None]


class SavedMatch(TypedDict):
    round: SavedCardInPlay | None
    notes: list[SavedNote]


class SavedMiaGame(SavedMatch):
    record: Json
    players: list[SavedPlayer]
    seed: str  # as text, since a browser would round a number this large
    calm: bool
    seconds: float
    focus: list[str]


class SavedLiveMia(TypedDict):
    version: Literal[1]
    seats: list[SavedPlayer]
    options: SavedMiaOptions
    game: SavedMiaGame | None
    choosing: bool
    dealt: int
