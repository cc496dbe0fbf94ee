"""The picture on its tile."""

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.tile_art import STROKE, TileArt


def draw(art: TileArt) -> str:
    dots = "".join(
        f'<circle cx="{62 + 40 * (i % 5)}" cy="{64 + 42 * (i // 5)}" r="15" '
        f'fill="{"#6252d6" if i < 7 else "#e2700c"}"/>'
        for i in range(10)
    )
    return (
        '<rect x="34" y="34" width="216" height="102" rx="16" fill="#fff"/>'
        f'{dots}<g {STROKE} stroke="{INK}"><circle cx="218" cy="110" r="46" '
        'stroke-width="10"/><path d="M254 146l34 34" stroke-width="17"/></g>'
    )
