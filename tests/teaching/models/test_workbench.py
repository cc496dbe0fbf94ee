"""Every model: its equation is true, "Show me" arrives, and a hint keeps its secret."""

import re
from random import Random

import pytest

from mia_edu import MiaError, explain
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.teaching.missing import answer_of, read_problem
from mia_edu.teaching.models.choice import kind_for
from mia_edu.teaching.models.kinds import LARGEST, size_of
from mia_edu.teaching.models.scene import Look
from mia_edu.teaching.models.workbench import MODELS, MOST_MOVES, Workbench
from tests.teaching.models.checking import forms, possible_moves, problems_to, text_of, values_of

EN, ES = Words("en"), Words("es")


def sample(limit, count, rng):
    wholes = (rng.choice([rng.randint(0, limit), rng.randint(0, 20), limit]) for _ in range(count))
    parts = ((whole, rng.choice([rng.randint(0, whole), whole // 10 * 10])) for whole in wholes)
    return [rng.choice(list(forms(part, whole - part))) for whole, part in parts]


def play_through(kind, problem, strategy=None):
    model = MODELS[kind](problem, strategy)
    assert text_of(model.equation()).count("?") == 1
    for step in model.steps():
        assert ES(f"models.steps.{step.key}", **step.values)
        assert step.moves
        for move in step.moves:
            assert model.move(*move), (kind, problem, move)
            assert len(values_of(model)) == 1, (kind, problem, model.equation())
    assert model.done, (kind, problem)
    assert (str(answer_of(problem)), "answer") in model.equation()
    return model


@pytest.mark.parametrize("kind", MODELS)
def test_show_me_reaches_the_answer_by_true_equations(kind):
    for problem in problems_to(20) + sample(LARGEST[kind], 150, Random(kind)):
        play_through(kind, problem)


def test_every_problem_to_999_opens_in_a_model():
    # Which model is chosen depends only on the strategy and on the largest number.
    problems = problems_to(20) + sample(999, 300, Random(1))
    names = {strategy.name for problem in problems for strategy in explain(problem).strategies}
    for whole in range(1000):
        for problem in forms(whole // 3, whole - whole // 3):
            assert all(LARGEST[kind_for(problem, name)] >= whole for name in names)
    for problem in problems:
        for strategy in explain(problem).strategies:
            play_through(kind_for(problem, strategy.name), problem, strategy.name)


@pytest.mark.parametrize("kind", MODELS)
def test_whatever_is_moved_the_equation_is_true_and_all_stays_in_the_scene(kind):
    rng = Random(kind)
    numbers = [None, 0, 1, 7, 10, 20, LARGEST[kind]]
    for shown in numbers + sample(LARGEST[kind], 24, rng):
        bench = Workbench(kind, shown)
        for _ in range(6):
            view = bench.view(rng.choice([EN, ES]))
            for scene in view["scenes"]:
                spots = [piece["box"] for piece in scene["pieces"]]
                assert all(0 < x < scene["width"] and 0 < y < scene["height"] for x, y, *_ in spots)
                assert len({piece["id"] for piece in scene["pieces"]}) == len(spots)
            moves = possible_moves(view["scenes"][0], view["tools"])
            for move in rng.sample(moves, min(12, len(moves))):
                before, made = bench.model.equation(), len(bench.moves)
                bench.move(move)
                assert len(values_of(bench.model)) == 1, (shown, bench.moves)
                assert len(bench.moves) > made or bench.model.equation() == before


def test_the_equation_of_every_way_to_lay_out_counters_and_beads_counts_them():
    for first in range(11):
        for second in range(11):
            frames, beads = Workbench("frames", None), Workbench("beads", None)
            frames.go(0, [("red", "0")] * first + [("blue", "10")] * second)
            rods = (("top", first), ("bottom", second))
            beads.go(0, [(f"{rod}{count - 1}", "left") for rod, count in rods])
            both = f"{first} + {second} = " * bool(first and second)
            for bench in (frames, beads):
                assert text_of(bench.model.equation()) == f"{both}{first + second}"


@pytest.mark.parametrize("kind", MODELS)
def test_a_hint_never_writes_the_answer(kind):
    for written in ("8+5", "13-5", "7+?=11", "?-4=9", "15-?=6", "47+38", "82-37", "60+40"):
        problem = read_problem(written)
        if size_of(problem) > LARGEST[kind]:
            continue
        hint, answer = Workbench(kind, problem, hint=True), rf"\b{answer_of(problem)}\b"
        moves = [move for step in Workbench(kind, problem).steps for move in step.moves]
        assert hint.steps == []
        assert not re.search(answer, hint.view(EN)["alternative"])
        for move in moves:
            hint.move(move)
            view = hint.view(EN)
            assert not re.search(answer, text_of(view["equation"]) + " " + view["sentence"]), move
            marker = [p for p in view["scenes"][0]["pieces"] if p["id"] == "marker"]
            assert not any(re.search(answer, p["text"] + " " + p["label"]) for p in marker)
        assert hint.model.done


def jumps(*sizes):
    return [("jump", str(size)) for size in sizes]


def taken(*counters):
    return [(f"counter{number}", "tray") for number in counters]


def blocks(source, target, *places):
    return [(f"{source} {place}", f"{target} {place}") for place in places]


OVER = [("counter13", "8"), ("counter12", "9")]
GROUP, BREAK, TURN = ("mat 0", "mat 1"), ("mat 1", "mat 0"), ("start", "other")
TRIES = [
    ("frames", "8+5", OVER, "make-ten", "8 + 5 = 10 + 3 = 13"),
    ("frames", "8+5", OVER[:1], None, "8 + 5 = 9 + 4"),
    ("frames", "13-5", taken(13, 12, 11, 10, 9), "back-through-ten", "13 − 5 = 8"),
    ("frames", "13-5", taken(1, 2, 3, 4, 5), "take-from-ten", "13 − 5 = 8"),
    ("frames", "13-5", taken(1, 13, 2, 12, 11), None, "13 − 5 = 8"),
    ("frames", "13-5", taken(13, 12, 11), None, "13 − 5 = 10 − 2"),
    ("frames", "17-3", taken(17, 16, 15), "tens-and-ones", "17 − 3 = 14"),
    ("frames", "7+?=10", [("blue", "0")] * 3, "fill-up", "7 + 3 = 10"),
    ("beads", "6+6", [("bottom5", "left")], "doubles", "6 + 6 = 12"),
    ("beads", "6+7", [("bottom5", "left"), ("bottom6", "left")], "near-doubles", None),
    ("beads", "6+7", [("bottom6", "left")], None, "6 + 7 = 13"),
    ("beads", "6+6", [("top9", "left"), ("bottom1", "left")], "make-ten", "6 + 6 = 10 + 2 = 12"),
    ("beads", "13-9", [("top1", "right")], "take-from-ten", "13 − 9 = 4"),
    ("line", "8+5", jumps(2, 3), "make-ten", "8 + 5 = 10 + 3 = 13"),
    ("line", "8+5", jumps(3, 2), None, "8 + 5 = 13"),
    ("line", "8+5", jumps(5), None, "8 + 5 = 13"),
    ("line", "8+5", jumps(2, 4, -1), None, "8 + 5 = 13"),
    ("line", "8+5", jumps(1, 1, 1, 1, 1), "count-on", "8 + 5 = 13"),
    ("line", "5+9", jumps(10, -1), "add-nine", "5 + 9 = 15 − 1 = 14"),
    ("line", "11-9", [TURN, *jumps(1, 1)], "count-up", "11 − 9 = 1 + 1 = 2"),
    ("open-line", "47+38", jumps(30, 3, 5), "jump", "47 + 38 = 80 + 5 = 85"),
    ("open-line", "47+38", jumps(40), None, "47 + 38 = 87 − 2"),
    ("open-line", "47+38", jumps(40, -2), "round-and-adjust", "47 + 38 = 87 − 2 = 85"),
    ("open-line", "47+38", jumps(50, -10, -2), None, "47 + 38 = 85"),
    ("open-line", "52-7", jumps(-2, -5), "through-a-ten", "52 − 7 = 50 − 5 = 45"),
    ("square", "46+20", [("marker", "56"), ("marker", "66")], "count-in-tens", None),
    ("bars", "82-37", jumps(3, 40, 2), "count-up", "82 − 37 = 3 + 40 + 2 = 45"),
    ("bond", "8+5", [("left 1", "whole"), ("right 1", "whole")], "parts-and-whole", "8 + 5 = 13"),
    (
        "bond",
        "47+38",
        [("left 1", "right")] * 2 + [("left 1", "whole"), ("right 10", "whole")],
        "give-and-take",
        "47 + 38 = 45 + 40 = 85",
    ),
    ("blocks", "47+38", blocks("tray", "mat", 1, 0), None, "47 + 38 = 70 + 15"),
    ("blocks", "47+38", [*blocks("tray", "mat", 1, 0), GROUP], "largest-first", "47 + 38 = 85"),
    ("blocks", "47+38", [*blocks("tray", "mat", 0, 1), GROUP], "columns", "47 + 38 = 85"),
    ("blocks", "42-13", [BREAK], None, "42 − 13 = 30 + 12 − 13"),
    ("blocks", "42-13", [BREAK, *blocks("mat", "tray", 0, 1, 0, 0)], None, "42 − 13 = 29"),
]


@pytest.mark.parametrize(("kind", "problem", "moves", "strategy", "equation"), TRIES)
def test_a_strategy_is_named_only_when_the_moves_show_it(kind, problem, moves, strategy, equation):
    bench = Workbench(kind, read_problem(problem))
    bench.go(0, moves)
    assert (bench.moves, bench.model.strategy()) == (moves, strategy)
    view = bench.view(ES)
    assert equation in (None, text_of(view["equation"]))
    assert (view["strategy"] is None) == (strategy is None)
    assert not strategy or view["sentence"] == ES(f"models.verdicts.{strategy}")


@pytest.mark.parametrize(
    ("problem", "strategy"),
    [
        *(("8+5", "make-ten"), ("3+8", "count-on"), ("4+9", "add-nine"), ("7+6", "near-doubles")),
        *(("6+6", "doubles"), ("12-6", "halves"), ("13-5", "back-through-ten")),
        *(("11-9", "count-up"), ("47+38", "round-and-adjust"), ("47+38", "give-and-take")),
        *(("400-126", "columns"), ("30+40", "whole-tens"), ("37+?=82", "count-up")),
    ],
)
def test_show_me_follows_the_explanations_strategy(problem, strategy):
    problem = read_problem(problem)
    assert play_through(kind_for(problem, strategy), problem, strategy).strategy() == strategy


def test_blocks_group_and_break_and_never_pass_999():
    bench = Workbench("blocks", 109)
    seen = []
    for move in [GROUP, ("spare 0", "mat 0"), GROUP, ("mat 2", "mat 1"), ("mat 1", "spare 1")]:
        bench.move(move)
        seen.append(text_of(bench.model.equation()))
    assert seen == ["100 + 9 = 109", "100 + 10 = 110", "100 + 10 = 110", "110", "100"]
    assert bench.model.alternative(Look(EN)) == "On the mat: 10 tens."
    assert not Workbench("blocks", 999).model.move("spare 0", "mat 0")


@pytest.mark.parametrize("kind", MODELS)
def test_nonsense_moves_nothing(kind):
    bench = Workbench(kind, Fact(8, "+", 5))
    words = ["", "marker", "jump", "-", "²", "٣", "1e3", "-999", "left x", "mat 7", "line", "top10"]
    bench.go(0, [(piece, place) for piece in words for place in words])
    assert bench.moves == []


def test_moves_have_a_limit_that_starting_again_lifts():
    bench = Workbench("line", 5)
    bench.go(0, jumps(1, -1) * (MOST_MOVES // 2))
    with pytest.raises(MiaError, match="Start again"):
        bench.move(("jump", "1"))
    bench.go(0, jumps(1))
    assert text_of(bench.model.equation()) == "5 + 1 = 6"


@pytest.mark.parametrize("kind", MODELS)
def test_only_a_child_who_has_gone_past_is_told_so(kind):
    rng, told = Random(kind), 0
    for problem in sample(min(LARGEST[kind], 100), 40, rng):
        model = MODELS[kind](problem)
        for _ in range(8):
            if moves := list(possible_moves(model.scene(Look(EN, False, False, False)).to_json())):
                model.move(*rng.choice(moves))
            is_told = model.prompt(EN) == EN("models.prompts.past")
            assert not (is_told and (model.done or not model.moved))
            if is_told and not model.task.asks_amount and "?" not in text_of(model.equation()):
                back = "−" if model.task.adds else "+"
                assert text_of(model.equation()).split()[-2] == back
            told += is_told
    assert bool(told) == (kind not in ("bond", "bars"))  # these two stop at the goal
