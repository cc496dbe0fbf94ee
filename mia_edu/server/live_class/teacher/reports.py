"""The reports tab. A report is a chore, and is worked out once however often it is opened."""

import asyncio
from functools import partial

from mia_edu.class_data.report_views import Report
from mia_edu.class_data.reports import class_report, pupil_report
from mia_edu.class_data.standing import day_of
from mia_edu.server.live_class.teacher.actions import OfPupilOrClass
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import ClassFrame, ReportsTabView


class Reports:
    def __init__(self, page: StaffDevice) -> None:
        self._page = page
        self._pupil: str | None = None
        self._report: asyncio.Future[Report] | None = None

    def forget(self) -> None:
        self._pupil = self._report = None

    def on_open(self, action: OfPupilOrClass) -> None:
        self.forget()
        if action.get("pupil"):
            self._pupil = self._page.school.store.pupils.get(str(action["pupil"])).id

    def view(self, frame: ClassFrame) -> ReportsTabView:
        report = self._report = self._report or self._find()
        view: ReportsTabView = {**frame, "pupil": self._pupil, "report": None}
        if not report.done():
            return view
        if isinstance(error := report.exception(), Exception):
            return {**view, "trouble": self._page.tell(error)}
        return {**view, "report": report.result()}

    def _find(self) -> asyncio.Future[Report]:
        """One that is on its way, or that nothing has outdated, or else a new one."""
        page, school, now = self._page, self._page.school, self._page.school.now()
        whose = self._pupil or page.school_class.id
        key, as_of = (whose, page.words.lang), (school.store.answers.newest(), day_of(now))
        made_as_of, report = school.reports.get(key, (None, None))
        if report is None or (report.done() and (made_as_of != as_of or report.exception())):
            make = pupil_report if self._pupil else class_report
            work = partial(school.chores.elsewhere, page.words, make, whose, page.words, now)
            report = school.chores.add("report", work)
            school.reports[key] = as_of, report
        if not report.done():
            report.add_done_callback(lambda _: page.refresh(0))
        return report
