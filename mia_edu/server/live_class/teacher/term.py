"""The dates of the reports tab, and what the teacher writes about a child."""

from collections.abc import Callable
from contextlib import suppress

from mia_edu.class_data.dates import ALWAYS, full_date, read_past_day, read_period
from mia_edu.errors import MiaError
from mia_edu.presenting.messages import Message
from mia_edu.server.live_class.teacher.actions import AddNote, ChooseDates, RemoveNote, WriteComment
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import DatesView, NoteLine


class Term:
    def __init__(self, page: StaffDevice, dates_changed: Callable[[], None]) -> None:
        self._page, self._school, self._dates_changed = page, page.school, dates_changed
        self.period = ALWAYS

    def place(self) -> dict[str, str]:
        """What the page brings back after a reload."""
        days = {"first": self.period.first, "last": self.period.last}
        return {end: day.isoformat() for end, day in days.items() if day}

    def go(self, place: Message) -> None:
        if place.get("type") == "hello":
            with suppress(MiaError):
                self._choose(place)

    def on_dates(self, action: ChooseDates) -> None:
        self._choose(action)

    def _choose(self, days: Message) -> None:
        words, now = self._page.words, self._school.now()
        self.period = read_period(days.get("first"), days.get("last"), words, now)
        self._dates_changed()

    def on_comment(self, action: WriteComment) -> None:
        pupil_id, now = str(action.get("pupil")), self._school.now()
        self._school.store.notes.set_comment(pupil_id, self.period, now, action.get("text"))

    def on_note(self, action: AddNote) -> None:
        day = read_past_day(action.get("day") or "today", self._page.words, self._school.now())
        self._school.store.notes.add(str(action.get("pupil")), day, action.get("text"))

    def on_remove(self, action: RemoveNote) -> None:
        self._school.store.notes.remove(str(action.get("pupil")), str(action.get("note")))

    def dates(self) -> DatesView:
        period, words = self.period, self._page.words
        return {
            "first": full_date(period.first, words) if period.first else "",
            "last": full_date(period.last, words) if period.last else "",
            "text": period.in_words(words, self._school.now()) if period else "",
        }

    def comments(self) -> dict[str, str]:
        store, now = self._school.store, self._school.now()
        return {
            pupil.id: comment.text
            for pupil in store.pupils.of(self._page.school_class.id)
            if (comment := store.notes.comment(pupil.id, self.period, now))
        }

    def notes(self, pupil_id: str) -> list[NoteLine]:
        """The latest first. Comments are among them, so that an old one can be read and removed."""
        words = self._page.words
        return [
            {
                "id": note.id,
                "heading": words(f"records.kinds.{note.kind}", day=full_date(note.day, words)),
                "text": note.text,
            }
            for note in reversed(self._school.store.notes.of(pupil_id))
        ]
