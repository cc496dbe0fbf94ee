"""The plan as a live class follows it: which day it is, and each child's work of the moment."""

from datetime import date

from mia_edu.class_data.store import Store
from mia_edu.class_data.work_plan import Work, WorkPlan
from mia_edu.presenting.activity import SomeActivity
from mia_edu.server.live_class.assignments import Assignment

# The last day on which children were taken from where they had been sent, to their work.
_BEGUN = "1/plan/day"


class Agenda:
    def __init__(self, store: Store, class_id: str, today: date) -> None:
        self._store, self._class_id = store, class_id
        self.plan, self.today = WorkPlan(store, class_id), today
        self._begun = store.state(class_id, _BEGUN).get(_BEGUN)
        # Work that has just been done stays on screen, with its cheers, until the child goes on.
        self._just_done: dict[str, str] = {}

    @property
    def day_has_begun(self) -> bool:
        return bool(self._begun == self.today.isoformat())

    def begin_day(self) -> None:
        if not self.day_has_begun:
            self._store.set_state(self._class_id, _BEGUN, self.today.isoformat())
            self._begun = self.today.isoformat()

    def due(self, pupil_id: str) -> Work | None:
        return self.plan.due(pupil_id, self.today)

    def just_done(self, pupil_id: str) -> Work | None:
        work = self.plan.works.get(self._just_done.get(pupil_id, ""))
        return work if work and pupil_id in self.plan.states[work.id] else None

    def assignment_of(self, pupil_id: str) -> Assignment | None:
        work = self.just_done(pupil_id) or self.due(pupil_id)
        return Assignment.to_work(work) if work else None

    def go_on(self, pupil_id: str) -> None:
        self._just_done.pop(pupil_id, None)

    def follow(self, pupil_id: str, work_id: str, activity: SomeActivity, answered: bool) -> bool:
        """Note how far a child's game has got. Returns whether that is news."""
        if pupil_id not in activity.playing():
            return False
        if not activity.is_over:
            begun = answered or activity.is_under_way
            return begun and self.plan.advance(work_id, pupil_id, "begun")
        is_news = self.plan.advance(work_id, pupil_id, "done")
        self._just_done[pupil_id] = work_id
        return is_news
