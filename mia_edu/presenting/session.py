"""Runs an activity for whichever carrier brings its messages: a widget, a websocket or a test."""

import json
import logging
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from typing import Any

from mia_edu.errors import IllegalMoveError, MiaError
from mia_edu.games.records import Record
from mia_edu.locale import Words
from mia_edu.presenting.activity import NOBODY, SomeActivity, Viewer, activity_class
from mia_edu.presenting.adapting import adapted
from mia_edu.presenting.keeper import Keeper, KeptGame
from mia_edu.presenting.messages import Message, Reply, ReplyExtras, StoredGame, StoredState
from mia_edu.reading import Json
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.needs import Needs

# A staged board starts afresh for the next class, but not after a reload in this one.
LESSON_MEMORY_SECONDS = 20 * 60
_REMEMBERED_ACTIONS = 32
_NO_NEEDS = Needs()
_log = logging.getLogger(__name__)


def _stored(activity: SomeActivity) -> StoredState | None:
    state = activity.save()
    return {"version": activity.spec.saves.version, "state": state} if state else None


def _named(setting: object) -> str:
    """For the key of a saved game, which must not change with the language."""
    return repr(setting) if isinstance(setting, Record) else str(setting)


def _restore(activity: SomeActivity, saved: KeptGame, words: Words, now: float) -> None:
    activity.restore(activity.spec.saves.upgraded(saved["version"], saved["state"]), words, now)
    # A damaged game must fail here, where it can be set aside.
    activity.view(Viewer(words), now)


