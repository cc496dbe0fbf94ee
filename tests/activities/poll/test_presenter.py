import json

from tests.server.live_class.rooms import NAMES


def give(tablet, number):
    tablet.look()
    return tablet.send("give", seat=tablet.view["seat"], number=number)


def spread(screen):
    rows = screen.look()["view"]["spread"]
    return [(row["card"] and row["card"]["label"], row["count"], row["remark"]) for row in rows]


def logged(room, name):
    return [(str(a.fact), a.outcome, a.given, a.slip, a.seconds) for a in room.answers(name)]


def test_each_child_has_one_try_which_counts_and_is_judged_only_when_uncovered(room):
    ana, hugo, marta = map(room.join, NAMES[:3])
    room.send("poll", questions="8+5, 47+38")
    projector = room.projector()
    assert give(ana, 12)["view"].keys() == give(hugo, 13)["view"].keys()
    give(ana, 13)
    assert projector.look()["view"]["answered"]["text"] == "2 of 3 have answered"
    assert "13" not in projector.view["say"] + marta.view["say"]
    assert ana.send("reveal")["notice"] == projector.send("give", seat=2, number=1)["notice"]
    assert "notice" in ana.send("give", seat=2, number=1)
    projector.send("reveal")
    give(marta, 13)
    assert spread(projector) == [("13", 1, "Right!"), ("12", 1, "Off by one")]
    assert [each.look()["view"]["was_right"] for each in (ana, hugo, marta)] == [False, True, False]
    assert [logged(room, name) for name in NAMES[:3]] == [
        [("5+8", "wrong", "12", "off-by-one", None)],
        [("5+8", "found", "13", None, None)],
        [],
    ]


def test_the_spread_outlives_a_restart_and_loses_a_deleted_childs_answer(room):
    tablets = [*map(room.join, NAMES)]
    room.send("poll", questions="47+38")
    for tablet, number in zip(tablets, (75, 715, 75, 3, 999), strict=True):
        give(tablet, number)
    room.restart()
    projector = room.projector()
    projector.send("reveal")
    assert [row[:2] for row in spread(projector)] == [
        *(("85", 0), ("75", 2), ("3", 1), ("715", 1), (None, 1))
    ]
    room.teacher.send("pupils-delete", pupil=room.id_of("Ana"))
    assert ("75", 1, "Lost a carry") in spread(projector)
    assert projector.send("next")["view"]["results"][0]["text"] == "Right: 0 of 4"
    assert not any(name in json.dumps(projector.replies) for name in NAMES)


def test_a_check_needs_its_questions(room):
    assert "Write the questions" in room.send("poll", questions=" ")["notice"]
