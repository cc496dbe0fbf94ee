"""The cards, drawn once as SVG for boards, notebooks and print."""

import re
from collections.abc import Collection
from functools import lru_cache
from html import escape

from mia_edu.games.cards import (
    EXTRA_TIME,
    HIGHEST_CARD,
    HIGHEST_LARGE_CARD,
    HOUSE_NUMBERS,
    TENS_WILD,
    WILD,
    WILDS,
    Operation,
    OperationCard,
    Option,
    Special,
)
from mia_edu.locale import Words

FONT = "Mia,ui-rounded,'Arial Rounded MT Bold','Segoe UI',Arial,sans-serif"
INK = "#23284a"
NUMBER_COLOURS = (
    *("#64748b", "#e0433a", "#e2700c", "#b88400", "#449a2c", "#0b9595"),
    *("#2678d8", "#6252d6", "#a93fc4", "#dd3d8b", "#8a5a36"),
)
OPPOSITE_CORNER = {"nw": "se", "se": "nw", "ne": "sw", "sw": "ne"}

# A sum is dark on light and a difference light on dark, so they differ without colour too.
_OPTION_FILLS = {"+": ("#ffd454", "#ffe391"), "-": ("#27479e", "#3560c4")}
_OPTION_INKS = {"+": "#5c3400", "-": "#fff"}
STAR = "M0-10 3-3.7 9.7-3 4.7 1.7 6 8.4 0 5-6 8.4-4.7 1.7-9.7-3-3-3.7z"
_LINE = 'fill="none" stroke="#fff" stroke-linecap="round" stroke-linejoin="round"'
_COUNTABLE = re.compile(
    r'(<svg [^>]*"0 0 100 140"[^>]*aria-label="(?P<label>[^"]*)".*)'
    r'<rect x="11" y="\d+" width="78".*'
)
_RECYCLE_ARROW = '<path d="M34 43A29 29 0 0 1 84 39M86 25V41H70"/>'
_SPECIAL_ART = {
    Special.MIRROR: (
        "#7a52d1",
        '<path d="M60 80V89" stroke-width="9"/>'
        '<ellipse cx="60" cy="47" rx="33" ry="31" fill="#c9ecff" stroke-width="6"/>'
        f'<path d="M35 47H53M44 38V56M68 47H85" stroke="{INK}" stroke-width="6"/>'
        '<path d="M60 24V70" stroke-width="3" stroke-dasharray="1 7"/>',
    ),
    Special.TWISTER: (
        "#e0543a",
        '<path d="M24 24Q60 36 96 22M33 39Q62 49 90 37M42 54Q62 61 80 52'
        'M46 68Q58 72 68 67M51 82H56" stroke-width="8"/>',
    ),
    Special.RECYCLE: (
        "#2f9147",
        f'<g stroke-width="8">{_RECYCLE_ARROW}'
        f'<g transform="rotate(180 60 53)">{_RECYCLE_ARROW}</g></g>',
    ),
}


def number_label(card: str, words: Words, value: int | None = None) -> str:
    if card in WILDS and value is not None:
        return words("common.card.wild_as", value=value)
    return card if card.isdigit() else words(f"common.card.{card}")


def option_label(option: Option, words: Words) -> str:
    kind = "sum" if option.sign == "+" else "difference"
    return words(f"common.card.{kind}", value=option.value)


def operation_label(
    card: OperationCard, words: Words, numbers: Collection[int] = HOUSE_NUMBERS
) -> str:
    if isinstance(card, Special):
        return words(f"common.card.{card}")
    labels = [
        option_label(option, words)
        if option.facts(numbers)
        else words("common.card.impossible", option=option_label(option, words))
        for option in card.options
    ]
    points = f" ({words('common.points', n=card.points)})" if card.points > 1 else ""
    return words.join(labels, "or") + points


def _card(width: int, height: int, label: str, body: str, edge: str = "#fff") -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'aria-label="{escape(label)}" font-family="{FONT}" font-weight="700" '
        f'text-anchor="middle"><rect width="{width}" height="{height}" rx="13" fill="{edge}"/>'
        f"{body}</svg>"
    )


def _face(colour: str, width: int = 100, height: int = 140) -> str:
    return f'<rect x="5" y="5" width="{width - 10}" height="{height - 10}" rx="9" fill="{colour}"/>'


def _text(x: float, y: float, size: int, text: object, fill: str = "#fff") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{escape(str(text))}</text>'


def _dots(count: int, colour: str) -> str:
    """A ten frame. All the dots of a colour are one path, which a browser lays out faster."""

    def discs(places: range, radius: float, fill: str) -> str:
        arc = f"a{radius} {radius} 0 1 0"
        outline = "".join(
            f"M{22 + 14 * (i % 5) - radius} {103 + 14 * (i // 5)}"
            f"{arc} {2 * radius:g} 0{arc}{-2 * radius:g} 0"
            for i in places
        )
        return outline and f'<path d="{outline}" fill="{fill}"/>'

    frame = '<rect x="11" y="92" width="78" height="36" rx="8" fill="#fff"/>'
    return frame + discs(range(count), 5.5, colour) + discs(range(count, 10), 2, "#d5d8e4")


