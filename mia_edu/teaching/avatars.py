"""Twelve animal faces, for profiles, seats, picture passwords and sign-in cards."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import TypedDict

from mia_edu.locale import Words
from mia_edu.teaching.card_art import INK

_NAME_BESIDE = 60  # letters, so that with its animal it is still short enough for a name
_WHITE, _PINK, _CREAM, _BEAK = "#ffffff", "#ff9fb0", "#ffeccf", "#ff9d1f"


def _oval(x: float, y: float, wide: float, high: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{wide}" ry="{high}" fill="{fill}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _shape(path: str, fill: str) -> str:
    return f'<path d="{path}Z" fill="{fill}"/>'


def _line(path: str, width: float = 2.2, colour: str = INK) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round"/>'
    )


def _both(*left: str) -> str:
    """The left half of a face, and its reflection."""
    half = "".join(left)
    return f'{half}<g transform="matrix(-1 0 0 1 100 0)">{half}</g>'


def _eyes(x: float, y: float, radius: float = 4) -> str:
    return "".join(
        _disc(at, y, radius, INK) + _disc(at + 1.25, y - 1.5, round(radius / 3, 1), _WHITE)
        for at in (x, 100 - x)
    )


def _snout(y: float, colour: str = INK) -> str:
    smile = f"M42 {y + 7}Q47 {y + 12} 50 {y + 4}Q53 {y + 12} 58 {y + 7}"
    return _line(smile) + _shape(f"M45 {y - 1}Q50 {y - 4} 55 {y - 1}Q50 {y + 9} 45 {y - 1}", colour)


def _cheeks(x: float, y: float) -> str:
    return _both(_oval(x, y, 5, 3.5, _PINK))


_MANE = ((50, 20), (33, 25), (21, 38), (18, 55), (25, 71), (40, 81))

# Each is a background and the parts of the face, back to front.
_FACES = {
    "fox": (
        "#bfe8ff",
        _both(_shape("M19 50Q15 25 23 14Q38 19 46 34", "#f0731d")),
        _both(_shape("M25 40Q22 29 26 22Q33 26 37 33", "#6b3410")),
        _shape("M12 58Q22 28 50 28Q78 28 88 58Q72 82 50 86Q28 82 12 58", "#f0731d"),
        _shape("M12 58Q36 54 50 72Q64 54 88 58Q72 82 50 86Q28 82 12 58", _WHITE),
        _eyes(36, 52),
        _snout(69),
    ),
    "cat": (
        "#ffe08a",
        _both(_shape("M20 50Q17 26 23 16Q37 21 45 33", "#8790ad")),
        _both(_shape("M25 40Q23 30 26 23Q33 27 37 33", _PINK)),
        _oval(50, 57, 33, 28, "#8790ad"),
        _line("M50 31V40M42 32L43 38M58 32L57 38", 3, "#5d6585"),
        _oval(50, 69, 15, 11, _WHITE),
        _both(_line("M29 64L11 61M29 70L13 74", 1.8)),
        _eyes(36, 53),
        _snout(63, "#f2678a"),
    ),
    "dog": (
        "#c5f0b0",
        _oval(50, 54, 29, 31, "#f7dcae"),
        _oval(63, 47, 10, 11, "#d9a05b"),
        _both(_shape("M35 25Q14 21 10 52Q10 70 21 66Q30 58 35 25", "#8a5a36")),
        _shape("M45 71L55 71Q56 83 50 83Q44 83 45 71", "#f2678a"),
        _eyes(38, 48),
        _snout(63),
        _oval(50, 62, 7, 5, INK),
    ),
    "rabbit": (
        "#c9b3ff",
        _both(_oval(37, 28, 9, 22, _WHITE), _oval(37, 28, 4, 15, _PINK)),
        _oval(50, 64, 29, 25, _WHITE),
        _cheeks(30, 69),
        _eyes(38, 59),
        _snout(67, "#f2678a"),
    ),
    "panda": (
        "#7fd6a4",
        _both(_disc(26, 30, 12, INK)),
        _oval(50, 56, 33, 29, _WHITE),
        _both(
            _shape("M41 44Q30 42 26 56Q26 65 35 63Q48 54 41 44", INK), _disc(36, 53, 4.6, _WHITE)
        ),
        _eyes(36.5, 53, 3),
        _snout(66),
    ),
    "frog": (
        "#ffd0dc",
        _oval(50, 60, 37, 25, "#58b83c"),
        _both(_disc(32, 35, 14, "#58b83c"), _disc(32, 35, 9, _WHITE)),
        _eyes(33, 35, 5),
        _cheeks(23, 60),
        _both(_disc(46, 53, 1.4, INK)),
        _shape("M32 62Q50 67 68 62Q63 78 50 78Q37 78 32 62", "#7a2137"),
        _oval(50, 74, 8, 3.5, _PINK),
    ),
    "owl": (
        "#3b4a9e",
        _shape("M20 18Q34 26 50 24Q66 26 80 18Q88 56 78 74Q50 100 22 74Q12 56 20 18", "#b9773f"),
        _both(_disc(35, 48, 16, _CREAM), _disc(35, 48, 10, "#ffd454")),
        _eyes(35, 48, 6.4),
        _shape("M50 53L56 59L50 70L44 59", _BEAK),
        _line("M34 73Q37 78 41 74M46 78Q50 83 54 78M59 74Q63 78 66 73", 2.2, _CREAM),
    ),
    "pig": (
        "#8fe0dc",
        _both(_shape("M22 46Q13 30 21 20Q36 19 44 31", "#f2809d")),
        _oval(50, 56, 33, 29, "#ffb8c6"),
        _oval(50, 62, 14, 10, "#f2809d"),
        _both(_oval(45, 62, 2.2, 3.6, "#7a2137")),
        _eyes(34, 49),
        _line("M43 76Q50 81 57 76"),
    ),
    "lion": (
        "#d8f3ff",
        _both(*(_disc(x, y, 13, "#c85a1c") for x, y in _MANE)),
        _both(_disc(31, 33, 7, "#ffc94d")),
        _disc(50, 53, 27, "#ffc94d"),
        _oval(50, 65, 14, 11, _CREAM),
        _eyes(39, 48),
        _snout(60, "#6b3410"),
    ),
    "penguin": (
        "#6fc3ff",
        _oval(50, 54, 34, 34, INK),
        _line("M50 22Q48 15 43 13M51 22Q53 15 57 14", 3),
        _both(_oval(38, 54, 15, 18, _WHITE)),
        _oval(50, 68, 25, 17, _WHITE),
        _cheeks(31, 65),
        _eyes(38, 53),
        _shape("M41 62Q50 55 59 62Q50 78 41 62", _BEAK),
    ),
    "monkey": (
        "#ffb86b",
        _both(_disc(18, 53, 11, "#7d4a2a"), _disc(18, 53, 6, "#f7cfa0")),
        _disc(50, 52, 31, "#7d4a2a"),
        _line("M49 23Q50 14 57 14", 3.5, "#7d4a2a"),
        _both(_disc(40, 48, 12, "#f7cfa0")),
        _oval(50, 65, 22, 15, "#f7cfa0"),
        _eyes(40, 48),
        _both(_disc(47, 59, 1.5, INK)),
        _line("M38 66Q50 78 62 66", 2.6),
    ),
    "elephant": (
        "#ff8f85",
        _both(_oval(23, 47, 17, 22, "#93a5cf"), _oval(23, 47, 10, 14, "#ffd0dc")),
        _oval(50, 48, 25, 26, "#b5c4e6"),
        _line("M50 60Q47 86 60 84Q66 83 67 77", 12, "#b5c4e6"),
        _line("M46 62Q50 64 54 62M46 68Q50 70 53 68", 1.6, "#7385b3"),
        _cheeks(34, 56),
        _eyes(39, 46),
    ),
}
AVATARS = tuple(_FACES)


def avatar_name(picture: str, words: Words) -> str:
    return words(f"progress.avatars.{picture}")


def child_name(name: str, picture: str, words: Words) -> str:
    """A child with no name goes by their animal."""
    return name or avatar_name(picture, words)


def told_apart(children: Sequence[tuple[str, str]], words: Words) -> list[str]:
    """What to call children, each a name and a picture. Namesakes go by their animals too."""
    plain = [child_name(name, picture, words) for name, picture in children]
    uses, told = Counter(map(str.casefold, plain)), list[str]()
    for called, (name, picture) in zip(plain, children, strict=True):
        shared = name and uses[called.casefold()] > 1
        told.append(f"{name[:_NAME_BESIDE]} ({avatar_name(picture, words)})" if shared else called)
    # With more children than animals, even that may not do.
    earlier = [told[:place].count(called) for place, called in enumerate(told)]
    return [f"{called} {n + 1}" if n else called for called, n in zip(told, earlier, strict=True)]


@cache
def avatar_svg(picture: str, words: Words) -> str:
    background, *parts = _FACES[picture]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" role="img" '
        f'aria-label="{escape(avatar_name(picture, words))}">'
        f"{_disc(50, 50, 50, background)}{''.join(parts)}</svg>"
    )


class AvatarView(TypedDict):
    picture: str
    label: str
    svg: str


def avatar_view(picture: str, words: Words) -> AvatarView:
    """What `static/parts/avatars.js` draws."""
    label, svg = avatar_name(picture, words), avatar_svg(picture, words)
    return {"picture": picture, "label": label, "svg": svg}
