"""What a board and a session send each other, around an activity's own views and actions."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from mia_edu.reading import Json
from mia_edu.teaching.avatars import AvatarView
from mia_edu.teaching.mastery_grid import GridView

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
    "look", "sync", "choose", "add", "edit", "delete", "download", "load", "assign"
]


class ProfileAction(TypedDict):
    """The payload of the action "profile", which goes to the keeper."""

    do: ProfileVerb
    child: NotRequired[str]
    picture: NotRequired[str]
    name: NotRequired[str]
    data: NotRequired[str]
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


class DeviceSheet(ProgressSheet):
    children: list[ProfileView]
    pictures: list[PictureChoice]
    has_room: bool
    asks_whose: bool
    message: str


class ProfilesView(TypedDict):
    me: ProfileView
    label: str
    on_device: NotRequired[bool]
    sheet: NotRequired[ProgressSheet | DeviceSheet]


class StoredGame(TypedDict):
    version: int
    state: Json  # the activity's saved game, as that version wrote it
    seen: list[str]  # the ids of the last actions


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


class Reply(ReplyExtras):
    board: str
    lang: str
    view: View
    moment: str
    can_leave: bool
    personal: bool
    tick_ms: int | None
