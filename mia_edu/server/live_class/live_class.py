"""One class, live: who is in, what each child has been sent to, and the tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from mia_edu.class_data import backups, table_plans
from mia_edu.class_data.database import StoreError
from mia_edu.class_data.dates import day_of
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.store import Store
from mia_edu.class_data.table_plans import TablePlan, new_table_id
from mia_edu.class_data.work_plan import Work
from mia_edu.errors import MiaError, UnreadableError
from mia_edu.server.live_class import seating
from mia_edu.server.live_class.agenda import Agenda
from mia_edu.server.live_class.assignments import CHOOSE, WAIT, Assignment
from mia_edu.server.live_class.backlog import Backlog
from mia_edu.server.live_class.clocks import Clocks
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.lesson import Lesson
from mia_edu.server.live_class.monitor import RECENT_SECONDS, ClassMonitor
from mia_edu.server.live_class.own_games import OwnGames
from mia_edu.server.live_class.runs import Run
from mia_edu.server.live_class.tables import Table
from mia_edu.server.live_class.turns import Turns
from mia_edu.teaching.answers import Answer


class LiveClass:
    """Each change is stored before it is shown, so a restart comes back to the same lesson.

    Every change, whoever made it, ends in `_arrange`, which fits the tables to the class list.
    `catch_up` takes in what another program has stored, and is called before work on a timer.
    """

    def __init__(
        self, store: Store, class_id: str, clocks: Clocks, catch_up: Callable[[], None]
    ) -> None:
        self.store, self.class_id = store, class_id
        self.present: dict[str, list[Device]] = {}
        self.teacher_pages: set[Device] = set()
        self.projectors: set[Device] = set()
        self.lesson_screens: set[Device] = set()
        self.monitor = ClassMonitor(clocks.steady)
        now = clocks.date()
        self.monitor.recall(store.answers.latest(class_id, now - RECENT_SECONDS, now), now)
        self.trouble: StoreError | None = None
        self.tables: dict[str, Table] = {}
        self.clocks, self._catch_up, self._stopped = clocks, catch_up, False
        self.games = OwnGames(store, class_id, self._hear, clocks)
        self.agenda = Agenda(store, class_id, day_of(clocks.date()))
        self.turns = Turns(store, class_id)
        self._undealt = Backlog(self._deal_ahead)
        self._restored = store.state(class_id, backups.RESTORED)
        self._lesson = Lesson.read(store, class_id)
        pupils = self.pupils()
        for plan in table_plans.read(store, class_id):
            # A table that this version cannot set up must not keep the class out.
            with suppress(UnreadableError):
                self.tables[plan.id] = self._open_table(plan, pupils)
        self.reconcile()
        self.follow_date()

    @property
    def is_outdated(self) -> bool:
        """Whether the class has been deleted, or replaced by a backup's."""
        if all(each.id != self.class_id for each in self.store.classes.all()):
            return True
        return self.store.state(self.class_id, backups.RESTORED) != self._restored

    @property
    def paused(self) -> bool:
        return self._lesson.paused

    @property
    def projected(self) -> Assignment | None:
        """What the projector shows in place of the class code."""
        return self._lesson.projected

    @property
    def everyone(self) -> Assignment:
        """Where the whole class was last sent."""
        return self._lesson.everyone

    @property
    def has_some_apart(self) -> bool:
        return bool(self._lesson.apart)

    def pupils(self) -> dict[str, Pupil]:
        """The class list as it is now, with the guests."""
        return {pupil.id: pupil for pupil in self.store.pupils.of(self.class_id, guests=True)}

    def expects(self, pupil: Pupil) -> bool:
        """Whether a child counts toward the class: a guest does only while they are in."""
        return not pupil.guest or pupil.id in self.present

    def sent_to(self, pupil_id: str) -> Assignment:
        """Where the teacher wants a child."""
        return self._lesson.sent_to(pupil_id)

    def assignment_of(self, pupil_id: str) -> Assignment:
        """Where a child is: as sent, or else at their planned work, or at the game they chose."""
        assignment = self.sent_to(pupil_id)
        if assignment.activity == CHOOSE:
            chosen = Assignment(self._lesson.choices.get(pupil_id, CHOOSE))
            return self.agenda.assignment_of(pupil_id) or chosen
        return assignment

    def may_choose(self, pupil_id: str) -> bool:
        return self.sent_to(pupil_id).activity == CHOOSE and not self.agenda.due(pupil_id)

    def players_with(self, pupil_id: str) -> list[str]:
        """A child or, at a game for several, also the partner at their tablet."""
        partner = self.games.partners.get(pupil_id)
        if partner is None or (own := self.assignment_of(pupil_id)) != self.assignment_of(partner):
            return [pupil_id]
        is_for_both = own.seating == "tables" and not own.shared
        return sorted([pupil_id, partner]) if is_for_both else [pupil_id]

    def waiting(self) -> list[str]:
        """The children who are still to have a turn at a tablet today."""
        listed = [pupil.id for pupil in self.store.pupils.of(self.class_id)]
        return self.turns.waiting(listed, self.present, self.agenda.today)

    def table_of(self, pupil_id: str) -> Table | None:
        return self.tables.get(self.sent_to(pupil_id).id)

    def has_finished(self, pupil_id: str) -> bool:
        """Of a child who plays alone."""
        run = self.games.opened(self.assignment_of(pupil_id), self.players_with(pupil_id))
        return run is not None and run.session.activity.is_over

    def run_of(self, pupil_id: str) -> Run | Table | None:
        """A child's game, which is opened if need be. None on the menu, or while waiting."""
        assignment = self.assignment_of(pupil_id)
        if assignment.shared:
            table = self.table_of(pupil_id)
            if table and pupil_id in table.players:
                return table
            self.reconcile()  # the seat could not be stored. The screen is tried again later
            raise MiaError("classroom.not_saved")
        if assignment.activity in (CHOOSE, WAIT):
            return None
        return self.games.run(assignment, self.players_with(pupil_id), self.paused)

    def arrive(self, pupil_id: str, device: Device) -> None:
        self.present.setdefault(pupil_id, []).append(device)
        self.monitor.restart_quiet([pupil_id])
        self.reconcile()
        self.refresh(self.turns.offers)

    def leave(self, pupil_id: str, device: Device) -> None:
        self.present[pupil_id].remove(device)
        if not self.present[pupil_id]:
            del self.present[pupil_id]
            self.turns.offers.pop(pupil_id, None)
            self.agenda.go_on(pupil_id)
        self.reconcile()

    def share(self, before: Sequence[str], children: Sequence[str], resting: Iterable[str]) -> None:
        """A tablet that was `before` some children's is now these children's."""
        for child in before:
            self.games.partners.pop(child, None)
        self.games.partners |= {a: b for a in children for b in children if a != b}
        self.games.resting = self.games.resting - {*before} | {*resting}
        self.games.set_clocks(self.paused)
        self.monitor.restart_quiet(children)
        self.reconcile()

    def follow_date(self) -> None:
        """On a new day, planned work comes before wherever a child was left the last time."""
        agenda, today = self.agenda, day_of(self.clocks.date())
        if today != agenda.today:
            agenda.today = today
            self.refresh(self.present)
        if agenda.plan.works and not agenda.day_has_begun:
            with suppress(MiaError):  # it is tried again
                self._release([child for child in self.pupils() if agenda.due(child)])
                agenda.begin_day()

    def set_work(self, work: Work, pupil_ids: Sequence[str]) -> Work:
        self.agenda.begin_day()
        work = self.agenda.plan.add(work, pupil_ids, self.agenda.today)
        if work.day <= self.agenda.today and not work.site:
            self._release([child for child in pupil_ids if self.agenda.due(child)])
        self.refresh(pupil_ids)
        return work

    def _release(self, pupil_ids: Sequence[str]) -> None:
        for child in pupil_ids:
            self.agenda.go_on(child)
        if held := [child for child in pupil_ids if self.sent_to(child).activity != CHOOSE]:
            self._arrange(self._lesson.sending(Assignment(), held))
        self.monitor.restart_quiet(pupil_ids)

    def reconcile(self) -> None:
        """Follow the class list, and who is in."""
        if self._stopped:
            return
        try:
            self._arrange(self._lesson)
            for table in [each for each in self.tables.values() if each.all_want_again]:
                self.deal_again(table)
        except StoreError as error:
            self._hear(error)
        except MiaError:
            self.refresh([])  # a game that could not be stored has told the teacher itself

    def choose(self, pupil_id: str, game: str | None) -> None:
        self.agenda.go_on(pupil_id)
        self._arrange(self._lesson.choosing(pupil_id, game))

    def pause(self, paused: bool) -> None:
        self._arrange(replace(self._lesson, paused=paused))
        self.games.set_clocks(paused)
        self.monitor.restart_quiet(self.present)
        self.refresh(self.present)

    def project(self, assignment: Assignment | None) -> None:
        self._arrange(replace(self._lesson, projected=assignment))

    def project_table(self, table_id: str) -> None:
        """Show a table, or the class code if there is no such table."""
        table = self.tables.get(table_id)
        self.project(table.assignment if table else None)

    def send(self, assignment: Assignment, pupil_ids: Sequence[str] | None) -> None:
        """Send these children, or with None everyone, those who come in later too."""
        self._arrange(self._lesson.sending(assignment, pupil_ids))
        if pupil_ids is None:
            self.monitor.restart_tally()
        self._undealt.add(pupil_ids or (pupil.id for pupil in self.store.pupils.of(self.class_id)))

    def gather(self, plan: TablePlan, pupil_ids: Sequence[str] | None) -> None:
        """Open a game for all together, on the projector."""
        assignment = Assignment.to_table(plan)
        lesson = self._lesson.sending(assignment, pupil_ids)
        self._arrange(replace(lesson, projected=assignment), [plan])

    def seat(self, plans: Sequence[TablePlan]) -> None:
        """Open tables. Those that take latecomers are for everyone, in place of all else."""
        lesson = self._lesson
        if plans[0].takes_latecomers:
            lesson = replace(lesson.sending(Assignment(), None), spare_table=plans[0].keeping(()))
        for plan in plans:
            lesson = lesson.sending(Assignment.to_table(plan), plan.children)
        self._arrange(lesson, plans)

    def deal_again(self, table: Table) -> None:
        """Another game, for those who are at the table now."""
        plan = replace(table.plan, id=new_table_id())
        new = Assignment.to_table(plan)
        lesson = self._lesson.redirecting(table.assignment, new)
        if self.projected == table.assignment:
            lesson = replace(lesson, projected=new)
        self._arrange(lesson, [plan])

    def ask_again(self, pupil_id: str) -> None:
        """A finished table is dealt again once all its children who are in have asked."""
        if (table := self.table_of(pupil_id)) and table.is_over and not self.paused:
            table.want_again.add(pupil_id)
            self.refresh(table.players)
            self.reconcile()

    def close_table(self, table: Table) -> None:
        """Its children go back to the menu of games. After the last table, so do latecomers."""
        lesson = self._lesson.redirecting(table.assignment, Assignment())
        if [each for each in self.tables.values() if each.plan.takes_latecomers] == [table]:
            lesson = replace(lesson, spare_table=None)
        self._arrange(lesson)

    def refresh(self, pupil_ids: Iterable[str]) -> None:
        """Bring the teacher's screens up to date, and these children's."""
        children = (device for each in pupil_ids for device in self.present.get(each, ()))
        for device in (*self.teacher_pages, *self.projectors, *self.lesson_screens, *children):
            device.refresh()

    def stop(self) -> None:
        self._stopped = True
        self._undealt.stop()
        for table in self.tables.values():
            table.stop()
        self.tables = {}

    def _arrange(self, lesson: Lesson, new: Sequence[TablePlan] = ()) -> None:
        """Make this the lesson, with these tables added, as far as the class list allows."""
        pupils = self.pupils()
        present = [child for child in self.present if child in pupils]
        plans = [*(table.plan for table in self.tables.values()), *new]
        lesson, plans = seating.arranged(lesson, plans, pupils, present, self._is_open)
        before = {child: (self.sent_to(child), self.assignment_of(child)) for child in present}
        if lesson != self._lesson or plans != [table.plan for table in self.tables.values()]:
            self._store(lesson, plans, pupils)
        for plan in plans:
            here = [child for child in present if lesson.sent_to(child).id == plan.id]
            if plan.bots:  # a table does not wait for a child whose partner has the tablet
                here = [child for child in here if child not in self.games.resting]
            self.tables[plan.id].follow(plan, pupils, here, lesson.paused)
        self.games.keep_only(pupils)
        self.monitor.keep_only(pupils)
        for child in present:
            if self.sent_to(child) != before[child][0]:
                self.agenda.go_on(child)
        moved = [child for child in present if self.assignment_of(child) != before[child][1]]
        self.monitor.restart_quiet(moved)
        self.refresh(moved)

    def _is_open(self, table_id: str, pupil_id: str) -> bool:
        """A table that has yet to be dealt will suit whoever is at it."""
        if (table := self.tables.get(table_id)) is None:
            return True
        is_race = table.run.session.activity.is_race
        return not (table.is_over or (is_race and self.store.answers.needs(pupil_id).no_races))

    def _store(
        self, lesson: Lesson, plans: Sequence[TablePlan], pupils: Mapping[str, Pupil]
    ) -> None:
        """All of it is stored and takes effect, or none."""
        tables, closed = {}, dict(self.tables)
        with self.store.database.transaction():
            lesson.write(self.store, self.class_id, self._lesson)
            for plan in plans:
                table = closed.pop(plan.id, None)
                if table is None or table.plan != plan:
                    table_plans.write(self.store, self.class_id, plan)
                tables[plan.id] = table or self._open_table(plan, pupils)
            for table in closed.values():
                table_plans.drop(self.store, self.class_id, table.plan)
        self._lesson, self.tables = lesson, tables
        for table in closed.values():
            table.stop()

    def _open_table(self, plan: TablePlan, pupils: Mapping[str, Pupil]) -> Table:
        children = (child for child in plan.children if child in pupils)
        return Table(
            plan,
            pupils,
            self.store.table_keeper(self.class_id, plan.id, children),
            listener=self._hear,
            changed=self.refresh,
            catch_up=self._catch_up,
            clocks=self.clocks,
        )

    def _deal_ahead(self, pupil_id: str) -> None:
        """Store the table of a child who is not in yet: dealing is most of the work of joining."""
        self._catch_up()
        assignment = self.sent_to(pupil_id)
        if not (assignment.form and assignment.form.dealt_ahead) or self._stopped:
            return
        # Whatever fails here is tried again, and told, when the child comes in.
        with suppress(MiaError):
            if pupil_id not in self.present and pupil_id in self.pupils():
                self.games.deal(assignment, [pupil_id])

    def _hear(self, news: Sequence[Answer] | StoreError) -> None:
        if isinstance(news, StoreError):
            self.trouble = news
        else:
            self.monitor.note(news)
        for page in (*self.teacher_pages, *self.lesson_screens):
            page.refresh()
