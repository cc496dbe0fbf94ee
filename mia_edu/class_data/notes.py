"""What a teacher writes about a child: dated notes for herself, and comments for term reports."""

import unicodedata
from dataclasses import dataclass
from datetime import date
from typing import Literal

from mia_edu import reading
from mia_edu.class_data.classes import new_id
from mia_edu.class_data.database import Database
from mia_edu.class_data.dates import Period, day_of
from mia_edu.class_data.pupils import Pupils
from mia_edu.errors import MiaError

Kind = Literal["note", "comment"]
# A comment has to fit its box on the page.
LONGEST: dict[Kind, int] = {"note": 2_000, "comment": 600}
# So that a comment stays with its term when the term's last day is put right.
_DAYS_OF_LEEWAY = 21


@dataclass(frozen=True)
class Note:
    id: str
    day: date
    kind: Kind
    text: str


def as_text(typed: object, kind: Kind) -> str:
    """With its line breaks, and without empty lines or control codes."""
    text = typed.replace("\r\n", "\n").strip() if isinstance(typed, str) else ""
    if len(text) > LONGEST[kind]:
        raise MiaError("records.errors.long_text", limit=LONGEST[kind], count=len(text))
    lines = map(reading.one_line, unicodedata.normalize("NFC", text).splitlines())
    return "\n".join(filter(None, lines))


class Notes:
    def __init__(self, database: Database, pupils: Pupils) -> None:
        self._database, self._pupils = database, pupils

    def of(self, pupil_id: str) -> list[Note]:
        """Oldest first."""
        sql = "SELECT id, day, kind, text FROM notes WHERE pupil_id = ? ORDER BY day, rowid"
        rows = self._database.query(sql, pupil_id)
        return [Note(key, date.fromisoformat(day), kind, text) for key, day, kind, text in rows]

    def add(self, pupil_id: str, day: date, typed: object) -> None:
        if not (text := as_text(typed, "note")):
            raise MiaError("records.errors.no_text")
        self.keep(pupil_id, Note(new_id(), day, "note", text))

    def keep(self, pupil_id: str, note: Note) -> None:
        """Unless the child has a note with this id."""
        with self._database.transaction():
            self._database.change(
                "INSERT INTO notes VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                *(self._pupils.get(pupil_id).id, note.id),
                *(note.day.isoformat(), note.kind, note.text),
            )

    def remove(self, pupil_id: str, note_id: str) -> None:
        self._database.change("DELETE FROM notes WHERE pupil_id = ? AND id = ?", pupil_id, note_id)

    def comment(self, pupil_id: str, period: Period, now: float) -> Note | None:
        """The one that was written for a period that ends on about the same day."""
        last = period.last or day_of(now)
        near = (
            note
            for note in self.of(pupil_id)
            if note.kind == "comment" and abs((note.day - last).days) <= _DAYS_OF_LEEWAY
            if note.day >= (period.first or note.day)
        )
        return min(near, key=lambda note: abs(note.day - last), default=None)

    def set_comment(self, pupil_id: str, period: Period, now: float, typed: object) -> None:
        text = as_text(typed, "comment")
        with self._database.transaction():
            if old := self.comment(pupil_id, period, now):
                self.remove(pupil_id, old.id)
            if text:
                day = period.last or day_of(now)
                self.keep(pupil_id, Note(old.id if old else new_id(), day, "comment", text))
