"""Which strategies suit a problem: the most natural first, and none that makes it harder."""

from collections.abc import Callable

from mia_edu.games.facts import Fact
from mia_edu.teaching.missing import Missing, Problem
from mia_edu.teaching.strategies import blanks, differences, jumps, sums
from mia_edu.teaching.strategies.working import Working, minus

MOST_STRATEGIES = 3
MOST_HOPS = 3
FRAMES_HOLD = 20

_Offers = list[tuple[Callable[[Fact], Working], bool]]


def _for_sum(fact: Fact) -> _Offers:
    small, large = sorted((fact.a, fact.b))
    total, apart = fact.result, large - small
    if total > FRAMES_HOLD:
        return [(sums.count_on, 0 < small <= MOST_HOPS), (jumps.tens_and_ones, fact.b > 0)]
    if small == 0:
        return [(sums.add_nothing, True)]
    digits = large <= 9
    return [
        (sums.doubles, apart == 0),
        (sums.ten_and_ones, large == 10),
        (sums.count_on, small == 1),
        (sums.partners_of_ten, total == 10),
        (sums.near_doubles, digits and apart == 1 and small >= 3),
        (sums.count_on, small <= MOST_HOPS),
        (sums.ten_and_ones, large > 10),
        (sums.make_ten, digits and total > 10),
        (sums.add_nine, large == 9 and small > 3),
        (sums.five_and_more, large == 5 and small < 5),
        (sums.near_doubles, digits and apart in (1, 2) and small > apart),
        (sums.two_fives, digits and small >= 5 and large > 5),
    ]


def _for_difference(fact: Fact) -> _Offers:
    whole, taken, left = fact.a, fact.b, fact.result
    # Counting the longer way round is only offered when it is at most one hop longer.
    back, up = 0 < taken <= min(MOST_HOPS, left + 1), 0 < left <= min(MOST_HOPS, taken + 1)
    if whole > FRAMES_HOLD:
        return [
            (differences.count_back, back),
            (differences.count_up, up),
            (jumps.tens_and_ones, taken > 0 and not up),
            (jumps.distance, MOST_HOPS < left < taken),
        ]
    if taken == 0 or left == 0:
        return [(differences.all_or_nothing, True), (differences.compare, taken > 0)]
    teen = whole > 10
    return [
        (differences.halves, taken == left > 1),
        (differences.ten_and_ones, teen and 10 in (taken, left)),
        (differences.count_back, taken == 1),
        (differences.partners_of_ten, whole == 10),
        (differences.count_back, back and taken <= left),
        (differences.count_up, up),
        (differences.count_back, back),
        (differences.back_through_ten, teen and taken < 10 and left < 10),
        (differences.ten_and_ones, teen and (left > 10 or (taken > 10 and not up))),
        (differences.think_addition, left < 10 or taken > MOST_HOPS),
        (differences.fives, 5 < whole < 10 and 5 in (taken, left)),
        (differences.compare, True),
    ]


def _for_blank(problem: Missing) -> list[Working]:
    fact, known, answer = problem.fact, problem.known, problem.answer
    small = max(fact.a, fact.result) <= FRAMES_HOLD
    found = []
    if fact.sign == "+":
        way_up = minus(fact.result, known)
        if small:
            found.append(blanks.fill_up(problem))
        if 0 < answer <= MOST_HOPS:
            found.append(differences.count_up(way_up))
        elif answer and not small:
            found.append(jumps.distance(way_up))
    elif small:
        found.append((blanks.put_back if problem.blank_first else blanks.take_away)(problem))
    if not found or 0 not in (known, answer, fact.result):
        found.append(blanks.parts_and_whole(problem))
    return found


def workings(problem: Problem) -> list[Working]:
    if isinstance(problem, Missing):
        return _for_blank(problem)
    offers = _for_sum(problem) if problem.sign == "+" else _for_difference(problem)
    # A strategy may be listed twice, since where it ranks depends on the numbers.
    fitting = list(dict.fromkeys(strategy for strategy, fits in offers if fits))
    return [strategy(problem) for strategy in fitting[:MOST_STRATEGIES] or [jumps.stay]]
