"""How one sum or difference follows from others that the class has just worked out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.teaching.explain import family

# The changes that a child sees at a glance.
_EASY = (1, 2, 10, 100)
_SEEN = (*range(1, 10), *range(10, 100, 10), *range(100, 1000, 100))


@dataclass(frozen=True)
class Link:
    """`effort` is how hard it is to see, for choosing between several."""

    helpers: tuple[Fact, ...]
    sentences: tuple[str, ...]
    effort: int


def compared(new: object, old: object, by: int, words: Words) -> str:
    return words(f"routine.links.{'more' if by > 0 else 'less'}", new=new, old=old, n=abs(by))


def changes(old: Fact, new: Fact, words: Words) -> tuple[str, ...]:
    """What is different in the numbers of two facts with one sign."""
    first = [compared(new.a, old.a, new.a - old.a, words)] * (new.a != old.a)
    by = new.b - old.b
    if by and (new.sign == "-" or not first):
        verb = "add" if new.sign == "+" else "take"
        return *first, words(f"routine.links.{verb}_{'more' if by > 0 else 'less'}", n=abs(by))
    return *first, *[compared(new.b, old.b, by, words)] * (by != 0)


def effort_of_change(old: Fact, new: Fact) -> int | None:
    """None if the two are too far apart for one to help with the other."""
    moved = [by for by in (abs(new.a - old.a), abs(new.b - old.b)) if by]
    if old.sign != new.sign or not moved or not set(moved) <= set(_SEEN):
        return None
    if len(moved) == 1:
        return 2 if moved[0] in _EASY else 4
    return 3 if old.result == new.result else 7 if set(moved) <= set(_EASY) else None


def _changed(helper: Fact, old: Fact, new: Fact, words: Words) -> Iterator[Link]:
    if (effort := effort_of_change(old, new)) is not None:
        by = new.result - old.result
        outcome = "same" if by == 0 else "up" if by > 0 else "down"
        so = words(f"routine.links.{outcome}", n=abs(by), equation=new.equation)
        yield Link((helper,), (*changes(old, new, words), so), effort + 2 * (old != helper))


def _from_one(old: Fact, new: Fact, words: Words) -> Iterator[Link]:
    def link(key: str, effort: int) -> Link:
        said = words(f"routine.links.{key}", old=old.equation, new=new.equation, n=old.result)
        return Link((old,), (said,), effort)

    if old == new:
        return
    if old.canonical == new.canonical:
        yield link("swapped", 0)
    elif new in family(old):
        yield link("family", 1)
    for unit, name in ((10, "tens"), (100, "hundreds")):
        if (old.a % 10 or old.b % 10) and new == Fact(old.a * unit, old.sign, old.b * unit):
            yield link(name, 0)
    yield from _changed(old, old, new, words)
    if old.sign == "+":
        yield from _changed(old, Fact(old.b, "+", old.a), new, words)
    if old.result == new.a != old.a and old.sign == new.sign:
        yield link("goes_on", 3)


def _from_two(one: Fact, other: Fact, new: Fact, words: Words) -> Iterator[Link]:
    if not (one.sign == other.sign == new.sign and one.b and other.b):
        return
    if one.b + other.b != new.b:
        return
    so = words("routine.links.so", equation=new.equation)
    if one.a == new.a and other.a == one.result:
        key = "add_in_two" if new.sign == "+" else "take_in_two"
        said = words(f"routine.links.{key}", n=new.b, first=one.b, second=other.b)
        yield Link((one, other), (said, so), -2)
    elif one.a + other.a == new.a and one.a % 10 == one.b % 10 == 0 and one.a > other.a:
        joined = Fact(one.result, "+", other.result).equation
        yield Link((one, other), (words("routine.links.joined", equation=joined), so), -2)


def link_to(new: Fact, earlier: Sequence[Fact], words: Words) -> Link | None:
    """The easiest way from the earlier facts, the latest of which come to mind first."""
    found = [link for old in earlier for link in _from_one(old, new, words)]
    found += [link for pair in permutations(earlier, 2) for link in _from_two(*pair, new, words)]
    latest = {fact: place for place, fact in enumerate(earlier)}
    return min(
        found,
        key=lambda link: link.effort - 1.5 * max(latest[fact] for fact in link.helpers),
        default=None,
    )
