"""Finds a roster's header, and reads the names under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mia_edu.class_data.classes import folded
from mia_edu.class_data.rosters.names import first_name_first, is_remark, name_in
from mia_edu.class_data.rosters.vocabulary import words_of
from mia_edu.errors import UnreadableError
from mia_edu.spreadsheets import Row, Sheet

_ROWS_SEARCHED = 40
_COLUMNS_TRIED = 5


@dataclass(frozen=True)
class Header:
    row: Row
    # By column: "full", "given", "preferred", "pupil", "surname", "second surname" or "other".
    kinds: dict[int, str]

    def columns(self, *kinds: str) -> list[int]:
        return [column for kind in kinds for column, its in self.kinds.items() if its == kind]


def _tokens(heading: str) -> set[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:80])
    plain = re.sub(r"[/('’-](a|o|as|os|s)\b", "", folded(spaced))  # "Alumno/a", "Child's"
    return set(re.findall(r"(?:[^\W\d_]|~)+|[0-9]+", plain)) - words_of("fillers")


def _kind(heading: str) -> str | None:
    """What a column holds. "Nombre del tutor" has a word too many to be the child's name."""
    tokens = _tokens(heading)
    if not tokens or not tokens <= words_of("name", "surname", "pupil", "qualifiers", "second"):
        return "other" if tokens & words_of("other_headings") else None
    named = tokens & words_of("name")
    if tokens & {"last", "family"} and tokens & {"first", "given"}:
        return "full"
    if tokens & (words_of("surname") | {"last", "family"}):
        if tokens & words_of("surname") and (named or "first" in tokens):
            return "full"
        return "second surname" if tokens & words_of("second") else "surname"
    if tokens & words_of("second"):
        return "other"
    if tokens & {"full", "completo", "display", "fullname"}:
        return "full"
    if named or tokens == {"first"}:
        return "preferred" if "preferred" in tokens else "given"
    return "pupil" if tokens & words_of("pupil") and not any(map(str.isdigit, tokens)) else None


def _as_header(row: Row) -> Header | None:
    kinds = {column: kind for column, cell in enumerate(row.cells) if (kind := _kind(cell))}
    if set(kinds.values()) <= {"other"}:
        return None
    if len(kinds) == 1 < len(row.cells):
        heading = row.cells[next(iter(kinds))]
        if folded(heading) in words_of("also_surnames"):
            return None
    return Header(row, kinds)


def find_header(rows: list[Row]) -> Header | None:
    """The row with the most headings that we know, since a title may use one of their words."""
    headers = filter(None, map(_as_header, rows[:_ROWS_SEARCHED]))
    return max(headers, key=lambda each: (len(each.kinds), len(each.row.cells)), default=None)


def headed_names(sheet: Sheet, header: Header) -> Iterator[tuple[Row, str]]:
    """Each row under the header with its name, or with "" if it holds none."""
    rows = [
        row
        for row in sheet.rows
        if row.number > header.row.number and row.cells != header.row.cells
    ]
    named = header.columns("full", "given", "pupil", "surname")
    if len(named) == 1 and sheet.separator.startswith(","):
        rows = [_rejoined(row, named[0], len(header.row.cells)) for row in rows]
    columns = _name_columns(header, rows)
    for row in rows:
        first, *surnames = (name_in(row.cell(column)) for column in columns)
        if is_remark(row.cell(min(columns))):
            yield row, ""
        elif "," in first or not surnames:
            yield row, first_name_first(first)
        else:
            yield row, " ".join(filter(None, (first, *surnames)))


def _rejoined(row: Row, column: int, width: int) -> Row:
    """A row that has a cell too many because "García, Ana" had no quotation marks round it."""
    rest = row.cell(column + 1)
    if len(row.cells) <= width or not rest[:1].isupper() or not _is_plain(rest):
        return row
    name = f"{row.cell(column)}, {rest}"
    return Row(row.number, (*row.cells[:column], name, *row.cells[column + 2 :]))


def _is_plain(text: str) -> bool:
    return len(text) > 1 and text == name_in(text) and not any(map(str.isdigit, text))


def _name_columns(header: Header, rows: list[Row]) -> list[int]:
    def filled(*kinds: str) -> list[int]:
        found = header.columns(*kinds)[:_COLUMNS_TRIED]
        return [column for column in found if any(name_in(row.cell(column)) for row in rows)]

    surnames = filled("surname")[:1] + filled("second surname")[:1]
    # "Apellido; Apellido" are a child's two surnames. Further along, one would be a parent's.
    if len(surnames) == 1 and surnames[0] + 1 in filled("surname"):
        surnames.append(surnames[0] + 1)
    given = filled("given", "preferred")
    if surnames and given:
        return [given[0], *surnames]
    if whole := filled("full") or (not surnames and sorted(filled("given", "pupil"))) or given:
        return [_most_like_names(whole, rows)]
    if surnames and (pupil := filled("pupil")):
        return [pupil[0], *surnames]
    if surnames:
        raise UnreadableError("rosters.only_surnames", row=header.row.number)
    raise UnreadableError("rosters.no_names")


def _most_like_names(columns: list[int], rows: list[Row]) -> int:
    """The first column that is not made of codes, as "Student" is beside "Name"."""

    def coded(column: int) -> bool:
        return 2 * sum(any(map(str.isdigit, row.cell(column))) for row in rows) > len(rows)

    return min(columns, key=coded)
