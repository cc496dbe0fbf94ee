"""One game that several devices share. The server orders their actions and sends the ticks."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mia_edu.class_data.keeper import TableKeeper
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.table_plans import TablePlan, reseat
from mia_edu.errors import MiaError
from mia_edu.locale import Words, words_for
from mia_edu.presenting.activity import SomeActivity, Viewer
from mia_edu.presenting.messages import Message, Reply
from mia_edu.presenting.seats import Player
from mia_edu.server.live_class.assignments import Assignment
from mia_edu.server.live_class.clocks import Clocks
from mia_edu.server.live_class.runs import AnswerListener, Run
from mia_edu.server.live_class.views import DeviceReply

_SHORTEST_TICK = 0.05
# A reload, or a restart of the server, must not cost a child their turn.
SECONDS_TO_COME_BACK = 10


def _without_ticks(reply: Reply | DeviceReply) -> DeviceReply:
    return {**reply, "tick_ms": None}


class Table:
    """`catch_up` is called before each tick, and may change the table or stop it."""

    def __init__(
        self,
        plan: TablePlan,
        pupils: Mapping[str, Pupil],
        keeper: TableKeeper,
        *,
        listener: AnswerListener,
        changed: Callable[[Sequence[str]], None],
        catch_up: Callable[[], None],
        clocks: Clocks,
    ) -> None:
        self.plan, self.assignment = plan, Assignment.to_table(plan)
        # The children who have asked for another game.
        self.want_again: set[str] = set()
        self._keeper, self._changed, self._catch_up = keeper, changed, catch_up
        self._timer: asyncio.TimerHandle | None = None
        self._here: set[str] = set()
        # When each of the others was first missed, by the table's clock.
        self._missed_at: dict[str, float] = {}
        # What the game has been told. It is opened afresh, and must be told again, if saving fails.
        self._seated: Sequence[Player] = ()
        self._attended: tuple[SomeActivity, frozenset[int]] | None = None
        settings = plan.settings_for(plan.players(pupils))
        self.run = Run(replace(self.assignment, settings=settings), keeper, listener, clocks)
        if not self.is_together:
            # A saved game comes back paused. Here it is the clock that waits for the children.
            self.direct("resume")

    @property
    def players(self) -> list[str]:
        """The children who have a seat."""
        return [player.profile for player in self._seated if player.profile]

    @property
    def is_together(self) -> bool:
        return self.assignment.seating == "together"

    @property
    def is_over(self) -> bool:
        return self.run.session.activity.is_over

    @property
    def is_led_to_its_end(self) -> bool:
        """Of a game for all together: all that is left to do is to go back."""
        return self.run.session.activity.next_step(words_for())[0] == "back"

    @property
    def waits_for(self) -> set[str]:
        """The children who are here, and have not asked for another game."""
        return self._here - self.want_again

    @property
    def all_want_again(self) -> bool:
        return bool(self._here) and not self.waits_for

    def title(self, words: Words) -> str:
        if self.is_together:
            return words(f"{self.assignment.activity}.class.send")
        game = words(f"{self.assignment.activity}.class.title")
        return words("teacher.table", number=self.plan.number, game=game)

    def follow(
        self, plan: TablePlan, pupils: Mapping[str, Pupil], here: Collection[str], paused: bool
    ) -> None:
        """Take in who has each seat, what they are called, and which of them are `here`."""
        self.plan, players, clock = plan, plan.players(pupils), self.run.clock
        before = self._seated, self._attended, self._here
        if players != self._seated:
            self._keeper.players = plan.children
            # The teacher has been told of a failure, and it is tried again at the next change.
            with suppress(MiaError):
                reseat(self.run.session, plan, players, clock.read())
                self._seated = players
        self._here = {child for child in self.players if child in here}
        missed = (child for child in self.players if child not in here)
        self._missed_at = {child: self._missed_at.get(child, clock.read()) for child in missed}
        # Bots do not play on while the class is paused, or while no child is at their table.
        clock.set_running(bool(self._here) and not paused)
        self._attend()
        self._schedule()
        if not self.is_together and before != (self._seated, self._attended, self._here):
            self._changed(self.players)

    def viewer(self, words: Words, pupil_id: str | None = None) -> Viewer:
        """A child's view. With no child it is the projector's, which leads a round."""
        if pupil_id is None:
            return Viewer(words, None if self.is_together else frozenset())
        return Viewer(words, self._seats_of([pupil_id]))

    def reply(self, viewer: Viewer) -> DeviceReply:
        return _without_ticks(self.run.reply(viewer))

    def receive(self, message: Message, viewer: Viewer) -> DeviceReply:
        self._attend()
        reply = self.run.receive(message, viewer)
        self._schedule()
        # In a round, what one child does shows on no other child's screen.
        alone = viewer.seats if self.is_together else None
        self._changed([self._seated[seat].profile for seat in alone] if alone else self.players)
        return _without_ticks(reply)

    def direct(self, kind: str, **details: Any) -> None:
        """Act as the server itself, which holds every seat."""
        self.receive({"type": kind, **details}, Viewer(words_for()))

    def stop(self) -> None:
        self.run.clock.set_running(False)
        self._schedule()

    def _seats_of(self, pupil_ids: Collection[str]) -> frozenset[int]:
        return frozenset(seat for seat, p in enumerate(self._seated) if p.profile in pupil_ids)

    def _absent_from(self) -> dict[str, float]:
        # Nobody takes turns in a game for all together, and its count must be true at once.
        grace = 0 if self.is_together else SECONDS_TO_COME_BACK
        return {child: missed + grace for child, missed in self._missed_at.items()}

    def _attend(self) -> None:
        session, now = self.run.session, self.run.clock.read()
        absent = self._seats_of([child for child, at in self._absent_from().items() if at <= now])
        if self._seated and self._attended != (session.activity, absent):
            self._attended = session.activity, absent
            session.activity.attend(absent, now)
            with suppress(MiaError):
                session.keep(words_for(), now)

    def _schedule(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = self.run.clock.read()
        wakes = [at for at in self._absent_from().values() if at > now]
        if (wake := self.run.session.showing.wake_at()) is not None:
            wakes.append(wake)
        if wakes and self.run.clock.running:
            delay = max(_SHORTEST_TICK, min(wakes) - now)
            self._timer = asyncio.get_running_loop().call_later(delay, self._tick)

    def _tick(self) -> None:
        self._catch_up()
        if self.run.clock.running:
            self.receive({"type": "tick"}, Viewer(words_for(), frozenset()))
