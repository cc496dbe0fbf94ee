"""From the log's entries to questions: each counts once, however it was put right."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mia_edu.errors import MiaError
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.missing import Problem, fact_of, read_problem

# How a question was put. A card game's is a "play".
Form = Literal["numerals", "story", "play"]
# The `activity` of an answer to a word problem.
STORY = "story"
# And of one that a program gave to `Progress`.
PROGRAM = "program"
# And of one on a printed sheet, which the teacher marked.
PAPER = "paper"
# These give a question one try, so each of their entries is a question.
_ONE_TRY = (STORY, PROGRAM, PAPER, "daily", "poll")
_SAME_QUESTION_SECONDS = 600
_MOST_OPEN = 8
# With these the child misread the card, and the sum that their cards make says nothing about them.
_MISREADINGS = ("other-sign", "other-option", "forgot-mirror")


@dataclass(frozen=True, slots=True)
class Try:
    """A first try that says something about a child's arithmetic."""

    problem: Problem
    form: Form
    right: bool
    at: float
    # Only for a plain sum or difference. Any other time includes reading or searching.
    seconds: float | None


class Questions:
    """Tells the first entry about a question from those that follow a wrong answer."""

    def __init__(self, open_since: dict[str, float] | None = None) -> None:
        # The questions that have been wrong since the last right answer, and when.
        self.open = open_since or {}

    def begins(self, answer: Answer) -> bool:
        """Answers come oldest first. A card that nobody answered is no question."""
        if answer.outcome == "missed":
            return False
        if answer.activity in _ONE_TRY:
            return True
        asked = answer.asked or str(answer.fact)
        before = self.open.pop(asked, None)
        if answer.outcome != "wrong":
            self.open.clear()
            return answer.outcome == "found" or before is None
        self.open[asked] = round(answer.at, 3)
        if len(self.open) > _MOST_OPEN:
            del self.open[next(iter(self.open))]
        return before is None or round(answer.at, 3) - before >= _SAME_QUESTION_SECONDS


@lru_cache(maxsize=4096)
def _problem_asked(asked: str) -> Problem | None:
    try:
        return read_problem(asked)
    except MiaError:
        return None


def try_of(answer: Answer) -> Try | None:
    """What the first entry about a question shows, if anything."""
    right, at = answer.outcome == "found", round(answer.at, 3)
    # A wrong number in a gap is logged under the sum that it makes, which nobody asked for.
    problem = _problem_asked(answer.asked) if answer.asked else answer.fact
    if problem is None:
        misread = answer.outcome == "wrong" and answer.slip in _MISREADINGS
        if misread or answer.outcome == "helped":
            return None
        return Try(answer.fact, "play", right, at, None)
    if answer.activity == STORY:
        return Try(problem, "story", right, at, None)
    timed = answer.seconds is not None and fact_of(problem) is problem
    return Try(problem, "numerals", right, at, round(answer.seconds or 0, 3) if timed else None)
