from itertools import combinations
from random import Random

import pytest

from mia_edu.errors import IllegalMoveError, MiaError
from mia_edu.games.cards import Play
from mia_edu.games.records import read_record
from mia_edu.games.solitaire.rules import Solve
from mia_edu.games.solitaire.shape import CORNER_RULES, CORNERS, Shape
from mia_edu.locale import LANGUAGES, Words
from tests.games.solitaire.reference import is_open, joined, legal_plays, random_deal, table_of

DEAL = {
    "format": 1,
    "game": "solitaire",
    "grid": [["+5/-4@nw", "+6/-1@nw"], ["+7/-2@nw", None]],
    "hand": ["8", "4", "1", "9", "9"],
    "numbers": ["3"],
}


@pytest.mark.parametrize("rule", CORNER_RULES)
def test_the_geometry_is_right_for_every_joined_set_of_a_3_by_4_table(rule):
    shape = Shape(3, 4, rule)
    places = shape.cells(shape.everywhere)
    sets = (set(chosen) for size in range(1, 13) for chosen in combinations(places, size))
    for cells in filter(joined, sets):
        left = sum(map(shape.bit, cells))
        bridges = {cell for cell in cells if not joined(cells - {cell})}
        assert set(shape.cells(shape.bridges(left, left))) == bridges
        assert {cell for cell in cells if shape.cut_off(left, cell)} == bridges
        for corner, found in zip(CORNERS, shape.open_corners(left), strict=True):
            expected = {cell for cell in cells if is_open(cells, cell, corner, rule)}
            assert set(shape.cells(found)) == expected
            assert {c for c in cells if not shape.in_the_way(left, c, corner)} == expected


def test_random_games_agree_with_the_plainly_written_rules():
    rng, endings = Random(1), set()
    for _ in range(250):
        deal = random_deal(rng, 6, 6)
        record, table = read_record(deal), table_of(deal)
        hand, pile = list(deal["hand"]), deal["numbers"]
        while True:
            legal, summary = legal_plays(table, hand, deal["corners"]), record.position.summary()
            assert sorted((tuple(p["cell"]), p["play"]) for p in summary["plays"]) == sorted(legal)
            assert (summary["hand"], summary["left"]) == (hand, len(table))
            assert (summary["over"], summary["won"]) == (not legal, not table)
            assert record.position.over == (not legal)
            if not legal:
                break
            cell, play = rng.choice(sorted(legal))
            record = record.then(Solve(cell, Play.parse(play)))
            del table[cell]
            for card in Play.parse(play).cards:
                hand.remove(card)
            hand, pile = hand + pile[:2], pile[2:]
        endings.add(summary["won"])
        assert read_record(record.dumps()).position == record.position
    assert endings == {True, False}


def test_every_move_that_is_not_listed_is_refused():
    rng = Random(2)
    for _ in range(60):
        position = read_record(random_deal(rng, 4, 4)).position
        legal = set(position.moves())
        for cell in position.shape.cells(position.shape.everywhere):
            for pair in combinations(position.hand, 2):
                for move in {Solve(cell, Play.parse(sign.join(pair))) for sign in "+-"} - legal:
                    with pytest.raises(IllegalMoveError):
                        position.after(move)


def solving(cell, play):
    return {"moves": [{"move": "solve", "cell": cell, "play": play}]}


@pytest.mark.parametrize(
    ("change", "cause", "move"),
    [
        ({"grid": [["mirror"]]}, "special", None),
        ({"hand": ["wild", "1", "2", "3", "4"]}, "special", None),
        ({"numbers": ["extra-time"]}, "special", None),
        ({"grid": [["+5/-4"]]}, "corner", None),
        ({"grid": [[7]]}, "operation_card", None),
        ({"grid": []}, "no_cards", None),
        ({"grid": [[None]]}, "no_cards", None),
        ({"grid": ["+5/-4@nw"]}, "not_list", None),
        ({"grid": [["+5/-4@nw"] * 51] * 50}, "too_many_places", None),
        ({"grid": [["+5/-4@nw"] * 2, ["+5/-4@nw"]]}, "ragged", None),
        ({"grid": [["+5/-4@nw", None], [None, "+5/-4@nw"]]}, "not_joined", None),
        ({"hand": ["1", "2"]}, "hand_size", None),
        ({"hand": ["1"] * 6, "numbers": []}, "hand_size", None),
        ({"corners": "inner"}, "choice", None),
        (solving([0], "1+4"), "cell", 1),
        (solving([0, -1], "1+4"), "range", 1),
        (solving([1, 1], "1+4"), "empty_place", 1),
        (solving([0, 1], "3+3"), "not_held", 1),
        (solving([0, 1], "w5+1"), "not_held", 1),
        (solving([0, 1], "1+4"), "wrong", 1),
        (solving([0, 0], "8-4"), "closed", 1),
        (solving([0, 0], "1+4"), "splits", 1),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, cause, move):
    with pytest.raises(MiaError) as refusal:
        read_record(DEAL | change)
    assert (refusal.value.key.split(".")[-1], refusal.value.move) == (cause, move)
    assert len({refusal.value.message(Words(lang)) for lang in LANGUAGES}) == 2


def test_cards_typed_loosely_read_like_clean_ones():
    loose = {"grid": [[" +5 / −4 @ NW", "＋6/–1@Nw"], ["+7/-2@nw", None]], "corners": "Outer "}
    assert read_record(DEAL | loose).position == read_record(DEAL).position
