"""The cards of ¡Mía! and its solitaire, and the plays that a hand can make with them."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import combinations, product

from mia_edu.errors import UnreadableError, quoted
from mia_edu.games.drawn import Drawn
from mia_edu.games.facts import Fact, Sign, as_sign, opposite, shown, tidy

# A number card is its notation: its number, one of WILDS, or EXTRA_TIME.
Hand = tuple[str, ...]
WILD = "wild"
TENS_WILD = "wild-tens"
EXTRA_TIME = "extra-time"
HAND_SIZE = 5
HOUSE_NUMBERS = range(1, 10)
WILDS = {WILD: HOUSE_NUMBERS, TENS_WILD: range(10, 100, 10)}
# The highest card of a box, and of the decks that go past it. An option goes up to twice as much.
HIGHEST_CARD, HIGHEST_LARGE_CARD = 10, 100
LARGE_NUMBERS = frozenset(range(1, HIGHEST_LARGE_CARD + 1))
# No deck has cards past those, but a game of ¡Mía! that is staged for a lesson may.
HIGHEST_STAGED_CARD = 999

_NUMBER_CARDS = {str(n): str(n) for n in range(HIGHEST_STAGED_CARD + 1)} | {
    name: card for card in (*WILDS, EXTRA_TIME) for name in (card, card.replace("-", ""))
}


def number_card(text: object, highest: int = HIGHEST_CARD) -> str:
    card = _NUMBER_CARDS.get(tidy(text))
    if card is None or max(values_of(card), default=0) > highest:
        raise UnreadableError("errors.number_card", text=quoted(text), highest=highest)
    return card


def values_of(card: str) -> Sequence[int]:
    """The numbers that a card can stand for."""
    if card in WILDS:
        return WILDS[card]
    return () if card == EXTRA_TIME else (int(card),)


def without(hand: Iterable[str], cards: Iterable[str]) -> Hand | None:
    """The hand less these cards, or None if it does not hold them all."""
    left = list(hand)
    for card in cards:
        if card not in left:
            return None
        left.remove(card)
    return tuple(left)


@dataclass(frozen=True, slots=True)
class Option:
    """Half an operation card: "+5" asks for a sum of 5, "-4" for a difference of 4."""

    sign: Sign
    value: int

    def met_by(self, fact: Fact) -> bool:
        return fact.sign == self.sign and fact.result == self.value

    def facts(self, numbers: Collection[int] = HOUSE_NUMBERS) -> list[Fact]:
        """Every way to make it from these numbers. None means that it is impossible."""
        if self.sign == "+":
            pairs = [(a, self.value - a) for a in sorted(numbers) if 2 * a <= self.value]
        else:
            pairs = [(a, a - self.value) for a in sorted(numbers)]
        return [Fact(a, self.sign, b) for a, b in pairs if b in numbers]

    @property
    def written(self) -> str:
        return f"{shown(self.sign)}{self.value}"

    @property
    def question(self) -> str:
        """What it asks, since "−4" alone looks like "take away 4"."""
        return f"□ {shown(self.sign)} □ = {self.value}"

    def __str__(self) -> str:
        return f"{self.sign}{self.value}"


@dataclass(frozen=True, slots=True, repr=False)
class Operation(Drawn):
    """An operation card: two options, and the points it is worth."""

    options: tuple[Option, Option]
    points: int = 1

    @classmethod
    def parse(cls, text: str, highest: int = HIGHEST_CARD) -> "Operation":
        """Read "+5/-4", or "+13/-7x2" for a card worth 2 points."""
        match = re.fullmatch(r"([+-])([0-9]{1,3})/([+-])([0-9]{1,3})(?:x([123]))?", tidy(text))
        most = min(2 * highest, HIGHEST_STAGED_CARD)
        if not match or max(int(match[2]), int(match[4])) > most:
            raise UnreadableError("errors.operation_card", text=quoted(text), highest=most)
        first, second = (Option(as_sign(match[i]), int(match[i + 1])) for i in (1, 3))
        return cls((first, second), int(match[5] or 1))

    def mirrored(self) -> "Operation":
        first, second = (Option(opposite(o.sign), o.value) for o in self.options)
        return Operation((first, second), self.points)

    def met_by(self, fact: Fact) -> bool:
        return any(option.met_by(fact) for option in self.options)

    def __str__(self) -> str:
        return "/".join(map(str, self.options)) + (f"x{self.points}" if self.points > 1 else "")

    def __repr__(self) -> str:
        return f"<Operation {self}>"


class Special(StrEnum):
    MIRROR = "mirror"
    TWISTER = "twister"
    RECYCLE = "recycle"


OperationCard = Operation | Special


def operation_card(text: object, highest: int = HIGHEST_CARD) -> OperationCard:
    word = tidy(text)
    return Special(word) if word in tuple(Special) else Operation.parse(str(text), highest)


def highest_for(numbers: Iterable[str], operations: Iterable[OperationCard]) -> int:
    """The lowest of the limits within which all these cards can be read."""
    values = (value for card in set(numbers) for value in values_of(card))
    asked = (o.value for card in operations if isinstance(card, Operation) for o in card.options)
    needed = max(max(values, default=0), max(asked, default=0) / 2)
    limits = (HIGHEST_CARD, HIGHEST_LARGE_CARD, HIGHEST_STAGED_CARD)
    return next(limit for limit in limits if needed <= limit)


@dataclass(frozen=True, slots=True, order=True)
class Operand:
    """One card of a play, with the value chosen for it if it is a Wild."""

    value: int
    wild: bool = False

    @property
    def card(self) -> str:
        if self.wild:
            return TENS_WILD if self.value in WILDS[TENS_WILD] else WILD
        return str(self.value)

    def __str__(self) -> str:
        return f"{'w' * self.wild}{self.value}"


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Play(Drawn):
    """Two cards and a sign, always in the order in which they are written."""

    first: Operand
    sign: Sign
    second: Operand

    @classmethod
    def of(cls, one: Operand, sign: Sign, other: Operand) -> "Play":
        direction = 1 if sign == "+" else -1
        first, second = sorted((one, other), key=lambda o: (direction * o.value, o.wild))
        return cls(first, sign, second)

    @classmethod
    def parse(cls, text: object, highest: int = HIGHEST_CARD) -> "Play":
        """Read "8-4", "2+3" or "w7+2" (a Wild as 7), with the cards in either order."""
        match = re.fullmatch(r"(w?)([0-9]{1,3})([+-])(w?)([0-9]{1,3})", tidy(text))
        if not match:
            raise UnreadableError("errors.play", text=quoted(text))
        one, other = (Operand(int(match[i + 1]), bool(match[i])) for i in (1, 4))
        for operand in (one, other):
            is_large = highest > HIGHEST_CARD
            card = WILD if operand.wild and not is_large else number_card(operand.card, highest)
            if operand.value not in values_of(card):
                key = "errors.either_wild_value" if is_large else "errors.wild_value"
                raise UnreadableError(key, value=operand.value)
        return cls.of(one, as_sign(match[3]), other)

    @property
    def fact(self) -> Fact:
        return Fact(self.first.value, self.sign, self.second.value)

    @property
    def cards(self) -> tuple[str, str]:
        return self.first.card, self.second.card

    @property
    def has_wild(self) -> bool:
        return self.first.wild or self.second.wild

    def __str__(self) -> str:
        return f"{self.first}{self.sign}{self.second}"

    def __repr__(self) -> str:
        return f"<Play {self}>"


@lru_cache(maxsize=8192)
def _pair_plays(one: str, other: str, option: Option) -> tuple[Play, ...]:
    made = (
        Play.of(Operand(a, one in WILDS), option.sign, Operand(b, other in WILDS))
        for a, b in product(values_of(one), values_of(other))
    )
    return tuple(play for play in made if option.met_by(play.fact))


def plays_for(hand: Sequence[str], options: Iterable[Option]) -> list[Play]:
    """Every right play of a hand, each once, option by option."""
    found: dict[Play, None] = {}
    for option in options:
        made = [play for pair in combinations(hand, 2) for play in _pair_plays(*pair, option)]
        found.update(dict.fromkeys(sorted(made)))
    return list(found)
