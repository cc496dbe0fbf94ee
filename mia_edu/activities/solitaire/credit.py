"""Which right answers count toward mastery, and whether the child had help with them."""

from dataclasses import dataclass, field
from typing import Self

from mia_edu.activities.solitaire.views import SavedCredit
from mia_edu.games.solitaire.rules import Solve
from mia_edu.teaching.answers import Outcome


def _marks(move: Solve) -> set[str]:
    return {"card {} {}".format(*move.cell), "pair {} {}".format(*sorted(move.play.cards))}


@dataclass
class Credit:
    """It lasts as long as the deal, so that undoing or starting again earns nothing twice."""

    counted: set[str] = field(default_factory=set)
    # The cards and pairs that a hint or a wrong try has touched since the last move.
    aided: set[str] = field(default_factory=set)

    def to_json(self) -> SavedCredit:
        return {"counted": sorted(self.counted), "aided": sorted(self.aided)}

    @classmethod
    def from_json(cls, data: SavedCredit) -> Self:
        return cls(set(data["counted"]), set(data["aided"]))

    def aid(self, move: Solve) -> None:
        self.aided |= _marks(move)

    def outcome(self, move: Solve) -> Outcome | None:
        """What to log for a right move. It is None for one that was made before."""
        helped, self.aided = self.aided & _marks(move), set()
        name = "{} {} {}".format(*move.cell, move.play)
        if name in self.counted:
            return None
        self.counted.add(name)
        return "helped" if helped else "found"
