"""The two languages of a notebook may differ only in their words."""

import re
from pathlib import Path

import nbformat
import pytest

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
NAMES = sorted({path.name for path in NOTEBOOKS.glob("*/*.ipynb")})
EQUATION = re.compile(r"(?<![\d?□] [+−] )\b(\d+(?: [+−] \d+)+) = (\d+)\b(?! [+−] )")


def read(lang, name):
    return nbformat.read(NOTEBOOKS / lang / name, as_version=4)


def shape(cell):
    """Code as it is; of prose, the headings, list items and numbers."""
    if cell.cell_type == "code":
        return re.sub(r'set_language\("e[ns]"\)', "", cell.source)
    structure = re.findall(r"^(#+ |- |> |\|)", cell.source, re.MULTILINE)
    return structure, sorted(re.findall(r"\d+", cell.source))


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


def test_every_equation_in_the_prose_is_true():
    cells = [cell for lang in ("en", "es") for name in NAMES for cell in read(lang, name).cells]
    equations = [found for cell in cells for found in EQUATION.findall(cell.source)]
    assert equations
    for left, result in equations:
        terms = re.findall(r"-?\d+", left.replace("− ", "-"))
        assert sum(map(int, terms)) == int(result), left
