from random import Random

import pytest

from mia_edu.errors import IllegalMoveError, MiaError
from mia_edu.games.records import read_record
from mia_edu.games.sweets.bots import Bot
from mia_edu.games.sweets.deck import house_sweets, new_game
from mia_edu.games.sweets.floor import Bell, Floor, Offer, Post, Sight, Take, Withdraw
from mia_edu.games.sweets.moves import Deal
from mia_edu.games.sweets.simulate import NAMES, simulate

DEAL = {"move": "deal", "hands": [{"mint": 5, "toffee": 4}, {"mint": 4, "toffee": 5}]}
TRADE = {"move": "trade", "players": [0, 1], "give": ["toffee", "mint"], "count": 4}
RING = {"move": "ring", "player": 1}


def record(*moves, **deal):
    head = {"format": 1, "game": "sweets", "players": ["Pilar", "Hugo"]}
    return read_record(head | {"values": {"mint": 60, "toffee": 65}, "moves": list(moves)} | deal)


def test_a_record_may_stop_before_its_first_deal():
    summary = {"over": False, "scores": [0, 0], "winners": [], "hands": [{}, {}]}
    assert record().position.summary() == summary
    assert record().position.target == 250


def test_like_for_like_changes_nothing():
    swapped = record(DEAL, TRADE | {"give": ["mint", "mint"]})
    assert swapped.position.summary()["hands"] == DEAL["hands"]


def test_nine_of_a_kind_scores_only_at_the_bell_and_may_be_traded_away():
    assert record(DEAL, TRADE).position.scores == (0, 0)
    again = record(DEAL, TRADE, TRADE | {"give": ["mint", "toffee"], "count": 1})
    assert again.position.hands[0] == {"mint": 8, "toffee": 1}


def test_a_dealt_set_may_ring_at_once_and_the_exact_target_wins():
    deal = {"move": "deal", "hands": [{"mint": 9, "toffee": 0}, {"toffee": 9}]}
    assert record(deal, RING, target=65).position.summary() == {
        "over": True,
        "scores": [0, 65],
        "winners": [1],
        "hands": [{"mint": 9}, {"toffee": 9}],
    }


@pytest.mark.parametrize("kinds", [("Mint", "mint"), ("", "<b>ñ</b>"), ("1", "0"), (" a", "a ")])
def test_kinds_keep_whatever_names_they_have(kinds):
    a, b = kinds
    deal = {"move": "deal", "hands": [{a: 5, b: 4}, {a: 4, b: 5}]}
    game = record(deal, TRADE | {"give": [b, a]}, RING, values={a: 7, b: 300})
    assert game.position.summary()["hands"] == [{a: 9}, {b: 9}]
    assert game.position.winners == [1]


def test_capitals_and_spaces_in_a_kind_are_read_past():
    typed = record(DEAL, TRADE | {"give": [" Toffee", "MINT "]})
    assert typed.position.summary() == record(DEAL, TRADE).position.summary()


@pytest.mark.parametrize(
    ("moves", "key"),
    [
        ([TRADE], "no_deal"),
        ([DEAL, DEAL], "mid_round"),
        ([DEAL, TRADE, RING, TRADE], "late"),
        ([DEAL, RING], "false_bell"),
        ([DEAL, TRADE | {"players": [1, 1]}], "alone"),
        ([DEAL, TRADE | {"players": [0]}], "pair"),
        ([DEAL, TRADE | {"players": [0, 2]}], "range"),
        ([DEAL, TRADE | {"count": 0}], "range"),
        ([DEAL, TRADE | {"give": ["mint", "fudge"]}], "kind"),
        ([DEAL, TRADE | {"give": ["mint", ["toffee"]]}], "kind"),
        ([DEAL, TRADE, TRADE], "not_held"),
        ([DEAL, TRADE, TRADE | {"give": ["mint", "mint"]}], "not_held"),
        ([DEAL | {"hands": [{"mint": 9}]}], "hand_count"),
        ([DEAL | {"hands": [{"mint": 9}, {"mint": 9}]}], "kind_size"),
        ([DEAL | {"hands": [{"mint": 9, "toffee": 1}, {"toffee": 8}]}], "hand_size"),
        ([DEAL | {"hands": [["mint"], ["toffee"]]}], "not_by_kind"),
    ],
)
def test_an_illegal_move_is_refused_with_its_number_and_cause(moves, key):
    with pytest.raises(MiaError) as refusal:
        record(*moves)
    assert (refusal.value.move, refusal.value.key.split(".")[-1]) == (len(moves), key)
    assert str(refusal.value).startswith(f"Move {len(moves)}: ")


def test_nothing_follows_the_end():
    with pytest.raises(MiaError, match=r"Move 4: .*over"):
        record(DEAL, TRADE, RING, DEAL, target=50)


