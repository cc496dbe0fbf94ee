"""What a piece of planned work is called, on the teacher's page and on a homework slip."""

from datetime import date
from textwrap import shorten

from mia_edu.class_data.dates import short_date
from mia_edu.class_data.work_plan import Work
from mia_edu.games.facts import shown
from mia_edu.locale import Words
from mia_edu.teaching.levels import LEVELS
from mia_edu.teaching.skills import SKILLS

_LONGEST_LIST = 32


def work_title(work: Work, words: Words) -> str:
    title, settings = words(f"{work.activity}.class.title"), work.settings
    if facts := settings.get("facts"):
        listed = str(facts).replace(",", ", ").replace("-", shown("-"))
        return f"{title} · {shorten(listed, _LONGEST_LIST, placeholder=' …')}"
    about = SKILLS.get(settings.get("skill", "")) or LEVELS.get(settings.get("level", ""))
    return f"{title} · {about.title(words)}" if about else title


def day_in_words(day: date, today: date, words: Words) -> str:
    if (ahead := (day - today).days) in (0, 1):
        return words("plan.tomorrow" if ahead else "plan.today")
    return f"{words('plan.weekdays').split()[day.weekday()]} {short_date(day, words)}"
