"""What a notebook has for the tablets. Its code is read, and never run."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from mia_edu.errors import MiaError
from mia_edu.presenting.check_questions import read_questions
from mia_edu.server.library import Page
from mia_edu.server.live_class.notebook_calls import calls_in
from mia_edu.teaching.course import LESSONS
from mia_edu.teaching.missing import fact_of
from mia_edu.teaching.skills import SKILLS, skill_of


@dataclass(frozen=True)
class LessonWork:
    """`checks` has the questions of each quick check, by the number of its cell."""

    skill: str | None
    checks: dict[int, str]

    def check_from(self, cell: int) -> str | None:
        """The first that the class has yet to pass, or else the last."""
        coming = [questions for place, questions in self.checks.items() if place >= cell]
        return next(iter(coming or [*self.checks.values()][-1:]), None)


def work_of(page: Page, check_widget: str) -> LessonWork:
    """A notebook of the teacher's own practises the skill that it names, or else its commonest."""
    checks, named, met = {}, [], Counter[str]()
    for place, name, arguments in calls_in(page.numbered_code):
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
