import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

import mia_edu
from mia_edu.games.chance import one_of
from mia_edu.games.facts import Fact
from mia_edu.locale import LANGUAGES, Words
from mia_edu.teaching.answers import OUTCOMES, Answer
from mia_edu.teaching.avatars import AVATARS, avatar_name, avatar_svg
from mia_edu.teaching.levels import LEVELS, SIGN_CHOICES, on_cards, suggested_level
from mia_edu.teaching.mastery import DAY, FACTS, RULE, Mastery
from mia_edu.teaching.mastery_grid import grid_view
from mia_edu.teaching.skills import LADDER, SKILLS

FACT = Fact(5, "+", 8)


def answers(outcomes, fact=FACT, gap=DAY):
    """ "slow" and "untimed" are found too."""
    times = {"found": 3, "slow": 7, "helped": 3}
    return [
        Answer(f"{fact} {n}", "default", fact, outcome, n * gap, "drills", times.get(word))
        for n, word in enumerate(outcomes.split())
        for outcome in ["found" if word in ("slow", "untimed") else word]
    ]


def state_after(log, days=0, fact=FACT):
    return Mastery(log)[fact].state((log[-1].at if log else 0) + days * DAY)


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
        ("untimed untimed untimed", "learning"),
        ("found untimed found", "fluent"),
        ("found found wrong", "learning"),
        ("found found wrong found", "learning"),
        ("found found wrong found found", "fluent"),
        ("found found missed missed missed", "fluent"),
        ("found found slow", "learning"),
        ("helped helped helped", "weak"),
        ("wrong", "weak"),
        ("wrong found", "learning"),
        ("wrong wrong found", "weak"),
        ("wrong wrong wrong found found", "fluent"),
    ],
)
def test_fluent_takes_quick_right_answers_on_two_days_running(outcomes, state):
    assert state_after(answers(outcomes)) == state


def test_answers_on_one_day_never_make_a_fact_fluent():
    assert state_after(answers("found " * 14, gap=3600)) == "learning"


def test_an_answer_soon_after_seeing_the_fact_does_not_count():
    first, seen, soon = answers("found untimed found")
    assert state_after([first, seen, replace(soon, at=seen.at + 300)]) == "learning"
    assert state_after([first, seen, replace(soon, at=seen.at + 3600)]) == "fluent"


def test_fluency_fades_and_lasts_longer_the_longer_it_has_held():
    new, old = answers("found found"), answers("found " * 5, gap=7 * DAY)
    assert [state_after(new, days) for days in (7, 14, 30)] == ["fluent", "fluent", "learning"]
    assert [state_after(old, days) for days in (30, 80)] == ["fluent", "learning"]


def timed(fact, seconds, at):
    return Answer(f"{fact} {at}", "default", fact, "found", at, "drills", seconds)


@pytest.mark.parametrize(
    ("tapping", "took", "extra", "state"),
    [(1, 5.5, 0, "learning"), (4, 5.5, 0, "fluent"), (7, 8, 0, "learning"), (7, 8, 3, "fluent")],
)
def test_quick_allows_for_a_childs_hands_and_past_six_seconds_takes_the_teacher(
    tapping, took, extra, state
):
    easy = [timed(Fact(1, "+", n), tapping, n) for n in range(1, 9)]
    log = [*easy, timed(FACT, took, DAY), timed(FACT, took, 2 * DAY)]
    assert Mastery(log, extra)[FACT].state(2 * DAY) == state


def test_a_child_whose_quick_answers_do_not_hold_needs_more_days():
    shaky = [a for fact in FACTS[:12] for a in answers("found wrong", fact)]
    later = [replace(a, at=a.at + 2 * DAY) for a in answers("found found")]
    assert state_after(sorted(shaky, key=lambda a: a.at) + later) == "learning"


def test_a_question_counts_once_however_it_was_put_right():
    mastery = Mastery(answers("found found wrong wrong helped missed helped", gap=5))
    record, (sitting,) = mastery[Fact(8, "+", 5)], mastery.sittings
    assert (record.found, record.wrong, record.helped, record.missed) == (2, 1, 1, 1)
    assert (sitting.questions, sitting.found, sitting.missed, len(mastery.mistakes)) == (4, 2, 1, 1)


def test_a_wrong_number_in_a_gap_is_about_the_fact_that_was_asked():
    made = Fact(4, "+", 8)
    wrong = Answer("a", "default", made, "wrong", 0, "drills", asked="8+?=13", given="4")
    assert (state_after([wrong]), state_after([wrong], fact=made)) == ("weak", "new")


