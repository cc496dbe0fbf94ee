"""A quick check's questions, which are asked on the board or on every tablet."""

from mia_edu import reading
from mia_edu.errors import UnreadableError
from mia_edu.presenting.settings import Setting
from mia_edu.teaching.explain import within_limit
from mia_edu.teaching.missing import Problem, read_problem

MOST_QUESTIONS = 12
EXAMPLE = "8+5,13-5,4+?=11"


def read_questions(value: object, name: str) -> tuple[Problem, ...]:
    """A list, or text with commas between the questions."""
    written = value.split(",") if isinstance(value, str) else reading.as_list(value, name)
    if not 1 <= len(written) <= MOST_QUESTIONS:
        raise UnreadableError("check.how_many", limit=MOST_QUESTIONS, count=len(written))
    return tuple(within_limit(read_problem(question)) for question in written)


QUESTIONS = Setting(read_questions(EXAMPLE, "questions"), read_questions)
