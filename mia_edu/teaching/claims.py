"""Two sides that are said to be equal, and may not be: 8 + 5 = 9 + 4."""

import re
from dataclasses import dataclass
from itertools import accumulate

from mia_edu.errors import UnreadableError, quoted
from mia_edu.games.facts import Fact, Sign, as_sign, shown, tidy
from mia_edu.teaching.skills import LARGEST_NUMBER

_SIDE = "[0-9]{1,4}(?:[+-][0-9]{1,4}){0,2}"


@dataclass(frozen=True, slots=True)
class Side:
    """A number, and what is then added to it or taken from it."""

    first: int
    moves: tuple[tuple[Sign, int], ...] = ()

    @classmethod
    def of(cls, fact: Fact) -> "Side":
        return cls(fact.a, ((fact.sign, fact.b),))

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.first, *(number for _, number in self.moves)

    @property
    def stops(self) -> tuple[int, ...]:
        """Where it stands after each of its numbers."""
        moves = (number if sign == "+" else -number for sign, number in self.moves)
        return tuple(accumulate(moves, initial=self.first))

    @property
    def value(self) -> int:
        return self.stops[-1]

    @property
    def fact(self) -> Fact | None:
        return Fact(self.first, *self.moves[0]) if len(self.moves) == 1 else None

    @property
    def written(self) -> str:
        return "".join((str(self.first), *(f" {shown(sign)} {n}" for sign, n in self.moves)))

    @property
    def worked(self) -> str:
        return f"{self.written} = {self.value}" if self.moves else self.written


@dataclass(frozen=True, slots=True)
class Claim:
    left: Side
    right: Side

    @property
    def is_true(self) -> bool:
        return self.left.value == self.right.value

    @property
    def numbers(self) -> tuple[int, ...]:
        """Those that are written, and those that are met on the way."""
        return *self.left.numbers, *self.left.stops, *self.right.numbers, *self.right.stops

    @property
    def question(self) -> str:
        return f"{self.left.written} \N{QUESTIONED EQUAL TO} {self.right.written}"

    @property
    def verdict(self) -> str:
        return f"{self.left.written} {'=' if self.is_true else '≠'} {self.right.written}"

    def __str__(self) -> str:
        return tidy(f"{self.left.written}={self.right.written}")


def _read_side(text: str) -> Side:
    first, *rest = re.split("([+-])", text)
    moves = zip(map(as_sign, rest[::2]), map(int, rest[1::2]), strict=True)
    side = Side(int(first), tuple(moves))
    for stop, (sign, number) in zip(side.stops, side.moves, strict=False):
        Fact(stop, sign, number)  # which refuses to go below zero
    return side


def read_claim(text: object) -> Claim:
    """Up to three numbers on each side."""
    match = re.fullmatch(f"({_SIDE})=({_SIDE})", tidy(text))
    if not match:
        raise UnreadableError("errors.claim", text=quoted(text))
    claim = Claim(_read_side(match[1]), _read_side(match[2]))
    if max(claim.numbers) > LARGEST_NUMBER:
        raise UnreadableError("explain.errors.too_large", limit=LARGEST_NUMBER)
    return claim
