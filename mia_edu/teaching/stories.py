"""Word problems, of each kind in the Common Core's table of situations that has one answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from mia_edu.games.chance import one_of, shuffled
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.teaching.missing import Missing, Problem, answer_of, fact_of
from mia_edu.teaching.pictures import scenes
from mia_edu.teaching.pictures.canvas import BLUE, PURPLE, RED
from mia_edu.teaching.pictures.scenes import Amount
from mia_edu.teaching.pictures.story_art import NAMES
from mia_edu.teaching.skills import BY_HEART, LARGEST_NUMBER, on_ladder

# The most of each thing that a child might have.
THINGS = {
    "apple": 10,
    "balloon": 10,
    "flower": 20,
    "car": 20,
    "pencil": 40,
    "shell": 100,
    "marble": 100,
    "sticker": LARGEST_NUMBER,
    "stamp": LARGEST_NUMBER,
    "brick": LARGEST_NUMBER,
}
# Every story has two parts and their whole. In a comparison they are the smaller amount, the
# difference and the larger amount.
_FIRST, _SECOND, _WHOLE = range(3)


@dataclass(frozen=True, slots=True)
class _Kind:
    """`told` is the order of its amounts, and `forms` the problems that it can stand for."""

    situation: str
    told: tuple[int, int, int]
    asked: int
    forms: tuple[str, ...]


_KINDS = {
    "add-to-result": _Kind("add", (0, 1, 2), _WHOLE, ("a+b",)),
    "add-to-change": _Kind("add", (0, 1, 2), _SECOND, ("a+?",)),
    "add-to-start": _Kind("add", (0, 1, 2), _FIRST, ("?+b",)),
    "take-from-result": _Kind("take", (2, 1, 0), _FIRST, ("a-b",)),
    "take-from-change": _Kind("take", (2, 1, 0), _SECOND, ("a-?",)),
    "take-from-start": _Kind("take", (2, 1, 0), _WHOLE, ("?-b",)),
    "put-together-total": _Kind("together", (0, 1, 2), _WHOLE, ("a+b",)),
    "put-together-part": _Kind("together", (2, 0, 1), _SECOND, ("a-b", "a+?", "?+b")),
    "compare-difference-more": _Kind("more", (2, 0, 1), _SECOND, ("a-b", "a+?")),
    "compare-difference-fewer": _Kind("fewer", (2, 0, 1), _SECOND, ("a-b", "a-?")),
    "compare-bigger-more": _Kind("more", (0, 1, 2), _WHOLE, ("a+b",)),
    "compare-bigger-fewer": _Kind("fewer", (0, 1, 2), _WHOLE, ("a+b", "?-b")),
    "compare-smaller-fewer": _Kind("fewer", (2, 1, 0), _FIRST, ("a-b",)),
    "compare-smaller-more": _Kind("more", (2, 1, 0), _FIRST, ("a-b", "?+b")),
}
KINDS = tuple(_KINDS)
# These say "some", which is not true of one.
_SAY_SOME = ("add-to-change", "add-to-start", "take-from-change")
# Only these still make sense with a zero in them.
_WITH_ZERO = ("take-from-result", "put-together-total")


@dataclass(frozen=True, slots=True)
class Story:
    """`counts` are the two parts and the whole. In a comparison, `other` is the child with more."""

    kind: str
    counts: tuple[int, int, int]
    thing: str
    child: str
    other: str

    @property
    def answer(self) -> int:
        return self.counts[_KINDS[self.kind].asked]

    def text(self, words: Words) -> str:
        thing = f"stories.things.{self.thing}"
        first, second, whole = (words(f"{thing}.count", n=n) for n in self.counts)
        return words(
            f"stories.kinds.{self.kind}",
            child=self.child,
            other=self.other,
            both=words.join((self.child, self.other)),
            first=first,
            second=second,
            whole=whole,
            more=words(f"{thing}.more", n=self.counts[_SECOND]),
            fewer=words(f"{thing}.fewer", n=self.counts[_SECOND]),
            some=words(f"{thing}.some"),
            things=words(f"{thing}.name"),
            how_many=words(f"{thing}.how_many"),
        )

    def svg(self, words: Words) -> str:
        amounts = self._amounts(words)
        told = [amounts[place] for place in _KINDS[self.kind].told]
        picture = scenes.scene(told, self.thing, countable=self.counts[_WHOLE] <= BY_HEART)
        return picture.svg(self.text(words), opening=True)

    def bars(self, words: Words, solved: bool = False) -> str:
        """The bar model, which is the story's hint."""
        amounts = self._amounts(words, solved)
        comparing = self.kind.startswith("compare")
        picture = (scenes.compared if comparing else scenes.parts_and_whole)(*amounts)
        first, second, whole = (amount.written for amount in amounts)
        key = "stories.bars.compared" if comparing else "stories.bars.parts"
        return picture.svg(words(key, first=first, second=second, whole=whole), opening=True)

    def _amounts(self, words: Words, solved: bool = False) -> list[Amount]:
        kind, child, other = _KINDS[self.kind], self.child, self.other

        def caption(key: str) -> str:
            return words(f"stories.captions.{key}", child=child, other=other)

        shown = {
            "add": (((child,), "before"), ((other, child), "other_gives"), ((child,), "now")),
            "take": (((child,), "now"), ((child, other), "child_gives"), ((child,), "before")),
            "together": (((child,), "child"), ((other,), "other"), ((child, other), "together")),
            "more": (((child,), "child"), ((), "more"), ((other,), "other")),
            "fewer": (((child,), "child"), ((), "fewer"), ((other,), "other")),
        }[kind.situation]
        amounts = [
            Amount(count, colour, children, caption(key), key.endswith("gives"), key == "fewer")
            for count, colour, (children, key) in zip(
                self.counts, (RED, BLUE, PURPLE), shown, strict=True
            )
        ]
        if not solved:
            amounts[kind.asked] = replace(amounts[kind.asked], count=None)
        return amounts


