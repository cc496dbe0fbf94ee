"""Work that waits for a child: setting it, following it truthfully, and taking it back."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from mia_edu.server.live_class.assignments import games_to_choose
from tests.server.live_class.rooms import NAMES

LIST = {"facts": "8+5,13-5,4+4", "kind": "result"}
DAY = 24 * 3600


def set_work(room, form="drills", names=None, settings=LIST, ahead=0, **more):
    day = str(date.fromtimestamp(room.now) + timedelta(ahead))
    pupils = names and [room.id_of(name) for name in names]
    details = {"day": day, "form": form, "pupils": pupils, "settings": settings} | more
    reply = room.teacher.send("plan-set", **details)
    room.wait(0.1)
    return reply


def works(room):
    return room.teacher.look()["view"]["plan"]["works"]


def states(room, place=0):
    opened = room.teacher.send("plan-open", work=works(room)[place]["id"])["view"]["plan"]["opened"]
    return {child["name"]: child["state"] for child in opened["children"]}


def finish(line):
    while line.view["screen"] != "end":
        line.answer()


def test_work_is_set_until_an_answer_and_done_only_at_its_end_through_restarts(room):
    set_work(room, names=["Ana", "Hugo"])
    room.restart()
    ana, marta = room.join("Ana"), room.join("Marta")
    assert (ana.view["label"], marta.view["step"]) == ("8 + 5 = ?", "choose")
    assert states(room) == {"Ana": "set", "Hugo": "set"}
    ana.answer(), ana.answer()
    assert ana.send("class-choose", game="solitaire")["board"] == "drills"
    room.restart()
    assert states(room) == {"Ana": "begun", "Hugo": "set"}
    ana = room.join("Ana")
    assert ana.view["label"] == "4 + 4 = ?"
    ana.answer()
    assert (ana.view["screen"], states(room)["Ana"]) == ("end", "done")
    assert [part["text"] for part in works(room)[0]["tally"]] == ["1 done", "1 set"]
    assert ana.send("class-go-on")["view"]["step"] == "choose"
    room.restart()
    assert (room.join("Ana").view["step"], states(room)["Ana"]) == ("choose", "done")


@pytest.mark.parametrize("game", games_to_choose())
def test_any_game_can_be_set_and_looking_at_it_is_not_beginning(room, game):
    assert "notice" not in set_work(room, game, settings={})
    assert room.join("Ana").reply["board"] == game
    assert states(room) == dict.fromkeys(NAMES, "set")


def test_work_comes_on_its_day_before_where_the_child_was_left(room):
    set_work(room, ahead=2)
    room.send("solitaire")
    ana = room.join("Ana")
    room.clock_error = DAY
    assert (ana.look()["board"], works(room)[0]["when"]) == ("solitaire", "Tomorrow")
    room.clock_error = 2 * DAY
    assert room.join("Hugo").reply["board"] == "drills"


def test_sending_comes_before_the_plan_which_goes_on_where_it_was(room):
    set_work(room)
    ana = room.join("Ana")
    ana.answer()
    room.send("drills", **LIST)
    finish(ana)
    room.restart()
    ana = room.join("Ana")
    assert (ana.view["screen"], states(room)["Ana"]) == ("end", "begun")
    room.send("choose")
    assert ana.view["label"] == "13 − 5 = ?"


def test_several_pieces_come_in_order_and_a_missed_one_that_was_set_again_is_not_made_up(room):
    for ahead, facts in enumerate(("1+1", "2+2", "1+1")):
        set_work(room, settings={"facts": facts}, ahead=ahead)
    set_work(room, settings={"facts": "2+2"}, ahead=1)
    room.clock_error = 3 * DAY
    ana = room.join("Ana")
    assert ana.view["label"] == "2 + 2 = ?"
    finish(ana)
    assert "next" not in ana.reply["me"]
    assert ana.send("class-go-on")["view"]["label"] == "1 + 1 = ?"
    finish(ana)
    assert [states(room, place)["Ana"] for place in range(len(works(room)))] == [
        "set",
        "done",
        "done",
    ]


def test_work_is_taken_back_from_one_child_or_all_and_the_answers_stay(room):
    set_work(room)
    ana, hugo, work = room.join("Ana"), room.join("Hugo"), works(room)[0]["id"]
    ana.answer()
    room.teacher.send("plan-take-back", work=work, pupil=room.id_of("Ana"))
    room.wait(0.1)
    assert (ana.view["step"], hugo.reply["board"]) == ("choose", "drills")
    for _ in range(2):
        assert "notice" not in room.teacher.send("plan-take-back", work=work)
    room.wait(0.1)
    assert (hugo.view["step"], works(room), len(room.answers("Ana"))) == ("choose", [], 1)
    assert list(room.store.state(room.school_class.id, "1/plan/")) == ["1/plan/day"]


def test_a_deleted_child_leaves_nothing_and_the_others_keep_their_work(room):
    set_work(room)
    gone = room.id_of("Ana")
    room.join("Ana").answer()
    room.command("delete", "2B", "--pupil", "Ana", "--yes")
    room.wait(1.5)
    assert list(states(room)) == list(NAMES[1:])
    assert gone not in str(room.store.database.query("SELECT * FROM state"))


@pytest.mark.parametrize(
    ("details", "told"),
    [
        ({"ahead": -1}, "gone by"),
        ({"ahead": 400}, "more than a year"),
        ({"day": "31/2"}, "“31/2” is not a day"),
        ({"form": "round"}, "round"),
        ({"settings": {"facts": "8+five"}}, "8+five"),
        ({"site": "our website"}, "not a web address"),
        ({"site": "http://127.0.0.1:8866/"}, "only on this computer"),
        ({"site": "school.example", "settings": {"facts": "18+15," * 99}}, "shorter list"),
        ({"site": "school.example", "form": "market", "settings": {}}, "market"),
    ],
)
def test_work_that_cannot_be_done_is_refused_at_once(room, details, told):
    assert told in set_work(room, **details)["notice"]
    assert works(room) == []


def test_each_lesson_s_practice_is_offered_only_to_a_teacher_who_plans(room):
    assert room.teacher.view["plan"]["lessons"] == []
    last = room.teacher.send("plan-lessons")["view"]["plan"]["lessons"][-1]
    set_work(room, settings={"skill": last["skill"]})
    assert works(room)[0]["title"].endswith(room.join("Ana").view["rung"]["label"])


def test_a_plan_of_version_1_opens(room):
    sample = (Path(__file__).parents[2] / "samples" / "plan-1.json").read_text(encoding="utf-8")
    for key, value in json.loads(sample.replace("ANA", room.id_of("Ana"))).items():
        room.store.set_state(room.school_class.id, key, value)
    room.restart()
    assert [states(room, place) for place in (0, 1)] == [{"Ana": "begun"}, {"Ana": "set"}]
    assert room.join("Ana").view["label"] == "8 + 5 = ?"
