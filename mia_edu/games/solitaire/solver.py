"""Whether a position can still be won, and how.

A depth-first search that remembers lost states. It tries first the cards with the fewest ways to
be made, and restarts with a better order when that goes badly. It gives up a line as soon as some
card cannot be made from the numbers still to come or, in a long search, as soon as even a relaxed
game is lost. None of this changes the answer, which is exact.
"""

from collections.abc import Collection
from functools import cache, lru_cache
from itertools import combinations

from mia_edu.errors import MiaError
from mia_edu.games.cards import Operand, Play
from mia_edu.games.facts import Fact
from mia_edu.games.solitaire.relaxed import RelaxedGame
from mia_edu.games.solitaire.rules import Position, Solve
from mia_edu.games.solitaire.shape import bits
from mia_edu.games.solitaire.states import (
    WAYS,
    Layout,
    Numbers,
    choices,
    fact_of,
    options_of,
)

MAX_CARDS = 100
MAX_POSITIONS = 1_000_000
# How many positions the first attempt may visit before it starts again.
PATIENCE = 100
# After this many, the relaxed game is worth its cost. It follows this many of the hardest cards.
RELAX_AFTER = 3000
_HARD_CARDS = 3


class TooHardError(MiaError):
    """The table or the search is past its limit, so there is no answer."""


class _OutOfPatienceError(Exception):
    pass


def solve(
    position: Position, limit: int = MAX_POSITIONS, avoiding: Collection[Fact] = ()
) -> list[Solve] | None:
    """The moves that clear the table without the facts in `avoiding`, or None if none do."""
    if position.count > MAX_CARDS:
        raise TooHardError(
            "solitaire_rules.errors.too_many_cards", limit=MAX_CARDS, count=position.count
        )
    if len(position.hand) + len(position.pile) < 2 * position.count:
        return None
    search = _Search(position, limit, avoiding)
    return search.run(position.left, tuple(sorted(map(int, position.hand))))


def _tally(numbers: Numbers, once: int = 0, twice: int = 0) -> tuple[int, int]:
    """As sets of bits, the numbers that appear at all and those that appear again."""
    for number in numbers:
        twice |= once & 1 << number
        once |= 1 << number
    return once, twice


@lru_cache(maxsize=4096)
def _within_reach(once: int, twice: int, avoided: frozenset[Fact]) -> frozenset[int]:
    """The options that two cards of a tally can make."""
    numbers = [n for n in range(once.bit_length()) if once >> n & 1]
    pairs = [*combinations(numbers, 2), *((n, n) for n in numbers if twice >> n & 1)]
    made = ((option, pair) for pair in pairs for option in options_of(*pair))
    return frozenset(o for o, pair in made if not avoided or fact_of(o, pair) not in avoided)


@cache
def _play(option: int, pair: Numbers) -> Play:
    fact = fact_of(option, pair)
    return Play.of(Operand(fact.a), fact.sign, Operand(fact.b))


@lru_cache(maxsize=8192)
def _plays_by_option(
    hand: Numbers, avoided: frozenset[Fact]
) -> dict[int, list[tuple[Play, Numbers]]]:
    """A hand's plays and the cards that each keeps, starting with those that keep a variety."""
    found: dict[int, list[tuple[Play, Numbers]]] = {}
    for option, pair, kept in choices(hand):
        play = _play(option, pair)
        if not avoided or play.fact not in avoided:
            plays = found.setdefault(option, [])
            plays.insert(0 if len(set(kept)) == len(kept) else len(plays), (play, kept))
    return found


class _Search:
    def __init__(self, position: Position, limit: int, avoiding: Collection[Fact]) -> None:
        shape = position.shape
        self.cells = {bit: shape.cell(bit) for bit in bits(position.left)}
        cards = {cell: position.cards[cell] for cell in self.cells.values()}
        self.layout = Layout(shape, cards)
        # Each half, with its place and its option, in the order in which they are tried.
        self.order = self.layout.halves.copy()
        self.rank = dict.fromkeys(self.cells, 0)
        for _, bit, option in self.order:
            self.rank[bit] += WAYS[option]
        self.limit = limit
        self.avoided = frozenset(fact.canonical for fact in avoiding)
        # What is drawn after the last move is no use.
        pile = tuple(map(int, position.pile.draw(2 * len(cards) - 2)[0]))
        self.draws = [pile[2 * step : 2 * step + 2] for step in range(len(cards))]
        self.to_come = [(0, 0)]
        for draw in reversed(self.draws):
            self.to_come.insert(0, _tally(draw, *self.to_come[0]))
        self.solvable: dict[tuple[int, int], int] = {}
        self.lost: dict[Numbers, set[int]] = {}
        self.relaxed: RelaxedGame | None = None
        self.visited = self.patience = 0
        self.fewest_left = position.left
        self.line: list[Solve] = []  # last move first

    def run(self, left: int, hand: Numbers) -> list[Solve] | None:
        relax_at = RELAX_AFTER
        while self.visited < self.limit:
            self.order.sort(key=lambda half: self.rank[half[1]])
            if self.visited >= relax_at:
                hardest = sorted(self.rank, key=self.rank.__getitem__)
                self.relaxed = RelaxedGame(self.layout, self.draws, sum(hardest[:_HARD_CARDS]))
                relax_at = 8 * self.visited
            self.patience = min(self.visited + PATIENCE + self.visited // 8, self.limit)
            self.fewest_left = left
            try:
                return self.line[::-1] if self.wins(left, hand, 0) else None
            except _OutOfPatienceError:
                # Start again, taking sooner the cards that were left over. What is lost stays lost.
                for bit in bits(self.fewest_left):
                    self.rank[bit] -= 2
        raise TooHardError("solitaire_rules.errors.search_limit", limit=self.limit)

    def wins(self, left: int, hand: Numbers, step: int) -> bool:
        if not left:
            return True
        if self.visited == self.patience:
            raise _OutOfPatienceError
        self.visited += 1
        # The first line tried often wins, so looking ahead can wait until one has failed.
        if (step and not self.lost) or self._has_hope(left, hand, step):
            playable, draw, lost = self.layout.playable(left), self.draws[step], self.lost
            plays = _plays_by_option(hand, self.avoided)
            for half, bit, option in self.order:
                if playable & half and option in plays:
                    for play, kept in plays[option]:
                        after, following = left ^ bit, tuple(sorted(kept + draw))
                        is_new = after not in lost.get(following, ())
                        if is_new and self.wins(after, following, step + 1):
                            self.line.append(Solve(self.cells[bit], play))
                            return True
        self.lost.setdefault(hand, set()).add(left)
        if left.bit_count() < self.fewest_left.bit_count():
            self.fewest_left = left
        return False

    def _has_hope(self, left: int, hand: Numbers, step: int) -> bool:
        if left & ~self._solvable(hand, step):
            return False
        return not self.relaxed or self.relaxed.wins(left, hand, step)

    def _solvable(self, hand: Numbers, step: int) -> int:
        """The cards that could be made if the hand and all that is to come were held at once."""
        tally = _tally(hand, *self.to_come[step])
        if tally not in self.solvable:
            options = _within_reach(*tally, self.avoided)
            halves = sum(self.layout.showing[option] for option in options)
            self.solvable[tally] = self.layout.places(halves)
        return self.solvable[tally]
