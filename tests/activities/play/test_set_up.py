import json
from pathlib import Path

import pytest

from mia_edu import MiaError, MiaGame
from mia_edu.presenting.device import DeviceKeeper
from mia_edu.presenting.seats import Player, read_seats
from tests.activities.play.tables import Table
from tests.presenting.tablets import Tab


def names(table):
    return [seat["name"] for seat in table.view()["seating"]["seats"]]


def test_one_tap_starts_a_game_against_the_following_bot_and_a_second_tap_does_not_deal_again():
    table = Table(DeviceKeeper())
    view = table.send("start")["view"]
    assert ([seat["bot"] for seat in view["seats"]], view["paused"]) == ([None, "follow"], False)
    match = table.match
    table.send("start")
    assert table.match is match


def test_every_child_gets_a_profile_and_keeps_it():
    table = Table(DeviceKeeper())
    table.send("seat", do="add-child")
    table.send("seat", do="change", seat=1, name=" <b>Ana</b> ")
    assert len(table.keeper.profiles()) == 1
    for _ in range(2):
        table.send("start")
        table.send("set-up")
    assert [profile.name for profile in table.keeper.profiles()] == ["", "<b>Ana</b>"]
    seated = [player.profile for player in table.session.activity.game.players]
    assert seated == [*(profile.id for profile in table.keeper.profiles()), ""]


def test_a_name_finds_its_profile_and_two_children_with_one_name_stay_two():
    keeper = DeviceKeeper()
    ana = keeper.add_profile("Ana", "owl")
    table = Table(keeper, seats=["ana", "Ana"])
    table.send("resume")
    first, second = table.session.activity.game.players
    assert first == Player.of(ana)
    assert second.profile not in ("", ana.id)
    assert len({profile.picture for profile in keeper.profiles()}) == 3


def test_the_table_seats_two_to_six_and_a_fifth_player_turns_express_into_fiesta():
    table = Table()
    table.send("seat", do="remove", seat=1)
    for _ in range(4):
        table.send("seat", do="add-bot")
    assert table.send("seat", do="add-child")["notice"] == "The table is full: it has 6 seats."
    assert names(table) == ["Fox", "Robi", "Tika", "Zumi", "Bip", "Nano"]
    table.send("start")
    assert table.match.position.mode == "fiesta"


def test_choices_survive_a_reload_but_the_teachers_cannot_be_changed():
    table = Table(mode="canada47")
    table.send("choose", pace="calm", level="doubles")
    table.send("seat", do="change", seat=0, head_start=2)
    assert table.send("choose", mode="fiesta")["notice"] == "Your teacher has chosen that."
    table.reload()
    table.send("start")
    terms = table.match.terms
    assert (table.match.position.mode, terms.calm, terms.head_starts) == ("canada47", True, (2, 0))
    assert terms.focus


def test_a_game_is_still_there_after_a_look_at_the_set_up():
    table = Table()
    table.send("start")
    table.wait(3)
    match = table.match
    assert table.send("set-up")["view"]["can_go_back"]
    table.wait(600)
    assert table.send("resume")["view"]["round"] == match.position.round <= 1


def test_a_link_can_seat_the_players():
    table = Table()
    view = table.send("hello", link={"seats": "Ana, bot:hard,BOT", "pace": "calm"})["view"]
    assert ([seat["bot"] for seat in view["seats"]], view["calm"]) == (
        [None, "hard", "follow"],
        True,
    )


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        (["Ana"], "2 to 6 players, not 1"),
        (["Ana", "bot:wizard"], "cannot be “wizard”"),
        (["Ana", 7], "A name must be text"),
        (["Ana", {"name": "Leo", "head_start": 9}], "from 0 to 3"),
        (3, "must be a list"),
    ],
)
def test_bad_seats_are_refused_with_the_cause(seats, cause):
    with pytest.raises(MiaError, match=cause):
        read_seats(seats, 6, ("easy",))


def test_the_widget_tells_its_position_and_gives_its_record():
    game = MiaGame(["Ana", "bot"], mode="canada47", seed=1)
    assert repr(game) == "Canadá 47 (Race), round 0: Ana 0, Robi 0"
    assert game.record.position.seats[0].name == "Ana"
    assert MiaGame().record is None
    with pytest.raises(MiaError, match="Express is for 2 to 4"):
        MiaGame(["bot"] * 5, mode="express")


def test_a_game_that_the_release_kept_for_a_child_gives_way_to_the_devices_at_the_next_deal():
    sample = Path(__file__).parents[2] / "samples" / "saved-games-1.json"
    device = json.loads(sample.read_text(encoding="utf-8"))["play-short"]

    def opened(child):
        Tab(device["stored"]).profile("choose", child=child)
        return Tab(device["stored"], board="play", **device["settings"])

    def seed(tab):
        return tab.session.activity.game.match.terms.seed

    first, other = "default", "0010000001d"
    others, tab = seed(opened(other)), opened(first)
    tab.send("start")
    assert [seed(opened(child)) for child in (first, other)] == [seed(tab), others]
    (tab := opened(other)).send("start")
    assert [seed(opened(child)) for child in (first, other)] == [seed(tab)] * 2 != [others] * 2
