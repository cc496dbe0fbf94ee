import json
import re
from random import Random

import pytest

from mia_edu import MiaError, Routine
from mia_edu.activities.routine.kinds import ROUTINES, String, TrueOrFalse
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.teaching import stories
from mia_edu.teaching.claims import read_claim
from mia_edu.teaching.missing import answer_of, fact_of, read_problem
from mia_edu.teaching.skills import LADDER, STAGES, skill_of
from tests.activities.replaying import Replay
from tests.activities.tapping import tap

SIDE = r"\d+(?: [+−] \d+)*"
EQUATION = re.compile(rf"(?<![\d?□] [+−] )\b({SIDE}) ([=≠]) ({SIDE})\b(?! [+−] [?□])")
COMPARISON = re.compile(rf"({SIDE}) (?:is|es) (\d+) (more|más|less|menos) (?:than|que) ({SIDE})")
DRAWING = re.compile(r"<(?!svg|/text)[^>]*>")
SEEDS = range(10)
EN = Words("en")


def value(side):
    return sum(map(int, side.replace(" ", "").replace("−", "+-").split("+")))


def untrue(text):
    """Every equation and comparison in a text that does not hold."""
    found = [m[0] for m in EQUATION.finditer(text) if (value(m[1]) == value(m[3])) != (m[2] == "=")]
    for m in COMPARISON.finditer(text):
        if value(m[1]) - value(m[4]) != int(m[2]) * (1 if m[3] in ("more", "más") else -1):
            found.append(m[0])
    return found


def on_cards(line):
    """The line as a child reads it from the cards and signs themselves."""
    return " ".join(
        "?" if piece.get("role") == "hidden" else piece.get("sign") or piece["card"]["label"]
        for piece in line["pieces"]
    )


def everything_in(scene):
    """Its sentences, and the label and the lettering of each picture."""
    written = DRAWING.sub("", json.dumps(scene, ensure_ascii=False))
    return " | ".join([written, *map(on_cards, scene["lines"])])


def made(kind, skill, seed):
    written = [*map(str, ROUTINES[kind].make(skill, Random(seed), ""))]
    assert 1 <= len(written) == len(set(written)) <= ROUTINES[kind].most
    return written, ROUTINES[kind](written, "", seed)


def test_the_checker_notices_what_is_untrue():
    text = "8 + 5 = 13 + 2. 8 ≠ 4 + 4. 9 is 1 less than 8. 13 − 5 = 8. ? + 3 = 5. 7 es 1 más que 6."
    assert untrue(text) == ["8 + 5 = 13 + 2", "8 ≠ 4 + 4", "9 is 1 less than 8"]


@pytest.mark.parametrize("skill", LADDER, ids=lambda skill: skill.name)
def test_every_routine_on_every_skill_shows_only_what_is_true(skill):
    for kind in ROUTINES:
        for seed in SEEDS:
            (written, routine), words = made(kind, skill, seed), Words(("en", "es")[seed % 2])
            for index, text in enumerate(written):
                scenes = [routine.scene(index, step, words) for step in range(routine.steps)]
                assert untrue(" | ".join(map(everything_in, scenes))) == [], written
                assert EQUATION.fullmatch(on_cards(scenes[-1]["lines"][-1])), text
                assert all("?" in on_cards(line) for line in scenes[0]["lines"][-1:]), text
            numbers = map(int, re.findall(r"\d+", " ".join(written)))
            assert max(numbers) <= max(STAGES[skill.stage], 10 * (skill.name == "zero"))
            if kind in ("talk", "hidden", "story"):
                assert {skill_of(fact_of(read_problem(text))) for text in written} == {skill}


@pytest.mark.parametrize("skill", LADDER, ids=lambda skill: skill.name)
def test_strings_hang_together_and_claims_go_both_ways(skill):
    for seed in range(20):
        written, string = made("string", skill, seed)
        assert skill in {skill_of(Fact.parse(text)) for text in written}
        assert all(string.link(index, EN) for index in range(1, len(written))), written
        claims = made("true-or-false", skill, seed)[1].claims
        assert {claim.is_true for claim in claims} == {True, False}, claims
        assert len(claims) >= 4


