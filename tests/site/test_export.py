import json
import re
import subprocess
import sys
import tarfile
import zipfile
from html import unescape
from urllib.parse import urlsplit

import pytest

from mia_edu.cli import main
from mia_edu.data_folder import data_dir
from mia_edu.locale import LANGUAGES
from mia_edu.server.library import Library
from mia_edu.server.own_copy import remember_folder
from mia_edu.site import pyodide
from tests.server.notebooks import PNG, STEPPER, write_notebook

# With -I -S, Python sees the standard library and the site's archive alone, as Pyodide does.
RUNS_EVERY_NOTEBOOK = """
import json, sys
sys.path.insert(0, sys.argv[1])
from mia_edu.site.in_browser import run

for name in sys.argv[2:]:
    said = []
    receive = run(name, lambda text: said.append(json.loads(text)))
    for output in said[0]["outputs"]:
        if "board" in output:
            receive(json.dumps({"board": output["board"], "message": {"type": "hello"}}))
    print(json.dumps(said))
"""


@pytest.fixture
def release(tmp_path):
    """A folder that is laid out like Pyodide's release. The browser tests use the real one."""
    folder = tmp_path / "release" / "pyodide"
    folder.mkdir(parents=True)
    for name in ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip"):
        (folder / name).write_bytes(name.encode())
    (folder / "pyodide-lock.json").write_bytes(b'{"info": {"python": "3.13.2"}}')
    return folder


@pytest.fixture
def site(tmp_path, release):
    assert main(["export-site", str(tmp_path / "site"), "--pyodide", str(release)]) == 0
    return tmp_path / "site"


def test_a_teachers_lessons_go_too_or_the_cell_that_cannot_is_named(tmp_path, release, capsys):
    own, site = tmp_path / "own", tmp_path / "site"
    export = ["export-site", str(site), "--pyodide", str(release)]
    path = write_notebook(own, "mine", "# Mine", STEPPER, "import ipywidgets")
    remember_folder(own, data_dir())
    assert main(export) != 0
    assert re.search(r"mine\.ipynb .* cell 3, .*import ipywidgets", capsys.readouterr().err)
    assert not site.exists()

    write_notebook(own, "mine", "# Mine\n\n$8+5$ ![Eggs](eggs.png)", "from mia_edu import *")
    path.with_name("eggs.png").write_bytes(PNG)
    assert main(export) == 0
    assert "mine" in capsys.readouterr().out
    for lang in LANGUAGES:
        assert "mine.html" in (site / lang / "index.html").read_text(encoding="utf-8")
        html = (site / lang / "mine.html").read_text(encoding="utf-8")
        assert 'aria-label="8+5"' in html
        assert (site / lang / re.search('<img src="([^"]+)"', html)[1]).read_bytes() == PNG


def test_every_link_is_relative_and_leads_to_a_file(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) == 1 + sum(2 + len(Library().pages(lang)) for lang in LANGUAGES)
    for page in pages:
        for link in re.findall(r'(?:href|src)="([^"]+)"', page.read_text(encoding="utf-8")):
            url = urlsplit(unescape(link))
            if url.path and url.scheme != "data":
                assert not url.netloc, link
                assert (page.parent / url.path).resolve().is_relative_to(site), link
                assert (page.parent / url.path).is_file(), link


def test_every_notebook_runs_from_the_sites_archive_alone(site, tmp_path):
    with zipfile.ZipFile(next(site.glob("python/*.zip"))) as archive:
        archive.extractall(tmp_path / "code")
    pages = [page for lang in LANGUAGES for page in Library().pages(lang)]
    command = [sys.executable, "-I", "-S", "-c", RUNS_EVERY_NOTEBOOK, str(tmp_path / "code")]
    printed = subprocess.check_output([*command, *(f"{page.lang}/{page.name}" for page in pages)])
    for page, line in zip(pages, printed.splitlines(), strict=True):
        shown, *replies = json.loads(line)
        code = [index for index, cell in enumerate(page.cells) if cell["cell_type"] == "code"]
        assert [output["cell"] for output in shown["outputs"]] == code[1:], page.name
        assert {(r["message"]["lang"], r["message"].get("notice")) for r in replies} == {
            (page.lang, None)
        }


def test_the_archive_holds_its_libraries_licences_and_nothing_compiled(site):
    with zipfile.ZipFile(next(site.glob("python/*.zip"))) as archive:
        names = archive.namelist()
    assert {"charset_normalizer/LICENSE", "traitlets/LICENSE"} <= set(names)
    assert [name for name in names if name.endswith((".so", ".pyd", ".pyc"))] == []


def test_an_export_replaces_the_last_and_keeps_other_files(site, release, tmp_path):
    before = {path: path.read_bytes() for path in site.glob("python/**/*.*")}
    (site / "CNAME").write_bytes(b"mine")
    (site / "assets" / "old.js").touch()
    archive = tmp_path / "pyodide-core.tar.bz2"
    with tarfile.open(archive, "w:bz2") as tar:
        tar.add(release, "pyodide")
    assert main(["export-site", str(site), "--pyodide", str(archive)]) == 0
    assert {path: path.read_bytes() for path in site.glob("python/**/*.*")} == before
    assert (site / "CNAME").read_bytes() == b"mine"
    assert not (site / "assets" / "old.js").exists()


def test_somebody_elses_folder_is_left_alone(tmp_path, release, capsys):
    assert main(["export-site", str(tmp_path), "--pyodide", str(release)]) == 2
    assert "already holds other files" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["release"]


@pytest.mark.parametrize("fault", ["part missing", "other version", "not an archive"])
def test_a_wrong_pyodide_is_refused_with_the_link(tmp_path, release, capsys, fault):
    if fault == "part missing":
        (release / "pyodide.asm.wasm").unlink()
    elif fault == "other version":
        (release / "pyodide-lock.json").write_bytes(b'{"info": {"python": "3.11.3"}}')
    else:
        release /= "pyodide.js"
    assert main(["export-site", str(tmp_path / "site"), "--pyodide", str(release)]) == 2
    assert pyodide.RELEASE in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.fixture
def download(tmp_path, monkeypatch):
    """With no npm, the release is fetched. Here its address is this file."""
    archive = tmp_path / "core.tar.bz2"
    monkeypatch.delenv("MIA_EDU_PYODIDE", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(pyodide, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(pyodide, "RELEASE", archive.as_uri())
    return archive


def test_without_npm_the_release_is_fetched_once(tmp_path, release, download):
    with tarfile.open(download, "w:bz2") as tar:
        tar.add(release, "pyodide")
    assert main(["export-site", str(tmp_path / "one")]) == 0
    download.unlink()
    assert main(["export-site", str(tmp_path / "two")]) == 0


@pytest.mark.parametrize("answer", [None, b"<html>Please log in"])
def test_a_failed_fetch_tells_the_teacher_what_to_download(tmp_path, download, capsys, answer):
    if answer:
        download.write_bytes(answer)
    assert main(["export-site", str(tmp_path / "site")]) == 2
    assert f"{pyodide.RELEASE}\nand run this command again" in capsys.readouterr().err
    assert list((tmp_path / "cache").iterdir()) == []
