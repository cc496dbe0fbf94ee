"""What the stepper's board draws and sends, and what is saved of it."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from mia_edu.activities.stepper.table_views import (
    StepTable,
)
from mia_edu.presenting.card_views import CardView, OperationView
from mia_edu.presenting.picking import PickTap, PickView
from mia_edu.reading import Json
from mia_edu.teaching.diagnosis_views import DiagnosisView, NoPlayView
from mia_edu.teaching.explanation_views import ExplanationView

StudyPage = (
    tuple[Literal["explanation"], ExplanationView]
    | tuple[Literal["diagnosis"], DiagnosisView]
    | tuple[Literal["no_play"], NoPlayView]
)


class StepStudy(TypedDict):
    topic: str
    title: str
    pages: Sequence[StudyPage]
    cards: Sequence[CardView | OperationView]


class TriedPick(TypedDict):
    seat: int
    pick: PickView


class StepView(TypedDict):
    step: int
    progress: str
    say: str
    table: StepTable
    over: bool
    asked: bool
    can_ask: bool
    can_explain: bool
    can_try: bool
    trying: TriedPick | None


class NewGameMode(TypedDict):
    value: str
    label: str
    goal: str
    most: int


class NewGameFocus(TypedDict):
    value: str | None
    label: str


class NewGameChosen(TypedDict):
    mode: str
    players: Sequence[str]
    focus: str | None


class NewGameForm(TypedDict):
    modes: list[NewGameMode]
    focuses: list[NewGameFocus]
    names: Sequence[str]
    chosen: NewGameChosen


class Reel(TypedDict):
    objects: list[str]  # as JSON; one may name those before it
    steps: str  # a list of StepView, as JSON


class AroundStep(TypedDict, total=False):
    # The board draws these as soon as Next or Back is pressed, however slow the network is.
    ahead: StepView
    behind: StepView
    study: StepStudy
    reel: Reel  # only in the reply to "reel"


class StepperView(StepView, AroundStep):
    game: Literal["mia", "solitaire", "sweets"]  # says which kind `table` is
    heading: str
    seed: str | None
    last: int
    marks: str
    reel_name: str | None  # changes with the game; None for one too long to send whole
    forked: bool
    deal: int
    form: NewGameForm


class GoToStep(TypedDict):
    step: int


class StepperStudy(TypedDict):
    topic: NotRequired[str | None]


class NewGame(TypedDict, total=False):
    mode: str
    players: list[str]
    focus: str | None
    seed: str | None


class StepperPick(PickTap):
    seat: int


class SavedFork(TypedDict):
    record: Json
    step: int


class SavedSteps(TypedDict):
    # Both are False for a game that is too long to keep, and the first for one that was passed in.
    record: Json | Literal[False]
    original: SavedFork | Literal[False] | None
    seed: int | None


class OpenOnStep(TypedDict):
    asked: bool
    topic: str | None
    choosing: bool
    seat: int | None  # whose play is being tried
    pick: list[PickTap]


class SavedStepper(SavedSteps):
    step: int
    passed_in: str | None  # a digest of the "record" setting
    chosen: NewGameChosen | None
    deals: int
    open: OpenOnStep | None
