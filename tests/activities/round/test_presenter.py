import json

from tests.server.live_class.rooms import NAMES


def test_the_answers_are_shown_side_by_side_only_when_asked_and_with_no_names(room):
    lines, projector = [room.join(name) for name in NAMES], room.projector()
    room.send("round", operation="+10/-3")
    assert {line.view["card"]["code"] for line in (*lines, projector)} == {"+10/-3"}
    assert "diagnosis" in lines[0].claim(right=False)["view"]["verdict"]
    given = [line.claim()["view"]["found"][0] for line in lines]
    room.wait(0.1)
    assert projector.view["progress"]["done"] == len(NAMES)
    assert "answers" not in projector.view
    projector.send("reveal")
    for column, result in zip(projector.view["answers"], (10, 3), strict=True):
        for tile in column:
            a, b = (int(card["code"]) for card in tile["cards"])
            assert (a + b if tile["sign"] == "+" else a - b) == result
            assert tile["count"] == given.count(tile["equation"])
    assert sum(tile["count"] for column in projector.view["answers"] for tile in column) == len(
        NAMES
    )
    [mistake] = projector.view["mistakes"]
    assert "diagnosis" in projector.send("study", play=mistake["play"])["view"]["study"]
    shown = json.dumps([reply for reply in projector.replies if reply["board"] == "round"])
    assert not any(name in shown or room.id_of(name) in shown for name in NAMES)
    assert [answer.outcome for answer in room.answers("Ana")] == ["wrong", "helped"]
    assert [answer.outcome for answer in room.answers("Hugo")] == ["found"]


def test_a_child_neither_leads_the_round_nor_plays_another_hand(room):
    ana, hugo = room.join("Ana"), room.join("Hugo")
    room.send("round")
    for kind in ("reveal", "next", "seats", "study", "pick", "claim"):
        assert "somebody else" in ana.send(kind, seat=hugo.view["seat"], card=0)["notice"]


def test_a_latecomer_gets_a_hand_and_a_late_tap_is_dropped(room):
    ana = room.join("Ana")
    room.send("round")
    ana.claim()
    ana.claim()
    assert len(room.answers("Ana")) == 1
    hugo = room.join("Hugo")
    first = hugo.reply["moment"]
    room.teacher.send("live-lead", table=room.teacher.view["tables"][0]["id"], step="next")
    hugo.send("pick", seat=hugo.view["seat"], moment=first, card=0)
    assert (hugo.view["number"], hugo.view["pick"]["slots"]) == (1, [])


def test_presses_that_waited_for_the_server_turn_one_card(room):
    ana = room.join("Ana")
    room.send("round")
    (table,) = room.teacher.view["tables"]
    room.teacher.send("live-lead", table=table["id"], step="reveal", seen=table["seen"])
    (table,) = room.teacher.view["tables"]
    room.restart()
    for _ in range(3):
        room.teacher.send("live-lead", table=table["id"], step="next", seen=table["seen"])
    assert room.tablet(**ana.reply["pass"]).view["number"] == 1
