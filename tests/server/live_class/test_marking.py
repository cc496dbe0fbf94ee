"""Printed sheets, marked on the teacher's page, and her notes."""

import io
import re
from datetime import timedelta

import pytest
from pypdf import PdfReader

from mia_edu import Sheet
from mia_edu.class_data.dates import day_of
from mia_edu.class_data.printing import skill_sheets_pdf, worksheets_pdf
from mia_edu.class_data.progress_files import export_pupil, plan_load
from mia_edu.class_data.reports import class_report
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.server.library import Library
from mia_edu.server.live_class.lesson_sheets import _sheets_in
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.skills import LADDER, SKILLS
from tests.server.live_class.rooms import NAMES

EN = Words("en")
CODE = r"\b[0-9A-Z]{3}-[0-9A-Z]{3}\b"


def codes_in(pdf, count):
    return [re.search(CODE, p.extract_text())[0] for p in PdfReader(io.BytesIO(pdf)).pages[:count]]


def print_for_class(room, skill="nines"):
    pupils = room.store.pupils.of(room.school_class.id)
    return codes_in(worksheets_pdf(room.store, pupils, EN, "a4", room.now, SKILLS[skill]), 5)


def print_nameless(room, skill="nines", days_ago=0):
    pdf = skill_sheets_pdf([SKILLS[skill]], EN, "a4", room.now - 86_400 * days_ago)
    return codes_in(pdf, 1)[0]


def opened(room, code):
    return room.teacher.send("marks-open", code=code)["view"]["marking"]


def save(room, code, name, marks, day=""):
    return room.teacher.send("marks-save", code=code, pupil=room.id_of(name), marks=marks, day=day)


def counts(room, name):
    lines = class_report(room.store, room.school_class.id, EN, room.now)["pupils"]
    return next((line["found"], line["wrong"]) for line in lines if line["name"] == name)


def test_only_what_was_answered_counts_and_it_is_untimed(room):
    codes = print_for_class(room)
    pile = opened(room, codes[2].lower().replace("-", " "))
    assert [(sheet["name"], sheet["code"]) for sheet in pile["sheets"]] == [
        *zip(NAMES, codes, strict=True)
    ]
    save(room, codes[0], "Ana", "ww" + "r" * 18 + "---")
    pile = save(room, codes[1], "Hugo", "")["view"]["marking"]
    told = [sheet["told"] for sheet in pile["sheets"][:3]]
    assert told == ["18 of 20, 3 blank", "Absent", "Not marked"]
    assert [counts(room, name) for name in NAMES[:3]] == [(18, 2), (0, 0), (0, 0)]
    assert {answer.seconds for answer in room.answers("Ana")} == {None}


def test_a_correction_takes_the_place_of_the_marks_even_after_a_restart(room):
    code = print_for_class(room)[0]
    save(room, code, "Ana", "w" * 23, "yesterday")
    assert room.store.answers.mastery(room.id_of("Ana")).mistakes
    room.restart()
    assert opened(room, code)["sheets"][0]["marks"] == "w" * 23
    save(room, code, "Ana", "r" * 23)
    assert counts(room, "Ana") == (23, 0)
    known = room.store.answers.mastery(room.id_of("Ana"))
    assert known.packed() == Mastery(room.answers("Ana")).packed()
    save(room, code, "Ana", None)
    assert (room.answers("Ana"), counts(room, "Ana")) == ([], (0, 0))


def test_paper_alone_makes_a_skill_secure_and_no_fact_known_by_heart(room):
    for ago in range(8):
        day = day_of(room.now) - timedelta(ago)
        save(room, print_nameless(room, days_ago=ago), "Ana", "r" * 23, day.isoformat())
    mastery = room.store.answers.mastery(room.id_of("Ana"))
    assert mastery.skills[SKILLS["nines"]].state(room.now) == "secure"
    assert not any(record.quick_days for record in mastery.facts.values())


def test_every_skills_sheet_opens_with_the_answers_of_its_key(room):
    pdf = skill_sheets_pdf(LADDER, EN, "a4", room.now - 86_400 * 200)
    pages = PdfReader(io.BytesIO(pdf)).pages
    key = re.sub(r"\s", "", "".join(page.extract_text() for page in pages[len(LADDER) :]))
    room.school.library = Library(room.folder)
    for code in codes_in(pdf, len(LADDER)):
        its_key = key.partition(code)[2]
        for question in opened(room, code)["sheets"][0]["questions"]:
            equation = "".join(question["parts"]).replace(" ", "")
            assert Fact.parse(equation.split("=")[0]).result == int(equation.split("=")[1])
            assert f"{question['number']}){equation}" in its_key


