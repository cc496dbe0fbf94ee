"""The geometry of a table: which corners are open, and which cards hold the others together.

A set of places is one integer with a bit per place, so each question is a few shifts for the
whole table. Every row has a spare bit at its end, so that a shift never wraps into the next row.
"""

from collections.abc import Iterator
from dataclasses import dataclass

Cell = tuple[int, int]  # row and column, from the top left
CORNER_RULES = ("outer", "strict")
# In this order, the corner opposite CORNERS[i] is CORNERS[i ^ 2].
CORNERS = ("nw", "ne", "se", "sw")


def opposite_corner(corner: str) -> str:
    return CORNERS[CORNERS.index(corner) ^ 2]


def bits(places: int) -> Iterator[int]:
    """Each place of a set, in reading order."""
    while places:
        bit = places & -places
        places ^= bit
        yield bit


@dataclass(frozen=True, slots=True)
class Shape:
    rows: int
    columns: int
    corners: str = "outer"

    @property
    def span(self) -> int:
        """How many bits a set of places takes."""
        return self.rows * (self.columns + 1)

    @property
    def everywhere(self) -> int:
        row = (1 << self.columns) - 1
        return sum(row << (index * (self.columns + 1)) for index in range(self.rows))

    def bit(self, cell: Cell) -> int:
        """The set of this one place, which is empty if it is off the table."""
        row, column = cell
        inside = 0 <= row < self.rows and 0 <= column < self.columns
        return 1 << (row * (self.columns + 1) + column) if inside else 0

    def cell(self, bit: int) -> Cell:
        return divmod(bit.bit_length() - 1, self.columns + 1)

    def cells(self, places: int) -> list[Cell]:
        return [self.cell(bit) for bit in bits(places)]

    def open_corners(self, left: int) -> tuple[int, int, int, int]:
        """For each of CORNERS, the cards that have it open."""
        row = self.columns + 1
        north, south, west, east = left << row, left >> row, left << 1, left >> 1
        if self.corners == "strict":
            return (
                left & ~(north | west | north << 1),
                left & ~(north | east | north >> 1),
                left & ~(south | east | south >> 1),
                left & ~(south | west | left >> row - 1),
            )
        return (
            left & ~(north & west),
            left & ~(north & east),
            left & ~(south & east),
            left & ~(south & west),
        )

    def in_the_way(self, left: int, cell: Cell, corner: str) -> int:
        """The cards that close a corner. There are none if it is open."""
        row, column = cell
        down, right = (1 if "s" in corner else -1), (1 if "e" in corner else -1)
        sides = left & (self.bit((row + down, column)) | self.bit((row, column + right)))
        if self.corners == "strict":
            return sides | left & self.bit((row + down, column + right))
        return sides if sides.bit_count() == 2 else 0

    def groups(self, left: int) -> list[int]:
        """The cards, in groups that are joined side to side."""
        row, found = self.columns + 1, []
        while left:
            group, grown = 0, left & -left
            while grown != group:
                group = grown
                grown = left & (group | group << 1 | group >> 1 | group << row | group >> row)
            found.append(group)
            left ^= group
        return found

    def cut_off(self, left: int, cell: Cell) -> int:
        """The cards that would be parted from the largest group if this one were removed."""
        return sum(sorted(self.groups(left & ~self.bit(cell)), key=int.bit_count)[:-1])

    def bridges(self, left: int, among: int) -> int:
        """Those cards of `among` whose removal would split the table."""
        row = self.columns + 1
        north, south, west, east = left << row, left >> row, left << 1, left >> 1
        square = east & south & south >> 1
        # Going clockwise round a card, each run of joined neighbours ends at one of its sides.
        a = north & ~(east & north >> 1)
        b = east & ~square
        c = south & ~(west & left >> row - 1)
        d = west & ~(north & north << 1)
        between_runs = among & ((a | b) & (c | d) | a & b | c & d)
        # Two runs can meet again only by going round a hole, and Euler's formula counts the holes.
        joins = (left & east).bit_count() + (left & south).bit_count()
        if left.bit_count() - joins + (left & square).bit_count() == 1:
            return between_runs
        return sum(bit for bit in bits(between_runs) if len(self.groups(left ^ bit)) > 1)
