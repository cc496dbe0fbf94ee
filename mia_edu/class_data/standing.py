"""Where one child stands, from what their answers show."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from mia_edu.class_data.dates import day_of
from mia_edu.class_data.pupils import Pupil
from mia_edu.games.facts import Fact
from mia_edu.teaching.fluency import FactMastery
from mia_edu.teaching.mastery import DAY, FACTS, Mastery, Sitting, State
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.skill_mastery import SkillState, Sureness
from mia_edu.teaching.skills import LADDER, SKILLS, Skill

RECENT_DAYS = 28
SLOW_HANDS_SECONDS = 4
# A child is lost if most of their latest questions went wrong.
_LATEST_QUESTIONS, _FEWEST_QUESTIONS = 8, 4
# Placement asks over a child's head, so trouble further above their place than this is expected.
_RUNGS_OF_REACH = 3

Why = Literal["struggling", "ready", "top", "unplaced", "not_started"]


class Outcomes(NamedTuple):
    found: int
    helped: int
    wrong: int
    missed: int


class Week(NamedTuple):
    outcomes: Outcomes
    # When the week ended: facts known by heart, and secure skills.
    fluent: int
    secure: int


@dataclass(frozen=True)
class Focus:
    """What a child should work on next. There is no skill until their answers point to one."""

    skill: Skill | None
    why: Why


def fact_sureness(record: FactMastery, now: float) -> Sureness:
    """How many first tries stand behind a fact's state. Fluency takes two days at least."""
    state = record.state(now)
    if state == "fluent":
        return "high" if record.quick_days > 2 and not record.due(now) else "fair"
    agreeing = record.failures if state == "weak" else len(record.tries)
    return "high" if agreeing > 2 else "fair" if agreeing == 2 else "low"


@lru_cache(maxsize=1024)
def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def _outcomes(sittings: list[Sitting]) -> Outcomes:
    found = helped = wrong = missed = 0
    for each in sittings:
        found, helped = found + each.found, helped + each.helped
        wrong, missed = wrong + each.wrong, missed + each.missed
    return Outcomes(found, helped, wrong, missed)


class Standing:
    """With `before`, which is how they stood then, the counts and the growth start there."""

    def __init__(
        self,
        pupil: Pupil,
        mastery: Mastery,
        now: float,
        needs: Needs | None = None,
        before: "Standing | None" = None,
    ) -> None:
        self.pupil, self.mastery, self.now, self.needs = pupil, mastery, now, needs or Needs()
        self.before, since = before, before.now if before else 0
        self._ever = mastery.sittings
        self._sittings = [sitting for sitting in self._ever if sitting.began >= since]
        self.outcomes = _outcomes(self._sittings)
        # In the whole log, so that a child who was away all term has still started.
        self.questions = sum(sitting.questions for sitting in self._ever)
        self.last = None if mastery.until is None else day_of(mastery.until)
        # Counted back from the child's last answer, so that a holiday does not empty the report.
        self._recent_since = min(now, mastery.until or now) - RECENT_DAYS * DAY
        self.mistakes = [
            made for made in mastery.mistakes if made.at >= max(since, self._recent_since)
        ]
        states = {fact: record.state(now) for fact, record in mastery.facts.items()}
        # The state of each of `FACTS`, in their order.
        self.grid: list[State] = [states.get(fact, "new") for fact in FACTS]
        self.fluent = self.grid.count("fluent")
        weak = (fact for fact, state in states.items() if state == "weak")
        self.weak = sorted(weak, key=self._trouble, reverse=True)
        self.skills: dict[Skill, SkillState] = {s: mastery.skills[s].state(now) for s in LADDER}
        self.secure = [skill for skill in LADDER if self.skills[skill] == "secure"]

    def _trouble(self, fact: Fact) -> int:
        record = self.mastery[fact]
        return record.wrong + record.helped - record.found

    @cached_property
    def weeks(self) -> dict[date, Week]:
        """By Monday."""
        sittings: dict[date, list[Sitting]] = {}
        for sitting in self._sittings:
            sittings.setdefault(monday_of(day_of(sitting.began)), []).append(sitting)
        return {
            monday: Week(_outcomes(each), each[-1].fluent, each[-1].secure)
            for monday, each in sittings.items()
        }

    @property
    def days(self) -> int:
        """On how many days they have answered."""
        return len({day_of(sitting.began) for sitting in self._sittings if sitting.questions})

    @cached_property
    def place(self) -> Skill | None:
        return self.mastery.standing_at(self.now) if self.mastery.is_placed else None

    @property
    def began_at(self) -> Skill | None:
        if self.before and self.before.place:
            return self.before.place
        if self.mastery.began_at:
            return SKILLS[self.mastery.began_at]
        return self.place

    @property
    def climbed(self) -> int | None:
        return self.place.rung - self.began_at.rung if self.place and self.began_at else None

    @cached_property
    def lately(self) -> tuple[int, int]:
        """How many were right at once, and of how many questions, in their latest sittings."""
        found = questions = 0
        for sitting in reversed(self._ever):
            found, questions = found + sitting.found, questions + sitting.questions
            if questions >= _LATEST_QUESTIONS:
                break
        return found, questions

    @property
    def is_lost(self) -> bool:
        found, questions = self.lately
        return questions >= _FEWEST_QUESTIONS and 2 * found < questions

    @property
    def slow_hands(self) -> float | None:
        """The seconds that even their easiest answers take, if that is long."""
        seconds = self.mastery.pace.tapping_seconds
        return seconds if seconds and round(seconds, 1) >= SLOW_HANDS_SECONDS else None

    @cached_property
    def focus(self) -> Focus:
        """Within their range: a skill that is going wrong, or else the first still to be learnt."""
        if not self.questions:
            return Focus(None, "not_started")
        skills = self.needs.skills
        weak = next(filter(self._is_going_wrong, skills), None)
        if self.place is None:
            return Focus(weak, "struggling" if weak else "unplaced")
        edge = next((s for s in self.mastery.still_to_learn(self.now) if s in skills), None)
        if edge is None:
            return Focus(weak, "struggling") if weak else Focus(skills[-1], "top")
        # Wrong answers alone drag the estimate down to skills that nobody has asked about.
        guessed = self.is_lost and self.skills[edge] == "new"
        if weak and (guessed or weak.rung <= edge.rung + _RUNGS_OF_REACH):
            return Focus(weak, "struggling")
        return Focus(edge, "struggling" if self.is_lost else "ready")

    @property
    def focus_sureness(self) -> Sureness | None:
        """Trouble can be seen for sure. A next step is never more than an estimate."""
        if self.focus.skill is None:
            return None
        sureness = self.mastery.skills[self.focus.skill].sureness(self.now)
        return "fair" if sureness == "high" and self.focus.why != "struggling" else sureness

    def is_over_head(self, skill: Skill) -> bool:
        """Whether it is so far above their place that wrong answers are to be expected."""
        if self.place is None or skill is self.focus.skill:
            return False
        return skill.rung > self.place.rung + _RUNGS_OF_REACH

    def _is_going_wrong(self, skill: Skill) -> bool:
        """A first stumble at something new is not that, nor is old trouble that is outgrown."""
        record = self.mastery.skills[skill]
        if self.skills[skill] != "weak":
            return False
        if self.place and not self.is_lost and record.sureness(self.now) == "low":
            return False
        return record.tried_at >= self._recent_since or not self.mastery.is_likely(skill)
