import json
import re
from random import Random

import pytest

from mia_edu import Drills, MiaError
from mia_edu.games.cards import Play, plays_for
from mia_edu.teaching.questions import KINDS
from tests.presenting.tablets import Tab, play_actions, right_actions, wrong_actions


def outcomes(tab):
    return [answer.outcome for answer in tab.history]


def test_a_mixed_round_has_all_five_kinds():
    tab, kinds = Tab({}, kind="mix", level="within-ten", seed=2), set()
    while tab.attempt:
        kinds.add(tab.view["kind"])
        tab.solve()
        tab.send("next")
    assert kinds == set(KINDS)
    assert tab.view["say"] == "Brilliant! You got 8 of 8 at the first try."
    assert set(outcomes(tab)) == {"found"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_answer_is_diagnosed_and_the_right_one_then_counts_as_helped(kind):
    tab = Tab({}, kind=kind, level="within-ten", seed=1)
    tab.act(wrong_actions(tab.attempt))
    assert tab.view["panel"]["diagnosis"]["sentences"]
    assert not tab.view["solved"]
    tab.act(right_actions(tab.attempt))
    wrong, right = tab.history
    assert outcomes(tab) == ["wrong", "helped"]
    assert wrong.asked == right.asked
    assert (right.seconds is not None) == (kind in ("result", "missing"))
    if kind not in ("result", "missing"):
        assert wrong.fact == Play.parse(wrong.given).fact


def test_forgetting_the_mirror_is_named():
    tab = Tab({}, kind="mirror", level="within-ten", seed=1)
    question = tab.attempt.question
    assert all("sign" not in option for option in tab.view["options"])
    tab.act(play_actions(question.hand, plays_for(question.hand, question.printed.options)[0]))
    assert tab.history[0].slip == "forgot-mirror"
    assert all("sign" in option for option in tab.view["options"])


def test_hints_go_from_the_operation_to_one_card_to_the_whole_play():
    tab = Tab({}, kind="pair", level="crossing-ten", signs="sums", seed=1)
    fact, hand = tab.attempt.question.fact, tab.attempt.question.hand
    assert tab.send("hint")["view"]["say"] == f"Look for a sum of {fact.result}."
    assert tab.view["hinted"] == []
    assert tab.send("hint")["view"]["panel"]["hint"]["question"] == f"{fact.b} + ? = {fact.result}"
    assert [hand[place] for place in tab.view["hinted"]] == [str(fact.b)]
    assert tab.send("hint")["view"]["panel"]["explanation"]["result"] == fact.result
    assert [hand[place] for place in tab.view["hinted"]] == [str(fact.b), str(fact.a)]
    tab.solve()
    assert outcomes(tab) == ["helped"]


def test_a_pair_found_twice_counts_once():
    tab = Tab({}, kind="all-pairs", level="partners-of-ten", signs="sums", seed=1)
    tab.act(right_actions(tab.attempt) * 2)
    assert "found it already" in tab.view["say"]
    assert outcomes(tab) == ["found"]


def test_a_late_tap_is_not_an_answer_to_the_next_question():
    tab = Tab({}, kind="result", level="doubles", seed=1)
    first = tab.reply["moment"]
    tab.solve()
    tab.send("answer", number=20, moment=first)
    tab.send("next")
    tab.send("next")
    tab.send("answer", number=20, moment=first)
    assert (outcomes(tab), tab.view["question"]) == (["found"], 1)


def test_a_good_round_offers_the_next_level_and_a_poor_one_does_not():
    tab = Tab({}, size=4)
    tab.send("start", kind="result")
    while tab.attempt:
        tab.send("hint")
        tab.solve()
        tab.send("next")
    assert tab.send("climb")["view"]["higher"] is None
    tab.send("start")
    tab.play_round()
    assert tab.send("climb")["view"]["rung"]["name"] == "doubles"
    assert Tab(tab.storage, size=4).send("menu")["view"]["level"] == "doubles"


def test_a_long_round_lists_the_facts_that_needed_help():
    tab = Tab({}, kind="result", level="all", size=30)
    for _ in range(29):
        tab.solve()
        tab.send("next")
    tab.send("hint")
    hard = tab.attempt.question.fact
    tab.play_round()
    assert (len(tab.view["facts"]), tab.view["facts"][0]["equation"]) == (12, hard.equation)
    explained = tab.send("explain", place=tab.view["facts"][0]["place"])["view"]["explanation"]
    assert explained["equation"] == hard.equation


def test_a_link_fixes_what_the_child_cannot_change():
    tab = Tab(
        {}, link={"level": "Nines", "signs": "sums", "hints": "no", "size": "3", "clock": "1"}
    )
    assert ([rung["name"] for rung in tab.view["levels"]], tab.view["sign_choices"]) == (
        ["nines"],
        [],
    )
    assert tab.send("level", level="doubles")["notice"] == "Your teacher has chosen this."
    tab.send("start", kind="result")
    assert tab.send("hint")["notice"] == "Your teacher has chosen this."
    tab.play_round()
    assert (len(tab.view["facts"]), tab.view["higher"]) == (3, None)
    assert tab.view["clock"] == {"seconds": 4, "runs_for": 0}
    assert "clock" not in Tab({}, kind="result", level="nines").view


def test_a_seed_gives_every_child_the_same_questions():
    practised = Tab({}, kind="result", level="doubles")
    practised.act(wrong_actions(practised.attempt))
    rounds = []
    for storage in ({}, practised.storage):
        tab = Tab(storage, kind="mix", level="doubles", seed=10**18)
        tab.play_round()
        rounds.append(tab.view["facts"])
    assert rounds[0] == rounds[1]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_any_taps_leave_true_sums_and_survive_a_reload(lang):
    rng, tab = Random(lang), Tab({}, lang)
    equations = 0
    for _ in range(400):
        if tab.attempt and not tab.attempt.solved:
            picks = [{"type": "pick", "card": rng.randrange(5)}, {"type": "pick", "sign": "-"}]
            ways = [right_actions(tab.attempt), wrong_actions(tab.attempt), [{"type": "hint"}]]
            tab.act(rng.choice([*ways, ways[0], picks, [{"type": "check"}]]))
        elif tab.view["screen"] == "menu":
            tab.send("level", level=rng.choice(tab.view["levels"])["name"])
            tab.send("start", kind=rng.choice(["mix", *KINDS]))
        else:
            tab.send(rng.choice(["next", "next", "menu"]))
        assert "notice" not in tab.reply
        text = json.dumps(tab.view, ensure_ascii=False)
        for a, sign, b, result in re.findall(r"(\d+) ([+−]) (\d+) = (\d+)", text):
            assert int(a) + int(b) * (1 if sign == "+" else -1) == int(result)
            equations += 1
        if rng.random() < 0.2:
            view, tab = tab.view, Tab(tab.storage, lang, now=tab.now)
            assert tab.view == view
    assert equations > 200


def test_the_widget_describes_its_question_and_names_a_bad_setting():
    drills = Drills(kind="result", level="doubles", signs="sums", seed=1, lang="es")
    assert re.fullmatch(r"Práctica: Dobles\. Pregunta 1 de 8: (\d) \+ \1 = \?", repr(drills))
    with pytest.raises(MiaError, match="“level” cannot be “hard”"):
        Drills(level="hard")
