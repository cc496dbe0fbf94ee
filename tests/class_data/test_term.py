"""Reports over a range of days, and the term report."""

import io
import json
import re
from datetime import timedelta

import pytest
from openpyxl import load_workbook

from mia_edu.class_data.dates import ALWAYS, Period, day_of
from mia_edu.class_data.exports import export_report
from mia_edu.class_data.printing import term_pdf
from mia_edu.class_data.reports import class_report, pupil_report, standing_of
from mia_edu.cli import main
from mia_edu.locale import Words
from mia_edu.server.library import notebooks_dir
from mia_edu.teaching.course import LESSONS
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.skills import SKILLS, STAGES
from tests.class_data.fixtures import MONDAY_NOON, daily_sittings, sitting
from tests.class_data.test_printing import pages

EN, ES = Words("en"), Words("es")
FACTS = [("8+5", True), ("7+4", True), ("13-5", False)]


def days(first, last):
    return Period(*(day_of(MONDAY_NOON) + timedelta(n) for n in (first, last)))


def texts(store, pupils, now, period, words=EN, paper="a4"):
    pdf = term_pdf(store, pupils, words, paper, now, period)
    return [" ".join(page.split()) for page in pages(pdf)]


def test_both_days_count_and_no_others(store, class_id, ana, now):
    for day in range(10):
        store.answers.add(sitting(ana, day, FACTS))
    report = class_report(store, class_id, EN, now, days(2, 7))
    assert (report["totals"]["answers"], report["totals"]["wrong"]) == (18, 6)
    assert [week["answers"] for week in report["weeks"]] == [15, 3]
    assert report["slips"][0]["count"] == 6
    book = load_workbook(
        io.BytesIO(export_report(store, class_id, "xlsx", EN, now, None, days(2, 7)))
    )
    rows = {row[0]: row for row in book.worksheets[2].values}
    assert rows["5 + 8 = 13"][-4:] == (6, 0, 0, 0)


def test_a_range_that_holds_everything_is_the_usual_report(store, class_id, ana, now):
    daily_sittings(store, ana, ["doubles", "doubles", "nines"])
    assert class_report(store, class_id, EN, now, days(-5, 200)) == class_report(
        store, class_id, EN, now
    )


def test_a_past_term_is_told_as_it_stood_then(store, ana, now):
    daily_sittings(store, ana, ["doubles"] * 6 + ["nines"] * 10)
    ended = days(0, 5).end(now)
    first, second = (standing_of(store, ana, now, each) for each in (days(0, 5), days(6, 15)))
    assert first.now == ended
    assert second.began_at is first.place
    assert second.place.rung > first.place.rung
    assert first.fluent > 0 == standing_of(store, ana, now).fluent  # they have faded since


def test_a_child_who_was_away_all_term_keeps_their_place(store, ana, now):
    daily_sittings(store, ana, ["doubles"] * 3)
    report = pupil_report(store, ana.id, EN, now, days(10, 20))
    assert (report["totals"]["answers"], report["pupils"][0]["climbed"]) == (0, 0)
    assert report["next"][0]["skill"]
    assert "There are no answers from this period." in texts(store, [ana], now, days(10, 20))[0]


@pytest.mark.parametrize(("words", "paper"), [(EN, "letter"), (ES, "a4")])
def test_one_page_each_with_her_comment_and_never_her_notes(store, ana, luis, now, words, paper):
    daily_sittings(store, ana, ["doubles"] * 4 + ["nines"] * 6)
    term, comment = days(4, 9), "<b>Muy bien</b> & " + "más\n" * 140 + "FIN"
    store.notes.add(ana.id, term.last, "Only for me")
    store.notes.set_comment(ana.id, term, now, comment)
    store.notes.set_comment(ana.id, days(60, 90), now, "Another term")
    hers, his = texts(store, [ana, luis], now, term, words, paper)
    standing = standing_of(store, ana, now, term)
    for skill in (standing.began_at, standing.place, standing.focus.skill):
        assert skill.title(words) in hers
    assert " ".join(comment.split()) in hers
    assert not re.search("Only for me|Another term|Luis", hers)
    assert words("term.no_answers") in his
    assert "FIN" not in his


def test_a_childs_own_language_follows_them(store, ana, luis, now):
    store.answers.set_needs(ana.id, Needs(language="es"))
    hers, his = texts(store, [ana, luis], now, ALWAYS)
    assert ("Observaciones" in hers, "Observaciones" in his) == (True, False)


def test_the_curriculum_is_the_classs_whatever_the_childs_language(store, ana, luis, now):
    store.answers.set_needs(ana.id, Needs(language="en"))
    hers, his = texts(store, [ana, luis], now, ALWAYS, ES)
    assert ("In the curriculum" in hers, "Saberes A.2" in hers) == (True, True)
    assert not re.search("Common Core|K.OA", hers)
    assert "Real Decreto" in his


def test_what_was_asked_over_a_childs_head_is_not_reported_as_trouble(store, ana, now):
    daily_sittings(store, ana, ["doubles"] * 3)
    store.answers.add(sitting(ana, 3, [("347+285", False), ("456+177", False)]))
    assert standing_of(store, ana, now).skills[SKILLS["regrouping-twice"]] == "weak"
    assert "2.NBT.8 Not assessed" in texts(store, [ana], now, ALWAYS)[0]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_each_standard_is_cited_by_a_lesson_of_its_stage(lang):
    for stage in STAGES:
        names = [n for n, lesson in LESSONS.items() if SKILLS[lesson.skills[0]].stage == stage]
        files = (notebooks_dir() / lang / f"{name}.ipynb" for name in names)
        cited = str([json.loads(file.read_bytes())["cells"] for file in files])
        codes = re.findall(r"\w+(?:\.\w+)+", Words(lang)(f"term.standards.{stage}"))
        assert codes
        assert [code for code in codes if code not in cited] == []


def test_the_commands_take_dates_and_say_what_they_understood(store, ana, tmp_path, capsys):
    for day in range(5):
        store.answers.add(sitting(ana, day, FACTS))
    dates = ["--from", str(days(1, 2).first), "--to", f"{days(1, 2).last.day} enero"]
    common = ["2B", "--data-dir", str(store.folder), "--lang", "en", "--output"]
    assert main(["report", *common, str(tmp_path / "r.csv"), *dates]) == 0
    assert "Jan 2026 to " in capsys.readouterr().out
    assert "Ana García,,6,4,0,2," in (tmp_path / "r.csv").read_text(encoding="utf-8-sig")
    assert main(["print", "term", *common, str(tmp_path / "t.pdf"), *dates]) == 0
    assert "6 questions in this period" in pages((tmp_path / "t.pdf").read_bytes())[0]
    assert main(["report", *common, str(tmp_path / "no.csv"), "--from", "soon"]) == 2
    assert not (tmp_path / "no.csv").exists()


def test_a_family_reads_counts_and_no_level_that_was_never_asked(store, ana, now):
    within_ten = [(f"{a}+{b}", a != b) for a in range(3, 8) for b in range(3, 11 - a)]
    store.answers.add(sitting(ana, 0, within_ten * 3))
    (text,) = texts(store, [ana], now, ALWAYS)
    standing = standing_of(store, ana, now)
    asked = [standing.mastery.skills[s] for s in SKILLS.values() if s.stage == "within-10"]
    assert f"{sum(s.right for s in asked)} of {sum(s.questions for s in asked)} right" in text
    levels = re.findall(r"(?:At about|pointed to) “(.+?)”", text)
    assert levels and set(levels) <= {
        s.title(EN) for s in SKILLS.values() if s.stage in [*STAGES][:2]
    }
