import json
import socket
from types import SimpleNamespace

import psutil

from mia_edu.server.live_class import addresses, limits
from tests.server.live_class.rooms import NAMES, PASSWORD, WRONG_PASSWORD


def signed_in(line):
    return line.reply.get("me", {}).get("name")


def test_the_names_are_shown_only_after_the_class_code(room):
    tablet = room.tablet()
    assert "Ana" not in json.dumps(tablet.reply)
    assert "not the class code" in tablet.send("class-code", code="000000")["notice"]
    tablet.send("class-code", code=room.school_class.code)
    assert [pupil["name"] for pupil in tablet.view["pupils"]] == sorted(NAMES)


def test_the_first_pictures_become_the_password_and_are_never_sent_to_a_tablet(room):
    assert signed_in(room.join("Ana")) == "Ana"
    other = room.tablet(code=room.school_class.code)
    assert set(other.view["pupils"][0]) == {"id", "name", "picture", "new"}
    reply = other.send("class-sign-in", pupil=room.id_of("Ana"), pictures=WRONG_PASSWORD)
    assert "not your pictures" in reply["notice"]
    assert (signed_in(other), reply["pass"]["token"]) == (None, "")


def test_a_code_opens_its_own_class_alone(room):
    room.teacher.send("pupils-import", title="3A", text="Zoe")
    tablet = room.tablet(code=room.store.classes.named("3A").code)
    assert "notice" in tablet.send("class-sign-in", pupil=room.id_of("Ana"), pictures=PASSWORD)
    assert signed_in(tablet) is None


def test_a_pass_brings_a_child_back_until_the_day_is_over(room):
    kept = room.join("Ana").reply["pass"]
    assert signed_in(room.tablet(**kept)) == "Ana"
    room.wait(13 * 3600, step=3600)
    assert room.tablet(**kept).view["step"] == "names"


def test_another_class_s_link_does_not_open_as_the_last_child(room):
    kept = room.join("Ana").reply["pass"]
    room.teacher.send("pupils-import", title="3A", text="Zoe")
    tablet = room.tablet(**kept | {"code": room.store.classes.named("3A").code})
    assert (signed_in(tablet), tablet.view["title"]) == (None, "3A")


def test_a_new_code_leaves_those_who_are_in(room):
    kept = room.join("Ana").reply["pass"]
    room.teacher.send("pupils-code")
    assert signed_in(room.tablet(**kept)) == "Ana"
    assert room.tablet(**kept | {"token": ""}).view["step"] == "code"


def test_signing_out_a_new_password_and_the_end_of_the_lesson_each_void_a_pass(room):
    lines = {name: room.join(name) for name in ("Ana", "Hugo", "Wei")}
    kept = {name: line.reply["pass"] for name, line in lines.items()}
    for name, void in {
        "Ana": lambda: lines["Ana"].send("class-sign-out"),
        "Hugo": lambda: room.teacher.send("pupils-reset", pupil=room.id_of("Hugo")),
        "Wei": lambda: room.teacher.send("live-end"),
    }.items():
        assert signed_in(lines[name]) == name
        void()
        assert signed_in(lines[name]) is None
        assert signed_in(room.tablet(**kept[name])) is None


def test_guests_are_in_only_while_the_teacher_allows_them(room):
    tablet = room.tablet(code=room.school_class.code)
    assert "does not take guests" in tablet.send("class-guest", name="Eva")["notice"]
    room.teacher.send("pupils-guests", allowed=True)
    assert tablet.view["guests"]
    tablet.send("class-guest", name="Eva")
    assert room.tile("Eva (guest)")["here"]
    room.teacher.send("pupils-guests", allowed=False)
    assert signed_in(tablet) is None


def test_one_child_s_guesses_make_only_that_device_wait(room):
    for name in NAMES:
        room.join(name).close()
    guesser = room.tablet(code=room.school_class.code)
    waits = 0
    for _ in range(300):
        reply = guesser.send("class-sign-in", pupil=room.id_of("Ana"), pictures=WRONG_PASSWORD)
        waits += "Too many tries" in reply["notice"]
        room.wait(1, step=1)
    assert 300 - waits <= 5 + 300 / 20
    assert [signed_in(room.join(name)) for name in NAMES] == list(NAMES)


def test_guesses_from_ever_new_devices_lock_one_name_until_the_teacher_steps_in(room):
    ana = room.join("Ana")
    for _ in range(limits.PASSWORDS_PER_NAME.burst):
        guesser = room.tablet(code=room.school_class.code)
        guesser.send("class-sign-in", pupil=room.id_of("Ana"), pictures=WRONG_PASSWORD)
    assert "Too many tries" in room.join("Ana").reply["notice"]
    assert (signed_in(ana), signed_in(room.join("Hugo"))) == ("Ana", "Hugo")
    room.teacher.send("pupils-reset", pupil=room.id_of("Ana"))
    assert signed_in(room.join("Ana")) == "Ana"


def test_one_device_cannot_take_every_name_that_has_no_password_yet(room):
    room.teacher.send("pupils-add", name="Eva")
    tablet = room.tablet(code=room.school_class.code)
    for name in (*NAMES, "Eva"):
        reply = tablet.send("class-sign-in", pupil=room.id_of(name), pictures=WRONG_PASSWORD)
        tablet.send("class-sign-out")
    assert "Too many tries" in reply["notice"]
    room.teacher.send("pupils-reset")
    assert [signed_in(room.join(name)) for name in NAMES] == list(NAMES)


def test_guessed_codes_are_limited_and_the_qr_code_still_works(room):
    code, guesser = room.school_class.code, room.tablet()
    for _ in range(limits.CODES_PER_DEVICE.burst):
        guesser.send("class-code", code="000000")
    assert "Too many tries" in guesser.send("class-code", code=code)["notice"]
    # A whole class behind the same address, each child mistyping five times.
    for _ in range(30):
        tablet = room.tablet()
        for typed in ["000000"] * 5 + [code]:
            tablet.send("class-code", code=typed)
        assert tablet.view["step"] == "names"
    for _ in range(limits.CODES_PER_ADDRESS.burst):
        room.tablet(code="000000").close()
    assert "Too many tries" in room.tablet(code=code, key="wrong").reply["notice"]
    key = room.teacher.view["joining"]["link"].partition("key=")[2]
    assert room.tablet(code=code, key=key).view["step"] == "names"
    assert room.tablet("10.0.0.2", code=code).view["step"] == "names"


def test_a_child_s_oldest_screen_goes_back_to_the_door(room):
    lines = [room.join("Ana") for _ in range(limits.SOCKETS_PER_PUPIL + 1)]
    assert [signed_in(line) for line in lines] == [None] + ["Ana"] * limits.SOCKETS_PER_PUPIL


def test_the_school_network_is_offered_before_virtual_ones(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en5": "169.254.3.3", "Wi-Fi": "10.1.2.3"}
    cards |= {"unplugged": "192.168.1.9"}
    entries = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in cards.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert addresses.reachable_hosts("0.0.0.0") == ["10.1.2.3", "172.17.0.1", "169.254.3.3"]
    assert addresses.reachable_hosts("10.1.2.3") == ["10.1.2.3"]
    assert addresses.own_host("0.0.0.0") == "127.0.0.1"
