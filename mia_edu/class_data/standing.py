"""Where one child stands, worked out in a single pass over their answers."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from operator import attrgetter

from mia_edu.class_data.pupils import Pupil
from mia_edu.games.facts import Fact
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.levels import LEVELS, suggested_level
from mia_edu.teaching.mastery import DAY, FACTS, Mastery

RECENT_DAYS = 28
_AT = attrgetter("at")
# A level that holds every strategy says nothing about which one to teach.
_STRATEGIES = [
    (level.name, signs, level.facts(signs))
    for level in LEVELS.values()
    for signs in ("sums", "differences")
    if level.facts() != FACTS
]


@dataclass(frozen=True)
class Week:
    outcomes: Counter[str]
    fluent: int  # facts known by heart when the week ended


@dataclass(frozen=True)
class Focus:
    """What a child should work on next: a level, and whether they are struggling with it."""

    level: str
    signs: str
    struggling: bool


def day_of(moment: float) -> date:
    # Windows has no local time for the first hours of 1970, where a tablet's dead clock starts.
    return date.fromtimestamp(max(moment, 2 * DAY))


def _by_week(answers: Sequence[Answer]) -> Iterator[tuple[date, Sequence[Answer]]]:
    start = 0
    while start < len(answers):
        day = day_of(answers[start].at)
        monday = day - timedelta(day.weekday())
        ends = datetime.combine(monday + timedelta(7), time()).timestamp()
        end = bisect_left(answers, ends, start + 1, key=_AT)
        yield monday, answers[start:end]
        start = end


class Standing:
    def __init__(self, pupil: Pupil, answers: Sequence[Answer], now: float) -> None:
        """`answers` come oldest first."""
        self.pupil = pupil
        self.mastery = Mastery()
        self.weeks: dict[date, Week] = {}
        for monday, of_week in _by_week(answers):
            for answer in of_week:
                self.mastery.add(answer)
            outcomes: Counter[str] = Counter(answer.outcome for answer in of_week)
            self.weeks[monday] = Week(outcomes, len(self.mastery.having("fluent")))
        self.outcomes = sum((week.outcomes for week in self.weeks.values()), Counter[str]())
        self.last = day_of(answers[-1].at) if answers else None
        # Counted back from the child's last answer, so that a holiday does not empty the report.
        since = min(now, answers[-1].at if answers else now) - RECENT_DAYS * DAY
        recent = answers[bisect_left(answers, since, key=_AT) :]
        self.mistakes = [answer for answer in recent if answer.outcome == "wrong"]
        self.fluent = len(self.mastery.having("fluent"))
        self.weak = sorted(self.mastery.having("weak"), key=self._trouble, reverse=True)

    def _trouble(self, fact: Fact) -> int:
        record = self.mastery[fact]
        return record.wrong + record.helped - record.found

    @property
    def focus(self) -> Focus:
        """The strategy that best covers the weak facts, or else the next rung of the ladder."""
        weak = set(self.weak)
        if not weak:
            return Focus(suggested_level(self.mastery).name, "both", struggling=False)
        # The share of the weak facts that a level holds, times the share of it that is weak.
        level, signs, _ = max(
            _STRATEGIES, key=lambda each: len(weak.intersection(each[2])) ** 2 / len(each[2])
        )
        return Focus(level, signs, struggling=True)
