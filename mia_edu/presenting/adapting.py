"""The needs that are met in the same way in every activity, by a change to its reply."""

from typing import Any, TypedDict

from mia_edu.presenting.messages import View
from mia_edu.teaching.card_art import without_dots
from mia_edu.teaching.needs import Needs


class Adapted(TypedDict, total=False):
    view: View
    reads_aloud: bool
    large: bool


def adapted(view: View, needs: Needs) -> Adapted:
    """What to lay over a reply. For most children it is nothing."""
    changes: Adapted = {}
    if needs.numbers == "numerals":
        changes["view"] = _with_numerals(view)
    if needs.read_aloud:
        changes["reads_aloud"] = True
    if needs.fewer:
        changes["large"] = True
    return changes


def _with_numerals(part: Any) -> Any:
    """A copy, as views share their parts. The pictures of an explanation keep their counters."""
    if isinstance(part, dict):
        return {name: _with_numerals(value) for name, value in part.items()}
    if isinstance(part, list | tuple):
        return [*map(_with_numerals, part)]
    return without_dots(part) if isinstance(part, str) else part
