"""Pretend players. Each decides from what a player sees, and hesitates and slips as children do."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from random import Random
from statistics import median

from mia_edu.games.cards import (
    EXTRA_TIME,
    HIGHEST_CARD,
    WILDS,
    Hand,
    Operand,
    Operation,
    Play,
    plays_for,
    values_of,
)
from mia_edu.games.chance import one_of
from mia_edu.games.facts import SIGNS, Fact

LONGEST_THOUGHT = 35.0
_USUAL_PACE = 9.0
_USUAL_EFFORT = 1.3


@dataclass(frozen=True, slots=True)
class Skill:
    seconds: float  # to find the easiest kind of play
    slips: float  # the share of cards on which it claims a near miss
    overlooks: float  # the share of its plays that it never sees


SKILLS = {
    "easy": Skill(13, 0.14, 0.35),
    "medium": Skill(7.5, 0.09, 0.18),
    "hard": Skill(3.8, 0.04, 0.05),
}


@dataclass(frozen=True, slots=True)
class Sight:
    """All that a bot knows of a round: its own hand, the card as printed, and the Mirror."""

    hand: Hand
    card: Operation
    mirror: bool = False

    @property
    def target(self) -> Operation:
        return self.card.mirrored() if self.mirror else self.card


@dataclass(frozen=True, slots=True)
class Plan:
    """After `seconds` of thought, claim `play` or, without one, pass."""

    seconds: float
    play: Play | None
    extra_time: bool = False


def following(lead: float, child_seconds: Sequence[float]) -> Skill:
    """A skill like the children's, eased by each card that the bot leads by, and the reverse."""
    pace = median(child_seconds[-5:]) if child_seconds else _USUAL_PACE
    lead = max(-6.0, min(6.0, lead))
    return Skill(
        seconds=max(1.0, pace / _USUAL_EFFORT * 1.5**lead),
        slips=0.02 if lead < 0 else 0.1,
        overlooks=max(0.0, min(0.97, 0.25 + 0.25 * lead)),
    )


def effort(play: Play) -> float:
    """How long a play takes a child, where counting on by one takes 1."""
    return _effort(play.fact) + 0.25 * play.has_wild


def _is_past_twenty(fact: Fact) -> bool:
    return max(fact.a, fact.result) > 2 * HIGHEST_CARD


def _effort(fact: Fact) -> float:
    if _is_past_twenty(fact):
        (tens, ones), (other_tens, other_ones) = divmod(fact.a, 10), divmod(fact.b, 10)
        regroups = ones + other_ones >= 10 if fact.sign == "+" else ones < other_ones
        for_the_ones = 0.2 + 0.4 * (bool(ones) + bool(other_ones)) + 0.7 * regroups
        return _effort(Fact(tens, fact.sign, other_tens)) + for_the_ones
    step = min(fact.a, fact.b) if fact.sign == "+" else min(fact.b, fact.result)
    known = fact.a == fact.b or (fact.sign == "+" and fact.result == 10)
    counting = 0.0 if known else 0.12 * min(max(step - 1, 0), 4)
    crossing = 0.3 * (fact.result > 10 and not known)
    return 1 + counting + crossing + 0.2 * (fact.sign == "-")


def seconds_for(play: Play | None, sight: Sight, skill: Skill, luck: float) -> float:
    """How long it takes to find a play, or to give up. `luck` is from 0 to 1."""
    work = (effort(play) if play else _USUAL_EFFORT) + 0.4 * sight.mirror
    return min(LONGEST_THOUGHT, skill.seconds * work * (0.7 + 0.6 * luck))


def plan(sight: Sight, skill: Skill, rng: Random) -> Plan:
    luck, slip, oversight, clock = (rng.random() for _ in range(4))
    play = min(plays_for(sight.hand, sight.target.options), key=effort, default=None)
    if oversight < skill.overlooks:
        play = None
    if slip < skill.slips and (slips := near_misses(sight)):
        play = one_of(slips, rng)
    return Plan(
        seconds_for(play, sight, skill, luck), play, EXTRA_TIME in sight.hand and clock < 0.5
    )


def near_misses(sight: Sight) -> list[Play]:
    """Wrong plays that a child might make: off by one or a ten, or with the wrong sign."""
    target, found = sight.target, []
    for one, other in combinations(sight.hand, 2):
        for a, b, sign in product(values_of(one), values_of(other), SIGNS):
            play = Play.of(Operand(a, one in WILDS), sign, Operand(b, other in WILDS))
            gaps = [(abs(play.fact.result - o.value), o.sign == sign) for o in target.options]
            near = {(1, True), (0, False), *[(10, True)] * _is_past_twenty(play.fact)}
            if not target.met_by(play.fact) and near.intersection(gaps):
                found.append(play)
    return found
