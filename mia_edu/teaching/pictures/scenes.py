"""A word problem's pictures: its scene, a row for each amount, and its bar model."""

from collections.abc import Sequence
from dataclasses import dataclass

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, GLOW, GREY, PURPLE, RED, Picture
from mia_edu.teaching.pictures.story_art import child_art, thing_art

_WIDTH, _ROW, _LEFT, _ROOM = 760, 124, 196, 432
_PALE = {RED: "#fde3df", BLUE: "#dfedfd", PURPLE: "#ece4fb"}
_BOX = (
    f'<g stroke="{INK}" stroke-width="3.5"><rect x="8" y="26" width="134" height="68" rx="8" '
    'fill="#e9b872"/><rect y="8" width="150" height="24" rx="7" fill="#f5d29b"/></g>'
)


@dataclass(frozen=True, slots=True)
class Amount:
    """`count` is None for the one that is asked for, so no picture can give it away."""

    count: int | None
    colour: str
    children: tuple[str, ...]
    caption: str
    # The first child gives it to the second.
    given: bool = False
    # It is how many fewer a child has, so the things are not there.
    lacking: bool = False

    @property
    def written(self) -> str:
        return "?" if self.count is None else str(self.count)


def _who(amount: Amount, x: float, top: float) -> str:
    apart = 104 if amount.given else 72
    left = x - 38 - apart * (len(amount.children) - 1) / 2
    faces = (
        canvas.placed(child_art(name), left + apart * i, top, 0.76)
        for i, name in enumerate(amount.children)
    )
    arrow = canvas.stroke(f"M{x - 12:g} {top + 42:g}h24m-9-10l10 10l-10 10", INK, 5)
    size = min(27, 320 // len(amount.caption))
    # A difference has no face: beside one, it would be read as all that child has.
    caption = canvas.text(x, top + (93 if amount.children else 58), amount.caption, INK, size)
    return "".join(faces) + arrow * amount.given + caption


def _number(amount: Amount, x: float, y: float) -> str:
    if amount.count is None:
        return canvas.badge(x, y, "?", GLOW, 52)
    return canvas.badge(x, y, amount.count, amount.colour, 52 if amount.count < 100 else 44)


def _things(thing: str, count: int, most: int, middle: float) -> str:
    """In fives and tens, and as large as the fullest row allows."""
    size = 82 if most <= 5 else 54 if most <= 10 else 42
    across = 5 if most <= 10 else 10
    top = middle - size * ((count - 1) // across + 1) / 2
    return "".join(
        canvas.placed(
            thing_art(thing),
            _LEFT + size * (i % across) + 12 * (i % across // 5),
            top + size * (i // across),
            size / 104,
        )
        for i in range(count)
    )


def scene(amounts: Sequence[Amount], thing: str, countable: bool) -> Picture:
    """What is asked for is in a closed box. Amounts too large to count are bars."""
    picture = Picture(_WIDTH, _ROW * len(amounts) + 8)
    most = max(amount.count or 0 for amount in amounts)
    for row, amount in enumerate(amounts):
        top, middle = 8 + _ROW * row, 4 + _ROW * (row + 0.5)
        picture.add(canvas.box(8, top, _WIDTH - 16, _ROW - 8, _PALE[amount.colour], 18))
        picture.add(_who(amount, 102, top + 4))
        if amount.count is None:
            label = canvas.placed(thing_art(thing), 20, 36, 0.54) + canvas.text(108, 63, "?")
            drawn = canvas.placed(_BOX + label, _LEFT + 4, middle - 51)
        elif countable:
            drawn = _things(thing, amount.count, most, middle)
        else:
            length = round(max(14, (_ROOM - 84) * amount.count / most))
            drawn = canvas.placed(thing_art(thing), _LEFT, middle - 38, 0.76)
            drawn += canvas.box(_LEFT + 84, middle - 26, length, 52, amount.colour, 7)
        faded = amount.lacking and amount.count is not None
        picture.add(f'<g opacity=".45">{drawn}</g>' if faded else drawn)
        picture.add(_number(amount, 692, middle))
    return picture


def _bar(amount: Amount, left: float, top: float, length: float, dashed: bool = False) -> str:
    edge = ' stroke-dasharray="4 11"' * (dashed or amount.count == 0)
    fill = {None: GLOW, 0: "none"}.get(amount.count, _PALE[amount.colour])
    return (
        f'<rect x="{left + 3:g}" y="{top:g}" width="{length - 6:g}" height="84" rx="12" '
        f'fill="{fill}" stroke="{amount.colour}" stroke-width="5"{edge}/>'
    ) + canvas.text(left + length / 2, top + 42, amount.written, INK, 56)


def _first_length(first: Amount, second: Amount, whole: Amount, length: int) -> int:
    """Roughly to scale, with room for a number in each part."""
    total = whole.count or (first.count or 0) + (second.count or 0)
    share = (total - (second.count or 0) if first.count is None else first.count) / total
    return round(length * (0.25 + share / 2))


def parts_and_whole(first: Amount, second: Amount, whole: Amount) -> Picture:
    picture = Picture(_WIDTH, 356)
    split = _first_length(first, second, whole, 700)
    picture.add(canvas.stroke("M34 136q0-24 24-24H356q24 0 24-18q0 18 24 18H702q24 0 24 24", GREY))
    picture.add(_number(whole, 380, 48))
    picture.add(canvas.text(540, 52, whole.caption, INK, 30))
    for amount, left, length in ((first, 30, split), (second, 30 + split, 700 - split)):
        picture.add(_bar(amount, left, 146, length) + _who(amount, left + length / 2, 238))
    return picture


def compared(smaller: Amount, difference: Amount, larger: Amount) -> Picture:
    picture = Picture(_WIDTH, 264)
    split = _first_length(smaller, difference, larger, 580)
    picture.add(_who(larger, 80, 14) + _bar(larger, 156, 26, 580))
    picture.add(_who(smaller, 80, 138) + _bar(smaller, 156, 146, split))
    picture.add(_bar(difference, 156 + split, 146, 580 - split, dashed=True))
    return picture
