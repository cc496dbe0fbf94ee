"""A position of ¡Mía!, and what each move does to it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import ClassVar, Self, TypeVar

from mia_edu import reading
from mia_edu.errors import IllegalMoveError, UnreadableError
from mia_edu.games.cards import (
    EXTRA_TIME,
    HAND_SIZE,
    HIGHEST_CARD,
    HOUSE_NUMBERS,
    Hand,
    Operation,
    OperationCard,
    Play,
    Special,
    highest_for,
    number_card,
    operation_card,
    plays_for,
    values_of,
    without,
)
from mia_edu.games.chance import shuffled
from mia_edu.games.drawn import Drawn
from mia_edu.games.mia.moves import (
    Chance,
    Claim,
    ExtraTime,
    Move,
    Recycle,
    ReshuffleNumbers,
    ReshuffleOperations,
    Reveal,
    TimeUp,
)
from mia_edu.games.pile import Pile
from mia_edu.reading import Json

MOST_PLAYERS = {"express": 4, "fiesta": 6, "canada47": 6}
MODES = tuple(MOST_PLAYERS)
CANADA_GOAL = 47
EXTRA_TIME_SECONDS = 5
# With fewer number cards, a deal is an example staged from some larger deck.
_WHOLE_DECK = 60
_MOVE_NAMES = ("reveal", "claim", "extra-time", "time-up", "recycle", "reshuffle")

T = TypeVar("T")


def check_seats(mode: str, count: int) -> None:
    if not 2 <= count <= MOST_PLAYERS[mode]:
        raise UnreadableError(f"mia.seats.{mode}", count=count)


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    hand: Hand
    score: int = 0
    # Cards set aside in this round, which also bars the seat, and in the round before.
    aside_now: Hand = ()
    aside_before: Hand = ()

    @property
    def aside(self) -> Hand:
        return self.aside_before + self.aside_now

    def after_round(self) -> "Seat":
        if not self.aside:
            return self
        return Seat(self.name, self.hand + self.aside_before, self.score, (), self.aside_now)

    def pardoned(self) -> "Seat":
        return Seat(self.name, self.hand + self.aside, self.score)


@dataclass(frozen=True, slots=True)
class Position(Drawn):
    game: ClassVar[str] = "mia"

    mode: str
    seats: tuple[Seat, ...]
    pile: Pile[str]
    deck: Pile[OperationCard]
    # The values that this game's cards can take, which decide whether an option is impossible.
    numbers: frozenset[int] = frozenset(HOUSE_NUMBERS)
    discards: Pile[str] = field(default_factory=Pile)
    pot: Pile[Operation] = field(default_factory=Pile)
    # Operation cards that were won, and special ones that were turned.
    spent: Pile[OperationCard] = field(default_factory=Pile)
    card: Operation | None = None
    # A Mirror is waiting or, once a card is in play, is acting on it.
    mirror: bool = False
    revealer: int = 0
    extra_time: int | None = None
    # The chance move that must come next, and the seat and number of cards it is to supply.
    owed: type[Chance] | None = None
    short: tuple[int, int] = (0, 0)
    # How many ordinary cards have been turned.
    round: int = 0
    over: bool = False
    highest: int = HIGHEST_CARD

    @classmethod
    def from_deal(cls, data: Json, highest: int = HIGHEST_CARD) -> Self:
        mode = reading.choice_field(data, "mode", MODES)
        players = reading.list_field(data, "players")
        check_seats(mode, len(players))
        names = [reading.as_name(name) for name in players]
        dealt = reading.list_field(data, "hands")
        if len(dealt) != len(names):
            raise UnreadableError("mia.errors.hand_count", hands=len(dealt), players=len(names))
        seats = tuple(map(Seat, names, (_cards(hand, "hands", highest) for hand in dealt)))
        for seat in seats:
            if len(seat.hand) != HAND_SIZE:
                raise UnreadableError("mia.errors.hand_size", name=seat.name, n=len(seat.hand))
        pile = Pile.of(_cards(reading.field(data, "numbers"), "numbers", highest))
        deck = Pile.of(operation_card(c, highest) for c in reading.list_field(data, "operations"))
        held = [*pile, *(card for seat in seats for card in seat.hand)]
        highest, over = highest_for(held, deck), not deck and mode != "canada47"
        numbers = frozenset(value for card in set(held) for value in values_of(card))
        if len(held) < _WHOLE_DECK:
            numbers |= set(HOUSE_NUMBERS if highest == HIGHEST_CARD else range(1, highest + 1))
        return cls(mode, seats, pile, deck, numbers, over=over, highest=highest)

    def deal(self) -> Json:
        return {
            "mode": self.mode,
            "players": [seat.name for seat in self.seats],
            "hands": [list(seat.hand) for seat in self.seats],
            "numbers": list(self.pile),
            "operations": [str(card) for card in self.deck],
        }

    def read_move(self, data: Json) -> Move:
        name = reading.choice_field(data, "move", _MOVE_NAMES)
        if name in ("reveal", "time-up"):
            return Reveal() if name == "reveal" else TimeUp()
        if name == "recycle":
            taken = reading.list_field(data, "taken")
            return Recycle(tuple(_cards(cards, "taken", self.highest) for cards in taken))
        if name == "reshuffle":
            order = reading.list_field(data, "order")
            if self.owed is ReshuffleOperations:
                return ReshuffleOperations(tuple(operation_card(c, self.highest) for c in order))
            self._check_owed(ReshuffleNumbers)
            return ReshuffleNumbers(_cards(order, "order", self.highest))
        player = reading.whole_field(data, "player", 0, len(self.seats) - 1)
        if name == "claim":
            return Claim(player, Play.parse(reading.field(data, "play"), self.highest))
        return ExtraTime(player)

    def summary(self) -> Json:
        return {
            "over": self.over,
            "scores": [seat.score for seat in self.seats],
            "winners": self.winners,
            "revealer": self.revealer,
            "hands": [list(seat.hand) for seat in self.seats],
            "aside": [list(seat.aside) for seat in self.seats],
            "target": [str(option) for option in self.target.options] if self.target else [],
            "pot": len(self.pot),
            "plays": [list(map(str, self.plays(seat))) for seat in range(len(self.seats))],
        }

    @property
    def target(self) -> Operation | None:
        """The card in play as it is now read."""
        return self.card.mirrored() if self.card and self.mirror else self.card

    @property
    def winners(self) -> list[int]:
        best = max(seat.score for seat in self.seats)
        return [i for i, seat in enumerate(self.seats) if self.over and seat.score == best]

    def right_of(self, player: int) -> int:
        return (player + 1) % len(self.seats)

    def may_claim(self, player: int) -> bool:
        barred = self.owed or self.seats[player].aside_now
        return bool(self.card and not barred and self.extra_time in (None, player))

    def plays(self, player: int) -> list[Play]:
        """Every right claim that a player may make now."""
        if self.target and self.may_claim(player):
            return plays_for(self.seats[player].hand, self.target.options)
        return []

    def is_right(self, play: Play) -> bool:
        return bool(self.target and self.target.met_by(play.fact))

    @property
    def owes_chance(self) -> bool:
        return self.owed is not None

    def chance(self, rng: Random) -> Chance:
        if self.owed is Recycle:
            hands = (self.seats[self.right_of(i)].hand for i in range(len(self.seats)))
            return Recycle(tuple(shuffled(hand, rng)[:2] for hand in hands))
        if self.owed is ReshuffleNumbers:
            return ReshuffleNumbers(shuffled(self.discards, rng))
        return ReshuffleOperations(shuffled(self.spent.put(*self.pot), rng))

    def moves(self) -> Iterator[Move]:
        if self.over or self.owed:
            return
        free = [seat for seat in range(len(self.seats)) if self.may_claim(seat)]
        yield from (Claim(seat, play) for seat in free for play in self.plays(seat))
        yield from (ExtraTime(seat) for seat in free if EXTRA_TIME in self.seats[seat].hand)
        if self.extra_time is not None:
            yield TimeUp()
        elif self.card or self.deck or self.spent or self.pot:
            yield Reveal()

    def row(self, move: Move) -> Json:
        """`card` is the one that lay there: a "reveal" with a card covers it."""
        player = move.player if isinstance(move, Claim | ExtraTime) else None
        play = move.play if isinstance(move, Claim) else None
        return {
            "round": self.round,
            "card": self.card and str(self.card),
            "mirror": self.mirror,
            "could": sum(bool(self.plays(seat)) for seat in range(len(self.seats))),
            "player": player,
            "name": None if player is None else self.seats[player].name,
            "play": play and str(play),
            "right": play and self.is_right(play),
            "points": sum(s.score for s in self.after(move).seats)
            - sum(s.score for s in self.seats),
        }

    def after(self, move: Move) -> "Position":
        self._check_owed(type(move))
        match move:
            case Reveal():
                return self._reveal()
            case Claim(player, play):
                return self._claim(player, play)
            case ExtraTime(player):
                return self._start_extra_time(player)
            case TimeUp():
                if self.extra_time is None:
                    raise IllegalMoveError("mia.errors.no_extra_time")
                return replace(self, extra_time=None)
            case Recycle(taken):
                return self._recycle(taken)
            case ReshuffleNumbers(order):
                pile = _shuffled(order, self.discards)
                return replace(self, pile=pile, discards=Pile(), owed=None)._draw(*self.short)
            case ReshuffleOperations(order):
                deck = _shuffled(order, self.spent.put(*self.pot))
                return replace(self, deck=deck, spent=Pile(), pot=Pile(), owed=None)._turn_card()

    def _check_owed(self, kind: type[Move]) -> None:
        if self.over:
            raise IllegalMoveError("errors.game_over")
        if self.owed and kind is not self.owed:
            name = "recycle" if self.owed is Recycle else "reshuffle"
            raise IllegalMoveError(f"mia.errors.{name}_owed")
        if not self.owed and issubclass(kind, Chance):
            name = "recycle" if kind is Recycle else "reshuffle"
            raise IllegalMoveError(f"mia.errors.no_{name}")

    def _check_floor(self, player: int | None) -> None:
        if self.extra_time is not None and self.extra_time != player:
            raise IllegalMoveError("mia.errors.floor", name=self.seats[self.extra_time].name)

    def _play_out(self, player: int, cards: Hand) -> tuple[Seat, Operation]:
        """The seat without the cards that it plays, if it may, and the card in play."""
        seat = self.seats[player]
        if not self.card:
            raise IllegalMoveError("mia.errors.no_card")
        self._check_floor(player)
        if seat.aside_now:
            raise IllegalMoveError("mia.errors.barred", name=seat.name)
        hand = without(seat.hand, cards)
        if hand is None:
            raise _not_held(seat, cards)
        return replace(seat, hand=hand), self.card

    def _seated(self, player: int, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[:player], seat, *self.seats[player + 1 :])

    def _reveal(self) -> "Position":
        self._check_floor(None)
        now = replace(self, pot=self.pot.put(self.card))._end_round() if self.card else self
        if now.over:
            return now
        if now.deck:
            return now._turn_card()
        if not now.spent and not now.pot:
            raise IllegalMoveError("mia.errors.no_operations")
        return replace(now, owed=ReshuffleOperations)

    def _turn_card(self) -> "Position":
        (card,), deck = self.deck.draw(1)
        if isinstance(card, Operation):
            return replace(self, deck=deck, card=card, round=self.round + 1)
        now = replace(self, deck=deck, spent=self.spent.put(card))
        if not deck and self.mode != "canada47":
            return now._finish()
        if card is Special.MIRROR:
            return replace(now, mirror=not self.mirror)
        if card is Special.RECYCLE:
            return replace(now, owed=Recycle)
        whole = [seat.pardoned() for seat in self.seats]
        passed = (replace(seat, hand=whole[i - 1].hand) for i, seat in enumerate(whole))
        return replace(now, seats=tuple(passed))

    def _claim(self, player: int, play: Play) -> "Position":
        seat, card = self._play_out(player, play.cards)
        if not self.is_right(play):
            seats = self._seated(player, replace(seat, aside_now=play.cards))
            return replace(self, seats=seats, extra_time=None)
        won = (card, *self.pot)
        points = play.fact.result if self.mode == "canada47" else sum(c.points for c in won)
        now = replace(
            self,
            seats=self._seated(player, replace(seat, score=seat.score + points)),
            discards=self.discards.put(*play.cards),
            spent=self.spent.put(*won),
            pot=Pile(),
            revealer=player,
            extra_time=None,
        )
        return now._draw(player, 2)._end_round()

    def _start_extra_time(self, player: int) -> "Position":
        seat, _ = self._play_out(player, (EXTRA_TIME,))
        seats, discards = self._seated(player, seat), self.discards.put(EXTRA_TIME)
        return replace(self, seats=seats, discards=discards, extra_time=player)._draw(player, 1)

    def _draw(self, player: int, count: int) -> "Position":
        drawn, pile = self.pile.draw(count)
        seat = self.seats[player]
        seats = self._seated(player, replace(seat, hand=seat.hand + drawn))
        if len(drawn) == count or self.mode == "express":
            return replace(self, seats=seats, pile=pile, short=(0, 0))
        short = (player, count - len(drawn))
        return replace(self, seats=seats, pile=pile, owed=ReshuffleNumbers, short=short)

    def _recycle(self, taken: tuple[Hand, ...]) -> "Position":
        if len(taken) != len(self.seats) or any(len(cards) != 2 for cards in taken):
            raise IllegalMoveError("mia.errors.recycle_two")
        seats = []
        for i, seat in enumerate(self.seats):
            kept = without(seat.hand, taken[i - 1])
            if kept is None:
                raise _not_held(seat, taken[i - 1])
            seats.append(replace(seat, hand=kept + taken[i]))
        return replace(self, seats=tuple(seats), owed=None)

    def _end_round(self) -> "Position":
        seats = tuple(seat.after_round() for seat in self.seats)
        now = replace(self, seats=seats, card=None, mirror=False)
        if self.mode == "canada47":
            ended = any(seat.score >= CANADA_GOAL for seat in seats)
        else:
            ended = not self.deck or (self.mode == "express" and not self.pile)
        return now._finish() if ended else now

    def _finish(self) -> "Position":
        seats = tuple(seat.pardoned() for seat in self.seats)
        return replace(self, seats=seats, owed=None, mirror=False, over=True)


def _cards(value: object, name: str, highest: int) -> Hand:
    return tuple(number_card(card, highest) for card in reading.as_list(value, name))


def _not_held(seat: Seat, cards: Hand) -> IllegalMoveError:
    wanted, held = ", ".join(cards), ", ".join(seat.hand)
    return IllegalMoveError("mia.errors.not_held", name=seat.name, cards=wanted, hand=held)


def _shuffled(order: tuple[T, ...], cards: Pile[T]) -> Pile[T]:
    written, real = Counter(order), Counter(cards)
    if written != real:
        card = next(iter((real - written) or (written - real)))
        raise IllegalMoveError(
            "mia.errors.reshuffle_cards", card=card, written=written[card], real=real[card]
        )
    return Pile.of(order)