@pytest.mark.parametrize(
    "deal",
    [{"players": ["A"]}, {"players": [*NAMES, "K"]}, {"values": {"mint": 1}}, {"target": 0}],
)
def test_a_fault_outside_the_moves_has_no_number(deal):
    with pytest.raises(MiaError) as refusal:
        record(**deal)
    assert refusal.value.move is None


def test_the_house_sweets_are_worth_20_to_65_and_the_cheapest_are_left_out():
    assert sorted(house_sweets().values()) == list(range(20, 70, 5))
    game = new_game(NAMES[:3], house_sweets(), 100)
    assert sorted(game.position.values.values()) == [55, 60, 65]


@pytest.mark.parametrize("seats", range(2, 11))
def test_bot_games_end_and_no_card_is_lost_or_doubled(seats):
    for seed in range(3):
        game = simulate(seats, seed)
        assert game.position.over
        assert len(game.position.winners) == 1
        for step in game.steps()[1:]:
            hands = step.position.hands
            assert {sum(hand.values()) for hand in hands} == {9}
            kinds = {kind for hand in hands for kind in hand}
            totals = {kind: sum(hand.get(kind, 0) for hand in hands) for kind in kinds}
            assert totals == dict.fromkeys(step.position.values, 9)
    assert read_record(game.dumps()).position == game.position
    assert simulate(seats, seed).dumps() == game.dumps()


@pytest.mark.parametrize("held", range(1, 9))
def test_two_bots_finish_from_every_deal(held):
    for seed in range(20):
        rng, floor = Random(seed), Floor(record())
        hands = ({"mint": held, "toffee": 9 - held}, {"mint": 9 - held, "toffee": held})
        floor.deal(Deal(hands))
        bots = [Bot(floor.position.values, rng) for _ in hands]
        for look in range(200):
            if floor.position.trading and (act := bots[look % 2].choose(floor.sight(look % 2))):
                floor.act(look % 2, act)
        assert not floor.position.trading


def test_a_blocked_bot_changes_its_plan_and_offers_what_it_was_keeping():
    bot = Bot({"mint": 60, "toffee": 65}, Random(1))
    sight = Sight({"mint": 7, "toffee": 2}, (), None, None, None)
    offered = [act.kind for _ in range(40) if (act := bot.choose(sight))]
    assert offered[0] == "toffee"
    assert "mint" in offered


def test_nobody_is_dealt_a_full_set():
    class Stacked(Random):
        draws = 0

        def random(self):
            self.draws += 1
            return self.draws % 2 if self.draws <= 18 else super().random()

    assert all(len(hand) == 2 for hand in record().position.chance(Stacked(1)).hands)


@pytest.fixture
def floor():
    floor = Floor(new_game(NAMES[:3], {"a": 30, "b": 20, "c": 10}, 100))
    floor.deal(Deal(({"a": 5, "b": 2, "c": 2}, {"a": 2, "b": 5, "c": 2}, {"a": 2, "b": 2, "c": 5})))
    return floor


def test_others_learn_only_the_count(floor):
    floor.act(0, Post("b", 2))
    assert floor.sight(1).others == (Offer(number=1, seat=0, cards=2),)
    assert floor.sight(1).own_kind is None


def test_of_two_who_take_one_offer_exactly_one_gets_it(floor):
    floor.act(0, Post("b", 2))
    floor.act(1, Take(1, "a"))
    after = floor.position
    with pytest.raises(IllegalMoveError, match="gone"):
        floor.act(2, Take(1, "a"))
    assert floor.position is after
    assert after.hands[:2] == ({"a": 7, "c": 2}, {"b": 7, "c": 2})


@pytest.mark.parametrize(("paid", "standing"), [("a", []), ("c", [1])])
def test_an_offer_is_void_once_its_cards_have_gone(floor, paid, standing):
    floor.act(1, Post("a", 2))
    floor.act(0, Post("b", 2))
    floor.act(1, Take(2, paid))
    assert list(floor.offers) == standing


def test_a_replaced_or_withdrawn_offer_cannot_be_taken(floor):
    floor.act(0, Post("b", 2))
    floor.act(0, Post("c", 2))
    floor.act(0, Withdraw(2))
    for number in (1, 2):
        with pytest.raises(IllegalMoveError, match="gone"):
            floor.act(1, Take(number, "a"))


@pytest.mark.parametrize(
    ("seat", "act"),
    [
        (0, Post("a", 5)),
        (0, Post("b", 3)),
        (0, Take(1, "a")),
        (1, Take(1, "a")),
        (1, Withdraw(1)),
        (1, Bell()),
    ],
)
def test_a_refused_act_changes_nothing(floor, seat, act):
    floor.act(0, Post("a", 3))
    before = floor.record, dict(floor.offers), dict(floor.kinds)
    with pytest.raises(IllegalMoveError):
        floor.act(seat, act)
    assert (floor.record, floor.offers, floor.kinds) == before
