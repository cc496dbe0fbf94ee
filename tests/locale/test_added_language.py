"""Catalan, dropped into a copy of the package, shows wherever a language does."""

import json
import re
import zipfile
from urllib.parse import unquote

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from mia_edu.locale import LANGUAGES, _own_entry, catalogue, catalogue_paths, words_for
from mia_edu.locale.language_file import read_language
from tests.locale.catalan import TEN_ENTRIES, with_catalan
from tests.locale.test_locale import entries
from tests.site.test_export import RUNS_EVERY_NOTEBOOK, release  # noqa: F401

MARKUP = "<x y='&\">"


@pytest.fixture(scope="module")
def catalan(tmp_path_factory):
    return with_catalan(tmp_path_factory.mktemp("catalan"), TEN_ENTRIES + 'common.and = "i"')


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """A whole translation, with markup at the end of every text."""
    lines = []
    for name in catalogue_paths():
        for key, entry in entries(catalogue(name), name):
            text = entry["es"]
            if key not in ("reports.separator", "reports.months"):
                text = [form + MARKUP for form in text] if isinstance(text, list) else text + MARKUP
            lines.append(f"{key} = {json.dumps(text)}")
    return with_catalan(tmp_path_factory.mktemp("marked"), "\n".join(lines))


def command(copy, *arguments):
    return copy.python("-m", "mia_edu", *arguments, "--lang", "ca")


def value_of(copy, expression):
    imports = "import json; from mia_edu.locale import *; from mia_edu.server.library import *"
    return json.loads(copy.python("-c", f"{imports}; print(json.dumps({expression}))"))


def test_no_third_language_is_shipped():
    assert LANGUAGES == ("en", "es")
    with pytest.raises(ValueError, match="must be “es” or “en”, not “ca”"):
        words_for("ca")


def test_it_speaks_what_it_has_and_falls_back_entry_by_entry(catalan):
    said = """[
        [words_for("ca")(f"common.{key}", n=n) for key in ("points", "cards") for n in (1, 2)],
        [Words("ca").join([7, 8], conjunction) for conjunction in ("and", "or")],
        [best_language(tag, "en") for tag in ("ca-ES-valencia", "ca_AD.UTF-8", "Catalan_Spain")],
    ]"""
    assert value_of(catalan, said) == [
        ["1 punt", "2 punts", "1 carta", "2 cartas"],
        ["7 i 8", "7 u 8"],
        ["ca", "ca", "ca"],
    ]


def test_faults_name_their_file_and_entry_and_stop_nothing(tmp_path):
    copy = with_catalan(tmp_path, 'common.card.sum = "{valor}"\ncommon.and = "i')
    (tmp_path / "mia_edu/locale/languages/gl.toml.txt").touch()
    explain = "['explain', '8+5', '--lang', 'ca']"
    code = f"import sys; sys.stderr = sys.stdout; from mia_edu.cli import main; main({explain})"
    printed = copy.python("-c", code)
    assert "faltan 2 para llegar a 10" in printed
    assert "ca.toml: No se usa common.card.sum: {valor}" in printed
    assert "ca.toml: No se usan la línea 4" in printed
    assert "gl.toml.txt: It is not used" in printed


def test_a_lesson_keeps_the_fallbacks_prose_and_its_boards_change_language(catalan, tmp_path):
    page = 'Library().page("ca", "3-making-ten")'
    lang, prose_lang, cells = value_of(catalan, f"[(p := {page}).lang, p.prose_lang, p.cells]")
    assert (lang, prose_lang) == ("ca", "es")
    assert re.findall(r"set_language\(\W+(\w+)", json.dumps(cells)) == ["ca"]
    copy = "import sys; from mia_edu.server.own_copy import *; copy_lessons(Path(sys.argv[1]))"
    catalan.python("-c", copy, tmp_path)
    assert {p.name for p in tmp_path.glob("ca/*")} == {p.name for p in tmp_path.glob("es/*")}
    for path in tmp_path.glob("ca/*"):
        assert r"set_language(\"ca\")" in path.read_text(encoding="utf-8"), path.name


def test_binder_links_lead_to_the_language_or_to_a_notebook_that_exists(catalan):
    link = ("link", "--repo", "https://github.com/a/b", "--lesson", "3-making-ten")
    assert unquote(command(catalan, *link)).endswith("/3-making-ten?lang=ca\n")
    assert unquote(command(catalan, *link, "--lab")).endswith("/es/3-making-ten.ipynb\n")


def test_our_own_texts_pass_the_checks_on_a_translation(marked):
    language = read_language(marked.package / "locale/languages/ca.toml", _own_entry)
    assert language.faults == []
    assert len(language.texts) > 1000


def test_the_deck_template_is_read_back(marked):
    check = """from mia_edu.games.mia.deck import *; from mia_edu.games.mia.deck_sheet import *
deck = read_deck(write_deck(house_deck(), Words("ca")).encode())
print(deck == read_deck(write_deck(house_deck(), Words("en")).encode()))"""
    assert marked.python("-c", check) == "True\n"


def test_its_texts_stay_text_in_pdfs_and_reports(marked, tmp_path):
    (tmp_path / "list.txt").write_text("Ana\nLuis\n", encoding="utf-8")
    command(marked, "class", "import", tmp_path / "list.txt", "--name", "2B")
    for what in (["cards"], ["sign-in", "2B"], ["worksheets", "2B"]):
        command(marked, "print", *what, "--output", tmp_path / f"{what[0]}.pdf")
        pdf = PdfReader(tmp_path / f"{what[0]}.pdf")
        assert any(MARKUP in page.extract_text() for page in pdf.pages), what
    command(marked, "report", "2B", "--output", tmp_path / "report.xlsx")
    assert load_workbook(tmp_path / "report.xlsx").active["A1"].value.endswith(MARKUP)


def markup_in(value, key=""):
    """Every string that a page would parse as HTML or SVG."""
    if isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from markup_in(inner, name)
    elif isinstance(value, str) and (key == "html" or "<svg" in value):
        yield value


def test_the_site_has_every_page_and_its_texts_stay_text(marked, release, tmp_path):  # noqa: F811
    site = tmp_path / "site"
    command(marked, "export-site", site, "--pyodide", release)
    assert 'href="ca/index.html" lang="ca">Català<' in (site / "index.html").read_text("utf-8")
    names = sorted(path.stem for path in site.glob("ca/*.html"))
    assert names == sorted(path.stem for path in site.glob("es/*.html"))
    with zipfile.ZipFile(next(site.glob("python/*.zip"))) as archive:
        archive.extractall(tmp_path / "code")
    notebooks = [f"ca/{name}" for name in names if name not in ("index", "six-terms")]
    ran = marked.python("-I", "-S", "-c", RUNS_EVERY_NOTEBOOK, tmp_path / "code", *notebooks)
    said = [json.loads(line) for line in ran.splitlines()]
    assert {reply["message"]["lang"] for _, *replies in said for reply in replies} == {"ca"}
    pieces = [*markup_in(said), *(path.read_text("utf-8") for path in site.glob("ca/*.html"))]
    assert sum("&lt;x y=" in piece for piece in pieces) > len(names)
    assert [piece for piece in pieces if "<x y=" in piece] == []
