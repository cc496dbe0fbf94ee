"""What a board and a session send each other, around an activity's own views and actions."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from mia_edu.reading import Json
from mia_edu.teaching.avatars import AvatarView
from mia_edu.teaching.mastery_grid import GridView
from mia_edu.teaching.models.views import Move, WorkbenchView

# Whatever a board sent, before anything has checked it.
Message = Mapping[str, object]
# The view of some activity, for code that only carries it.
View = Mapping[str, object]


class Hello(TypedDict):
    """A board's first message, and its first again after a lost connection."""

    type: Literal["hello"]
    id: str
    link: NotRequired[dict[str, str]]
    languages: list[str]
    stored: NotRequired[dict[str, object]]


class ActionEnvelope(TypedDict):
    """Sent with the keys of the payload that its handler names. One `id` is played once."""

    type: str
    id: str
    moment: NotRequired[str]  # of the reply that was on screen


class Tap(TypedDict):
    """The payload of an action that needs none."""


class Upload(TypedDict):
    """The payload that `static/kit/files.js` sends."""

    name: str
    data: str  # in base 64


class Download(TypedDict):
    name: str
    text: str


ProfileVerb = Literal[
    "look",
    "sync",
    "refresh",
    "choose",
    "add",
    "edit",
    "delete",
    "download",
    "load",
    "assign",
    "undo",
]


class ProfileAction(TypedDict):
    """The payload of the action "profile", which goes to the keeper."""

    do: ProfileVerb
    child: NotRequired[str]
    picture: NotRequired[str]
    name: NotRequired[str]
    data: NotRequired[str]
    load: NotRequired[str]  # the one to undo
    # The browser's items, which may be of any version or damaged.
    stored: NotRequired[dict[str, object]]
    archive: NotRequired[dict[str, object]]


class ProfileView(AvatarView):
    id: str
    name: str


class PictureChoice(AvatarView):
    free: bool


class ProgressSheet(TypedDict):
    labels: dict[str, str]
    grid: GridView


class FileView(TypedDict):
    face: AvatarView
    title: str  # whose it says it is
    answers: str


class UndoableFile(FileView):
    load: str
    question: str


class DeviceSheet(ProgressSheet):
    children: list[ProfileView]
    pictures: list[PictureChoice]
    has_room: bool
    asks_whose: FileView | None
    just_loaded: FileView | None  # the one that `message` is about
    loaded: UndoableFile | None  # the latest file, which can be taken out
    message: str


class ProfilesView(TypedDict):
    me: ProfileView
    label: str
    on_device: NotRequired[bool]
    in_folder: NotRequired[bool]  # as well as in the browser, which may erase its copy
    # Others are playing, beside this child or instead, so their face must not stand for the game.
    shared: NotRequired[str]  # the label of the button that takes its place
    # Homework has reached its end: what the family is to do now.
    hand_in: NotRequired[str]
    sheet: NotRequired[ProgressSheet | DeviceSheet]


class WorkbenchRequest(TypedDict):
    """The payload of the action "workbench", which asks for an explanation's or a hint's model."""

    question: str
    strategy: str | None  # the most natural, unless it is named
    hint: bool
    step: int
    moves: list[Move]
    serial: int


class WorkbenchReply(TypedDict):
    serial: object  # as it came
    moves: list[Move]  # those that meant something
    view: WorkbenchView


class StoredState(TypedDict):
    version: int
    state: Json  # the activity's saved game, as that version wrote it


class StoredGuest(TypedDict):
    opened_by: Json  # the action
    game: StoredState | None


class StoredGame(StoredState):
    seen: list[str]  # the ids of the last actions
    guest: NotRequired[StoredGuest]
    touched: NotRequired[float]  # when a staged board was last used


class StoredItem(TypedDict):
    version: int
    revision: int
    value: object


class ReplyExtras(TypedDict, total=False):
    ack: object  # the id of the message that is answered, as it came
    profiles: ProfilesView
    # For the browser to write. None removes an item.
    store: dict[str, StoredItem | None]
    notice: str
    download: Download
    workbench: WorkbenchReply
    # Of a child's needs, those that the shell meets.
    reads_aloud: bool
    large: bool


class Reply(ReplyExtras):
    board: str
    lang: str
    view: View
    moment: str
    can_leave: bool
    personal: bool
    tick_ms: int | None
