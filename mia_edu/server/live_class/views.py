"""What a pupil's tablet draws outside the games, what it sends, and every device's replies."""

from typing import Literal, NotRequired, TypedDict

from mia_edu.class_data.report_views import NamedItem
from mia_edu.presenting.messages import ReplyExtras, View
from mia_edu.teaching.avatars import AvatarView
from mia_edu.teaching.mastery_grid import GridView


class CodeStep(TypedDict):
    step: Literal["code"]
    say: str
    digits: int


class PupilFace(NamedItem):
    picture: str


class ListedPupil(PupilFace):
    new: bool
    had_turn: NotRequired[bool]  # only on a tablet that has been passed on


class NamesStep(TypedDict):
    step: Literal["names"]
    say: str
    title: str
    pupils: list[ListedPupil]
    guests: bool
    pictures: list[str]
    length: int
    faces: dict[str, AvatarView]
    called: NotRequired[str]  # the child to whom the tablet has been passed
    for_friend: NotRequired[bool]  # a second child is signing in


class GameTile(TypedDict):
    name: str
    title: str
    svg: str


class ChooseStep(TypedDict):
    step: Literal["choose"]
    say: str
    greeting: str
    games: list[GameTile]


class WaitStep(TypedDict):
    step: Literal["wait"]
    say: str
    greeting: str


class TurnStep(TypedDict):
    """Between two children at one tablet, so that neither answers for the other."""

    step: Literal["turn"]
    say: str
    name: str
    face: AvatarView


class TroubleStep(TypedDict):
    step: Literal["trouble"]
    say: str


TabletView = CodeStep | NamesStep | ChooseStep | WaitStep | TurnStep | TroubleStep


class OtherChild(TypedDict):
    name: str
    face: AvatarView
    say: str  # that it is their turn


class SignedInPupil(TypedDict):
    name: str
    face: AvatarView
    hand_up: bool
    may_choose: bool
    grid: GridView | None
    # Another game, at a table that has finished.
    again: NotRequired[Literal["offered", "asked"]]
    # Planned work is done, and the child may go on from it.
    go_on: NotRequired[bool]
    partner: NotRequired[OtherChild]
    together: NotRequired[bool]  # the partner is in the same game, and needs no turn
    # Whose turn it is, now that the child has finished: the partner's, or a waiting child's.
    next: NotRequired[OtherChild]


class LessonButton(TypedDict):
    name: str
    label: str
    short: str
    is_sent: bool


class LessonLink(TypedDict):
    """What a presented lesson, or the course's map, knows of the class."""

    class_name: str
    taught: list[str]
    buttons: list[LessonButton]
    check_cells: list[int]


# What the browser keeps, and brings with its next hello.
_Pass = TypedDict("_Pass", {"pass": NotRequired[dict[str, str | None]]})


class DeviceReply(ReplyExtras, _Pass):
    """A session's reply, or one of the classroom's own boards, with what goes round it."""

    board: str
    lang: str
    view: View
    # The id of an action that will be answered later, and need not be sent again.
    taken: NotRequired[str]
    moment: NotRequired[str]
    can_leave: NotRequired[bool]
    personal: NotRequired[bool]
    tick_ms: NotRequired[int | None]
    companion: NotRequired[Literal["classroom", "projector", "tablets"]]
    # An action names the scene that it was meant for, and is dropped in any other.
    scene: NotRequired[str]
    me: NotRequired[SignedInPupil]
    paused: NotRequired[bool]
    link: NotRequired[LessonLink | None]  # None while the school has no class


class EnterCode(TypedDict):
    code: str
    key: NotRequired[str | None]


class TapName(TypedDict):
    pupil: str | None  # None goes back to the names


class SignIn(TypedDict):
    pupil: str
    pictures: list[str]
    new: NotRequired[bool]  # the screen asked for a first password


class GiveName(TypedDict):
    name: str


class ChooseGame(TypedDict, total=False):
    game: str | None


class RaiseHand(TypedDict):
    up: bool
