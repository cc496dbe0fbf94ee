"""What the teacher's page sends."""

from typing import NotRequired, TypedDict

from mia_edu.presenting.messages import Upload
from mia_edu.server.live_class.teacher.views import FormValue


class SendPupils(TypedDict):
    form: str
    pupils: list[str] | None  # None is everyone
    settings: dict[str, FormValue]


class SetWork(SendPupils, total=False):
    day: str  # as 2027-01-15. It is today unless it is given
    site: str  # makes it homework


class OfWork(TypedDict, total=False):
    work: str
    pupil: str


class PauseClass(TypedDict):
    paused: bool


class OfPupil(TypedDict):
    pupil: str


class OfPupilOrClass(TypedDict, total=False):
    pupil: str


class PractiseSkill(TypedDict):
    pupils: list[str]
    skill: str | None


class AdjustNeeds(TypedDict):
    pupils: list[str]
    needs: dict[str, FormValue]


class ChooseDates(TypedDict):
    first: str
    last: str


class WriteComment(OfPupil):
    text: str


class AddNote(WriteComment):
    day: str


class RemoveNote(OfPupil):
    note: str


class OpenSheet(TypedDict):
    code: str


class MarkSheet(OpenSheet, OfPupil):
    marks: str | None  # None takes them back
    day: str


class OfTable(TypedDict):
    table: str


class ProjectTable(TypedDict, total=False):
    table: str


class LeadTable(OfTable):
    step: str
    seen: NotRequired[str]


class ChooseAddress(TypedDict):
    root: str


class ClassTitle(TypedDict):
    title: str


class ImportList(ClassTitle, total=False):
    """Pasted `text`, or a file's `name` and `data`."""

    text: str
    name: str
    data: str
    new: bool  # the class is to be made, so its title must be free


class TakeClass(TypedDict):
    value: str


class ChooseColumn(TypedDict):
    column: int
    use: str


class SaveList(TypedDict):
    preview: str
    turned: list[int]  # the keys of the rows that she has ticked or unticked


OfClass = TypedDict("OfClass", {"class": str})
EditPupil = TypedDict(
    "EditPupil",
    {
        "pupil": str,
        "name": str,
        "groups": NotRequired[list[str]],
        "group": NotRequired[str],
        "class": NotRequired[str],
        "picture": NotRequired[str],
    },
)


class MakeGroup(TypedDict):
    group: str
    pupils: list[str]


class LoadProgress(Upload, OfPupilOrClass):
    fault: NotRequired[str]  # why the browser sends no data: "too_big" or "unread"


class OfFile(TypedDict):
    file: str


class AllowGuests(TypedDict):
    allowed: bool


class MarkTaught(TypedDict):
    lesson: str
    taught: bool


class SendCheck(TypedDict):
    cell: int  # of the notebook, where the presentation has got to
