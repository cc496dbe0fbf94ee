import json

import pytest

from tests.activities.play.tables import ANA, HANDS, HUGO, PROJECTOR, Table, device


def test_a_view_does_not_depend_on_other_hands_the_piles_or_the_seed():
    def seen(other_hand, numbers, operations, seed):
        table = Table.staged(
            hands=(HANDS[0], other_hand), numbers=numbers, operations=operations, seed=seed
        )
        views = []
        for kind, more in (("tap", {"card": 0}), ("shout", {}), ("tap", {"card": 1}), ("pass", {})):
            table.act(kind, 1, device(1), **more)
            views += [table.view(device(0)), table.view(PROJECTOR)]
        table.act("pass", 0, device(0))
        return [*views, table.view(device(0)), table.view(PROJECTOR)]

    one = seen(list("23779"), "123456", ["+5/-4", "+6/-1"], seed=1)
    assert one == seen(list("99999"), "987987", ["+5/-4", "twister"], seed=2)
    assert [card["code"] for card in one[0]["seats"][0]["pick"]["hand"]] == HANDS[0]
    assert not any("pick" in seat for seat in one[1]["seats"])


def test_a_bots_hand_is_hidden_on_a_shared_screen_too():
    table = Table.staged(seats=(ANA, "bot"))
    assert ["pick" in seat for seat in table.view()["seats"]] == [True, False]
    assert "notice" in table.act("shout", 1)


@pytest.mark.parametrize("viewer", [device(1), PROJECTOR])
@pytest.mark.parametrize("kind", ["shout", "tap", "pass"])
def test_nobody_acts_for_another_seat(viewer, kind):
    table = Table.staged()
    before = table.view()
    assert table.act(kind, 0, viewer, card=0)["notice"] == "Those are somebody else’s cards."
    assert table.view() == before


@pytest.mark.parametrize("viewer", [device(0), PROJECTOR])
@pytest.mark.parametrize(
    "kind", ["pause", "start", "set-up", "stepper", "seat", "choose", "deck", "template"]
)
def test_a_device_cannot_change_the_game_for_everybody(viewer, kind):
    table = Table.staged(operations=["+5/-4"])
    table.claim(0, "8-4")
    table.skip()
    before = table.view()
    assert table.send(kind, viewer, do="add-bot", pace="calm")["notice"]
    assert table.view() == before


def test_another_childs_move_does_not_make_an_action_stale_but_a_new_card_does():
    table = Table.staged()
    table.claim(1, "2+7", device(1))
    table.act("shout", 0, device(0), round=1)
    table.skip()
    assert table.match.floor == 0
    table.show(0, "8-4", device(0))
    table.skip()
    assert "notice" not in table.act("shout", 0, device(0), round=1)
    assert table.match.floor is None


@pytest.mark.parametrize("finishes_first", [True, False])
def test_a_child_who_was_right_but_second_is_credited_and_keeps_their_cards(finishes_first):
    table = Table.staged()
    table.act("shout", 0, device(0))
    table.act("shout", 1, device(1))
    assert table.view(device(1))["working"]["own"]
    for seat, play in [(0, "8-4"), (1, "2+3")][:: -1 if finishes_first else 1]:
        table.show(seat, play, device(seat))
    hugo = table.view(device(1))["seats"][1]
    assert (hugo["state"], hugo["cards"], hugo["aside"], hugo["score"]) == ("right_too", 5, [], 0)
    table.skip()
    assert table.logged("hugo") == [("2+3", "found")]


def test_a_second_child_whose_play_never_reached_the_table_loses_nothing():
    table = Table.staged()
    table.act("shout", 0, device(0))
    table.claim(1, "2+7", device(1))
    table.show(0, "8-4", device(0))
    table.skip()
    assert (table.match.position.seats[1].aside, table.logged("hugo")) == ((), [])


def test_an_explanation_stays_until_every_child_has_moved_on():
    table = Table.staged()
    table.claim(0, "8-4", device(0))
    for viewer in (PROJECTOR, device(0), device(1)):
        assert table.match.phase == "right"
        table.send("next", viewer, beat=table.match.beat)
    assert table.match.phase == "open"


def test_results_are_for_their_own_child_alone():
    table = Table.staged(operations=["+5/-4"])
    table.claim(0, "8-4", device(0))
    table.skip()
    table.send("study", device(0), play="8-4")
    assert "8 − 4" in json.dumps(table.view(device(0)), ensure_ascii=False)
    for viewer, names in ((device(1), ["Hugo"]), (PROJECTOR, [])):
        view = table.view(viewer)
        assert [child["name"] for child in view["children"]] == names
        assert "8 − 4" not in json.dumps(view, ensure_ascii=False)


def test_given_seats_skip_the_set_up_and_any_seat_starts_the_game():
    table = Table(seats=[ANA, HUGO, {"bot": "easy"}])
    assert (table.view(device(1))["screen"], table.view()["paused"]) == ("table", True)
    assert "notice" in table.send("resume", PROJECTOR)
    assert not table.send("resume", device(1))["view"]["paused"]
