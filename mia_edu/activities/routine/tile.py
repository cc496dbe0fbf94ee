"""The picture on its tile, and one for each routine."""

from mia_edu.teaching.card_art import INK, back_svg, numeral_svg
from mia_edu.teaching.pictures.canvas import BLUE, RED, box, placed
from mia_edu.teaching.pictures.story_art import child_art, thing_art
from mia_edu.teaching.tile_art import GOLD, TileArt, lay, text


def _bubble(x: int, y: int, written: str) -> str:
    tail = f'<path d="M{x - 10} {y + 28}l10 20l14-20z" fill="#fff"/>'
    return box(x - 68, y - 30, 136, 60, "#fff", 26) + tail + text(x, y + 11, 32, written, INK)


def _talk(art: TileArt) -> str:
    faces = placed(child_art("Ana"), 36, 98) + placed(child_art("Omar"), 186, 98)
    return _bubble(84, 44, "10 + 3") + _bubble(236, 44, "5 + 5 + 3") + faces


def _string(art: TileArt) -> str:
    return "".join(
        lay(numeral_svg(a), x, y, 42)
        + text(x + 42, y + 12, 36, "+", GOLD)
        + lay(numeral_svg(b), x + 84, y, 42)
        for a, b, x, y in ((10, 3, 62, 36), (9, 3, 118, 100), (9, 4, 174, 164))
    )


def _true_or_false(art: TileArt) -> str:
    return "".join(
        f'<circle cx="{x}" cy="100" r="62" fill="{colour}" stroke="#fff" stroke-width="7"/>'
        f'<path d="M{x - 30} 86h60m-60 28h60{slash}" stroke="#fff" stroke-width="12" '
        'stroke-linecap="round"/>'
        for x, colour, slash in ((86, "#23803f", ""), (234, "#c23d2e", "m-16-50l-28 72"))
    )


def draw(art: TileArt) -> str:
    hidden = lay(back_svg(art.words), 238, 100, 96, 5)
    return art.number("7", 82, 100, 96, -5) + text(160, 118, 62, "+", GOLD) + hidden


def _story(art: TileArt) -> str:
    apples = "".join(placed(thing_art("apple"), 128 + 56 * i, 40, 0.56) for i in range(3))
    bars = box(30, 124, 156, 56, RED, 10) + box(192, 124, 98, 56, BLUE, 10)
    return placed(child_art("Mei"), 24, 10) + apples + bars + text(241, 167, 42, "?")


PICTURES = {
    "talk": _talk,
    "string": _string,
    "true-or-false": _true_or_false,
    "hidden": draw,
    "story": _story,
}
