"""Fewer tablets than children: passing one on, and two children at one."""

import re

import pytest

from mia_edu.server.live_class.assignments import Assignment
from tests.server.live_class.rooms import NAMES, PASSWORD, WRONG_PASSWORD, pair_for
from tests.server.live_class.test_plan import DAY, LIST, finish, set_work, states


def pair(room, first="Ana", second="Hugo"):
    line = room.join(first)
    line.send("class-invite")
    line.send("class-sign-in", pupil=room.id_of(second), pictures=PASSWORD)
    return line


def waiting(room):
    view = room.teacher.look()["view"]
    return [pupil["name"] for pupil in view["pupils"] if pupil["id"] in view["waiting"]]


def test_two_tablets_go_round_the_class_and_the_page_shows_who_is_left(room):
    set_work(room)
    one, two = room.join("Ana"), room.join("Hugo")
    assert waiting(room) == []
    one.answer()
    assert "next" not in one.reply["me"]
    assert waiting(room) == ["Marta", "Omar", "Wei"]
    finish(one), finish(two)
    assert [line.reply["me"]["next"]["name"] for line in (one, two)] == ["Marta", "Omar"]
    token = one.reply["pass"]["token"]
    assert one.send("class-pass-on")["view"]["called"] == room.id_of("Marta")
    assert room.tablet(token=token).view["step"] == "code"
    # Marta is off school, and is not asked for again while others wait.
    one.send("class-sign-in", pupil=room.id_of("Omar"), pictures=PASSWORD)
    room.wait(0.1)
    assert two.reply["me"]["next"]["name"] == "Wei"
    finish(one)
    room.restart()
    assert waiting(room) == ["Marta", "Wei"]
    assert [room.tile(name)["doing"] for name in ("Ana", "Wei")] == [
        "Has had a turn",
        "No turn yet",
    ]
    # Those who missed out come first the next time.
    room.clock_error = DAY
    room.send("drills", **LIST)
    finish(omar := room.join("Omar"))
    assert omar.reply["me"]["next"]["name"] == "Marta"


def test_a_class_with_a_tablet_each_is_offered_nothing_for_a_child_who_is_off_school(room):
    room.send("drills", **LIST)
    lines = [room.join(name) for name in NAMES[:-1]]
    finish(lines[0])
    assert ("next" in lines[0].reply["me"], waiting(room)) == (False, [])


def test_two_children_have_a_question_each_and_each_answer_and_time_is_their_own(room):
    set_work(room)
    line, order = pair(room), []
    for seconds in (1, 4, 1, 4, 1):
        assert line.view["step"] == "turn"
        order.append(line.view["name"])
        line.send("answer", number=13)  # nobody has taken the tablet
        room.wait(20, step=5)
        line.send("class-take")
        room.wait(seconds, step=1)
        line.answer()
    assert order == ["Ana", "Hugo", "Ana", "Hugo", "Ana"]
    assert (line.view["screen"], line.reply["me"]["next"]["name"]) == ("end", "Hugo")
    line.send("class-pass-on"), line.send("class-take")
    line.answer(off_by=1), line.answer()
    assert [(a.outcome, a.seconds) for a in room.answers("Ana")] == [
        ("found", t) for t in (None, 1, 1)
    ]
    assert [a.outcome for a in room.answers("Hugo")] == ["found", "found", "wrong", "helped"]
    assert [a.seconds for a in room.answers("Hugo")][:2] == [4, 4]
    assert (states(room)["Ana"], states(room)["Hugo"]) == ("done", "done")
    assert line.send("class-pass-on")["pass"]["token"] == ""


def test_a_late_tap_never_falls_on_the_partner(room):
    room.send("drills", **LIST)
    line = pair(room)
    hers = line.send("class-take")["scene"]
    line.send("class-swap"), line.send("class-take")
    for kind in ("answer", "class-swap", "class-sign-out"):
        assert line.send(kind, scene=hers, number=13)["me"]["name"] == "Hugo"
    assert room.answers("Ana") == room.answers("Hugo") == []


