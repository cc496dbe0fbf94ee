import re
from random import Random

import pytest

from mia_edu import Explorer, MiaError, plays
from mia_edu.presenting.keeper import Keeper
from tests.activities.sending import board
from tests.teaching.problems import false_equations


def test_any_hand_and_operation_can_be_tapped_in():
    send = board("explorer")
    send("hand", place=0)
    for card in ("2", "wild", "9", "extra-time", "7"):
        view = send("hand", card=card)
    assert view["place"] is None
    send("hand", option=0, number=11)
    send("hand", option=1, sign="+")
    view = send("hand", option=1, number=16)
    expected = plays(["2", "wild", "9", "7"], "+11/+16")
    assert [play["code"] for play in view["plays"]] == list(map(str, expected))
    view = send("hand", play="7+w9")
    assert (view["explanation"]["question"], view["lifted"]) == ("7 + ? = 16", [4, 1])
    assert "no_play" in send("hand", mirror=True)


@pytest.mark.parametrize(
    ("link", "slip"),
    [
        ({"hand": "9,4,1,1,8", "operation": "+5/-4", "play": "9-4"}, "other-option"),
        ({"operation": " 5/-4", "play": "6 2"}, "other-sign"),
        ({"operation": "+11", "play": "w6+4"}, "wild-value"),
        ({"fact": "8 5", "given": "12"}, "off-by-one"),
        ({"fact": "4+?=11", "given": "15"}, "other-sign"),
        ({"fact": "5-2=?", "given": "0"}, None),
    ],
)
def test_a_link_opens_on_a_mistake(link, slip):
    view = board("explorer", link).opening
    assert (view["notice"], view["diagnosis"]["slip"]) == (None, slip)


def test_a_right_answer_in_a_link_is_explained():
    assert board("explorer", {"fact": "8+5", "given": "13"}).opening["explanation"]["result"] == 13
    view = board("explorer", {"operation": "+5/-4", "play": "4-8"}).opening
    assert view["explanation"]["equation"] == "8 − 4 = 4"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"hand": [1]}, "2 to 5 cards, not 1"),
        ({"hand": [1, 11]}, "“11” is not a number card"),
        ({"hand": [1, 2], "operation": "+5/-4", "play": "9-4"}, "not in this hand: 1, 2"),
        ({"play": "9-4"}, "“play” needs “operation”"),
        ({"given": 3}, "“given” needs “fact”"),
        ({"target": 21}, "“21” is not a target"),
        ({"target": "-11"}, "“-11” is not a target"),
        ({"fact": "4-8"}, "larger number first"),
        ({"fact": "900+900"}, "0 to 999"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(settings, cause):
    with pytest.raises(MiaError, match=re.escape(cause)):
        Explorer(**settings)


def test_pairs_for_every_target():
    send = board("explorer", target=10)
    for sign, highest in (("+", 20), ("-", 10)):
        send("pairs", sign=sign)
        for target in range(highest + 1):
            every = [(a, b) for a in range(11) for b in range(11)]
            if sign == "+":
                expected = [f"{a}+{b}" for a, b in every if a + b == target and a <= b]
            else:
                expected = [f"{a}-{b}" for a, b in every if a - b == target]
            assert [pair["code"] for pair in send("pairs", number=target)["pairs"]] == expected
    assert send("pairs", pair="10-0")["explanation"]["result"] == 10


def test_no_tapping_shows_a_false_or_negative_sum():
    rng, send = Random(4), board("explorer")
    for _ in range(1500):
        tab = rng.choice(["hand", "fact", "pairs"])
        send("tab", tab=tab)
        key = rng.choice(["number", "number", "sign", "place", "blank", "card", "deal", "mirror"])
        value = rng.choice("+-") if key == "sign" else rng.choice([0, 1, 2, rng.randint(-1, 22)])
        shown = str(send(tab, option=rng.randint(0, 1), **{key: value}))
        assert false_equations(shown) == []
        assert all(int(a) >= int(b) for a, b in re.findall(r"(\d+) − (\d+)", shown))


def test_the_explorer_comes_back_as_it_was_left():
    keeper = Keeper()
    send = board("explorer", keeper=keeper)
    send("tab", tab="fact")
    send("fact", number=9)
    send("fact", blank=1)
    assert board("explorer", keeper=keeper).opening["explanation"]["question"] == "9 + ? = 14"


def test_widgets_describe_themselves():
    assert repr(Explorer(hand=[8, 4, 1], operation="+5/-4")).splitlines() == [
        "Hand: 8, 4, 1. We need a sum of 5 or a difference of 4.",
        "1 + 4 = 5",
        "8 − 4 = 4",
    ]
