"""A child's needs on a worksheet or a lesson's sheet: fewer and larger, dots, and range."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from typing import TypeVar

from mia_edu.class_data.printing.questions import Worksheet
from mia_edu.games.facts import Fact
from mia_edu.teaching.missing import fact_of, read_problem
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.sheet import sides_of
from mia_edu.teaching.sheet_codes import Item
from mia_edu.teaching.skills import BY_HEART, STAGES, Parts, on_ladder, skill_of

_LARGE, _LARGE_ACROSS = 1.4, 2
# A row is higher with up to twenty dots under its numbers.
_ROW, _DOTTED_ROW = 14.5, 19.5
_Item = TypeVar("_Item")


def zoom_for(needs: Needs) -> float:
    return _LARGE if needs.fewer else 1


def _is_in_reach(item: Item, needs: Needs) -> bool:
    """Whether it is no higher than the top of a child's range."""
    largest = STAGES[needs.highest]
    if needs.highest == Needs.highest:
        return True
    if item.row == "dots":
        return int(item.asked) <= largest
    if item.row == "true_or_false":
        return max(*sides_of(item.asked), *map(int, re.findall("[0-9]+", item.asked))) <= largest
    fact = fact_of(read_problem(item.asked))
    return on_ladder(fact) and skill_of(fact).rung <= needs.skills[-1].rung


def _half_of(row: Sequence[Item]) -> list[Item]:
    """Each form of question in turn, so that a row that ends in its differences keeps one."""
    forms = [re.sub("[0-9]", "", item.asked) for item in row]
    in_turn = sorted(range(len(row)), key=lambda place: forms[:place].count(forms[place]))
    return [row[place] for place in sorted(in_turn[: ceil(len(row) / 2)])]


def own_part(items: Sequence[Item], needs: Needs) -> tuple[Item, ...]:
    """What a child is asked of a lesson's sheet. Nothing, if most of it is above their range."""
    within = [item for item in items if _is_in_reach(item, needs)]
    if 2 * len(within) < len(items):
        return ()
    rows = ([*row] for _, row in groupby(within, lambda item: item.row))
    return tuple(item for row in rows for item in (_half_of(row) if needs.fewer else row))


@dataclass(frozen=True)
class Layout:
    needs: Needs
    stage: str

    @property
    def zoom(self) -> float:
        return zoom_for(self.needs)

    @property
    def row(self) -> float:
        """The height of a row of equations, before it is zoomed."""
        dotted = self.needs.numbers == "dots" and STAGES[self.stage] <= BY_HEART
        return _DOTTED_ROW if dotted else _ROW

    def across(self, usual: int) -> int:
        return _LARGE_ACROSS if self.needs.fewer else usual

    def has_dots(self, fact: Fact) -> bool:
        if self.needs.numbers == "usual":
            return self.stage == "within-5" and bool(Parts(fact).small)
        return self.row == _DOTTED_ROW and self.needs.has_dots_for(fact)

    def fitted(self, sheet: Worksheet) -> Worksheet:
        """With as many whole rows of each kind as there is room for."""
        share = 0.5 if self.needs.fewer else 1

        def rows(items: list[_Item], usual: int, room: float = 1) -> list[_Item]:
            across = self.across(usual)
            return items[: max(1, int(len(items) * share * room // across)) * across]

        room = 1 if self.row == _ROW else 0.75
        return replace(
            sheet,
            results=rows(sheet.results, 3, room),
            missing=rows(sheet.missing, 3, room),
            columns=rows(sheet.columns, 4),
            puzzles=rows(sheet.puzzles, 4),
            stories=sheet.stories[:1] if self.needs.fewer else sheet.stories,
        )
