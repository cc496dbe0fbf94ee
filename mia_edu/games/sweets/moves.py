"""The moves of the sweets market, as a record writes them."""

from collections.abc import Mapping
from dataclasses import dataclass

from mia_edu.reading import Json

# How many cards of each kind, with no zeros. A hand is never changed, only replaced.
Hand = Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Deal:
    """Chance: the hands that start a round."""

    hands: tuple[Hand, ...]

    def to_json(self) -> Json:
        return {"move": "deal", "hands": [dict(hand) for hand in self.hands]}


@dataclass(frozen=True, slots=True)
class Trade:
    """Each of two players gives the other `count` cards of their kind in `give`."""

    players: tuple[int, int]
    give: tuple[str, str]
    count: int

    def to_json(self) -> Json:
        players, give = list(self.players), list(self.give)
        return {"move": "trade", "players": players, "give": give, "count": self.count}


@dataclass(frozen=True, slots=True)
class Ring:
    player: int

    def to_json(self) -> Json:
        return {"move": "ring", "player": self.player}


Move = Deal | Trade | Ring
