"""One table from its deal onward: undo and redo, and whether it can still be won."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal, Self

from mia_edu import reading
from mia_edu.activities.solitaire.views import SavedTable
from mia_edu.games.cards import Hand
from mia_edu.games.records import Record, record_from_json
from mia_edu.games.solitaire.rules import Position, Solve
from mia_edu.games.solitaire.solver import TooHardError, solve

Outlook = Literal["winnable", "lost", "unknown"]

# A whole class may share one process, so these are far below the solver's own limit.
SEARCH_LIMIT = 15_000
_OPENING_SEARCH_LIMIT = 200_000
_FAVOURITES_TRIED = 4
_FAVOURITE_SEARCH_LIMIT = 500


class Game:
    def __init__(self, record: Record[Position], code: str | None) -> None:
        self.code = code
        # Steps after `index` are the moves that can be redone.
        self.steps = record.steps()
        self.index = record.length
        # Each hand as it is laid out: new cards take the places of those played.
        self._hands = [step.position.hand for step in self.steps]
        self._outlooks: dict[int, tuple[Outlook, list[Solve]]] = {}

    def to_json(self) -> SavedTable:
        return {
            "record": self.steps[-1].to_json(),
            "code": self.code,
            "index": self.index,
            "hands": [list(hand) for hand in self._hands],
        }

    @classmethod
    def from_json(cls, data: SavedTable) -> Self:
        game = cls(record_from_json(data["record"]), data["code"])
        game.index = reading.whole_field(data, "index", 0, game.index)
        if list(map(sorted, data["hands"])) == list(map(sorted, game._hands)):
            game._hands = list(map(tuple, data["hands"]))
        return game

    @property
    def record(self) -> Record[Position]:
        return self.steps[self.index]

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def hand(self) -> Hand:
        return self._hands[self.index]

    @property
    def can_redo(self) -> bool:
        return self.index < len(self.steps) - 1

    def play(self, move: Solve, places: Sequence[int]) -> None:
        """Make a move with the cards at these places of the hand."""
        record = self.record.then(move)
        drawn = iter(self.position.pile.draw(2)[0])
        hand = (next(drawn, "") if i in places else card for i, card in enumerate(self.hand))
        outlook, line = self._outlook(self.index)
        self._hands[self.index + 1 :] = [tuple(filter(None, hand))]
        self._outlooks = {i: known for i, known in self._outlooks.items() if i <= self.index}
        self.index += 1
        self.steps[self.index :] = [record]
        if outlook == "lost" or line[:1] == [move]:
            self._outlooks[self.index] = outlook, line[1:]

    def _outlook(self, index: int) -> tuple[Outlook, list[Solve]]:
        if index not in self._outlooks:
            limit = SEARCH_LIMIT if index else _OPENING_SEARCH_LIMIT
            try:
                line = solve(self.steps[index].position, limit)
                self._outlooks[index] = ("lost", []) if line is None else ("winnable", line)
            except TooHardError:
                self._outlooks[index] = "unknown", []
        return self._outlooks[index]

    @property
    def outlook(self) -> Outlook:
        return self._outlook(self.index)[0]

    def last_winnable(self) -> int | None:
        """The latest step up to this one from which the table can be cleared, if there is one."""
        steps = range(self.index, -1, -1)
        return next((index for index in steps if self._outlook(index)[0] == "winnable"), None)

    def winning_move(self, liking: Callable[[Solve], int]) -> Solve | None:
        """A move after which the table can still be won: one of the best liked, if possible."""
        outlook, line = self._outlook(self.index)
        if not line:
            return None
        better = [move for move in self.position.moves() if liking(move) > liking(line[0])]
        for move in sorted(better, key=liking, reverse=True)[:_FAVOURITES_TRIED]:
            with suppress(TooHardError):
                rest = solve(self.position.after(move), _FAVOURITE_SEARCH_LIMIT)
                if rest is not None:
                    self._outlooks[self.index] = outlook, [move, *rest]
                    return move
        return line[0]
