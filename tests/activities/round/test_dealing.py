import pytest

from mia_edu.activities.round.dealing import card_for, hand_for
from mia_edu.games.hand import plays
from mia_edu.teaching.levels import LEVELS, SIGN_CHOICES


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
@pytest.mark.parametrize("signs", SIGN_CHOICES)
def test_every_hand_can_answer_and_a_class_holds_every_way(level, signs):
    for number in range(12):
        card = card_for(level, signs, 7, number)
        assert all(any(map(option.met_by, level.card_facts(signs))) for option in card.options)
        held = [plays(hand_for(card, 7, number, seat), card) for seat in range(16)]
        assert all(held)
        ways = {fact for option in card.options for fact in option.facts()}
        assert {play.fact for some in held for play in some} == ways
