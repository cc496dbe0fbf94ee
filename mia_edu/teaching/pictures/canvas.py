"""What every picture is drawn with.

A layer that belongs to a later step carries that step's number, and `static/parts/picture.css`
hides it until then. With no stylesheet, the picture shows its last step.
"""

from dataclasses import dataclass, replace
from html import escape

from mia_edu.teaching.card_art import FONT, INK

RED, BLUE, PURPLE = "#d93a31", "#1f6fd0", "#7a52d1"
GOLD, GLOW, GREY, FAINT = "#ffd454", "#ffeaa6", "#6b7089", "#c9cddd"


@dataclass(frozen=True, slots=True)
class _Layer:
    markup: str
    step: int
    until: int | None

    def __str__(self) -> str:
        if self.until is not None:
            return (
                f'<g data-step="{self.step}" data-until="{self.until}" opacity="0" '
                f'style="--step:{self.step};--until:{self.until}">{self.markup}</g>'
            )
        return f'<g data-step="{self.step}" style="--step:{self.step}">{self.markup}</g>'


class Picture:
    """Layers, from back to front. Steps count from 0."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._layers: list[_Layer] = []

    def add(
        self, markup: str, step: int = 0, until: int | None = None, behind: bool = False
    ) -> None:
        """Draw something that appears at `step` and, if `until` is given, goes at that step."""
        if markup:
            self._layers.insert(0 if behind else len(self._layers), _Layer(markup, step, until))

    def include(self, other: "Picture", x: float, y: float) -> None:
        self._layers += [replace(one, markup=placed(one.markup, x, y)) for one in other._layers]

    def hold_opening(self) -> None:
        """Make room for one more sentence at the start."""
        self._layers = [
            _Layer(one.markup, one.step and one.step + 1, one.until and one.until + 1)
            for one in self._layers
        ]

    @property
    def opening(self) -> str:
        """The markup of what is there from the start."""
        return "".join(layer.markup for layer in self._layers if layer.step == 0)

    def svg(self, label: str, opening: bool = False, paper: str = "#fffaf0") -> str:
        """The whole picture, or only its `opening`, which gives no answer away."""
        body = self.opening if opening else "".join(map(str, self._layers))
        size = f'width="{self.width:g}" height="{self.height:g}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width:g} {self.height:g}" '
            f'role="img" aria-label="{escape(label)}" font-family="{FONT}" font-weight="700" '
            'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">'
            f'<rect {size} rx="22" fill="{paper}"/>{body}</svg>'
        )


def side_by_side(left: Picture, right: Picture) -> Picture:
    both = Picture(left.width + right.width, max(left.height, right.height))
    both.include(left, 0, (both.height - left.height) / 2)
    both.include(right, left.width, (both.height - right.height) / 2)
    return both


def text(x: float, y: float, content: object, colour: str = INK, size: float = 56) -> str:
    """Text centred on a point."""
    return marked_text(x, y, escape(str(content), quote=False), colour, size)


def marked_text(x: float, y: float, markup: str, colour: str, size: float) -> str:
    """The same, for markup of our own."""
    place = f'x="{x:g}" y="{y + size * 0.35:g}"'
    return f'<text {place} font-size="{size:g}" fill="{colour}">{markup}</text>'


def stroke(path: str, colour: str = INK, width: float = 5, kind: str = "") -> str:
    named = f'class="{kind}" ' if kind else ""
    return f'<path {named}d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 14) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" '
        f'fill="{fill}"/>'
    )


def counter(x: float, y: float, colour: str, radius: float = 27) -> str:
    """A blue counter has a ring, so that two groups differ by more than colour."""
    centre = f'cx="{x:g}" cy="{y:g}"'
    disc = f'<circle class="counter" {centre} r="{radius:g}" fill="{colour}"/>'
    if colour != BLUE:
        return disc
    ring = f'r="{radius * 0.52:.1f}" fill="none" stroke="#fff" stroke-width="{radius * 0.16:.1f}"'
    return f"{disc}<circle {centre} {ring}/>"


def gap(x: float, y: float, radius: float = 25) -> str:
    """The place of a counter that is not there."""
    return (
        f'<circle class="gap" cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="none" stroke="{BLUE}" '
        'stroke-width="4" stroke-dasharray="5 8.1"/>'
    )


def strike(x: float, y: float, radius: float) -> str:
    arm = round(radius * 0.62)
    path = f"M{x - arm:g} {y - arm:g}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"
    return stroke(path, INK, round(radius / 4.5) + 1, "cross")


def cross(x: float, y: float, radius: float = 27) -> str:
    """Fades a counter and strikes it out."""
    veil = f'<circle cx="{x:g}" cy="{y:g}" r="{radius + 1:g}" fill="#fff" opacity=".72"/>'
    return veil + strike(x, y, radius)


def badge(x: float, y: float, content: object, fill: str = GOLD, size: float = 64) -> str:
    """A number on a lozenge. The gold one is the answer."""
    height = size * 1.4
    width = max(height, size * (0.58 * len(str(content)) + 0.45))
    ink = INK if fill in (GOLD, GLOW) else "#fff"
    shape = box(round(x - width / 2), round(y - height / 2), round(width), round(height), fill, 22)
    kind = ' class="answer"' if fill == GOLD else ""
    return f"<g{kind}>{shape}{text(x, y, content, ink, size)}</g>"


def brace(x: float, top: float, bottom: float) -> str:
    """Gathers what is on its left toward a point on its right."""
    reach = (bottom - top) / 2 - 24
    path = f"M{x:g} {top:g}q12 0 12 12v{reach:g}q0 12 12 12q-12 0-12 12v{reach:g}q0 12-12 12"
    return stroke(path, GREY)


def placed(markup: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{markup}</g>'
