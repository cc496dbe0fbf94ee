import json
import re
from pathlib import Path
from random import Random

import pytest

from mia_edu.activities.solitaire import game
from mia_edu.games.chance import one_of
from mia_edu.games.facts import Fact
from mia_edu.games.solitaire.solver import solve
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.solitaire_views import target_of
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.levels import LEVELS
from mia_edu.teaching.solitaire_deals import Recipe
from tests.activities.solitaire.players import SQUARE, Player

SAMPLES = Path(__file__).parents[2] / "samples"
ROW = SQUARE | {
    "grid": [["+5/-9@nw", "+17/-0@nw", "+3/+20@nw"]],
    "hand": ["8", "4", "1", "9", "2"],
    "numbers": ["3", "2", "7", "7"],
}


def keeper_with(*answers):
    keeper = Keeper()
    log = [Answer(str(i), "default", f, how, 0, "drills") for i, (f, how) in enumerate(answers)]
    keeper.keep("", None, log)
    return keeper


def test_the_cards_the_sign_and_the_option_come_in_any_order():
    player = Player(table=SQUARE)
    player.send("pick", sign="-")
    player.send("pick", card=2)
    player.send("aim", cell=[1, 1], half=1)
    player.send("pick", card=1)
    assert [slot["code"] for slot in player.view["pick"]["slots"]] == ["4", "1"]
    assert "= 3" not in player.view["say"] and player.position.count == 4
    assert player.send("check")["explanation"]["equation"] == "4 − 1 = 3"
    assert [card["code"] for card in player.view["pick"]["hand"]] == ["8", "3", "2", "9", "9"]
    assert player.view["say"] == "Yes! 4 − 1 = 3. 3 cards are left. Hand: 8, 3, 2, 9 and 9."
    player.send("check")
    assert (player.log, player.notice) == ([("4-1", "found")], None)


def test_a_wrong_sum_is_diagnosed_costs_nothing_and_is_credited_to_what_the_cards_make():
    player = Player(table=SQUARE)
    before = player.position
    assert player.play((0, 0), "4-1")["diagnosis"]["slip"] == "other-sign"
    assert player.position == before
    (wrong,) = player.keeper.history("default")
    assert (wrong.asked, wrong.given, wrong.slip) == ("+5/-4", "4-1", "other-sign")
    player.reload()
    player.play((0, 0), "1+4")
    assert player.log == [("4-1", "wrong"), ("1+4", "helped")]


def test_help_with_one_play_does_not_spoil_another():
    player = Player(table=SQUARE)
    player.play((0, 0), "4-1")
    player.play((0, 1), "9-8")
    assert player.log[-1] == ("9-8", "found")


def test_a_closed_option_shows_the_cards_in_its_way_and_a_right_sum_is_praised():
    player = Player(table=SQUARE)
    assert player.send("aim", cell=[0, 0], half=1)["cells"] == [[0, 1], [1, 0]]
    assert player.view["target"] is None
    panel = player.play((0, 0), "8-4")
    assert panel["text"].startswith("Yes, 8 − 4 = 4.") and panel["cells"] == [[0, 1], [1, 0]]
    assert (player.position.count, player.log) == (4, [])
    strict = Player(table=SQUARE | {"corners": "strict"})
    assert strict.send("aim", cell=[0, 0], half=1)["cells"] == [[0, 1], [1, 0], [1, 1]]


def test_a_card_that_holds_the_table_together_shows_what_would_be_cut_off():
    player = Player(table=ROW)
    player.build("8+9")
    panel = player.send("aim", cell=[0, 1], half=0)
    assert (panel["kind"], panel["cells"]) == ("bridge", [[0, 0]])
    assert "8 + 9 = 17" in panel["text"]
    player.send("check")
    assert player.position.count == 3


def test_the_ladder_gives_the_option_then_one_card_then_the_play():
    player = Player(table=ROW)
    first = player.send("hint")
    assert player.view["target"] and not player.view["pick"]["slots"]
    second = player.send("hint")
    (known,) = player.view["pick"]["slots"]
    assert second["hint"]["question"] == f"{known['code']} + ? = {first['option']['value']}"
    assert player.send("hint")["explanation"]["result"] == first["option"]["value"]
    assert len(player.view["pick"]["slots"]) == 2 and not player.view["pick"]["sign"]


@pytest.mark.parametrize("corners", ["outer", "strict"])
def test_hints_always_lead_to_a_win_and_count_as_help(corners):
    for seed in range(3):
        player = Player(code=Recipe(4, seed, corners, "hard").code)
        for _ in range(16):
            panel = player.follow_the_hints()
        assert panel["kind"] == "won" and sum(fact["times"] for fact in panel["facts"]) == 16
        assert [outcome for _, outcome in player.log] == ["helped"] * 16


