"""Reports as CSV and XLSX. A cell that holds text stays text, whatever it starts with."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from operator import attrgetter
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from mia_edu import reading
from mia_edu.class_data.dates import ALWAYS, Period
from mia_edu.class_data.report_views import ReportSummary
from mia_edu.class_data.reports import standings_of, states_of, summary
from mia_edu.class_data.standing import Standing
from mia_edu.class_data.store import Store
from mia_edu.locale import Words
from mia_edu.teaching.answers import OUTCOMES
from mia_edu.teaching.mastery import FACTS
from mia_edu.teaching.mastery_grid import FILLS
from mia_edu.teaching.skills import LADDER

FORMATS = ("csv", "xlsx")
Table = list[list[Any]]

_TALLY = ("answers", *OUTCOMES, "right")
_STATE_COLOURS = {"weak": "F8C9C4", "learning": "FFE9A8", "fluent": "BFE8B0"}
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_WIDEST_COLUMN = 50


def export_report(
    store: Store,
    class_id: str,
    kind: str,
    words: Words,
    now: float,
    pupil_id: str | None = None,
    period: Period = ALWAYS,
) -> bytes:
    """A class's report, or one child's. The CSV has all that is one row for each child."""
    kind = reading.as_choice(kind, "format", FORMATS)
    store.classes.get(class_id)
    standings = standings_of(store, class_id, words, now, pupil_id, period)
    report = summary(standings, words)
    children, grid = _children(report, words), _grid(standings, words)
    places, skills = _places(report, words), _skills(standings, words)
    if kind == "csv":
        return _csv(_side_by_side(children, grid, places, skills), words)
    tables = {
        "children": _side_by_side(children, places),
        "grid": grid,
        "facts": _facts(standings, words),
        "weeks": _weeks(report, words),
        "weeks_each": _weeks_each(standings, report, words),
        "slips": _slips(report, words),
        "next": _next(report, words),
        "skills": skills,
        "evidence": _evidence(standings, words),
    }
    return _xlsx(tables, words)


def _headings(words: Words, *names: str) -> list[Any]:
    return [words(f"reports.columns.{name}") for name in names]


def _side_by_side(first: Table, *others: Table) -> Table:
    """Each begins with the same column of names, which is kept once."""
    return [
        [*row, *(cell for other in beside for cell in other[1:])]
        for row, *beside in zip(first, *others, strict=True)
    ]


def _children(report: ReportSummary, words: Words) -> Table:
    plain = ("name", "group", *_TALLY, "fluent", "slip", "next")
    return [_headings(words, *plain, "weak", "last")] + [
        [
            *(line.get(name) for name in plain),
            ", ".join(line["weak"]),
            line["last"] and date.fromisoformat(line["last"]),
        ]
        for line in report["pupils"]
    ]


def _grid(standings: Sequence[Standing], words: Words) -> Table:
    labels = words.table("progress.states") | {"new": ""}
    return [_headings(words, "name") + [fact.written for fact in FACTS]] + [
        [each.pupil.name, *(labels[state] for state in each.grid)] for each in standings
    ]


def _places(report: ReportSummary, words: Words) -> Table:
    names = ("sureness", "secure", "began", "place", "climbed", "extra_seconds", "remarks")
    return [_headings(words, "name", *names)] + [
        [
            line["name"],
            line["sureness"] and words(f"reports.sureness.{line['sureness']}"),
            line["secure"],
            *(place and place["title"] for place in (line["began"], line["place"])),
            line["climbed"],
            line["needs"]["extra_seconds"],
            " ".join(remark["text"] for remark in line["remarks"]),
        ]
        for line in report["pupils"]
    ]


def _skills(standings: Sequence[Standing], words: Words) -> Table:
    labels = words.table("reports.skill_states") | {"new": ""}
    return [_headings(words, "name") + [skill.title(words) for skill in LADDER]] + [
        [each.pupil.name, *(labels[each.skills[skill]] for skill in LADDER)] for each in standings
    ]


def _evidence(standings: Sequence[Standing], words: Words) -> Table:
    """What stands behind each verdict on a skill."""
    names = ("skill", "verdict", "sureness_of", "latest", "latest_right", "answers", "days")
    return [_headings(words, "name", *names)] + [
        [
            each.pupil.name,
            skill.title(words),
            words(f"reports.skill_states.{each.skills[skill]}"),
            words(f"reports.sureness.{record.sureness(each.now)}"),
            *(len(record.latest), record.lately_right, record.questions, record.days),
        ]
        for each in standings
        for skill, record in each.mastery.skills.items()
        if record.questions
    ]


def _facts(standings: Sequence[Standing], words: Words) -> Table:
    labels = words.table("progress.states")
    table = [_headings(words, "fact") + [labels[s] for s in FILLS] + _headings(words, *OUTCOMES)]
    counts = [*map(attrgetter, OUTCOMES)]
    for fact in FACTS:
        states, records = states_of(standings, fact), [each.mastery[fact] for each in standings]
        earlier = [each.before.mastery[fact] for each in standings if each.before]
        outcomes = (sum(map(count, records)) - sum(map(count, earlier)) for count in counts)
        table.append([fact.equation, *(states[state] for state in FILLS), *outcomes])
    return table


def _weeks(report: ReportSummary, words: Words) -> Table:
    return [_headings(words, "week", "children", *_TALLY, "fluent_each", "secure_each")] + [
        [
            date.fromisoformat(week["monday"]),
            *(week.get(n) for n in ("children", *_TALLY, "fluent", "secure")),
        ]
        for week in report["weeks"]
    ]


def _weeks_each(standings: Sequence[Standing], report: ReportSummary, words: Words) -> Table:
    mondays = [date.fromisoformat(week["monday"]) for week in report["weeks"]]
    return [_headings(words, "name") + mondays] + [
        [
            each.pupil.name,
            *(each.weeks[day].fluent if day in each.weeks else None for day in mondays),
        ]
        for each in standings
    ]


def _slips(report: ReportSummary, words: Words) -> Table:
    return [_headings(words, "slip", "times", "example", "who", "advice")] + [
        [slip["label"], slip["count"], slip["example"], ", ".join(slip["pupils"]), slip["advice"]]
        for slip in report["slips"]
    ]


def _next(report: ReportSummary, words: Words) -> Table:
    return [_headings(words, "next", "why", "who", "weak", "advice")] + [
        [
            step["title"],
            step["why"],
            ", ".join(pupil["name"] for pupil in step["pupils"]),
            ", ".join(fact["written"] for fact in step["facts"]),
            step["advice"],
        ]
        for step in report["next"]
    ]


def _looks_like_formula(value: object) -> bool:
    return isinstance(value, str) and unicodedata.normalize("NFKC", value).startswith(tuple("=+-@"))


def _csv(table: Table, words: Words) -> bytes:
    def inert(value: object) -> object:
        if not isinstance(value, str):
            return value
        # A program that splits at the other separator must not find a formula there either.
        text = re.sub(r"(?<=[,;])(?=[ \"]*[=+@-])", "'", value)
        return f"'{text}" if _looks_like_formula(text) else text

    text = io.StringIO()
    writer = csv.writer(text, delimiter=words("reports.separator"))
    writer.writerows(map(inert, row) for row in table)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _xlsx(tables: dict[str, Table], words: Words) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    labels = words.table("progress.states")
    fills = {labels[state]: PatternFill("solid", rgb) for state, rgb in _STATE_COLOURS.items()}
    for state, label in words.table("reports.skill_states").items():
        if rgb := _STATE_COLOURS.get("fluent" if state == "secure" else state):
            fills[label] = PatternFill("solid", rgb)
    for name, table in tables.items():
        sheet = book.create_sheet(words(f"reports.sheets.{name}"))
        sheet.freeze_panes = "B2"
        for number, column in enumerate(zip(*table, strict=True), 1):
            longest = max(len(str(value or "")) for value in column)
            width = min(longest + 3, _WIDEST_COLUMN)
            sheet.column_dimensions[get_column_letter(number)].width = width
            for row, value in enumerate(column, 1):
                cell = _write(sheet.cell(row, number), value)
                if row == 1:
                    cell.font = Font(bold=True)
                elif longest > width:
                    cell.alignment = Alignment(wrap_text=True)
                if number > 1 and value in fills:
                    cell.fill = fills[value]
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _write(cell: Any, value: object) -> Any:
    if isinstance(value, str):
        if value:
            cell.value = _NOT_IN_XML.sub("", value)
            cell.data_type = "s"  # openpyxl would take "=1+1" for a formula and "#N/A" for an error
        if _looks_like_formula(value):
            cell.quotePrefix = True  # keeps it text when somebody edits the cell
    else:
        cell.value = value
    return cell
