"""The reports tab. A report is worked out on another thread, so the class plays on meanwhile."""

import asyncio
from functools import partial

from mia_edu.class_data.report_views import Report
from mia_edu.class_data.reports import class_report, pupil_report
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
        report = self._report = self._report or self._begin()
        view: ReportsTabView = {**frame, "pupil": self._pupil, "report": None}
        if not report.done():
            return view
        if isinstance(error := report.exception(), Exception):
            return {**view, "trouble": self._page.tell(error)}
        return {**view, "report": report.result()}

    def _begin(self) -> asyncio.Future[Report]:
        page = self._page
        make, key = (
            (pupil_report, self._pupil) if self._pupil else (class_report, page.live_class.class_id)
        )
        work = partial(make, page.school.store, key, page.words, page.school.now())
        report = asyncio.get_running_loop().run_in_executor(None, work)
        report.add_done_callback(lambda _: page.refresh(0))
        return report