@pytest.mark.parametrize(
    ("string", "said"),
    [
        ("10+3,9+3", "9 is 1 less than 10. So the answer is 1 less: 9 + 3 = 12."),
        ("15-10,15-9", "We take away 1 less. So the answer is 1 more: 15 − 9 = 6."),
        ("8+2,10+3,8+5", "We have added 2 and then 3. That is 5 in all. So 8 + 5 = 13."),
        ("40+30,7+8,47+38", "Put the two answers together: 70 + 15 = 85. So 47 + 38 = 85."),
        ("3+4,30+40", "It is like 3 + 4 = 7, but with tens: 30 + 40 = 70."),
        ("6+1,6+2", "We add 1 more. So the answer is 1 more: 6 + 2 = 8."),
        ("8+5,13-8", "The same three numbers. If 8 + 5 = 13, then 13 − 8 = 5."),
        ("2+9,9+2", "The same numbers, the other way round: 9 + 2 = 11."),
    ],
)
def test_a_string_says_how_one_helps_the_next(string, said):
    written = string.split(",")
    scene = String(written, "", 0).scene(len(written) - 1, 1, EN)
    assert scene["say"] == said
    assert [line["helps"] for line in scene["lines"]] == [True] * (len(written) - 1) + [False]


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ("8+5=9+4", "True. 9 is 1 more than 8. 4 is 1 less than 5. What one gains"),
        ("13=8+5", "True. 8 + 5 = 13. Both sides are worth 13."),
        ("8+5=13+2", "False. 8 + 5 is already 13. 13 + 2 is 2 more than 8 + 5."),
        ("13-5=14-4", "False. 14 is 1 more than 13. We take away 1 less. 14 − 4 is 2 more"),
        ("8+5=8+2+3", "True. 2 + 3 = 5, so both sides are 8 + 5."),
        ("8+5=12", "False. 8 + 5 = 13. One side is worth 13, and the other 12."),
    ],
)
def test_true_or_false_gives_its_reason(claim, said):
    assert TrueOrFalse([claim], "", 0).scene(0, 1, EN)["say"].startswith(said)


def test_hundreds_are_likened_to_ones_and_not_to_tens():
    assert (
        "2 + 5 = 7, but with hundreds"
        in String(["2+5", "20+50", "200+500"], "", 0).scene(2, 1, EN)["say"]
    )


def test_whatever_a_teacher_writes_is_explained_truly():
    rng = Random(1)

    def side(count):
        moves = (f"{rng.choice('++-')}{rng.randrange(4)}" for _ in range(count - 1))
        return f"{rng.randrange(6, 11)}{''.join(moves)}"

    for _ in range(400):
        claim = f"{side(rng.randint(1, 3))}={side(rng.randint(1, 3))}"
        scene = TrueOrFalse([claim], "", 0).scene(0, 1, EN)
        assert untrue(everything_in(scene)) == []
        assert scene["is_true"] == (len({*map(value, claim.replace("-", "−").split("="))}) == 1)
        assert str(read_claim(claim)) == claim
        string = String([side(2) for _ in range(4)], "", 0)
        assert untrue(everything_in(string.scene(3, 1, EN))) == []


@pytest.mark.parametrize("situation", stories.KINDS)
def test_a_story_of_any_kind_has_its_problems_answer(situation):
    kind = ROUTINES["story"]
    written = [*map(str, kind.make(LADDER[12], Random(1), situation))]
    [story] = kind(written, situation, 1).stories
    assert (story.kind, story.answer) == (situation, answer_of(read_problem(written[0])))


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (("talk", ["8+5", "9+4"]), {}, "1 problem, not 2"),
        (("string", []), {}, "1 to 8 problems, not 0"),
        (("hidden", "999+1"), {}, "999"),
        (("true-or-false", "8+5"), {}, "two sides"),
        (("true-or-false", "3-5+4=2"), {}, "3"),
        (("story", "0+?=4"), {}, "zero"),
        (("story", "8+5"), {"situation": "take-from"}, "put-together-total"),
        (("story",), {"skill": "zero", "situation": "compare"}, "no story"),
        (("talk", "8+5"), {"situation": "compare"}, "Only"),
        ((None, "8+5"), {}, "which routine"),
    ],
)
def test_what_cannot_be_shown_is_refused_with_its_cause(arguments, settings, cause):
    with pytest.raises(MiaError, match=cause):
        Routine(*arguments, **settings, lang="en")


def test_a_notebook_prints_the_same_each_time():
    assert repr(Routine("string", skill="make-ten", lang="en")) == "Number string\nMaking ten"
    assert repr(Routine("true-or-false", "8+5=12", lang="en")) == "True or false?\n8 + 5 ≟ 12"


def test_ways_are_turned_in_the_order_that_children_tell_them():
    settings = {"kind": "talk", "problems": "8+6"}
    replay = Replay({"activity": "routine", "settings": settings, "lang": "en"})

    def after(*taps):
        table = [replay.step(1, None, each) for each in taps][-1]["view"]["table"]
        return [(way["name"], bool(way["reason"])) for way in table["ways"]]

    named = after(tap("hello"), tap("next"), tap("turn", way=2), tap("name", way=2, name=" Ana\n"))
    assert named == [("", False), ("", False), ("Ana", True)]
    assert after(tap("next")) == [("", True), ("", False), ("Ana", True)]
    assert after(tap("back")) == named
