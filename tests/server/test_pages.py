import json
import re
import subprocess
import sys
from itertools import pairwise

import pytest

from mia_edu.locale import LANGUAGES, Words
from mia_edu.presenting.spec import specs
from mia_edu.server import files, tile_art
from mia_edu.server.library import LAB_ONLY, Library, notebooks_dir
from mia_edu.server.outputs import output_html, prose_html
from mia_edu.server.own_copy import copy_lessons
from mia_edu.server.pages import Links, home_html, notebook_html
from mia_edu.teaching.course import LESSONS
from tests.server.notebooks import write_notebook


def tiles(html):
    return re.findall(r'data-tile="([^"]+)" href="([^"]+)"', html)


def shipped(lang):
    """An activity has a page whether or not a notebook was written for it."""
    written = {path.stem for path in (notebooks_dir() / lang).glob("*.ipynb")}
    return written | {spec.name for spec in specs("app")}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_notebook_but_the_python_ones_has_a_tile_with_its_own_picture(lang):
    names = [name for name, _ in tiles(home_html(Library().pages(lang), Links("/", lang)))]
    assert set(names) == shipped(lang) - set(LAB_ONLY)
    assert [name for name in names if name in LESSONS] == list(LESSONS)
    unknown = tile_art.picture("unknown", Words(lang))
    assert all(tile_art.picture(name, Words(lang)) != unknown for name in names)


def test_tiles_pass_on_the_prefix_the_language_and_the_links_settings(tmp_path):
    write_notebook(tmp_path, "my lesson", "1", title="<b>Ana</b>")
    html = home_html(Library(tmp_path).pages("es"), Links("/user/x/mia/", "es", {"level": '"2'}))
    assert tiles(html) == [("my lesson", "/user/x/mia/my%20lesson?lang=es&amp;level=%222")]
    assert "&lt;b&gt;Ana&lt;/b&gt;" in html


def test_a_pages_settings_go_to_its_translations_and_to_no_other_page():
    library, links = Library(), Links("/", "en", {"fact": "38+6"})
    for page in library.pages("en"):
        html = notebook_html(page, library, links)
        assert set(re.findall(r'"/([^"?]*)\?[^"]*fact=', html)) <= {page.name}
    assert 'href="/3-making-ten?lang=es&amp;fact=38%2B6"' in notebook_html(
        library.page("en", "3-making-ten"), library, links
    )


def test_a_lesson_of_the_course_leads_to_the_next():
    library, links = Library(), Links("/", "en")
    for name, following in pairwise(LESSONS):
        assert f'href="/{following}?lang=en"' in notebook_html(
            library.page("en", name), library, links
        )


def test_a_copy_of_a_lesson_is_not_part_of_the_course(tmp_path):
    for name in ("3-making-ten", "3-making-ten-Copy1"):
        write_notebook(tmp_path, name, "# Ten", order=1)
    html = home_html(Library(tmp_path).pages("en"), Links("/", "en"))
    assert re.findall(r'tile-day">(\d+)', html) == [str(LESSONS["3-making-ten"].number)]
    assert len(tiles(html)) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_is_read_however_notepad_saved_it(tmp_path, encoding):
    path = write_notebook(tmp_path, "mine", "# ¡Mía!", title="¡Mía!")
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert Library(tmp_path).page("en", "mine").title == "¡Mía!"


@pytest.mark.parametrize("text", ["", "{", "[]", '{"cells": 3, "metadata": {}}', "[" * 100_000])
def test_a_damaged_notebook_does_not_take_the_others_down(tmp_path, text, caplog):
    write_notebook(tmp_path, "good", "1")
    (tmp_path / "en" / "bad.ipynb").write_text(text, encoding="utf-8")
    assert [page.name for page in Library(tmp_path).pages("en")] == ["good"]
    assert "bad.ipynb" in caplog.text


def test_links_between_notebooks_lead_to_pages():
    html = prose_html("[a](../es/4-differences.ipynb) [b](#top)", Links("/", "es").page)
    assert re.findall('href="([^"]+)"', html) == ["/4-differences?lang=es", "#top"]


@pytest.mark.parametrize(
    ("output", "html"),
    [
        ({"data": {"text/plain": "x", "text/html": "<p>13</p>"}}, "<p>13</p>"),
        ({"data": {"text/plain": "<Fact>"}}, "<pre>&lt;Fact&gt;</pre>"),
        ({"data": {"image/png": "AAAA"}}, '<img alt="" src="data:image/png;base64,AAAA">'),
        ({"name": "stderr", "text": "a warning"}, ""),
    ],
)
def test_outputs_take_their_richest_form(output, html):
    assert output_html(output) == html


def test_every_asset_can_be_made():
    assert all(files.asset(path) for path in files.asset_paths())


def test_pages_can_be_made_without_a_web_server():
    code = "import sys, mia_edu.server.pages, mia_edu.server.files; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mia_edu.server.pages" in loaded
    assert not {"tornado", "voila", "jupyter_server"} & set(loaded)


def test_the_teachers_copy_gains_what_it_lacks_and_keeps_every_edit(tmp_path):
    copy_lessons(tmp_path)
    edited, deleted = tmp_path / "es" / "stepper.ipynb", tmp_path / "en" / "stepper.ipynb"
    edited.write_text("mine", encoding="utf-8")
    deleted.unlink()
    copy_lessons(tmp_path)
    assert edited.read_text(encoding="utf-8") == "mine"
    cells = json.loads(deleted.read_text(encoding="utf-8"))["cells"]
    assert cells
    assert not any(cell.get("outputs") for cell in cells)
    for lang in LANGUAGES:
        assert {path.stem for path in (tmp_path / lang).iterdir()} == shipped(lang)