class Session:
    """Plays each action once, saves before it replies, and turns every failure into a notice."""

    def __init__(
        self, name: str, given: Mapping[str, Any], keeper: Keeper, words: Words, now: float
    ) -> None:
        self.kind = activity_class(name)
        self.given = {key: value for key, value in given.items() if value is not None}
        self.keeper = keeper
        # Of several boards with equal settings on one page, each has its number and its own game.
        self.twin = 0
        self.on_answers: Callable[[Sequence[Answer]], None] = lambda _: None
        self._link: Json = {}
        self._key = self._usual_key = self._homework = ""
        self.guest: SomeActivity | None = None
        self._greeted = False
        # How often an author's code has set it up anew. Such a game lasts as long as that code.
        self._restaged = 0
        self._notice: MiaError | None = None
        self._open(words, now)

    @property
    def showing(self) -> SomeActivity:
        """The activity on screen: this session's own, or one that it opened, like the stepper."""
        return self.guest or self.activity

    @property
    def moment(self) -> str:
        """Names whose game is on screen, and how far it has got. A tap is for one moment only."""
        named = (
            f"{self._key}{self._restaged or ''} {self.showing.spec.name} {self.showing.moment()}"
        )
        return sha256(named.encode()).hexdigest()[:8]

    def receive(self, message: Message, viewer: Viewer, now: float) -> Reply:
        """Take one message from a board, and return the reply to it."""
        extras: ReplyExtras = {"ack": message.get("id")}
        try:
            if message.get("type") == "workbench":
                # Late, as few boards need the models.
                from mia_edu.presenting.workbenches import workbench_reply

                extras["workbench"] = workbench_reply(message, viewer.words)
            else:
                self._take(message, viewer, now)
        except MiaError as error:
            self._notice = error
        except Exception:
            # A child must never see a traceback; whoever runs the server finds it in the log.
            _log.exception("%s failed on %r", self.kind.spec.name, message.get("type"))
            self._notice = MiaError("errors.unexpected")
        if notice := self._notice:
            extras["notice"] = notice.message(viewer.words)
        if download := self.showing.download:
            extras["download"] = download
        self._notice = self.showing.download = None
        return {**self.reply(viewer, now), **extras}

    def reply(self, viewer: Viewer, now: float) -> Reply:
        """The screen as one viewer may see it."""
        wake, extras = (
            self.showing.wake_at(),
            self.keeper.extras(viewer.words, self.keeper.date_of(now)),
        )
        if "profiles" in extras and self.showing.playing() != [self.keeper.profile]:
            extras["profiles"]["shared"] = viewer.words("progress.everyone")
        if "profiles" in extras and self.keeper.is_at_homework() and self.activity.is_over:
            extras["profiles"]["hand_in"] = viewer.words("progress.hand_in")
        view = self.showing.view(viewer, now)
        # A class's tablet adapts its replies itself, as it knows who is looking.
        needs = self.keeper.needs(self.keeper.profile) if "profiles" in extras else _NO_NEEDS
        return {
            "board": self.showing.spec.name,
            "lang": viewer.words.lang,
            "view": view,
            "moment": self.moment,
            "can_leave": self.guest is not None,
            "personal": self.showing.spec.personal,
            "tick_ms": None if wake is None else max(0, round((wake - now) * 1000)) + 1,
            **extras,
            **adapted(view, needs),
        }

    def restart(self, words: Words, now: float) -> None:
        """Put a staged board back as its lesson has it. A child's own game stays."""
        if self.activity.is_staged and (self._restaged or self.keeper.load(self._key) is not None):
            self.keeper.forget(self._key)
            self._open(words, now)

    def restage(self, changes: Mapping[str, Any], words: Words, now: float) -> None:
        """Start afresh with other settings. Bad ones raise `MiaError`, and change nothing."""
        given = {
            key: value for key, value in (self.given | dict(changes)).items() if value is not None
        }
        link = {key: value for key, value in self._link.items() if key not in changes}
        activity = self.kind(link | given, self.keeper)
        activity.start(words, now)
        activity.view(Viewer(words), now)
        self.given, self._link, self._restaged = given, link, self._restaged + 1
        self.activity, self.guest, self._touched = activity, None, now

    def _take(self, message: Message, viewer: Viewer, now: float) -> None:
        kind, action_id = message.get("type"), message.get("id")
        if kind == "hello":
            self._greet(message, viewer, now)
            return
        wake = self.showing.wake_at()
        if wake is not None and wake <= now:
            self.showing.tick(now)
            self.keep(viewer.words, now)
        if kind == "tick" or action_id in self._seen:
            return
        if kind == "profile":
            with self._following_children(viewer.words, now):
                self.keeper.handle(message, viewer.words)
        elif message.get("moment", self.moment) != self.moment:
            return
        elif kind == "look-away":
            self.showing.look_away(viewer, now)
        elif kind == "leave" and self.guest:
            self.guest = None
            self.activity.came_back(now)
        else:
            self._play(message, viewer, now)
        if isinstance(action_id, str):
            self._seen.append(action_id[:64])
        self.keep(viewer.words, now)

    def _play(self, action: Message, viewer: Viewer, now: float) -> None:
        dealt = self.activity.dealt()
        self.showing.handle(action, viewer, now)
        self._open_guest(action, viewer.words, now)
        self._touched = now
        # A game that was found elsewhere stays there, but what follows it goes to the usual place.
        if self._key != self._usual_key and not 0 < dealt == self.activity.dealt():
            self.keeper.forget(self._key)
            self._key = self._usual_key

    def _greet(self, hello: Message, viewer: Viewer, now: float) -> None:
        if viewer.seats is not None:
            self.keeper.greet(hello)
            return  # one seat of a class table: the table is not this device's to set up
        if self._greeted or self._seen:
            with self._following_children(viewer.words, now):
                self.keeper.greet(hello)
            self.activity.reconnected(now)
        else:
            self.keeper.greet(hello)
            self._greeted = True
            self._open_link(hello.get("link"), viewer.words, now)
        self.keep(viewer.words, now)

    @contextmanager
    def _following_children(self, words: Words, now: float) -> Iterator[None]:
        """If the children change meanwhile, open the game again: `restore` seats them afresh."""
        before = self.keeper.profile, self.keeper.profiles()
        yield
        spec, after = self.kind.spec, (self.keeper.profile, self.keeper.profiles())
        if (spec.seats_several and after != before) or (spec.personal and after[0] != before[0]):
            self._open(words, now)

    def _open_link(self, link: object, words: Words, now: float) -> None:
        allowed = {name for name, setting in self.kind.spec.settings.items() if setting.in_link}
        asked = link if isinstance(link, dict) else {}
        self._link = {name: str(value) for name, value in asked.items() if name in allowed}
        try:
            self.keeper.follow_link(asked)
            # Next week's homework is a new game, even with the same settings.
            self._homework = str(asked.get("homework", ""))
            self._open(words, now)
        except MiaError as error:
            self._link, self._notice = {}, error
            self._open(words, now)

    @property
    def _game(self) -> str:
        settings = (
            json.dumps(self._link | self.given, sort_keys=True, default=_named) + self._homework
        )
        return sha256(settings.encode()).hexdigest()[:12] + (f"-{self.twin}" if self.twin else "")

    def _open(self, words: Words, now: float) -> None:
        """Come back to the game that is kept for this child and these settings, or start one."""
        self._usual_key = self.keeper.key_for(self.kind.spec, self._game)
        key = self.keeper.find(self.kind.spec, self._game)
        self._begin(key, now)
        saved = None if self._restaged else self.keeper.load(key)
        try:
            if saved is not None and self._come_back(saved, words, now):
                return
        except (ValueError, LookupError, TypeError, AttributeError):
            self.keeper.keep(f"{key}/unreadable", saved, ())
            self._notice = MiaError("errors.saved_unreadable")
            self._begin(key, now)
        self.activity.start(words, now)

    def _begin(self, key: str, now: float) -> None:
        self.activity = self.kind(self._link | self.given, self.keeper)
        self._key, self._touched, self.guest = key, now, None
        self._seen: deque[str] = deque(maxlen=_REMEMBERED_ACTIONS)

    def _come_back(self, saved: KeptGame, words: Words, now: float) -> bool:
        touched = saved.get("touched", now)
        if self.activity.is_staged and now - touched > LESSON_MEMORY_SECONDS:
            return False
        _restore(self.activity, saved, words, now)
        self._touched = touched
        self._seen.extend(saved["seen"])
        if guest := saved.get("guest"):
            # The host refuses if it has since moved on, as when its players have changed.
            with suppress(IllegalMoveError):
                self.activity.handle(guest["opened_by"], Viewer(words), now)
            self._open_guest(guest["opened_by"], words, now)
            if self.guest and guest["game"]:
                _restore(self.guest, guest["game"], words, now)
        return True

    def _open_guest(self, action: Message, words: Words, now: float) -> None:
        request, self.activity.opens = self.activity.opens, None
        if request:
            guest = activity_class(request[0])(request[1], self.keeper)
            guest.start(words, now)
            self.guest, self._guest_opened_by = guest, dict(action)

    def _stored_game(self) -> StoredGame | None:
        if not (game := _stored(self.activity)):
            return None
        saved: StoredGame = {
            "version": game["version"],
            "state": game["state"],
            "seen": [*self._seen],
        }
        if self.guest:
            saved["guest"] = {"opened_by": self._guest_opened_by, "game": _stored(self.guest)}
        if self.activity.is_staged:
            saved["touched"] = self._touched
        return saved

    def keep(self, words: Words, now: float) -> None:
        """Hand the game and its new answers to the keeper."""
        saved = None if self._restaged else self._stored_game()
        answers, self.showing.answers = self.showing.answers, []
        try:
            self.keeper.keep(self._key, saved, [a for a in answers if a.profile != NOBODY])
        except MiaError:
            # What could not be stored must not look accepted: go back to what was.
            self._open(words, now)
            raise
        if self.activity.is_over:
            self.keeper.game_ended()
        self.on_answers(answers)
