"""A report, as the teacher's page and the spreadsheets get it."""

from typing import TypedDict

from mia_edu.teaching.mastery_grid import GridView


class Tally(TypedDict):
    answers: int
    found: int
    helped: int
    wrong: int
    missed: int
    # The percentage of the answers given that were right at once and unaided.
    right: int | None


class NamedItem(TypedDict):
    id: str
    name: str


class PupilLine(Tally, NamedItem):
    picture: str
    group: str
    fluent: int
    of: int
    weak: list[str]
    last: str | None
    slip: str | None
    next: str


class WeekLine(Tally):
    monday: str
    label: str
    children: int
    fluent: float


class SlipLine(TypedDict):
    slip: str
    label: str
    advice: str
    count: int
    pupils: list[str]
    asked: str | None
    given: str | None
    example: str


class WeakFact(TypedDict):
    fact: str
    written: str
    children: int


class NextStep(TypedDict):
    level: str
    signs: str
    struggling: bool
    title: str
    why: str
    advice: str
    pupils: list[NamedItem]
    facts: list[WeakFact]


class ReportSummary(TypedDict):
    totals: Tally
    pupils: list[PupilLine]
    weeks: list[WeekLine]
    slips: list[SlipLine]
    next: list[NextStep]
    weak: list[WeakFact]


class Report(ReportSummary):
    name: str
    grid: GridView
