"""The two languages of a notebook may differ only in their words, and every equation is true."""

import re
from pathlib import Path

import pytest

from mia_edu.teaching import course
from tests.lessons import CURRICULUM, equations, holds, read, slide_type
from tools.notebooks import NOTEBOOKS

DOCS = Path(__file__).parent.parent / "docs"
NAMES = sorted({path.stem for path in NOTEBOOKS.glob("*/*.ipynb")})
LESSONS = [name for name in NAMES if name in course.LESSONS or name.endswith("-lesson")]


def shape(cell):
    """Code as it is, but for a plot's labels; of prose, the headings, list items and numbers."""
    if cell.cell_type == "code":
        return slide_type(cell), re.sub(r'set_language\("e[ns]"\)|LABELS = .*', "", cell.source)
    prose = CURRICULUM.sub("", cell.source)
    structure = re.findall(r"^(#+ |- |> |\|)", prose, re.MULTILINE)
    return slide_type(cell), structure, sorted(re.findall(r"\d+", prose)), equations(prose)


@pytest.mark.parametrize("name", NAMES)
def test_languages_have_the_same_cells_code_and_numbers(name):
    english, spanish = read("en", name), read("es", name)
    assert list(map(shape, english.cells)) == list(map(shape, spanish.cells))
    for key in ("kind", "order"):
        assert english.metadata.mia_edu[key] == spanish.metadata.mia_edu[key]


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("name", NAMES)
def test_notebook_sets_its_language_and_has_been_run(lang, name):
    code = [cell for cell in read(lang, name).cells if cell.cell_type == "code"]
    assert f'set_language("{lang}")' in code[0].source
    assert code[-1].outputs


@pytest.mark.parametrize(
    ("text", "truths"),
    [
        ("So 8 + 5 = 10 + 3 = 13, and 13 = 8 + 5.", [True, True]),
        ("8 + 5 = 13 + 1 = 14; 13 − 3 − 2 = 9", [False, False]),
        ("2 + ? = 5, □ − □ = 4 and 7 + ? = 5", [True, True, False]),
    ],
)
def test_equations_are_read_whole(text, truths):
    assert [holds(written) for written, _ in equations(text)] == truths


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_equation_in_the_prose_is_true_or_else_marked_false_in_the_notes(lang):
    cells = [(name, cell) for name in NAMES for cell in read(lang, name).cells]
    found = [(name, cell, *each) for name, cell in cells for each in equations(cell.source)]
    assert found
    for name, cell, written, meant in found:
        assert holds(written) == meant, (name, written)
        assert meant or slide_type(cell) == "notes", (name, written)


@pytest.mark.parametrize("name", LESSONS)
def test_no_equation_is_typed_so_that_it_would_go_unchecked(name):
    for cell in (cell for lang in ("en", "es") for cell in read(lang, name).cells):
        if cell.cell_type == "markdown":
            signs = sum(written.count("=") for written, _ in equations(cell.source))
            assert len(re.findall(r"[\d?□] ?=", cell.source)) == signs, cell.source
            assert not re.search(r"\d(?: - |[-+−]| [×*] )\d", cell.source), cell.source


@pytest.mark.parametrize(("lang", "page"), [("en", "curriculum.md"), ("es", "curriculo.md")])
def test_lessons_quote_the_curriculum_as_it_is_worded(lang, page):
    rows = re.findall(r"^\| (\S+) \| (.+) \|$", (DOCS / page).read_text("utf-8"), re.MULTILINE)
    for name in LESSONS:
        (line,) = CURRICULUM.findall("\n".join(cell.source for cell in read(lang, name).cells))
        cited = re.findall(r"(\w+(?:\.\w+)+)(?: [“«](.+?)[”»])?", line)
        assert cited, name
        for code, quote in cited:
            worded = [text.lower() for listed, text in rows if listed == code]
            assert quote and any(quote.lower() in text for text in worded), (name, code)
        if lang == "es":
            assert {code[0].isdigit() for code, _ in cited} == {True, False}, name
