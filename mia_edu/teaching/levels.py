"""The ladder of levels. A level is the set of facts that one strategy makes easy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict

from mia_edu.games.cards import HOUSE_NUMBERS
from mia_edu.games.facts import Fact, Sign
from mia_edu.locale import Words
from mia_edu.teaching.level_art import LEVEL_ART
from mia_edu.teaching.mastery import DIFFERENCES, SUMS, Mastery

SIGN_CHOICES = ("sums", "differences", "both")
SIGN_OF: dict[str, Sign] = {"sums": "+", "differences": "-"}


def on_cards(fact: Fact) -> bool:
    """Whether two number cards make it for an operation card, none of which asks for 0."""
    return fact.a in HOUSE_NUMBERS and fact.result > 0


class LevelView(TypedDict):
    name: str
    label: str
    svg: str


@dataclass(frozen=True)
class Level:
    name: str
    sums: tuple[Fact, ...]
    differences: tuple[Fact, ...]

    def facts(self, signs: str = "both") -> tuple[Fact, ...]:
        return self.sums * (signs != "differences") + self.differences * (signs != "sums")

    def card_facts(self, signs: str = "both") -> tuple[Fact, ...]:
        """Its facts for a card game. No card is 13, so small differences stand in for 13 − 5."""
        differences = tuple(filter(on_cards, self.differences))
        differences = differences or tuple(filter(on_cards, DIFFERENCES))
        return Level(self.name, self.sums, differences).facts(signs)

    def up_to(self, largest: int) -> "Level":
        """Its facts within a teacher's cap. With too few of a sign, any within the cap stand in."""

        def within(own: tuple[Fact, ...], every: tuple[Fact, ...]) -> tuple[Fact, ...]:
            kept, others = (
                tuple(f for f in facts if max(f.a, f.result) <= largest) for facts in (own, every)
            )
            return kept if len(kept) > 2 else others

        return Level(self.name, within(self.sums, SUMS), within(self.differences, DIFFERENCES))

    def title(self, words: Words, signs: str = "both") -> str:
        return words(f"levels.{self.name}.{signs}")

    def stars(self, mastery: Mastery, now: float, signs: str = "both") -> int:
        """One for four of its facts right, one for half of them, one when most are fluent."""
        states = [mastery[fact].state(now) for fact in self.facts(signs)]
        fluent = states.count("fluent")
        right = fluent + states.count("learning")
        return (right >= 4) + (right >= len(states) / 2) + (fluent >= len(states) * 0.75)

    def view(self, words: Words, signs: str = "both") -> LevelView:
        return {"name": self.name, "label": self.title(words, signs), "svg": LEVEL_ART[self.name]}


def _level(name: str, sums: Callable[[Fact], bool], differences: Callable[[Fact], bool]) -> Level:
    return Level(name, tuple(filter(sums, SUMS)), tuple(filter(differences, DIFFERENCES)))


# In a sum, `a` is the smaller number.
_LADDER = (
    _level("counting-on", lambda f: f.a <= 3 and f.result <= 10, lambda f: f.b <= 3 and f.a < 10),
    _level("doubles", lambda f: f.a == f.b, lambda f: f.result in (f.b, 0)),
    _level("partners-of-ten", lambda f: f.result == 10, lambda f: f.a == 10),
    _level("near-doubles", lambda f: f.b - f.a in (1, 2), lambda f: 0 < f.result <= 3 and f.a < 10),
    _level("within-ten", lambda f: f.result <= 10, lambda f: f.a <= 10),
    _level("nines", lambda f: f.b == 9 and f.a > 3, lambda f: f.b == 9 and f.a > 10),
    _level("crossing-ten", lambda f: f.result > 10, lambda f: f.a > 10),
    Level("all", SUMS, DIFFERENCES),
)
LEVELS = {level.name: level for level in _LADDER}


def level_after(level: Level) -> Level | None:
    return next(iter(_LADDER[_LADDER.index(level) + 1 :]), None)


def suggested_level(mastery: Mastery, now: float, signs: str = "both") -> Level:
    """The lowest rung on which the child has not yet earned two stars."""
    return next((level for level in _LADDER if level.stars(mastery, now, signs) < 2), _LADDER[-1])
