from collections import Counter
from itertools import combinations
from random import Random

import pytest

from mia_edu import MiaError, read_record
from mia_edu.games.cards import EXTRA_TIME, WILD, Operand, Play, values_of
from mia_edu.games.mia.deck import Deck, house_deck, new_game
from mia_edu.games.mia.moves import Claim, ExtraTime, Reveal, TimeUp
from mia_edu.games.mia.rules import MODES, MOST_PLAYERS
from mia_edu.games.mia.simulate import NAMES, simulate

REVEAL = {"move": "reveal"}
TIMED = [["8", "4", "1", "1", "9"], ["2", "3", "7", "extra-time", "extra-time"]]


def claim(player, play):
    return {"move": "claim", "player": player, "play": play}


def extra_time(player):
    return {"move": "extra-time", "player": player}


def after(*moves, **deal):
    record = {
        "format": 1,
        "game": "mia",
        "mode": "fiesta",
        "players": ["Pilar", "Hugo"],
        "hands": [["8", "4", "1", "1", "9"], ["2", "3", "7", "7", "6"]],
        "numbers": ["5"] * 7,
        "operations": ["+5/-4", "+6/-1", "+9/-2"],
    }
    return read_record(record | deal | {"moves": list(moves)}).position.summary()


def refused(*moves, **deal):
    with pytest.raises(MiaError) as refusal:
        after(*moves, **deal)
    return refusal.value.move, refusal.value.key.rpartition(".")[2]


def test_a_mirror_waits_through_a_twister_and_two_cancel():
    assert after(*[REVEAL] * 3, operations=["mirror", "twister", "+5/-4"])["target"] == ["-5", "+4"]
    assert after(*[REVEAL] * 3, operations=["mirror", "mirror", "+5/-4"])["target"] == ["+5", "-4"]


def test_set_aside_cards_go_back_before_a_twister():
    now = after(REVEAL, claim(0, "1+9"), REVEAL, operations=["+5/-4", "twister", "+6/-1"])
    assert now["aside"] == [[], []]
    assert sorted(now["hands"][1]) == ["1", "1", "4", "8", "9"]


def test_a_special_card_is_not_a_round_of_the_penalty():
    deck = ["+5/-4", "mirror", "+6/-1", "+9/-2"]
    assert after(REVEAL, claim(0, "1+9"), REVEAL, REVEAL, operations=deck)["aside"][0] == ["1", "9"]


def test_set_aside_cards_cannot_be_recycled():
    moves = REVEAL, claim(0, "1+9"), REVEAL, {"move": "recycle", "taken": [["2", "3"], ["9", "8"]]}
    assert refused(*moves, operations=["+5/-4", "recycle", "+6/-1"]) == (4, "not_held")


@pytest.mark.parametrize("special", ["twister", "recycle"])
def test_a_special_last_card_ends_fiesta_with_no_effect(special):
    now = after(REVEAL, operations=[special])
    assert now["over"]
    assert now["hands"][0] == ["8", "4", "1", "1", "9"]


def test_a_pot_that_nobody_won_goes_to_nobody():
    now = after(REVEAL, claim(0, "1+9"), REVEAL, operations=["+5/-4"])
    assert (now["over"], now["scores"], now["winners"]) == (True, [0, 0], [0, 1])
    assert (now["aside"], len(now["hands"][0])) == ([[], []], 5)


def test_express_plays_out_the_round_in_which_extra_time_took_the_last_card():
    deal = {"mode": "express", "hands": TIMED, "numbers": ["5"]}
    assert not after(REVEAL, extra_time(1), **deal)["over"]
    covered = after(REVEAL, extra_time(1), {"move": "time-up"}, REVEAL, **deal)
    assert (covered["over"], covered["target"]) == (True, [])


