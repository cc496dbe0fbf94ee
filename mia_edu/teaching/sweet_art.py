"""The ten sweets and their cards, as SVG. Each has an outline of its own, not just a colour."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from mia_edu.games.sweets.rules import folded
from mia_edu.locale import LANGUAGES, Words
from mia_edu.teaching.card_art import FONT

_INK = "#4a2340"
_SHINE = 'fill="none" stroke="#fff" stroke-width="3.5"'
_CANE = "M36 90V34a18 18 0 0 1 36 0v7"


def _face(x: int, y: int, colour: str = _INK) -> str:
    return (
        f'<path d="M{x - 7} {y}v.1m14 0v-.1" stroke="{colour}" stroke-width="5"/>'
        f'<path d="M{x - 4} {y + 5}q4 4 8 0" fill="none" stroke="{colour}" stroke-width="2.4"/>'
    )


# Each drawing's card colour, and its shapes on a grid of 100 by 100.
_DRAWINGS = {
    "cupcake": (
        "#ffc2dc",
        '<path d="M21 57h58l-8 34q-1 3-4 3H33q-3 0-4-3z" fill="#58c4ee"/>'
        '<path d="M32 64l4 25m32-25l-4 25" stroke="#2a93c4"/>'
        '<path d="M22 62q-11-2-9-12q1-8 10-9q-1-13 14-15q4-9 13-9t13 9q15 2 14 15q9 1 10 9'
        'q2 10-9 12q-7 1-11-3q-8 7-17 1q-9 6-17-1q-4 4-11 3z" fill="#fff6ec"/>'
        '<path d="M24 41q20 9 42 3M38 27q9 7 20 6" fill="none" stroke="#f08bb4"/>'
        '<circle cx="50" cy="13" r="8" fill="#e8323f"/>' + _face(50, 75),
    ),
    "doughnut": (
        "#ffe58a",
        '<path d="M50 8a42 42 0 1 0 .1 0zm0 29a13 13 0 1 1-.1 0z" fill="#e9a653"/>'
        '<path d="M50 8C26 8 9 26 8 48q2 12 10 11q2 15 14 12q7 13 18 5q12 7 17-5q13 3 15-11'
        'q9 0 10-12C91 26 74 8 50 8zm0 29a13 13 0 1 1-.1 0z" fill="#8a4a2b"/>'
        '<path d="M28 30l5-4m38 22l5 3M40 67l5 1" stroke="#fff" stroke-width="4.5"/>'
        '<path d="M48 20l6 2M21 45l3 5m39 16l4-5" stroke="#ff8fc0" stroke-width="4.5"/>'
        '<path d="M68 27l3 6M29 58l1 3m8-25l2-2" stroke="#7fe0ff" stroke-width="4.5"/>',
    ),
    "lollipop": (
        "#b9e6ff",
        '<rect x="46" y="60" width="8" height="37" rx="4" fill="#fff"/>'
        '<circle cx="50" cy="35" r="31" fill="#fff3b8"/>'
        '<path d="M50 35a4 4 0 0 1 8 0a10 10 0 0 1-20 0a16 16 0 0 1 32 0a22 22 0 0 1-44 0'
        'a25 25 0 0 1 30-25" fill="none" stroke="#f0387c" stroke-width="6.5"/>'
        '<circle cx="50" cy="35" r="31" fill="none"/>'
        '<path d="M50 74l-15-7v15zl15-7v15z" fill="#8e63e8"/>',
    ),
    "ice-cream": (
        "#d9c8ff",
        '<path d="M28 52h44L53 95q-3 4-6 0z" fill="#f3bb66"/>'
        '<path d="M36 62l20 19m-7-21l12 11m3-9L44 81m7-21L39 71" stroke="#c17f2c" '
        'stroke-width="2.2"/>'
        '<path d="M25 43C19 17 34 5 50 5s31 12 25 38q7 5 3 12q-5 6-13 1q-7 7-15 1q-8 6-15-1'
        'q-8 5-13-1q-4-7 3-12z" fill="#ff9cba"/>'
        f'<path d="M33 25q3-8 10-10" {_SHINE}/>' + _face(50, 36),
    ),
    "gummy-bear": (
        "#c9f2a6",
        '<g fill="#f5483f"><circle cx="31" cy="15" r="10"/><circle cx="69" cy="15" r="10"/>'
        '<circle cx="24" cy="57" r="10"/><circle cx="76" cy="57" r="10"/>'
        '<ellipse cx="50" cy="67" rx="24" ry="24"/><circle cx="33" cy="85" r="11"/>'
        '<circle cx="67" cy="85" r="11"/><ellipse cx="50" cy="32" rx="25" ry="21"/></g>'
        '<ellipse cx="50" cy="67" rx="11" ry="9" fill="#ff9d8c" stroke="none"/>'
        f'<path d="M33 26q2-6 7-8" {_SHINE}/>' + _face(50, 33),
    ),
    "chocolate": (
        "#ffd2a1",
        '<g transform="rotate(12 50 50)">'
        '<rect x="27" y="6" width="46" height="70" rx="4" fill="#7b4226"/>'
        '<path d="M33 12h14v13H33zm20 0h14v13H53zM33 31h14v13H33zm20 0h14v13H53z" '
        'fill="#a8683f" stroke="none"/>'
        '<path d="M24 52h52v38q0 4-4 4H28q-4 0-4-4z" fill="#3f63d8"/>'
        '<path d="M21 48l14 3l15-5l15 5l14-3l-3 13H24z" fill="#eef1f8"/>'
        f"{_face(50, 74, '#fff')}</g>",
    ),
    "candy-cane": (
        "#9fe8dc",
        '<g fill="none" transform="rotate(14 50 50)">'
        f'<path d="{_CANE}" stroke-width="21"/><path d="{_CANE}" stroke="#fff" stroke-width="15"/>'
        f'<path d="{_CANE}" stroke="#e8323f" stroke-width="15" stroke-linecap="butt" '
        'stroke-dasharray="10 9"/></g>',
    ),
    "toffee": (
        "#b4c4ff",
        '<g transform="rotate(-28 50 50)">'
        '<path d="M30 50L6 31q-4 10 1 13q-6 6 0 12q-5 3-1 13zm40 0l24-19q4 10-1 13q6 6 0 12'
        'q5 3 1 13z" fill="#ffd454"/>'
        '<rect x="25" y="31" width="50" height="38" rx="16" fill="#f59221"/>'
        f'<path d="M33 43q2-5 7-5" {_SHINE}/>{_face(51, 49)}</g>',
    ),
    "biscuit": (
        "#ffb0a6",
        '<path d="M45 9q5-7 10 0l11 21l23 5q8 2 3 9L76 61l3 24q0 8-8 5L50 80L29 90q-8 3-8-5'
        'l3-24L8 44q-5-7 3-9l23-5z" fill="#e7a95c"/>'
        '<path d="M50 20l10 18l20 4l-13 15l2 21l-19-9l-19 9l2-21l-13-15l20-4z" fill="#fff3d6" '
        'stroke="#fff3d6"/>' + _face(50, 49),
    ),
    "mint": (
        "#f4efe0",
        '<path d="M44 8q6-6 12 0l32 36q5 6 0 12L56 92q-6 6-12 0L12 56q-5-6 0-12z" fill="#2fb673"/>'
        '<path d="M50 21l26 29l-26 29l-26-29z" fill="#b5f5d2" stroke="#b5f5d2"/>'
        f'<path d="M24 41l13-15" {_SHINE}/>' + _face(50, 47),
    ),
}
DRAWINGS = tuple(_DRAWINGS)


@lru_cache(maxsize=256)
def drawing_named(kind: str) -> str | None:
    """The drawing that a name means, in any language: "Piruletas" is the lollipop."""
    for drawing in DRAWINGS:
        names = [Words(lang)(f"sweets.kinds.{drawing}", n=n) for lang in LANGUAGES for n in (1, 2)]
        if folded(kind) in (drawing, *map(folded, names)):
            return drawing
    return None


def drawings_for(kinds: Iterable[str]) -> dict[str, str]:
    """A different drawing for each kind: the one that it names, or else one that is left."""
    meant = {kind: drawing_named(kind) for kind in kinds}
    owners = {drawing: kind for kind, drawing in reversed(meant.items()) if drawing}
    left = (drawing for drawing in DRAWINGS if drawing not in owners)
    return {
        kind: drawing if drawing and owners[drawing] == kind else next(left)
        for kind, drawing in meant.items()
    }


def _shapes(drawing: str, transform: str = "scale(1)") -> str:
    return (
        f'<g transform="{transform}" stroke="{_INK}" stroke-width="3" stroke-linecap="round" '
        f'stroke-linejoin="round">{_DRAWINGS[drawing][1]}</g>'
    )


def sweet_svg(drawing: str) -> str:
    """The sweet alone, for beside its name or number."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true">'
        f"{_shapes(drawing)}</svg>"
    )


