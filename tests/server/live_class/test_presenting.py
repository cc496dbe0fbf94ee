"""A lesson that is presented to a running class, and the class's place in the course."""

import json

import pytest

from mia_edu import QuickCheck
from mia_edu.class_data import course_place
from mia_edu.locale import LANGUAGES
from mia_edu.server.library import Library
from mia_edu.server.live_class.teacher.lesson_work import work_of
from mia_edu.teaching.course import LESSONS, lesson_for
from mia_edu.teaching.missing import answer_of, read_problem
from tests.class_data.fixtures import backup_of
from tests.server.live_class.rooms import NAMES, right_number
from tests.server.notebooks import write_notebook

LESSON, AFTER = "3-making-ten", "back-through-ten"


def sent(screen):
    return {each["name"]: each["is_sent"] for each in screen.look()["link"]["buttons"]}


@pytest.fixture
def own(room, tmp_path):
    """Serves notebooks of the teacher's own."""
    room.school.library = Library(tmp_path / "notebooks")
    return lambda name, *cells: write_notebook(tmp_path / "notebooks", name, *cells, title="Mine")


def test_practice_and_check_go_to_every_tablet_and_no_name_comes_back(room):
    ana, hugo, screen = room.join("Ana"), room.join("Hugo"), room.presenting(LESSON)
    room.send("solitaire", ["Hugo"])
    assert sent(screen) == {"practice": False, "check": False}
    screen.send("class-practice")
    assert hugo.look()["board"] == ana.look()["board"] == "drills"
    assert room.school.live_class(room.school_class.id).everyone.settings["skill"] == "make-ten"
    ana.answer()
    hugo.answer(off_by=1)
    scene = ana.reply["scene"]
    screen.send("class-practice")
    room.wait(0.3)
    assert (ana.reply["scene"], screen.view["right"]) == (scene, "Right first time: 1 of 2")
    assert [mistake["title"] for mistake in screen.view["mistakes"]] == ["Off by one"]
    for _ in range(6):
        ana.answer()
    ana.send("answer", number=right_number(ana.view))
    room.wait(0.3)
    ana.send("next")
    room.wait(2.1)
    assert screen.view["finished"]["text"] == "1 of 2 has finished"

    screen.send("class-check", cell=0)
    right = answer_of(read_problem(ana.look()["view"]["say"]))
    ana.send("give", seat=ana.view["seat"], number=right)
    screen.send("class-check", cell=0)
    room.wait(0.3)
    assert screen.view["answered"]["text"] == "1 of 2 has answered"
    assert sent(screen) == {"practice": False, "check": True}
    assert screen.send("reveal")["view"]["say"] == "Right: 1 of 1"
    screen.send("class-stop")
    assert ana.look()["view"]["step"] == "wait"

    room.send("play")
    screen.look()
    private = (*NAMES, *map(room.id_of, NAMES))
    assert [text for text in private if text in json.dumps(screen.replies)] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_lesson_sends_the_questions_of_its_own_board(lang):
    for page in filter(None, (Library().page(lang, name) for name in LESSONS)):
        work, sources = work_of(page, "QuickCheck"), [cell["source"] for cell in page.cells]
        boards = {n: code for n, code in enumerate(sources) if code.startswith("QuickCheck(")}
        assert work.skill == LESSONS[page.name].skills[0]
        assert work.checks.keys() == boards.keys() != set(), page.name
        for cell, code in boards.items():
            assert repr(eval(code, {"QuickCheck": QuickCheck})) == repr(
                QuickCheck(work.checks[cell])
            )


@pytest.mark.parametrize(
    ("cells", "skill", "checks"),
    [
        (["# Words"], None, {}),
        (["Drills(skill='doubles')", "mia.QuickCheck(questions='9+4')"], "doubles", {1: "9+4"}),
        (["qs = ['9+4', '9+5']", "%time 1", "QuickCheck(qs)"], "nines", {2: "9+4,9+5"}),
        (["qs = ['9+4']\nqs.pop()", "QuickCheck(qs)"], None, {}),
        (["Explorer('30+40')", "QuickCheck([f'{n}+1' for n in (1, 2)])"], "whole-tens", {}),
    ],
)
def test_a_teachers_own_notebook_offers_what_can_be_read_from_it(room, own, cells, skill, checks):
    own("mine", *cells)
    work = work_of(room.school.library.page("en", "mine"), "QuickCheck")
    assert (work.skill, work.checks) == (skill, checks)
    screen = room.presenting("mine")
    assert [*sent(screen)] == ["practice"] * bool(skill) + ["check"] * bool(checks)
    assert ("notice" in screen.send("class-check", cell=0)) == (not checks)


def test_the_check_that_is_sent_is_the_next_one_in_the_lesson(room, own):
    own("mine", "QuickCheck(['1+1'])", "# More", "QuickCheck(['2+2'])")
    screen = room.presenting("mine")
    asked = [screen.send("class-check", cell=cell)["view"]["say"] for cell in (0, 1, 9)]
    assert asked == ["1 + 1 = ?", "2 + 2 = ?", "2 + 2 = ?"]


def test_a_class_keeps_its_own_place_in_backups_and_loses_it_when_deleted(room, own):
    own(LESSON, "# One")
    own(AFTER, "# Two")
    room.teacher.close()
    room.teacher = room.teacher_page()
    ours, other = room.school_class.id, room.store.classes.ensure("3A").id
    assert room.teacher.view["next_lesson"]["name"] == LESSON
    screen = room.presenting(None)
    assert screen.send("class-taught", lesson=LESSON, taught=True)["link"]["taught"] == [LESSON]
    assert "notice" in screen.send("class-taught", lesson="../x", taught=True)
    assert room.teacher.look()["view"]["next_lesson"]["name"] == AFTER
    assert room.presenting(None, **{"class": other}).reply["link"]["taught"] == []
    backup = backup_of(room.store)
    assert screen.send("class-taught", lesson=LESSON, taught=False)["link"]["taught"] == []
    room.restore(backup)
    assert screen.look()["link"]["taught"] == [LESSON]
    room.command("delete", "2B", "--yes")
    assert course_place.taught(room.store, ours) == []


def test_each_group_of_a_report_leads_to_its_skills_lesson(room, own):
    for name in LESSONS:
        own(name, "# Title")
    ana = room.join("Ana")
    room.send("drills", skill="make-ten", size=20)
    for _ in range(12):
        ana.answer(off_by=1)
        ana.answer()
    room.teacher.send("go", tab="reports")
    room.wait(1)
    view = room.teacher.view
    [skill] = filter(None, (step["skill"] for step in view["report"]["next"]))
    lesson = lesson_for(skill)
    assert view["lessons"] == {
        skill: {"name": lesson.name, "title": f"Lesson {lesson.number}: Mine"}
    }
