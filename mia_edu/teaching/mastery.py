"""How well a child knows each of the 135 facts, worked out from the log of answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from mia_edu.games.cards import HOUSE_NUMBERS
from mia_edu.games.facts import Fact
from mia_edu.teaching.answers import Answer

SUMS = tuple(Fact(a, "+", b) for a in HOUSE_NUMBERS for b in HOUSE_NUMBERS if a <= b)
DIFFERENCES = tuple(Fact(b + left, "-", b) for b in HOUSE_NUMBERS for left in range(10))
FACTS = SUMS + DIFFERENCES

# new: never tried. weak: not fluent, and the last try or two of the last three went wrong.
# fluent: two of the last three tries were right, unaided and quick. learning: the rest.
State = Literal["new", "weak", "learning", "fluent"]

QUICK_SECONDS = 6
DAY = 86_400
_TRIES = 3
_SAME_QUESTION_SECONDS = 120
_LONGEST_REST = 30 * DAY
_WEIGHTS: dict[State, int] = {"fluent": 1, "learning": 2, "new": 4}
_DUE_WEIGHT, _SHAKY_WEIGHT, _WEIGHT_A_FAILURE = 3, 5, 10


@dataclass(slots=True)
class FactMastery:
    """One fact: how often each outcome came up, and the answers that decide its state."""

    found: int = 0
    helped: int = 0
    wrong: int = 0
    missed: int = 0
    state: State = "new"
    failures: int = 0  # among `tries`
    tries: tuple[Answer, ...] = ()  # the last three first tries
    right_since: Answer | None = None  # where the unbroken run of right answers began
    overlooked: Answer | None = None  # a miss with no try after it

    def add(self, answer: Answer) -> None:
        setattr(self, answer.outcome, getattr(self, answer.outcome) + 1)
        if answer.outcome == "missed":
            # Somebody else may simply have been quicker, so a miss is no try.
            self.overlooked = answer
        elif not self._is_second_try(answer):
            self.tries = (*self.tries[1 - _TRIES :], answer)
            self.right_since = (self.right_since or answer) if answer.outcome == "found" else None
            self.overlooked = None
            self._grade()

    def _is_second_try(self, answer: Answer) -> bool:
        if answer.outcome == "found" or not self.tries:
            return False
        last = self.tries[-1]
        soon = answer.at - last.at < _SAME_QUESTION_SECONDS
        return last.outcome == "wrong" and last.asked == answer.asked and soon

    def _grade(self) -> None:
        right = [answer for answer in self.tries if answer.outcome == "found"]
        self.failures = len(self.tries) - len(right)
        if sum((answer.seconds or 0) <= QUICK_SECONDS for answer in right) >= 2:
            self.state = "fluent"
        else:
            self.state = "weak" if self.failures >= 2 or not self.right_since else "learning"

    def weight(self, now: float) -> int:
        if self.state == "weak":
            return _WEIGHT_A_FAILURE * self.failures
        # Two lucky answers make any fact fluent, so one recent failure still counts for something.
        if self.failures:
            return _SHAKY_WEIGHT
        return max(_WEIGHTS[self.state], _DUE_WEIGHT * self.due(now))

    def due(self, now: float) -> bool:
        """Whether it is time to meet it again. It rests for as long as it has stayed right."""
        if self.overlooked or (self.tries and self.right_since is None):
            return True
        if self.right_since is None:
            return False
        last = self.tries[-1].at
        return now - last >= min(max(last - self.right_since.at, DAY * 0.75), _LONGEST_REST)


class Mastery:
    """One child's facts. Answers come oldest first; those outside the 135 are left out."""

    def __init__(self, answers: Iterable[Answer] = ()) -> None:
        self._facts = {fact: FactMastery() for fact in FACTS}
        for answer in answers:
            self.add(answer)

    def add(self, answer: Answer) -> None:
        if record := self._facts.get(answer.fact.canonical):
            record.add(answer)

    def __getitem__(self, fact: Fact) -> FactMastery:
        return self._facts.get(fact.canonical) or FactMastery()

    def having(self, state: State, facts: Iterable[Fact] = FACTS) -> list[Fact]:
        return [fact for fact in facts if self[fact].state == state]

    def weights(self, now: float, facts: Iterable[Fact] = FACTS) -> dict[Fact, float]:
        """How much a dealer should favour each fact: from 1 if fluent to 30 if always wrong."""
        return {fact: self[fact].weight(now) for fact in facts}

    def essentials(self) -> list[Answer]:
        """The few answers, five a fact at most, that give these same states and weights."""
        kept = {
            answer.id: answer
            for record in self._facts.values()
            for answer in (record.right_since, *record.tries, record.overlooked)
            if answer
        }
        return sorted(kept.values(), key=lambda answer: answer.at)
