"""Sums and differences as bars, one under another, so that their lengths can be compared."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from mia_edu.games.facts import shown
from mia_edu.teaching.card_art import INK
from mia_edu.teaching.claims import Side
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, GREY, PURPLE, RED, Picture

_WIDTH, _LEFT, _LONGEST, _ROW, _TALL = 900, 24, 720, 150, 64
_MOST_CUBES, _LEAST_SHARE = 20, 0.07
_COLOURS, _FADED = (RED, BLUE, PURPLE), "#eddcd3"


def _places(stops: Sequence[int]) -> dict[int, float]:
    """Where each number ends. Past 20 a small gap is widened, so that unequal bars look it."""
    most = stops[-1]
    if most <= _MOST_CUBES:
        unit = min(96, _LONGEST // max(most, 1))
        return {count: _LEFT + unit * count for count in range(most + 1)}
    gaps = [max((high - low) / most, _LEAST_SHARE) for low, high in pairwise(stops)]
    ends = (round(_LEFT + _LONGEST * end / sum(gaps)) for end in accumulate(gaps, initial=0.0))
    return dict(zip(stops, ends, strict=True))


def _piece(left: float, right: float, top: float, colour: str) -> str:
    shape = canvas.box(left + 2, top, right - left - 4, _TALL, colour, 8)
    if colour != _FADED:
        return shape
    return shape + canvas.strike((left + right) / 2, top + _TALL / 2, min(24, (right - left) / 2.6))


def _bar(side: Side, places: dict[int, float], top: float, cubes: bool) -> str:
    pieces: list[str] = []
    for (start, end), colour in zip(pairwise((0, *side.stops)), _COLOURS, strict=False):
        low, high = sorted((start, end))
        edges = range(low, high + 1) if cubes else sorted({low, high})
        fill = colour if end > start else _FADED
        pieces += (_piece(places[a], places[b], top, fill) for a, b in pairwise(edges))
    return "".join(pieces)


def _caption(side: Side, top: float) -> str:
    moves = (
        f' {shown(sign)} <tspan fill="{colour if sign == "+" else GREY}">{number}</tspan>'
        for (sign, number), colour in zip(side.moves, _COLOURS[1:], strict=False)
    )
    written = f'<tspan fill="{RED}">{side.first}</tspan>{"".join(moves)}'
    return f'<g text-anchor="start">{canvas.marked_text(_LEFT + 4, top, written, INK, 54)}</g>'


def stacked(sides: Sequence[Side]) -> Picture:
    """A row for each: its numbers, its bar with what is taken away struck out, and its value."""
    stops = sorted({0, *(stop for side in sides for stop in side.stops)})
    places, picture = _places(stops), Picture(_WIDTH, _ROW * len(sides) + 14)
    right = max(places[stops[-1]], 300)
    picture.width = right + 156
    for row, side in enumerate(sides):
        top = _ROW * row + 78
        picture.add(_caption(side, top - 38) + _bar(side, places, top, stops[-1] <= _MOST_CUBES))
        picture.add(canvas.badge(right + 80, top + _TALL / 2, side.value, size=56))
    return picture
