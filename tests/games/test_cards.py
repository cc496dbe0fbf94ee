from itertools import combinations_with_replacement, permutations, product

import pytest

from mia_edu import MiaError, Operation, plays
from mia_edu.games.cards import Option, Play, number_card, operation_card, plays_for

CARDS = [*map(str, range(11)), "wild", "extra-time"]


def by_hand(hand, sign, target):
    """The plays as the record format words them, worked out with no help from the engine."""
    meanings = {"wild": [(n, "w") for n in range(1, 10)], "extra-time": []}
    found = set()
    for one, other in permutations(hand, 2):
        ones, others = (
            meanings.get(card, card.isdigit() and [(int(card), "")]) for card in (one, other)
        )
        for (a, mark_a), (b, mark_b) in product(ones, others):
            ordered = (a < b if sign == "+" else a > b) or (a == b and mark_a <= mark_b)
            if ordered and (a + b if sign == "+" else a - b) == target:
                found.add(f"{mark_a}{a}{sign}{mark_b}{b}")
    return sorted(found)


def test_every_three_cards_against_every_option():
    for hand in combinations_with_replacement(CARDS, 3):
        for sign, target in product("+-", range(21)):
            found = sorted(map(str, plays_for(hand, [Option(sign, target)])))
            assert found == by_hand(hand, sign, target), (hand, sign, target)


def test_a_card_that_repeats_its_option_lists_each_play_once():
    assert list(map(str, plays([1, 4, 4], "+5/+5"))) == ["1+4"]


@pytest.mark.parametrize(
    ("read", "typed", "clean"),
    [
        (Operation.parse, " + 13 / − 7 X 2 ", "+13/-7x2"),
        (Operation.parse, "+5/–4×1", "+5/-4"),
        (Play.parse, "4 − W8", "w8-4"),
        (Play.parse, "w4+4", "4+w4"),
        (number_card, "Extra Time", "extra-time"),
        (number_card, "EXTRA−TIME", "extra-time"),
        (number_card, 7, "7"),
        (operation_card, " Mirror", "mirror"),
    ],
)
def test_typed_notation_reads_like_clean_notation(read, typed, clean):
    assert str(read(typed)) == clean


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        *((number_card, text) for text in ("11", "1 0", "-1", "", None, True, 1.5, "²³")),
        *((Operation.parse, text) for text in ("+5", "5/4", "+21/-4", "+5/-4x0", "+5/-4x4")),
        *((Play.parse, text) for text in ("w0+2", "w10+2", "11+2", "1+2+3", "8*4", "8-")),
    ],
)
def test_nonsense_is_refused(read, typed):
    with pytest.raises(MiaError):
        read(typed)
