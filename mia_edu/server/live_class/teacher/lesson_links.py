"""The lessons that the teacher's page leads to."""

from mia_edu.class_data import course_place
from mia_edu.server.library import Page
from mia_edu.server.live_class.lesson_sheets import seems_to_have_sheet
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import LessonSkill, LinkedLesson
from mia_edu.teaching.course import LESSONS, lesson_for


class LessonLinks:
    """None where the notebooks being served lack that lesson. Each is read once for a page."""

    def __init__(self, page: StaffDevice) -> None:
        self._page = page
        self._read: dict[tuple[str, str], LinkedLesson | None] = {}
        self._with_sheets: dict[str, list[LinkedLesson]] = {}

    def next(self) -> LinkedLesson | None:
        coming = course_place.still_to_come(self._page.school.store, self._page.school_class.id)
        return next(filter(None, map(self._linked, coming)), None)

    def for_skill(self, skill: str) -> LinkedLesson | None:
        return self._linked(lesson_for(skill).name)

    def practice(self) -> list[LessonSkill]:
        """The skill that each lesson's practice is of."""
        linked = ((self._linked(name), lesson) for name, lesson in LESSONS.items())
        return [{"title": at["title"], "skill": lesson.skills[0]} for at, lesson in linked if at]

    def with_sheets(self) -> list[LinkedLesson]:
        """The course's in its order, and then her own."""
        lang = self._page.words.lang
        if lang not in self._with_sheets:
            pages = filter(seems_to_have_sheet, self._page.school.library.pages(lang))
            self._with_sheets[lang] = [self._titled(page) for page in pages]
        return self._with_sheets[lang]

    def _titled(self, page: Page) -> LinkedLesson:
        if page.name not in LESSONS:
            return {"name": page.name, "title": page.title}
        title = self._page.words(
            "tablets.lesson", number=LESSONS[page.name].number, title=page.title
        )
        return {"name": page.name, "title": title}

    def _linked(self, name: str) -> LinkedLesson | None:
        if (key := (self._page.words.lang, name)) not in self._read:
            page = self._page.school.library.page(*key)
            self._read[key] = self._titled(page) if page else None
        return self._read[key]
