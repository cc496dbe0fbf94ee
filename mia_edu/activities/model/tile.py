"""The picture on its tile."""

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.pictures.canvas import BLUE, RED, box, counter, gap, stroke
from mia_edu.teaching.tile_art import TileArt


def draw(art: TileArt) -> str:
    cells = [(58 + 42 * (cell % 5), 62 + 44 * (cell // 5)) for cell in range(10)]
    return (
        box(30, 32, 224, 104, "#fff", 16)
        + "".join(counter(x, y, RED, 16) for x, y in cells[:8])
        + counter(*cells[8], BLUE, 16)
        + gap(*cells[9], 15)
        + stroke("M266 134q-2-22-18-26m9-8l-10 8 8 10", INK, 5)
        + counter(268, 164, BLUE, 24)
    )
