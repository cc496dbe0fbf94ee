"""Problems for each routine, from any skill. No number goes past the skill's stage."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count, islice
from random import Random

from mia_edu.errors import UnreadableError
from mia_edu.games.chance import one_of, shuffled
from mia_edu.games.facts import Fact, Sign
from mia_edu.teaching.claims import Claim, Side
from mia_edu.teaching.explain import family
from mia_edu.teaching.missing import Missing, Problem
from mia_edu.teaching.skills import BY_HEART, STAGES, Skill, skill_of
from mia_edu.teaching.stories import kinds_for
from mia_edu.teaching.strategies.choice import workings

_DRAWS, _STRING, _HIDDEN = 12, 5, 4


def _suits(fact: Fact, skill: Skill) -> bool:
    """A zero makes a problem too easy, unless it is what the class is learning."""
    return skill.name == "zero" or 0 not in (fact.a, fact.b, fact.result)


def _drawn(skill: Skill, rng: Random) -> list[Fact]:
    """Several of its facts, all different."""
    suited = (fact for _ in count() if _suits(fact := skill.draw(rng), skill))
    return list({fact.canonical: fact for fact in islice(suited, _DRAWS)}.values())


def _within(skill: Skill, written: Iterable[tuple[int, Sign, int]]) -> list[Fact]:
    facts = (Fact(a, sign, b) for a, sign, b in written if b >= 0 and a >= b * (sign == "-"))
    most = 10 if skill.name == "zero" else STAGES[skill.stage]
    return [fact for fact in facts if 0 < max(fact.a, fact.result) <= most and _suits(fact, skill)]


def for_talk(skill: Skill, rng: Random) -> list[Problem]:
    """A problem that can be done in as many ways as any."""
    return [max(_drawn(skill, rng), key=lambda fact: len(workings(fact)))]


def _in_two_steps(fact: Fact, first: int) -> list[Fact]:
    start = Fact(fact.a, fact.sign, first)
    return [start, Fact(start.result, fact.sign, fact.b - first)]


def _small_helpers(fact: Fact, skill: Skill) -> list[Fact]:
    a, sign, b = fact.a, fact.sign, fact.b
    if skill.name == "nines":
        return [Fact(10, sign, b) if a == 9 else Fact(a, sign, 10)]
    if skill.name in ("make-ten", "back-through-ten"):
        return _in_two_steps(fact, 10 - a if sign == "+" else a - 10)
    if skill.name == "within-the-teens" and a > 10 and (sign == "+" or a - 10 > b):
        return [Fact(a - 10, sign, b)]
    if sign == "-":
        return [Fact(b, "+", fact.result)]
    if a == b > 1:
        return [Fact(a - 1, "+", b - 1)]
    if skill.name == "partners-of-ten":
        return [Fact(a - 1, "+", b + 1)]
    if a - b == 1 and a < 10:
        return [Fact(b, "+", b)]
    return [Fact(a, "+", b - 1)] if b > 1 else [Fact(a - 1, "+", b)] if a > 1 else []


def _large_helpers(fact: Fact, skill: Skill) -> list[Fact]:
    a, sign, b = fact.a, fact.sign, fact.b
    for unit in (100, 10):
        if a % unit == b % unit == 0 and max(a, b) <= 10 * unit:
            return [Fact(a // unit, sign, b // unit)]
    if skill.name == "across-a-zero" and a // 100 * 100 > b:
        return [Fact(a // 100 * 100 - 1, sign, b)]
    if b < 10:
        to_ten = 10 - a % 10 if sign == "+" else a % 10
        if 0 < to_ten < b:
            return _in_two_steps(fact, to_ten)
        if sign == "-" and to_ten == b:
            return [Fact(fact.result, "+", b)]
        ones = a % 10 or 10
        return [Fact(ones, sign, b)] if ones >= b or sign == "+" else []
    if b % 10 == 9 and (rounded := _within(skill, [(a, sign, b + 1)])):
        return rounded
    unit = 100 if b >= 100 else 10
    if b % unit:
        return _in_two_steps(fact, b // unit * unit)
    return [Fact(a, sign, b - unit)] if b > unit else []


def _helpers(fact: Fact, skill: Skill) -> list[Fact]:
    """The easier problems that the skill's own strategy leans on."""
    found = (_small_helpers if skill.by_heart else _large_helpers)(fact, skill)
    return [helper for helper in found if helper != fact and helper.a + helper.b]


