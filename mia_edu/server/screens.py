"""Cuts a notebook into the screens of its presentation, by Jupyter's slideshow metadata."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from mia_edu.reading import Json

Role = Literal["shown", "notes", "skipped", "sheet"]
_STARTS = ("slide", "subslide")
_ROLES: dict[object, Role] = {"notes": "notes", "skip": "skipped"}
# More than this, and a board would be left with too little of the screen.
_MOST_WORDS_BESIDE = 30


@dataclass(frozen=True)
class Cell:
    """`part` is how many clicks into its screen it appears. Code has no `prose`."""

    index: int
    prose: str | None
    role: Role
    part: int


@dataclass
class Screen:
    cells: list[Cell] = field(default_factory=list)
    cards: str = ""  # to draw over its words

    @property
    def shown(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.role == "shown"]


def _shows(statement: ast.stmt) -> bool:
    """`@interact` over a function, or `sums = interact(...)`."""
    at_once = getattr(statement, "decorator_list", [statement] * isinstance(statement, ast.Assign))
    return any(re.search(r"\b(interact|interact_manual)\b", ast.unparse(one)) for one in at_once)


def _shows_nothing(source: str) -> bool:
    """Imports, definitions and the choice of a language."""
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return False  # IPython's own syntax, perhaps
    quiet = ast.Import | ast.ImportFrom | ast.Assign | ast.FunctionDef | ast.ClassDef
    return all(
        ast.unparse(one).startswith("set_language(") or (isinstance(one, quiet) and not _shows(one))
        for one in statements
    )


def _role(cell: Json) -> Role:
    if cell["cell_type"] == "code" and re.search(r"^Sheet\(", cell["source"], re.MULTILINE):
        return "sheet"
    if cell["cell_type"] == "raw" or (
        cell["cell_type"] == "code" and _shows_nothing(cell["source"])
    ):
        return "skipped"
    return _ROLES.get(cell.get("slide_type"), "shown")


def _guessed_starts(cells: Sequence[Json]) -> Iterator[int]:
    """For a notebook that marks no slide: a heading, or a board with the few words before it."""
    words = 0
    for index, cell in enumerate(cells):
        if _role(cell) != "shown":
            continue
        is_prose = cell["cell_type"] == "markdown"
        if words > _MOST_WORDS_BESIDE or (is_prose and cell["source"].lstrip().startswith("#")):
            words = 0
            yield index
        words += len(cell["source"].split()) if is_prose else _MOST_WORDS_BESIDE + 1


def screens_of(cells: Sequence[Json]) -> list[Screen]:
    """Every cell is on one screen, in order. Notes go with the screen before them."""
    marked = {index for index, cell in enumerate(cells) if cell.get("slide_type") in _STARTS}
    starts = marked or set(_guessed_starts(cells))
    screens, part = [Screen()], 0
    for index, cell in enumerate(cells):
        role = _role(cell)
        if index in starts and screens[-1].shown:
            screens.append(Screen())
            part = 0
        part += role == "shown" and cell.get("slide_type") == "fragment"
        prose = cell["source"] if cell["cell_type"] == "markdown" else None
        screens[-1].cards = screens[-1].cards or cell.get("cards", "")
        screens[-1].cells.append(Cell(index, prose, role, part))
    return screens
