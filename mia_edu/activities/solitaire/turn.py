"""What a child has done since the last move: the option and cards chosen, and the hints taken."""

from dataclasses import dataclass, field
from typing import get_args

from mia_edu import reading
from mia_edu.activities.solitaire.views import NoteKind, SavedTurn, TargetView
from mia_edu.games.cards import Hand, Option, Play
from mia_edu.games.solitaire.rules import Position, Solve
from mia_edu.games.solitaire.shape import Cell
from mia_edu.presenting.picking import Pick, places_of
from mia_edu.presenting.solitaire_views import Target, target_of

LAST_RUNG = 3


@dataclass(frozen=True)
class Note:
    """What the board is remarking on. For "closed" and "bridge", a `play` is a right sum."""

    kind: NoteKind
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

    def to_json(self, hand: Hand) -> SavedTurn:
        saved: SavedTurn = {
            "pick": self.pick.taps(hand),
            "target": target_view(self.target),
            "note": None,
            "hinted": self.hinted.to_json() if self.hinted else None,
            "rung": self.rung,
            "drawn": list(self.drawn),
        }
        if note := self.note:
            play = str(note.play) if note.play else None
            saved["note"] = {"kind": note.kind, "target": target_view(note.target), "play": play}
        return saved

    @classmethod
    def from_json(cls, saved: SavedTurn, position: Position, hand: Hand) -> "Turn":
        turn = cls(Pick.of(saved["pick"], hand), _read_target(saved["target"], position))
        if note := saved["note"]:
            kind = reading.choice_field(note, "kind", get_args(NoteKind))
            play = Play.parse(note["play"], position.highest) if note["play"] else None
            turn.note = Note(kind, _read_target(note["target"], position), play)
        turn.hinted = position.read_move(saved["hinted"]) if saved["hinted"] else None
        turn.rung = reading.whole_field(saved, "rung", 0, LAST_RUNG)
        turn.drawn = tuple(map(int, saved["drawn"]))
        return turn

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

    def hinted_place(self, hand: Hand) -> int | None:
        """That of the card which a hint has told the child to use, while it is chosen."""
        if not self.hinted or self.rung < 2:
            return None
        given = given_first(self.hinted.play)[0]
        return next((place for place in self.pick.values if hand[place] == given), None)

    def climb(self, position: Position, hand: Hand, move: Solve) -> None:
        """The next rung of the hint: the option, then one card, then both."""
        self.hinted, self.rung = move, min(self.rung + 1, LAST_RUNG)
        self.target = target_of(position, move)
        self.note = Note("hint", self.target, move.play)
        self.pick = Pick()
        for place in places_of(hand, given_first(move.play))[: self.rung - 1]:
            self.pick.apply({"card": place}, hand)


def target_view(target: Target | None) -> TargetView | None:
    return {"cell": list(target[0]), "half": target[1]} if target else None


def _read_target(saved: TargetView | None, position: Position) -> Target | None:
    return (position.read_cell(saved), reading.whole_field(saved, "half", 0, 1)) if saved else None


def option_at(position: Position, target: Target) -> Option:
    return position.cards[target[0]].card.options[target[1]]


def given_first(play: Play) -> list[str]:
    """A play's cards, the larger first: it is the one to count on or back from."""
    return sorted(play.cards, key=int, reverse=True)
