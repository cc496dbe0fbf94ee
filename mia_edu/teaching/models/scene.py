"""A scene: a backdrop, the pieces that lie on it, and the places that they can go to."""

from dataclasses import dataclass
from typing import Unpack

from mia_edu.locale import Words
from mia_edu.teaching.card_art import FONT, INK
from mia_edu.teaching.models.views import (
    Box,
    PieceView,
    PieceWays,
    PlaceView,
    PlaceWays,
    SceneView,
)
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import GOLD

TRAY, WOOD, SHADE = "#f1e7d2", "#c98f4e", "#23284a30"


@dataclass(frozen=True)
class Look:
    """How a scene is wanted. A `bare` one, for flashing, has no spare pieces to miscount."""

    words: Words
    narrow: bool = False
    bare: bool = False
    hides_answer: bool = False


class Scene:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._backdrop: list[str] = []
        self._art: dict[str, int] = {}
        self._pieces: list[PieceView] = []
        self._places: list[PlaceView] = []

    def draw(self, *markup: str) -> None:
        self._backdrop += markup

    def piece(self, name: str, art: str, box: Box, label: str, **ways: Unpack[PieceWays]) -> None:
        drawn = self._art.setdefault(art, len(self._art))
        self._pieces.append({"id": name, "art": drawn, "box": _short(box), "label": label, **ways})

    def place(self, name: str, box: Box, label: str, **ways: Unpack[PlaceWays]) -> None:
        self._places.append({"id": name, "box": _short(box), "label": label, **ways})

    def to_json(self) -> SceneView:
        return {
            "width": self.width,
            "height": self.height,
            "svg": (
                f'<svg viewBox="0 0 {self.width:g} {self.height:g}" font-family="{FONT}">'
                f"{''.join(self._backdrop)}</svg>"
            ),
            "art": list(self._art),
            "pieces": self._pieces,
            "places": self._places,
        }


def _short(box: Box) -> Box:
    x, y, width, height = (round(each, 1) for each in box)
    return x, y, width, height


def panel(box: Box, fill: str, edge: str = "none", radius: float = 22, dashed: bool = False) -> str:
    x, y, width, height = box
    dashes = ' stroke-dasharray="3 13"' * dashed
    return (
        f'<rect x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width:g}" height="{height:g}" '
        f'rx="{radius:g}" fill="{fill}" stroke="{edge}" stroke-width="5"{dashes}/>'
    )


def counter(colour: str, radius: float) -> str:
    """The pictures' counter, with enough thickness to be picked up."""
    shine = f"M{-0.72 * radius:g} {-0.3 * radius:g}a{0.78 * radius:g} {0.78 * radius:g} 0 0 1 "
    return (
        f'<circle cy="{radius / 8:g}" r="{radius:g}" fill="{SHADE}"/>'
        + canvas.counter(0, 0, colour, radius)
        + canvas.stroke(f"{shine}{0.42 * radius:g} {-0.42 * radius:g}", "#ffffff70", radius / 9)
    )


def key(width: float, height: float, fill: str = GOLD) -> str:
    """A lozenge that stands proud of the table."""
    radius = min(22, height / 3)
    return panel((0, 6, width, height), SHADE, radius=radius) + panel(
        (0, 0, width, height), fill, radius=radius
    )


def numeral(size: float, colour: str = INK) -> str:
    """Where a piece's text goes."""
    return canvas.text(0, 0, "{}", colour, size)
