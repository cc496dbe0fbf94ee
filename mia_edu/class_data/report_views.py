"""A report, as the teacher's page and the spreadsheets get it."""

from typing import Literal, TypedDict

from mia_edu.teaching.mastery_grid import GridView
from mia_edu.teaching.skill_mastery import SkillState, Sureness


class Tally(TypedDict):
    """Questions, by their first try. Cards that nobody answered are `missed`, and no `answers`."""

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


class NeedsView(TypedDict):
    lowest: str
    highest: str
    extra_seconds: int
    written: str
    language: str
    read_aloud: bool
    numbers: str
    fewer: bool
    no_races: bool


class Place(TypedDict):
    skill: str
    title: str
    rung: int


class Remark(TypedDict):
    kind: Literal["lost", "one_sign", "slow_hands", "more_time", "range", "written", "dots", "set"]
    text: str


class PupilLine(Tally, NamedItem):
    picture: str
    group: str  # all of `groups`, as one text
    groups: list[str]
    fluent: int
    of: int
    weak: list[str]
    last: str | None
    slip: str | None
    next: str
    # How much evidence stands behind `next`.
    sureness: Sureness | None
    secure: int
    # Estimates: where the child began and is now, and the rungs between.
    began: Place | None
    place: Place | None
    climbed: int | None
    needs: NeedsView
    remarks: list[Remark]


class WeekLine(Tally):
    monday: str
    label: str
    children: int
    fluent: float
    secure: float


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


class GroupMember(NamedItem):
    picture: str
    struggling: bool


class NextStep(TypedDict):
    """A group for tomorrow. Children who have not started, or have no place yet, have no skill."""

    skill: str | None
    examples: list[str]
    # The nearest of the drills' levels.
    level: str
    signs: str
    struggling: bool
    title: str
    why: str
    advice: str
    pupils: list[GroupMember]
    facts: list[WeakFact]


class Growth(TypedDict):
    """As of now. Each is the mean over the children who have started, or who have a place."""

    started: int
    fluent: float
    secure: float
    climbed: float | None


class SkillLine(TypedDict):
    skill: str
    title: str
    examples: list[str]
    # How many of the children who have started are in each state.
    states: dict[SkillState, int]
    note: str
    # In one child's report.
    state: SkillState | None
    sureness: Sureness | None


class StageLines(TypedDict):
    stage: str
    title: str
    skills: list[SkillLine]


class ReportSummary(TypedDict):
    totals: Tally
    counted: str
    growth: Growth
    pupils: list[PupilLine]
    weeks: list[WeekLine]
    slips: list[SlipLine]
    next: list[NextStep]
    weak: list[WeakFact]


class Report(ReportSummary):
    name: str
    grid: GridView
    stages: list[StageLines]
