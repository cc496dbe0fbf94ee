"""Why two sides are equal or not: by comparing them where that can be done, else by working out."""

from collections.abc import Iterator

from mia_edu.activities.routine.links import changes, compared, effort_of_change
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.teaching.claims import Claim, Side


def _gathered(side: Side) -> Iterator[tuple[Fact, Fact]]:
    """For three numbers: two that can be put together, and what is then left to do."""
    if len(side.moves) == 2:
        (sign, second), (last_sign, third) = side.moves
        start = Fact(side.first, sign, second)
        yield start, Fact(start.result, last_sign, third)
        if sign == last_sign:
            yield Fact(second, "+", third), Fact(side.first, sign, second + third)
        if sign == last_sign == "+":
            yield Fact(side.first, "+", third), Fact(side.first + third, "+", second)


def _by_comparing(claim: Claim, words: Words) -> list[str]:
    left, right = claim.left, claim.right
    if left == right:
        return [words("routine.reasons.alike")]
    only_sums = all(sign == "+" for sign, _ in (*left.moves, *right.moves))
    if only_sums and sorted(left.numbers) == sorted(right.numbers):
        return [words("routine.reasons.swapped")]
    for three, two in ((left, right), (right, left)):
        for pair, rest in _gathered(three):
            if two.fact and two.fact.canonical == rest.canonical:
                return [words("routine.reasons.gathered", pair=pair.equation, both=rest.written)]
    if not (left.fact and right.fact):
        return []
    by = right.value - left.value
    outcome = compared(right.written, left.written, by, words) if by else ""
    if right.first == left.value != left.first and by:
        return [words("routine.reasons.already", side=left.written, n=left.value), outcome]
    if effort_of_change(left.fact, right.fact) is None:
        return []
    kept = words("routine.reasons.same_sum" if only_sums else "routine.reasons.same_difference")
    return [*changes(left.fact, right.fact, words), outcome or kept]


def reasons_for(claim: Claim, words: Words) -> list[str]:
    if found := _by_comparing(claim, words):
        return found
    left, right = claim.left, claim.right
    worked = [f"{side.worked}." for side in (left, right) if side.moves]
    if claim.is_true:
        return [*worked, words("routine.reasons.equal", n=left.value)]
    return [*worked, words("routine.reasons.unequal", left=left.value, right=right.value)]
