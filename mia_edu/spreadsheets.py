"""Reads CSV, XLSX and pasted text into numbered rows, for rosters and decks."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from mia_edu import reading
from mia_edu.errors import MiaError, UnreadableError

MAX_ROWS = 5_000
MAX_CELLS = 500_000
MAX_UNPACKED = 20_000_000
_LAST_EXCEL_ROW = 1_048_576
_SEPARATORS = "\t;,|"
_SAMPLED_ROWS = 200
_OTHER_FORMATS = {b"\xd0\xcf\x11\xe0": "old_excel", b"%PDF": "other_format"}
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u200e\u200f\u00ad\x1a")
_CONSTANT_FORMULA = re.compile(r"=[^A-Za-z]+")


@dataclass(frozen=True, slots=True)
class Row:
    """A row that is not empty. `number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    rows: list[Row]
    # What split the text into cells. It is ", " where commas were typed as in a sentence.
    separator: str = ""


def read_sheets(source: bytes | str) -> list[Sheet]:
    """The visible sheets that hold anything, from a file's bytes or from pasted text."""
    reading.check_size(len(source))
    if isinstance(source, str):
        sheets = [_text_sheet(source)]
    elif source.startswith(b"PK\x03\x04"):
        sheets = _workbook_sheets(source)
    elif problem := _OTHER_FORMATS.get(source[:4]):
        raise UnreadableError(f"spreadsheets.{problem}")
    else:
        sheets = [_text_sheet(reading.decode(source))]
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise UnreadableError("errors.empty")
    return sheets


def read_rows(source: bytes | str) -> list[Row]:
    """The rows of the first sheet. Cells are text, with their spaces tidied."""
    return read_sheets(source)[0].rows


def _numbered(lines: Iterable[Iterable[str]]) -> list[Row]:
    rows: list[Row] = []
    for number, line in enumerate(lines, 1):
        cells = [" ".join(cell.translate(_INVISIBLE).split()) if cell else "" for cell in line]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            if len(rows) == MAX_ROWS:
                raise UnreadableError("spreadsheets.too_many_rows", limit=MAX_ROWS)
            rows.append(Row(number, tuple(cells)))
    return rows


def _text_sheet(text: str) -> Sheet:
    text = text.lstrip("\ufeff")
    if re.match(r"\s*(<(\?xml|!doctype|html|table)|\{\\rtf|\{\s*\")", text, re.IGNORECASE):
        raise UnreadableError("spreadsheets.other_format")
    # Excel obeys a first line such as "sep=;", and does not show it.
    if declared := re.match(r'"?sep=([^"\r\n])"?[,;\t]*(\r\n|\r|\n)', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _evidence(text, candidate))
    rows = _numbered(_split(text, separator))
    if separator == "," and text.count(", ") > len(re.findall(r",[^\s,]", text)):
        separator = ", "
    return Sheet("", rows, separator)


def _evidence(text: str, separator: str) -> float:
    """How many rows this separator splits into the same number of cells."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        lines = _reader(text, separator)
        widths.update(len(line) for line in islice(filter(None, lines), _SAMPLED_ROWS))
    del widths[1]
    # Commas also stand inside names and decimals, so a tab or a semicolon counts for more.
    return max(widths.values(), default=0) * (2.5 if separator in "\t;" else 1)


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    # A quotation mark that is never closed swallows the rest of the text, and this marker with it.
    end = "\x03"
    number = cells = 0
    with suppress(csv.Error):
        for line in _reader(f"{text}\n{end}", separator):
            if line == [end]:
                return
            if line and line[-1].endswith(end):
                break
            number, cells = number + 1, cells + len(line) + 1
            _check_cells(cells)
            yield line
    raise UnreadableError("spreadsheets.open_quote", row=number + 1)


def _check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise UnreadableError("spreadsheets.too_many_cells", limit=MAX_CELLS)


def _workbook_sheets(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than a member declares, so the declared sizes are binding.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise UnreadableError(
                    "spreadsheets.unpacks_too_big", megabytes=MAX_UNPACKED // 10**6
                )
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise UnreadableError("spreadsheets.other_format")
        with warnings.catch_warnings(action="ignore"):
            return _load_workbook(data)
    except MiaError:
        raise
    except ModuleNotFoundError:  # the static site leaves openpyxl out
        raise UnreadableError("spreadsheets.csv_only") from None
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise UnreadableError("spreadsheets.damaged") from error


def _load_workbook(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    cells = 0

    def lines(values: Any, formulas: Any) -> Iterator[Iterable[str]]:
        nonlocal cells
        for shown, typed in zip(_sheet_rows(values), _sheet_rows(formulas), strict=True):
            cells += len(shown)
            _check_cells(cells)
            yield map(_cell_text, shown, typed)

    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        return [
            Sheet(sheet.title, _numbered(lines(sheet, twin)))
            for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True)
            if sheet.sheet_state == "visible"
        ]


def _sheet_rows(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # some programs declare a smaller sheet than they write
    return islice(sheet.iter_rows(values_only=True), _LAST_EXCEL_ROW)


def _cell_text(value: object, formula: object) -> str:
    # Excel takes a typed "+5/-4" for a formula worth -1.25. What was typed is what was meant.
    if isinstance(formula, str) and _CONSTANT_FORMULA.fullmatch(formula):
        return formula[1:] if formula[1] in "+-" else formula
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
