"""The reports tab. A report is a chore, and is worked out once however often it is opened."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from mia_edu import reading
from mia_edu.class_data.adjusting import adjusted, summary_with
from mia_edu.class_data.dates import Period, day_of
from mia_edu.class_data.notes import LONGEST
from mia_edu.class_data.report_views import Report
from mia_edu.class_data.reports import class_report, pupil_report
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.presenting.spec import spec_of
from mia_edu.server.live_class.assignments import class_forms
from mia_edu.server.live_class.teacher import sending
from mia_edu.server.live_class.teacher.actions import AdjustNeeds, OfPupilOrClass, PractiseSkill
from mia_edu.server.live_class.teacher.lesson_links import LessonLinks
from mia_edu.server.live_class.teacher.needs_form import needs_fields
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.term import Term
from mia_edu.server.live_class.teacher.views import ClassFrame, ReportsTabView
from mia_edu.teaching.skills import SKILLS


def _chosen(action: Mapping[str, Any], listed: Iterable[str]) -> list[str]:
    asked = reading.list_field(action, "pupils")
    if chosen := [pupil_id for pupil_id in listed if pupil_id in asked]:
        return chosen
    raise MiaError("store.pupil_gone")


def _practises(activity: str) -> bool:
    return class_forms()[activity].practises


def _comes_first(activity: str) -> bool:
    """The home page's big button, which finds a child's place."""
    tile = spec_of(activity).tile
    return bool(tile and tile.section == "first")


class Reports:
    def __init__(self, page: StaffDevice) -> None:
        self._page, self._lessons = page, LessonLinks(page)
        self.term = Term(page, self._dates_changed)
        self.told: str | None = None
        self._pupil: str | None = None
        self._report: asyncio.Future[Report] | None = None

    def forget(self) -> None:
        self._pupil = self._report = None

    def _dates_changed(self) -> None:
        self._report = None

    def on_open(self, action: OfPupilOrClass) -> None:
        self.forget()
        if action.get("pupil"):
            self._pupil = self._page.school.store.pupils.get(str(action["pupil"])).id

    def on_practise(self, action: PractiseSkill) -> None:
        """Send a group to practise a skill or, with none, to have their places found."""
        live_class, words = self._page.live_class, self._page.words
        chosen = _chosen(action, live_class.pupils())
        name = action.get("skill") and reading.choice_field(action, "skill", SKILLS)
        activity = next(filter(_practises if name else _comes_first, class_forms()))
        live_class.send(sending.assignment(activity, {"skill": name}, words), chosen)
        live_class.pause(False)
        title = SKILLS[name].title(words) if name else words(f"{activity}.class.title")
        self.told = words("teacher.sent", n=len(chosen), title=title)

    async def on_adjust(self, action: AdjustNeeds, class_id: str) -> None:
        """What the action leaves out stays as each child has it."""
        school, words = self._page.school, self._page.words
        store, changes = school.store, reading.field(action, "needs")
        pupils = {pupil.id: pupil for pupil in store.pupils.labelled(class_id, words, guests=True)}
        chosen = [pupils[pupil_id] for pupil_id in _chosen(action, pupils)]
        planned = adjusted(store, chosen, changes if isinstance(changes, dict) else {}, words)
        try:
            for pupil, needs in planned:
                # The log is gone through first, so that no tap of a child's has to wait for it.
                summary = None
                if needs.extra_seconds != store.answers.needs(pupil.id).extra_seconds:
                    summary = await school.chores.elsewhere(words, summary_with, pupil.id, needs)
                store.answers.set_needs(pupil.id, needs)
                store.answers.keep_summary(pupil.id, summary)
        finally:
            school.reports.clear()
            self._report = None
            school.live_class(class_id).refresh(pupils)
        self.told = words("teacher.adjusted", n=len(chosen))

    def view(self, frame: ClassFrame) -> ReportsTabView:
        report = self._report = self._report or self._find()
        fields = needs_fields(self._page.words)
        view: ReportsTabView = {
            **frame,
            "pupil": self._pupil,
            "report": None,
            "needs": fields,
            "lessons": {},
            "dates": self.term.dates(),
            "comments": self.term.comments(),
            "longest": {str(kind): limit for kind, limit in LONGEST.items()},
            "notes": self.term.notes(self._pupil) if self._pupil else [],
        }
        if not report.done():
            return view
        if isinstance(error := report.exception(), Exception):
            return {**view, "trouble": self._page.tell(error)}
        skills = [skill for step in report.result()["next"] if (skill := step["skill"])]
        lessons = {skill: link for skill in skills if (link := self._lessons.for_skill(skill))}
        return {**view, "report": report.result(), "lessons": lessons}

    def _find(self) -> asyncio.Future[Report]:
        """One that is on its way, or that nothing has outdated, or else a new one."""
        page, school, now = self._page, self._page.school, self._page.school.now()
        whose = self._pupil or page.school_class.id
        period = self.term.period
        key, as_of = (whose, page.words.lang, period), (school.store.answers.newest(), day_of(now))
        made_as_of, report = school.reports.get(key, (None, None))
        if report is None or (report.done() and (made_as_of != as_of or report.exception())):
            make = pupil_report if self._pupil else class_report
            report = school.chores.add("report", partial(self._make, make, whose, now, period))
            school.reports[key] = as_of, report
        if not report.done():
            report.add_done_callback(lambda _: page.refresh(0))
        return report

    async def _make(
        self,
        make: Callable[[Store, str, Words, float, Period], Report],
        whose: str,
        now: float,
        period: Period,
    ) -> Report:
        school, words = self._page.school, self._page.words
        return await school.chores.from_answers(
            words, school.store, make, whose, words, now, period
        )
