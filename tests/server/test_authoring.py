"""A teacher's own notebooks, with no browser."""

import base64
import re
import shutil
from pathlib import Path

import nbformat
import pytest

from mia_edu.cli import main
from mia_edu.data_folder import data_dir
from mia_edu.locale import LANGUAGES
from mia_edu.server.library import Library, notebooks_dir
from mia_edu.server.outputs import output_html, prose_html
from mia_edu.server.own_copy import copy_lessons, own_folder, remember_folder
from mia_edu.server.pages import Links, home_html, notebook_html
from mia_edu.server.pictures import pictures_of
from mia_edu.server.screens import screens_of
from mia_edu.server.untouched import COPIED, mark
from mia_edu.teaching.course import LESSONS
from mia_edu.widgets.board import Board
from mia_edu.widgets.cells import run_cells
from tests.server.notebooks import PNG, edit_notebook, write_notebook

SAMPLES = Path(__file__).parents[1] / "samples"


def home(own, lang="en"):
    return home_html(Library(own=own).pages(lang), Links("/", lang))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_new_lesson_is_a_valid_notebook_that_runs_and_is_on_the_home_page(lang, tmp_path, capsys):
    remember_folder(tmp_path, data_dir())
    assert main(["new", str(tmp_path / "mi lección"), "--lang", lang]) == 0
    assert "--notebooks" not in capsys.readouterr().out
    nbformat.validate(nbformat.read(tmp_path / "mi lección.ipynb", as_version=4))
    assert 'data-tile="mi lección"' in home(tmp_path)
    page = Library(own=tmp_path).page("en", "mi lección")
    assert (page.lang, len(screens_of(page.cells))) == (lang, 4)
    shown = [one for _, one in run_cells(page.numbered_code, Board)]
    assert [type(one).__name__ for one in shown] == ["Model", "QuickCheck", "str"]


def test_the_lesson_in_the_manual_runs_and_has_twenty_lines_at_most():
    manual = (SAMPLES.parents[1] / "docs" / "authoring.md").read_text(encoding="utf-8")
    lesson = re.search(r"```python\n(# %%.*?)```", manual, re.DOTALL)[1]
    assert len(lesson.splitlines()) <= 20
    shown = [one for _, one in run_cells(enumerate(re.split("(?=# %%)", lesson)), Board)]
    assert [type(one).__name__ for one in shown] == ["Model", "str", "QuickCheck", "str"]
    assert "8 + 2 = 10" in shown[1].replace("\xa0", " ")


def test_a_new_lesson_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "mine.ipynb").write_text("mine", encoding="utf-8")
    for path in (tmp_path / "mine.ipynb", tmp_path / "mine.ipynb" / "inside.ipynb"):
        assert main(["new", str(path)]) != 0
        assert str(path) in capsys.readouterr().err
    assert (tmp_path / "mine.ipynb").read_text(encoding="utf-8") == "mine"


def test_the_folder_that_was_last_opened_is_remembered(tmp_path, monkeypatch):
    usual = own_folder(tmp_path)
    shutil.copy(SAMPLES / "own-lessons-1.json", tmp_path / "own-lessons.json")
    assert own_folder(tmp_path) == usual  # it has gone
    monkeypatch.chdir(tmp_path)
    Path("lessons").mkdir()
    assert own_folder(tmp_path) == Path("lessons")


def test_an_edit_shows_in_its_place_and_a_copy_leaves_the_course_as_it_was(tmp_path):
    plain = home(tmp_path)
    copy_lessons(tmp_path)
    assert home(tmp_path) == plain
    lesson = tmp_path / "en" / "3-making-ten.ipynb"
    shutil.copy(lesson, lesson.with_stem("3-making-ten-Copy1"))
    edit_notebook(lesson, "markdown", " My own words.")
    library = Library(own=tmp_path)
    for lang in LANGUAGES:
        html = notebook_html(library.page(lang, lesson.stem), library, Links("/", lang))
        assert ("My own words." in html) == (lang == "en")
    before, after = (re.findall(r'data-tile="([^"]+)"', html) for html in (plain, home(tmp_path)))
    assert sorted(after) == sorted([*before, "3-making-ten-Copy1"])
    assert [name for name in after if name in LESSONS] == list(LESSONS)
    numbers = re.compile(r'tile-day">(\d+)')
    assert numbers.findall(home(tmp_path)) == numbers.findall(plain) != []


