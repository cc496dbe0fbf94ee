"""Which models there are, and what each can hold."""

import re
from typing import Literal

from mia_edu.errors import UnreadableError, quoted
from mia_edu.games.facts import tidy
from mia_edu.teaching.missing import Problem, fact_of, question_of, read_problem

Kind = Literal["frames", "beads", "line", "open-line", "bond", "bars", "blocks", "square"]
# A number to see and move, or a problem to work.
Shown = int | Problem

LARGEST: dict[Kind, int] = {
    "frames": 20,
    "beads": 20,
    "line": 100,
    "open-line": 999,
    "bond": 999,
    "bars": 999,
    "blocks": 999,
    "square": 100,
}


def read_shown(value: object) -> Shown:
    """Read 7, "7", "8+5" or "7+?=10"."""
    plain = tidy(value)
    if re.fullmatch("[0-9]{1,9}", plain):
        return int(plain)
    if not re.search("[0-9?_□][+-]", plain):
        raise UnreadableError("models.errors.unreadable", text=quoted(value))
    return read_problem(value)


def size_of(shown: Shown) -> int:
    """The largest number in it."""
    return shown if isinstance(shown, int) else max(fact_of(shown).a, fact_of(shown).result)


def written(shown: Shown) -> str:
    return str(shown) if isinstance(shown, int) else question_of(shown)


def check_fits(kind: Kind, shown: Shown) -> None:
    if size_of(shown) > LARGEST[kind]:
        raise UnreadableError("models.errors.too_large", text=written(shown), limit=LARGEST[kind])