def test_extra_time_holds_the_floor_until_its_player_claims():
    assert refused(REVEAL, extra_time(1), REVEAL, hands=TIMED) == (3, "floor")
    assert after(REVEAL, extra_time(1), extra_time(1), hands=TIMED)["plays"][0] == []
    assert after(REVEAL, extra_time(1), claim(1, "2+7"), hands=TIMED)["plays"][0] == ["1+4", "8-4"]
    assert refused(REVEAL, claim(1, "2+7"), extra_time(1), hands=TIMED) == (3, "barred")
    assert refused(extra_time(1), hands=TIMED) == (1, "no_card")
    assert refused(REVEAL, {"move": "time-up"}) == (2, "no_extra_time")


def test_a_reshuffle_is_owed_exactly_when_a_draw_finds_the_pile_empty():
    win = REVEAL, claim(0, "8-4")
    assert refused(*win, REVEAL, numbers=["5"]) == (3, "reshuffle_owed")
    assert refused(*win, {"move": "reshuffle", "order": ["4", "8"]}, numbers=["5", "5"]) == (
        3,
        "no_reshuffle",
    )
    assert refused(*win, {"move": "reshuffle", "order": ["4", "4"]}, numbers=["5"]) == (
        3,
        "reshuffle_cards",
    )
    assert after(*win, numbers=["5"], operations=["+5/-4"])["over"]


def test_canada_reshuffles_every_operation_card_and_a_mirror_goes_on_waiting():
    reshuffle = {"move": "reshuffle", "order": ["+5/-4", "mirror"]}
    now = after(*[REVEAL] * 3, reshuffle, mode="canada47", operations=["+5/-4", "mirror"])
    assert (now["target"], now["pot"]) == (["-5", "+4"], 0)


def random_move(position, rng):
    """Any legal move, so mostly wrong claims."""
    if position.owed:
        return position.chance(rng)
    moves = [Reveal() if position.extra_time is None else TimeUp()]
    for seat in filter(position.may_claim, range(len(position.seats))):
        hand = position.seats[seat].hand
        moves += [Claim(seat, play) for play in position.plays(seat)]
        moves += [ExtraTime(seat)] * (EXTRA_TIME in hand)
        pairs = list(combinations([card for card in hand if card != EXTRA_TIME], 2))
        if pairs:
            one, other = (Operand(rng.choice(values_of(c)), c == WILD) for c in rng.choice(pairs))
            moves.append(Claim(seat, Play.of(one, rng.choice("+-"), other)))
    return rng.choice(moves)


def all_cards(position):
    held = [card for seat in position.seats for card in seat.hand + seat.aside]
    operations = [*position.deck, *position.pot, *position.spent, *filter(None, [position.card])]
    return Counter([*held, *position.pile, *position.discards]), Counter(operations)


@pytest.mark.parametrize("mode", MODES)
def test_random_games_end_and_never_lose_or_double_a_card(mode):
    for seed in range(40):
        rng = Random(seed)
        names = NAMES[: rng.randint(2, MOST_PLAYERS[mode])]
        house = house_deck()
        small = Deck(tuple(rng.sample(house.numbers, 5 * len(names) + 2)), house.operations[::3])
        deck = small if seed % 2 else house
        record = new_game(mode, names, deck, rng)
        # Plain dicts, because two Counters are compared key by key in Python.
        box = dict(Counter(deck.numbers)), dict(Counter(deck.operations))
        while not record.position.over:
            record = record.then(random_move(record.position, rng))
            position = record.position
            assert all_cards(position) == box
            if not (position.owed or position.over or mode == "express"):
                assert {len(seat.hand + seat.aside) for seat in position.seats} == {5}
            assert record.length < 3000
        assert read_record(record.pretty()).position == record.position


@pytest.mark.parametrize("mode", MODES)
def test_simulated_games_are_whole_repeatable_and_hold_the_odd_mistake(mode):
    claims = []
    for seed in range(30):
        record = simulate(mode, 2 + seed % (MOST_PLAYERS[mode] - 1), seed)
        assert read_record(record.dumps()).position.over
        steps = [step for step in record.steps() if isinstance(step.move, Claim)]
        claims += [step.previous.position.is_right(step.move.play) for step in steps]
    assert 0.04 < claims.count(False) / len(claims) < 0.25
    assert (
        simulate(mode, 2, 5).dumps() == simulate(mode, 2, 5).dumps() != simulate(mode, 2, 6).dumps()
    )
