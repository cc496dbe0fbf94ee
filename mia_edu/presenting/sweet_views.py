"""Sweets, hands, trades and scores as a view carries them, for the market and the stepper."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict

from mia_edu.errors import quoted
from mia_edu.games.facts import Fact
from mia_edu.games.records import Record
from mia_edu.games.sweets.bots import favourite
from mia_edu.games.sweets.deck import house_sweets
from mia_edu.games.sweets.moves import Hand
from mia_edu.games.sweets.rules import FULL_SET, Position
from mia_edu.locale import Words
from mia_edu.presenting.card_views import CardView
from mia_edu.teaching import sweet_art


class SweetStack(CardView):
    kind: int  # its place on the shelf
    count: int


class SweetBox(TypedDict):
    svg: str
    held: int
    missing: int
    size: int
    label: str


class TradeSum(TypedDict):
    svg: str
    name: str
    equation: str


def trade_facts(after: Hand, gave: str, got: str, cards: int) -> tuple[Fact, Fact]:
    """One side of a trade as a subtraction and an addition, from the hand that it left."""
    had = after[got] - cards
    left = had if gave == got else after.get(gave, 0)
    return Fact(left + cards, "-", cards), Fact(had, "+", cards)


@dataclass(frozen=True)
class Scored:
    """What the bell was worth."""

    seat: int
    name: str
    kind: str
    fact: Fact
    target: int

    @classmethod
    def of(cls, step: Record[Position]) -> "Scored":
        position, seat = step.position, step.move.player
        (kind,) = position.hands[seat]
        value = position.values[kind]
        fact = Fact(position.scores[seat] - value, "+", value)
        return cls(seat, position.names[seat], kind, fact, position.target)

    @property
    def to_go(self) -> int:
        return max(0, self.target - self.fact.result)


class Shelf:
    """The kinds of one game, each with its drawing. A view names a kind by its place here."""

    def __init__(self, values: Mapping[str, int], words: Words) -> None:
        self.values, self.words = values, words
        self.kinds = list(values)
        self._drawings = sweet_art.drawings_for(values)

    def name(self, kind: str) -> str:
        return self.words(f"sweets.kinds.{kind}", n=1) if kind in house_sweets() else quoted(kind)

    def counted(self, kind: str, count: int) -> str:
        if kind in house_sweets():
            return f"{count} {self.words(f'sweets.kinds.{kind}', n=count)}"
        return self.words("sweets.own_kind", n=count, kind=quoted(kind))

    def picture(self, kind: str) -> str:
        return sweet_art.sweet_svg(self._drawings[kind])

    def card(self, kind: str) -> CardView:
        label = self.name(kind)
        caption = "" if kind in house_sweets() else label
        svg = sweet_art.card_svg(self._drawings[kind], label, self.values[kind], caption)
        return {"code": self._drawings[kind], "label": label, "svg": svg}

    def sorted(self, hand: Hand) -> list[tuple[str, int]]:
        """The kind being collected comes first."""
        return sorted(hand.items(), key=lambda held: (-held[1], -self.values[held[0]], held[0]))

    def hand(self, hand: Hand) -> list[SweetStack]:
        return [
            {**self.card(kind), "kind": self.kinds.index(kind), "count": count}
            for kind, count in self.sorted(hand)
        ]

    def listed(self, hand: Hand) -> str:
        return self.words.join(self.counted(*held) for held in self.sorted(hand))

    def box(self, hand: Hand) -> SweetBox:
        """How near a hand is to nine of a kind."""
        kind = favourite(hand, self.values)
        held, missing = hand[kind], FULL_SET - hand[kind]
        key = "sweets.box" if missing else "sweets.full_box"
        return {
            "svg": self.picture(kind),
            "held": held,
            "missing": missing,
            "size": FULL_SET,
            "label": self.words(key, held=held, n=missing),
        }

    def sums(self, after: Hand, gave: str, got: str, cards: int) -> list[TradeSum]:
        facts = trade_facts(after, gave, got, cards)
        return [
            {"svg": self.picture(kind), "name": self.name(kind), "equation": fact.equation}
            for kind, fact in zip((gave, got), facts, strict=True)
        ]

    def tell_trade(self, name: str, after: Hand, gave: str, got: str, cards: int) -> str:
        less, more = trade_facts(after, gave, got, cards)
        given = {"gave": self.counted(gave, cards), "got": self.counted(got, cards)}
        return self.words(
            "sweets.trade", name=name, less=less.equation, more=more.equation, **given
        )

    def tell_score(self, scored: Scored) -> list[str]:
        words, name, fact = self.words, scored.name, scored.fact
        lines = [
            words("sweets.rings", name=name, cards=self.counted(scored.kind, FULL_SET)),
            words("sweets.scores", points=words("common.points", n=fact.b), sum=fact.equation),
        ]
        if not scored.to_go:
            return [*lines, words("sweets.wins", name=name, target=scored.target)]
        rest = Fact(fact.result, "+", scored.to_go).equation
        return [*lines, words("sweets.to_go", n=scored.to_go, target=scored.target, sum=rest)]

    def describe(self, position: Position) -> list[str]:
        """Every score and every hand, a line for each player."""
        seats = zip(position.names, position.scores, position.hands, strict=True)
        return [
            f"{name} ({self.words('common.points', n=score)}): {self.listed(hand)}".rstrip(": ")
            for name, score, hand in seats
        ]