def test_a_lessons_sheet_opens_by_the_code_that_is_drawn_on_it(room):
    sheet = Sheet(
        frames="1+4, 5-1, 4-2", cards="3+?=5, 1+?=4, 5-?=4, 4-?=1", sums="2+2, 3+1, 5-3, 3-2"
    )
    (code,) = re.findall(f">({CODE})<", sheet._repr_svg_())
    first = opened(room, code)["sheets"][0]
    assert (first["title"], first["questions"][3]["parts"]) == (
        "How to play ¡Mía!",
        ["3 + ", "2", " = 5"],
    )
    for name in ("Ana", "Hugo"):
        save(room, code, name, "rrrw" + "r" * 7)
    assert [a.asked for a in room.answers("Ana") if a.outcome == "wrong"] == ["3+?=5"]
    # Two children who did the same sheet are not taken for one another.
    load = plan_load(
        room.store, room.school_class.id, export_pupil(room.store, room.id_of("Ana")), None
    )
    assert (load.pupil.name, load.holders) == ("Ana", [])


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_sheet_of_the_course_can_be_found(lang):
    cells = (cell for page in Library().pages(lang) for cell in page.cells)
    sources = [c["source"] for c in cells if c["cell_type"] == "code" and "Sheet(" in c["source"]]
    assert len(sources) >= 29
    assert all(map(_sheets_in, sources))


def test_what_cannot_be_marked_is_refused_with_its_cause(room):
    codes = print_for_class(room)
    for code, told in (("nines", "is not a sheet’s code"), ("000-001", "No sheet has the code")):
        assert told in room.teacher.send("marks-open", code=code)["notice"]
    for marks in ("r" * 22, "x" * 23, ["r"] * 23):
        assert "do not fit sheet" in save(room, codes[0], "Ana", marks)["notice"]
    assert "has not come yet" in save(room, codes[0], "Ana", "r" * 23, "2099-01-01")["notice"]
    assert save(room, codes[0], "Hugo", "r" * 23)["notice"]
    assert room.answers("Ana") == room.answers("Hugo") == []
    room.teacher.send("pupils-import", title="3A", text="Eva")
    assert "a child in 2B" in room.teacher.send("marks-open", code=codes[0])["notice"]


def test_the_latest_piles_need_no_code_and_a_reload_keeps_the_pile_open(room):
    codes = print_for_class(room)
    place = save(room, codes[0], "Ana", "r" * 23) and room.teacher.send("marks-list")
    (line,) = place["view"]["marking"]["piles"]
    assert (line["title"], line["code"]) == ("Nines", codes[1])
    assert line["note"].endswith("1 of 5 marked")
    opened(room, line["code"])
    again = room.teacher_page().send("hello", **room.teacher.reply["pass"])
    assert again["view"]["marking"]["code"] == codes[1]


def test_a_dated_note_is_kept_shown_and_removed(room):
    ana, page = room.id_of("Ana"), room.teacher
    page.send("go", tab="reports")
    page.send("reports-open", pupil=ana)
    page.send("term-note", pupil=ana, text="<i>Counts on</i>", day="2026-11-03")
    assert "room for 2000" in page.send("term-note", pupil=ana, text="x" * 2001)["notice"]
    (note,) = page.send("term-note", pupil=ana, text=" ")["view"]["notes"]
    assert (note["heading"], note["text"]) == ("3 Nov 2026", "<i>Counts on</i>")
    assert page.send("term-remove", pupil=ana, note=note["id"])["view"]["notes"] == []


def test_the_reports_tab_follows_its_dates(room):
    save(room, print_nameless(room), "Ana", "r" * 23, "2026-11-03")
    room.teacher.send("go", tab="reports")
    for first, answers in (("4 Nov", 0), ("3 Nov", 23), ("", 23)):
        room.teacher.send("term-dates", first=first, last="")
        assert room.teacher.look()["view"]["report"]["totals"]["answers"] == answers