def test_a_lost_table_says_so_at_once_and_goes_back_to_the_last_that_could_be_won():
    rng, rewinds = Random(0), set()
    for seed in range(25):
        player, winnable = Player(code=Recipe(3, seed, difficulty="hard").code), 0
        while moves := list(player.position.moves()):
            move = one_of(moves, rng)
            panel = player.play(move.cell, move.play)
            can_win = solve(player.position) is not None
            assert (panel["kind"] == "no_way") == player.view["can_rewind"] == (not can_win)
            winnable += can_win
        if not player.position.won:
            rewinds.add(player.view["step"] - winnable)
            assert player.send("hint")["can_rewind"]
            player.send("rewind")
            assert player.view["step"] == winnable and solve(player.position)
    assert max(rewinds) > 1


def test_a_shuffle_that_never_could_be_won_offers_a_new_table():
    player = Player(code=Recipe(5, 1, "strict", "shuffle").code)
    assert not player.view["panel"]["can_rewind"] and "nobody" in player.view["say"]
    first = player.position
    player.send("deal")
    assert player.position != first


def test_a_search_that_runs_out_is_not_called_lost_and_gives_no_hint(monkeypatch):
    monkeypatch.setattr(game, "SEARCH_LIMIT", 1)
    player = Player(code=Recipe(4, 1).code)
    move = next(move for move in player.position.moves() if move != solve(player.position)[0])
    assert player.play(move.cell, move.play)["kind"] == "right"
    assert "cannot see" in player.send("hint")["text"]
    player.send("rewind")
    assert player.view["step"] == 0


def test_undo_and_redo_survive_a_reload_and_earn_nothing_twice():
    player = Player(table=SQUARE)
    start = player.view["table"]
    player.play((0, 1), "9-8")
    played = player.view["table"], player.view["pick"]
    player.send("undo")
    player.send("undo")
    player.reload()
    assert player.view["table"] == start
    player.send("redo")
    player.send("redo")
    assert (player.view["table"], player.view["pick"]) == played
    player.send("restart")
    player.play((0, 1), "9-8")
    player.send("undo")
    player.play((0, 0), "1+4")
    assert not player.view["can_redo"]
    assert player.log == [("9-8", "found"), ("1+4", "found")]


def test_a_save_of_version_1_opens():
    saved = json.loads((SAMPLES / "solitaire-1.json").read_text(encoding="utf-8"))
    keeper = Keeper()
    keeper.load = lambda key: saved
    player = Player(keeper=keeper, clock=True)
    assert (player.notice, player.view["step"], player.view["can_redo"]) == (None, 2, True)
    assert player.view["code"] == saved["state"]["game"]["code"] and player.position.count == 7


def test_a_newcomer_gets_the_first_game_and_then_the_first_level():
    player = Player()
    assert player.view["coach"] and not Player(size=4).view["coach"]
    player.send("deal")
    recipe = Recipe.from_code(player.view["code"])
    assert (recipe.size, recipe.level, recipe.focus) == (3, "counting-on", None)
    player.follow_the_hints()
    assert not Player(keeper=player.keeper, hints=True).view["coach"]


def follow_the_finger(player):
    coach = player.view["coach"]
    actions = {
        "option": ("aim", {"cell": coach.get("cell"), "half": coach.get("half")}),
        "card": ("pick", {"card": coach.get("place")}),
        "plus": ("pick", {"sign": "+"}),
        "minus": ("pick", {"sign": "-"}),
    }
    kind, details = actions.get(coach["at"], (coach["at"], {}))
    player.send(kind, **details)


def tap_anything(player, rng):
    shape = player.position.shape
    kind = one_of(["aim"] * 3 + ["card"] * 4 + ["sign", "check", "hint", "undo", "redo"], rng)
    cell = [rng.randrange(shape.rows), rng.randrange(shape.columns)]
    if kind in ("card", "sign"):
        places = range(len(player.position.hand))
        player.send("pick", **{kind: one_of(places if kind == "card" else "+-", rng)})
    else:
        player.send(kind, cell=cell, half=one_of((0, 1, None), rng))


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_finger_leads_to_a_win_whatever_was_tapped_before(lang):
    rng = Random(lang)
    for wandering in range(0, 120, 6):
        player = Player(lang)
        for _ in range(wandering):
            if rng.random() < 0.6 or not player.view["coach"]:
                tap_anything(player, rng)
            else:
                follow_the_finger(player)
            assert player.notice is None
            for a, sign, b, result in re.findall(r"(\d+) ([+−]) (\d+) = (\d+)", str(player.view)):
                assert Fact.parse(a + sign + b).result == int(result)
        for _ in range(40):
            if player.view["coach"]:
                follow_the_finger(player)
        assert player.position.won and player.log == []
        assert wandering or player.activity.tutorial.seen == {"closed", "bridge"}


def test_no_right_move_loses_the_first_game():
    positions = [Player().position]
    for _ in range(5):
        assert not any(position.over for position in positions)
        positions = [position.after(move) for position in positions for move in position.moves()]
    assert positions and all(position.won for position in positions)