@pytest.mark.parametrize(
    ("outcome", "slip", "state"),
    [
        ("found", None, "learning"),
        ("helped", None, "new"),
        ("wrong", "other-sign", "new"),
        ("wrong", "off-by-one", "weak"),
    ],
)
def test_a_play_says_nothing_of_speed_and_a_misread_card_nothing_of_the_fact(outcome, slip, state):
    log = [replace(a, outcome=outcome, slip=slip, asked="+13/-4") for a in answers("found " * 3)]
    assert state_after(log) == state


def test_a_skill_is_secure_on_varied_numbers_with_both_signs_on_several_days():
    skill, rng = SKILLS["two-digits-regrouping"], Random(1)
    varied = [skill.draw(rng, "+-"[n % 2]) for n in range(9)]

    def state(facts, a_day=3, days_later=0):
        log = [timed(fact, 50, n // a_day * DAY + n) for n, fact in enumerate(facts)]
        return Mastery(log).skills[skill].state(log[-1].at + days_later * DAY)

    assert state(varied) == "secure"
    assert state(varied, a_day=9) == state(varied[:2] * 5) == state(varied[::2] * 2) == "learning"
    assert state(varied, days_later=200) == "learning"


def test_a_fact_rests_for_as_long_as_it_has_stayed_right():
    record = Mastery(answers("untimed untimed untimed", gap=2 * DAY))[FACT]
    assert [record.due(day * DAY) for day in (5, 7.9, 8)] == [False, False, True]
    assert Mastery(answers("found found missed", gap=1000))[FACT].due(3000)


def test_weights_rise_from_fluent_to_weak():
    cases = [("found found", 0), ("found", 0), ("found found", 9), ("", 0), ("wrong found", 0)]
    cases += [("wrong", 0), ("wrong wrong", 0), ("wrong wrong wrong", 0)]
    weights = [Mastery(answers(text)).weights(days * DAY)[FACT] for text, days in cases]
    assert weights == [1, 2, 3, 4, 5, 10, 20, 30]


def mixed_log(seed, count=400):
    rng, log, at = Random(seed), [], 0
    facts = [*FACTS[:4], *(skill.draw(rng) for skill in LADDER), Fact(2000, "+", 1)]
    for n in range(count):
        at += one_of([5.1, 5, 300, 5, 5, DAY], rng)
        fact, outcome = one_of(facts, rng), one_of([*OUTCOMES, *["found"] * 9], rng)
        asked = one_of([f"{fact}=?", f"{fact}=?", "+5/-4", None], rng)
        seconds = one_of([None, 3, 3, 9], rng)
        log.append(Answer(str(n), "default", fact, outcome, at, "drills", seconds, None, asked))
    return log


@pytest.mark.parametrize("seed", range(5))
def test_a_summary_goes_on_exactly_as_the_whole_log_does(seed):
    log = mixed_log(seed)
    whole = Mastery(log)
    for cut in range(0, 400, 37):
        resumed = Mastery.unpacked(Mastery(log[:cut]).packed())
        for answer in log[cut:]:
            resumed.add(answer)
        assert resumed.packed() == whole.packed()
        assert resumed.sittings == whole.sittings


@pytest.mark.parametrize("damaged", ["", "AAAA", "ñ", b64encode(zlib.compress(b"[1]")).decode()])
def test_a_damaged_summary_is_no_summary(damaged):
    assert Mastery.unpacked(damaged) is None


def test_a_change_of_the_rule_comes_with_a_new_number_in_python_and_in_the_browser():
    summary = zlib.decompress(b64decode(Mastery(mixed_log(1)).packed()))
    assert (RULE, sha256(summary).hexdigest()[:12]) == (1, "a89ef7da52c0")
    script = Path(mia_edu.__file__).with_name("static") / "kit" / "summaries.js"
    assert f"const RULE = {RULE};" in script.read_text(encoding="utf-8")


def test_the_grid_shows_every_fact_and_sums_both_ways_round():
    log = answers("found found") + answers("wrong", Fact(13, "-", 5))
    sums, differences = grid_view(
        Mastery(sorted(log, key=lambda a: a.at)), DAY, Words("en"), counts=True
    )["blocks"]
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
    assert [first.stars(mastery, DAY, "sums") for mastery in steps] == [0, 1, 2, 3]
    assert [suggested_level(m, DAY, "sums").name for m in steps[1:3]] == ["counting-on", "doubles"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_dozen_different_faces(lang):
    assert len({avatar_name(picture, Words(lang)) for picture in AVATARS}) == 31
    assert len({avatar_svg(picture, Words(lang)).split(">", 1)[1] for picture in AVATARS}) == 31
