"""One class, live: who is in, what each child has been sent to, and the tables."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import count

from mia_edu.class_data.database import StoreError
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError, UnreadableError
from mia_edu.reading import Json
from mia_edu.server.live_class.assignments import CHOOSE, WAIT, Assignment
from mia_edu.server.live_class.backlog import Backlog
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.monitor import ClassMonitor
from mia_edu.server.live_class.runs import Run
from mia_edu.server.live_class.tables import Table
from mia_edu.teaching.answers import Answer

# Every key of the stored state starts with its version. An assignment is stored as an "errand".
_STATE = "1/"
_EVERYONE = "everyone"


class LiveClass:
    """Each change is stored before it is shown, so a restart comes back to the same lesson."""

    def __init__(self, store: Store, class_id: str, clock: Callable[[], float]) -> None:
        self.store, self.class_id, self.now = store, class_id, clock
        self.present: dict[str, list[Device]] = {}
        self.teacher_pages: set[Device] = set()
        self.projectors: set[Device] = set()
        self.monitor = ClassMonitor()
        self.trouble: StoreError | None = None
        self.tables: dict[str, Table] = {}
        self._runs: dict[str, Run] = {}
        self._undealt = Backlog(self._deal_ahead)
        self._state: Json = {
            key.removeprefix(_STATE): value for key, value in store.state(class_id, _STATE).items()
        }
        for saved in self._under("table/").values():
            # A table that this version cannot set up must not keep the class out.
            with suppress(UnreadableError):
                self._open_table(Assignment(**saved["errand"]), saved["number"], saved["players"])

    @property
    def paused(self) -> bool:
        return bool(self._state.get("paused"))

    @property
    def projected(self) -> Assignment | None:
        """What the projector shows in place of the class code."""
        return self._stored_assignment("projector")

    def sent_to(self, pupil_id: str) -> Assignment:
        """Where the teacher wants a child."""
        own = self._stored_assignment(f"errand/{pupil_id}")
        return own or self._stored_assignment(f"errand/{_EVERYONE}") or Assignment()

    def assignment_of(self, pupil_id: str) -> Assignment:
        """Where a child is: as sent, or at the game that they chose."""
        assignment = self.sent_to(pupil_id)
        if assignment.activity == CHOOSE:
            return Assignment(self._state.get(f"choice/{pupil_id}", CHOOSE))
        return assignment

    def run_of(self, pupil_id: str) -> Run | Table | None:
        """A child's game, which is opened if need be. None on the menu, or while waiting."""
        assignment = self.assignment_of(pupil_id)
        if assignment.shared:
            return self._seat(pupil_id, self.tables[assignment.id])
        if assignment.activity in (CHOOSE, WAIT):
            return None
        if pupil_id not in self._runs or self._runs[pupil_id].assignment != assignment:
            run = self._open_run(assignment, pupil_id)
            run.clock.set_running(not self.paused, self.now())
            self._runs[pupil_id] = run
        return self._runs[pupil_id]

    def arrive(self, pupil_id: str, device: Device) -> None:
        self.present.setdefault(pupil_id, []).append(device)
        self.monitor.restart_quiet(pupil_id, self.now())
        self._attendance_changed()

    def leave(self, pupil_id: str, device: Device) -> None:
        self.present[pupil_id].remove(device)
        if not self.present[pupil_id]:
            del self.present[pupil_id]
        self._attendance_changed()

    def choose(self, pupil_id: str, game: str | None) -> None:
        self._keep({f"choice/{pupil_id}": game})
        self.monitor.restart_quiet(pupil_id, self.now())
        self.refresh([pupil_id])

    def pause(self, paused: bool) -> None:
        self._keep({"paused": paused})
        for run in self._runs.values():
            run.clock.set_running(not paused, self.now())
        self._moved(self.present)

    def project(self, assignment: Assignment | None) -> None:
        self._keep({"projector": assignment and assignment.to_json()})
        self.refresh([])

    def project_table(self, table_id: str) -> None:
        """Show a table, or the class code if there is no such table."""
        table = self.tables.get(table_id)
        self.project(table.assignment.bare() if table else None)

    def send(self, assignment: Assignment, pupil_ids: Sequence[str] | None) -> None:
        """Send these children, or with None everyone, those who come in later too."""
        changes = self._sending(assignment, pupil_ids)
        self._rearrange(changes, [(assignment, pupil_ids or [])] if assignment.shared else [])
        self._moved(pupil_ids or self.present)
        self._undealt.add(pupil_ids or (pupil.id for pupil in self.store.pupils.of(self.class_id)))

    def seat(self, tables: Sequence[tuple[Assignment, Sequence[str]]], everyone: bool) -> None:
        """Open tables. If they are for everyone, whoever comes in later chooses a game."""
        changes = self._sending(Assignment(), None) if everyone else {}
        for assignment, players in tables:
            changes |= self._sending(assignment, players)
        self._rearrange(changes, tables)
        self._moved(self.present)

    def close_table(self, table: Table) -> None:
        """Its children go back to the menu of games."""
        seated = (
            key for key, sent in self._under("errand/").items() if sent["id"] == table.assignment.id
        )
        self._rearrange(dict.fromkeys(seated, Assignment().to_json()), [])
        self._moved(table.players)

    def refresh(self, pupil_ids: Iterable[str]) -> None:
        """Bring the teacher's screens up to date, and these children's."""
        children = (device for each in pupil_ids for device in self.present.get(each, ()))
        for device in (*self.teacher_pages, *self.projectors, *children):
            device.refresh()

    def stop(self) -> None:
        self._undealt.stop()
        for table in self.tables.values():
            table.set_running(False)
        self.tables = {}

    def _open_run(self, assignment: Assignment, pupil_id: str) -> Run:
        return Run(assignment, self.store.pupil_keeper(pupil_id), self._hear, self.now())

    def _deal_ahead(self, pupil_id: str) -> None:
        """Store the table of a child who is not in yet: dealing is most of the work of joining."""
        assignment = self.sent_to(pupil_id)
        if assignment.form and assignment.form.dealt_ahead and pupil_id not in self.present:
            # Whatever fails here is tried again, and told, when the child comes in.
            with suppress(MiaError):
                self._open_run(assignment, pupil_id)

    def _stored_assignment(self, key: str) -> Assignment | None:
        assignment = Assignment(**self._state[key]) if key in self._state else None
        # A table is gone when a child who sat at it has been deleted.
        return (
            None
            if assignment and assignment.shared and assignment.id not in self.tables
            else assignment
        )

    def _under(self, prefix: str) -> Json:
        return {key: value for key, value in self._state.items() if key.startswith(prefix)}

    def _sending(self, assignment: Assignment, pupil_ids: Sequence[str] | None) -> Json:
        sent = assignment.bare().to_json()
        if pupil_ids is None:
            cleared = dict.fromkeys(self._under("errand/") | self._under("choice/"))
            return cleared | {f"errand/{_EVERYONE}": sent}
        changes: Json = {f"errand/{pupil_id}": sent for pupil_id in pupil_ids}
        return changes | dict.fromkeys(f"choice/{pupil_id}" for pupil_id in pupil_ids)

    def _keep(self, changes: Json) -> None:
        with self.store.database.transaction():
            for key, value in changes.items():
                self.store.set_state(self.class_id, _STATE + key, value)
        self._state = {k: v for k, v in (self._state | changes).items() if v is not None}

    def _rearrange(self, changes: Json, new: Sequence[tuple[Assignment, Sequence[str]]]) -> None:
        """Store assignments and new tables together, and close the tables that they leave empty."""
        assignments = self._under("errand/") | changes
        wanted = {sent["id"] for sent in assignments.values() if sent}
        empty = [table for key, table in self.tables.items() if key not in wanted]
        taken = {table.number for table in self.tables.values() if table not in empty}
        numbers = (number for number in count(1) if number not in taken)
        before = dict(self.tables)
        try:
            with self.store.database.transaction():
                for table in empty:
                    table.keeper.discard()
                opened = [
                    self._open_table(assignment, next(numbers), ids) for assignment, ids in new
                ]
                self._keep(
                    changes
                    | {f"table/{table.assignment.id}": None for table in empty}
                    | {f"table/{table.assignment.id}": table.to_json() for table in opened}
                )
        except MiaError:
            self.tables = before
            raise
        for table in empty:
            self.tables.pop(table.assignment.id).set_running(False)

    def _open_table(self, assignment: Assignment, number: int, players: Iterable[str]) -> Table:
        keeper = self.store.table_keeper(self.class_id, assignment.id, players)
        self.tables[assignment.id] = Table(
            assignment,
            number,
            keeper,
            listener=self._hear,
            changed=self.refresh,
            clock=self.now,
        )
        return self.tables[assignment.id]

    def _seat(self, pupil_id: str, table: Table) -> Table:
        """A round has room for whoever comes in."""
        if pupil_id not in table.players:
            players = [*table.players, pupil_id]
            self._keep({f"table/{table.assignment.id}": table.to_json() | {"players": players}})
            table.players.append(pupil_id)
            table.direct("seats", profiles=players)
        return table

    def _moved(self, pupil_ids: Iterable[str]) -> None:
        for pupil_id in pupil_ids:
            self.monitor.restart_quiet(pupil_id, self.now())
        self._attendance_changed()
        self.refresh(self.present)

    def _attendance_changed(self) -> None:
        # Bots do not play on while the class is paused, or while no child is at their table.
        for key, table in self.tables.items():
            here = (each for each in table.players if each in self.present)
            table.set_running(not self.paused and any(self.sent_to(p).id == key for p in here))
        self.refresh([])

    def _hear(self, news: Sequence[Answer] | StoreError) -> None:
        if isinstance(news, StoreError):
            self.trouble = news
        else:
            self.monitor.note(news)
        for page in self.teacher_pages:
            page.refresh()
