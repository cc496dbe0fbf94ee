"""A lesson's sheet, printed for a class and marked."""

import io
import re

import pytest
from pypdf import PdfReader

from mia_edu import Sheet
from mia_edu.class_data.marking import answered
from mia_edu.class_data.printing.adapting import own_part
from mia_edu.errors import MiaError
from mia_edu.server.library import Library
from mia_edu.server.live_class.lesson_sheets import seems_to_have_sheet, sheet_of_lesson
from mia_edu.server.live_class.teacher.downloads import download
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.sheet import items_on, rows_svg
from tests.server.live_class.test_child_needs import adjust
from tests.server.live_class.test_marking import CODE, EN, counts, opened, save


def lesson_with(asked):
    return next(page.name for page in Library().pages("en") if asked in "".join(page.code))


def printed(room, lesson):
    asked = {"kind": "worksheets", "class": room.school_class.id, "paper": "a4", "lesson": lesson}
    made = download(room.store, asked, EN, room.now, room.folder)
    room.store.sheets.note_printing(made.printed)
    return [page.extract_text() for page in PdfReader(io.BytesIO(made.content)).pages]


def test_each_child_gets_the_sheet_as_their_needs_have_it(room):
    adjust(room, "Hugo", language="es", fewer=True)
    adjust(room, "Marta", highest="within-5")
    lesson = lesson_with("8+5=10+3, 7+4=10+4")
    offered = room.teacher.send("go", tab="print")["view"]["lessons"]
    assert lesson in [each["name"] for each in offered]
    ana, hugo, marta, *_, key = printed(room, lesson)
    assert ("Ana" in ana, "True or false?" in ana, "¿Verdadero o falso?" in hugo) == (True,) * 3
    assert ("Marta" in key, "Ana" in key, "True or false?" in marta) == (True, False, False)
    pile = opened(room, re.search(CODE, hugo)[0])["sheets"]
    assert [len(sheet["questions"]) for sheet in pile[:2]] == [14, 8]
    assert pile[2]["title"] != pile[0]["title"]
    save(room, pile[1]["code"], "Hugo", "w" + "r" * 7)
    assert [a.asked for a in room.answers("Hugo") if a.outcome == "wrong"] == ["8+3=?"]


def test_true_or_false_is_marked_and_scored_and_stays_out_of_the_log(room):
    code = re.search(CODE, printed(room, lesson_with("8+5=10+3, 7+4=10+4"))[0])[0]
    opened(room, code)
    sheet = save(room, code, "Ana", "r" * 13 + "w")["view"]["marking"]["sheets"][0]
    assert [question["parts"][1] for question in sheet["questions"][-2:]] == ["true", "false"]
    assert (sheet["told"], counts(room, "Ana")) == ("13 of 14", (12, 0))


def test_the_answers_to_dots_and_to_true_or_false_are_right():
    sheet = Sheet(dots="0, 7", true_or_false="9-2-3=4, 9-2+3=4, 5=5, 3-5=2, 10=12-2, 08=8")
    answers = [answered(item, EN)[1] for item in items_on(sheet)]
    assert answers == ["0", "7", "true", "false", "true", "false", "true", "true"]


def test_what_is_above_a_childs_range_is_left_out():
    items = items_on(Sheet(dots="4, 12", sums="3+4, 9-2, 8+5", true_or_false="5=2+3, 6+5=6+5"))
    within = own_part(items, Needs(highest="within-10"))
    assert [item.asked for item in within] == ["4", "3+4", "9-2", "5 = 2 + 3"]


def test_fewer_questions_still_have_both_signs():
    half = own_part(items_on(Sheet(sums="4+1, 2+2, 2+3, 5-4")), Needs(fewer=True))
    assert [item.asked for item in half] == ["4+1", "5-4"]


def test_dots_are_under_the_given_numbers_within_20_and_give_no_answer_away():
    items = items_on(Sheet(sums="8+5, 30+4", cards="7+?=10"))
    drawn = (rows_svg(items, needs, 1, EN) for needs in (Needs(numbers="dots"), Needs()))
    assert [svg.count('class="counter"') for svg in drawn] == [8 + 5 + 7 + 10, 0]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_lesson_on_offer_can_be_drawn_for_any_child(lang):
    library, needs = Library(), Needs(numbers="dots", fewer=True)
    for page in filter(seems_to_have_sheet, library.pages(lang)):
        items = own_part(sheet_of_lesson(page.name, library, lang).items, needs)
        assert "<text" in rows_svg(items, needs, 1.4, EN)


def test_a_lesson_with_no_sheet_is_refused(room):
    with pytest.raises(MiaError, match="Print it from the lesson"):
        printed(room, "nothing")
