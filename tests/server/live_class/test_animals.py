"""The animal beside each child's name."""

from mia_edu.class_data.printing import sign_in_pdf
from mia_edu.locale import Words
from mia_edu.teaching.avatars import AVATARS
from tests.server.live_class.test_homework import Home


def change(room, pupil, picture):
    reply = room.teacher.send("pupils-edit", pupil=pupil.id, name=pupil.name, picture=picture)
    return room.store.pupils.get(pupil.id).picture, reply.get("notice")


def test_the_pig_is_dealt_only_when_all_the_others_are_taken(room):
    class_id = room.store.classes.ensure("3A").id
    pupils = room.store.pupils.enrol(class_id, [f"Child {n}" for n in range(len(AVATARS))])
    assert [pupil.picture for pupil in pupils].index("pig") == len(AVATARS) - 1


def test_thirty_children_have_an_animal_each_and_nobody_the_pig(room):
    class_id = room.store.classes.ensure("3A").id
    pupils = room.store.pupils.enrol(class_id, [f"Child {n}" for n in range(30)])
    assert len({pupil.picture for pupil in pupils} - {"pig"}) == 30
    # The PDFs have a drawing library of their own.
    assert sign_in_pdf(room.store, class_id, None, Words("es"), "a4").startswith(b"%PDF")


def test_a_childs_animal_goes_home_though_a_device_offers_only_twelve():
    home = Home()
    for mark, picture in (("0a1b2c3d", "owl"), ("1a1b2c3d", "zebra")):
        reply = home.open(f"#homework=1.{mark}.4e5f6a7b.{picture}.07000000")
    assert reply["profiles"]["me"]["picture"] == "zebra"
    offered = [each["picture"] for each in home.session.keeper.sheet(Words("en"), 0)["pictures"]]
    assert (len(offered), offered[0]) == (12, "zebra")


def test_an_animal_is_changed_unless_a_namesake_has_it(room):
    tablet, ana = room.join("Ana"), room.store.pupils.get(room.id_of("Ana"))
    assert change(room, ana, "pig") == ("pig", None)
    assert tablet.look()["me"]["face"]["picture"] == "pig"
    other = room.store.pupils.add(ana.class_id, "Ana")
    for refused, cause in ((other.picture, "Another Ana"), ("yeti", "yeti")):
        picture, notice = change(room, ana, refused)
        assert (picture, cause in notice) == ("pig", True)
