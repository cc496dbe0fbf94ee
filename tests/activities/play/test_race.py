import pytest

from tests.activities.play.tables import ANA, HUGO, Table


def test_the_first_to_shout_has_the_floor_and_wins_with_a_right_play():
    table = Table.staged()
    table.act("shout", 0)
    table.act("shout", 1)
    assert [seat["state"] for seat in table.view()["seats"]] == ["floor", "waiting"]
    table.show(0, "8-4")
    view = table.view()
    assert [seat["score"] for seat in view["seats"]] == [1, 0]
    assert view["news"]["explanation"]["equation"] == "8 − 4 = 4"
    assert table.logged("ana") == [("8-4", "found")]
    table.wait(8)
    assert (table.view()["phase"], table.view()["card"]["code"]) == ("open", "+6/-1")


def test_cards_chosen_without_a_shout_claim_nothing():
    table = Table.staged()
    table.show(0, "8-4")
    assert table.moves() == ["reveal"]
    table.act("shout", 0)
    assert table.moves() == ["reveal", "claim"]


@pytest.mark.parametrize("shouts_first", [False, True])
def test_a_stray_first_tap_gives_way_to_the_two_cards_that_follow(shouts_first):
    table = Table.staged()
    hand = table.match.round.hand(0)
    stray = next(card for card in hand if card.isdigit() and card not in ("8", "4"))
    if shouts_first:
        table.act("shout", 0)
    for card in (stray, "8", "4"):
        table.act("tap", 0, card=hand.index(card))
    table.act("shout", 0)
    table.act("tap", 0, sign="-")
    assert table.logged("ana") == [("8-4", "found")]


def test_play_reopens_for_the_others_when_the_time_to_show_runs_out():
    table = Table.staged()
    table.act("shout", 0)
    table.wait(7.9)
    assert table.match.floor == 0
    table.wait(0.2)
    assert table.match.floor is None
    assert table.view()["news"]["title"] == "Time is up for Ana. Anyone else?"
    table.act("shout", 0)
    assert table.match.floor is None
    table.claim(1, "2+3")
    assert [(s.score, len(s.hand)) for s in table.match.position.seats] == [(0, 5), (1, 5)]


def test_a_wrong_claim_is_diagnosed_and_the_next_to_shout_gets_a_full_turn():
    table = Table.staged()
    table.act("shout", 0)
    table.act("shout", 1)
    table.show(0, "8+4")
    view = table.view()
    assert view["news"]["diagnosis"]["slip"] == "other-sign"
    assert [card["code"] for card in view["seats"][0]["aside"]] == ["4", "8"]
    (answer,) = table.keeper.history("ana")
    assert (answer.outcome, answer.asked, answer.given) == ("wrong", "+5/-4", "4+8")
    assert answer.slip == "other-sign"
    table.wait(10)
    assert (table.match.floor, table.view()["timer"]["left"]) == (1, 8)


def test_a_wild_takes_the_value_that_is_chosen():
    table = Table.staged(hands=(["wild", "9", "9", "9", "9"], list("11111")))
    table.act("shout", 0)
    for tap in ({"card": 0}, {"card": 1}, {"sign": "-"}):
        table.act("tap", 0, **tap)
    assert table.view()["working"]["pick"]["needs_wild"]
    table.act("tap", 0, wild=5)
    assert table.view()["news"]["explanation"]["question"] == "9 − ? = 4"
    assert table.logged("ana") == [("9-5", "found")]


def test_extra_time_keeps_the_others_out_for_five_seconds():
    table = Table.staged()
    table.act("tap", 1, card=4)
    table.wait(3)
    assert table.view()["extra_time"]["timer"]["left"] == 2
    table.act("shout", 0)
    assert table.match.floor is None
    table.wait(2.1)
    table.claim(0, "1+4")
    assert table.moves() == ["reveal", "extra-time", "time-up", "claim"]


def test_a_shout_within_extra_time_has_the_usual_time_to_show():
    table = Table.staged()
    table.act("tap", 1, card=4)
    table.wait(4.5)
    table.act("shout", 1)
    table.wait(6)
    table.show(1, "2+3")
    assert table.moves() == ["reveal", "extra-time", "claim"]


def test_a_card_that_nobody_takes_grows_the_pot_for_the_next_winner():
    table = Table.staged(operations=["+18/-9x3", "+5/-4", "+6/-1"])
    table.act("pass", 0)
    table.act("pass", 1)
    assert table.view()["news"]["title"] == "Nobody can!"
    table.skip()
    assert table.view()["pot"] == {"count": 1, "label": "Pot: 3 points"}
    table.claim(0, "1+4")
    assert table.view()["news"]["title"] == "Ana wins the pot: 4 points!"


def test_passing_on_a_play_shows_it_and_counts_as_missed():
    table = Table.staged()
    table.act("pass", 0)
    table.act("pass", 1)
    could = table.view()["seats"][0]["could"]
    assert (could["equation"], could["places"]) == ("1 + 4 = 5", [2, 1])
    table.skip()
    assert table.logged("ana") == [("1+4", "missed")]


