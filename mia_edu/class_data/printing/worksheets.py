"""Worksheets, for children or on skills, and then the answer key. Or a lesson's sheet for each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from mia_edu.class_data.classes import new_id
from mia_edu.class_data.dates import day_of
from mia_edu.class_data.printing.adapting import Layout, own_part, zoom_for
from mia_edu.class_data.printing.codes import items_of, nameless_sheet, own_code
from mia_edu.class_data.printing.example import worked_example
from mia_edu.class_data.printing.paper import GREY, SHEET_HEIGHT, SHEET_WIDTH, Paper
from mia_edu.class_data.printing.questions import (
    Puzzle,
    Question,
    WordProblem,
    Worksheet,
    worksheet_for,
    worksheet_on,
)
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.reports import standing_of
from mia_edu.class_data.sheets import Copy, Printed
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.games.facts import Fact, Sign, shown
from mia_edu.locale import Words
from mia_edu.teaching.avatars import avatar_svg
from mia_edu.teaching.card_art import INK, number_svg, without_dots
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.places import Written, width
from mia_edu.teaching.sheet import rows_svg
from mia_edu.teaching.skill_art import stage_svg
from mia_edu.teaching.skills import BY_HEART, STAGES, Skill

_ANSWER = "#c8372d"
_KEYS_PER_PAGE = 5
_DIGIT = 8.5


@dataclass(frozen=True)
class _Copy:
    """With no child, it has a line for a name."""

    sheet: Worksheet
    pupil: Pupil | None
    needs: Needs
    code: str


@dataclass(frozen=True)
class _LessonCopy:
    sheet: Printed
    pupil: Pupil
    needs: Needs


def worksheets_pdf(
    store: Store,
    pupils: Sequence[Pupil],
    words: Words,
    paper: str,
    now: float,
    skill: Skill | None = None,
    sign: Sign | None = None,
    keep: Callable[[Sequence[Copy]], None] | None = None,
    lesson: Printed | None = None,
) -> bytes:
    """The same day and the same answers give the same sheets, so a lost key can be reprinted.

    What each asks is stored, to be marked later, or else handed to `keep`. With a `lesson`'s
    sheet, each child gets their part of that, or their own worksheet if it is above their range.
    """
    if not pupils:
        raise MiaError("print.nobody")
    copies: list[_Copy | _LessonCopy] = []
    printed, day, pile = [], day_of(now), new_id()
    for pupil in pupils:
        rng, needs = Random(f"{pupil.id} {day}"), store.answers.needs(pupil.id)
        if lesson and (items := own_part(lesson.items, needs)):
            asked = Printed(own_code(items, pupil.id, day), pile, "", lesson.title, items)
            copies.append(_LessonCopy(asked, pupil, needs))
            printed.append(Copy(pupil.id, asked, day))
            continue
        if skill:
            sheet = worksheet_on(skill, rng, sign)
        else:
            sheet = worksheet_for(standing_of(store, pupil, now), now, rng)
        sheet = Layout(needs, sheet.skill.stage).fitted(sheet)
        code = own_code(items_of(sheet), pupil.id, day)
        copies.append(_Copy(sheet, pupil, needs, code))
        asked = Printed(code, pile, sheet.skill.name, "", items_of(sheet))
        printed.append(Copy(pupil.id, asked, day))
    pdf = _pdf(copies, words, paper, now)
    (keep or store.sheets.note_printing)(printed)
    return pdf


def skill_sheets_pdf(
    skills: Sequence[Skill],
    words: Words,
    paper: str,
    now: float,
    written: Written = "break",
    sign: Sign | None = None,
) -> bytes:
    """One for each skill, to photocopy. The numbers change from day to day."""
    sheets = (nameless_sheet(skill, sign, day_of(now)) for skill in skills)
    return _pdf(
        [_Copy(sheet, None, Needs(written=written), code) for sheet, code in sheets],
        words,
        paper,
        now,
    )


def _pdf(copies: Sequence[_Copy | _LessonCopy], words: Words, paper: str, now: float) -> bytes:
    with Paper(paper, words("print.worksheet.title"), words) as page:
        x, y = page.sheet_corner
        for copy in copies:
            if isinstance(copy, _LessonCopy):
                _lesson_page(page, x, y, copy, copy.needs.words(words))
            else:
                _worksheet_page(page, x, y, copy, copy.needs.words(words))
            page.end_page()
        keyed = [copy for copy in copies if isinstance(copy, _Copy)]
        for first in range(0, len(keyed), _KEYS_PER_PAGE):
            page.text(x, y + 7, words("print.worksheet.key"), 7)
            page.text(x + SHEET_WIDTH - 20, y + 7, day_of(now).isoformat(), 3.6, colour=GREY)
            for place, copy in enumerate(keyed[first : first + _KEYS_PER_PAGE]):
                _key(page, x, y + 13 + 48.5 * place, copy, words)
            page.end_page()
        return page.finish()


def _worksheet_page(page: Paper, x: float, y: float, copy: _Copy, words: Words) -> None:
    sheet = copy.sheet
    if copy.pupil is None:
        page.picture(x, y, 20, stage_svg(sheet.skill.stage), tallest=16)
    _heading(page, x, y, copy.pupil, copy.code, words)
    top = worked_example(page, x, y + 20, sheet.example, copy.needs.written, words)
    _questions(page, x, top + 8, y + SHEET_HEIGHT - 3, copy, words)
    page.text(x, y + SHEET_HEIGHT + 1, sheet.skill.title(words), 3, colour=GREY)


def _lesson_page(page: Paper, x: float, y: float, copy: _LessonCopy, words: Words) -> None:
    _heading(page, x, y, copy.pupil, copy.sheet.code, words)
    rows = rows_svg(copy.sheet.items, copy.needs, zoom_for(copy.needs), words)
    page.picture(x, y + 24, SHEET_WIDTH, rows)
    page.text(x, y + SHEET_HEIGHT + 1, copy.sheet.title, 3, SHEET_WIDTH, colour=GREY)


def _heading(page: Paper, x: float, y: float, pupil: Pupil | None, code: str, words: Words) -> None:
    if pupil:
        page.picture(x, y, 16, avatar_svg(pupil.picture, words))
        page.name(x + 20, y + 11, pupil.name, 8, room=105)
    else:
        page.text(x + 24, y + 11, words("print.worksheet.name"), 4, room=16, colour=GREY)
        page.line(x + 41, y + 11.5, 84)
    page.text(x + 131, y + 11, words("print.worksheet.date"), 4, colour=GREY)
    page.line(x + 144, y + 11.5, 36)
    page.text(x + SHEET_WIDTH - 9, y + 1.5, code, 4, room=18, centred=True)


def _questions(page: Paper, x: float, y: float, bottom: float, copy: _Copy, words: Words) -> None:
    sheet, layout = copy.sheet, Layout(copy.needs, copy.sheet.skill.stage)
    numbers = iter(range(1, len(sheet.numbered) + 1))
    # Each kind, how many go across the page, and how high a row of them is.
    kinds: tuple[tuple[str, Sequence[Question | Puzzle], int, float], ...] = (
        ("results", sheet.results, 3, layout.row),
        ("columns", sheet.columns, 4, 37),
        ("missing", sheet.missing, 3, layout.row),
        ("puzzles", sheet.puzzles, 4, 26),
    )
    for kind, items, usual, row in (each for each in kinds if each[1]):
        across, height = layout.across(usual), row * layout.zoom
        page.text(x, y, words(f"print.worksheet.{kind}"), 4.6)
        for index, item in enumerate(items):
            left, top = x + 183 / across * (index % across), y + 3.5 + height * (index // across)
            with page.zoomed(left, top, layout.zoom):
                page.text(left, top + 7, f"{next(numbers)})", 3, colour=GREY)
                if isinstance(item, Puzzle):
                    _puzzle(page, left + 5.5, top, item, copy.needs, words)
                elif kind == "columns":
                    _columns(page, left + 5, top, item.fact)
                else:
                    _equation(page, left + 6, top, item.fact, {item.blank}, layout)
        y += height * len(items) / across + 8
    height = (bottom - y + 4) / len(sheet.stories)
    for index, problem in enumerate(sheet.stories):
        top = y - 4 + height * index
        page.text(x, top + 6, f"{next(numbers)})", 3, colour=GREY)
        _story(page, x + 6, top, height - 2, problem, words)


def _equation(
    page: Paper, x: float, y: float, fact: Fact, blanks: set[int], layout: Layout, scale: float = 1
) -> None:
    # Every box is as wide as the stage's numbers, so that none gives its answer's length away.
    room, gap, size = (13, 5.2, 6.2) if STAGES[layout.stage] > BY_HEART else (11.2, 6.8, 7.5)
    pitch = (room + gap) * scale
    for place, value in enumerate((fact.a, fact.b, fact.result)):
        left, middle = x + pitch * place, x + pitch * place + room * scale / 2
        if place in blanks:
            page.box(left, y, room * scale, 11.5 * scale, radius=2)
        else:
            page.text(middle, y + 8.4 * scale, str(value), size * scale, centred=True)
            if layout.has_dots(fact):
                page.dots(middle, y + 11, value)
        if place < 2:
            sign = (shown(fact.sign), "=")[place]
            page.text(middle + pitch / 2, y + 8.2 * scale, sign, 6.5 * scale, centred=True)


def _columns(page: Paper, x: float, y: float, fact: Fact) -> None:
    """With room above for the regrouping, and a box for each figure of the answer."""
    places = width(max(fact.a, fact.b, fact.result))
    right = x + 6 + _DIGIT * places
    for number, baseline, sign in ((fact.a, y + 12, ""), (fact.b, y + 21, shown(fact.sign))):
        page.text(x + 3, baseline - 0.5, sign, 6.5, centred=True)
        for before, figure in enumerate(str(number)):
            middle = right - _DIGIT * (width(number) - before - 0.5)
            page.text(middle, baseline, figure, 7.5, centred=True)
    page.line(x, y + 23.5, right - x)
    for place in range(places):
        page.box(right - _DIGIT * (place + 1) + 0.3, y + 25, _DIGIT - 0.6, 10, radius=1.5)


def _puzzle(page: Paper, x: float, y: float, puzzle: Puzzle, needs: Needs, words: Words) -> None:
    for place, card in enumerate(puzzle.hand):
        svg = number_svg(card, words)
        page.picture(
            x + 9.4 * place, y, 8.8, without_dots(svg) if needs.numbers == "numerals" else svg
        )
    _equation(page, x, y + 14.5, puzzle.fact, {0, 1}, Layout(Needs(), "within-10"), scale=0.78)


def _story(
    page: Paper, x: float, y: float, height: float, problem: WordProblem, words: Words
) -> None:
    story = problem.story
    page.paragraph(x, y + 1.5, story.text(words), 4.3, 100, tallest=height - 10)
    page.line(x, y + height - 1, 80)
    page.box(x + 84, y + height - 10.5, 14.4, 10, radius=2)
    page.picture(x + 104, y + 1, 70, story.svg(words), tallest=height - 1)


def _key(page: Paper, x: float, y: float, copy: _Copy, words: Words) -> None:
    page.line(x, y, SHEET_WIDTH)
    page.text(x + SHEET_WIDTH - 8, y + 7.7, copy.code, 3.4, room=16, centred=True)
    title = copy.sheet.skill.title(words)
    if copy.pupil:
        page.picture(x, y + 2, 8, avatar_svg(copy.pupil.picture, words))
        page.name(x + 10, y + 7.7, copy.pupil.name, 4.6, room=100)
        page.text(x + 112, y + 7.7, title, 3.2, room=48, colour=GREY)
    else:
        page.text(x, y + 7.7, title, 4.6)
    for index, item in enumerate(copy.sheet.numbered):
        left, top = x + 45.5 * (index // 6), y + 15.5 + 5.8 * (index % 6)
        fact, blanks = item.fact, {item.blank} if isinstance(item, Question) else {0, 1}
        page.text(left, top, f"{index + 1})", 3, colour=GREY)
        for place, part in enumerate(fact.equation.split()):
            answer = place % 2 == 0 and place // 2 in blanks
            middle = left + 10.5 + 6.2 * place
            page.text(middle, top, part, 4, centred=True, colour=_ANSWER if answer else INK)
            if answer:
                page.line(middle - 3, top + 1, 6)
