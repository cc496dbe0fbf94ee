"""What a child has done since the last move: the option and cards chosen, and the hints taken."""

from dataclasses import dataclass, field
from typing import Literal

from mia_edu.games.cards import Hand, Option, Play
from mia_edu.games.solitaire.rules import Position, Solve
from mia_edu.games.solitaire.shape import Cell
from mia_edu.presenting.picking import Pick, places_of
from mia_edu.presenting.solitaire_views import Target, target_of

LAST_RUNG = 3


@dataclass(frozen=True)
class Note:
    """What the board is remarking on. For "closed" and "bridge", a `play` is a right sum."""

    kind: Literal["right", "wrong", "closed", "bridge", "hint", "no_way"]
    target: Target | None = None
    play: Play | None = None


@dataclass
class Turn:
    pick: Pick = field(default_factory=Pick)
    target: Target | None = None
    note: Note | None = None
    hinted: Solve | None = None
    rung: int = 0
    # The places in the hand of the cards just drawn.
    drawn: tuple[int, ...] = ()

    def aim(self, position: Position, hand: Hand, cell: Cell, half: int | None) -> None:
        """Choose an option, or say what stops it. With no `half`: an open one, then the other."""
        if half is None:
            last = self.note.target if self.is_blocked and self.note else self.target
            first_is_closed = bool(position.in_the_way(cell, 0))
            half = 1 - last[1] if last and last[0] == cell else int(first_is_closed)
        target, play = (cell, half), self.pick.play(hand)
        right = play if play and option_at(position, target).met_by(play.fact) else None
        if position.in_the_way(cell, half):
            self.target, self.note = None, Note("closed", target, right)
        elif position.cut_off(cell):
            self.target, self.note = None, Note("bridge", target, right)
        elif target != self.target:
            self.target, self.note = target, None

    @property
    def is_blocked(self) -> bool:
        return self.note is not None and self.note.kind in ("closed", "bridge")

    def climb(self, position: Position, hand: Hand, move: Solve) -> None:
        """The next rung of the hint: the option, then one card, then both."""
        self.hinted, self.rung = move, min(self.rung + 1, LAST_RUNG)
        self.target = target_of(position, move)
        self.note = Note("hint", self.target, move.play)
        self.pick = Pick()
        for place in places_of(hand, given_first(move.play))[: self.rung - 1]:
            self.pick.apply({"card": place}, hand)


def option_at(position: Position, target: Target) -> Option:
    return position.cards[target[0]].card.options[target[1]]


def given_first(play: Play) -> list[str]:
    """A play's cards, the larger first: it is the one to count on or back from."""
    return sorted(play.cards, key=int, reverse=True)
