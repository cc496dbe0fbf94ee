"""What the live tab says of a child stays true as the lesson goes on."""

from tests.server.live_class.rooms import NAMES, SUMS
from tests.server.live_class.test_homework import SITE, Home, children, drop
from tests.server.live_class.test_plan import DAY, LIST, finish, set_work


def test_a_child_who_has_left_has_had_a_turn_also_when_nobody_is_waiting(room):
    room.send("drills", **LIST)
    finish(ana := room.join("Ana"))
    ana.send("class-sign-out")
    for name in NAMES[1:]:
        room.join(name)
    room.send("play")
    assert room.tile("Ana")["doing"] == "Has had a turn"
    room.clock_error = DAY
    room.teacher.look()
    assert room.tile("Ana")["doing"] == "Not in"


def test_a_restart_keeps_who_is_stuck_and_the_mistakes_for_their_ten_minutes(room):
    room.send("drills", **SUMS)
    ana = room.join("Ana")
    for _ in range(3):
        ana.answer(off_by=1), ana.answer()
    before = room.tile("Ana"), room.teacher.view["mistakes"]
    assert (bool(before[0]["need"]), bool(before[1])) == (True, True)
    room.restart()
    room.join("Ana")
    assert (room.tile("Ana"), room.teacher.view["mistakes"]) == before
    room.wait(545, step=5)
    assert (room.tile("Ana")["marks"], room.teacher.view["mistakes"]) == ([], [])


def test_homework_is_not_taken_for_the_lesson_after_a_restart(room):
    set_work(room, site=SITE)
    drop(room, "a.json", Home().work(children(room)["Ana"]["link"], 3))
    room.restart()
    assert (len(room.answers("Ana")), room.tile("Ana")["marks"]) == (3, [])


def test_a_child_has_not_finished_while_more_work_waits(room):
    set_work(room)
    set_work(room, settings=LIST | {"facts": "2+2"})
    finish(ana := room.join("Ana"))
    assert room.tile("Ana")["doing"] == "Has more work to do"
    ana.send("class-go-on")
    finish(ana)
    assert room.tile("Ana")["doing"] == "Has finished"
