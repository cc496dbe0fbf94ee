"""Class lists as schools save them. Only the names are taken, whatever else a file holds."""

from dataclasses import dataclass

from mia_edu import reading
from mia_edu.class_data.classes import SchoolClass, folded
from mia_edu.class_data.pupils import MAX_PUPILS, Pupil
from mia_edu.class_data.rosters.guessing import guessed_names
from mia_edu.class_data.rosters.headers import find_header, headed_names
from mia_edu.class_data.store import Store
from mia_edu.errors import UnreadableError, quoted
from mia_edu.locale import Words
from mia_edu.spreadsheets import Sheet, read_sheets

_MOST_ROWS_TOLD = 10


@dataclass(frozen=True)
class Roster:
    names: list[str]
    skipped: list[int]  # rows that hold something, but no child's name


@dataclass(frozen=True)
class Imported:
    school_class: SchoolClass
    added: list[Pupil]
    listed: int
    skipped: list[int]

    def message(self, words: Words) -> str:
        told = [words("rosters.added", n=len(self.added), title=self.school_class.name)]
        if known := self.listed - len(self.added):
            told.append(words("rosters.known", n=known))
        if self.skipped:
            rows = [*map(str, self.skipped[:_MOST_ROWS_TOLD]), "…"][: len(self.skipped)]
            told.append(words("rosters.skipped", n=len(self.skipped), rows=", ".join(rows)))
        return " ".join(told)


def read_roster(source: bytes | str, class_name: str = "") -> Roster:
    """The names in a CSV or XLSX file, or in pasted text, each with the first name first."""
    sheet = _sheet_for(read_sheets(source), class_name)
    # Twice the limit leaves room for titles and totals. Past that, there is no need to look.
    if max(len(sheet.rows), *(len(row.cells) for row in sheet.rows)) > 2 * MAX_PUPILS:
        raise UnreadableError("rosters.too_many", limit=MAX_PUPILS)
    header = find_header(sheet.rows)
    roster = Roster([], [])
    for row, name in headed_names(sheet, header) if header else guessed_names(sheet):
        if len(name) > reading.MAX_NAME:
            raise UnreadableError(
                "rosters.long_name", row=row.number, text=quoted(name), limit=reading.MAX_NAME
            )
        if name:
            roster.names.append(reading.as_name(name))
        else:
            roster.skipped.append(row.number)
    if not roster.names:
        raise UnreadableError("rosters.no_names")
    if len(roster.names) > MAX_PUPILS:
        raise UnreadableError("rosters.too_many", limit=MAX_PUPILS)
    return roster


def import_roster(store: Store, class_name: str, source: bytes | str) -> Imported:
    """Add the children of a list to a class, which is made if it is new. All or nothing."""
    return enrol(store, class_name, read_roster(source, class_name))


def enrol(store: Store, class_name: str, roster: Roster) -> Imported:
    with store.database.transaction():
        school_class = store.classes.ensure(class_name)
        added = store.pupils.enrol(school_class.id, roster.names)
    return Imported(school_class, added, len(roster.names), roster.skipped)


def _sheet_for(sheets: list[Sheet], class_name: str) -> Sheet:
    def key(name: str) -> str:
        return "".join(filter(str.isalnum, folded(name.replace("º", ""))))

    named = [sheet for sheet in sheets if key(sheet.name) == key(class_name)]
    headed = [sheet for sheet in sheets if find_header(sheet.rows)]
    if not named and len(headed) > 1:
        listed = ", ".join(quoted(sheet.name) for sheet in headed)
        raise UnreadableError("rosters.which_sheet", sheets=listed)
    return (named or headed or sheets)[0]
