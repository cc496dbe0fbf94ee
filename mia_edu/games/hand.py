"""Hands and their plays, for people who write their own notebooks."""

from collections.abc import Iterable
from typing import Self

from mia_edu.games.cards import Operation, Play, number_card, plays_for
from mia_edu.games.drawn import Drawn


class Hand(tuple[str, ...], Drawn):
    """Number cards, such as `Hand([8, 4, 1, "wild"])`."""

    __slots__ = ()

    def __new__(cls, cards: Iterable[str | int]) -> Self:
        if isinstance(cards, str):
            cards = cards.split(",") if "," in cards else cards.split()
        return super().__new__(cls, map(number_card, cards))

    @classmethod
    def dealt(cls, cards: Iterable[str]) -> Self:
        """Cards that a game has already read, which may be from a deck with larger numbers."""
        return super().__new__(cls, cards)

    def __repr__(self) -> str:
        return f"Hand({list(self)})"


class Plays(list[Play], Drawn):
    pass


def plays(hand: Iterable[str | int], operation: Operation | str) -> list[Play]:
    """Every valid sum and difference that a hand has for an operation card."""
    card = operation if isinstance(operation, Operation) else Operation.parse(operation)
    return Plays(plays_for(hand if isinstance(hand, Hand) else Hand(hand), card.options))
