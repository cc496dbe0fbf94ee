"""What the market's board draws, what it sends, and what is saved of each child."""

from typing import Literal, NotRequired, TypedDict

from mia_edu.presenting.card_views import CardView
from mia_edu.presenting.seat_views import PlayerView, SeatingView
from mia_edu.presenting.sweet_views import SweetBox, SweetStack, TradeSum
from mia_edu.teaching.explanation_views import ExplanationView


class ShelfSweet(CardView):
    used: bool


class MarketSetUpView(TypedDict):
    screen: Literal["set-up"]
    title: str
    say: str
    seating: SeatingView
    sweets: list[ShelfSweet]
    box: SweetBox
    target: int
    targets: list[int]
    can_load: bool
    own_sweets: bool


class OfferView(TypedDict):
    number: int
    cards: int


class Stall(TypedDict):
    seat: int
    face: PlayerView
    score: int
    points: str
    offer: OfferView | None
    label: str
    stand_in: bool


class MarketFrame(TypedDict):
    """On every screen of a game."""

    round: str
    target: int
    goal: str
    seat: int | None
    shared: bool
    paused: bool
    over: bool
    stalls: list[Stall]
    study: NotRequired[ExplanationView]


class HeldSweets(SweetStack):
    picked: list[int]
    offered: int
    too_few: bool


class ButtonPointer(TypedDict):
    at: Literal["bell", "post", "pass"]


class OfferPointer(TypedDict):
    at: Literal["offer"]
    offer: int


class CardPointer(TypedDict):
    at: Literal["card"]
    kind: int
    place: int


Pointer = ButtonPointer | OfferPointer | CardPointer


class WantedOffer(TypedDict):
    seat: int
    cards: int
    label: str


class SwapView(TypedDict):
    move: int
    partner: int
    gave: int
    got: int
    cards: int
    sums: list[TradeSum]


class OwnStall(TypedDict):
    hand: list[HeldSweets]
    most_in_trade: int
    box: SweetBox
    post: str | None
    affordable: list[int]
    pointer: Pointer | None
    wanted: NotRequired[WantedOffer]
    swap: NotRequired[SwapView]


class LastTrade(TypedDict):
    move: int
    seats: list[int]
    cards: int


class PassOn(TypedDict):
    seat: int
    label: str
    due: bool


_Passing = TypedDict("_Passing", {"pass": NotRequired[PassOn]})


class TradersPart(_Passing):
    """A child's own stall or, on a shared screen between goes, the curtain over it."""

    say: str
    curtain: NotRequired[str]
    me: NotRequired[OwnStall]


class TradingView(MarketFrame, TradersPart):
    screen: Literal["trading"]
    trade: LastTrade | None


class RoundScore(TypedDict):
    round: int
    seat: int
    title: str
    outlook: str
    card: CardView
    gained: int
    sum: ExplanationView
    distance: ExplanationView | None
    ready: bool


class MarketScoreView(MarketFrame):
    screen: Literal["score"]
    say: str
    score: RoundScore


class MarketPlace(TypedDict):
    seat: int
    place: int


class MarketPodium(TypedDict):
    title: str
    places: list[MarketPlace]


class MarketPodiumView(MarketFrame):
    screen: Literal["podium"]
    say: str
    podium: MarketPodium


MarketGameView = TradingView | MarketScoreView | MarketPodiumView
MarketView = MarketSetUpView | MarketGameView


class ChooseTarget(TypedDict):
    target: int


class ChooseSweets(TypedDict, total=False):
    """A file, or with none, the house sweets."""

    name: str
    data: str


class AtStall(TypedDict):
    seat: int


class PickSweet(AtStall):
    kind: int
    place: int


class OnOffer(AtStall):
    offer: int


class StudySum(TypedDict):
    topic: NotRequired[Literal["box", "gave", "got", "score", "distance"] | None]


class SavedTrader(TypedDict):
    seat: int
    kind: str | None
    places: list[int]
    wanted: int | None  # an offer's number
    guided: int
    stuck: list[int]
    away: float
    stand_in: bool
    ready: bool
