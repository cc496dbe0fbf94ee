"""What the quick check's board draws and sends."""

from typing import NotRequired, TypedDict

from mia_edu.teaching.diagnosis_views import DiagnosisView
from mia_edu.teaching.explanation_views import ExplanationView, HintView


class CheckStage(TypedDict):
    say: str
    # At the end.
    equations: NotRequired[list[str]]
    # Until then.
    progress: NotRequired[str]
    # Once the question is solved.
    explanation: NotRequired[ExplanationView]
    # While it is open.
    question: NotRequired[str]
    keys: NotRequired[list[int]]  # the lowest and the highest
    wrong: NotRequired[list[int]]
    hint: NotRequired[HintView]
    diagnosis: NotRequired[DiagnosisView]


class CheckView(CheckStage):
    index: int
    count: int
    unaided: list[bool | None]  # None where the answer was uncovered


class CheckAnswer(TypedDict):
    number: int


class SavedCheck(TypedDict):
    index: int
    unaided: list[bool | None]
    wrong: list[int]
    hinted: bool
    showing_hint: bool
