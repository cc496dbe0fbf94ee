from typing import Literal, NotRequired, TypedDict

from mia_edu.teaching.models.kinds import Kind
from mia_edu.teaching.models.views import Move, WorkbenchView

# What is to be flashed is hidden, and then hidden and already flashed.
Veil = Literal["open", "hidden", "flashed"]


class KindView(TypedDict):
    kind: Kind
    title: str
    svg: str


class MenuView(TypedDict):
    screen: Literal["menu"]
    kinds: list[KindView]
    show: str
    say: str


class TableView(TypedDict):
    screen: Literal["table"]
    bench: WorkbenchView
    veil: Veil
    covered: bool
    index: int
    count: int
    has_menu: bool
    # What the clicker's next press does, if there is anything left for it to do.
    forward: Literal["flash", "unveil", "step", "uncover", "next"] | None
    can_go_back: bool
    say: str


class ChooseKind(TypedDict):
    kind: Kind | None
    show: NotRequired[str]


class MovePiece(TypedDict):
    move: Move


class GoToStep(TypedDict):
    step: int


class GoToItem(TypedDict):
    index: int


class SetVeil(TypedDict):
    veil: Veil


class SetCover(TypedDict):
    covered: bool


class SavedModel(TypedDict):
    kind: Kind | None
    show: list[str]
    index: int
    step: int
    moves: list[Move]
    veil: Veil
    covered: bool
