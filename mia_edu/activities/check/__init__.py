"""The quick check that ends a lesson: a few questions, each answered by tapping a number."""

from mia_edu.presenting.check_questions import QUESTIONS
from mia_edu.presenting.settings import Setting
from mia_edu.presenting.spec import Saves, Spec
from mia_edu.reading import Json


def _with_no_old_tries(old: Json) -> Json:
    """Version 1 kept a question's tries until the next was asked, and uncovered no answer."""
    solved = len(old["unaided"]) > old["index"]
    return old | {"wrong": [], "hinted": False, "showing_hint": False} if solved else old


SPEC = Spec(
    name="check",
    presenter="Check",
    settings={"questions": QUESTIONS, "strategy": Setting(None, lambda name, _: str(name))},
    places=frozenset({"notebook"}),
    saves=Saves(2, {1: _with_no_old_tries}),
)
