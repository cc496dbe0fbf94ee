"""The picture on its tile."""

from mia_edu.games.cards import WILD
from mia_edu.teaching.tile_art import GOLD, TileArt, text


def draw(art: TileArt) -> str:
    star = "M0-10 3-3.7 9.7-3 4.7 1.7 6 8.4 0 5-6 8.4-4.7 1.7-9.7-3-3-3.7z"
    stars = "".join(
        f'<path d="{star}" transform="translate({x} {y})scale({size})" fill="{GOLD}"/>'
        for x, y, size in ((112, 40, 1.7), (160, 32, 2.3), (208, 40, 1.7))
    )
    return (
        stars
        + art.number("3", 50, 126, 72, -4)
        + text(106, 140, 42, "+")
        + art.number("5", 160, 126, 72)
        + text(215, 140, 42, "=")
        + art.number(WILD, 270, 126, 72, 4)
    )
