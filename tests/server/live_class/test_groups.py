"""A child in several groups, from the teacher's page."""


def groups(room, name):
    return next(p["groups"] for p in room.teacher.view["pupils"] if p["name"] == name)


def test_saving_a_group_takes_nobody_out_of_another(room):
    ana, hugo = room.id_of("Ana"), room.id_of("Hugo")
    room.teacher.send("pupils-group", group="Extra help", pupils=[ana])
    room.teacher.send("pupils-group", group="Turn A", pupils=[ana, hugo])
    assert (groups(room, "Ana"), groups(room, "Hugo")) == (["Extra help", "Turn A"], ["Turn A"])
    room.teacher.send("pupils-edit", pupil=ana, name="Ana", groups=["Extra help"], group="Turn B")
    assert (groups(room, "Ana"), groups(room, "Hugo")) == (["Extra help", "Turn B"], ["Turn A"])
