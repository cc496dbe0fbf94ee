"""What the teacher's page and the projector draw."""

from typing import Literal, NotRequired, TypedDict

from mia_edu.class_data.report_views import NamedItem, NeedsView, Report
from mia_edu.class_data.rosters.table import Use
from mia_edu.class_data.work_plan import WorkState
from mia_edu.server.live_class.loaded_file import FileState
from mia_edu.server.live_class.views import PupilFace
from mia_edu.teaching.answers import Outcome
from mia_edu.teaching.avatars import AvatarView

FormValue = str | int | bool | None
TeacherTab = Literal["live", "pupils", "reports", "print", "data"]


class JoiningView(TypedDict):
    link: str
    qr: str
    address: str
    code: str
    reachable: bool


class TableName(TypedDict):
    id: str
    title: str


class ProjectorView(JoiningView):
    title: str
    count: str
    here: list[PupilFace]
    faces: dict[str, AvatarView]
    tables: list[TableName]


class FieldOption(TypedDict):
    value: FormValue
    label: str


class FieldView(TypedDict):
    name: str
    label: str
    value: FormValue
    options: list[FieldOption]


class FormView(TypedDict):
    name: str
    title: str
    svg: str | None
    fields: list[FieldView]
    # An activity's.
    about: NotRequired[str]
    projected: NotRequired[bool]
    deck: NotRequired[str]
    at_home: NotRequired[bool]  # it can be homework
    table_fields: NotRequired[list[str]]  # those that mean nothing for planned work


class LivePupil(PupilFace):
    group: str  # all of `groups`, as one text
    groups: list[str]
    here: bool
    doing: str
    need: str | None
    hard: list[str]
    marks: list[Outcome]


class MistakePart(TypedDict):
    label: str
    text: str


class ExplainMistake(TypedDict):
    asked: str | None
    given: str | None
    slip: NotRequired[str | None]
    fact: NotRequired[str]


class LiveMistake(TypedDict):
    title: str
    count: str
    shown: list[MistakePart]
    action: ExplainMistake


class FinishedCount(TypedDict):
    done: int
    total: int
    text: str


class PracticeView(TypedDict):
    """The whole class at a lesson's practice, with no names."""

    title: str
    finished: FinishedCount
    answers: int
    answered: str
    right: str
    mistakes: list[LiveMistake]


class LinkedLesson(TypedDict):
    name: str
    title: str


class LiveTable(TableName):
    players: list[str]
    projected: bool
    finished: bool
    # Of a game that the teacher leads.
    step: NotRequired[str]
    seen: NotRequired[str]  # the game's moment, which comes back with the step
    step_label: NotRequired[str]
    progress: NotRequired[str]


class OpenClass(NamedItem):
    guests: bool


class OtherLanguage(TypedDict):
    code: str
    name: str


class WorkInHand(TypedDict):
    text: str
    share: float


class ListedChild(TypedDict):
    key: int
    name: str
    known: bool  # in the class already


class ListedClass(TypedDict):
    title: str
    children: list[ListedChild]


class LeftOutRow(TypedDict):
    key: int
    text: str
    why: str
    possible: bool  # it can be ticked after all


class ListColumn(TypedDict):
    heading: str
    samples: str
    use: Use


class ListChoice(TypedDict):
    value: str
    label: str


class ListPreview(TypedDict):
    """A class list as it would be saved. Nothing is `taken` until she says which class is hers."""

    id: str
    title: str
    choices: list[ListChoice]
    taken: str | None
    classes: list[ListedClass]
    left_out: list[LeftOutRow]
    columns: list[ListColumn]
    trouble: str | None


class SheetQuestion(TypedDict):
    row: str  # the instruction above it
    number: str
    # As in the key, with the child's part in the middle.
    parts: list[str]


class SheetToMark(PupilFace):
    code: str
    title: str
    questions: list[SheetQuestion]
    marks: str | None
    told: str
    day: str


class PileLine(TypedDict):
    code: str
    title: str
    note: str


class MarkingView(TypedDict):
    """The latest piles to choose from or, once a `code` is open, the sheets of its pile."""

    code: str
    piles: list[PileLine]
    sheets: list[SheetToMark]
    count: str


class _AnyTab(TypedDict):
    preview: ListPreview | None
    working: WorkInHand | None
    languages: list[OtherLanguage]
    faces: dict[str, AvatarView]
    # The id of the last action that was carried out.
    done: str


class NoClassView(_AnyTab):
    tab: Literal["welcome", "rescue"]
    trouble: NotRequired[str]


_OfClass = TypedDict("_OfClass", {"class": OpenClass})


class ClassFrame(_AnyTab, _OfClass):
    tab: TeacherTab
    classes: list[NamedItem]
    joining: JoiningView
    roots: list[str]
    paused: bool
    projector: bool
    trouble: str | None
    forms: list[FormView]
    marking: MarkingView | None


class WorkTally(TypedDict):
    state: WorkState
    count: int
    text: str


class WorkLine(TypedDict):
    id: str
    form: str
    title: str
    when: str
    is_earlier: bool
    at_home: bool
    tally: list[WorkTally]


class WorkOfChild(PupilFace):
    state: WorkState
    text: str
    link: NotRequired[str]  # of homework


class OpenWork(WorkLine):
    children: list[WorkOfChild]


class LessonSkill(TypedDict):
    title: str
    skill: str


class PlanView(TypedDict):
    today: str
    site: str  # where the last homework was to be done
    works: list[WorkLine]
    opened: OpenWork | None
    lessons: list[LessonSkill]  # once they have been asked for


class LiveTabView(ClassFrame):
    plan: PlanView
    waiting: list[str]  # for a turn at a tablet
    count: str
    pupils: list[LivePupil]
    mistakes: list[LiveMistake]
    tables: list[LiveTable]
    next_lesson: LinkedLesson | None


class DatesView(TypedDict):
    first: str
    last: str
    text: str  # empty if no day is chosen


class NoteLine(TypedDict):
    id: str
    heading: str
    text: str


class ReportsTabView(ClassFrame):
    dates: DatesView
    comments: dict[str, str]  # by child, for these dates
    longest: dict[str, int]
    notes: list[NoteLine]  # about the child whose report it is
    pupil: str | None
    report: Report | None
    needs: list[FieldView]
    lessons: dict[str, LinkedLesson]  # for the skills of the report's groups


class LoadedFile(TypedDict):
    file: str
    state: FileState
    text: str
    pupil: str | None  # whom it went to, or would go to
    file_name: str
    # Whose the file says it is.
    name: str | None
    picture: str | None


class RosterPupil(PupilFace):
    label: str  # the name, told apart from a namesake's
    group: str  # all of `groups`, as one text
    groups: list[str]
    password: list[str]
    needs: NeedsView


class StageOptions(TypedDict):
    title: str
    options: list[FieldOption]


class RosterTabView(ClassFrame):
    folder: str
    skills: list[StageOptions]
    lessons: list[LinkedLesson]  # those with a sheet to print
    files: list[LoadedFile]
    pupils: list[RosterPupil]
    needs: list[FieldView]


TeacherView = NoClassView | LiveTabView | ReportsTabView | RosterTabView
