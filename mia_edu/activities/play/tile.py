"""The picture on its tile."""

from mia_edu.teaching.tile_art import TileArt, text


def draw(art: TileArt) -> str:
    shout = (
        '<path d="M178 14H292Q310 14 310 32V66Q310 84 292 84H232L208 104 212 84H178'
        'Q160 84 160 66V32Q160 14 178 14z" fill="#fff"/>'
    )
    return (
        art.number("8", 52, 118, 76, -17)
        + art.number("4", 104, 108, 76, -3)
        + art.number("1", 152, 128, 76, 13)
        + art.square("+5/-4", 256, 144, 84, 7)
        + f'<g transform="rotate(3 235 50)">{shout}{text(235, 64, 43, "¡Mía!", "#d8404f")}</g>'
    )
