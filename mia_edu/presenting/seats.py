"""Who sits at a table: the `seats` setting, and choosing the players by tapping."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from mia_edu import reading
from mia_edu.errors import IllegalMoveError, UnreadableError
from mia_edu.locale import Words
from mia_edu.presenting.device import DeviceKeeper
from mia_edu.presenting.keeper import Keeper, Profile
from mia_edu.presenting.seat_views import PlayerView, SavedPlayer, SeatingTap, SeatingView
from mia_edu.presenting.settings import Setting
from mia_edu.teaching.avatars import AVATARS, ON_OFFER, AvatarView, avatar_view, told_apart
from mia_edu.teaching.robot_art import robot_svg

FEWEST_SEATS = 2
MOST_HEAD_START = 3
BOT_NAMES = ("Robi", "Tika", "Zumi", "Bip", "Nano", "Pixi", "Turbo", "Chip", "Volti", "Lupa")
_LONGEST_AT_TABLE = 36


@dataclass(frozen=True)
class Player:
    """A child or, if `bot` names a strength, a bot. A child with no profile is a guest."""

    name: str = ""
    profile: str = ""
    picture: str = ""
    bot: str = ""
    head_start: int = 0

    @classmethod
    def of(cls, profile: Profile) -> "Player":
        return cls(profile.name, profile.id, profile.picture)

    @property
    def is_guest(self) -> bool:
        return not (self.bot or self.profile)

    def to_json(self) -> SavedPlayer:
        saved: SavedPlayer = {}
        for key in ("name", "profile", "picture", "bot", "head_start"):
            if value := getattr(self, key):
                saved[key] = value
        return saved


def read_seats(value: object, most: int, strengths: Sequence[str]) -> tuple[Player, ...]:
    """Seats as dicts, or as names and "bot" or "bot:STRENGTH", in a list or between commas."""
    if isinstance(value, str):
        value = [part for part in value.split(",") if part.strip()]
    seats = reading.as_list(value, "seats")
    if not FEWEST_SEATS <= len(seats) <= most:
        raise UnreadableError("seats.count", low=FEWEST_SEATS, high=most, count=len(seats))
    return _with_pictures([_read_seat(seat, strengths) for seat in seats])


def seats_setting(most: int, strengths: Sequence[str]) -> Setting:
    """A plain "bot" has the first of the strengths."""
    return Setting(None, lambda value, _: read_seats(value, most, strengths))


def _read_seat(seat: object, strengths: Sequence[str]) -> Player:
    if isinstance(seat, Player):
        return seat
    if not isinstance(seat, dict):
        word, _, strength = reading.as_name(seat).partition(":")
        is_bot = word.strip().lower() == "bot"
        seat = {"bot": strength or strengths[0]} if is_bot else {"name": seat}
    head_start = reading.as_whole(seat.get("head_start", 0), "head_start", 0, MOST_HEAD_START)
    if "bot" in seat:
        name = str(seat["name"]) if seat.get("name") in BOT_NAMES else ""
        return Player(name, bot=reading.choice_field(seat, "bot", strengths), head_start=head_start)
    name, profile = (reading.as_name(seat[k]) if seat.get(k) else "" for k in ("name", "profile"))
    picture = reading.choice_field(seat, "picture", AVATARS) if seat.get("picture") else ""
    return Player(name, profile, picture, head_start=head_start)


def _free_pictures(taken: Sequence[Player | Profile]) -> list[str]:
    return [picture for picture in ON_OFFER if all(picture != other.picture for other in taken)]


def _with_pictures(players: Sequence[Player]) -> tuple[Player, ...]:
    free = iter(_free_pictures(players))
    return tuple(p if p.bot or p.picture else replace(p, picture=next(free)) for p in players)


def _recognised(players: Sequence[Player], keeper: Keeper) -> tuple[Player, ...]:
    """A guest with the name of one of this device's profiles is that child."""
    seated = list(players)
    profiles = keeper.profiles() if isinstance(keeper, DeviceKeeper) else ()
    # Of two children with one name, the one who is selected comes first.
    profiles = sorted(profiles, key=lambda profile: profile.id != keeper.profile)
    for seat, player in enumerate(seated):
        if not player.is_guest:
            continue
        free = (p for p in profiles if all(p.id != other.profile for other in seated))
        if known := next((profile for profile in free if _is_same_child(profile, player)), None):
            seated[seat] = replace(Player.of(known), head_start=player.head_start)
    return tuple(seated)