@pytest.mark.parametrize("cards_first", [False, True])
def test_the_finger_goes_along_with_any_right_move_that_a_child_begins(cards_first):
    start = Player().position
    for move in start.moves():
        player, (cell, half) = Player(), target_of(start, move)
        if not cards_first:
            player.send("aim", cell=list(cell), half=half)
        for card in move.play.cards:
            player.send("pick", number=card)
            assert "put it back" not in player.view["coach"]["text"]
        for _ in range(2 + cards_first):
            follow_the_finger(player)
        assert sorted(player.activity.game.record.move.play.cards) == sorted(move.play.cards)


def test_the_coach_says_why_it_points_at_the_other_corner():
    player = Player()
    player.send("aim", cell=[0, 2], half=0)
    for card in "58":
        player.send("pick", number=card)
    assert (player.view["coach"]["half"], "other corner" in player.view["coach"]["text"]) == (
        1,
        True,
    )


def test_a_third_card_does_not_replace_the_one_that_a_hint_gave():
    player = Player(table=SQUARE)
    player.send("hint")
    player.send("hint")
    (given,) = player.activity.turn.pick.values
    stray, meant = [place for place in range(5) if place != given][:2]
    player.send("pick", card=stray)
    player.send("pick", card=meant)
    assert list(player.activity.turn.pick.values) == [given, meant]


def test_a_weak_fact_is_the_only_way_forward_and_its_code_works_for_anyone():
    weak = Fact(7, "+", 8)
    player = Player(keeper=keeper_with((weak, "wrong")), size=4)
    assert {move.play.fact for move in player.position.moves()} == {weak}
    other = keeper_with((Fact(9, "-", 4), "wrong"))
    assert Player(keeper=other, code=player.view["code"]).position == player.position
    typed = Player()
    typed.send("deal", code=player.view["code"].lower())
    assert typed.position == player.position


def test_giving_up_on_the_only_play_counts_as_missing_it_but_only_after_a_look():
    player = Player(keeper=keeper_with((Fact(7, "+", 8), "wrong")), size=3)
    player.send("deal", after=2)
    player.send("deal", after=60)
    assert player.log == [("7+8", "wrong"), ("7+8", "missed")]


def test_the_level_rises_with_the_child_and_a_fixed_level_keeps_other_facts_out():
    known = [(fact, "found") for name in ("counting-on", "doubles") for fact in LEVELS[name].sums]
    risen = Player(keeper=keeper_with(*known), size=3)
    assert Recipe.from_code(risen.view["code"]).level not in ("counting-on", "doubles")
    fixed = Player(keeper=keeper_with((Fact(7, "+", 8), "wrong")), size=3, level="doubles")
    assert Recipe.from_code(fixed.view["code"]).focus is None


def test_what_the_teacher_fixed_stays_fixed_and_the_rest_is_remembered():
    player = Player(size=4, signs="sums", hints=False)
    player.send("menu", open=True)
    assert [row["name"] for row in player.view["menu"]["rows"]] == [
        "difficulty",
        "corners",
        "level",
    ]
    before = player.position
    for kind, details in [
        ("choose", {"name": "size", "value": 3}),
        ("deal", {"size": 5}),
        ("deal", {"code": Recipe(3, 1).code}),
        ("deal", {"code": "nonsense"}),
        ("hint", {}),
        ("watch", {}),
    ]:
        player.send(kind, **details)
        assert player.notice and player.position == before
    player.send("choose", name="corners", value="strict")
    player.reload()
    player.send("deal")
    recipe = Recipe.from_code(player.view["code"])
    assert (recipe.size, recipe.signs, recipe.corners) == (4, "sums", "strict")


def test_the_clock_shows_only_if_asked_for_and_stops_when_left_alone():
    assert "clock" not in Player(size=3).view
    player = Player(size=3, clock=True)
    player.send("clear", after=29)
    player.send("clear", after=5000)
    player.now += 5000
    player.reload()
    assert player.view["clock"]["seconds"] == 29 + 180


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_finished_game_opens_in_the_stepper_with_every_turn_explained(lang):
    player = Player(lang, code=Recipe(3, 5).code)
    line = solve(player.position)
    for move in line:
        player.play(move.cell, move.play)
    player.send("watch")
    assert player.reply["board"] == "stepper"
    for move in line:
        player.send("ask")
        plays = {play["topic"]: play for play in player.view["table"]["plays"]}
        assert list(move.cell) in [target["cell"] for target in plays[str(move.play)]["targets"]]
        player.send("next")
        assert move.play.fact.equation in player.view["say"] and "plays" not in player.view["table"]
        player.send("study", topic="move")
        assert player.view["study"]["pages"][0][1]["equation"] == move.play.fact.equation
    assert player.send("leave")["kind"] == "won"


def test_a_stuck_game_shows_in_the_stepper_why_there_is_no_play():
    player = Player(table=SQUARE | {"hand": ["9"] * 5})
    player.send("watch")
    player.send("ask")
    player.send("study", topic=player.view["table"]["no_play"]["topic"])
    assert {kind for kind, _ in player.view["study"]["pages"]} == {"no_play"}
    assert "No play is left" in player.view["say"]
