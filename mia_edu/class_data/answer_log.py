"""Every child's answers: stored once each, with a summary of what they show."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from sys import intern
from typing import Any

from mia_edu.class_data.classes import new_id
from mia_edu.class_data.database import Database, StoreError
from mia_edu.games.facts import Fact
from mia_edu.reading import Json
from mia_edu.teaching.answers import OUTCOMES, Answer
from mia_edu.teaching.mastery import RULE, Mastery
from mia_edu.teaching.needs import Needs

_fact = lru_cache(maxsize=1024)(Fact.parse)
_INSERT = "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
# A few milliseconds of writing.
_ROWS_A_STEP = 200
# Dates have no index, so the last minutes' answers are looked for among this many newest rows.
_LATEST_ROWS = 30_000
# A child's own sitting renews the summary, so a report does it only when it is far behind.
_ANSWERS_A_SUMMARY, _ANSWERS_A_REPORT = 20, 100
_SUMMARY, _NEEDS = "child/summary", "child/needs-1"
# Changes when answers are replaced. A summary from before then is void, whoever stores it and when.
_EDITION = "child/edition"
# The keys of what the log can remake.
DERIVED = (_SUMMARY, _EDITION)
# An answer's columns after the child's id, its own id first.
AnswerRow = tuple[Any, ...]


def row_of(answer: Answer) -> AnswerRow:
    return (
        *(answer.id, str(answer.fact), answer.outcome, answer.at),
        *(answer.activity, answer.seconds, answer.slip, answer.asked, answer.given),
    )


@lru_cache(maxsize=256)
def _needs_in(text: str) -> Needs:
    """Every tap asks for them, and checking them takes longer than fetching them."""
    return Needs.from_json(json.loads(text))


class AnswerLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._remembered: dict[str, Mastery] = {}
        self._as_of = database.outside_changes()
        self._handed_back: dict[str, str] | None = None

    def read(self, pupil_id: str, after_row: int = 0) -> list[Answer]:
        """A child's answers, oldest first, straight from the file."""
        return self._where("pupil_id = ? AND +rowid > ?", pupil_id, after_row)

    def latest(self, class_id: str, since: float, until: float) -> list[Answer]:
        """A class's answers of the last minutes, oldest first."""
        return self._where(
            "rowid > ? AND at BETWEEN ? AND ?"
            " AND +pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)",
            *((self.newest() or 0) - _LATEST_ROWS, since, until, class_id),
        )

    def _where(self, condition: str, *values: object) -> list[Answer]:
        rows = self._database.query(
            "SELECT pupil_id, id, fact, outcome, at, activity, seconds, slip, asked, given"
            f" FROM answers WHERE {condition} ORDER BY at, rowid",
            *values,
        )
        return [
            Answer(key, intern(who), _fact(fact), OUTCOMES[outcome], at, intern(activity), *details)
            for who, key, fact, outcome, at, activity, *details in rows
        ]

    def mastery(self, pupil_id: str) -> Mastery:
        """What they show, from memory, as an activity asks at every turn."""
        with self._database.lock:
            if (version := self._database.outside_changes()) != self._as_of:
                self._remembered, self._as_of = {}, version
            if pupil_id not in self._remembered:
                mastery, summary = self.worked_out(pupil_id)
                self.keep_summary(pupil_id, summary)
                self._remembered[pupil_id] = mastery
            return self._remembered[pupil_id]

    def for_report(self, pupil_id: str) -> Mastery:
        """The same, from the file, and not kept in memory."""
        mastery, summary = self.worked_out(pupil_id, fewest=_ANSWERS_A_REPORT)
        if summary:
            self.keep_summary(pupil_id, summary)
        return mastery

    def worked_out(
        self, pupil_id: str, needs: Needs | None = None, fewest: int = _ANSWERS_A_SUMMARY
    ) -> tuple[Mastery, str | None]:
        """From the stored summary and the answers since. A new summary comes too, if it helps.

        `needs` are those that are about to be set. It helps after the `fewest` new answers.
        """
        with self._database.reading():
            extra_seconds = (needs or self.needs(pupil_id)).extra_seconds
            sql = "SELECT count(*) FROM answers WHERE pupil_id = ?"
            ((count,),) = self._database.query(sql, pupil_id)
            edition = self._stored(pupil_id, _EDITION)
            mastery, row = self._summarised(pupil_id, edition)
            if row and (self.newest() or 0) - row < count:  # fewer than the child's index has
                rest = self._where("+pupil_id = ? AND rowid > ?", pupil_id, row)
            else:
                rest = self.read(pupil_id, row)
            whole = mastery.entries + len(rest) == count
            in_order = not rest or round(rest[0].at, 3) >= (mastery.until or 0)
            if row and not (whole and in_order and mastery.pace.extra_seconds == extra_seconds):
                row, rest = 0, self.read(pupil_id)
            last_id = self._last_id(pupil_id) if len(rest) >= fewest else None
        if not row:
            mastery = Mastery(extra_seconds=extra_seconds)
        for answer in rest:
            mastery.add(answer)
        if last_id is None:
            return mastery, None
        summary = {"rule": RULE, "edition": edition, "last": last_id, "mastery": mastery.packed()}
        return mastery, json.dumps(summary)

    def _last_id(self, pupil_id: str) -> str:
        sql = "SELECT id, max(+rowid) FROM answers WHERE pupil_id = ?"
        return str(self._database.query(sql, pupil_id)[0][0])

    def _summarised(self, pupil_id: str, edition: Json) -> tuple[Mastery, int]:
        """The stored summary, and the row of the last answer in it. With none, that is 0."""
        saved = self._stored(pupil_id, _SUMMARY)
        holds = saved.get("rule") == RULE and saved.get("edition", {}) == edition
        mastery = Mastery.unpacked(saved["mastery"]) if holds else None
        # Found by its id, since rewriting the file numbers the rows afresh.
        row = self._row(pupil_id, saved.get("last"))
        return (mastery, row) if mastery and row else (Mastery(), 0)

    def _row(self, pupil_id: str, answer_id: object) -> int:
        sql = "SELECT rowid FROM answers WHERE pupil_id = ? AND id = ?"
        return next((int(row) for (row,) in self._database.query(sql, pupil_id, answer_id)), 0)

    def keep_summary(self, pupil_id: str, summary: str | None) -> None:
        """It only saves time, so a full disk is no matter. What was in memory is read again."""
        self.forget(pupil_id)
        if summary and self._handed_back is not None:
            self._handed_back[pupil_id] = summary
        elif summary:
            with suppress(StoreError):
                self._store(pupil_id, _SUMMARY, summary)

    def hand_back_summaries(self) -> dict[str, str]:
        """From now on, new summaries go into this, by child, and nothing is written for them."""
        self._handed_back = {}
        return self._handed_back

    def needs(self, pupil_id: str) -> Needs:
        return _needs_in(self._text(pupil_id, _NEEDS))

    def set_needs(self, pupil_id: str, needs: Needs) -> None:
        """More time changes the verdicts, so `mastery` then goes through the whole log once."""
        if needs.extra_seconds != self.needs(pupil_id).extra_seconds:
            self.forget(pupil_id)
        self._store(pupil_id, _NEEDS, json.dumps(needs.to_json()))

    # These are rows of `games`, which follow a child to another class and go when they do.

    def _stored(self, pupil_id: str, key: str) -> Json:
        stored: Json = json.loads(self._text(pupil_id, key))
        return stored

    def _text(self, pupil_id: str, key: str) -> str:
        sql = "SELECT saved FROM games WHERE scope = ? AND key = ?"
        rows = self._database.query(sql, pupil_id, key)
        return str(rows[0][0]) if rows else "{}"

    def _store(self, pupil_id: str, key: str, text: str) -> None:
        sql = "INSERT OR REPLACE INTO games SELECT id, ?, id, ? FROM pupils WHERE id = ?"
        self._database.change(sql, key, text, pupil_id)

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
                if mastery := self._remembered.get(answer.profile):
                    mastery.add(answer)

    def rewrite(self, pupil_id: str, answer_ids: Sequence[str], answers: Iterable[Answer]) -> None:
        """Put answers in the place of any with these ids. `keep_summary` must follow."""
        with self._database.transaction():
            sql = "DELETE FROM answers WHERE pupil_id = ? AND id = ?"
            if sum(self._database.change(sql, pupil_id, key) for key in answer_ids):
                self._store(pupil_id, _EDITION, json.dumps({"id": new_id()}))
            for answer in answers:
                self._insert(answer)

    def _insert(self, answer: Answer) -> int:
        return self._database.change(_INSERT, answer.profile, *row_of(answer))

    def newest(self) -> int | None:
        """Changes with each answer that is added."""
        newest: int | None = self._database.query("SELECT max(rowid) FROM answers")[0][0]
        return newest

    # These work a step at a time, and yield the share that is done. `keep_summary` must follow.

    def adding_rows(self, pupil_id: str, rows: Sequence[AnswerRow]) -> Iterator[float]:
        return self._in_steps(pupil_id, _INSERT, rows)

    def removing(self, pupil_id: str, answer_ids: Sequence[str] | None = None) -> Iterator[float]:
        """These of a child's answers, or all."""
        sql = "SELECT id FROM answers WHERE pupil_id = ?"
        keys = self._database.query(sql, pupil_id) if answer_ids is None else [*zip(answer_ids)]
        return self._in_steps(pupil_id, "DELETE FROM answers WHERE pupil_id = ? AND id = ?", keys)

    def _in_steps(self, pupil_id: str, sql: str, rows: Sequence[AnswerRow]) -> Iterator[float]:
        for first in range(0, len(rows), _ROWS_A_STEP):
            step = [(pupil_id, *row) for row in rows[first : first + _ROWS_A_STEP]]
            with self._database.transaction():
                self._database.connection.executemany(sql, step)
            yield first / len(rows)