def _with_own_pictures(players: Sequence[Player], keeper: Keeper) -> tuple[Player, ...]:
    """No guest has the face of one of this device's profiles."""
    seated = list(players)
    profiles = keeper.profiles() if isinstance(keeper, DeviceKeeper) else ()
    for seat, player in enumerate(seated):
        if player.is_guest and any(profile.picture == player.picture for profile in profiles):
            unused = _free_pictures([*profiles, *seated]) or [player.picture]
            seated[seat] = replace(player, picture=unused[0])
    return tuple(seated)


def with_profiles(players: Sequence[Player], keeper: Keeper) -> tuple[Player, ...]:
    """Give each guest a profile on this device.

    Call it from a handler: in `start`, the browser may not yet have brought its profiles.
    """
    if not isinstance(keeper, DeviceKeeper):
        return tuple(players)
    return tuple(
        replace(p, profile=keeper.add_profile(p.name, p.picture).id) if p.is_guest else p
        for p in players
    )


def _is_same_child(profile: Profile, guest: Player) -> bool:
    same_name = profile.name.casefold() == guest.name.casefold()
    return same_name and (bool(guest.name) or profile.picture == guest.picture)


def names_of(players: Sequence[Player], words: Words) -> list[str]:
    """What each is called. A child known only by a picture goes by its animal."""
    bots = _unused_bot_names(players)
    called = [(_short(p.name), p.picture) for p in players if not p.bot]
    children = iter(told_apart(called, words))
    return [(p.name or next(bots)) if p.bot else next(children) for p in players]


def _short(name: str) -> str:
    """The first words of a name that would crowd out the sentences it is in."""
    if len(name) <= _LONGEST_AT_TABLE:
        return name
    kept = name[: _LONGEST_AT_TABLE + 1].split(" ")[:-1]
    while kept[1:] and kept[-1].islower():  # "de", "la"
        kept.pop()
    return " ".join(kept) or f"{name[:_LONGEST_AT_TABLE]}…"


def _unused_bot_names(players: Sequence[Player]) -> Iterator[str]:
    return (name for name in BOT_NAMES if not any(p.bot and p.name == name for p in players))


def changed_hands(before: Sequence[Player], after: Sequence[Player]) -> list[int]:
    """The seats that a child has left or taken."""
    pairs = enumerate(zip(before, after, strict=True))
    return [seat for seat, (old, new) in pairs if old.profile != new.profile]


def player_views(players: Sequence[Player], words: Words) -> list[PlayerView]:
    """Each player's face, as `static/parts/avatars.js` draws it."""
    views: list[PlayerView] = []
    for player, name in zip(players, names_of(players, words), strict=True):
        if player.bot:
            face = _bot_view(player.bot, words, BOT_NAMES.index(name))
        else:
            face = avatar_view(player.picture, words)
        views.append({**face, "name": name, "bot": player.bot or None})
    return views


def _bot_view(strength: str, words: Words, number: int = 0) -> AvatarView:
    label = words(f"seats.strengths.{strength}")
    return {"picture": strength, "label": label, "svg": robot_svg(strength, label, number)}


