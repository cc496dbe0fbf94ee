"""A position of the sweets market, and what each move does to it."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, product
from random import Random
from typing import Any, ClassVar, Self

from mia_edu import reading
from mia_edu.errors import IllegalMoveError, UnreadableError, quoted
from mia_edu.games.chance import shuffled
from mia_edu.games.drawn import Drawn
from mia_edu.games.sweets.moves import Deal, Hand, Move, Ring, Trade
from mia_edu.reading import Json

FULL_SET = 9
MOST_IN_TRADE = 4
FEWEST_SEATS, MOST_SEATS = 2, 10
TARGET = 250
MOST_POINTS = 10**9


def check_seats(count: int) -> None:
    if not FEWEST_SEATS <= count <= MOST_SEATS:
        raise UnreadableError("sweets.errors.seats", count=count)


def folded(kind: str) -> str:
    """A kind's name without the capitals and spaces that a typist may vary."""
    return " ".join(unicodedata.normalize("NFKC", kind).casefold().split())


def full_set(hand: Hand) -> str | None:
    """The kind of which a hand holds all nine."""
    return next(iter(hand)) if len(hand) == 1 else None


@dataclass(frozen=True, slots=True)
class Position(Drawn):
    game: ClassVar[str] = "sweets"
    highest: ClassVar[int] = 0  # it has no number cards

    names: tuple[str, ...]
    values: Mapping[str, int]
    target: int
    scores: tuple[int, ...]
    # The last hands stay until the next deal.
    hands: tuple[Hand, ...]
    # True from a deal until the bell.
    trading: bool = False
    round: int = 0

    @classmethod
    def from_deal(cls, data: Json, highest: int = 0) -> Self:
        players = reading.list_field(data, "players")
        check_seats(len(players))
        names = tuple(map(reading.as_name, players))
        written = _by_kind(reading.field(data, "values"), "values")
        if len(written) != len(names):
            raise UnreadableError("sweets.errors.kinds", kinds=len(written), players=len(names))
        values = {
            kind: reading.as_whole(value, quoted(kind), 0, MOST_POINTS)
            for kind, value in written.items()
        }
        goal = data.get("target")
        target = TARGET if goal is None else reading.as_whole(goal, "target", 1, MOST_POINTS)
        return cls(names, values, target, (0,) * len(names), ({},) * len(names))

    def deal(self) -> Json:
        return {"players": list(self.names), "values": dict(self.values), "target": self.target}

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.target

    @property
    def winners(self) -> list[int]:
        return [seat for seat, score in enumerate(self.scores) if score >= self.target]

    def summary(self) -> Json:
        return {
            "over": self.over,
            "scores": list(self.scores),
            "winners": self.winners,
            "hands": [dict(hand) for hand in self.hands],
        }

    def read_move(self, data: Json) -> Move:
        name = reading.choice_field(data, "move", ("deal", "trade", "ring"))
        last = len(self.names) - 1
        if name == "deal":
            return Deal(tuple(map(self._read_hand, reading.list_field(data, "hands"))))
        if name == "ring":
            return Ring(reading.whole_field(data, "player", 0, last))
        one, other = (reading.as_whole(s, "players", 0, last) for s in _pair(data, "players"))
        first, second = map(self._read_kind, _pair(data, "give"))
        count = reading.whole_field(data, "count", 1, MOST_IN_TRADE)
        return Trade((one, other), (first, second), count)

    def _read_kind(self, written: object) -> str:
        if isinstance(written, str):
            if written in self.values:
                return written
            alike = [kind for kind in self.values if folded(kind) == folded(written)]
            if len(alike) == 1:
                return alike[0]
        kinds = ", ".join(map(quoted, self.values))
        raise UnreadableError("sweets.errors.kind", text=quoted(written), kinds=kinds)

    def _read_hand(self, written: object) -> Hand:
        hand: Counter[str] = Counter()
        for kind, count in _by_kind(written, "hands").items():
            hand[self._read_kind(kind)] += reading.as_whole(count, quoted(kind), 0, FULL_SET)
        return dict(+hand)

    @property
    def owes_chance(self) -> bool:
        return not (self.trading or self.over)

    def chance(self, rng: Random) -> Deal:
        """A shuffle that leaves everybody something to trade for."""
        while True:
            cards = shuffled([*self.values] * FULL_SET, rng)
            starts = range(0, len(cards), FULL_SET)
            hands = tuple(dict(Counter(cards[first : first + FULL_SET])) for first in starts)
            if all(full_set(hand) is None for hand in hands):
                return Deal(hands)

    def moves(self) -> Iterator[Move]:
        if not self.trading:
            return
        yield from (Ring(seat) for seat, hand in enumerate(self.hands) if full_set(hand))
        for (one, mine), (other, theirs) in combinations(enumerate(self.hands), 2):
            for give in product(mine, theirs):
                most = min(mine[give[0]], theirs[give[1]], MOST_IN_TRADE)
                yield from (Trade((one, other), give, count) for count in range(1, most + 1))

    def row(self, move: Move) -> Json:
        trade = move if isinstance(move, Trade) else None
        player = move.player if isinstance(move, Ring) else trade.players[0] if trade else None
        return {
            "round": self.round + isinstance(move, Deal),
            "player": player,
            "name": None if player is None else self.names[player],
            "other": trade and trade.players[1],
            "gives": trade and trade.give[0],
            "gets": trade and trade.give[1],
            "count": trade and trade.count,
            "points": sum(self.after(move).scores) - sum(self.scores),
        }

    def after(self, move: Move) -> Self:
        if self.over:
            raise IllegalMoveError("errors.game_over")
        if isinstance(move, Deal):
            return self._dealt(move.hands)
        self.check_trading()
        return self._traded(move) if isinstance(move, Trade) else self._rung(move.player)

    def check_trading(self) -> None:
        if not self.trading:
            raise IllegalMoveError(f"sweets.errors.{'late' if self.round else 'no_deal'}")

    def check_gives(self, seat: int, kind: str, count: int) -> None:
        if not 1 <= count <= MOST_IN_TRADE:
            raise IllegalMoveError("sweets.errors.count")
        held = self.hands[seat].get(kind, 0)
        if held < count:
            facts = {"name": self.names[seat], "kind": quoted(kind), "count": count, "held": held}
            raise IllegalMoveError("sweets.errors.not_held", **facts)

    def _dealt(self, hands: tuple[Hand, ...]) -> Self:
        if self.trading:
            raise IllegalMoveError("sweets.errors.mid_round")
        if len(hands) != len(self.names):
            sizes = {"hands": len(hands), "players": len(self.names)}
            raise IllegalMoveError("mia.errors.hand_count", **sizes)
        for name, hand in zip(self.names, hands, strict=True):
            if (size := sum(hand.values())) != FULL_SET:
                raise IllegalMoveError("sweets.errors.hand_size", name=name, count=size)
        for kind in self.values:
            if (dealt := sum(hand.get(kind, 0) for hand in hands)) != FULL_SET:
                raise IllegalMoveError("sweets.errors.kind_size", kind=quoted(kind), count=dealt)
        return replace(self, hands=hands, trading=True, round=self.round + 1)

    def _traded(self, trade: Trade) -> Self:
        if trade.players[0] == trade.players[1]:
            raise IllegalMoveError("sweets.errors.alone")
        hands = list(self.hands)
        for seat, given, got in zip(trade.players, trade.give, trade.give[::-1], strict=True):
            self.check_gives(seat, given, trade.count)
            hand = dict(hands[seat])
            hand[given] -= trade.count
            hand[got] = hand.get(got, 0) + trade.count
            if not hand[given]:
                del hand[given]
            hands[seat] = hand
        return replace(self, hands=tuple(hands))

    def _rung(self, seat: int) -> Self:
        kind = full_set(self.hands[seat])
        if kind is None:
            raise IllegalMoveError("sweets.errors.false_bell", name=self.names[seat])
        scores = list(self.scores)
        scores[seat] += self.values[kind]
        return replace(self, scores=tuple(scores), trading=False)


def _by_kind(value: object, name: str) -> Json:
    if not isinstance(value, dict) or not all(isinstance(kind, str) for kind in value):
        raise UnreadableError("sweets.errors.not_by_kind", field=name)
    return value


def _pair(data: Json, name: str) -> list[Any]:
    pair = reading.list_field(data, name)
    if len(pair) != 2:
        raise UnreadableError("sweets.errors.pair", field=name)
    return pair
