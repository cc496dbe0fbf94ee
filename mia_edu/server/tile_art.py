"""The pictures on the tiles, laid out from the cards themselves. Each is 320 by 200."""

from collections.abc import Callable
from functools import cache

from mia_edu.games.cards import WILD, Operation, Special
from mia_edu.locale import Words
from mia_edu.teaching.card_art import FONT, INK, back_svg, number_svg, operation_svg
from mia_edu.teaching.sweet_art import sweet_svg

GOLD = "#ffd454"
_STROKE = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


def _lay(card: str, x: float, y: float, width: float, turn: float = 0, tall: float = 1.4) -> str:
    """A card with its middle at (x, y), and its shadow."""
    box = f'x="{-width / 2:g}" y="{-width * tall / 2:g}" width="{width}" height="{width * tall:g}"'
    return (
        f'<g transform="translate({x} {y})rotate({turn})">'
        f'<rect {box} rx="{width * 0.13:g}" transform="translate(1 3)" opacity=".25"/>'
        f"{card.replace('<svg ', f'<svg {box} ', 1)}</g>"
    )


def _text(x: float, y: float, size: int, text: str, fill: str = "#fff") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{text}</text>'


class _Table:
    """Draws the pictures in one language."""

    def __init__(self, words: Words) -> None:
        self.words = words

    def number(self, card: str, x: float, y: float, width: float, turn: float = 0) -> str:
        return _lay(number_svg(card, self.words), x, y, width, turn)

    def square(self, card: str | Special, x: float, y: float, width: float, turn: float = 0) -> str:
        face = card if isinstance(card, Special) else Operation.parse(card)
        return _lay(operation_svg(face, self.words), x, y, width, turn, tall=1)

    def pair(self, first: str, sign: str, second: str) -> str:
        return (
            self.number(first, 82, 100, 96, -5)
            + _text(160, 118, 62, sign, GOLD)
            + self.number(second, 238, 100, 96, 5)
        )

    def play(self) -> str:
        shout = (
            '<path d="M178 14H292Q310 14 310 32V66Q310 84 292 84H232L208 104 212 84H178'
            'Q160 84 160 66V32Q160 14 178 14z" fill="#fff"/>'
        )
        return (
            self.number("8", 52, 118, 76, -17)
            + self.number("4", 104, 108, 76, -3)
            + self.number("1", 152, 128, 76, 13)
            + self.square("+5/-4", 256, 144, 84, 7)
            + f'<g transform="rotate(3 235 50)">{shout}{_text(235, 64, 43, "¡Mía!", "#d8404f")}</g>'
        )

    def solitaire(self) -> str:
        faces = ("+7/-2", "+9/-1", "+6/-3", "+5/-4", "+10/-5", "+8/-6", "+4/-1", "+11/-2")
        grid = "".join(
            self.square(face, 42 + 57 * (i % 3), 43 + 57 * (i // 3), 53)
            for i, face in enumerate(faces)
        )
        return grid + self.number("3", 226, 122, 62, -7) + self.number("6", 277, 116, 62, 8)

    def drills(self) -> str:
        star = "M0-10 3-3.7 9.7-3 4.7 1.7 6 8.4 0 5-6 8.4-4.7 1.7-9.7-3-3-3.7z"
        stars = "".join(
            f'<path d="{star}" transform="translate({x} {y})scale({size})" fill="{GOLD}"/>'
            for x, y, size in ((112, 40, 1.7), (160, 32, 2.3), (208, 40, 1.7))
        )
        return (
            stars
            + self.number("3", 50, 126, 72, -4)
            + _text(106, 140, 42, "+")
            + self.number("5", 160, 126, 72)
            + _text(215, 140, 42, "=")
            + self.number(WILD, 270, 126, 72, 4)
        )

    def market(self) -> str:
        sweets = "".join(
            f'<svg x="{x}" y="{y}" width="{size}" height="{size}">{sweet_svg(name)}</svg>'
            for name, x, y, size in (
                ("cupcake", 4, 6, 104),
                ("doughnut", 2, 116, 78),
                ("lollipop", 210, 4, 110),
                ("toffee", 236, 116, 80),
            )
        )
        bell = (
            '<g transform="translate(158 168)"><rect x="-6" y="-84" width="12" height="22" '
            'fill="#c9950f"/><rect x="-15" y="-92" width="30" height="11" rx="5" fill="#fff"/>'
            f'<path d="M-60-6A60 62 0 0 1 60-6z" fill="{GOLD}"/><path d="M-42-22Q-36-46-14-53" '
            f'{_STROKE} stroke="#fff" stroke-width="7"/>'
            f'<rect x="-70" y="-6" width="140" height="18" rx="9" fill="{INK}"/>'
            f'<path d="M-26-108l-8-13M0-112v-17M26-108l8-13" {_STROKE} stroke="#fff" '
            'stroke-width="6"/></g>'
        )
        return sweets + bell

    def _screen(self) -> str:
        return (
            f'<path d="M160 160V178M128 190 160 176 192 190" {_STROKE} stroke="{INK}" '
            f'stroke-width="8"/><rect x="34" y="14" width="252" height="150" rx="14" '
            f'fill="#17756a" stroke="{INK}" stroke-width="7"/>'
        )

    def stepper(self) -> str:
        return (
            self._screen()
            + self.square("+5/-4", 92, 88, 76, -4)
            + self.number("8", 172, 72, 52, -6)
            + self.number("4", 228, 72, 52, 6)
            + f'<circle cx="266" cy="148" r="32" fill="{GOLD}"/>'
            + f'<path d="M259 133l16 15-16 15" {_STROKE} stroke="{INK}" stroke-width="8"/>'
        )

    def explorer(self) -> str:
        dots = "".join(
            f'<circle cx="{62 + 40 * (i % 5)}" cy="{64 + 42 * (i // 5)}" r="15" '
            f'fill="{"#6252d6" if i < 7 else "#e2700c"}"/>'
            for i in range(10)
        )
        return (
            '<rect x="34" y="34" width="216" height="102" rx="16" fill="#fff"/>'
            f'{dots}<g {_STROKE} stroke="{INK}"><circle cx="218" cy="110" r="46" '
            'stroke-width="10"/><path d="M254 146l34 34" stroke-width="17"/></g>'
        )

    def teacher(self) -> str:
        colours = ("#e0433a", "#2678d8", "#449a2c")
        return "".join(
            f'<g transform="translate({70 + 90 * i} {74 - 16 * (i % 2)})">'
            f'<path d="M-40 96Q-40 34 0 34T40 96z" fill="{colour}"/><circle r="29" fill="{GOLD}"/>'
            f'<path d="M-10-7v3M10-7v3M-12 8q12 12 24 0" {_STROKE} stroke="{INK}" '
            'stroke-width="5"/></g>'
            for i, colour in enumerate(colours)
        )

    def lab(self) -> str:
        brackets = f'{_STROKE} stroke="{GOLD}" stroke-width="11"'
        return (
            self._screen()
            + f'<path d="M112 58 80 89l32 31M208 58l32 31-32 31M172 52l-24 74" {brackets}/>'
        )

    def how_to_play(self) -> str:
        return (
            self.number("1", 62, 104, 84, -11)
            + self.number("4", 126, 98, 84, 6)
            + self.square("+5/-4", 242, 102, 106, 5)
        )

    def specials(self) -> str:
        return (
            self.square(Special.MIRROR, 66, 108, 100, -10)
            + self.square(Special.TWISTER, 254, 108, 100, 10)
            + self.number(WILD, 160, 98, 92)
        )

    def fan(self) -> str:
        back = back_svg(self.words)
        return (
            _lay(back, 104, 106, 92, -15) + _lay(back, 216, 106, 92, 15) + _lay(back, 160, 96, 92)
        )

    def oops(self) -> str:
        return _lay(back_svg(self.words), 124, 102, 100, -14) + self.number(WILD, 190, 100, 106, 9)


_PICTURES: dict[str, Callable[[_Table], str]] = {
    "play": _Table.play,
    "solitaire": _Table.solitaire,
    "drills": _Table.drills,
    "market": _Table.market,
    "stepper": _Table.stepper,
    "explorer": _Table.explorer,
    "teacher": _Table.teacher,
    "lab": _Table.lab,
    "oops": _Table.oops,
    "1-how-to-play": _Table.how_to_play,
    "2-counting-on-and-doubles": lambda table: table.pair("6", "+", "6"),
    "3-making-ten": lambda table: table.pair("7", "+", "3"),
    "4-differences": lambda table: table.pair("9", "−", "5"),
    "5-special-cards-and-modes": _Table.specials,
}


@cache
def picture(name: str, words: Words) -> str:
    """A game's lesson shares the game's picture, and any other name gets a fan of cards."""
    draw = _PICTURES.get(name.removesuffix("-lesson"), _Table.fan)
    return (
        f'<svg class="mia-art" viewBox="0 0 320 200" aria-hidden="true" font-family="{FONT}" '
        f'font-weight="700" text-anchor="middle">{draw(_Table(words))}</svg>'
    )


def favicon_svg() -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<rect width="32" height="32" rx="7" fill="{GOLD}"/>'
        '<path d="M30 2Q32 4 32 7V25Q32 32 25 32H7Q4 32 2 30z" fill="#27479e"/>'
        f'<g {_STROKE} stroke-width="3"><path d="M5 10h10M10 5v10" stroke="#5c3400"/>'
        '<path d="M17 23h10" stroke="#fff"/></g></svg>'
    )