def _neighbours(fact: Fact, skill: Skill, rng: Random) -> Sequence[Fact]:
    """The facts that are one easy change away, those of the skill first."""
    a, sign, b = fact.a, fact.sign, fact.b
    steps = (1, -1) if skill.by_heart else (1, -1, 10, -10, 100, -100)
    moved = [(by, 0) for by in steps] + [(0, by) for by in steps]
    moved += [(by, -by if sign == "+" else by) for by in steps]
    near = shuffled(_within(skill, ((a + i, sign, b + j) for i, j in moved)), rng)
    related = [each for each in (*near, *family(fact)) if each.a]
    rungs = {each: skill_of(each).rung for each in related}
    return sorted(related, key=lambda each: (rungs[each] != skill.rung, rungs[each] > skill.rung))


def for_string(skill: Skill, rng: Random) -> list[Problem]:
    """Easier problems lead to one of the skill's, and that one to its neighbours."""
    fact = _drawn(skill, rng)[0]
    if fact.sign == "+" and fact.a < fact.b and (skill.by_heart or fact.a < BY_HEART):
        fact = Fact(fact.b, "+", fact.a)
    string = [*_helpers(fact, skill), fact]
    while len(string) < _STRING:
        near = (each for last in string[::-1] for each in _neighbours(last, skill, rng))
        string.append(next(each for each in near if each not in string))
    return [*string]


def _turned_round(fact: Fact, skill: Skill, rng: Random) -> list[Claim]:
    return [Claim(Side(fact.result), Side.of(fact))]


def _against(fact: Fact, others: Iterable[Fact]) -> list[Claim]:
    return [Claim(Side.of(fact), Side.of(other)) for other in others if other != fact]


def _shifted(fact: Fact, skill: Skill, rng: Random, true: bool = True) -> list[Claim]:
    """Both numbers move. Past 20 they move as far as a ten, which is the use of it."""
    a, sign, b = fact.a, fact.sign, fact.b
    to_ten = [-b % 10] if not skill.by_heart and 0 < -b % 10 <= 4 else []
    unit = next(unit for unit in (100, 10, 1) if unit == 1 or a % unit == b % unit == 0)
    way = 1 if (sign == "-") == true else -1
    moved = ((a + way * by, sign, b + by) for by in to_ten or (unit, -unit))
    return _against(fact, _within(skill, moved))


def _running_on(fact: Fact, skill: Skill, rng: Random) -> list[Claim]:
    """For the child who reads = as "and the answer is"."""
    more = _within(skill, ((fact.result, "+", by) for by in (1, 2, 3)))
    return _against(fact, more or _within(skill, [(fact.result, "-", 1)]))


def _swapped(fact: Fact, skill: Skill, rng: Random) -> list[Claim]:
    swapped = _against(fact, [Fact(fact.b, "+", fact.a)]) if fact.sign == "+" else []
    return swapped or _shifted(fact, skill, rng)


def _one_changed(fact: Fact, skill: Skill, rng: Random) -> list[Claim]:
    return _against(fact, _within(skill, ((fact.a, fact.sign, fact.b + by) for by in (1, -1))))


_Maker = Callable[[Fact, Skill, Random], list[Claim]]
_TRUE: tuple[_Maker, ...] = (_turned_round, _swapped, _shifted)
_FALSE: tuple[_Maker, ...] = (_running_on, _one_changed, partial(_shifted, true=False))


def for_true_or_false(skill: Skill, rng: Random) -> list[Claim]:
    """Five, of which two or three are true, in an order that cannot be guessed."""
    facts, claims = _drawn(skill, rng), list[Claim]()
    for turn, make in enumerate(shuffled((*_TRUE, *_FALSE), rng)[:5]):
        start = turn % len(facts)
        for fact in (*facts[start:], *facts[:start]):
            if fresh := [claim for claim in make(fact, skill, rng) if claim not in claims]:
                claims.append(one_of(fresh, rng))
                break
    return claims


def for_hidden(skill: Skill, rng: Random) -> list[Problem]:
    """The second card is hidden and, in the last two, the first."""
    facts = _drawn(skill, rng)
    asked = (Missing(facts[turn % len(facts)], turn >= 2) for turn in range(_HIDDEN))
    return [*dict.fromkeys(asked)]


def for_story(skill: Skill, rng: Random, situation: str) -> list[Problem]:
    """Half ask for the result. A situation may need the fact turned into one of its family."""
    facts = _drawn(skill, rng)
    for fact in (*facts, *(each for drawn in facts for each in family(drawn))):
        forms: list[Problem] = [fact, fact, Missing(fact), Missing(fact, True)]
        fit = [form for form in forms if any(k.startswith(situation) for k in kinds_for(form))]
        if fit:
            return [one_of(fit, rng)]
    raise UnreadableError("routine.errors.no_story_for_skill", situation=situation)
