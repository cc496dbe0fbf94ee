"""Plays the bots' seats, with the same shouts and taps as a child."""

import logging
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from statistics import fmean

from mia_edu.activities.play.match import Match
from mia_edu.activities.play.rounds import Round
from mia_edu.games.cards import WILDS, Hand, Play
from mia_edu.games.mia.bots import SKILLS, Plan, Sight, Skill, following, plan
from mia_edu.games.mia.racing import Bot, authored_plan
from mia_edu.presenting.picking import Pick, PickTap, places_of

FOLLOW = "follow"
STRENGTHS = (FOLLOW, *SKILLS)
# Slow enough for a child to watch the sum being built.
_SECONDS_A_TAP = 0.6
_SECONDS_A_TURN = 1.4
_EXTRA_TIME_AHEAD = 2.5
# What winning one card is worth, roughly, in Canadá 47 and in the other modes.
_RESULT_A_CARD, _POINTS_A_CARD = 6.0, 1.5

Move = tuple[float, Callable[[float], None]]


def taps_for(play: Play, hand: Hand) -> list[PickTap]:
    taps: list[PickTap] = []
    for operand, place in zip((play.first, play.second), places_of(hand, play.cards), strict=True):
        taps.append({"card": place})
        if operand.wild:
            taps.append({"wild": WILDS[operand.card].index(operand.value) + 1})
    return [*taps, {"sign": play.sign}]


class Robots:
    def __init__(self, match: Match, strengths: Mapping[int, str]) -> None:
        self._match, self._strengths = match, strengths
        # The seats of an author's own bots.
        self.authored: Mapping[int, Bot] = {}
        self._plans: dict[int, tuple[tuple[int, Sight], Plan]] = {}

    def reseat(self, strengths: Mapping[int, str]) -> None:
        self._strengths = strengths

    def next_move(self) -> Move | None:
        """When a bot next acts, and what it does then."""
        match = self._match
        if match.phase != "open" or not match.round:
            return None
        if match.floor is not None:
            return self._show(match.round, match.floor) if match.floor in self._strengths else None
        return min(self._races(match.round), key=lambda move: move[0], default=None)

    def _skill(self, seat: int) -> Skill:
        if self._strengths[seat] != FOLLOW:
            return SKILLS[self._strengths[seat]]
        match = self._match
        scores = [other.score for other in match.position.seats]
        lead = scores[seat] - fmean(scores[child] for child in match.terms.children or [seat])
        card = _RESULT_A_CARD if match.position.mode == "canada47" else _POINTS_A_CARD
        return following(lead / card, [note.seconds for note in match.notes if note.seconds])

    def _plan(self, round_: Round, seat: int) -> Plan:
        seen = (round_.number, round_.sight(seat))
        if seat not in self._plans or self._plans[seat][0] != seen:
            rng = self._match.rng("bot", seat, round_.number)
            self._plans[seat] = seen, self._decide(seat, seen[1], rng)
        return self._plans[seat][1]

    def _decide(self, seat: int, sight: Sight, rng: Random) -> Plan:
        if seat not in self.authored:
            return plan(sight, self._skill(seat), rng)
        try:
            return authored_plan(self.authored[seat], sight, rng)
        except Exception:
            # The author finds it in the kernel's log, and the children's game goes on.
            logging.getLogger(__name__).exception("The bot in seat %d failed, and passes", seat)
            return authored_plan(lambda hand, card: None, sight, rng)

    def _races(self, round_: Round) -> Iterator[Move]:
        match = self._match
        children = match.terms.children
        watching = bool(children) and all(child in round_.out for child in children)
        for seat in self._strengths:
            if seat in round_.out or match.position.extra_time not in (None, seat):
                continue
            intent = self._plan(round_, seat)
            seconds, act = intent.seconds, match.shout if intent.play else match.give_up
            if watching:  # nobody wants to watch a bot think
                seconds = min(seconds, round_.last_out_at + 0.6 + seconds / 20)
            elif intent.extra_time and match.position.extra_time is None:
                seconds, act = max(1.0, seconds - _EXTRA_TIME_AHEAD), match.extra_time
            moment = round_.thinking.moment(seconds + match.handicap(seat))
            assert moment is not None
            yield moment, partial(act, seat)

    def _show(self, round_: Round, seat: int) -> Move:
        match, intent = self._match, self._plan(round_, seat)
        start = match.began + _SECONDS_A_TURN * match.terms.calm
        if match.terms.calm and intent.extra_time:
            return start, partial(match.extra_time, seat)
        if not intent.play:
            return start, partial(match.give_up, seat)
        hand = round_.hand(seat)
        taps, done = taps_for(intent.play, hand), round_.pick(seat).taps(hand)
        if done != taps[: len(done)]:  # it has taken the seat of a child who had begun
            done, round_.picks[seat] = [], Pick()
        return start + (len(done) + 1) * _SECONDS_A_TAP, partial(match.tap, seat, taps[len(done)])
