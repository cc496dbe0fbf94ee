"""The model that an explanation opens in."""

from mia_edu.teaching.missing import Problem
from mia_edu.teaching.models.kinds import LARGEST, Kind, size_of

_TO_TWENTY: dict[str, Kind] = {
    **dict.fromkeys(("count-on", "count-back", "count-up", "add-nine"), "line"),
    **dict.fromkeys(("doubles", "near-doubles", "halves"), "beads"),
    **dict.fromkeys(("think-addition", "compare"), "bars"),
    "parts-and-whole": "bond",
}
_PAST_TWENTY: dict[str, Kind] = {
    **dict.fromkeys(("split", "place-value", "whole-tens", "whole-hundreds", "columns"), "blocks"),
    **dict.fromkeys(("think-addition", "compare", "parts-and-whole"), "bars"),
    "give-and-take": "bond",
    "hundred-square": "square",
}


def kind_for(problem: Problem, strategy: str) -> Kind:
    size = size_of(problem)
    if size <= LARGEST["frames"]:
        return _TO_TWENTY.get(strategy, "frames")
    kind = _PAST_TWENTY.get(strategy, "open-line")
    return kind if size <= LARGEST[kind] else "open-line"
