"""A model as `static/parts/models/` draws it."""

from typing import Literal, TypedDict

# A piece, and the place that it goes to.
Move = tuple[str, str]
Tone = Literal["plain", "red", "blue", "blank", "answer"]
# A number or a sign of an equation.
Term = tuple[str, Tone]
# A centre, a width and a height.
Box = tuple[float, float, float, float]


class PieceWays(TypedDict, total=False):
    # With a piece in hand, a tap in its own zone picks another, and a tap elsewhere puts it there.
    zone: str
    text: str
    tap: str  # where one tap sends it. Without it, a tap picks it up.
    second_tap: str
    slides: tuple[float, float]  # only across, between these, pushing the others of its zone
    pile: str  # it is carried with the others of this pile
    endless: bool  # another is left where it was
    pinned: bool  # it can only be tapped
    fixed: bool  # it cannot even be tapped


class PieceView(PieceWays):
    id: str
    box: Box
    label: str
    art: int


class PlaceWays(TypedDict, total=False):
    takes: str  # the piece that a tap brings here
    text: str  # what a piece reads while it is held over this place


class PlaceView(PlaceWays):
    id: str
    box: Box
    label: str


class SceneView(TypedDict):
    width: float
    height: float
    svg: str
    art: list[str]  # SVG around (0, 0), in which {} stands for a piece's text
    pieces: list[PieceView]
    places: list[PlaceView]


class ToolView(TypedDict):
    text: str
    move: Move


class WorkbenchView(TypedDict):
    title: str
    scenes: list[SceneView]  # for a wide box, and then for a narrow one if that differs
    alternative: str
    equation: list[Term]
    question: str | None  # while the equation is about something else
    sentence: str
    strategy: str | None
    tools: list[ToolView]
    # Of "Show me". A number, and a hint, have no steps.
    step: int
    steps: int
    moved: bool
    done: bool
    labels: dict[str, str]
