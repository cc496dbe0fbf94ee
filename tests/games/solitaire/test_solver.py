from functools import reduce
from random import Random

import pytest

from mia_edu.games.chance import one_of
from mia_edu.games.facts import Fact
from mia_edu.games.records import read_record
from mia_edu.games.solitaire import solver
from mia_edu.games.solitaire.rules import Position
from mia_edu.games.solitaire.solver import TooHardError, solve
from mia_edu.teaching.solitaire_deals import Recipe
from tests.games.solitaire.reference import random_deal

SHAPES = [(3, 3), (2, 4), (4, 2)]


def exhaustive(position, avoiding=(), lost=None):
    """Every move of the engine, tried in turn."""
    lost = set() if lost is None else lost
    state = (position.left, tuple(sorted(position.hand)))
    if position.won or state in lost:
        return position.won
    lost.add(state)
    moves = (move for move in position.moves() if move.play.fact not in avoiding)
    return any(exhaustive(position.after(move), avoiding, lost) for move in moves)


def agree(position, avoiding=()):
    line = solve(position, avoiding=avoiding)
    assert (line is not None) == exhaustive(position, avoiding)
    if line is not None:
        assert reduce(Position.after, line, position).won
        assert not any(move.play.fact in avoiding for move in line)
    return line is not None


@pytest.mark.parametrize("as_in_a_long_search", [False, True])
def test_it_agrees_with_exhaustive_search_on_odd_tables(as_in_a_long_search, monkeypatch):
    if as_in_a_long_search:
        monkeypatch.setattr(solver, "PATIENCE", 1)
        monkeypatch.setattr(solver, "RELAX_AFTER", 0)
    rng = Random(3)
    verdicts = [agree(read_record(random_deal(rng, *most)).position) for most in SHAPES * 100]
    assert 50 < sum(verdicts) < 250


@pytest.mark.parametrize("corners", ["outer", "strict"])
def test_it_agrees_with_exhaustive_search_all_through_shuffled_games(corners):
    rng, verdicts = Random(4), []
    for seed in range(60):
        position = Recipe(3, seed, corners, "shuffle").deal()
        while moves := list(position.moves()):
            verdicts.append(agree(position))
            position = position.after(one_of(moves, rng))
        assert agree(position) == position.won
    assert min(verdicts.count(True), verdicts.count(False)) > 15


def test_it_agrees_with_exhaustive_search_when_facts_must_be_avoided():
    verdicts = []
    for seed in range(60):
        position = Recipe(3, seed).deal()
        verdicts.append(agree(position, {move.play.fact for move in solve(position)}))
    assert 5 < sum(verdicts) < 55


def row_of(cards):
    deal = {"grid": [["+5/-4@nw"] * cards], "hand": list("23232"), "numbers": list("32" * cards)}
    return Position.from_deal(deal)


def test_a_sum_is_avoided_in_either_order():
    assert solve(row_of(1), avoiding=[Fact(3, "+", 2)]) is None


@pytest.mark.parametrize(
    ("rare", "numbers"),
    [("+2/-0@nw", "1" * 42 + "23456789"), ("+10/-8@nw", "9" + "1" * 49)],
    ids=["the pile goes bad at the end", "two cards need the only 9"],
)
def test_a_5_by_5_that_is_lost_only_after_millions_of_positions_is_still_answered(rare, numbers):
    grid = [["+2/-0@nw"] * 5 for _ in range(5)]
    grid[2][2] = grid[2][3] = rare
    position = Position.from_deal({"grid": grid, "hand": ["1"] * 5, "numbers": list(numbers)})
    assert solve(position, limit=50_000) is None


def test_a_table_or_a_search_past_its_limit_is_refused():
    assert len(solve(row_of(solver.MAX_CARDS))) == solver.MAX_CARDS
    with pytest.raises(TooHardError, match="up to 100 cards"):
        solve(row_of(solver.MAX_CARDS + 1))
    with pytest.raises(TooHardError, match="limit of 5 positions"):
        solve(row_of(9), limit=5)
