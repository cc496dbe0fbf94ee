"""A child's needs on their worksheet and their letter, beside a child who has none."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from mia_edu.class_data.printing import letters_pdf, worksheets_pdf
from mia_edu.class_data.printing.paper import Paper
from mia_edu.class_data.store import Store
from mia_edu.locale import Words
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.skills import LADDER, SKILLS
from tests.class_data.fixtures import MONDAY_NOON

EN, ES = Words("en"), Words("es")


@pytest.fixture
def printed(tmp_path):
    """The text of each page, for children with these needs."""
    with Store(tmp_path) as store:
        class_id = store.classes.ensure("2B").id

        def pages(make, all_needs, *details):
            pupils = []
            for needs in all_needs:
                pupils.append(store.pupils.add(class_id, f"Child {len(store.pupils.of(class_id))}"))
                store.answers.set_needs(pupils[-1].id, needs)
            pdf = make(store, pupils, EN, "a4", MONDAY_NOON, *details)
            return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]

        yield pages


@pytest.mark.parametrize(
    "skill", [*{skill.stage: skill for skill in LADDER}.values()], ids=lambda s: s.name
)
def test_a_sheet_has_about_half_the_questions_and_the_key_and_marking_agree(printed, skill):
    kept, needs = [], [Needs(fewer=True, language="es"), Needs()]
    hers, his, key = printed(worksheets_pdf, needs, skill, None, kept.extend)
    few, usual, keyed = (len(re.findall(r"\b\d+\)", text)) for text in (hers, his, key))
    assert usual / 3 <= few <= usual / 2 + 1
    assert (keyed, [len(copy.sheet.items) for copy in kept]) == (few + usual, [few, usual])
    assert (skill.title(ES) in hers, skill.title(EN) in his) == (True, True)


@pytest.mark.parametrize(
    ("numbers", "skill", "has_dots"),
    [
        ("usual", SKILLS["nines"], False),
        ("dots", SKILLS["nines"], True),
        ("usual", LADDER[1], True),
        ("numerals", LADDER[1], False),
    ],
)
def test_dots_are_printed_or_left_out(printed, monkeypatch, numbers, skill, has_dots):
    counts = []
    monkeypatch.setattr(Paper, "dots", lambda *given: counts.append(given[-1]))
    printed(worksheets_pdf, [Needs(numbers=numbers)], skill)
    assert bool(counts) == has_dots


def test_each_family_s_letter_is_in_its_child_s_language(printed):
    hers, his = printed(letters_pdf, [Needs(language="es"), Needs()])
    assert (ES("letter.greeting") in hers, EN("letter.greeting") in his) == (True, True)
