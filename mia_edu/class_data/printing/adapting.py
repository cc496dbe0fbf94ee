"""A child's needs on a worksheet: fewer and larger questions, and dots or none."""

from dataclasses import dataclass, replace
from typing import TypeVar

from mia_edu.class_data.printing.questions import Worksheet
from mia_edu.games.facts import Fact
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.skills import BY_HEART, STAGES, Parts

_LARGE, _LARGE_ACROSS = 1.4, 2
# A row is higher with up to twenty dots under its numbers.
_ROW, _DOTTED_ROW = 14.5, 19.5
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Layout:
    needs: Needs
    stage: str

    @property
    def zoom(self) -> float:
        return _LARGE if self.needs.fewer else 1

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
