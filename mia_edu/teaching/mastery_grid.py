"""The grid of facts as `static/parts/mastery.js` draws it."""

from collections.abc import Callable, Mapping
from math import ceil, sqrt
from typing import Literal, NotRequired, TypedDict

from mia_edu.games.cards import HOUSE_NUMBERS
from mia_edu.games.facts import Fact, shown
from mia_edu.locale import Words
from mia_edu.teaching.answers import OUTCOMES
from mia_edu.teaching.mastery import FACTS, Mastery, State
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.skills import STAGES, skill_of

BlockName = Literal["sums", "differences"]
# A sum is there both ways round, as in a table on a classroom wall.
BLOCKS: dict[BlockName, list[list[Fact]]] = {
    "sums": [[Fact(a, "+", b) for b in HOUSE_NUMBERS] for a in HOUSE_NUMBERS],
    "differences": [[Fact(b + left, "-", b) for left in range(10)] for b in HOUSE_NUMBERS],
}
FILLS: dict[State, float] = {"new": 0, "weak": 0.2, "learning": 0.5, "fluent": 1}
# A child's part of a block is at least two rows of five.
_FEWEST_ACROSS, _FEWEST_DOWN = 5, 2


class FactStanding(TypedDict):
    state: State
    fill: float  # from 0 to 1
    note: NotRequired[str]


class GridCell(FactStanding):
    text: str


class GridBlock(TypedDict):
    name: BlockName
    title: str
    label: str
    fluent: int
    total: int
    rows: list[list[GridCell]]


class GridLegendEntry(TypedDict):
    state: State
    fill: float
    label: str


class GridView(TypedDict):
    blocks: list[GridBlock]
    legend: list[GridLegendEntry]
    # For the child's own eyes: the "whole" table, or only their "part" of it.
    own: NotRequired[Literal["whole", "part"]]


def grid_of(
    cell: Callable[[Fact], FactStanding],
    words: Words,
    blocks: Mapping[BlockName, list[list[Fact]]] = BLOCKS,
) -> GridView:
    cells = {fact: cell(fact) for fact in FACTS}

    def block(name: BlockName, rows: list[list[Fact]]) -> GridBlock:
        facts = dict.fromkeys(fact.canonical for row in rows for fact in row)
        fluent = sum(cells[fact]["state"] == "fluent" for fact in facts)
        title = words(f"levels.signs.{name}")
        label = words("progress.grid.block", title=title, n=fluent, total=len(facts))
        if weak := [fact.written for fact in facts if cells[fact]["state"] == "weak"]:
            label += " " + words("progress.grid.weak", facts=words.join(weak))
        return {
            "name": name,
            "title": title,
            "label": label,
            "fluent": fluent,
            "total": len(facts),
            "rows": [
                [{"text": f"{f.a}{shown(f.sign)}{f.b}", **cells[f.canonical]} for f in row]
                for row in rows
            ],
        }

    return {
        "blocks": [block(name, rows) for name, rows in blocks.items()],
        "legend": [
            {"state": state, "fill": fill, "label": words(f"progress.states.{state}")}
            for state, fill in FILLS.items()
        ],
    }


def grid_view(
    mastery: Mastery,
    now: float,
    words: Words,
    counts: bool = False,
    blocks: Mapping[BlockName, list[list[Fact]]] = BLOCKS,
) -> GridView:
    """One child's grid. With `counts`, for a teacher, each cell notes its outcomes."""

    def cell(fact: Fact) -> FactStanding:
        record = mastery[fact]
        state = record.state(now)
        view: FactStanding = {"state": state, "fill": FILLS[state]}
        if counts:
            outcomes = {outcome: getattr(record, outcome) for outcome in OUTCOMES}
            view["note"] = words("progress.grid.counts", **outcomes)
        return view

    return grid_of(cell, words, blocks)


def own_grid(mastery: Mastery, needs: Needs, now: float, words: Words) -> GridView:
    """What a child sees: the facts that they have met and the next few, until that is half."""
    met = [fact for fact in FACTS if mastery[fact].tries]
    if 2 * len(met) >= len(FACTS):
        return {**grid_view(mastery, now, words), "own": "whole"}
    parts: dict[BlockName, list[list[Fact]]] = {
        "sums": _part("+", met, needs),
        "differences": _part("-", met, needs),
    }
    view = grid_view(mastery, now, words, blocks=parts)
    for block in view["blocks"]:
        block["label"] = words("progress.grid.part", title=block["title"])
    return {**view, "own": "part"}


def _part(sign: str, met: list[Fact], needs: Needs) -> list[list[Fact]]:
    """The rows are filled up with facts of the skills that the child has begun, or the first."""
    mine = [fact for fact in met if fact.sign == sign]
    across = max(_FEWEST_ACROSS, ceil(sqrt(len(mine))))
    room = across * max(_FEWEST_DOWN, ceil(len(mine) / across)) - len(mine)
    begun, largest = {skill_of(fact).name for fact in met}, STAGES[needs.highest]

    def whole(fact: Fact) -> int:
        return max(fact.a, fact.result)

    coming = [f for f in FACTS if f.sign == sign and f not in mine and whole(f) <= largest]
    coming.sort(key=lambda fact: (skill_of(fact).name not in begun, whole(fact)))
    shown = sorted([*mine, *coming[:room]], key=lambda fact: (whole(fact), fact.a, fact.b))
    return [shown[first : first + across] for first in range(0, len(shown), across)]
