"""The picture on each tile: an activity's own, or one of these."""

from collections.abc import Callable
from functools import cache

from mia_edu.games.cards import WILD, Special
from mia_edu.games.facts import Fact, shown
from mia_edu.locale import Words
from mia_edu.presenting.spec import specs
from mia_edu.teaching.card_art import INK, STAR, back_svg
from mia_edu.teaching.course import LESSONS
from mia_edu.teaching.skills import SKILLS
from mia_edu.teaching.tile_art import GOLD, STROKE, TileArt, framed, lay, text


def _teacher(art: TileArt) -> str:
    colours = ("#e0433a", "#2678d8", "#449a2c")
    return "".join(
        f'<g transform="translate({70 + 90 * i} {74 - 16 * (i % 2)})">'
        f'<path d="M-40 96Q-40 34 0 34T40 96z" fill="{colour}"/><circle r="29" fill="{GOLD}"/>'
        f'<path d="M-10-7v3M10-7v3M-12 8q12 12 24 0" {STROKE} stroke="{INK}" '
        'stroke-width="5"/></g>'
        for i, colour in enumerate(colours)
    )


def _lab(art: TileArt) -> str:
    brackets = f'{STROKE} stroke="{GOLD}" stroke-width="11"'
    return (
        art.screen()
        + f'<path d="M112 58 80 89l32 31M208 58l32 31-32 31M172 52l-24 74" {brackets}/>'
    )


def _how_to_play(art: TileArt) -> str:
    return (
        art.number("1", 62, 104, 84, -11)
        + art.number("4", 126, 98, 84, 6)
        + art.square("+5/-4", 242, 102, 106, 5)
    )


def _specials(art: TileArt) -> str:
    return (
        art.square(Special.MIRROR, 66, 108, 100, -10)
        + art.square(Special.TWISTER, 254, 108, 100, 10)
        + art.number(WILD, 160, 98, 92)
    )


def _fan(art: TileArt) -> str:
    back = back_svg(art.words)
    cards = lay(back, 104, 106, 92, -15), lay(back, 216, 106, 92, 15), lay(back, 160, 96, 92)
    # The page moves these groups, and would overwrite a transform of their own.
    return "".join(f"<g>{card}</g>" for card in cards)


def _oops(art: TileArt) -> str:
    return lay(back_svg(art.words), 124, 102, 100, -14) + art.number(WILD, 190, 100, 106, 9)


def _teach(art: TileArt) -> str:
    return (
        art.screen()
        + art.number("8", 104, 89, 72, -5)
        + art.number("5", 216, 89, 72, 5)
        + text(160, 106, 50, "+", GOLD)
    )


def _stars(art: TileArt) -> str:
    return "".join(
        f'<path d="{STAR}" fill="{GOLD}" '
        f'transform="translate({x} {y})rotate({turn})scale({size})"/>'
        for x, y, turn, size in ((58, 122, -14, 4.6), (160, 92, 0, 7), (262, 122, 14, 4.6))
    )


def _lesson(name: str) -> Callable[[TileArt], str]:
    """The cards of a problem of its skill. Two lessons on one skill take different ones."""
    skill = LESSONS[name].skills[0]
    alike = [lesson.name for lesson in LESSONS.values() if lesson.skills[0] == skill]
    examples = SKILLS[skill].shown_as.split()
    fact = Fact.parse(examples[alike.index(name) % len(examples)])
    return lambda art: art.pair(str(fact.a), shown(fact.sign), str(fact.b))


_PICTURES: dict[str, Callable[[TileArt], str]] = {
    "teacher": _teacher,
    "teach": _teach,
    "stars": _stars,
    "lab": _lab,
    "oops": _oops,
    "1-how-to-play": _how_to_play,
    "2-counting-on-and-doubles": lambda art: art.pair("4", "+", "4"),
    "4-differences": lambda art: art.pair("9", "−", "5"),
    "5-special-cards-and-modes": _specials,
    "three-digit-differences": lambda art: art.pair("523", "−", "168"),
}


@cache
def picture(name: str, words: Words) -> str:
    """A game's lesson shares the game's picture, and any other name gets a fan of cards."""
    pictures = _PICTURES | {spec.name: spec.tile.draw for spec in specs() if spec.tile}
    draw = pictures.get(name.removesuffix("-lesson"), _lesson(name) if name in LESSONS else _fan)
    return framed(draw(TileArt(words)))


def colour(name: str) -> str | None:
    """An activity's own. A notebook that is named after a game has the game's."""
    for spec in specs():
        tile = spec.tile
        if tile and (name.startswith(spec.name) if tile.section == "games" else name == spec.name):
            return tile.colour
    return None


def favicon_svg() -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<rect width="32" height="32" rx="7" fill="{GOLD}"/>'
        '<path d="M30 2Q32 4 32 7V25Q32 32 25 32H7Q4 32 2 30z" fill="#27479e"/>'
        f'<g {STROKE} stroke-width="3"><path d="M5 10h10M10 5v10" stroke="#5c3400"/>'
        '<path d="M17 23h10" stroke="#fff"/></g></svg>'
    )