def _card(label: str, colour: str, body: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" role="img" '
        f'aria-label="{escape(label)}" font-family="{FONT}" font-weight="700" fill="{_INK}" '
        'text-anchor="middle"><rect width="100" height="140" rx="13" fill="#fff"/>'
        f'<rect x="5" y="5" width="90" height="130" rx="9" fill="{colour}"/>{body}</svg>'
    )


@lru_cache(maxsize=256)
def card_svg(drawing: str, label: str, value: int, caption: str = "") -> str:
    """A card with its price tag. A `caption` names a teacher's own kind."""
    body = '<circle cx="50" cy="54" r="40" fill="#fff" opacity=".55"/>'
    if caption:
        short = caption if len(caption) <= 14 else caption[:13] + "…"
        fit = ' textLength="82" lengthAdjust="spacingAndGlyphs"' if len(short) > 9 else ""
        body += _shapes(drawing, "translate(12 10) scale(.76)")
        body += f'<text x="50" y="102" font-size="14"{fit}>{escape(short)}</text>'
    else:
        body += _shapes(drawing, "translate(8 13) scale(.84)")
    size = min(18, 72 // len(str(value)))
    body += (
        '<rect x="26" y="108" width="48" height="22" rx="11" fill="#fff"/>'
        f'<text x="50" y="{119 + size * 0.36:.0f}" font-size="{size}">{value}</text>'
    )
    return _card(label, _DRAWINGS[drawing][0], body)
