"""What a notebook has for the tablets. Its code is read, and never run."""

import ast
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from mia_edu.errors import MiaError
from mia_edu.presenting.check_questions import read_questions
from mia_edu.reading import Json
from mia_edu.server.library import Page
from mia_edu.teaching.course import LESSONS
from mia_edu.teaching.missing import fact_of
from mia_edu.teaching.skills import SKILLS, skill_of

_NOT_LITERAL = (SyntaxError, ValueError, TypeError, RecursionError, MemoryError)


@dataclass(frozen=True)
class LessonWork:
    """`checks` has the questions of each quick check, by the number of its cell."""

    skill: str | None
    checks: dict[int, str]

    def check_from(self, cell: int) -> str | None:
        """The first that the class has yet to pass, or else the last."""
        coming = [questions for place, questions in self.checks.items() if place >= cell]
        return next(iter(coming or [*self.checks.values()][-1:]), None)


def _value(node: ast.expr, named: Json) -> object:
    """None for whatever is worked out when the notebook runs."""
    with suppress(*_NOT_LITERAL):
        return named.get(node.id) if isinstance(node, ast.Name) else ast.literal_eval(node)
    return None


def _calls(page: Page) -> Iterator[tuple[int, str, Json]]:
    """The cell, name and arguments of each call. The first argument with no name is under ""."""
    named: Json = {}
    for place, cell in enumerate(page.cells):
        statements: list[ast.stmt] = []
        with suppress(*_NOT_LITERAL):
            statements = ast.parse(cell["source"]).body if cell["cell_type"] == "code" else []
        for statement in statements:
            for call in (node for node in ast.walk(statement) if isinstance(node, ast.Call)):
                given = {f"{at or ''}": _value(each, named) for at, each in enumerate(call.args)}
                given |= {str(each.arg): _value(each.value, named) for each in call.keywords}
                yield place, getattr(call.func, "id", getattr(call.func, "attr", "")), given
            # A name that is changed in any way but a plain assignment is no longer known.
            if not isinstance(statement, ast.Expr) or _calls_a_method(statement, named):
                for node in ast.walk(statement):
                    named.pop(getattr(node, "id", ""), None)
            if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
                named[statement.targets[0].id] = _value(statement.value, named)


def _calls_a_method(statement: ast.stmt, named: Json) -> bool:
    owners = (node.value for node in ast.walk(statement) if isinstance(node, ast.Attribute))
    return any(getattr(owner, "id", "") in named for owner in owners)


def work_of(page: Page, check_widget: str) -> LessonWork:
    """A notebook of the teacher's own practises the skill that it names, or else its commonest."""
    checks, named, met = {}, [], Counter[str]()
    for place, name, arguments in _calls(page):
        named += [skill for skill in SKILLS if skill == arguments.get("skill")]
        for key, value in arguments.items():
            with suppress(MiaError):
                problems = read_questions(value, key)
                met.update(skill_of(fact_of(problem)).name for problem in problems)
                if name == check_widget and key in ("", "questions"):
                    checks[place] = ",".join(map(str, problems))
    course = LESSONS[page.name].skills if page.name in LESSONS else ()
    skills = (*course, *named, *(skill for skill, _ in met.most_common()))
    return LessonWork(next(iter(skills), None), checks)
