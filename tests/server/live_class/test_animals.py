"""The animal beside each child's name."""

from mia_edu.teaching.avatars import AVATARS


def change(room, pupil, picture):
    reply = room.teacher.send("pupils-edit", pupil=pupil.id, name=pupil.name, picture=picture)
    return room.store.pupils.get(pupil.id).picture, reply.get("notice")


def test_the_pig_is_dealt_only_when_all_the_others_are_taken(room):
    class_id = room.store.classes.ensure("3A").id
    pupils = room.store.pupils.enrol(class_id, [f"Child {n}" for n in range(len(AVATARS))])
    assert [pupil.picture for pupil in pupils].index("pig") == len(AVATARS) - 1


def test_an_animal_is_changed_unless_a_namesake_has_it(room):
    tablet, ana = room.join("Ana"), room.store.pupils.get(room.id_of("Ana"))
    assert change(room, ana, "pig") == ("pig", None)
    assert tablet.look()["me"]["face"]["picture"] == "pig"
    other = room.store.pupils.add(ana.class_id, "Ana")
    for refused, cause in ((other.picture, "Another Ana"), ("yeti", "yeti")):
        picture, notice = change(room, ana, refused)
        assert (picture, cause in notice) == ("pig", True)
