"""Plain notebooks, which the server runs itself when no kernel is warm."""

import asyncio
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from ipywidgets.widgets.widget import _instances as open_widgets

from mia_edu import simulate
from mia_edu.locale import LANGUAGES, chosen_language
from mia_edu.server.kernels import KernelLimits, KernelPool, kernel_environment
from mia_edu.server.library import Library
from mia_edu.server.visits import Visits
from mia_edu.server.without_kernel import RunWithoutKernel, is_plain
from tests.browser.servers import serve
from tests.server.client import Tab
from tests.server.notebooks import STEPPER, write_notebook

HELLO = {"type": "hello", "id": "1", "link": {}, "stored": {}}


def run(page, data_dir=None):
    replies = []
    environment = kernel_environment(data_dir)
    return RunWithoutKernel(page, environment, lambda *said: replies.append(said)), replies


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_board_of_every_notebook_answers_in_its_language_and_none_is_left_open(lang):
    before = set(open_widgets)
    for page in Library().pages(lang):
        assert is_plain(page), page.name
        running, replies = run(page)
        boards = [output["board"] for output in running.outputs if "board" in output]
        assert boards, page.name
        for board in boards:
            running.forward(board, HELLO)
        assert [(n, reply["lang"]) for n, reply in replies] == [(n, lang) for n in boards]
        running.close()
    assert set(open_widgets) == before


def test_visitors_share_neither_a_language_nor_a_game():
    runs = {lang: run(Library().page(lang, "stepper")) for lang in ("es", "en")}
    assert chosen_language() is None
    for running, _ in runs.values():
        running.forward(0, HELLO)
    spanish, replies = runs["es"]
    spanish.forward(0, {"type": "tick", "id": "2"})
    assert [reply["lang"] for _, reply in replies] == ["es", "es"]
    assert [reply["lang"] for _, reply in runs["en"][1]] == ["en"]


@pytest.mark.parametrize("is_local", [True, False])
def test_progress_reaches_the_disk_only_where_a_kernels_would(tmp_path, monkeypatch, is_local):
    monkeypatch.setenv("MIA_EDU_LOCAL", "0" if is_local else "1")
    monkeypatch.setenv("MIA_EDU_DATA_DIR", str(tmp_path / "other"))
    before = dict(os.environ)
    running, _ = run(Library().page("en", "drills"), tmp_path / "chosen" if is_local else None)
    running.forward(0, HELLO | {"link": {"level": "doubles"}})
    assert {path.parts[-3] for path in tmp_path.glob("*/device/*")} == (
        {"chosen"} if is_local else set()
    )
    assert dict(os.environ) == before


def test_a_board_outlives_what_is_not_a_message():
    running, replies = run(Library().page("en", "stepper"))
    for board, message in ((0, None), (0, {"type": "script", "name": "?"}), (9, HELLO), (0, HELLO)):
        running.forward(board, message)
    assert [reply["board"] for _, reply in replies] == ["stepper"]


@pytest.mark.parametrize(
    "code",
    [
        "import os",
        "from os import abort as Model",
        "while True: pass",
        "Model = exit",
        "open('notes.txt')",
        "Model('frames', 9 ** 9 ** 9)",
        "Drills().on_answer(print)",
        "simulate('mia')",
        "%matplotlib inline",
    ],
)
def test_any_other_code_needs_a_kernel(tmp_path, code):
    write_notebook(tmp_path, "mine", STEPPER, code)
    assert not is_plain(Library(tmp_path).page("en", "mine"))


def test_a_file_is_looked_for_beside_the_notebook(tmp_path):
    path = write_notebook(tmp_path, "mine", "from mia_edu import *\nStepper(record='game.json')")
    path.with_name("game.json").write_text(simulate("mia", seed=1).dumps(), encoding="utf-8")
    here = Path.cwd()
    assert run(Library(tmp_path).page("en", "mine"))[0].outputs == [{"cell": 0, "board": 0}]
    assert Path.cwd() == here


def test_the_server_runs_only_so_many_and_leaves_the_rest_to_kernels(tmp_path):
    write_notebook(tmp_path, "loop", "for n in range(3): pass")
    write_notebook(tmp_path, "wrong", "from mia_edu import Model\nModel('abacus')")
    write_notebook(tmp_path, "mine", STEPPER)
    library = Library(own=tmp_path)

    async def open_all(*names):
        pool = KernelPool(None, KernelLimits(warm=0, without_kernel=2), {})
        pool.borrow = lambda _: asyncio.Event().wait()
        visits, heard = Visits(pool, "/"), [[] for _ in names]
        for tab, name in enumerate(names):
            visit = visits.open(str(tab), library.page("en", name), "")
            visit.attach(SimpleNamespace(send_json=heard[tab].append))
        await asyncio.sleep(0)
        await pool.close()
        return [messages[-1]["type"] == "outputs" for messages in heard]

    names = ("loop", "wrong", "mine", "stepper", "stepper")
    assert asyncio.run(open_all(*names)) == [False, False, True, True, False]


@pytest.mark.slow
def test_a_page_is_the_same_with_a_kernel_and_without(tmp_path):
    def view(tab):
        outputs = [output for output in tab.outputs() if output.get("html") != ""]
        return outputs, tab.ask(HELLO)["view"]

    name = "3-making-ten"
    with serve(tmp_path, warm=0, without_kernel=1) as server, Tab(server, name) as first:
        without = view(first)
        assert server.kernels() == []
        with Tab(server, name) as second:
            assert view(second) == without
            assert len(server.kernels()) == 1
