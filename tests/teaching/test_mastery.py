from dataclasses import replace
from random import Random

import pytest

from mia_edu.games.facts import Fact
from mia_edu.locale import LANGUAGES, Words
from mia_edu.teaching.answers import OUTCOMES, Answer
from mia_edu.teaching.avatars import AVATARS, avatar_name, avatar_svg
from mia_edu.teaching.levels import LEVELS, SIGN_CHOICES, on_cards, suggested_level
from mia_edu.teaching.mastery import DAY, FACTS, Mastery
from mia_edu.teaching.mastery_grid import grid_view

FACT = Fact(5, "+", 8)


def answers(outcomes, fact=FACT, gap=1000):
    """ "slow" is found, but not quickly."""
    return [
        Answer(
            f"{fact} {n}", "default", fact, word.replace("slow", "found"), n * gap, "drills", took
        )
        for n, word in enumerate(outcomes.split())
        for took in [7 if word == "slow" else 6]
    ]


def test_there_are_the_135_facts():
    sums = {Fact(a, "+", b).canonical for a in range(1, 10) for b in range(1, 10)}
    small = {Fact(a, "-", b) for a in range(1, 10) for b in range(1, a + 1)}
    undoing = {Fact(f.result, "-", b) for f in sums for b in (f.a, f.b) if f.result >= 10}
    assert (len(sums), len(small), len(undoing), len(FACTS)) == (45, 45, 45, 135)
    assert set(FACTS) == sums | small | undoing


@pytest.mark.parametrize(
    ("outcomes", "state"),
    [
        ("", "new"),
        ("missed missed", "new"),
        ("found", "learning"),
        ("found found", "fluent"),
        ("found wrong found", "fluent"),
        ("found found missed missed missed", "fluent"),
        ("found slow slow", "learning"),
        ("helped helped helped", "weak"),
        ("wrong found", "learning"),
        ("wrong wrong found", "weak"),
        ("found found wrong helped", "weak"),
        ("wrong wrong wrong found found", "fluent"),
    ],
)
def test_two_quick_unaided_answers_of_the_last_three_are_fluent(outcomes, state):
    assert Mastery(answers(outcomes))[FACT].state == state


def test_putting_a_wrong_answer_right_is_not_a_second_try():
    record = Mastery(answers("found found wrong wrong helped missed", gap=5))[Fact(8, "+", 5)]
    assert (record.state, record.failures) == ("fluent", 1)
    assert (record.found, record.wrong, record.helped, record.missed) == (2, 2, 1, 1)


def test_facts_outside_the_grid_are_left_out():
    assert Mastery(answers("wrong", Fact(38, "+", 6))).essentials() == []


def test_a_fact_rests_for_as_long_as_it_has_stayed_right():
    record = Mastery(answers("found found found", gap=2 * DAY))[FACT]
    assert [record.due(day * DAY) for day in (5, 7.9, 8)] == [False, False, True]
    assert Mastery(answers("found found missed"))[FACT].due(3000)


def test_weights_rise_from_fluent_to_weak():
    cases = [("found found", 0), ("found", 0), ("found found", 9), ("", 0), ("wrong found", 0)]
    cases += [("wrong", 0), ("wrong wrong", 0), ("wrong wrong wrong", 0)]
    weights = [Mastery(answers(text)).weights(days * DAY)[FACT] for text, days in cases]
    assert weights == [1, 2, 3, 4, 5, 10, 20, 30]


@pytest.mark.parametrize("seed", range(20))
def test_the_essentials_stand_for_the_whole_log_now_and_later(seed):
    rng, log, at = Random(seed), [], 0
    for n in range(400):
        at += rng.choice([5, 5, 300, DAY])
        outcome = rng.choice([*OUTCOMES, "found", "found"])
        log.append(Answer(str(n), "default", rng.choice(FACTS[:4]), outcome, at, "drills"))
        log[-1] = replace(log[-1], seconds=rng.choice([None, 3, 9]), asked=rng.choice("ab"))
    for cut in range(0, 400, 9):
        kept = Mastery(log[:cut]).essentials()
        assert len(kept) <= 5 * 4
        for later in (cut, cut + 1, cut + 6):
            whole, short = Mastery(log[:later]), Mastery(kept + log[cut:later])
            now = log[cut].at + DAY
            assert short.weights(now, FACTS[:4]) == whole.weights(now, FACTS[:4])
            assert [short[f].state for f in FACTS[:4]] == [whole[f].state for f in FACTS[:4]]


def test_the_grid_shows_every_fact_and_sums_both_ways_round():
    log = answers("found found") + answers("wrong", Fact(13, "-", 5))
    sums, differences = grid_view(Mastery(log), Words("en"), counts=True)["blocks"]
    cells = {c["text"]: c for block in (sums, differences) for row in block["rows"] for c in row}
    assert {Fact.parse(text).canonical for text in cells} == set(FACTS)
    filled = {text: cell["state"] for text, cell in cells.items() if cell["fill"]}
    assert filled == {"5+8": "fluent", "8+5": "fluent", "13−5": "weak"}
    assert sums["label"] == "Sums: 1 of 45 known by heart."
    assert differences["label"] == "Differences: 0 of 90 known by heart. To practise: 13 − 5."
    assert cells["8+5"]["note"] == "found 2, helped 0, wrong 0, missed 0"


def test_the_rungs_below_the_top_cover_every_fact():
    assert {fact for level in [*LEVELS.values()][:-1] for fact in level.facts()} == set(FACTS)
    assert " ".join(map(str, LEVELS["partners-of-ten"].sums)) == "1+9 2+8 3+7 4+6 5+5"


@pytest.mark.parametrize("signs", SIGN_CHOICES)
@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_every_level_can_be_played_with_cards_and_is_named(level, signs):
    facts = level.card_facts(signs)
    assert all(map(on_cards, facts))
    assert {fact.sign for fact in facts} == set({"sums": "+", "differences": "-"}.get(signs, "+-"))
    assert level.title(Words("en"), signs) != level.title(Words("es"), signs)


def test_stars_lead_up_the_ladder():
    first = LEVELS["counting-on"]

    def knowing(count, outcomes):
        return Mastery(a for fact in first.sums[:count] for a in answers(outcomes, fact))

    steps = [knowing(3, "found"), knowing(4, "found"), knowing(11, "found")]
    steps.append(knowing(16, "found found"))
    assert [first.stars(mastery, "sums") for mastery in steps] == [0, 1, 2, 3]
    assert [suggested_level(m, "sums").name for m in steps[1:3]] == ["counting-on", "doubles"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_dozen_different_faces(lang):
    assert len({avatar_name(picture, Words(lang)) for picture in AVATARS}) == 12
    assert len({avatar_svg(picture, Words(lang)).split(">", 1)[1] for picture in AVATARS}) == 12
