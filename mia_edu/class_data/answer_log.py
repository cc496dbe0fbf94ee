"""Every child's answers: stored once each, and remembered for the children who are playing."""

import json
from bisect import insort
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from operator import attrgetter
from sys import intern
from typing import Any

from mia_edu.class_data.database import Database
from mia_edu.games.facts import Fact
from mia_edu.teaching.answers import OUTCOMES, Answer

_fact = lru_cache(maxsize=1024)(Fact.parse)
_INSERT = "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
# A few milliseconds of writing.
_ROWS_A_STEP = 200
# An answer's columns after the child's id, its own id first.
AnswerRow = tuple[Any, ...]


def row_of(answer: Answer) -> AnswerRow:
    return (
        *(answer.id, str(answer.fact), answer.outcome, answer.at),
        *(answer.activity, answer.seconds, answer.slip, answer.asked, answer.given),
    )


class AnswerLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._remembered: dict[str, list[Answer]] = {}
        self._as_of = database.outside_changes()

    def read(self, pupil_id: str) -> list[Answer]:
        """A child's answers, oldest first, straight from the file."""
        rows = self._database.query(
            "SELECT id, fact, outcome, at, activity, seconds, slip, asked, given FROM answers"
            " WHERE pupil_id = ? ORDER BY at, rowid",
            pupil_id,
        )
        return [
            Answer(key, pupil_id, _fact(fact), OUTCOMES[outcome], at, intern(activity), *details)
            for key, fact, outcome, at, activity, *details in rows
        ]

    def history(self, pupil_id: str) -> Sequence[Answer]:
        """The same answers from memory, as an activity asks for them at every turn."""
        with self._database.lock:
            if (version := self._database.outside_changes()) != self._as_of:
                self._remembered, self._as_of = {}, version
            if pupil_id not in self._remembered:
                self._remembered[pupil_id] = self.read(pupil_id)
            return self._remembered[pupil_id]

    def holds_any(self, pupil_id: str, answer_ids: Sequence[str]) -> bool:
        sql = (
            "SELECT 1 FROM answers"
            " WHERE pupil_id = ? AND id IN (SELECT value FROM json_each(?)) LIMIT 1"
        )
        return bool(self._database.query(sql, pupil_id, json.dumps(answer_ids)))

    def forget(self, pupil_id: str) -> None:
        self._remembered.pop(pupil_id, None)

    def add(self, answers: Iterable[Answer]) -> int:
        """Store answers, each under its `profile`, and say how many of them were new."""
        with self.adding(answers) as new:
            return len(new)

    @contextmanager
    def adding(self, answers: Iterable[Answer]) -> Iterator[list[Answer]]:
        """Store answers in one transaction with whatever the block writes."""
        with self._database.lock:
            with self._database.transaction():
                new = [answer for answer in answers if self._insert(answer)]
                yield new
            for answer in new:
                if (history := self._remembered.get(answer.profile)) is not None:
                    insort(history, answer, key=attrgetter("at"))

    def _insert(self, answer: Answer) -> int:
        return self._database.change(_INSERT, answer.profile, *row_of(answer))

    def newest(self) -> int | None:
        """Changes with each answer that is added."""
        newest: int | None = self._database.query("SELECT max(rowid) FROM answers")[0][0]
        return newest

    # These work a step at a time, and yield the share that is done.

    def adding_rows(self, pupil_id: str, rows: Sequence[AnswerRow]) -> Iterator[float]:
        return self._in_steps(pupil_id, _INSERT, rows)

    def removing(self, pupil_id: str, answer_ids: Sequence[str] | None = None) -> Iterator[float]:
        """These of a child's answers, or all."""
        sql = "SELECT id FROM answers WHERE pupil_id = ?"
        keys = self._database.query(sql, pupil_id) if answer_ids is None else [*zip(answer_ids)]
        return self._in_steps(pupil_id, "DELETE FROM answers WHERE pupil_id = ? AND id = ?", keys)

    def _in_steps(self, pupil_id: str, sql: str, rows: Sequence[AnswerRow]) -> Iterator[float]:
        try:
            for first in range(0, len(rows), _ROWS_A_STEP):
                step = [(pupil_id, *row) for row in rows[first : first + _ROWS_A_STEP]]
                with self._database.transaction():
                    self._database.connection.executemany(sql, step)
                yield first / len(rows)
        finally:
            self.forget(pupil_id)
