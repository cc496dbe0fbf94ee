"""All that is kept about a teacher's classes, in one SQLite file in the data folder."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from time import sleep
from typing import Any, Self

from mia_edu.class_data import backups, table_plans
from mia_edu.class_data.access import TOKEN_SECONDS, Access
from mia_edu.class_data.answer_log import AnswerLog
from mia_edu.class_data.classes import Classes
from mia_edu.class_data.database import FILE_NAME, SWEEP, Database, explained
from mia_edu.class_data.keeper import ClassKeeper, PairKeeper, TableKeeper
from mia_edu.class_data.notes import Notes
from mia_edu.class_data.pupils import Pupils
from mia_edu.class_data.sheets import Sheets
from mia_edu.data_folder import data_dir
from mia_edu.reading import Json

_QUICKLY_REWRITTEN_BYTES = 4_000_000
_SECONDS_FOR_THE_CLASS = 0.015


class Store:
    """Any method may raise `StoreError`, and has then changed nothing."""

    def __init__(self, folder: str | PathLike[str] | None = None, checked: bool = False) -> None:
        self.folder = data_dir() if folder is None else Path(folder).expanduser()
        self.database = Database(self.folder / FILE_NAME, checked)
        # While this file is there, a deletion has been begun and not scrubbed.
        self._unscrubbed = self.folder / f"{FILE_NAME}-unscrubbed"
        self.classes = Classes(self.database)
        self.pupils = Pupils(self.database, self.classes)
        self.access = Access(self.database, self.pupils)
        self.answers = AnswerLog(self.database)
        self.sheets = Sheets(self.database)
        self.notes = Notes(self.database, self.pupils)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def pupil_keeper(self, pupil_id: str) -> ClassKeeper:
        """For a child's own screen."""
        return ClassKeeper(self.database, self.pupils, self.answers, pupil_id, [pupil_id])

    def table_keeper(self, class_id: str, table: str, pupil_ids: Iterable[str]) -> TableKeeper:
        """For a game that these children share."""
        scope = f"{class_id}/{table}"
        return TableKeeper(self.database, self.pupils, self.answers, scope, pupil_ids)

    def pair_keeper(self, class_id: str, pupil_ids: list[str]) -> PairKeeper:
        """For the games of two children at one tablet."""
        scope = f"{class_id}/pair/{'+'.join(pupil_ids)}"
        keeper = PairKeeper(self.database, self.pupils, self.answers, scope, pupil_ids)
        keeper.profile = pupil_ids[0]
        return keeper

    def state(self, class_id: str, prefix: str = "") -> Json:
        """A class's assignments, tables and the like: the values whose keys start this way."""
        sql = "SELECT key, value FROM state WHERE class_id = ? AND instr(key, ?) = 1 ORDER BY rowid"
        return {key: json.loads(value) for key, value in self.database.query(sql, class_id, prefix)}

    def set_state(self, class_id: str, key: str, value: Any) -> None:
        """Keep a JSON value, or with None drop it. It goes when a child whose id it holds does."""
        if value is None:
            self.database.change("DELETE FROM state WHERE class_id = ? AND key = ?", class_id, key)
            return
        with self.database.transaction():
            self.classes.get(class_id)
            self.database.change(
                "INSERT INTO state VALUES (?, ?, ?)"
                " ON CONFLICT (class_id, key) DO UPDATE SET value = excluded.value",
                *(class_id, key, json.dumps(value)),
            )

    def delete_pupil(self, pupil_id: str) -> None:
        """Erase a child and all that is kept about them. Their tables play on without them."""
        self.remove_pupil(pupil_id)
        self._finish_deleting([pupil_id])

    def delete_class(self, class_id: str) -> None:
        gone = [pupil.id for pupil in self.pupils.of(class_id, guests=True)]
        self.remove_class(class_id)
        self._finish_deleting(gone)

    def _finish_deleting(self, removed: Collection[str]) -> None:
        if self.is_quickly_scrubbed or not self.database.is_open_elsewhere():
            self.scrub()
            return
        # A class may be playing. Its server rewrites the file once the room is empty.
        for _ in self.sweeping(removed):
            sleep(_SECONDS_FOR_THE_CLASS)
        self.database.empty_log()

    def delete_old_guests(self, now: float) -> None:
        """Erase the guests whose day is over, and finish any deletion that was left undone."""
        sql = "SELECT id FROM pupils WHERE guest_since <= ?"
        for (pupil_id,) in self.database.query(sql, now - TOKEN_SECONDS):
            self.remove_pupil(pupil_id)
        self.scrub()

    def remove_pupil(self, pupil_id: str) -> None:
        """The quick part of a deletion: the child is gone, and their answers are nobody's."""
        with self._removing():
            self._erase(self.pupils.get(pupil_id).id)

    def remove_class(self, class_id: str) -> None:
        with self._removing():
            for table in self.database.tables_with("class_id") - {"pupils"}:
                self.database.change(f"DELETE FROM {table} WHERE class_id = ?", class_id)
            for pupil in self.pupils.of(self.classes.get(class_id).id, guests=True):
                self._erase(pupil.id)
            self.database.change("DELETE FROM games WHERE instr(scope, ?)", class_id)
            self.database.change("DELETE FROM classes WHERE id = ?", class_id)

    def sweeping(self, removed: Collection[str]) -> Iterator[float]:
        """Zero the answers of removed children, a step at a time. Yields the share done."""
        for place, pupil_id in enumerate(removed):
            for share in self.answers.removing(pupil_id):
                yield (place + share) / len(removed)

    @property
    def is_quickly_scrubbed(self) -> bool:
        return self.database.path.stat().st_size <= _QUICKLY_REWRITTEN_BYTES

    def scrub(self) -> None:
        """The slow part: rewrite the file, as scraps of a row can outlive it between other rows."""
        if self._unscrubbed.exists():
            self.database.change(SWEEP)
            self.database.change("VACUUM")
            self.database.empty_log()
            self._unscrubbed.unlink(missing_ok=True)

    @contextmanager
    def _removing(self) -> Iterator[None]:
        with self.database.without_cascades():
            yield
            with explained(self._unscrubbed):
                self._unscrubbed.touch()

    def _erase(self, pupil_id: str) -> None:
        # A child who was moved may still have a seat in the class before.
        sql = "SELECT DISTINCT class_id FROM state WHERE instr(value, ?)"
        for (class_id,) in self.database.query(sql, pupil_id):
            table_plans.unseat(self, class_id, pupil_id)
        self.database.change("DELETE FROM games WHERE instr(players || saved, ?)", pupil_id)
        self.database.change("DELETE FROM state WHERE instr(key || value, ?)", pupil_id)
        # The answers are many, and are swept up afterwards.
        for table in self.database.tables_with("pupil_id") - {"answers"}:
            self.database.change(f"DELETE FROM {table} WHERE pupil_id = ?", pupil_id)
        self.database.change("DELETE FROM pupils WHERE id = ?", pupil_id)
        self.answers.forget(pupil_id)

    def back_up(self, target: Path) -> None:
        """Write everything to a new file, which `backups.restore` takes back."""
        backups.snapshot(self.database, target)
