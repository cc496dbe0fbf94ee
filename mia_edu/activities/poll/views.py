"""What the class's quick check draws and sends."""

from typing import NotRequired, TypedDict

from mia_edu.presenting.card_lines import CardLine
from mia_edu.presenting.card_views import CardView
from mia_edu.teaching.diagnosis_views import DiagnosisView
from mia_edu.teaching.explanation_views import ExplanationView


class PollCount(TypedDict):
    done: int
    total: int
    text: str


class PollAnswer(TypedDict):
    """One number that children gave. The rarest wrong ones share a row, which has no card."""

    card: CardView | None
    right: bool
    count: int
    remark: str
    label: str
    diagnosis: NotRequired[DiagnosisView]


class PollResult(TypedDict):
    equation: str
    right: int
    answered: int
    text: str


class PollStage(TypedDict):
    say: str
    # While the question is open: to the class, to a child, and to a child who has answered.
    question: NotRequired[CardLine]
    answered: NotRequired[PollCount]
    keys: NotRequired[int]  # the highest, or 0 where digits are typed
    given: NotRequired[CardView]
    # Once it is uncovered.
    explanation: NotRequired[ExplanationView]
    spread: NotRequired[list[PollAnswer]]
    diagnosis: NotRequired[DiagnosisView]
    was_right: NotRequired[bool]
    # At the end: the class's, or one child's own.
    results: NotRequired[list[PollResult]]


class PollView(PollStage):
    index: int
    title: str
    seat: int | None  # None on the screen that leads


class PollGive(TypedDict):
    seat: int
    number: int


class SavedPollSeat(TypedDict):
    profile: str
    given: list[int | None]


class SavedPoll(TypedDict):
    index: int
    uncovered: int
    seats: list[SavedPollSeat]
