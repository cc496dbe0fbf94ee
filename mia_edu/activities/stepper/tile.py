"""The picture on its tile."""

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.tile_art import GOLD, STROKE, TileArt


def draw(art: TileArt) -> str:
    return (
        art.screen()
        + art.square("+5/-4", 92, 88, 76, -4)
        + art.number("8", 172, 72, 52, -6)
        + art.number("4", 228, 72, 52, 6)
        + f'<circle cx="266" cy="148" r="32" fill="{GOLD}"/>'
        + f'<path d="M259 133l16 15-16 15" {STROKE} stroke="{INK}" stroke-width="8"/>'
    )
