"""The course: which lesson and which routine belong to each week of six terms."""

import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Lesson:
    """`name` is its notebook's. Its practice is of the first of its `skills`."""

    name: str
    number: int
    term: int
    skills: tuple[str, ...]


@dataclass(frozen=True)
class Week:
    """A lesson, or none in a week of practice, and the routine that opens the other days."""

    lesson: Lesson | None
    routine: str
    skill: str


def _read_terms() -> tuple[tuple[Week, ...], ...]:
    plan = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    terms, number = [], 0
    for term, written in enumerate(plan["terms"], 1):
        weeks = []
        for week in written["weeks"]:
            lesson = None
            if "lesson" in week:
                number += 1
                lesson = Lesson(week["lesson"], number, term, tuple(week["skills"]))
            weeks.append(Week(lesson, week["routine"], week["skills"][0]))
        terms.append(tuple(weeks))
    return tuple(terms)


TERMS = _read_terms()
LESSONS = {week.lesson.name: week.lesson for term in TERMS for week in term if week.lesson}


def lesson_for(skill: str) -> Lesson:
    """The first lesson that is about a skill, or else the first that teaches it beside another."""
    teaching = [lesson for lesson in LESSONS.values() if skill in lesson.skills]
    return min(teaching, key=lambda lesson: lesson.skills[0] != skill)
