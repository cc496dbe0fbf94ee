"""Runs an activity for whichever carrier brings its messages: a widget, a websocket or a test."""

import json
import logging
from collections import deque
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.presenting.activity import SomeActivity, Viewer, activity_class
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.messages import Message, Reply, ReplyExtras, StoredGame
from mia_edu.reading import Json

_REMEMBERED_ACTIONS = 32
_log = logging.getLogger(__name__)


class Session:
    """Plays each action once, saves before it replies, and turns every failure into a notice."""

    def __init__(
        self, name: str, given: Mapping[str, Any], keeper: Keeper, words: Words, now: float
    ) -> None:
        self.kind = activity_class(name)
        self.given = {key: value for key, value in given.items() if value is not None}
        self.keeper = keeper
        self._link: Json = {}
        self.guest: SomeActivity | None = None
        self._greeted = False
        self._notice: MiaError | None = None
        self._open(words, now)

    @property
    def showing(self) -> SomeActivity:
        """The activity on screen: this session's own, or one that it opened, like the stepper."""
        return self.guest or self.activity

    @property
    def moment(self) -> str:
        """Names whose game is on screen, and how far it has got. A tap is for one moment only."""
        named = f"{self._key} {self.showing.spec.name} {self.showing.moment()}"
        return sha256(named.encode()).hexdigest()[:8]

    def receive(self, message: Message, viewer: Viewer, now: float) -> Reply:
        """Take one message from a board, and return the reply to it."""
        try:
            self._take(message, viewer, now)
        except MiaError as error:
            self._notice = error
        except Exception:
            # A child must never see a traceback; whoever runs the server finds it in the log.
            _log.exception("%s failed on %r", self.kind.spec.name, message.get("type"))
            self._notice = MiaError("errors.unexpected")
        extras: ReplyExtras = {"ack": message.get("id")}
        if notice := self._notice:
            extras["notice"] = notice.message(viewer.words)
        if download := self.showing.download:
            extras["download"] = download
        self._notice = self.showing.download = None
        return {**self.reply(viewer, now), **extras}

    def reply(self, viewer: Viewer, now: float) -> Reply:
        """The screen as one viewer may see it."""
        wake = self.showing.wake_at()
        return {
            "board": self.showing.spec.name,
            "lang": viewer.words.lang,
            "view": self.showing.view(viewer, now),
            "moment": self.moment,
            "can_leave": self.guest is not None,
            "personal": self.showing.spec.personal,
            "tick_ms": None if wake is None else max(0, round((wake - now) * 1000)) + 1,
            **self.keeper.extras(viewer.words),
        }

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
            self.keeper.handle(message, viewer.words)
            if self._key != self._storage_key():
                self._open(viewer.words, now)
        elif message.get("moment", self.moment) != self.moment:
            return
        elif kind == "look-away":
            self.showing.look_away(viewer, now)
        elif kind == "leave" and self.guest:
            self.guest = None
        else:
            self.showing.handle(message, viewer, now)
            self._open_guest(viewer.words, now)
        if isinstance(action_id, str):
            self._seen.append(action_id[:64])
        self.keep(viewer.words, now)

    def _greet(self, hello: Message, viewer: Viewer, now: float) -> None:
        self.keeper.greet(hello)
        if viewer.seats is not None:
            return  # one seat of a class table: the table is not this device's to set up
        if self._greeted or self._seen:
            if self._key != self._storage_key():
                self._open(viewer.words, now)
            self.activity.reconnected(now)
        else:
            self._greeted = True
            self._open_link(hello.get("link"), viewer.words, now)
        self.keep(viewer.words, now)

    def _open_link(self, link: object, words: Words, now: float) -> None:
        allowed = {name for name, setting in self.kind.spec.settings.items() if setting.in_link}
        asked = link if isinstance(link, dict) else {}
        self._link = {name: str(value) for name, value in asked.items() if name in allowed}
        try:
            self._open(words, now)
        except MiaError as error:
            self._link, self._notice = {}, error
            self._open(words, now)

    def _storage_key(self) -> str:
        if only := self.keeper.only_key():
            return only
        settings = json.dumps(self._link | self.given, sort_keys=True, default=str)
        owner = self.keeper.profile if self.kind.spec.personal else "all"
        return f"{owner}/{self.kind.spec.name}/{sha256(settings.encode()).hexdigest()[:12]}"

    def _open(self, words: Words, now: float) -> None:
        """Come back to the game that is kept for this child and these settings, or start one."""
        key, seen = self._storage_key(), []
        activity = self.kind(self._link | self.given, self.keeper)
        saved = self.keeper.load(key)
        if saved is not None:
            try:
                state = self.kind.spec.saves.upgraded(saved["version"], saved["state"])
                activity.restore(state, words, now)
                seen = list(saved["seen"])
            except (ValueError, LookupError, TypeError, AttributeError):
                self.keeper.keep(f"{key}/unreadable", saved, ())
                self._notice, saved = MiaError("errors.saved_unreadable"), None
                activity = self.kind(self._link | self.given, self.keeper)
        if saved is None:
            activity.start(words, now)
        self._key, self.activity = key, activity
        self._seen: deque[str] = deque(seen, _REMEMBERED_ACTIONS)
        self.guest = None

    def _open_guest(self, words: Words, now: float) -> None:
        request, self.activity.opens = self.activity.opens, None
        if request:
            guest = activity_class(request[0])(request[1], self.keeper)
            guest.start(words, now)
            self.guest = guest

    def keep(self, words: Words, now: float) -> None:
        """Hand the game and its new answers to the keeper."""
        state, version = self.activity.save(), self.kind.spec.saves.version
        saved = StoredGame(version=version, state=state, seen=list(self._seen)) if state else None
        answers, self.showing.answers = self.showing.answers, []
        try:
            self.keeper.keep(self._key, saved, answers)
        except MiaError:
            # What could not be stored must not look accepted: go back to what was.
            self._open(words, now)
            raise