def _blocks(number: int, colour: str) -> str:
    """Rods of ten and single cubes, in fives. A teen's rod lies flat, where it can be larger."""
    tens, ones = divmod(number, 10)
    if tens == 1:
        rods, marks = "M15 92h70v11h-70z", "".join(f"M{22 + 7 * i} 92v11" for i in range(9))
        cubes = "".join(f"M{15 + 7.4 * i + 3 * (i > 4):g} 108h6v11h-6z" for i in range(ones))
    else:
        columns = tens + (ones + 4) // 5
        step = min(11, 68 / columns)
        width = round(step * 0.74, 1)
        left = 50 - (step * (columns - 1) + width + 2 * (tens > 5) + 2 * (ones > 0)) / 2
        at = [
            round(left + step * i + 2 * (i > 4 and tens > 5) + 2 * (i >= tens), 1)
            for i in range(columns)
        ]
        rods = "".join(f"M{x} 85h{width}v40h-{width}z" for x in at[:tens])
        marks = "".join(f"M{at[0]} {89 + 4 * i}H{at[tens - 1] + width:g}" for i in range(9))
        side = min(width, 6.4)
        cubes = "".join(
            f"M{at[tens + i // 5]} {125 - 8.4 * (i % 5):g}h{side}v-{side}h-{side}z"
            for i in range(ones)
        )
    return (
        '<rect x="11" y="80" width="78" height="50" rx="8" fill="#fff"/>'
        f'<path d="{rods}" fill="{colour}"/><path d="{marks}" stroke="#fff" stroke-width=".7"/>'
        + (cubes and f'<path d="{cubes}" fill="{INK}"/>')
    )


def _hundreds(number: int, colour: str) -> str:
    """Squares of a hundred, in fives, over the rods and the cubes."""
    hundreds, tens, ones = map(int, str(number))
    squares = "".join(
        f"M{15 + 14.4 * (i % 5):g} {76 + 14.4 * (i // 5):g}h12.4v12.4h-12.4z"
        for i in range(hundreds)
    )
    rods = "".join(f"M{15 + 4.4 * i + 2 * (i > 4):g} 111h2.6v14h-2.6z" for i in range(tens))
    cubes = "".join(f"M{62 + 5 * (i % 5)} {115 + 6 * (i // 5)}h3.4v3.4h-3.4z" for i in range(ones))
    return (
        '<rect x="11" y="72" width="78" height="58" rx="8" fill="#fff"/>'
        f'<path d="{squares}{rods}" fill="{colour}"/>'
        + (cubes and f'<path d="{cubes}" fill="{INK}"/>')
    )