class Seating:
    """The players, while they are being chosen: the other end of `static/parts/seats.js`."""

    def __init__(
        self,
        given: Sequence[Player] | None,
        keeper: Keeper,
        most: int,
        strengths: Sequence[str],
        bots: int,
    ) -> None:
        """With no players given, it seats the child who is selected and some bots."""
        self._given, self._keeper, self._most, self._strengths = given, keeper, most, strengths
        # Every child who was saved here has since been deleted.
        self.is_deserted = False
        friends = [Player.of(p) for p in keeper.profiles() if p.id in keeper.at_screen()[1:]]
        usual = [self._selected(), *friends, *[Player(bot=strengths[0])] * (bots - len(friends))]
        self.players = list(self._placed(given or usual))

    def _selected(self) -> Player:
        me = self._keeper.profile
        known = (Player.of(profile) for profile in self._keeper.profiles() if profile.id == me)
        return next(known, Player(profile=me, picture=AVATARS[0]))

    def _placed(self, players: Sequence[Player]) -> tuple[Player, ...]:
        # A name that is typed beside a new face is somebody new: known children have their tiles.
        known = _recognised(players, self._keeper) if self._given else players
        return _with_own_pictures(known, self._keeper)

    def limit(self, most: int) -> None:
        self._most = most
        if not self._given:
            del self.players[most:]

    def to_json(self) -> list[SavedPlayer]:
        """What `read_seats` reads back."""
        return [player.to_json() for player in self.players]

    def followed(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Saved players as they are now. A bot plays on for a child who has been deleted.

        There are none if that would leave only bots.
        """
        known = {profile.id: Player.of(profile) for profile in self._keeper.profiles()}
        children = [player for player in players if not player.bot]
        if children and all(self._keeper.is_deleted(child.profile) for child in children):
            return ()

        # The bots who were there keep their names.
        spare = islice(
            _unused_bot_names(players), sum(bool(p.bot and not p.name) for p in players), None
        )

        def as_now(player: Player) -> Player:
            if self._keeper.is_deleted(player.profile):
                return Player(next(spare), bot=self._strengths[0])
            return replace(known.get(player.profile, player), head_start=player.head_start)

        return self._placed([*map(as_now, players)])

    def restore(self, saved: object, face: str | None, in_play: bool = False) -> bool:
        """Seat saved players. `face` was selected then, and seats `in_play` must all stay.

        Returns whether the device has been handed over: a child who sat alone with bots gives way
        to the one who has been selected since.
        """
        before = read_seats(saved, len(BOT_NAMES), self._strengths)
        if not (players := list(self.followed(before))):
            self.is_deserted = True
            return False
        if self._given or in_play:
            # A child who was given a seat, was deleted and has been added again takes it back.
            known = {profile.id for profile in self._keeper.profiles()}
            for seat, given in enumerate(self.players if self._given else ()):
                if players[seat].bot and given.profile in known - {p.profile for p in players}:
                    players[seat] = given
            self.players = players
            return False
        left = [now for now, then in zip(players, before, strict=True) if now.bot == then.bot]
        self.players = left if len(left) >= FEWEST_SEATS else players
        alone = [player.profile for player in before if not player.bot] == [face]
        if not alone or face == self._keeper.profile:
            return False
        self.players = [player if player.bot else self._selected() for player in self.players]
        return True

    def apply(self, action: SeatingTap) -> None:
        """Take one action of type "seat" from the board."""
        do = reading.choice_field(action, "do", ("add-child", "add-bot", "remove", "change"))
        if do.startswith("add"):
            self._add(do == "add-bot")
            return
        seat = reading.whole_field(action, "seat", 0, len(self.players) - 1)
        if do == "change":
            self.players[seat] = self._changed(self.players[seat], action)
        elif len(self.players) > FEWEST_SEATS:
            del self.players[seat]

    def _add(self, bot: bool) -> None:
        if len(self.players) == self._most:
            raise IllegalMoveError("seats.full", high=self._most)
        if bot:
            strengths = [self._strengths[0], *(p.bot for p in self.players if p.bot)]
            self.players.append(Player(bot=strengths[-1]))
        else:
            self.players.insert(sum(not p.bot for p in self.players), self._children()[0])

    def _changed(self, player: Player, action: SeatingTap) -> Player:
        if "head_start" in action:
            steps = reading.whole_field(action, "head_start", 0, MOST_HEAD_START)
            return replace(player, head_start=steps)
        if "bot" in action:
            return Player(bot=reading.choice_field(action, "bot", self._strengths))
        if "name" in action and player.is_guest:
            typed = str(action["name"]).strip()
            return replace(player, name=typed and reading.as_name(typed))
        for child in self._children():
            if action.get("child") == (child.profile or child.picture):
                name = player.name if player.is_guest and child.is_guest else child.name
                return replace(child, name=name, head_start=player.head_start)
        return player

    def _children(self) -> list[Player]:
        """Those who could still sit down: this device's profiles, then new faces."""
        profiles = self._keeper.profiles()
        known = [Player.of(p) for p in profiles if all(p.id != s.profile for s in self.players)]
        new = _free_pictures([*profiles, *self.players]) or _free_pictures(self.players)
        return known + [Player(picture=picture) for picture in new]

    def view(self, words: Words) -> SeatingView:
        faces, waiting = player_views(self.players, words), self._children()
        return {
            "labels": words.table("seats.labels"),
            "seats": [
                {
                    **face,
                    "head_start": player.head_start,
                    "typed": player.name if player.is_guest else None,
                    "change": words("seats.change", name=face["name"]),
                }
                for player, face in zip(self.players, faces, strict=True)
            ],
            "children": [
                {**face, "child": child.profile or child.picture}
                for child, face in zip(waiting, player_views(waiting, words), strict=True)
            ],
            "bots": [_bot_view(strength, words) for strength in self._strengths],
            "can_add": len(self.players) < self._most,
            "can_remove": len(self.players) > FEWEST_SEATS,
        }
