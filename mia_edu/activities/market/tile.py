"""The picture on its tile."""

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.sweet_art import sweet_svg
from mia_edu.teaching.tile_art import GOLD, STROKE, TileArt


def draw(art: TileArt) -> str:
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
        f'{STROKE} stroke="#fff" stroke-width="7"/>'
        f'<rect x="-70" y="-6" width="140" height="18" rx="9" fill="{INK}"/>'
        f'<path d="M-26-108l-8-13M0-112v-17M26-108l8-13" {STROKE} stroke="#fff" '
        'stroke-width="6"/></g>'
    )
    return sweets + bell
