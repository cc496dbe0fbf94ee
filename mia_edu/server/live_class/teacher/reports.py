"""The reports tab. A report is worked out on another thread, so the class plays on meanwhile."""

import asyncio
from functools import partial

from mia_edu.class_data.reports import class_report, pupil_report
from mia_edu.reading import Json
from mia_edu.server.live_class.teacher.staff import StaffDevice


class Reports:
    def __init__(self, page: StaffDevice) -> None:
        self._page = page
        self._pupil: str | None = None
        self._report: asyncio.Future[Json] | None = None

    def forget(self) -> None:
        self._pupil = self._report = None

    def on_open(self, action: Json) -> None:
        self.forget()
        if action.get("pupil"):
            self._pupil = self._page.school.store.pupils.get(str(action["pupil"])).id

    def view(self) -> Json:
        report = self._report = self._report or self._begin()
        view: Json = {"pupil": self._pupil, "report": None}
        if not report.done():
            return view
        if isinstance(error := report.exception(), Exception):
            return view | {"trouble": self._page.tell(error)}
        return view | {"report": report.result()}

    def _begin(self) -> asyncio.Future[Json]:
        page = self._page
        make, key = (
            (pupil_report, self._pupil) if self._pupil else (class_report, page.live_class.class_id)
        )
        work = partial(make, page.school.store, key, page.words, page.school.now())
        report = asyncio.get_running_loop().run_in_executor(None, work)
        report.add_done_callback(lambda _: page.refresh(0))
        return report
