"""A position of the solitaire, and what solving a card does to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NoReturn, Self

from mia_edu import reading
from mia_edu.errors import IllegalMoveError, UnreadableError, quoted
from mia_edu.games.cards import (
    HAND_SIZE,
    HIGHEST_CARD,
    HIGHEST_LARGE_CARD,
    HOUSE_NUMBERS,
    LARGE_NUMBERS,
    Hand,
    Operation,
    Option,
    Play,
    highest_for,
    number_card,
    operation_card,
    plays_for,
    without,
)
from mia_edu.games.drawn import Drawn
from mia_edu.games.facts import tidy
from mia_edu.games.pile import Pile
from mia_edu.games.solitaire.shape import CORNER_RULES, CORNERS, Cell, Shape, opposite_corner
from mia_edu.reading import Json

MAX_PLACES = 2500


@dataclass(frozen=True, slots=True)
class Laid:
    """An operation card on the table, with its first option in `corner`."""

    card: Operation
    corner: str

    @classmethod
    def parse(cls, text: object, highest: int = HIGHEST_CARD) -> "Laid":
        name, _, corner = tidy(text).partition("@")
        card = operation_card(name, highest)
        if not isinstance(card, Operation):
            raise UnreadableError("solitaire_rules.errors.special", text=quoted(text))
        if corner not in CORNERS:
            raise UnreadableError("solitaire_rules.errors.corner", text=quoted(text))
        return cls(card, corner)

    @property
    def halves(self) -> tuple[tuple[Option, str], tuple[Option, str]]:
        """Each option, with its corner."""
        first, second = self.card.options
        return (first, self.corner), (second, opposite_corner(self.corner))

    def __str__(self) -> str:
        return f"{self.card}@{self.corner}"


@dataclass(frozen=True, slots=True)
class Solve:
    cell: Cell
    play: Play

    def to_json(self) -> Json:
        return {"move": "solve", "cell": list(self.cell), "play": str(self.play)}


@dataclass(frozen=True, slots=True)
class Position(Drawn):
    game: ClassVar[str] = "solitaire"

    shape: Shape
    # Every card that was dealt, and the set of places that still hold theirs.
    cards: Mapping[Cell, Laid]
    left: int
    hand: Hand
    pile: Pile[str]
    highest: int = HIGHEST_CARD
    # The values that cards can take, which decide whether an option is impossible.
    numbers: frozenset[int] = frozenset(HOUSE_NUMBERS)

    @classmethod
    def opening(cls, shape: Shape, cards: Mapping[Cell, Laid], numbers: Hand) -> Self:
        """The table as dealt, with the first five numbers in hand."""
        left = sum(map(shape.bit, cards))
        highest = highest_for(numbers, (laid.card for laid in cards.values()))
        usual = HOUSE_NUMBERS if highest == HIGHEST_CARD else LARGE_NUMBERS
        hand, pile = numbers[:HAND_SIZE], Pile.of(numbers[HAND_SIZE:])
        return cls(shape, cards, left, hand, pile, highest, frozenset((*usual, *map(int, numbers))))

    @classmethod
    def from_deal(cls, data: Json, highest: int = HIGHEST_CARD) -> Self:
        highest = min(highest, HIGHEST_LARGE_CARD)
        rule = data.get("corners")
        corners = "outer" if rule is None else reading.as_choice(rule, "corners", CORNER_RULES)
        grid = _rectangle(reading.list_field(data, "grid"))
        cards = {
            (row, column): Laid.parse(text, highest)
            for row, line in enumerate(grid)
            for column, text in enumerate(line)
            if text is not None
        }
        if not cards:
            raise UnreadableError("solitaire_rules.errors.no_cards")
        hand, pile = _numbers(data, "hand", highest), _numbers(data, "numbers", highest)
        # Only a pile that has run out can leave a hand short.
        if len(hand) > HAND_SIZE or (pile and len(hand) < HAND_SIZE):
            raise UnreadableError("solitaire_rules.errors.hand_size", n=len(hand))
        position = cls.opening(Shape(len(grid), len(grid[0]), corners), cards, hand + pile)
        _, *loose = position.shape.groups(position.left)
        if loose:
            cell = list(position.shape.cells(loose[0])[0])
            raise UnreadableError("solitaire_rules.errors.not_joined", cell=cell)
        return position

    def deal(self) -> Json:
        return {
            "corners": self.shape.corners,
            "grid": [[laid and str(laid) for laid in row] for row in self.grid],
            "hand": list(self.hand),
            "numbers": list(self.pile),
        }

    def read_move(self, data: Json) -> Solve:
        reading.choice_field(data, "move", ("solve",))
        return Solve(self.read_cell(data), Play.parse(reading.field(data, "play"), self.highest))

    def read_cell(self, data: Mapping[str, object]) -> Cell:
        cell = reading.list_field(data, "cell")
        if len(cell) != 2:
            raise UnreadableError("solitaire_rules.errors.cell", text=quoted(cell))
        return (
            reading.as_whole(cell[0], "cell[0]", 0, self.shape.rows - 1),
            reading.as_whole(cell[1], "cell[1]", 0, self.shape.columns - 1),
        )

    def summary(self) -> Json:
        plays = [{"cell": list(move.cell), "play": str(move.play)} for move in self.moves()]
        return {
            "over": not plays,
            "won": self.won,
            "hand": list(self.hand),
            "left": self.count,
            "plays": plays,
        }

    @property
    def grid(self) -> list[list[Laid | None]]:
        columns = range(self.shape.columns)
        return [[self.at((row, column)) for column in columns] for row in range(self.shape.rows)]

    @property
    def count(self) -> int:
        """How many cards are on the table."""
        return self.left.bit_count()

    @property
    def won(self) -> bool:
        return not self.left

    @property
    def over(self) -> bool:
        return next(self.moves(), None) is None

    def at(self, cell: Cell) -> Laid | None:
        return self.cards[cell] if self.left & self.shape.bit(cell) else None

    def in_the_way(self, cell: Cell, half: int) -> list[Cell]:
        """The cards that close a card's first (0) or second (1) option."""
        _, corner = self.cards[cell].halves[half]
        return self.shape.cells(self.shape.in_the_way(self.left, cell, corner))

    def cut_off(self, cell: Cell) -> list[Cell]:
        """The cards that removing this one would part from the rest."""
        if not self.shape.bridges(self.left, self.shape.bit(cell)):
            return []
        return self.shape.cells(self.shape.cut_off(self.left, cell))

    def open_options(self, cell: Cell) -> list[Option]:
        return [
            option
            for option, corner in self.cards[cell].halves
            if not self.shape.in_the_way(self.left, cell, corner)
        ]

    def moves(self) -> Iterator[Solve]:
        """Every legal move, each once, in reading order."""
        for cell in self.shape.cells(self.left):
            plays = plays_for(self.hand, self.open_options(cell))
            if plays and not self.shape.bridges(self.left, self.shape.bit(cell)):
                yield from (Solve(cell, play) for play in plays)

    @property
    def owes_chance(self) -> bool:
        return False

    def chance(self, rng: Random) -> NoReturn:
        raise TypeError("A solitaire's chance is all in its deal")

    def row(self, move: Solve) -> Json:
        return {
            "row": move.cell[0],
            "column": move.cell[1],
            "card": str(self.cards[move.cell].card),
            "play": str(move.play),
            "choices": sum(1 for _ in self.moves()),
            "left": self.count - 1,
        }

    def after(self, move: Solve) -> "Position":
        if self.won:
            raise IllegalMoveError("errors.game_over")
        laid, fact, cell = self.at(move.cell), move.play.fact, list(move.cell)
        if laid is None:
            raise IllegalMoveError("solitaire_rules.errors.empty_place", cell=cell)
        kept = without(self.hand, move.play.cards)
        if kept is None:
            wanted, held = ", ".join(move.play.cards), ", ".join(self.hand)
            raise IllegalMoveError("solitaire_rules.errors.not_held", cards=wanted, hand=held)
        if not laid.card.met_by(fact):
            raise IllegalMoveError(
                "solitaire_rules.errors.wrong", made=fact.equation, card=laid.card
            )
        if not any(option.met_by(fact) for option in self.open_options(move.cell)):
            raise IllegalMoveError("solitaire_rules.errors.closed", made=fact.equation, cell=cell)
        if self.cut_off(move.cell):
            raise IllegalMoveError("solitaire_rules.errors.splits", cell=cell)
        drawn, pile = self.pile.draw(2)
        left = self.left ^ self.shape.bit(move.cell)
        return Position(
            self.shape, self.cards, left, kept + drawn, pile, self.highest, self.numbers
        )


def _rectangle(rows: list[object]) -> list[list[object]]:
    grid = [reading.as_list(row, "grid") for row in rows]
    if max(len(grid), sum(map(len, grid))) > MAX_PLACES:
        raise UnreadableError("solitaire_rules.errors.too_many_places", limit=MAX_PLACES)
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            sizes = {"row": number, "count": len(row), "first": len(grid[0])}
            raise UnreadableError("solitaire_rules.errors.ragged", **sizes)
    return grid


def _numbers(data: Json, name: str, highest: int) -> Hand:
    cards = tuple(number_card(card, highest) for card in reading.list_field(data, name))
    for card in cards:
        if not card.isdigit():
            raise UnreadableError("solitaire_rules.errors.special", text=card)
    return cards
