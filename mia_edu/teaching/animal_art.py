"""The animals' faces, each drawn on a disc 100 across."""

from mia_edu.teaching.card_art import INK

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
_SPINES = "M51 10L42 21L33 14L30 26L18 24L21 36L9 40L17 49L8 58L19 62L15 74L28 74L51 82"

# Each is a background and the parts of the face, back to front.
_FACES: dict[str, tuple[str, ...]] = {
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
    "bear": (
        "#b7e9a0",
        _both(_disc(26, 29, 12, "#8a5a36"), _disc(26, 29, 6, "#e0b583")),
        _oval(50, 56, 33, 29, "#8a5a36"),
        _oval(50, 67, 16, 13, "#f7dcae"),
        _eyes(37, 49),
        _snout(62),
    ),
    "koala": (
        "#ffe9a8",
        _both(_disc(21, 37, 16, "#9aa3b8"), _disc(21, 38, 9, _WHITE)),
        _oval(50, 57, 29, 27, "#9aa3b8"),
        _cheeks(31, 66),
        _eyes(35, 53, 3.4),
        _oval(50, 59, 8, 12, INK),
        _line("M44 75Q50 79 56 75"),
    ),
    "tiger": (
        "#2f9e8f",
        _both(_disc(26, 30, 10, "#ff9d1f"), _disc(26, 30, 5, _WHITE)),
        _oval(50, 56, 34, 29, "#ff9d1f"),
        _shape("M44 28L56 28L50 44", INK),
        _both(_shape("M17 48L30 53L16 57", INK), _shape("M17 62L29 63L21 70", INK)),
        _both(_line("M35 32L40 39", 3)),
        _oval(50, 69, 16, 12, _WHITE),
        _eyes(37, 51),
        _snout(63),
    ),
    "chick": (
        "#7a52d1",
        _line("M50 26V14M48 26Q44 18 40 17M52 26Q56 18 60 17", 3.5, "#ffdc3d"),
        _disc(50, 55, 31, "#ffdc3d"),
        _cheeks(30, 62),
        _eyes(37, 51),
        _shape("M41 61L50 55L59 61L50 71", "#f0731d"),
    ),
    "giraffe": (
        "#9fdcff",
        _both(_line("M42 30L39 15", 4, "#ffc94d"), _disc(39, 14, 4.5, "#a85a1c")),
        _both(_shape("M34 40Q18 41 15 29Q30 25 38 34", "#ffc94d")),
        _oval(50, 52, 21, 27, "#ffc94d"),
        _oval(50, 34, 6, 4.5, "#a85a1c"),
        _both(_oval(34, 58, 3.5, 4.5, "#a85a1c")),
        _oval(50, 74, 20, 14, _CREAM),
        _eyes(41, 48),
        _both(_disc(44, 70, 2, "#a85a1c")),
        _line("M42 78Q50 84 58 78"),
    ),
    "fish": (
        "#1f6fd0",
        _shape("M64 52L88 33Q82 52 88 71", "#ffd454"),
        _shape("M32 33Q48 13 60 36", "#ffd454"),
        _oval(43, 52, 30, 22, "#ff7a33"),
        _line("M46 33Q54 52 46 71M60 38Q65 52 60 66", 5, _WHITE),
        _disc(29, 47, 6.5, _WHITE),
        _disc(28, 47, 3.6, INK),
        _line("M17 58Q23 63 30 60"),
    ),
    "sheep": (
        "#58b83c",
        _both(*(_disc(x, y, 13, _WHITE) for x, y in _MANE)),
        _disc(50, 52, 28, _WHITE),
        _both(_oval(24, 50, 11, 5.5, "#d9a982")),
        _oval(50, 58, 20, 23, "#f7d3b0"),
        _both(_disc(39, 35, 8, _WHITE), _disc(50, 36, 9, _WHITE)),
        _eyes(42, 55, 3.5),
        _snout(65, "#f2678a"),
    ),
    "toucan": (
        "#d9f5c0",
        _shape("M14 58Q12 24 38 24Q58 24 58 50Q62 76 50 90Q24 88 14 58", INK),
        _shape("M30 44Q32 31 46 32L54 52Q58 70 48 76Q30 70 30 44", "#fff3b8"),
        _shape("M50 30Q86 24 92 60Q74 52 52 55", "#ff9d1f"),
        _shape("M81 38Q90 46 92 60L81 56Q84 47 81 38", "#e5382f"),
        _line("M53 46Q70 44 81 52", 1.8, "#a85a1c"),
        _disc(41, 43, 6, "#6fc3ff"),
        _disc(41.5, 43, 3.4, INK),
    ),
    "octopus": (
        "#bff3ee",
        _both(_line("M32 58Q24 74 14 64M40 62Q36 84 25 80M47 62Q48 80 43 87", 8, "#9b59d9")),
        _oval(50, 42, 27, 27, "#9b59d9"),
        _both(_disc(40, 42, 7, _WHITE)),
        _eyes(40.5, 42.5),
        _cheeks(31, 53),
        _line("M43 54Q50 61 57 54"),
    ),
    "zebra": (
        "#ff7fa8",
        _both(_shape("M33 36Q22 24 27 14Q39 18 42 30", _WHITE)),
        _oval(50, 52, 23, 30, _WHITE),
        _shape("M42 26L44 10L50 14L56 10L58 26L50 38", INK),
        _both(_shape("M31 34L44 39L28 42", INK), _shape("M27 54L41 58L29 62", INK)),
        _oval(50, 74, 20, 14, "#4a4f6e"),
        _eyes(40, 48, 3.6),
        _both(_disc(43, 70, 2, _WHITE)),
        _line("M42 78Q50 84 58 78", 2.2, _WHITE),
    ),
    "bee": (
        "#8fd0ff",
        _both(_oval(22, 40, 14, 11, _WHITE)),
        _both(_line("M43 27Q40 17 35 16", 2.4), _disc(34, 16, 3.4, INK)),
        _shape("M45 84L55 84L50 95", INK),
        _oval(50, 56, 26, 31, "#ffc61a"),
        _shape("M24 59Q50 67 76 59L74 68Q50 76 26 68", INK),
        _shape("M29 74Q50 82 71 74L65 81Q50 87 35 81", INK),
        _eyes(40, 43),
        _line("M43 52Q50 58 57 52"),
    ),
    "mouse": (
        "#ffd9a0",
        _both(_disc(26, 33, 17, "#b9b4c9"), _disc(26, 33, 11, _PINK)),
        _shape("M24 56Q26 36 50 36Q74 36 76 56Q72 74 50 86Q28 74 24 56", "#b9b4c9"),
        _both(_line("M40 73L18 69M40 77L22 81", 1.6)),
        _eyes(40, 57),
        _disc(50, 77, 5.5, "#f2678a"),
    ),
    "turtle": (
        "#fff0b8",
        _oval(28, 70, 7, 9, "#8fd460"),
        _oval(56, 70, 7, 9, "#8fd460"),
        _disc(76, 50, 14, "#8fd460"),
        _shape("M12 64Q12 28 41 28Q70 28 70 64", "#27834a"),
        _line("M33 41H49L55 53L49 63M33 41L27 53L33 63M27 53H15M55 53H67", 2.4, "#c5f0b0"),
        _line("M12 65H70", 5, "#1b5e35"),
        _disc(79, 46, 3.2, INK),
        _line("M77 56Q83 59 87 54", 2),
    ),
    "crab": (
        "#ffeccf",
        _both(_line("M28 66L15 72M32 73L22 82M29 56Q18 52 19 40", 4.5, "#e5482f")),
        _both(_shape("M20 44Q7 36 15 22L21 33L27 21Q34 37 20 44", "#e5482f")),
        _both(_line("M42 48V38", 4, "#e5482f")),
        _oval(50, 62, 27, 19, "#e5482f"),
        _both(_disc(41, 36, 7, _WHITE)),
        _eyes(41.5, 36.5),
        _line("M40 63Q50 73 60 63", 2.6),
    ),
    "dragon": (
        "#23606e",
        _both(_shape("M30 38Q22 25 28 12Q33 24 42 29", "#ffd454")),
        _both(_shape("M28 42L10 38L16 48L9 55L28 58", "#ff9d1f")),
        _shape("M43 30L50 15L57 30", "#ff9d1f"),
        _oval(50, 50, 26, 24, "#e5485f"),
        _oval(50, 69, 24, 16, "#ff8f85"),
        _both(_disc(39, 46, 7, _WHITE), _oval(42, 63, 2.4, 3, "#7a2137")),
        _eyes(39.5, 46.5),
        _both(_shape("M39 74L45 76L41 81", _WHITE)),
        _line("M36 72Q50 81 64 72"),
    ),
    "hedgehog": (
        "#a8e6c8",
        _both(_shape(_SPINES, "#6b4428")),
        _shape("M26 58Q26 38 42 42L50 49L58 42Q74 38 74 58Q70 78 50 85Q30 78 26 58", "#f7dcae"),
        _cheeks(34, 66),
        _eyes(39, 56),
        _snout(68),
    ),
    "raccoon": (
        "#f5a3d0",
        _both(_shape("M20 48Q15 28 23 18Q37 21 44 33", "#6b7089")),
        _both(_shape("M25 38Q22 30 26 25Q32 27 36 33", _WHITE)),
        _shape("M12 62Q20 29 50 29Q80 29 88 62Q72 84 50 85Q28 84 12 62", "#9aa0b5"),
        _oval(50, 70, 16, 13, _WHITE),
        _both(_shape("M50 48Q28 36 17 61Q34 68 50 56", INK), _disc(36, 53, 5.4, _WHITE)),
        _eyes(36.5, 53, 3.4),
        _snout(66),
    ),
    "horse": (
        "#e3d4ff",
        _both(_shape("M34 36Q25 24 29 13Q40 18 42 30", "#b5622a")),
        _oval(50, 52, 22, 29, "#b5622a"),
        _shape("M47 34H53L56 64H44", _WHITE),
        _shape("M37 31Q42 12 57 15Q67 24 63 37Q54 28 48 38Q44 30 37 31", "#4a2a14"),
        _oval(50, 74, 20, 14, "#f0c49a"),
        _eyes(38.5, 49, 3.6),
        _both(_disc(43, 70, 2.2, "#6b3410")),
        _line("M42 78Q50 84 58 78"),
    ),
    "deer": (
        "#d6f0ff",
        _both(_line("M41 36Q32 26 32 13M34 27L22 22M33 21L41 14", 3.6, "#6b4428")),
        _both(_shape("M32 53Q14 55 11 40Q28 35 37 45", "#d98e45")),
        _shape("M27 52Q28 33 50 33Q72 33 73 52Q70 82 50 87Q30 82 27 52", "#d98e45"),
        _both(_disc(44, 42, 2, _CREAM), _disc(50, 47, 2, _CREAM)),
        _oval(50, 74, 13, 12, _CREAM),
        _eyes(39, 56),
        _snout(69),
    ),
}
ANIMALS = tuple(_FACES)


def face_markup(animal: str) -> str:
    background, *parts = _FACES[animal]
    return _disc(50, 50, 50, background) + "".join(parts)
