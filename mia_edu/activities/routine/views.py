"""What the routines' board draws and sends."""

from typing import NotRequired, TypedDict

from mia_edu.presenting.card_lines import CardLine


class RoutineReason(TypedDict):
    svg: str
    sentences: list[str]


class RoutineWay(TypedDict):
    title: str
    name: str
    reason: RoutineReason | None  # until it is turned over


class RoutineScene(TypedDict):
    say: str
    lines: list[CardLine]
    prompt: NotRequired[str]
    reason: NotRequired[RoutineReason]
    ways: NotRequired[list[RoutineWay]]
    latest: NotRequired[int]  # of the ways
    story: NotRequired[str]
    is_true: NotRequired[bool]


class RoutineTable(RoutineScene):
    index: int
    count: int
    step: int
    progress: str
    can_next: bool
    can_back: bool
    can_deal: bool


class RoutineOption(TypedDict):
    name: str
    title: str
    detail: str
    svg: NotRequired[str]


class RoutineStage(TypedDict):
    title: str
    svg: str
    skills: list[RoutineOption]


class RoutineView(TypedDict):
    # "kinds" and "skills" are the menus. Otherwise it is the routine's name.
    screen: str
    title: str
    say: str
    can_choose: bool
    kinds: NotRequired[list[RoutineOption]]
    stages: NotRequired[list[RoutineStage]]
    table: NotRequired[RoutineTable]


class RoutineChoice(TypedDict):
    name: str


class RoutineTurn(TypedDict):
    way: int


class RoutineNaming(RoutineTurn):
    name: str  # empty to take it away


class SavedRoutine(TypedDict):
    kind: str | None
    skill: str | None
    dealt: int
    seed: int
    problems: list[str]
    index: int
    step: int
    order: list[int]
    names: list[str]
