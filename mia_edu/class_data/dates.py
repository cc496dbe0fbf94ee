"""Days, as people type them and as they read them, and the range of days of a report."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from mia_edu.class_data.classes import folded
from mia_edu.errors import UnreadableError, quoted
from mia_edu.locale import Words
from mia_edu.locale.language_file import BUILT_IN
from mia_edu.teaching.fluency import DAY

_FIRST_YEAR, _LAST_YEAR = 2000, 2099
_LONGEST_TEXT = 60
# A leap day comes round within this.
_YEARS_TO_TRY = 5


def day_of(moment: float) -> date:
    # Windows has no local time for the first hours of 1970, where a tablet's dead clock starts.
    return date.fromtimestamp(max(moment, 2 * DAY))


def moment_of(day: date, hour: int = 0) -> float:
    return datetime.combine(day, time(hour)).timestamp()


def short_date(day: date, words: Words) -> str:
    return f"{day.day} {words('reports.months').split()[day.month - 1]}"


def full_date(day: date, words: Words) -> str:
    return f"{short_date(day, words)} {day.year}"


@dataclass(frozen=True)
class Period:
    """Both days count. Either end may be open."""

    first: date | None = None
    last: date | None = None

    def __bool__(self) -> bool:
        return bool(self.first or self.last)

    @property
    def start(self) -> float:
        return moment_of(self.first) if self.first else 0

    def end(self, now: float) -> float:
        return min(now, moment_of(self.last + timedelta(1)) - 0.001) if self.last else now

    def in_words(self, words: Words, now: float) -> str:
        """As far as it has got."""
        last = full_date(day_of(self.end(now)), words)
        if self.first is None:
            return words("dates.until", last=last)
        return words("dates.between", first=full_date(self.first, words), last=last)


ALWAYS = Period()


def read_period(first: object, last: object, words: Words, now: float) -> Period:
    """A month alone is all of it. With no year, `last` is the first such day after `first`."""
    today = day_of(now)
    since = read_past_day(first, words, now) if str(first or "").strip() else None
    if not str(last or "").strip():
        return Period(since)
    days = _days_meant(last, words, today, month_end=True)
    if since is None:
        return Period(None, _latest(days, today))
    if days[-1] < since:
        told = {"first": full_date(since, words), "last": full_date(days[-1], words)}
        raise UnreadableError("dates.backwards", **told)
    return Period(since, min(day for day in days if day >= since))


def read_past_day(typed: object, words: Words, now: float) -> date:
    """With no year, it is the last such day that has been."""
    today = day_of(now)
    day = _latest(_days_meant(typed, words, today, month_end=False), today)
    if day > today:
        raise UnreadableError("dates.to_come", day=full_date(day, words))
    return day


def _latest(days: list[date], today: date) -> date:
    return max((day for day in days if day <= today), default=days[0])


def _days_meant(typed: object, words: Words, today: date, month_end: bool) -> list[date]:
    """One day or, if no year is given, that day of each year round about, in order."""
    tongues, text = [words, *map(Words, BUILT_IN)], folded(str(typed)[: _LONGEST_TEXT + 1])
    for ago, name in enumerate(("today", "yesterday")):
        if text in (folded(each(f"dates.{name}")) for each in tongues):
            return [today - timedelta(ago)]
    days = []
    with suppress(LookupError):
        year, month, day = _parts(text, tongues, typed)
        nearby = range(today.year - _YEARS_TO_TRY, today.year + 2)
        for each in [year] if year else nearby:
            with suppress(ValueError):
                days.append(_day_in(each, month, day, month_end))
    if not days or len(text) > _LONGEST_TEXT or not _FIRST_YEAR <= days[0].year <= _LAST_YEAR:
        raise UnreadableError("dates.unreadable", text=quoted(typed))
    return days


def _day_in(year: int, month: int, day: int | None, month_end: bool) -> date:
    first = date(year, month, 1 if day is None else day)
    if day is None and month_end:
        return (first + timedelta(31)).replace(day=1) - timedelta(1)
    return first


def _parts(text: str, tongues: list[Words], typed: object) -> tuple[int | None, int, int | None]:
    """Year, month and day. It raises `LookupError` for what is no date."""
    idle = {word for each in tongues for word in folded(each("dates.idle_words")).split()}
    named = [word for word in re.findall(r"[^\W\d_]+", text) if word not in idle]
    figures = re.findall("[0-9]+", text)
    years = [int(each) for each in figures if len(each) == 4]
    small = [int(each) for each in figures if len(each) <= 2]
    if not years and len(small) + len(named) == 3 and small:
        years = [_FIRST_YEAR + small.pop()]
    elif len(years) + len(small) != len(figures):
        raise LookupError
    if len(years) > 1 or len(named) > 1 or len(small) + len(named) > 2:
        raise LookupError
    year = years[0] if years else None
    if named:
        return year, _month_called(named[0], tongues), small[0] if small else None
    if year and len(small) == 1:
        return year, small[0], None
    one, other = small[0], small[1]
    if len(figures[0]) == 4 or other > 12:
        return year, one, other
    if tongues[0].lang == "en" and one != other and 0 < min(small) <= max(small) <= 12:
        # Britain puts the day first, and America the month.
        both = (short_date(date(2000, m, d), tongues[0]) for d, m in (small, small[::-1]))
        raise UnreadableError("dates.either", text=quoted(typed), days=tongues[0].join(both, "or"))
    return year, other, one


def _month_called(word: str, tongues: list[Words]) -> int:
    for each in tongues:
        short, full = (folded(each(key)).split() for key in ("reports.months", "dates.months"))
        for number, (brief, spellings) in enumerate(zip(short, full, strict=False), 1):
            begun = len(word) > 2 and any(name.startswith(word) for name in spellings.split("/"))
            if begun or word == brief.strip("."):
                return number
    raise LookupError
