"""The live tab: who is in and who is stuck, and sending, pausing and projecting."""

from mia_edu import reading
from mia_edu.class_data.classes import folded
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.table_plans import TablePlan
from mia_edu.errors import MiaError
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.presenting.activity import activity_class
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.messages import Tap
from mia_edu.presenting.spec import specs
from mia_edu.server.live_class.assignments import CHOOSE, WAIT, Assignment, class_forms
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.monitor import Mistake
from mia_edu.server.live_class.tables import Table
from mia_edu.server.live_class.teacher import sending
from mia_edu.server.live_class.teacher.actions import (
    ChooseAddress,
    LeadTable,
    OfPupil,
    OfTable,
    PauseClass,
    ProjectTable,
    SendPupils,
)
from mia_edu.server.live_class.teacher.lesson_links import LessonLinks
from mia_edu.server.live_class.teacher.planning import Planning
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import (
    ClassFrame,
    ExplainMistake,
    LiveMistake,
    LivePupil,
    LiveTable,
    LiveTabView,
)
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.asked import asked_in_words, given_in_words
from mia_edu.teaching.diagnosis import SLIPS
from mia_edu.teaching.missing import fact_of
from mia_edu.teaching.tries import try_of

_MARKS_SHOWN, MISTAKES_SHOWN = 6, 3


class Live:
    def __init__(self, page: StaffDevice) -> None:
        self._page, self._lessons = page, LessonLinks(page)
        self.planning = Planning(page, self._lessons)

    def view(self, frame: ClassFrame) -> LiveTabView:
        live_class, words = self._page.live_class, self._page.words
        labelled = live_class.store.pupils.labelled(live_class.class_id, words, guests=True)
        shown = sorted(
            filter(live_class.expects, labelled), key=lambda p: (p.guest, folded(p.name))
        )
        mistakes = live_class.monitor.mistakes()[:MISTAKES_SHOWN]
        waiting = live_class.waiting()
        return {
            **frame,
            "plan": self.planning.view(shown),
            "waiting": waiting,
            "count": words("teacher.present", n=len(live_class.present), total=len(shown)),
            "pupils": [_pupil_view(pupil, live_class, waiting, words) for pupil in shown],
            "mistakes": [mistake_view(mistake, words) for mistake in mistakes],
            "next_lesson": self._lessons.next(),
            "tables": [
                _table_view(table, live_class, words) for table in live_class.tables.values()
            ],
        }

    def on_send(self, action: SendPupils) -> None:
        live_class = self._page.live_class
        chosen = sending.chosen_among(action, live_class.pupils())
        form = reading.choice_field(action, "form", (*class_forms(), CHOOSE, WAIT))
        answers = action["settings"] if isinstance(action.get("settings"), dict) else {}
        seating, words = Assignment(form).seating, self._page.words
        if seating == "tables":
            children = chosen or list(live_class.present)
            # Two at one tablet are a table already.
            paired = [c for c in children if live_class.games.partners.get(c) in children]
            alone = [child for child in children if child not in paired]
            if alone or not paired:
                live_class.seat(sending.tables(form, answers, alone, chosen is None, words))
            if paired:
                live_class.send(
                    sending.assignment(form, answers, words), paired if alone else chosen
                )
        elif seating == "together":
            plan = sending.gathering(form, answers, words)
            if chosen and (table := _to_join(live_class, plan, chosen)):
                live_class.send(table.assignment, chosen)
            else:
                live_class.gather(plan, chosen)
        else:
            live_class.send(sending.assignment(form, answers, words), chosen)
        live_class.pause(False)

    def on_pause(self, action: PauseClass) -> None:
        self._page.live_class.pause(bool(action.get("paused")))

    def on_helped(self, action: OfPupil) -> None:
        live_class, pupil_id = self._page.live_class, str(action.get("pupil"))
        live_class.monitor.helped(pupil_id)
        live_class.refresh([pupil_id])

    def on_project(self, action: ProjectTable) -> None:
        self._page.live_class.project_table(str(action.get("table")))

    def on_explain(self, action: ExplainMistake) -> None:
        """Show the class a wrong answer. Only its numbers go to the projector."""
        name, settings_for = next((s.name, s.for_mistake) for s in specs() if s.for_mistake)
        try:
            wrong = settings_for(str(action.get("asked")), action.get("given"), action.get("slip"))
            activity_class(name)(wrong, Keeper()).start(self._page.words, 0)
        except MiaError:
            wrong = settings_for(str(reading.field(action, "fact")), None, None)
            activity_class(name)(wrong, Keeper())
        self._page.live_class.project(Assignment.sent(name, wrong))

    def on_lead(self, action: LeadTable) -> None:
        """Move a game on from this page, as the projector's button does."""
        table = self._table(action)
        steps = class_forms()[table.assignment.activity].steps
        seen = action.get("seen", table.run.session.moment)
        table.direct(reading.choice_field(action, "step", steps), moment=seen)

    def on_again(self, action: OfTable) -> None:
        self._page.live_class.deal_again(self._table(action))

    def on_close(self, action: OfTable) -> None:
        self._page.live_class.close_table(self._table(action))

    def on_end(self, action: Tap) -> None:
        """Sign everybody out, so that the tablets can go to other children."""
        school, live_class = self._page.school, self._page.live_class
        live_class.send(Assignment(), None)
        live_class.pause(False)
        live_class.project(None)
        school.store.access.sign_out_class(live_class.class_id)
        school.reload(live_class.class_id)

    def on_address(self, action: ChooseAddress) -> None:
        self._page.school.preferred_root = str(action.get("root"))
        self._page.live_class.refresh([])

    def on_noted(self, action: Tap) -> None:
        self._page.live_class.trouble = None

    def _table(self, action: OfTable) -> Table:
        if table := self._page.live_class.tables.get(str(action.get("table"))):
            return table
        raise MiaError("teacher.table_gone")


