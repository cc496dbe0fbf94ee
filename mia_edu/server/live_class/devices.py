"""What a pupil's tablet, the teacher's page and the projector have in common."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from mia_edu.errors import IllegalMoveError, MiaError
from mia_edu.locale import Words, best_language
from mia_edu.presenting.messages import Message, View
from mia_edu.server.live_class.views import DeviceReply, TroubleStep

_FOR_ONE_REPLY = ("ack", "taken", "notice", "download")
_SECONDS_BEFORE_RETRY = 5
_log = logging.getLogger(__name__)


class Device:
    """The far end of one websocket. It is sent its screen after each message, and on changes."""

    # How long a change may wait, so that several go out as one.
    LINGER = 0.0

    def __init__(self, send: Callable[[DeviceReply], None], catch_up: Callable[[], None]) -> None:
        self.words = Words("en")
        self._send, self._catch_up = send, catch_up
        self._greeted = False
        self._shown: Message = {}
        self._due: asyncio.TimerHandle | None = None

    def screen(self) -> DeviceReply:
        """The reply that draws this device's screen as it is now."""
        raise NotImplementedError

    def take(self, message: Message) -> DeviceReply | None:
        """Carry out a message. Returns the reply, if it has been worked out on the way."""
        raise NotImplementedError

    def receive(self, message: Message) -> None:
        self._greeted = True
        if message.get("type") == "hello" and isinstance(tags := message.get("languages"), list):
            self.words = Words(best_language(*tags))
        try:
            self._catch_up()
            reply = self.take(message) or self.screen()
        except Exception as error:
            reply = self._screen_after(error)
        self._show(reply if "taken" in reply else {**reply, "ack": message.get("id")})

    def answer_later(self, message_id: str, error: BaseException | None) -> None:
        """The reply to a message that was `taken`, now that it has been carried out or refused."""
        if self._greeted:
            reply = self._screen_after(error) if isinstance(error, Exception) else self._screen()
            self._show({**reply, "ack": message_id})

    def show_chores(self) -> None:
        """Only the teacher's page shows them."""

    def hold(self) -> None:
        if self._greeted:
            say = self.words("classroom.restoring")
            self._show(self.board("classroom", TroubleStep(step="trouble", say=say)))

    def refresh(self, within: float | None = None) -> None:
        """Send the screen soon, if it has changed."""
        loop = asyncio.get_running_loop()
        when = loop.time() + (self.LINGER if within is None else within)
        if self._greeted and (self._due is None or when < self._due.when()):
            self._cancel()
            self._due = loop.call_at(when, self._push)

    def close(self) -> None:
        self._cancel()
        self._greeted = False

    def _cancel(self) -> None:
        if self._due:
            self._due.cancel()
        self._due = None

    def board(self, name: str, view: View) -> DeviceReply:
        return {"board": name, "lang": self.words.lang, "view": view}

    def handler_for(self, kind: object, handlers: object) -> Callable[..., Any]:
        """The message {"type": "sign-in"} is for `handlers.on_sign_in`."""
        handler: Callable[..., Any] | None = getattr(handlers, f"on_{kind}".replace("-", "_"), None)
        if handler is None:
            raise IllegalMoveError("errors.unknown_action")
        return handler

    @property
    def notice_words(self) -> Words:
        return self.words

    def tell(self, error: Exception) -> str:
        """A failure in words. One that is not the user's doing goes to the log."""
        if not isinstance(error, MiaError):
            _log.error("%s failed", type(self).__name__, exc_info=error)
            error = MiaError("errors.unexpected")
        return error.message(self.notice_words)

    def _screen_after(self, error: Exception) -> DeviceReply:
        try:
            return {**self.screen(), "notice": self.tell(error)}
        except Exception as worse:
            self.refresh(_SECONDS_BEFORE_RETRY)
            return self.board("classroom", TroubleStep(step="trouble", say=self.tell(worse)))

    def _push(self) -> None:
        self._due = None
        if (reply := self._screen()) != self._shown:
            self._show(reply)

    def _screen(self) -> DeviceReply:
        try:
            self._catch_up()
            return self.screen()
        except Exception as error:
            return self._screen_after(error)

    def _show(self, reply: DeviceReply) -> None:
        self._shown = {key: value for key, value in reply.items() if key not in _FOR_ONE_REPLY}
        self._send(reply)
