"""An immutable stack of cards."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

Card = TypeVar("Card")


class Pile(Generic[Card]):
    """Cards, top first. Piles share their tails, so a move costs the same in a deck of any size."""

    __slots__ = ("_link", "_size")

    def __init__(self, link: "tuple[Card, Pile[Card]] | None" = None) -> None:
        self._link = link
        self._size: int = link[1]._size + 1 if link else 0

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Pile[Card]":
        return cls().put(*reversed(list(cards)))

    def put(self, *cards: Card) -> "Pile[Card]":
        pile = self
        for card in cards:
            pile = Pile((card, pile))
        return pile

    def draw(self, count: int) -> "tuple[tuple[Card, ...], Pile[Card]]":
        """Up to `count` cards from the top, and the pile that is left."""
        drawn: list[Card] = []
        pile = self
        while pile._link and len(drawn) < count:
            card, pile = pile._link
            drawn.append(card)
        return tuple(drawn), pile

    def __iter__(self) -> Iterator[Card]:
        pile = self
        while pile._link:
            card, pile = pile._link
            yield card

    def __len__(self) -> int:
        return self._size

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pile) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Pile.of({list(self)!r})"
