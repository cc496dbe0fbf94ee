"""When the bots act. What they do is up to `games.sweets.bots`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random

from mia_edu.games.chance import shuffled
from mia_edu.games.sweets.bots import Bot
from mia_edu.games.sweets.floor import Floor, Offer, Post
from mia_edu.games.sweets.rules import full_set


@dataclass(frozen=True)
class Pace:
    look: float  # seconds between two looks at the table
    ring: float  # seconds from holding nine to ringing
    patience: int
    # Whether it leaves alone an offer that a child is reaching for.
    polite: bool


PACES = {
    "easy": Pace(look=18, ring=40, patience=1, polite=True),
    "medium": Pace(look=11, ring=12, patience=4, polite=True),
    "hard": Pace(look=5.5, ring=3, patience=12, polite=False),
}
# A child's offer is answered this soon, however slow the bots are among themselves.
ANSWER_SECONDS = 2.0


class Traders:
    """The bots of one round."""

    def __init__(self, floor: Floor, strengths: Mapping[int, str], rng: Random, now: float) -> None:
        self._floor, self._rng = floor, rng
        self._bots: dict[int, Bot] = {}
        self._paces: dict[int, Pace] = {}
        self._looks: dict[int, float] = {}
        # The children's offers that wait for an answer, and when it is due.
        self._calls: dict[Offer, float] = {}
        self._ringing: set[int] = set()
        self.stand_ins: set[int] = set()
        for seat, strength in strengths.items():
            self._seat(seat, PACES[strength], now)
        self.notice(now)

    def _seat(self, seat: int, pace: Pace, now: float) -> None:
        self._bots[seat] = Bot(self._floor.position.values, self._rng, pace.patience)
        self._paces[seat] = pace
        self._looks[seat] = self._soon(pace.look, now)

    def _soon(self, seconds: float, now: float) -> float:
        return now + seconds * (0.6 + 0.8 * self._rng.random())

    def stand_in_for(self, absent: set[int], now: float) -> None:
        """Trade for children who have left, whose cards would hold everybody up."""
        for seat in absent - self.stand_ins:
            self._seat(seat, PACES["medium"], now)
        for seat in self.stand_ins - absent:
            self._unseat(seat)
        self.stand_ins = absent

    def hand_over(self, seat: int, strength: str | None, now: float) -> None:
        """To a bot of this strength or, with None, to a child."""
        if seat in self._bots:
            self._unseat(seat)
        self.stand_ins = self.stand_ins - {seat}
        if strength:
            self._seat(seat, PACES[strength], now)

    def _unseat(self, seat: int) -> None:
        del self._bots[seat], self._paces[seat], self._looks[seat]
        self._ringing.discard(seat)

    def open_stalls(self) -> None:
        """Every bot with no offer lays one, so that a child has something to take."""
        for seat, bot in self._bots.items():
            if seat not in self._floor.offers:
                act = bot.choose(self._floor.sight(seat)._replace(others=()))
                if isinstance(act, Post):
                    self._floor.act(seat, act)

    def notice(self, now: float) -> None:
        """Take in a change on the table, and forget whatever fell due while play was stopped."""
        waiting = [offer for seat, offer in self._floor.offers.items() if seat not in self._bots]
        calls = {offer: due for offer, due in self._calls.items() if due > now}
        self._calls = {o: calls.get(o) or self._soon(ANSWER_SECONDS, now) for o in waiting}
        for seat, pace in self._paces.items():
            has_nine = full_set(self._floor.sight(seat).hand) is not None
            if has_nine and seat not in self._ringing:
                self._ringing.add(seat)
                self._looks[seat] = now + pace.ring
            elif self._looks[seat] <= now:
                self._looks[seat] = self._soon(pace.look, now)

    def wake_at(self) -> float | None:
        return min([*self._looks.values(), *self._calls.values()]) if self._bots else None

    def tick(self, now: float, reached_for: Collection[int]) -> None:
        for offer, due in self._calls.items():
            if due <= now and offer.number not in reached_for:
                self._answer(offer)
        for seat in sorted(self._looks, key=self._looks.__getitem__):
            if self._looks[seat] <= now and self._floor.position.trading:
                self._look(seat, reached_for if self._paces[seat].polite else ())
        if self._floor.position.trading:
            self.open_stalls()
        self.notice(now)

    def _answer(self, offer: Offer) -> None:
        for seat in shuffled(self._bots, self._rng):
            if offer not in self._floor.offers.values():
                return
            if seat != offer.seat and (
                take := self._bots[seat].answer(self._floor.sight(seat), offer)
            ):
                self._floor.act(seat, take)

    def _look(self, seat: int, spared: Collection[int]) -> None:
        sight = self._floor.sight(seat)
        if full_set(sight.hand) is not None:
            # A stand-in wins nothing for a child, and nobody rings before their time.
            if seat in self.stand_ins or seat not in self._ringing:
                return
        elif sight.own and sight.own.number in spared:
            return
        others = tuple(offer for offer in sight.others if offer.number not in spared)
        if act := self._bots[seat].choose(sight._replace(others=others)):
            self._floor.act(seat, act)
