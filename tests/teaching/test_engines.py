import subprocess
import sys
from itertools import combinations
from random import Random

import pytest

from mia_edu import (
    MiaError,
    MiaGame,
    Progress,
    class_answers,
    diagnose,
    new_game,
    plays,
    read_record,
    simulate,
    solve,
)
from mia_edu.class_data.store import Store
from mia_edu.games.facts import Fact
from mia_edu.teaching.answers import Answer

GAMES = [
    ("mia", {"mode": "fiesta", "players": 6}),
    ("mia", {"mode": "express", "players": ["Ana", "Leo"]}),
    ("mia", {"mode": "canada47", "players": 2}),
    ("solitaire", {"size": 3}),
    ("sweets", {"players": 2, "target": 100}),
]


def first_play(hand, card):
    return next(iter(plays(hand, card)), None)


def candidates(game):
    """Every move that could be written down, found with no help from the engine."""
    name, now = game.position.game, game.position.summary()
    if name == "sweets":
        kinds = list(game.to_json()["values"])
        trade = {"move": "trade", "players": [0, 1]}
        yield from (
            trade | {"give": [a, b], "count": n} for a in kinds for b in kinds for n in (1, 2, 3, 4)
        )
        yield from ({"move": "ring", "player": seat} for seat in (0, 1))
    elif name == "solitaire":
        for low, high in combinations(sorted(map(int, now["hand"])), 2):
            for play in (f"{low}+{high}", f"{high}-{low}"):
                yield from (
                    {"move": "solve", "cell": [n // 3, n % 3], "play": play} for n in range(9)
                )
    else:
        yield from ({"move": "reveal"}, {"move": "time-up"})
        for seat, right in enumerate(now["plays"]):
            yield {"move": "extra-time", "player": seat}
            yield from ({"move": "claim", "player": seat, "play": play} for play in right)


def is_legal(game, move):
    try:
        game.play(move)
    except MiaError:
        return False
    return True


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_the_legal_moves_are_those_that_can_be_played_and_the_seed_repeats_the_game(name, options):
    for seed in range(3):
        game, rng, made = new_game(name, seed=seed, **options), Random(seed), []
        while (moves := game.legal_moves()) and len(made) < 200:
            assert set(map(str, moves)) == {str(m) for m in candidates(game) if is_legal(game, m)}
            made.append(moves[0] if moves[0]["move"] == "ring" else rng.choice(moves))
            game = game.play(made[-1])
        assert game.position.over == (not moves)
        again = new_game(name, seed=seed, **options)
        for number, move in enumerate(made):
            again = (read_record(again.dumps()) if number == 5 else again).play(move)
        assert again.to_json() == game.to_json()
        assert len({tuple(row) for row in game.rows()}) == 1
        assert len(game.rows()) == game.length
        assert "<svg" in game.position._repr_html_()


def test_a_wrong_claim_is_played_and_an_illegal_move_is_refused_with_its_reason():
    dealt = new_game("mia", players=2, seed=1).to_json()
    game = read_record(dealt | {"hands": [[1, 1, 1, 1, 1]] * 2, "operations": ["+9/-7"] * 2})
    claim = {"move": "claim", "player": 0, "play": "1+1"}
    turned = game.play({"move": "reveal"})
    assert turned.legal_moves() == [{"move": "reveal"}]
    assert turned.play(claim).rows()[-1]["right"] is False
    assert game.length == 0
    for move, reason in ((claim | {"play": "4+5"}, "4, 5"), ("reveal", "reveal"), ({}, "move")):
        with pytest.raises(MiaError, match=reason):
            turned.play(move)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: new_game("chess"), "solitaire"),
        (lambda: new_game("solitaire", players=2), "players.* not an option"),
        (lambda: new_game("solitaire", size=9), "size"),
        (lambda: new_game("mia", players=7), "7"),
        (lambda: solve(new_game("mia")), "solitaire"),
        (lambda: diagnose("8+5", "twelve"), "answer"),
        (lambda: simulate("mia", players=[first_play, "Ana"]), "bot:easy"),
        (lambda: simulate("mia", players=[lambda hand, card: "99+1", "bot"], seed=1), "99"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(MiaError, match=cause):
        call()


def test_the_solvers_moves_win_and_a_lost_table_has_none():
    game = new_game("solitaire", size=4, seed=1)
    for move in solve(game):
        game = game.play(move)
    assert game.position.summary()["won"]
    assert solve(game) == []
    assert None in (
        solve(new_game("solitaire", difficulty="shuffle", corners="strict", seed=n))
        for n in range(5)
    )


def test_a_diagnosis_names_a_slip_only_for_a_wrong_answer():
    assert [diagnose("8+5", given).slip for given in (12, 13, 3, 40)] == [
        "off-by-one",
        None,
        "other-sign",
        None,
    ]
    assert "8 + 5 = 13" in repr(diagnose("8+?=13", 5, "es"))


@pytest.mark.parametrize("mode", ["express", "fiesta", "canada47"])
def test_an_authors_bot_plays_a_simulation_whose_rows_add_up_to_the_scores(mode):
    game = simulate("mia", mode=mode, players=[first_play, lambda *_: None, "bot:easy"], seed=2)
    scores = read_record(game.dumps()).position.summary()["scores"]
    assert game.position.over
    assert scores[0] > scores[1] == 0
    assert sum(row["points"] for row in game.rows() if row["name"] == "first_play") == scores[0]


@pytest.mark.parametrize(("bot", "scores"), [(first_play, True), (lambda *_: 1 / 0, False)])
def test_an_authors_bot_plays_live_and_one_that_fails_passes(bot, scores):
    board = MiaGame([bot, "bot:easy"], seed=2)
    session, viewer = board._session, board._viewer
    session.receive({"type": "resume", "id": "go"}, viewer, 0)
    for second in range(600):
        assert "notice" not in session.receive({"type": "tick"}, viewer, second)
    board._sync_traits()
    assert board.record.position.seats[1].score
    assert bool(board.record.position.seats[0].score) == scores


def test_a_childs_and_a_classs_answers_are_rows_of_one_shape(tmp_path):
    child = Progress()
    child.add("8+5", 12, seconds=3, at=0)
    with Store(tmp_path) as store:
        pupil = store.pupils.add(store.classes.ensure("2B").id, "Ana")
        store.answers.add([Answer("a", pupil.id, Fact(5, "+", 8), "helped", 0, "drills")])
    (own,), (row,) = child.rows(), class_answers("2b", tmp_path)
    assert (own["skill"], own["right"], own["slip"]) == ("make-ten", False, "off-by-one")
    assert (list(row), row["pupil"], row["right"]) == (["pupil", *own], "Ana", False)


def test_the_engines_load_no_jupyter():
    code = "import sys, mia_edu; mia_edu.new_game('mia').legal_moves(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"ipywidgets", "IPython", "traitlets", "pandas"} & set(loaded)


def test_a_game_is_told_at_the_prompt():
    game = new_game("mia", players=["Mei", "Omar"], seed=1)
    assert "Mei" in str(game) and "Omar" in str(game)
    assert all("<Record" not in str(new_game(name, seed=1)) for name in ("solitaire", "sweets"))


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: simulate("mia", players=[plays, "bot:easy"], seed=1), "“plays” returned"),
        (lambda: simulate("mia", players=plays), "a list of two or more"),
        (lambda: simulate("sweets", players=[plays, plays]), "is a number"),
        (lambda: new_game("mia", seed=1).play("reveal"), '{"move": "reveal"}'),
    ],
)
def test_a_newcomers_mistakes_are_named(mistake, cause):
    with pytest.raises(MiaError, match=cause):
        mistake()
