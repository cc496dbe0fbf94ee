"""Every lesson of the course has its parts, fits its screens, and is true of its boards."""

import ast
import re

import pytest

from mia_edu import Stepper
from mia_edu.games.mia.moves import Claim
from mia_edu.locale import Words
from mia_edu.teaching.card_row import card_row
from mia_edu.teaching.claims import read_claim
from mia_edu.teaching.course import LESSONS, TERMS
from mia_edu.teaching.missing import fact_of, read_problem
from mia_edu.teaching.skills import SKILLS, skill_of
from tests.lessons import equations, holds, read, slide_type
from tools.notebooks import results

LABELS = {
    "en": ("Aim.", "You need", "Curriculum.", "Ask:", "Expect:", "Easier.", "Harder."),
    "es": (
        "Objetivo.",
        "Necesitas",
        "Currículo.",
        "Pregunta:",
        "Qué esperar:",
        "Más fácil.",
        "Más difícil.",
    ),
}
PLAY = {"en": "## Play: ", "es": "## A jugar: "}
each_lesson = pytest.mark.parametrize("name", LESSONS)
each_language = pytest.mark.parametrize("lang", LABELS)


def screens(lang, name):
    found = []
    for cell in read(lang, name).cells:
        if slide_type(cell) == "slide":
            found.append([])
        if slide_type(cell) != "skip":
            found[-1].append(cell)
    return found


def notes(cells):
    return "\n".join(cell.source for cell in cells if slide_type(cell) == "notes")


def boards(cells):
    return [cell.source for cell in cells if cell.cell_type == "code"]


def arguments(source):
    return [ast.literal_eval(given) for given in ast.parse(source, mode="eval").body.args]


def test_the_course_covers_the_ladder_and_practises_nothing_before_teaching_it():
    assert len(LESSONS) >= 24 and len(TERMS) == 6
    taught = set()
    for week in (week for term in TERMS for week in term):
        taught |= set(week.lesson.skills if week.lesson else ())
        assert week.skill in taught
    assert taught == set(SKILLS)


@each_language
@each_lesson
def test_a_lesson_has_every_part(lang, name):
    notebook, shown = read(lang, name), screens(lang, name)
    about = notebook.metadata.mia_edu
    assert (about.kind, about.order) == ("lesson", LESSONS[name].number) and about.summary
    assert notebook.cells[0].source.startswith(f"# {about.title}\n")
    assert all(f"**{label}**" in notes(notebook.cells) for label in LABELS[lang])
    assert any(screen[0].source.startswith(PLAY[lang]) for screen in shown)
    used = [source.partition("(")[0] for screen in shown for source in boards(screen)]
    assert {"Routine", "Model", "Stepper", "QuickCheck"} <= set(used) and len(used) <= 6
    assert notebook.cells[-1].source.startswith("Sheet(")
    assert slide_type(notebook.cells[-1]) == "skip"


@each_language
@each_lesson
def test_a_screen_has_few_words_and_the_notes_fit_a_page(lang, name):
    shown = screens(lang, name)
    assert 6 <= len(shown[1:]) <= 9
    for screen in shown:
        prose = [c.source for c in screen if c.cell_type == "markdown" and slide_type(c) != "notes"]
        assert len(re.findall(r"\w+", " ".join(prose).partition("\n")[2])) <= 25
        assert len(boards(screen)) <= 1 and notes(screen)
    assert len(re.findall(r"\w\S*", notes(read(lang, name).cells))) <= 520


@each_language
@each_lesson
def test_the_boards_show_what_is_stored_and_the_notes_give_each_staged_play(lang, name):
    made = {}
    for cell, result in results(read(lang, name)):
        stored = [output.data["text/plain"] for output in cell.outputs]
        assert stored == ([] if result is None else [repr(result)])
        made[cell.source] = result
    for screen in screens(lang, name):
        told = [written for written, _ in equations(notes(screen))]
        for source in boards(screen):
            if isinstance(made[source], Stepper) and "hands=" in source:
                moves = [step.move for step in made[source].record.steps()]
                assert 2 <= sum(isinstance(move, Claim) for move in moves) == len(moves) // 2 <= 3
                for fact in (move.play.fact for move in moves if isinstance(move, Claim)):
                    turned = f"{fact.b} + {fact.a} = {fact.result}"
                    assert fact.equation in told or (fact.sign == "+" and turned in told)


@each_lesson
def test_the_notes_name_exactly_the_false_statements_of_a_true_or_false(name):
    for screen in screens("en", name):
        asked = [s for s in boards(screen) if s.startswith('Routine("true-or-false"')]
        claims = [read_claim(text) for source in asked for text in arguments(source)[1]]
        marked = {read_claim(text) for text, meant in equations(notes(screen)) if not meant}
        assert marked == {claim for claim in claims if not claim.is_true}


@each_lesson
def test_a_quick_check_asks_for_the_lessons_skills_and_for_nothing_untaught(name):
    lesson = LESSONS[name]
    (check,) = [s for s in boards(read("en", name).cells) if s.startswith("QuickCheck(")]
    asked = {skill_of(fact_of(read_problem(text))).name for text in arguments(check)[0]}
    so_far = [other for other in LESSONS.values() if other.number <= lesson.number]
    assert set(lesson.skills) <= asked <= {skill for other in so_far for skill in other.skills}


@each_language
def test_no_two_lessons_share_a_game_or_a_board(lang):
    shown = [screen for name in LESSONS for screen in screens(lang, name)]
    games = [screen[0].source for screen in shown if screen[0].source.startswith(PLAY[lang])]
    for listed in (games, [source for screen in shown for source in boards(screen)]):
        assert len(set(listed)) == len(listed)


@each_lesson
def test_the_cards_over_a_screen_are_true_and_the_same_in_both_languages(name):
    def rows(lang):
        return [
            screen[0].metadata.get("mia_edu", {}).get("cards") for screen in screens(lang, name)
        ]

    assert rows("en") == rows("es")
    for screen, row in zip(screens("en", name), rows("en"), strict=True):
        assert row or not screen[0].source.startswith(PLAY["en"])
        if row:
            assert card_row(row, Words("es")).startswith("<svg")
            found = equations(row.replace(" - ", " − "))
            assert bool(found) == ("=" in row) and all(holds(written) for written, _ in found)


def test_a_row_of_cards_names_what_is_no_card():
    assert re.fullmatch("<p>[^<]*&lt;b&gt;[^<]*</p>", card_row("8 + <b>", Words("en")))
