"""The moves of ¡Mía!, as a record writes them."""

from dataclasses import dataclass

from mia_edu.games.cards import Hand, OperationCard, Play
from mia_edu.reading import Json


@dataclass(frozen=True, slots=True)
class Reveal:
    def to_json(self) -> Json:
        return {"move": "reveal"}


@dataclass(frozen=True, slots=True)
class Claim:
    player: int
    play: Play

    def to_json(self) -> Json:
        return {"move": "claim", "player": self.player, "play": str(self.play)}


@dataclass(frozen=True, slots=True)
class ExtraTime:
    player: int

    def to_json(self) -> Json:
        return {"move": "extra-time", "player": self.player}


@dataclass(frozen=True, slots=True)
class TimeUp:
    def to_json(self) -> Json:
        return {"move": "time-up"}


@dataclass(frozen=True, slots=True)
class Recycle:
    """Chance: what each seat took from the seat on its right."""

    taken: tuple[Hand, ...]

    def to_json(self) -> Json:
        return {"move": "recycle", "taken": [list(cards) for cards in self.taken]}


@dataclass(frozen=True, slots=True)
class ReshuffleNumbers:
    """Chance: the discards as a new pile."""

    order: tuple[str, ...]

    def to_json(self) -> Json:
        return {"move": "reshuffle", "order": list(self.order)}


@dataclass(frozen=True, slots=True)
class ReshuffleOperations:
    """Chance: every operation card as a new deck."""

    order: tuple[OperationCard, ...]

    def to_json(self) -> Json:
        return {"move": "reshuffle", "order": [str(card) for card in self.order]}


Chance = Recycle | ReshuffleNumbers | ReshuffleOperations
Move = Reveal | Claim | ExtraTime | TimeUp | Chance