@pytest.mark.parametrize(("seconds", "logged"), [(2, []), (12, [("1+4", "missed")])])
def test_being_beaten_to_a_card_counts_as_missed_only_after_a_fair_chance(seconds, logged):
    table = Table.staged()
    table.wait(seconds)
    table.claim(1, "2+3")
    table.skip()
    assert table.logged("ana") == logged


def test_a_game_left_running_stops_counting_misses():
    table = Table.staged(operations=["+5/-4"] * 10)
    table.wait(3600)
    assert table.view()["screen"] == "review"
    assert len(table.logged("ana")) == 2


def test_the_mirror_flips_the_next_card_and_forgetting_it_is_diagnosed():
    table = Table.staged(operations=["mirror", "+5/-4", "+6/-1"])
    assert table.view()["card"]["code"] == "mirror"
    table.wait(4)
    view = table.view()
    assert (view["card"]["code"], view["mirror"]["printed"]["code"]) == ("-5/+4", "+5/-4")
    table.claim(0, "8-4")
    assert table.view()["news"]["diagnosis"]["slip"] == "forgot-mirror"


def test_the_twister_and_the_recycle_say_where_the_cards_came_from():
    table = Table.staged(operations=["twister", "recycle", "+6/-1"])
    seat = table.view()["seats"][1]
    assert [card["code"] for card in seat["pick"]["hand"]] == list("84119")
    assert seat["arrived"] == {"count": 5, "seat": 0}
    table.skip()
    assert table.view()["seats"][0]["arrived"] == {"count": 2, "seat": 1}
    assert table.moves() == ["reveal", "reveal", "recycle"]


def test_canada_47_shows_the_running_score_as_a_sum():
    table = Table.staged(mode="canada47", operations=["+17/-4", "+6/-1"], numbers="5665566")
    table.claim(0, "8+9")
    table.skip()
    table.claim(0, "1+5")
    news = table.view()["news"]
    assert news["hop"] == {"from": 17, "sum": "17 + 6 = 23"}
    assert news["score"]["equation"] == "17 + 6 = 23"


def test_a_head_start_makes_the_others_wait_three_seconds_a_step():
    table = Table.staged(seats=(ANA, HUGO | {"head_start": 2}))
    table.wait(5.9)
    table.act("shout", 0)
    assert table.match.floor is None
    assert table.view()["seats"][1]["wait"] is None
    table.wait(0.2)
    table.act("shout", 0)
    assert table.match.floor == 0


def test_a_pause_stops_every_clock_and_every_tap():
    table = Table.staged(seats=(ANA, "bot:hard"))
    table.act("shout", 0)
    table.wait(3)
    assert table.send("pause")["tick_ms"] is None
    table.wait(600)
    table.show(0, "8-4")
    assert table.moves() == ["reveal"]
    table.send("resume")
    assert (table.match.floor, table.view()["timer"]["left"]) == (0, 5)


def test_a_long_silence_does_not_let_the_bots_finish_the_game():
    table = Table.staged(seats=(ANA, "bot:hard"))
    table.now += 3600
    table.send("tick")
    assert table.match.position.round == 1


def test_two_taps_on_next_skip_only_one_thing():
    table = Table.staged(operations=["twister", "mirror", "+6/-1"])
    beat = table.match.beat
    table.send("next", beat=beat)
    table.send("next", beat=beat)
    assert table.view()["card"]["code"] == "mirror"


def test_calm_players_answer_in_turn_with_no_clock_and_the_first_turn_goes_round():
    table = Table.staged(pace="calm")
    assert (table.match.floor, table.view()["timer"]) == (0, None)
    table.act("shout", 1)
    table.wait(100)
    assert table.match.floor == 0
    table.show(0, "8-4")
    table.skip()
    assert table.match.floor == 1
    assert table.logged("hugo") == []
    table.act("pass", 1)
    assert table.match.floor == 0


def test_a_head_start_in_a_calm_game_goes_first_more_often():
    table = Table.staged(
        seats=(ANA, HUGO | {"head_start": 1}), pace="calm", operations=["+18/-9"] * 7
    )
    firsts = []
    for _ in range(6):
        firsts.append(table.match.floor)
        table.act("pass", 0)
        table.act("pass", 1)
        table.skip()
    assert firsts == [0, 1, 1, 0, 1, 1]


def test_canada_47_ends_even_if_no_hand_can_ever_solve_a_card():
    table = Table.staged(mode="canada47", operations=["+18/-9"])
    table.wait(3600)
    assert table.view()["screen"] == "review"


def test_afterwards_each_child_sees_their_facts_and_the_game_opens_in_the_stepper():
    table = Table.staged(operations=["+5/-4"])
    assert "notice" in table.send("stepper")
    table.claim(1, "2+7")
    table.skip()
    table.claim(0, "8-4")
    table.skip()
    view = table.view()
    assert view["title"] == "Ana wins!"
    lists = [[[f["equation"] for f in k["facts"]] for k in c["lists"]] for c in view["children"]]
    assert lists == [[["8 − 4 = 4"], [], []], [[], ["2 + 3 = 5"], ["2 + 7 = 9"]]]
    assert table.send("study", play="2+3")["view"]["study"]["equation"] == "2 + 3 = 5"
    assert table.send("stepper")["board"] == "stepper"
    assert table.session.showing.steps[-1].position.winners == [0]
