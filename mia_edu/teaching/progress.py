"""One child's answers and what they show, as the daily sitting works it out and asks."""

import time
from bisect import insort
from collections.abc import Iterable, Sequence
from copy import deepcopy
from operator import attrgetter
from os import PathLike
from secrets import token_hex
from typing import Self

from mia_edu import reading
from mia_edu.games.facts import Fact
from mia_edu.locale import words_for
from mia_edu.reading import Json
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.avatars import AVATARS
from mia_edu.teaching.diagnosis import diagnose_result
from mia_edu.teaching.explain import within_limit
from mia_edu.teaching.fluency import State
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.missing import Missing, Problem, answer_of, fact_of, read_problem
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.next_question import Question, next_question
from mia_edu.teaching.progress_file import ProgressFile, read_progress, write_progress
from mia_edu.teaching.questions import NumberQuestion
from mia_edu.teaching.rows import answer_row
from mia_edu.teaching.skills import skill_of
from mia_edu.teaching.tries import PROGRAM, STORY

_LARGEST_ANSWER = 9999
_Asked = Question | Problem | str


def _problem(asked: _Asked) -> Problem:
    if isinstance(asked, Question):
        return asked.problem
    return within_limit(asked if isinstance(asked, Fact | Missing) else read_problem(asked))


def _moment(at: float | None) -> float:
    return time.time() if at is None else reading.as_seconds(at, "at")


class Progress:
    """What a child knows, and what to ask next. `at` is in seconds since 1970, and defaults to now.

    >>> progress = Progress()
    >>> for day in (0, 1):
    ...     right = progress.add("8+5", 13, seconds=2.4, at=day * 86400)
    >>> progress.state("8+5", at=3 * 86400)
    'fluent'
    """

    def __init__(self) -> None:
        self._name, self._picture, self._needs = "", AVATARS[0], Needs()
        self._answers: list[Answer] = []
        self._mastery = Mastery()

    @classmethod
    def read(cls, source: str | bytes | PathLike[str]) -> Self:
        """From a progress file: its path, or its contents."""
        if isinstance(source, bytes) or (isinstance(source, str) and "{" in source[:8]):
            file = read_progress(source)
        else:
            file = read_progress(reading.read_file(source))
        progress = cls()
        progress._name, progress._picture, progress._needs = file.name, file.picture, file.needs
        progress._start_from(file.answers)
        return progress

    def _start_from(self, answers: Iterable[Answer]) -> None:
        self._answers = list(answers)
        self._mastery = Mastery(self._answers, self._needs.extra_seconds)

    def dumps(self) -> str:
        """The text of a progress file, which a device or a class can load."""
        return write_progress(
            ProgressFile(self._name, self._picture, (*self._answers,), self._needs)
        )

    def rows(self) -> list[Json]:
        """A plain row for each answer, oldest first, which `pandas.DataFrame` takes."""
        return list(map(answer_row, self._answers))

    def next(self, at: float | None = None) -> Question:
        """The question to ask. It prints as its arithmetic, and `.answer` is the right number."""
        return next_question(self._mastery, self._needs, _moment(at))

    def add(
        self,
        question: _Asked,
        answer: int | str,
        seconds: float | None = None,
        at: float | None = None,
    ) -> bool:
        """Note an unaided first try, and say whether it was right. Untimed, `seconds` is None."""
        problem, at = _problem(question), _moment(at)
        given = reading.as_whole(answer, "answer", -_LARGEST_ANSWER, _LARGEST_ANSWER)
        seconds = None if seconds is None else reading.as_seconds(seconds, "seconds")
        shown = question.shown if isinstance(question, Question) else "numerals"
        right = given == answer_of(problem)
        wrong = None if right or given < 0 else diagnose_result(problem, given, words_for())
        entry = Answer(
            token_hex(8),
            "default",
            fact_of(problem).canonical,
            "found" if right else "wrong",
            at,
            STORY if shown == "story" else PROGRAM,
            seconds if shown == "numerals" else None,
            wrong.slip if wrong else None,
            NumberQuestion(problem).asked,
            str(given),
        )
        insort(self._answers, entry, key=attrgetter("at"))
        if self._answers[-1] is entry:
            self._mastery.add(entry)
        else:
            self._start_from(self._answers)
        return right

    def state(self, question: _Asked, at: float | None = None) -> State:
        """ "new", "weak", "learning" or "fluent". Past 20 it is its skill's, and never "fluent"."""
        fact, at = fact_of(_problem(question)), _moment(at)
        mastery, skill = self._mastery, skill_of(fact)
        if skill.by_heart:
            return mastery[fact].state(at)
        state = mastery.skills[skill].state(at)
        return "learning" if state == "secure" else state

    def chance(self, question: _Asked, at: float | None = None) -> float:
        """Of a right first try, from 0 to 1, also for what has never been asked."""
        story, at = isinstance(question, Question) and question.shown == "story", _moment(at)
        return self._mastery.chance(_problem(question), at, "story" if story else "numerals")


def progress_of(
    answers: Sequence[Answer], known: Mastery | None = None, name: str = ""
) -> Progress:
    """`known` is what all of a child's answers show, of which `answers` may be the latest."""
    progress = Progress()
    progress._name, progress._answers = name, list(answers)
    progress._mastery = deepcopy(known) if known else Mastery(answers)
    return progress
