"""Each child's printed sheets, and how the teacher marked them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from mia_edu.class_data.classes import new_id
from mia_edu.class_data.database import Database
from mia_edu.teaching.sheet_codes import Item

# A sheet's marks are one of these for each question. An absent child's are none at all.
RIGHT, WRONG, BLANK, ABSENT = "r", "w", "-", ""


@dataclass(frozen=True)
class Printed:
    """A worksheet has a `skill`, and a lesson's sheet a `title`."""

    code: str
    # Shared by the named sheets of one printing. A sheet with no name is a pile of its own.
    pile: str
    skill: str
    title: str
    items: tuple[Item, ...]

    @property
    def is_nameless(self) -> bool:
        return self.pile == self.code


@dataclass(frozen=True)
class Copy:
    """`day` is when it was printed or, once it has `marks`, when it was done."""

    pupil_id: str
    sheet: Printed
    day: date
    marks: str | None = None
    stem: str = field(default_factory=new_id, compare=False)

    @property
    def answer_ids(self) -> list[str]:
        return [f"{self.stem}-{number}" for number in range(1, len(self.sheet.items) + 1)]


class Sheets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _where(self, condition: str, *values: object) -> list[Copy]:
        rows = self._database.query(
            "SELECT pupil_id, day, marks, stem, questions, code, pile, skill, title"
            f" FROM sheets JOIN pupils ON id = pupil_id WHERE {condition} ORDER BY day, code",
            *values,
        )
        return [
            Copy(
                pupil_id,
                Printed(code, pile, skill, title, tuple(map(Item._make, json.loads(items)))),
                date.fromisoformat(day),
                marks,
                stem,
            )
            for pupil_id, day, marks, stem, items, code, pile, skill, title in rows
        ]

    def of(self, pupil_id: str) -> list[Copy]:
        return self._where("pupil_id = ?", pupil_id)

    def find(self, pupil_id: str, code: str) -> Copy | None:
        return next(iter(self._where("pupil_id = ? AND code = ?", pupil_id, code)), None)

    def with_code(self, code: str) -> list[Copy]:
        """In any class."""
        return self._where("code = ?", code)

    def in_pile(self, class_id: str, pile: str) -> list[Copy]:
        return self._where("class_id = ? AND pile = ?", class_id, pile)

    def latest_piles(self, class_id: str, most: int) -> list[str]:
        sql = (
            "SELECT pile FROM sheets JOIN pupils ON id = pupil_id WHERE class_id = ?"
            " GROUP BY pile ORDER BY max(day) DESC, max(sheets.rowid) DESC LIMIT ?"
        )
        return [pile for (pile,) in self._database.query(sql, class_id, most)]

    def note_printing(self, copies: Sequence[Copy]) -> None:
        """A sheet that is printed again keeps its marks, and by itself it keeps its pile too."""
        if not copies:
            return
        with self._database.transaction():
            for copy in copies:
                self._write(copy, "pile = excluded.pile" if copies[1:] else "pile = pile")

    def keep(self, copy: Copy) -> None:
        self._write(copy, "day = excluded.day, marks = excluded.marks")

    def remove(self, copy: Copy) -> None:
        sql = "DELETE FROM sheets WHERE pupil_id = ? AND code = ?"
        self._database.change(sql, copy.pupil_id, copy.sheet.code)

    def _write(self, copy: Copy, if_there: str) -> None:
        sheet = copy.sheet
        self._database.change(
            "INSERT INTO sheets SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM pupils WHERE id = ?"
            f" ON CONFLICT (pupil_id, code) DO UPDATE SET {if_there}",
            *(sheet.code, sheet.pile, sheet.skill, sheet.title),
            *(json.dumps(sheet.items, separators=(",", ":")), copy.day.isoformat(), copy.marks),
            *(copy.stem, copy.pupil_id),
        )
