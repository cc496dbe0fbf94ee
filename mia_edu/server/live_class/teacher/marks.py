"""Marking a pile of printed sheets on the teacher's page."""

from contextlib import suppress
from functools import lru_cache, partial
from itertools import groupby

from mia_edu import reading
from mia_edu.class_data import marking
from mia_edu.class_data.dates import day_of, full_date, read_past_day
from mia_edu.class_data.progress_files import summary_of
from mia_edu.class_data.sheets import Printed
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.presenting.messages import Message, Tap
from mia_edu.server.library import Library
from mia_edu.server.live_class.lesson_sheets import lesson_sheet_with
from mia_edu.server.live_class.teacher.actions import MarkSheet, OpenSheet
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import (
    MarkingView,
    PileLine,
    SheetQuestion,
    SheetToMark,
)
from mia_edu.teaching.sheet_codes import read_code

_MOST_PILES = 8


def _stored(store: Store, class_id: str, code: str) -> Printed | None:
    """A child's own sheet opens only in their class."""
    for copy in (copies := store.sheets.with_code(code)):
        if copy.sheet.is_nameless or store.pupils.get(copy.pupil_id).class_id == class_id:
            return copy.sheet
    if copies:
        other = store.classes.get(store.pupils.get(copies[0].pupil_id).class_id)
        raise MiaError("records.errors.other_class", code=code, title=other.name)
    return None


def _never_stored(code: str, library: Library, lang: str, now: float) -> Printed:
    if sheet := lesson_sheet_with(code, library, lang):
        return sheet
    from mia_edu.class_data.printing.codes import nameless_with  # late: it brings the PDF library

    if sheet := nameless_with(code, day_of(now)):
        return sheet
    raise MiaError("records.errors.no_sheet", code=code)


@lru_cache(maxsize=256)
def _questions(sheet: Printed, words: Words) -> list[SheetQuestion]:
    """A worksheet numbers its questions, and a lesson's sheet its rows."""
    questions: list[SheetQuestion] = []
    for at, (row, items) in enumerate(groupby(sheet.items, lambda item: item.row), 1):
        heading = words(f"records.rows.{row}" if sheet.skill else f"sheet.rows.{row}")
        if row in marking.UNLOGGED_ROWS:
            heading += f" {words('records.sheet_only')}"
        for item in items:
            questions.append(
                {
                    "row": heading if sheet.skill else f"{at}. {heading}",
                    "number": str(len(questions) + 1) if sheet.skill else "",
                    "parts": marking.answered(item, words),
                }
            )
    return questions


class Marks:
    def __init__(self, page: StaffDevice) -> None:
        self._page, self._school = page, page.school
        self._is_open = False
        self._sheet: Printed | None = None

    def place(self) -> dict[str, str]:
        """What the page brings back after a reload."""
        return {"sheet": self._sheet.code} if self._sheet else {}

    def go(self, place: Message) -> None:
        self._sheet = None
        if place.get("sheet"):
            school, page = self._school, self._page
            with suppress(MiaError):
                code = read_code(place["sheet"])
                self._sheet = _stored(school.store, page.school_class.id, code) or _never_stored(
                    code, school.library, page.words.lang, school.now()
                )
        self._is_open = self._sheet is not None

    def on_list(self, action: Tap) -> None:
        self._is_open, self._sheet = True, None

    def on_close(self, action: Tap) -> None:
        self._is_open, self._sheet = False, None

    async def on_open(self, action: OpenSheet, class_id: str) -> None:
        sheet = await self._find(action, class_id)
        if not marking.pile_of(self._school.store, class_id, sheet, self._page.words):
            raise MiaError("print.nobody")
        self._is_open, self._sheet = True, sheet

    async def on_save(self, action: MarkSheet, class_id: str) -> None:
        school, words = self._school, self._page.words
        store, now = school.store, school.now()
        day = read_past_day(action.get("day") or "today", words, now)
        sheet = await self._find(action, class_id)
        pile = marking.pile_of(store, class_id, sheet, words)
        place = next((each for each in pile if each.pupil.id == action.get("pupil")), None)
        if place is None or place.sheet.code != sheet.code:
            raise MiaError("store.pupil_gone")
        marking.mark(store, place, reading.field(action, "marks"), day, now)
        school.reports.clear()
        # The child plays on with what was known, until their new log has been gone through.
        summary = None
        try:
            summary = await school.chores.elsewhere(words, summary_of, place.pupil.id)
        finally:
            store.answers.keep_summary(place.pupil.id, summary)

    async def _find(self, action: OpenSheet, class_id: str) -> Printed:
        school, words, code = self._school, self._page.words, read_code(action.get("code"))
        if sheet := _stored(school.store, class_id, code):
            return sheet
        if self._sheet and self._sheet.code == code:
            return self._sheet
        search = partial(_never_stored, code, school.library, words.lang, school.now())
        return await school.chores.apart(words, search)

    def view(self) -> MarkingView | None:
        if not self._is_open:
            return None
        store, class_id, words = self._school.store, self._page.school_class.id, self._page.words
        if self._sheet and (pile := marking.pile_of(store, class_id, self._sheet, words)):
            sheets = [*map(self._to_mark, pile)]
            return {
                "code": self._sheet.code,
                "piles": [],
                "sheets": sheets,
                "count": self._count(pile),
            }
        piles = [*map(self._line, store.sheets.latest_piles(class_id, _MOST_PILES))]
        return {"code": "", "piles": piles, "sheets": [], "count": ""}

    def _count(self, pile: list[marking.Place]) -> str:
        done = sum(place.marks is not None for place in pile)
        return self._page.words("records.marked", n=done, total=len(pile))

    def _line(self, name: str) -> PileLine:
        store, class_id, words = self._school.store, self._page.school_class.id, self._page.words
        latest = store.sheets.in_pile(class_id, name)[-1]
        pile = marking.pile_of(store, class_id, latest.sheet, words)
        titles = {marking.title_of(place.sheet, words) for place in pile}
        title = titles.pop() if len(titles) == 1 else words("records.by_need")
        about = self._count(pile) if pile[1:] else pile[0].pupil.name
        # It opens at the first sheet that is left.
        first = next((place for place in pile if place.marks is None), pile[0])
        note = f"{full_date(latest.day, words)} · {about}"
        return {"code": first.sheet.code, "title": title, "note": note}

    def _to_mark(self, place: marking.Place) -> SheetToMark:
        words, pupil = self._page.words, place.pupil
        return {
            "id": pupil.id,
            "name": pupil.name,
            "picture": pupil.picture,
            "code": place.sheet.code,
            "title": marking.title_of(place.sheet, words),
            "questions": _questions(place.sheet, words),
            "marks": place.marks,
            "told": marking.told(place, words),
            "day": full_date(place.copy.day, words) if place.copy and place.marks else "",
        }
