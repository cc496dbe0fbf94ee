"""What the stepper, and `mia-edu replay`, need to know about each game."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, Literal

from mia_edu.activities.stepper.table_views import (
    StepTable,
)
from mia_edu.activities.stepper.views import StudyPage
from mia_edu.games.records import P, Record
from mia_edu.locale import Words
from mia_edu.presenting.card_views import CardView

# The topic that explains the move just made. A table may name others, such as one play.
LAST_MOVE = "move"
Mark = Literal["right", "wrong", "special", ""]


@dataclass(frozen=True)
class Study:
    """What is explained over the table. Each page is the `to_json()` of its kind."""

    title: str
    pages: Sequence[StudyPage]
    cards: Sequence[CardView] = ()


class Table(Generic[P]):
    """A game's `TABLE`, in `<game>_table.py`; `board/<game>.js` draws its view.

    A step is the record up to some move. For the deal, its `move` and `previous` are None.
    """

    def heading(self, position: P, words: Words) -> str:
        raise NotImplementedError

    def narrate(self, step: Record[P], words: Words) -> list[str]:
        """A few short sentences on what has just happened."""
        raise NotImplementedError

    def describe(self, position: P, words: Words) -> list[str]:
        """The position as lines of text."""
        raise NotImplementedError

    def sketch(self, position: P, words: Words) -> list[tuple[str, list[str]]]:
        """The position for a notebook: rows of SVG cards, each with a caption."""
        raise NotImplementedError

    def view(self, step: Record[P], words: Words, asked: bool) -> StepTable:
        """The table. It holds the valid plays only once the teacher has `asked`."""
        raise NotImplementedError

    def mark(self, step: Record[P]) -> Mark:
        """How the timeline shows a step."""
        return ""

    def has_answers(self, position: P) -> bool:
        """Whether there are plays to ask for."""
        return False

    def topics(self, step: Record[P], asked: bool) -> list[str]:
        """What can be studied now, in the order in which a clicker goes through it."""
        return []

    def study(self, step: Record[P], topic: str, words: Words) -> Study:
        raise NotImplementedError


def table_for(record: Record[Any]) -> Table[Any]:
    table: Table[Any] = import_module(f"{__package__}.{record.position.game}_table").TABLE
    return table
