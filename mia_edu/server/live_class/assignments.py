"""What the teacher sends children to."""

import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache

from mia_edu.class_data.table_plans import TablePlan
from mia_edu.class_data.work_plan import Work
from mia_edu.presenting.class_form import ClassForm
from mia_edu.presenting.spec import specs
from mia_edu.reading import Json

# Two assignments that are no activity: the menu of games, and looking at the teacher.
CHOOSE, WAIT = "choose", "wait"
_WORK = "work-"


@cache
def class_forms() -> Mapping[str, ClassForm]:
    """The activities that a teacher can send a class to."""
    return {spec.name: spec.form for spec in specs("classroom") if spec.form}


def games_to_choose() -> list[str]:
    """Those that a child can start without the teacher."""
    return [name for name, form in class_forms().items() if form.seating != "together"]


@dataclass(frozen=True)
class Assignment:
    """An activity and its settings. `id` is empty if the child chose it, and names a table."""

    activity: str = CHOOSE
    settings: Json = field(default_factory=dict)
    id: str = ""
    shared: bool = False

    @classmethod
    def sent(cls, activity: str, settings: Json) -> "Assignment":
        return cls(activity, settings, secrets.token_hex(6))

    @classmethod
    def to_table(cls, plan: TablePlan) -> "Assignment":
        """The settings are stored with the table alone."""
        return cls(plan.activity, {}, plan.id, shared=True)

    @classmethod
    def to_work(cls, work: Work) -> "Assignment":
        return cls(work.activity, work.settings, _WORK + work.id)

    @property
    def work_id(self) -> str:
        """Empty, unless it comes from the plan."""
        return self.id.removeprefix(_WORK) if self.id.startswith(_WORK) else ""

    @property
    def form(self) -> ClassForm | None:
        return class_forms().get(self.activity)

    @property
    def seating(self) -> str | None:
        return self.form.seating if self.form else None

    def to_json(self) -> Json:
        return asdict(self)