def _form(problem: Problem) -> str:
    if isinstance(problem, Missing):
        return f"?{problem.fact.sign}b" if problem.blank_first else f"a{problem.fact.sign}?"
    return f"a{problem.sign}b"


def _counts(fact: Fact, asked: int, answer: int) -> tuple[int, int, int]:
    if asked == _WHOLE:
        first = fact.a if fact.sign == "+" else fact.result
        return first, fact.b, answer
    whole = max(fact.a, fact.result)
    return (answer, whole - answer, whole) if asked == _FIRST else (whole - answer, answer, whole)


def kinds_for(problem: Problem) -> list[str]:
    """The kinds of story that can stand for a problem."""
    fact, answer = fact_of(problem), answer_of(problem)
    if not on_ladder(fact) or fact.a == fact.b == 0:
        return []
    return [
        name
        for name, kind in _KINDS.items()
        if _form(problem) in kind.forms
        and (answer > 1 or name not in _SAY_SOME)
        and (name in _WITH_ZERO or 0 not in (fact.a, fact.b, fact.result))
    ]


def story_for(problem: Problem, seed: int) -> Story | None:
    """A story with the problem's two known numbers and its answer. None has a zero in it."""
    fact = fact_of(problem)
    if 0 in (fact.a, fact.b, fact.result) or not on_ladder(fact):
        return None
    return story_among(kinds_for(problem), problem, seed)


def story_among(fitting: Sequence[str], problem: Problem, seed: int) -> Story:
    """A story of one of these kinds, which are some of `kinds_for(problem)`."""
    fact, answer = fact_of(problem), answer_of(problem)
    rng = Random(f"{problem} {seed}")
    # The situation is drawn first, or the six comparisons would crowd out the simpler stories.
    situation = one_of(sorted({name.partition("-")[0] for name in fitting}), rng)
    name = one_of([name for name in fitting if name.startswith(situation)], rng)
    counts = _counts(fact, _KINDS[name].asked, answer)
    thing = one_of([thing for thing, most in THINGS.items() if counts[_WHOLE] <= most], rng)
    child, other = shuffled(NAMES, rng)[:2]
    return Story(name, counts, thing, child, other)
