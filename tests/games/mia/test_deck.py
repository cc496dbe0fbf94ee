from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from statistics import mean

from mia_edu import plays
from mia_edu.games.cards import Operation, Special
from mia_edu.games.mia.deck import house_deck

DECK = house_deck()
ORDINARY = [card for card in DECK.operations if isinstance(card, Operation)]


def test_it_has_the_totals_of_the_box():
    assert Counter(DECK.numbers) == {**dict.fromkeys("123456789", 7), "wild": 3, "extra-time": 3}
    assert Counter(card.points for card in ORDINARY) == {1: 34, 2: 10, 3: 5}
    assert [DECK.operations.count(special) for special in Special] == [2, 2, 2]
    assert {"+5/-4", "+6/-1"} <= set(map(str, ORDINARY))


def test_every_option_can_be_made_and_so_can_every_mirrored_card():
    for card in ORDINARY:
        assert all(option.facts() for option in card.options), card
        assert any(option.facts() for option in card.mirrored().options), card


def test_more_points_means_fewer_hands_solve_it():
    stock = Counter(DECK.numbers)
    hands = {
        hand: prod(comb(stock[card], count) for card, count in Counter(hand).items())
        for hand in combinations_with_replacement(stock, 5)
    }
    assert sum(hands.values()) == comb(69, 5)

    pairs_in = {hand: set(combinations(hand, 2)) for hand in hands}

    def hands_solving(card):
        """A hand has a play if any two of its cards have one."""
        good = {pair for pair in combinations_with_replacement(stock, 2) if plays(pair, card)}
        return sum(ways for hand, ways in hands.items() if good & pairs_in[hand])

    def solving(points):
        return mean(hands_solving(card) for card in ORDINARY if card.points == points)

    assert solving(1) > solving(2) > solving(3)
