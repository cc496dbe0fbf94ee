"""The trading floor: offers that wait to be taken, and what each player may know of them."""

from dataclasses import dataclass
from typing import NamedTuple

from mia_edu.errors import IllegalMoveError
from mia_edu.games.records import Record
from mia_edu.games.sweets.moves import Deal, Hand, Ring, Trade
from mia_edu.games.sweets.rules import Position


class Offer(NamedTuple):
    """All that is called out: who, and how many. No number is used twice in a game."""

    number: int
    seat: int
    cards: int


class Swap(NamedTuple):
    """A trade as one of its two players saw it. `move` is its place in the record."""

    move: int
    partner: int
    gave: str
    got: str
    cards: int


class Sight(NamedTuple):
    """Everything that one player can see."""

    hand: Hand
    others: tuple[Offer, ...]
    own: Offer | None
    own_kind: str | None
    swap: Swap | None


@dataclass(frozen=True, slots=True)
class Post:
    kind: str
    cards: int


@dataclass(frozen=True, slots=True)
class Withdraw:
    offer: int


@dataclass(frozen=True, slots=True)
class Take:
    offer: int
    kind: str


@dataclass(frozen=True, slots=True)
class Bell:
    pass


Act = Post | Withdraw | Take | Bell


class Floor:
    """A game in play. Children and bots alike have only `sight` and `act`."""

    def __init__(self, record: Record[Position], posted: int = 0) -> None:
        self.record = record
        self.posted = posted
        # At most one offer for each seat, oldest first, and the secret kind of each.
        self.offers: dict[int, Offer] = {}
        self.kinds: dict[int, str] = {}
        # Each seat's latest trade of this round.
        self.swaps: dict[int, Swap] = {}
        for step in record.backwards():
            if isinstance(step.move, Deal):
                break
            if isinstance(step.move, Trade):
                self.swaps = _swaps_of(step.move, step.length) | self.swaps

    @property
    def position(self) -> Position:
        return self.record.position

    def deal(self, deal: Deal) -> None:
        self.record = self.record.then(deal)
        self.swaps = {}

    def sight(self, seat: int) -> Sight:
        others = tuple(offer for offer in self.offers.values() if offer.seat != seat)
        own, kind = self.offers.get(seat), self.kinds.get(seat)
        return Sight(self.position.hands[seat], others, own, kind, self.swaps.get(seat))

    def find(self, number: int) -> Offer:
        for offer in self.offers.values():
            if offer.number == number:
                return offer
        raise IllegalMoveError("sweets.errors.gone")

    def act(self, seat: int, act: Act) -> None:
        """Do it, or refuse it and change nothing."""
        self.position.check_trading()
        if isinstance(act, Post):
            self.position.check_gives(seat, act.kind, act.cards)
            self.posted += 1
            self.lay(Offer(self.posted, seat, act.cards), act.kind)
        elif isinstance(act, Take):
            self._swap(seat, act.kind, self.find(act.offer))
        elif isinstance(act, Withdraw):
            if self.find(act.offer).seat != seat:
                raise IllegalMoveError("errors.not_your_seat")
            self._clear(seat)
        else:
            self.record = self.record.then(Ring(seat))
            self.offers, self.kinds = {}, {}

    def lay(self, offer: Offer, kind: str) -> None:
        """Put an offer on the table, in place of that seat's last."""
        self._clear(offer.seat)
        self.offers[offer.seat], self.kinds[offer.seat] = offer, kind

    def _swap(self, seat: int, kind: str, offer: Offer) -> None:
        trade = Trade((offer.seat, seat), (self.kinds[offer.seat], kind), offer.cards)
        self.record = self.record.then(trade)
        self.swaps |= _swaps_of(trade, self.record.length)
        self._clear(offer.seat)
        # The cards on offer are the first of their kind to go, which voids that offer.
        if self.kinds.get(seat) == kind:
            self._clear(seat)

    def _clear(self, seat: int) -> None:
        self.offers.pop(seat, None)
        self.kinds.pop(seat, None)


def _swaps_of(trade: Trade, move: int) -> dict[int, Swap]:
    (one, other), (first, second) = trade.players, trade.give
    return {
        one: Swap(move, other, first, second, trade.count),
        other: Swap(move, one, second, first, trade.count),
    }