def _colour(number: int) -> str:
    """A teen has the colour of its ones, and any larger number that of its tens or hundreds."""
    if number < 20:
        return NUMBER_COLOURS[number - 10 if number > HIGHEST_CARD else number]
    return NUMBER_COLOURS[number // (100 if number > HIGHEST_LARGE_CARD else 10)]


def _large_number(number: int) -> str:
    colour = _colour(number)
    if number > HIGHEST_LARGE_CARD:
        return _face(colour) + _text(50, 56, 47, number) + _hundreds(number, colour)
    size = 64 if number < 100 else 47
    numeral = _text(50, round(43 + size * 0.36), size, number)
    return _face(colour) + numeral + _blocks(number, colour)


def _tens_wild(value: int | None) -> str:
    if value is not None:
        star = f'<path d="{STAR}" transform="translate(16 16)scale(.8)" fill="#ffd454"/>'
        blocks = _blocks(value, INK)
        return _face(INK) + star + _text(50, 70, 60, value, "#ffd454") + blocks
    rods = "".join(
        f'<rect x="{15 + 8 * i}" y="96" width="6" height="32" rx="2" fill="{colour}"/>'
        for i, colour in enumerate(NUMBER_COLOURS[1:10])
    )
    star = f'<path d="{STAR}" transform="translate(50 53)scale(4.3)" fill="#ffd454"/>'
    return _face(INK) + star + _text(50, 65, 29, "?0", INK) + rods


@lru_cache(maxsize=512)
def number_svg(card: str, words: Words, value: int | None = None) -> str:
    """A number card. `value` is what a Wild has been chosen to be."""
    if card == EXTRA_TIME:
        body = _face("#b8434f") + (
            f'<g {_LINE} stroke-width="7"><circle cx="50" cy="58" r="28"/>'
            '<path d="M50 43V58L60 65M42 19H58M50 20V28"/></g>' + _text(50, 120, 26, "5 s")
        )
    elif card == TENS_WILD:
        body = _tens_wild(value)
    elif card == WILD and value is None:
        confetti = "".join(
            f'<circle cx="{22 + 14 * (i % 5) + 7 * (i // 5)}" cy="{105 + 14 * (i // 5)}" '
            f'r="5.5" fill="{NUMBER_COLOURS[i + 1]}"/>'
            for i in range(9)
        )
        star = f'<path d="{STAR}" transform="translate(50 55)scale(4.1)" fill="#ffd454"/>'
        body = _face(INK) + star + _text(50, 66, 34, "?", INK) + confetti
    elif card == WILD:
        star = f'<path d="{STAR}" transform="translate(19 20)" fill="#ffd454"/>'
        body = _face(INK) + star + _text(50, 78, 76, value, "#ffd454") + _dots(value or 0, INK)
    elif int(card) > HIGHEST_CARD:
        body = _large_number(int(card))
    else:
        colour = NUMBER_COLOURS[int(card)]
        size = 76 if len(card) == 1 else 66
        body = _face(colour) + _text(50, 78, size, card) + _dots(int(card), colour)
    return _card(100, 140, number_label(card, words, value), body)


def numeral_svg(number: int) -> str:
    """Any number, with no dots to count: for a question that is timed, or past the deck."""
    size = (88, 62, 44)[len(str(number)) - 1]
    face = _face(_colour(number))
    return _card(100, 140, str(number), face + _text(50, 70 + size * 0.35, size, number))


def without_dots(svg: str) -> str:
    """A number card with nothing on it to count. Any other drawing is left as it is."""
    found = _COUNTABLE.fullmatch(svg)
    if found is None:
        return svg
    # A Wild keeps its star.
    return numeral_svg(int(found["label"])) if found["label"].isdigit() else f"{found[1]}</svg>"


def _half(option: Option, index: int, corner: str, possible: bool, shade: int) -> str:
    east, south = "e" in corner, "s" in corner
    flip = f"matrix({1 - 2 * east} 0 0 {1 - 2 * south} {120 * east} {120 * south})"
    fill = _OPTION_FILLS[option.sign][shade] if possible else "#dcdee6"
    size, inset = ((41, 37), (35, 40), (29, 43))[len(str(option.value)) - 1]
    x, y = (120 - inset if east else inset), (92 if south else 28)
    ink = _OPTION_INKS[option.sign] if possible else "#686d82"
    strike = f'<path d="M{x - 24} {y + 14}l48-28" stroke="#c8372d" stroke-width="4"/>'
    return (
        f'<g class="mia-option" data-option="{index}">'
        f'<path d="M14 5H109Q113 5 110 8L8 110Q5 113 5 109V14Q5 5 14 5z" transform="{flip}" '
        f'fill="{fill}"/>{_text(x, round(y + size * 0.36), size, option.written, ink)}'
        f"{'' if possible else strike}</g>"
    )


def _points(card: Operation) -> str:
    if card.points == 1:
        return ""
    return (
        f'<path d="{STAR}" transform="translate(60 61)scale(1.7)" fill="#e0433a" '
        f'stroke="#fff" stroke-width="1.5" stroke-linejoin="round"/>'
        + _text(60, 66, 15, card.points)
    )


@lru_cache(maxsize=2048)
def operation_svg(
    card: OperationCard,
    words: Words,
    corner: str = "nw",
    numbers: frozenset[int] = frozenset(HOUSE_NUMBERS),
) -> str:
    """An operation card with its first option in `corner`."""
    label = operation_label(card, words, numbers)
    if isinstance(card, Special):
        colour, art = _SPECIAL_ART[card]
        body = f"{_face(colour, 120, 120)}<g {_LINE}>{art}</g>{_text(60, 108, 16, label)}"
        return _card(120, 120, label, body)
    first, second = card.options
    twin = int(first.sign == second.sign)
    halves = _half(first, 0, corner, bool(first.facts(numbers)), 0) + _half(
        second, 1, OPPOSITE_CORNER[corner], bool(second.facts(numbers)), twin
    )
    return _card(120, 120, label, halves + _points(card))


@lru_cache(maxsize=8)
def back_svg(words: Words, square: bool = False) -> str:
    """The back of a number card, or of a square operation card."""
    width, height = (120, 120) if square else (100, 140)
    x, y = width // 2, height // 2
    body = (
        _face("#27479e" if square else "#d8404f", width, height)
        + f'<rect x="13" y="13" width="{width - 26}" height="{height - 26}" rx="6" {_LINE} '
        'stroke-width="2.5" stroke-dasharray="0.1 7"/>'
        f'<path d="M{x - 9} {y - 32}h18m-9-9v18M{x - 9} {y + 30}h18" fill="none" '
        'stroke="#ffd454" stroke-width="5" stroke-linecap="round"/>' + _text(x, y + 10, 25, "¡Mía!")
    )
    return _card(width, height, words("common.card.back"), body)