def _to_join(live_class: LiveClass, asked: TablePlan, chosen: list[str]) -> Table | None:
    """The game that these children are being sent into, if it is being played already.

    They join one that they are all coming back to, or one with the same settings. To send only
    children who are in it already is to ask for a new one.
    """
    for table in live_class.tables.values():
        outside = [child for child in chosen if live_class.table_of(child) is not table]
        if table.plan.activity == asked.activity and outside:
            coming_back = outside == chosen and set(chosen) <= set(table.players)
            if coming_back or asked.settings.items() <= table.plan.settings.items():
                return table
    return None


def _fact_asked(answer: Answer) -> Fact:
    """A wrong number in a gap is logged under the sum that it makes, which nobody asked for."""
    tried = try_of(answer)
    return fact_of(tried.problem).canonical if tried else answer.fact


def _pupil_view(pupil: Pupil, live_class: LiveClass, waiting: list[str], words: Words) -> LivePupil:
    assignment, here = live_class.assignment_of(pupil.id), pupil.id in live_class.present
    # Only alone does a long silence mean anything. At a table others may simply be quicker.
    finished = live_class.has_finished(pupil.id)
    rests = live_class.paused or finished or pupil.id in live_class.games.resting
    answering = assignment.seating == "alone" and not rests
    had_turn = live_class.turns.had(pupil.id, live_class.agenda.today)
    away = "had_turn" if had_turn else "no_turn" if pupil.id in waiting else "away"
    need = live_class.monitor.need(pupil.id, answering) if here else None
    if table := live_class.table_of(pupil.id):
        doing = words("teacher.doing.finished") if table.is_over else table.title(words)
    elif finished:
        has_more = assignment.work_id and live_class.agenda.due(pupil.id)
        doing = words("teacher.doing.more_work" if has_more else "teacher.doing.finished")
    elif assignment.activity in (CHOOSE, WAIT):
        doing = words(f"teacher.doing.{assignment.activity}")
    else:
        doing = words(f"{assignment.activity}.class.title")
    recent = live_class.monitor.recent(pupil.id)[-_MARKS_SHOWN:]
    wrong = [answer for answer in recent if answer.outcome == "wrong"]
    return {
        "id": pupil.id,
        "name": pupil.name,
        "picture": pupil.picture,
        "group": pupil.group,
        "groups": list(pupil.groups),
        "here": here,
        "doing": doing if here else words(f"teacher.doing.{away}"),
        "need": need and words(f"teacher.needs.{need}"),
        "hard": list(dict.fromkeys(_fact_asked(answer).written for answer in wrong)),
        "marks": [answer.outcome for answer in recent],
    }


def mistake_view(mistake: Mistake, words: Words) -> LiveMistake:
    answer = mistake.example
    asked = asked_in_words(answer.asked or "", answer.slip, words)
    given = given_in_words(answer.given or "")
    named = answer.slip in SLIPS
    return {
        "title": words(f"diagnosis.slips.{answer.slip}") if named else _fact_asked(answer).written,
        "count": words("teacher.children", n=mistake.children)
        + f" · {words('teacher.times', n=mistake.times)}",
        "shown": [
            {"label": words(f"teacher.{name}"), "text": text}
            for name, text in (("asked", asked), ("given", given))
            if text
        ],
        "action": {
            "asked": answer.asked,
            "given": answer.given,
            "slip": answer.slip,
            "fact": str(answer.fact),
        },
    }


def _table_view(table: Table, live_class: LiveClass, words: Words) -> LiveTable:
    projected = live_class.projected
    view: LiveTable = {
        "id": table.assignment.id,
        "title": table.title(words),
        "players": [] if table.is_together else list(table.players),
        "projected": bool(projected and projected.id == table.assignment.id),
        "finished": table.is_over,
    }
    if table.is_together:
        view["step"], view["progress"] = table.run.session.activity.next_step(words)
        view["seen"] = table.run.session.moment
        view["step_label"] = words(f"{table.assignment.activity}.class.steps.{view['step']}")
    return view
