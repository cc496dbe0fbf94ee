"""A new activity needs its folder and a line in the registry, and then shows up everywhere."""

import json
import sys
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.activities.stepper.stepping import run_all_in_lab
from tests.browser.servers import Server, free_port, lab, serve
from tests.package_copy import PackageCopy
from tests.server.live_class.class_pages import join, open_class, press, send
from tools.web_checks import faults

TOY = Path(__file__).parent / "toy"
PYTHON_STARTS_MS = 300_000


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    copy = PackageCopy(tmp_path_factory.mktemp("checkout"))
    copy.add_activity(TOY, "MakeTen")
    return copy


def answer(page, held):
    """The board, its style and its presenter all work."""
    question = page.locator(".mia-toy-question")
    expect(question).to_have_text(f"{held} + ? = 10", timeout=PYTHON_STARTS_MS)
    expect(question).to_have_css("font-size", "64px")
    page.locator(".mia-number-key", has_text=str(10 - held)).click()
    expect(question).to_have_text(f"{held + 1} + ? = 10")


def play_from_the_home_page(page, address):
    page.goto(address)
    tile = page.locator(".mia-games").get_by_role("link", name="Llega a diez")
    expect(tile).to_have_css("--colour", "#ff00aa")
    expect(tile.locator("text", has_text="+")).to_be_visible()
    tile.click()
    answer(page, 3)
    expect(page.get_by_role("group", name="Tu respuesta")).to_be_visible()
    page.reload()
    answer(page, 4)
    page.goto(f"{page.url}{'&' if '?' in page.url else '?'}first=7")
    answer(page, 7)


def test_it_is_a_public_widget_with_a_link_and_a_notebook(copy, tmp_path):
    code = "from mia_edu import *; print(MakeTen(first=7).position)"
    assert copy.python("-c", code) == "You have 7. How many more make ten?\n"
    link = copy.python(
        "-m", "mia_edu", "link", "--repo", "https://github.com/a/b", "--lesson", "toy"
    )
    assert link.strip().endswith("urlpath=mia%2Ftoy")
    code = f"from mia_edu.server.own_copy import *; copy_lessons(Path({str(tmp_path)!r}))"
    copy.python("-c", code)
    notebook = json.loads((tmp_path / "es" / "toy.ipynb").read_text(encoding="utf-8"))
    nbformat.validate(notebook)
    assert notebook["cells"][-1]["source"] == "MakeTen()"


def test_its_board_is_held_to_its_types(tmp_path):
    copy = PackageCopy(tmp_path)
    copy.add_activity(TOY, "MakeTen")
    shared = (copy.package / "static" / "views.d.ts").read_text(encoding="utf-8")
    copy.python("-m", "tools.declarations")
    assert (copy.package / "static" / "views.d.ts").read_text(encoding="utf-8") == shared
    assert faults(copy.root) == {}
    views = copy.package / "activities" / "toy" / "views.py"
    views.write_text(views.read_text("utf-8").replace("question:", "asked:"), "utf-8")
    copy.python("-m", "tools.declarations")
    assert "Property 'question' does not exist" in faults(copy.root)["tsc"]


def test_it_runs_in_a_notebook(copy, tmp_path, new_page):
    page = new_page("projector")
    with lab(tmp_path, env=copy.env) as server:
        page.goto(server.printed_url.replace("1-how-to-play", "toy"))
        expect(page.get_by_text("MakeTen()")).to_be_visible(timeout=120_000)
        run_all_in_lab(page)
        answer(page, 3)


def test_it_runs_in_the_app(copy, tmp_path, new_page):
    with serve(tmp_path, env=copy.env) as server:
        play_from_the_home_page(new_page(), f"{server.url}?lang=es")


def test_it_runs_in_a_classroom(copy, tmp_path, new_page):
    teacher = new_page("laptop")
    with serve(tmp_path, "--classroom", env=copy.env) as server:
        ana = join(new_page(), open_class(teacher, server.printed_url), "Ana García")
        press(ana, "Make ten")
        answer(ana, 3)
        send(teacher, "Make ten, alone", "7")
        answer(ana, 7)
        tile = teacher.locator(".mia-live-pupil", has_text="Ana")
        expect(tile).to_contain_text("Make ten")
        expect(tile.get_by_role("img", name="Right, Right")).to_be_visible()


def test_it_runs_on_the_static_site(copy, tmp_path, new_page):
    copy.python("-m", "mia_edu", "export-site", tmp_path / "www")
    port = free_port()
    command = [sys.executable, "-m", "http.server", port, "-b", "127.0.0.1", "-d", tmp_path / "www"]
    with Server(command, tmp_path, port=port) as host:
        play_from_the_home_page(new_page(), f"{host.url}es/index.html")
