"""An easier game that is quick to search. Whatever loses it loses the real one too.

No card is closed or holds the table together. A few hard cards must each be solved once, and the
moves left over may go to any of the other cards, however often it has been used.
"""

from collections.abc import Sequence

from mia_edu.games.solitaire.shape import bits
from mia_edu.games.solitaire.states import Layout, Numbers, choices


class RelaxedGame:
    def __init__(self, layout: Layout, draws: Sequence[Numbers], hard: int) -> None:
        self._draws, self._hard = draws, hard
        self._showing = [layout.places(halves) for halves in layout.showing]
        self._known: dict[tuple[int, Numbers, int], bool] = {}

    def wins(self, left: int, hand: Numbers, step: int) -> bool:
        if step == len(self._draws):
            return True
        state = (left & self._hard, hand, step)
        if state not in self._known:
            self._known[state] = self._search(*state)
        return self._known[state]

    def _search(self, left: int, hand: Numbers, step: int) -> bool:
        has_spare_move = len(self._draws) - step > left.bit_count()
        for option, _, kept in choices(hand):
            places = self._showing[option]
            lefts = [left ^ bit for bit in bits(places & left)]
            if has_spare_move and places & ~self._hard:
                lefts.append(left)
            for after in lefts:
                if self.wins(after, tuple(sorted(kept + self._draws[step])), step + 1):
                    return True
        return False
