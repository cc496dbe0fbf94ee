"""The work that a teacher has set, and how far each child has got with it."""

import json
import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import date, timedelta
from typing import Literal, get_args

from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.reading import Json
from mia_edu.teaching.homework import child_mark

WorkState = Literal["set", "begun", "done"]
STATES: tuple[WorkState, ...] = get_args(WorkState)
MOST_WORK, DAYS_KEPT = 300, 120
# Rows of a class's state. A child's has their id in its key, and so is erased with them.
_WORK, _CHILD = "1/plan/work/", "1/plan/child/"


@dataclass(frozen=True)
class Work:
    """With a `site` it is homework, which no class tablet opens."""

    activity: str
    settings: Json
    day: date
    site: str = ""
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    @property
    def what(self) -> str:
        return json.dumps([self.activity, self.settings, self.site], sort_keys=True)


class WorkPlan:
    """A class's. Each change is stored before it is remembered."""

    def __init__(self, store: Store, class_id: str) -> None:
        self._store, self._class_id = store, class_id
        self.read()

    def read(self) -> None:
        """Again, after another program or a deletion may have changed it."""
        rows = self._store.state(self._class_id, _WORK).values()
        works = (Work(**row | {"day": date.fromisoformat(row["day"])}) for row in rows)
        self.works = {work.id: work for work in works}
        self.states: dict[str, dict[str, WorkState]] = {key: {} for key in self.works}
        for key, state in self._store.state(self._class_id, _CHILD).items():
            work_id, pupil_id = key.removeprefix(_CHILD).split("/")
            self.states.get(work_id, {})[pupil_id] = state
        self._due: dict[tuple[str, date], Work | None] = {}
        self._handed_in: dict[tuple[str, str], int] = {}

    def add(self, work: Work, pupil_ids: Iterable[str], today: date) -> Work:
        """The same work for the same day is one piece, for all who have been given it."""
        same = (w for w in self.works.values() if (w.what, w.day) == (work.what, work.day))
        work, oldest = next(same, work), today - timedelta(DAYS_KEPT)
        outdated = [each.id for each in self.works.values() if each.day < oldest]
        if work.id not in self.works and len(self.works) - len(outdated) >= MOST_WORK:
            raise MiaError("plan.full", limit=MOST_WORK)
        with self._store.database.transaction():
            for work_id in outdated:
                self._drop(work_id, self.states[work_id], whole=True)
            self._put(_WORK + work.id, asdict(work) | {"day": work.day.isoformat()})
            for pupil_id in pupil_ids:
                if pupil_id not in self.states.get(work.id, ()):
                    self._put(f"{_CHILD}{work.id}/{pupil_id}", "set")
        self.read()
        return work

    def take_back(self, work_id: str, pupil_id: str | None = None) -> None:
        """From one child, or from all. Their answers stay."""
        given = self.states[work_id]
        losing = [child for child in given if pupil_id in (None, child)]
        with self._store.database.transaction():
            self._drop(work_id, losing, whole=len(losing) == len(given))
        self.read()

    def advance(self, work_id: str, pupil_id: str, state: WorkState) -> bool:
        """Returns whether that is further than the child had got."""
        before = self.states.get(work_id, {}).get(pupil_id, "done")
        if STATES.index(state) <= STATES.index(before):
            return False
        self._put(f"{_CHILD}{work_id}/{pupil_id}", state)
        self.states[work_id][pupil_id] = state
        self._due = {key: work for key, work in self._due.items() if key[0] != pupil_id}
        return True

    def unfinished_among(self, pupil_id: str, marks: Iterable[str]) -> list[str]:
        """The ids of this child's homework that a file's marks finish, and nothing has yet."""
        finished = set(marks)
        return [
            work.id
            for work in self.works.values()
            if work.site
            and f"{child_mark(pupil_id)}.{work.id}" in finished
            and self.states[work.id].get(pupil_id, "done") != "done"
        ]

    def set_back(self, work_id: str, pupil_id: str) -> None:
        """The file that finished this homework has been taken out again."""
        if pupil_id in self.states.get(work_id, ()):
            self._put(f"{_CHILD}{work_id}/{pupil_id}", "set")
            self.read()

    def state_of(self, work: Work, pupil_id: str) -> WorkState:
        """Homework is begun once an answer has come back, and done once a file says so too."""
        state = self.states[work.id][pupil_id]
        if not work.site:
            return state
        if not self.handed_in(work.id, pupil_id):
            return "set"
        return "done" if state == "done" else "begun"

    def due(self, pupil_id: str, today: date) -> Work | None:
        """A child's oldest that is not done. Work that was set again counts only the last time."""
        if (pupil_id, today) not in self._due:
            given = (w for w in self.works.values() if pupil_id in self.states[w.id])
            come = sorted((w for w in given if w.day <= today and not w.site), key=lambda w: w.day)
            last = {work.what: work for work in come}
            undone = (w for w in come if self.states[w.id][pupil_id] != "done")
            self._due[pupil_id, today] = next((w for w in undone if last[w.what] is w), None)
        return self._due[pupil_id, today]

    def handed_in(self, work_id: str, pupil_id: str) -> int:
        """How many of a child's answers came back from this homework."""
        if (work_id, pupil_id) not in self._handed_in:
            start = f"{child_mark(pupil_id)}.{work_id}."
            sql = "SELECT count(*) FROM answers WHERE pupil_id = ? AND id BETWEEN ? AND ?"
            rows = self._store.database.query(sql, pupil_id, start, f"{start}~")
            self._handed_in[work_id, pupil_id] = rows[0][0]
        return self._handed_in[work_id, pupil_id]

    def _drop(self, work_id: str, pupil_ids: Iterable[str], whole: bool) -> None:
        for pupil_id in pupil_ids:
            self._put(f"{_CHILD}{work_id}/{pupil_id}", None)
        if whole:
            self._put(_WORK + work_id, None)

    def _put(self, key: str, value: object) -> None:
        self._store.set_state(self._class_id, key, value)
