"""From a teacher's marks on a printed sheet to untimed first tries in the child's log."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from mia_edu.class_data.classes import folded
from mia_edu.class_data.dates import moment_of
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.sheets import ABSENT, BLANK, RIGHT, WRONG, Copy, Printed
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.games.cards import Operation, Option
from mia_edu.games.facts import tidy
from mia_edu.locale import Words
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.missing import answer_of, fact_of, question_of, read_problem
from mia_edu.teaching.sheet import sides_of
from mia_edu.teaching.sheet_codes import Item
from mia_edu.teaching.skills import SKILLS
from mia_edu.teaching.tries import PAPER, STORY

# These ask for no sum or difference, so they are in their sheet's score and not in the log.
UNLOGGED_ROWS = ("dots", "true_or_false")
# Before school, so that a sheet never lengthens a sitting that is going on at a tablet.
_HOUR = 7


@dataclass(frozen=True)
class Place:
    """A child in a pile, with their sheet and whatever is stored about it."""

    pupil: Pupil
    sheet: Printed
    copy: Copy | None

    @property
    def marks(self) -> str | None:
        return self.copy.marks if self.copy else None


def pile_of(store: Store, class_id: str, sheet: Printed, words: Words) -> list[Place]:
    """The sheets that were printed with this one. If it has no name, one for every child."""
    copies = {copy.pupil_id: copy for copy in store.sheets.in_pile(class_id, sheet.pile)}
    pupils = store.pupils.labelled(class_id, words, guests=not sheet.is_nameless)
    if sheet.is_nameless:
        pupils.sort(key=lambda pupil: folded(pupil.name))
        return [Place(pupil, sheet, copies.get(pupil.id)) for pupil in pupils]
    return [Place(pupil, copy.sheet, copy) for pupil in pupils if (copy := copies.get(pupil.id))]


def title_of(sheet: Printed, words: Words) -> str:
    return SKILLS[sheet.skill].title(words) if sheet.skill in SKILLS else sheet.title


def as_marks(marks: object, sheet: Printed) -> str:
    fits = isinstance(marks, str) and len(marks) in (0, len(sheet.items))
    if not fits or not set(str(marks)) <= {RIGHT, WRONG, BLANK}:
        raise MiaError("records.errors.marks", code=sheet.code, count=len(sheet.items))
    return str(marks)


def mark(store: Store, place: Place, marks: object, day: date, now: float) -> None:
    """Mark a sheet, or correct it. With None it is unmarked. `keep_summary` must follow."""
    sheet, checked = place.sheet, None if marks is None else as_marks(marks, place.sheet)
    with store.database.transaction():
        pupil_id = store.pupils.get(place.pupil.id).id
        before = store.sheets.find(pupil_id, sheet.code) or Copy(pupil_id, sheet, day)
        copy = replace(before, day=day, marks=checked)
        if checked is None and sheet.is_nameless:
            store.sheets.remove(copy)
        else:
            store.sheets.keep(copy)
        store.answers.rewrite(copy.pupil_id, copy.answer_ids, [*_answers(copy, now)])


def _answers(copy: Copy, now: float) -> Iterator[Answer]:
    at, sheet = min(now, moment_of(copy.day, _HOUR)), copy.sheet
    for key, item, made in zip(copy.answer_ids, sheet.items, copy.marks or ABSENT, strict=False):
        if made != BLANK and item.row not in UNLOGGED_ROWS:
            yield Answer(
                *(key, copy.pupil_id, fact_of(read_problem(item.asked)).canonical),
                "found" if made == RIGHT else "wrong",
                at,
                STORY if item.row == "stories" else PAPER,
                asked=_as_logged(item),
            )


def _as_logged(item: Item) -> str:
    problem = read_problem(item.asked)
    if item.row != "puzzles":
        return tidy(question_of(problem))
    # Finding two cards that make a number is what the card game asks.
    option = Option(fact_of(problem).sign, fact_of(problem).result)
    return str(Operation((option, option)))


def answered(item: Item, words: Words) -> list[str]:
    """What is printed before the child's answer, that answer, and what is printed after it."""
    if item.row == "dots":
        return ["", item.asked, ""]
    if item.row == "true_or_false":
        left, right = sides_of(item.asked)
        return [f"{item.asked}: ", words("records.true" if left == right else "records.false"), ""]
    problem = read_problem(item.asked)
    if item.row == "puzzles":
        return ["", fact_of(problem).written, f" = {answer_of(problem)}"]
    before, _, after = question_of(problem).partition("?")
    return [before, str(answer_of(problem)), after]


def told(place: Place, words: Words) -> str:
    """How a sheet went, in a few words."""
    if not (marks := place.marks):
        return words("records.unmarked" if marks is None else "records.absent")
    right, blank = marks.count(RIGHT), marks.count(BLANK)
    said = words("records.score", right=right, n=len(marks) - blank)
    return words("records.with_blanks", score=said, n=blank) if blank else said
