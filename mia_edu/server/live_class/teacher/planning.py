"""The plan on the teacher's page: setting work, seeing who has done it, and taking it back."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta

from mia_edu import reading
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.work_plan import STATES, Work
from mia_edu.errors import MiaError, quoted
from mia_edu.presenting.activity import activity_class
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.messages import Tap
from mia_edu.server.live_class.assignments import games_to_choose
from mia_edu.server.live_class.homework_links import LONGEST_LINK, link_for, read_site
from mia_edu.server.live_class.teacher import sending
from mia_edu.server.live_class.teacher.actions import OfWork, SetWork
from mia_edu.server.live_class.teacher.lesson_links import LessonLinks
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import PlanView, WorkLine, WorkOfChild
from mia_edu.server.live_class.teacher.work_words import day_in_words, work_title
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs

_DAYS_AHEAD = 366
# Work that some have yet to do stays in sight for this long.
_DAYS_IN_SIGHT = 7


def _read_day(typed: object, today: date) -> date:
    try:
        day = date.fromisoformat(str(typed))
    except ValueError:
        raise MiaError("plan.bad_day", text=quoted(typed)) from None
    if not today <= day <= today + timedelta(_DAYS_AHEAD):
        raise MiaError("plan.day_gone" if day < today else "plan.day_far")
    return day


class Planning:
    def __init__(self, page: StaffDevice, lessons: LessonLinks) -> None:
        self._page, self._lessons = page, lessons
        self._opened, self._wants_lessons = "", False

    def on_set(self, action: SetWork) -> None:
        """Everyone is those on the class list now."""
        live_class, words = self._page.live_class, self._page.words
        listed = {pupil.id: pupil for pupil in live_class.store.pupils.of(live_class.class_id)}
        chosen = sending.chosen_among(action, live_class.pupils()) or [*listed]
        if not chosen:
            raise MiaError("print.nobody")
        at_home, today = "site" in action, live_class.agenda.today
        possible = [
            name for name in games_to_choose() if sending.can_be_homework(name) or not at_home
        ]
        form = reading.choice_field(action, "form", possible)
        answers = action["settings"] if isinstance(action.get("settings"), dict) else {}
        work = Work(
            form,
            sending.assignment(form, answers, words).settings,
            _read_day(action.get("day", today), today),
            read_site(action["site"]) if at_home else "",
        )
        # What cannot be opened is refused to her now, and not to a child on the day.
        activity_class(form)(work.settings, Keeper())
        if at_home:
            link = link_for(work, live_class.pupils()[chosen[0]], Needs(), Mastery(), words)
            if len(link) > LONGEST_LINK:
                raise MiaError("plan.long_link")
        self._opened = live_class.set_work(work, chosen).id

    def on_open(self, action: OfWork) -> None:
        self._opened = str(action.get("work"))

    def on_lessons(self, action: Tap) -> None:
        """Their titles are read from the notebooks, so only for a teacher who plans."""
        self._wants_lessons = True

    def on_take_back(self, action: OfWork) -> None:
        live_class, work_id = self._page.live_class, str(action.get("work"))
        if work_id in live_class.agenda.plan.works:
            pupil_id = str(action["pupil"]) if "pupil" in action else None
            live_class.agenda.plan.take_back(work_id, pupil_id)
            live_class.refresh(live_class.present)

    def view(self, pupils: Sequence[Pupil]) -> PlanView:
        agenda = self._page.live_class.agenda
        works = sorted(agenda.plan.works.values(), key=lambda work: work.day)
        view: PlanView = {
            "today": agenda.today.isoformat(),
            "site": next((w.site for w in reversed(agenda.plan.works.values()) if w.site), ""),
            "works": [],
            "opened": None,
            "lessons": self._lessons.practice() if self._wants_lessons else [],
        }
        for work in works:
            if given := [pupil for pupil in pupils if pupil.id in agenda.plan.states[work.id]]:
                view["works"].append(line := self._line(work, given))
                if work.id == self._opened:
                    view["opened"] = {**line, "children": [self._child(work, p) for p in given]}
        return view

    def _line(self, work: Work, given: Sequence[Pupil]) -> WorkLine:
        words, agenda = self._page.words, self._page.live_class.agenda
        counts = Counter(agenda.plan.state_of(work, pupil.id) for pupil in given)
        age, place = (agenda.today - work.day).days, "home" if work.site else "class"
        when = day_in_words(work.day, agenda.today, words)
        return {
            "id": work.id,
            "form": work.activity,
            "title": work_title(work, words),
            "when": words("plan.homework", day=when) if work.site else when,
            "is_earlier": age > (0 if counts["done"] == len(given) else _DAYS_IN_SIGHT),
            "at_home": bool(work.site),
            "tally": [
                {"state": state, "count": n, "text": words(f"plan.tally.{place}.{state}", n=n)}
                for state in reversed(STATES)
                if (n := counts[state])
            ],
        }

    def _child(self, work: Work, pupil: Pupil) -> WorkOfChild:
        words, live_class = self._page.words, self._page.live_class
        state = live_class.agenda.plan.state_of(work, pupil.id)
        view: WorkOfChild = {
            "id": pupil.id,
            "name": pupil.name,
            "picture": pupil.picture,
            "state": state,
            "text": words(f"plan.states.{state}"),
        }
        if work.site:
            log = live_class.store.answers
            view["link"] = link_for(work, pupil, log.needs(pupil.id), log.mastery(pupil.id), words)
            if answers := live_class.agenda.plan.handed_in(work.id, pupil.id):
                view["text"] = words("plan.handed_in", state=view["text"], n=answers)
            else:  # it may well be finished, with its file still at home
                view["text"] = words("plan.states.awaited")
        return view
