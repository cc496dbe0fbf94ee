"""Worksheets' codes. One with no name is stored nowhere, so its code says how to make it again."""

from collections.abc import Sequence
from datetime import date
from random import Random

from mia_edu.class_data.printing.questions import Puzzle, Question, Worksheet, worksheet_on
from mia_edu.class_data.sheets import Printed
from mia_edu.games.facts import Sign
from mia_edu.teaching.missing import Missing
from mia_edu.teaching.sheet_codes import BITS, Item, code_for, digest, number_in
from mia_edu.teaching.skills import LADDER, Skill

_SIGNS: tuple[Sign | None, ...] = (None, "+", "-")
# Beside the skill, the sign and the day there is room for a digest of the questions. It catches a
# slip in typing, and a release that would draw other questions.
_DAYS, _RUNGS = 512, 32
_DIGESTS = 2**BITS // (_DAYS * _RUNGS * len(_SIGNS))


def _asked(item: Question | Puzzle) -> str:
    if isinstance(item, Puzzle) or item.blank == 2:
        return str(item.fact)
    return str(Missing(item.fact, blank_first=item.blank == 0))


def items_of(sheet: Worksheet) -> tuple[Item, ...]:
    rows = ("results", "columns", "missing", "puzzles", "stories")
    return tuple(Item(row, _asked(item)) for row in rows for item in getattr(sheet, row))


def own_code(items: Sequence[Item], pupil_id: str, day: date) -> str:
    return code_for(digest(items, f"{pupil_id} {day}"))


def nameless_sheet(skill: Skill, sign: Sign | None, day: date) -> tuple[Worksheet, str]:
    """The sheet of this day, and its code."""
    sheet = worksheet_on(skill, Random(f"{skill.name} {day}"), sign)
    recipe = (day.toordinal() % _DAYS * _RUNGS + skill.rung) * len(_SIGNS) + _SIGNS.index(sign)
    return sheet, code_for(recipe * _DIGESTS + digest(items_of(sheet)) % _DIGESTS)


def nameless_with(code: str, today: date) -> Printed | None:
    """The sheet that was printed with this code, in the last sixteen months."""
    rest, sign = divmod(number_in(code) // _DIGESTS, len(_SIGNS))
    day, rung = divmod(rest, _RUNGS)
    if rung >= len(LADDER):
        return None
    # It may come from a computer for which it is tomorrow already.
    latest = today.toordinal() + 1
    printed = date.fromordinal(latest - (latest - day) % _DAYS)
    sheet, its_code = nameless_sheet(LADDER[rung], _SIGNS[sign], printed)
    return Printed(code, code, sheet.skill.name, "", items_of(sheet)) if its_code == code else None
