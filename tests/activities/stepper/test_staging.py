"""Games staged from hands and operation cards."""

import re

import pytest

from mia_edu import MiaError, Stepper, read_record
from mia_edu.locale import LANGUAGES, Words
from mia_edu.teaching.card_art import number_svg
from tests.activities.sending import board

HUNDREDS = {"hands": [[347, 285, 700], [632, 257, 408]], "operations": ["+632/-100", "+500/-375"]}


def moves(**settings):
    record = Stepper(**settings).record
    assert record.position.over
    assert read_record(record.to_json()).to_json() == record.to_json()
    return [
        (move["player"], move["play"]) if "play" in move else move["move"]
        for move in record.to_json()["moves"]
    ]


def test_each_card_takes_two_steps_and_the_players_take_turns_where_they_can():
    hands = [[8, 5, 6, 4, 1], [7, 3, 9, 4, 4]]
    assert moves(hands=hands, operations=["+13/+18", "+10/+18", "+13/+18"]) == [
        *("reveal", (0, "5+8"), "reveal", (1, "3+7"), "reveal", (1, "4+9"))
    ]


def test_the_cards_that_are_added_make_no_play_and_are_like_the_given_ones():
    stepper = Stepper(hands=[[30, 40], [90, 10]], operations=["+70/+200", "-80/+200"])
    plays = [step.position.summary()["plays"] for step in stepper.record.steps()]
    assert plays[1::2] == [[["30+40"], []], [[], ["90-10"]]]
    deal = stepper.record.to_json()
    assert {int(card) % 10 for card in (*deal["numbers"], *deal["hands"][0])} == {0}


def test_cards_past_the_fifth_are_drawn_and_a_card_that_nobody_solves_is_covered():
    hands = [[1, 1, 1, 1, 1, 9, 8], [2, 2, 2, 2, 2]]
    assert moves(hands=hands, operations=["+17/-5", "+2/-5", "+17/-5"]) == [
        *("reveal", "reveal", (0, "1+1"), "reveal", (0, "8+9"))
    ]


def test_a_wild_is_the_last_resort_and_special_cards_work():
    hands = [["wild", 9, 9, 9, 9], [4, 6, 1, 1, 1]]
    played = moves(hands=hands, operations=["+10/+10", "mirror", "-18/-18", "recycle", "twister"])
    assert played[:5] == ["reveal", (1, "4+6"), "reveal", "reveal", (0, "9+9")]
    assert "recycle" in played


def test_there_is_a_name_for_each_hand():
    settings = {"hands": [[1, 2]] * 4, "operations": ["+3/-1"]}
    assert len(Stepper(**settings).record.position.seats) == 4
    assert Stepper(**settings, players=list("ABCD")).record.to_json()["players"] == list("ABCD")


def test_hundreds_are_played_and_explained_but_a_tried_sum_past_999_is_only_judged():
    assert moves(**HUNDREDS) == ["reveal", (0, "285+347"), "reveal", (1, "632-257")]
    send = board("stepper", **HUNDREDS)
    send("go", step=2)
    assert "285 + 347 = 632" in str(send("study", topic="move")["study"])
    send("go", step=1)
    send("try")
    for tap in ({"card": 0}, {"card": 2}, {"sign": "+"}):
        send("pick", seat=0, **tap)
    view = send("claim")
    assert "347 + 700 = 1047" in view["say"]
    assert not view["notice"] and not view["can_explain"] and "study" not in view


@pytest.mark.parametrize("number", [101, 300, 347, 999])
def test_a_card_shows_its_hundreds_tens_and_ones(number):
    svg = number_svg(str(number), Words("en"))
    shapes = [len(re.findall(shape, svg)) for shape in ("h12.4v", "h2.6v", "h3.4v")]
    assert shapes == [int(digit) for digit in str(number)]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"operations": None}, "operations"),
        ({"hands": None}, "hands"),
        ({"hands": [8, 5]}, r"\[\[8, 5, 2\]"),
        ({"hands": [[8, 5]]}, "2 .+ 6"),
        ({"hands": [[8, 5], []]}, "1 .+ 30"),
        ({"hands": [[8, 1000], [1, 2]]}, "1000"),
        ({"operations": "+13/-3"}, "operations"),
        ({"operations": ["+13"]}, r"\+13"),
        ({"operations": ["+13/-3"] * 31}, "31"),
        ({"players": ["Ana", "Leo", "Mei"]}, "3.+2"),
    ],
)
def test_a_mistake_is_named(settings, named, lang):
    with pytest.raises(MiaError, match=named):
        Stepper(**HUNDREDS | settings, lang=lang)
