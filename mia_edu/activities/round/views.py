"""What a class round's board draws and sends, and what is saved of it."""

from typing import NotRequired, TypedDict

from mia_edu.games.facts import ShownSign
from mia_edu.presenting.card_views import CardView, OperationView, OptionView
from mia_edu.presenting.picking import PickTap, PickView
from mia_edu.teaching.diagnosis_views import DiagnosisView
from mia_edu.teaching.explanation_views import ExplanationView


class RoundProgress(TypedDict):
    done: int
    total: int
    text: str


class RoundVerdict(TypedDict, total=False):
    """One of the two."""

    explanation: ExplanationView
    diagnosis: DiagnosisView


class GivenPlay(TypedDict):
    play: str
    cards: list[CardView]
    sign: ShownSign
    equation: str
    count: int
    label: str
    mine: bool


class RoundStage(TypedDict):
    say: str
    # Once the answers are shown: the right ones, for each option, and the commonest wrong ones.
    answers: NotRequired[list[list[GivenPlay]]]
    mistakes: NotRequired[list[GivenPlay]]
    # Until then, at a seat.
    seat: NotRequired[int]
    pick: NotRequired[PickView]
    found: NotRequired[list[str]]
    prompt: NotRequired[str | None]
    verdict: NotRequired[RoundVerdict]
    # Until then, anywhere else.
    progress: NotRequired[RoundProgress]
    # On the shared screen.
    study: NotRequired[RoundVerdict]


class RoundView(RoundStage):
    number: int
    title: str
    card: OperationView
    options: list[OptionView]
    leads: bool


class RoundStudy(TypedDict):
    play: NotRequired[str | None]


class RoundSeatTap(TypedDict):
    seat: int


class RoundPick(RoundSeatTap, PickTap):
    pass


class SavedRound(TypedDict):
    seed: int
    number: int
    shown: bool
    # Each is a profile, its tries, and the try whose verdict is on screen.
    seats: list[list[str | list[str] | None]]
    picks: list[list[PickTap]]  # seat by seat
    studied: str | None
