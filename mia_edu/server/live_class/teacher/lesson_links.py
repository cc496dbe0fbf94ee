"""The lessons that the teacher's page leads to."""

from mia_edu.class_data import course_place
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import LessonSkill, LinkedLesson
from mia_edu.teaching.course import LESSONS, lesson_for


class LessonLinks:
    """None where the notebooks being served lack that lesson. Each is read once for a page."""

    def __init__(self, page: StaffDevice) -> None:
        self._page = page
        self._read: dict[tuple[str, str], LinkedLesson | None] = {}

    def next(self) -> LinkedLesson | None:
        coming = course_place.still_to_come(self._page.school.store, self._page.school_class.id)
        return next(filter(None, map(self._linked, coming)), None)

    def for_skill(self, skill: str) -> LinkedLesson | None:
        return self._linked(lesson_for(skill).name)

    def practice(self) -> list[LessonSkill]:
        """The skill that each lesson's practice is of."""
        linked = ((self._linked(name), lesson) for name, lesson in LESSONS.items())
        return [{"title": at["title"], "skill": lesson.skills[0]} for at, lesson in linked if at]

    def _linked(self, name: str) -> LinkedLesson | None:
        words = self._page.words
        if (key := (words.lang, name)) not in self._read:
            page, number = self._page.school.library.page(*key), LESSONS[name].number
            title = page and words("tablets.lesson", number=number, title=page.title)
            self._read[key] = {"name": name, "title": title} if title else None
        return self._read[key]
