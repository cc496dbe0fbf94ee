"""The number bond: a whole and its two parts."""

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, GLOW, GOLD, GREY, RED, Picture

# The whole, then each part.
_CENTRES = ((350, 82), (250, 250), (450, 250))
_COLOURS = (INK, RED, BLUE)
_MOST_COUNTERS = 20


def _bubble(place: int, content: object, fill: str) -> str:
    x, y = _CENTRES[place]
    colour = _COLOURS[place]
    kind = ' class="answer"' if fill == GOLD else ""
    ring = f'<circle cx="{x}" cy="{y}" r="66" fill="{fill}" stroke="{colour}" stroke-width="8"/>'
    size = 72 if len(str(content)) < 3 else 56
    return (
        f"<g{kind}>{ring}{canvas.text(x, y, content, colour if fill == '#fff' else INK, size)}</g>"
    )


def _counters(place: int, count: int) -> str:
    """Rows of five, on the outer side of a part."""
    left = 162 - 32 * min(count - 1, 4) - 6 if place == 1 else 544
    top = 250 - 16 * ((count - 1) // 5)
    return "".join(
        canvas.counter(left + 32 * (i % 5), top + 32 * (i // 5), _COLOURS[place], 14)
        for i in range(count)
    )


def bond(first: int, second: int, unknown: int, step: int) -> Picture:
    """Two parts and their whole. The `unknown` (0 is the whole) is a question until `step`."""
    picture = Picture(700, 332)
    picture.add(canvas.stroke("M250 250L350 82 450 250", GREY, 8))
    for place, number in enumerate((first + second, first, second)):
        if place == unknown:
            picture.add(_bubble(place, "?", GLOW), until=step)
            picture.add(_bubble(place, number, GOLD), step)
        else:
            picture.add(_bubble(place, number, "#fff"))
        if place and first + second <= _MOST_COUNTERS:
            picture.add(_counters(place, number), step if place == unknown else 0)
    return picture
