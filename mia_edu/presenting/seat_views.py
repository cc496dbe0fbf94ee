"""Players as boards draw them, choose them and save them."""

from typing import Literal, NotRequired, TypedDict

from mia_edu.teaching.avatars import AvatarView


class PlayerView(AvatarView):
    name: str
    bot: str | None  # its strength


class SeatChoice(PlayerView):
    head_start: int
    typed: str | None  # a guest's name, which can be changed
    change: str


class WaitingChild(PlayerView):
    child: str


class SeatingView(TypedDict):
    labels: dict[str, str]
    seats: list[SeatChoice]
    children: list[WaitingChild]
    bots: list[AvatarView]
    can_add: bool
    can_remove: bool


class SeatingTap(TypedDict):
    do: Literal["add-child", "add-bot", "remove", "change"]
    seat: NotRequired[int]
    # A change brings one of these.
    head_start: NotRequired[int]
    bot: NotRequired[str]
    name: NotRequired[str]
    child: NotRequired[str]


class SavedPlayer(TypedDict, total=False):
    name: str
    profile: str
    picture: str
    bot: str
    head_start: int
