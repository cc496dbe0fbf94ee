"""Each game's table as the stepper's board draws it."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from mia_edu.games.facts import ShownSign
from mia_edu.presenting.card_views import CardView, OperationView
from mia_edu.presenting.solitaire_views import SolitaireTableView
from mia_edu.presenting.sweet_views import SweetBox, SweetStack, TradeSum


class PlayCards(TypedDict):
    cards: list[CardView]
    sign: ShownSign
    result: int


class AnswerOperand(TypedDict):
    wild: bool
    value: int


class MiaAnswer(TypedDict):
    topic: str
    label: str
    sign: ShownSign
    cards: list[AnswerOperand]
    result: int


class MiaStepSeat(TypedDict):
    name: str
    score: int
    points: str
    hand: Sequence[str]
    arrivals: dict[str, str]  # from a place in the hand to "pile" or "seat-N"
    aside: Sequence[str]
    may_claim: bool
    extra_time: bool
    winner: bool
    # Once the teacher has asked.
    plays: NotRequired[list[MiaAnswer]]
    no_play: NotRequired[str]


class MiaStepPile(TypedDict):
    count: int
    card: CardView


class MiaStepPot(TypedDict):
    count: int
    cards: list[OperationView]


class MiaStepClaim(PlayCards):
    seat: int
    right: bool


class MiaStepMiddle(TypedDict):
    card: OperationView | None
    printed: OperationView | None
    claim: MiaStepClaim | None


class MiaStepTable(MiaStepMiddle):
    cards: dict[str, CardView]  # hands name their cards, so that each drawing is sent once
    seats: list[MiaStepSeat]
    goal: int | None
    deck: MiaStepPile
    pile: MiaStepPile
    pot: MiaStepPot
    mirror: OperationView | None
    round: int
    turned: bool
    over: bool


class SolvedCard(PlayCards):
    cell: list[int]


class AnswerTarget(TypedDict):
    cell: list[int]
    half: int


class StudyTopic(TypedDict):
    topic: str
    label: str


class SolitaireAnswer(StudyTopic):
    sum: bool
    targets: list[AnswerTarget]


class SolitaireStepTable(TypedDict):
    table: SolitaireTableView
    hand: list[CardView]
    drawn: int
    won: bool
    last: SolvedCard | None
    # Once the teacher has asked.
    plays: NotRequired[list[SolitaireAnswer]]
    no_play: NotRequired[StudyTopic]


class SweetsStepSeat(TypedDict):
    name: str
    score: int
    points: str
    # With sweets in hand.
    hand: NotRequired[list[SweetStack]]
    label: NotRequired[str]
    box: NotRequired[SweetBox]
    topic: NotRequired[str]
    # After its trade.
    got: NotRequired[int]
    cards: NotRequired[int]
    sums: NotRequired[list[TradeSum]]
    # After it rang the bell.
    scored: NotRequired[str]


class SweetsStepTable(TypedDict):
    seats: list[SweetsStepSeat]
    target: int
    sweets: list[CardView]
    asked: bool
    trading: bool


StepTable = MiaStepTable | SolitaireStepTable | SweetsStepTable