def test_a_friend_needs_their_own_pictures_and_the_first_child_can_go_back(room):
    room.join("Hugo").close()
    line = room.join("Ana")
    assert "Ana" not in [pupil["name"] for pupil in line.send("class-invite")["view"]["pupils"]]
    refused = line.send("class-sign-in", pupil=room.id_of("Hugo"), pictures=WRONG_PASSWORD)
    assert "not your pictures" in refused["notice"]
    assert "partner" not in line.send("class-other-class")["me"]


def test_a_pair_outlives_a_restart_and_parts_when_one_goes(room):
    kept = pair(room).reply["pass"]
    room.restart()
    line = room.tablet(**kept)
    assert (line.reply["me"]["name"], line.reply["me"]["partner"]["name"]) == ("Ana", "Hugo")
    room.send("drills", **LIST)
    hugo = room.join("Hugo")
    room.wait(3, step=1)
    hugo.answer()
    assert "partner" not in line.reply["me"]
    assert room.answers("Hugo")[0].seconds == 3
    other = pair(room, "Marta", "Omar")
    room.command("delete", "2B", "--pupil", "Marta", "--yes")
    room.wait(1.5)
    assert (other.view["step"], other.view["name"]) == ("turn", "Omar")


@pytest.mark.parametrize("game", ["play", "market"])
@pytest.mark.parametrize("way", ["chosen", "sent", "set"])
def test_a_game_for_several_seats_both_children(room, game, way):
    line = pair(room)
    line.send("class-take")
    if way == "chosen":
        line.send("class-choose", game=game)
    elif way == "sent":
        room.send(game)
    else:
        set_work(room, game, settings={})
    assert (line.reply["board"], line.reply["me"]["together"]) == (game, True)
    assert "notice" not in line.send("start" if game == "play" else "play")
    run = room.school.live_class(room.school_class.id).run_of(room.id_of("Hugo"))
    assert {*run.session.activity.playing()} == {room.id_of("Ana"), room.id_of("Hugo")}
    assert run.session.activity.is_under_way


def test_in_a_quick_check_each_of_a_pair_answers_for_themselves(room):
    line = pair(room)
    room.send("poll", questions="8+5")
    for number in (13, 12):
        seat = line.send("class-take")["view"]["seat"]
        assert "notice" in line.send("give", seat=1 - seat, number=number)
        line.send("give", seat=seat, number=number), line.send("class-swap")
    assert [room.answers(name)[0].given for name in ("Ana", "Hugo")] == ["13", "12"]


def test_the_daily_sitting_changes_hands_after_each_answer_and_not_after_an_example(room):
    room.send("daily")
    line, answered = pair(room), []
    while len(answered) < 8:
        if line.view.get("step") == "turn":
            line.send("class-take")
        elif line.view["screen"] == "example":
            line.send("next")
        else:
            answered.append(line.reply["me"]["name"])
            line.send("answer", number=0), line.send("next")
    assert answered == ["Ana", "Hugo"] * 4
    assert (len(room.answers("Ana")), len(room.answers("Hugo"))) == (4, 4)


def test_in_a_game_of_two_each_play_is_logged_for_the_child_who_made_it(room):
    line = pair(room)
    live_class = room.school.live_class(room.school_class.id)
    room.run(
        live_class.send, Assignment.sent("play", {"seed": 5, "pace": "race", "level": "all"}), None
    )
    room.wait(0.1)
    line.send("start")
    names = [seat["name"] for seat in line.view["seats"]]
    made = {}
    for seat in (0, 1):
        room.wait(5, step=1)
        view = line.send("tick")["view"]
        hand = view["seats"][seat]["pick"]["hand"]
        for tap in (taps := pair_for(hand, view["card"], right=False)):
            line.send("tap", seat=seat, round=view["round"], **tap)
        line.send("shout", seat=seat, round=view["round"])
        room.wait(5, step=1)
        line.send("next", round=view["round"])
        made[names[seat]] = sorted(hand[tap["card"]]["code"] for tap in taps[:2])
    for name, cards in made.items():
        (wrong,) = (answer for answer in room.answers(name) if answer.outcome == "wrong")
        assert sorted(re.findall(r"\d+", wrong.given)) == cards
