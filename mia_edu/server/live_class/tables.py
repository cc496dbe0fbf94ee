"""One game that several devices share. The server orders their actions and sends the ticks."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from mia_edu.class_data.keeper import ClassKeeper
from mia_edu.locale import Words, words_for
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.messages import Message, Reply
from mia_edu.reading import Json
from mia_edu.server.live_class.assignments import Assignment
from mia_edu.server.live_class.runs import AnswerListener, Run
from mia_edu.server.live_class.views import DeviceReply

_SHORTEST_TICK = 0.05


def _without_ticks(reply: Reply | DeviceReply) -> DeviceReply:
    return {**reply, "tick_ms": None}


class Table:
    """Seat i belongs to `players[i]`. Bots have the seats after the children's."""

    def __init__(
        self,
        assignment: Assignment,
        number: int,
        keeper: ClassKeeper,
        *,
        listener: AnswerListener,
        changed: Callable[[Sequence[str]], None],
        clock: Callable[[], float],
    ) -> None:
        self.assignment, self.number, self.keeper = assignment, number, keeper
        self._changed, self._now = changed, clock
        self._timer: asyncio.TimerHandle | None = None
        self.run = Run(assignment, keeper, listener, clock())
        self.run.clock.set_running(False, clock())
        if self.is_together:
            self.direct("seats", profiles=self.players)
        else:
            # A saved game comes back paused. Here it is the clock that waits for the children.
            self.direct("resume")

    @property
    def players(self) -> list[str]:
        return self.keeper.players

    @property
    def is_together(self) -> bool:
        return self.assignment.seating == "together"

    def title(self, words: Words) -> str:
        if self.is_together:
            return words(f"{self.assignment.activity}.class.send")
        game = words(f"{self.assignment.activity}.class.title")
        return words("teacher.table", number=self.number, game=game)

    def to_json(self) -> Json:
        return {"errand": self.assignment.to_json(), "number": self.number, "players": self.players}

    def viewer(self, words: Words, pupil_id: str | None = None) -> Viewer:
        """A child's view. With no child it is the projector's, which leads a round."""
        if pupil_id is None:
            return Viewer(words, None if self.is_together else frozenset())
        return Viewer(words, frozenset({self.players.index(pupil_id)}))

    def reply(self, viewer: Viewer) -> DeviceReply:
        return _without_ticks(self.run.reply(viewer, self._now()))

    def receive(self, message: Message, viewer: Viewer) -> DeviceReply:
        reply = self.run.receive(message, viewer, self._now())
        self._schedule()
        # In a round, what one child does shows on no other child's screen.
        alone = viewer.seats if self.is_together else None
        self._changed([self.players[seat] for seat in alone] if alone else self.players)
        return _without_ticks(reply)

    def direct(self, kind: str, **details: Any) -> None:
        """Act as the server itself, which holds every seat."""
        self.receive({"type": kind, **details}, Viewer(words_for()))

    def set_running(self, running: bool) -> None:
        self.run.clock.set_running(running, self._now())
        self._schedule()

    def _schedule(self) -> None:
        if self._timer:
            self._timer.cancel()
        wake, clock = self.run.session.showing.wake_at(), self.run.clock
        if wake is not None and clock.stopped_at is None:
            delay = max(_SHORTEST_TICK, wake - clock.read(self._now()))
            self._timer = asyncio.get_running_loop().call_later(delay, self._tick)

    def _tick(self) -> None:
        self.receive({"type": "tick"}, Viewer(words_for(), frozenset()))
