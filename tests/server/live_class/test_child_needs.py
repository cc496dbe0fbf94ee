"""What a teacher sets for a child holds on any tablet, in every activity, and for them alone."""

import json

import pytest

from mia_edu.server.live_class.assignments import class_forms
from tests.server.live_class.rooms import PASSWORD, SUMS, WRONG_PASSWORD

EVERYTHING = {"language": "es", "read_aloud": True, "fewer": True, "no_races": True}
# The frame that holds a card's dots.
DOTS = '<rect x=\\"11\\" y=\\"92\\" width=\\"78\\"'


def adjust(room, name, **needs):
    reply = room.teacher.send("reports-adjust", pupils=[room.id_of(name)], needs=needs)
    assert reply["notice"] == "Saved for 1 child."
    room.wait(0.1)


@pytest.mark.parametrize("activity", class_forms())
def test_needs_hold_in_every_activity_and_no_other_child_meets_them(room, activity):
    adjust(room, "Ana", **EVERYTHING, numbers="numerals")
    ana, hugo = room.join("Ana"), room.join("Hugo")
    room.send(activity, clock=True, **SUMS if activity == "drills" else {})
    room.wait(4)
    hers, his = ana.look(), hugo.look()
    assert hers["board"] == his["board"] == activity
    assert (hers["lang"], hers["reads_aloud"], hers["large"]) == ("es", True, True)
    assert hers["view"]["say"]
    assert DOTS not in json.dumps(hers)
    assert "clock" not in hers["view"]
    assert ("clock" in his["view"]) == ("clock" in class_forms()[activity].fields)
    assert his["lang"] == "en"
    assert not any(word in json.dumps(hugo.replies) for word in ("reads_aloud", "no_races"))
    if activity in ("solitaire", "play", "round"):
        assert DOTS in json.dumps(his)


def test_a_change_reaches_a_child_who_is_in_and_leaves_the_tablet_with_them(room):
    ana = room.join("Ana")
    adjust(room, "Ana", language="es")
    assert ana.view["greeting"] == "¡Hola, Ana!"
    assert ana.reply["lang"] == "es"
    assert ana.send("class-sign-out")["lang"] == "en"


def test_fewer_questions_are_half_and_dots_are_never_timed(room):
    adjust(room, "Ana", fewer=True, numbers="dots")
    ana, hugo = room.join("Ana"), room.join("Hugo")
    room.send("drills", **SUMS | {"size": 8, "level": "within-ten"})
    assert (len(ana.view["marks"]), len(hugo.view["marks"])) == (4, 8)
    assert DOTS in json.dumps(ana.view)
    assert DOTS not in json.dumps(hugo.view)
    for _ in range(4):
        ana.answer()
        hugo.answer()
    assert (ana.view["screen"], hugo.view["screen"]) == ("end", "question")
    assert {answer.seconds for answer in room.answers("Ana")} == {None}
    assert None not in {answer.seconds for answer in room.answers("Hugo")}


def test_a_child_who_has_no_races_is_never_seated_at_one(room):
    adjust(room, "Ana", no_races=True)
    room.join("Hugo")
    room.send("play", pace="race", table=4)
    room.join("Ana"), room.join("Marta")
    live = room.school.live_class(room.school_class.id)

    def races(name):
        return live.table_of(room.id_of(name)).run.session.activity.is_race

    assert (races("Hugo"), races("Ana")) == (True, False)
    room.send("play", pace="race", table=4)
    assert not races("Ana")


def test_a_beginner_sees_a_small_part_of_the_map_with_no_total(room):
    adjust(room, "Ana", highest="within-5")
    grid = room.join("Ana").send("class-grid")["me"]["grid"]
    cells = [cell for block in grid["blocks"] for row in block["rows"] for cell in row]
    assert (grid["own"], len(cells)) == ("part", 16)
    assert all(int(n) <= 5 for cell in cells for n in cell["text"] if n.isdigit())


def test_the_pictures_are_asked_for_in_the_child_s_language_and_aloud(room):
    adjust(room, "Ana", language="es", read_aloud=True)
    room.join("Ana").send("class-sign-out")
    door, ana = room.tablet(code=room.school_class.code), room.id_of("Ana")
    names = door.look()
    reply = door.send("class-name", pupil=ana)
    assert (reply["lang"], reply["reads_aloud"]) == ("es", True)
    assert reply["view"]["say"] == "Toca tus 3 dibujos secretos"
    assert "dibujos" in door.send("class-sign-in", pupil=ana, pictures=WRONG_PASSWORD)["notice"]
    door.send("class-name", pupil=None)
    assert door.look() == names
    door.send("class-name", pupil=ana)
    door.send("class-sign-in", pupil=ana, pictures=PASSWORD)
    door.send("class-sign-out")
    assert door.look() == names


def test_the_class_list_has_each_child_s_needs_and_sets_them(room):
    room.teacher.send("go", tab="pupils")
    adjust(room, "Ana", fewer=True)
    view = room.teacher.look()["view"]
    assert [pupil["needs"]["fewer"] for pupil in view["pupils"][:2]] == [True, False]
    assert {field["name"] for field in view["needs"]} == set(view["pupils"][0]["needs"])
