"""The quick check that ends a lesson: a few questions, each answered by tapping a number."""

from mia_edu import reading
from mia_edu.errors import UnreadableError
from mia_edu.presenting.settings import Setting
from mia_edu.presenting.spec import Saves, Spec
from mia_edu.reading import Json
from mia_edu.teaching.explain import within_limit
from mia_edu.teaching.missing import Problem, read_problem

MOST_QUESTIONS = 12


def _read_questions(value: object, name: str) -> tuple[Problem, ...]:
    """A list, or text with commas between the questions."""
    written = value.split(",") if isinstance(value, str) else reading.as_list(value, name)
    if not 1 <= len(written) <= MOST_QUESTIONS:
        raise UnreadableError("check.how_many", limit=MOST_QUESTIONS, count=len(written))
    return tuple(within_limit(read_problem(question)) for question in written)


def _with_no_old_tries(old: Json) -> Json:
    """Version 1 kept a question's tries until the next was asked, and uncovered no answer."""
    solved = len(old["unaided"]) > old["index"]
    return old | {"wrong": [], "hinted": False, "showing_hint": False} if solved else old


SPEC = Spec(
    name="check",
    presenter="Check",
    settings={
        "questions": Setting(_read_questions("8+5,13-5,4+?=11", "questions"), _read_questions)
    },
    places=frozenset({"notebook"}),
    saves=Saves(2, {1: _with_no_old_tries}),
)
