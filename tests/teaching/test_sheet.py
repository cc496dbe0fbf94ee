import re
from xml.etree import ElementTree

import pytest

from mia_edu import MiaError, Sheet
from mia_edu.teaching.missing import read_problem
from mia_edu.teaching.pictures import blank

PICTURED = [
    "frames",
    "beads",
    "line",
    "open_line",
    "bond",
    "bars",
    "blocks",
    "square",
    "columns",
    "sums",
    "cards",
]


def numerals(picture):
    return re.findall(r">(\d+)</text>", picture.opening)


@pytest.mark.parametrize("row", PICTURED)
def test_every_row_is_well_formed_and_says_its_questions(row):
    sheet = Sheet(**{row: "8+5; 13 − 5,7+?=10"}, lang="es")
    label = ElementTree.fromstring(sheet._repr_svg_()).get("aria-label")
    assert label.endswith("8 + 5 = ?; 13 − 5 = ?; 7 + ? = 10")


@pytest.mark.parametrize(
    ("problem", "given"),
    [("8+5", ["8", "5"]), ("13-5", ["13", "5"]), ("7+?=10", ["10", "7"]), ("?-3=5", ["3", "5"])],
)
def test_a_picture_shows_the_given_numbers_and_never_the_answer(problem, given):
    for draw in (blank.bond, blank.bars, blank.cards, blank.frames, blank.beads, blank.blocks):
        assert set(numerals(draw(read_problem(problem)))) == set(given)
    assert numerals(blank.bond(read_problem(problem))) == given  # the whole first


def test_frames_and_lines_hold_every_problem_that_they_take():
    for a in range(101):
        for b in range(101 - a):
            for problem in map(read_problem, (f"{a}+{b}", f"{a + b}-{b}")):
                marks = re.findall(r'font-size="20"[^>]*>(\d+)', blank.line(problem).opening)
                assert int(marks[0]) <= a <= a + b <= int(marks[-1])
                if a + b <= 20:
                    assert blank.frames(problem).opening.count("<circle") == problem.a


def test_an_equation_to_judge_is_shown_as_a_question():
    assert repr(Sheet(true_or_false=["8+5=13+2"], lang="es")).endswith("¿8 + 5 = 13 + 2?")
    assert ">?</text>" in blank.verdict("8 + 5 = 13 + 2").opening


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ({}, "from 1 to 5 rows"),
        ({"frame": "8+5"}, "frames"),
        ({"frames": "18+5"}, "up to 20"),
        ({"line": "1+1,1+2,1+3,1+4"}, "has 4"),
        ({"dots": [21]}, "20"),
        ({"true_or_false": "<b>"}, "not an equation"),
        ({"stories": "4+0"}, "no zero"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(rows, cause):
    with pytest.raises(MiaError, match=cause):
        Sheet(**rows)


def test_a_storys_words_are_printed_as_they_are_told():
    for lang in ("en", "es"):
        for problem in ("9-6", "8+5", "?+4=11", "?-3=4", "13-8", "47+25", "12-?=7", "6+7"):
            sheet = Sheet(stories=problem, lang=lang)
            printed = " ".join(ElementTree.fromstring(sheet._repr_svg_()).itertext())
            assert repr(sheet) in printed and "&" not in printed