def test_a_copy_that_was_only_run_gives_way_to_a_newer_lesson(tmp_path):
    path = write_notebook(tmp_path, "nines", "# An older version", "1")
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.mia_edu = {COPIED: mark(notebook)}
    notebook.cells[1].outputs = [nbformat.v4.new_output("stream", text="1")]
    nbformat.write(notebook, path)
    assert Library(own=tmp_path).page("en", "nines").root == notebooks_dir().resolve()
    edit_notebook(path, "markdown", " of mine")
    assert Library(own=tmp_path).page("en", "nines").title == "An older version of mine"


@pytest.mark.parametrize(
    ("markdown", "formulas"),
    [
        (r"$8 + 5 = \square$ and $$\frac{1}{2}$$", [r"8 + 5 = \square", r"\frac{1}{2}"]),
        ("$a_1 * b_1 * c < 3$", ["a_1 * b_1 * c &lt; 3"]),
        ("$$\n7 - 2\n$$", ["7 - 2"]),
        ("$$\n12\n- 5\n+ 1\n$$", ["12&#10;- 5&#10;+ 1"]),
        ("From $5 to $6", []),
        ("De 5$ a 6$", []),
        (r"`$x$` and \$x\$", []),
    ],
)
def test_formulas_are_typeset_and_money_is_not(markdown, formulas):
    assert re.findall(r'<svg[^>]* aria-label="([^"]*)"', prose_html(markdown, str)) == formulas


@pytest.mark.parametrize("rule", ["", r"\hline"])
def test_a_sum_in_columns_has_its_line(rule):
    html = prose_html(rf"\begin{{array}}{{r}} 47 \\ +38 \\ {rule} 85 \end{{array}}", str)
    assert (html.count("<svg"), html.count("<rect")) == (1, bool(rule))


def test_a_formula_may_be_an_output_and_a_bad_one_stays_as_written(caplog):
    assert "<svg" in output_html({"data": {"text/latex": r"$\displaystyle 8+5$", "text/plain": ""}})
    assert r"<code>\left( &lt;b&gt;</code>" in prose_html(r"$\left( <b>$", str)
    assert "cannot be typeset" in caplog.text


def test_pictures_are_found_pasted_or_beside_the_notebook_and_nowhere_else(tmp_path, caplog):
    own = tmp_path / "own"
    sources = "attachment:image.png", "<la foto ñ.PNG>", "../../private.png", "notes.txt", "no.png"
    prose = "".join(f"![{n}]({source})" for n, source in enumerate(sources))
    path = write_notebook(own, "mine", f'# Mine\n\n{prose}<img width=9 src="../shared.png">')
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[0].attachments = {"image.png": {"image/png": base64.b64encode(PNG).decode()}}
    nbformat.write(notebook, path)
    for name in ("la foto ñ.PNG", "../../private.png", "notes.txt", "../shared.png"):
        (path.parent / name).write_text(name, encoding="utf-8")
    library = Library(own=own)
    page = library.page("es", "mine")
    found = {picture.name: picture.read() for picture in pictures_of(page)}
    assert list(found.values()) == [PNG, "la foto ñ.PNG".encode(), b"../shared.png"]
    html = notebook_html(page, library, Links("/", "es"))
    assert re.findall(r'src="/lesson-pictures/en/mine/([^"]+)"', html) == list(found)
    assert re.findall(r'mia-no-picture">(\d)', html) == ["2", "3", "4"]
    assert "no.png" in caplog.text


@pytest.mark.parametrize(
    ("code", "role"),
    [
        ("@interact(n=3)\ndef show(n): pass", "shown"),
        ("sums = widgets.interact(show, n=3)", "shown"),
        ("def later(): interact(show)", "skipped"),
    ],
)
def test_a_cell_that_calls_interact_is_presented(code, role):
    (screen,) = screens_of([{"cell_type": "code", "source": code}])
    assert screen.cells[0].role == role
