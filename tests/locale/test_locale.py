import re
from pathlib import Path
from string import Formatter

import pytest

import mia_edu
from mia_edu.locale import LANGUAGES, Words, best_language, catalogue, catalogue_paths

PACKAGE = Path(mia_edu.__file__).parent
CATALOGUES = sorted(catalogue_paths())


def entries(table, path):
    if any(lang in table and not isinstance(table[lang], dict) for lang in LANGUAGES):
        yield path, table
        return
    for name, child in table.items():
        yield from entries(child, f"{path}.{name}")


def blanks(text):
    forms = text if isinstance(text, list) else [text]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name} - {"n"}


@pytest.mark.parametrize("name", CATALOGUES)
def test_every_entry_has_both_languages_with_the_same_blanks(name):
    for key, entry in entries(catalogue(name), name):
        assert set(entry) == set(LANGUAGES), key
        only_spanish = {"larger"} if key == "explain.steps.move_over" else set()
        assert blanks(entry["en"]) | only_spanish == blanks(entry["es"]), key


def test_every_key_written_out_in_the_source_exists():
    known = {key for name in CATALOGUES for key, _ in entries(catalogue(name), name)}
    call = re.compile(r'(?:words|Error)\(\s*"([a-z_]+\.[\w.-]+)"')
    sources = (path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    used = {key for source in sources for key in call.findall(source)}
    assert used
    assert used - known == set()


@pytest.mark.parametrize(
    ("lang", "items", "conjunction", "spoken"),
    [
        ("en", [1, 2, 3], "and", "1, 2 and 3"),
        ("es", ["Ana"], "and", "Ana"),
        ("es", ["Ana", "Inés"], "and", "Ana e Inés"),
        ("es", ["Ana", "Iago"], "and", "Ana y Iago"),
        ("es", [7, 8], "or", "7 u 8"),
        ("es", [10, 11], "or", "10 u 11"),
        ("es", [8, 9], "or", "8 o 9"),
    ],
)
def test_lists_are_joined_as_spoken(lang, items, conjunction, spoken):
    assert Words(lang).join(items, conjunction) == spoken


def test_plurals():
    assert [Words("es")("common.points", n=n) for n in (0, 1, 2)] == [
        "0 puntos",
        "1 punto",
        "2 puntos",
    ]


def test_the_first_language_that_we_speak_wins():
    assert best_language(None, "ca-ES", "es-MX", "en") == "es"
    assert best_language("fr") == "en"
