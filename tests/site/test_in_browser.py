"""The static site on the real Pyodide, from a plain file server, under a sub-path."""

import json
import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from mia_edu.games.solitaire.solver import solve
from mia_edu.site.export import export_site
from mia_edu.teaching.solitaire_deals import Recipe
from tests.activities.drills.drilling import button, solve_by_touch, tap
from tests.activities.solitaire.moves import tap_move
from tests.browser.screens import layout_faults, serious_accessibility_faults
from tests.server.live_class.class_pages import choose_file
from tests.server.notebooks import draw_every_board
from tests.workbooks import xls

PYTHON_STARTS_MS = 300_000
PILAR = Path(__file__).parents[1] / "conformance" / "mia-pilar-plays-8-minus-4.json"
UPDATE = """async () => {
  const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  (await navigator.serviceWorker.ready).update();
  await taken;
}"""


class PlainFiles(SimpleHTTPRequestHandler):
    """A host that knows nothing of WebAssembly, and that can be told to fail."""

    extensions_map = dict.fromkeys((".wasm", ".mjs", ".bin"), "text/plain") | {
        ".js": "text/javascript"
    }

    def do_GET(self):
        faults = self.server.faults
        if not (faults and self.path.endswith("python_stdlib.zip")):
            super().do_GET()
        elif status := faults.pop(0):
            self.send_error(status)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(root, port=0):
    with ThreadingHTTPServer(("127.0.0.1", port), partial(PlainFiles, directory=root)) as server:
        server.faults, server.root = [], root
        server.url = f"http://127.0.0.1:{server.server_port}/our%20school/mia/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    export_site(root / "our school" / "mia")
    with hosting(root) as server:
        yield server


@pytest.fixture
def page(new_page):
    page = new_page("tablet", has_touch=True, locale="es-MX")
    page.context.route(
        lambda url: url.startswith("http") and urlsplit(url).hostname != "127.0.0.1",
        lambda route: route.abort(),
    )
    return page


def wait_for_board(page):
    page.locator(".mia-stage").first.wait_for(timeout=PYTHON_STARTS_MS)


def test_a_linked_solitaire_is_won_across_a_reload(host, page):
    recipe = Recipe(3, 7)
    position = recipe.deal()
    page.goto(f"{host.url}en/solitaire.html?code={recipe.code}")
    wait_for_board(page)
    for number, move in enumerate(solve(position)):
        if number == 4:
            page.reload()
            wait_for_board(page)
        expect(page.locator(".mia-layout-card")).to_have_count(9 - number)
        tap_move(page, position, move)
        position = position.after(move)
    expect(page.locator(".mia-solitaire-win")).to_be_visible()


def test_from_the_front_door_to_the_drills_which_then_need_no_network(host, page):
    host.faults[:] = [None, 503, None]  # dropped connections and a busy host
    page.goto(host.url)
    page.locator("[data-tile=drills]").tap()
    wait_for_board(page)
    assert page.url == f"{host.url}es/drills.html"
    assert host.faults == []
    page.context.set_offline(True)
    tap(button(page, "Jugar"))
    for _ in range(8):
        solve_by_touch(page)
        tap(button(page, "Siguiente"))
    expect(page.locator(".mia > [role=status]")).to_contain_text("8 de 8")
    assert layout_faults(page) == []
    page.context.set_offline(False)
    button(page, "Inicio").tap()
    expect(page.locator("[data-tile=solitaire]")).to_be_visible()


def test_a_lesson_has_its_text_and_pictures_before_python_and_is_presented(host, page):
    held = []
    page.route("**/site/worker.js", lambda route: held.append(route))
    page.goto(f"{host.url}en/market-lesson.html")
    early = page.locator(".is-early svg").first
    expect(early).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    held[0].continue_()
    expect(early).to_have_count(0, timeout=PYTHON_STARTS_MS)
    page.get_by_role("link", name="Home").first.tap()
    page.locator("[data-tile='3-making-ten']").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Making ten")
    draw_every_board(page)
    check = page.locator(".mia[data-board=check]")
    check.get_by_role("button", name="3", exact=True).tap()
    expect(check).to_contain_text("7 + 3 = 10")
    assert serious_accessibility_faults(page) == []
    page.get_by_role("link", name="Present").tap()
    page.keyboard.press("PageDown")
    expect(page.locator(".is-now .mia-stage")).to_be_in_viewport(ratio=0.99)
    assert len(held) == 1


def test_after_one_visit_it_plays_with_no_server_and_takes_up_a_new_version(host, page, tmp_path):
    shutil.copytree(host.root, tmp_path / "www")
    site, workers = tmp_path / "www" / "our school" / "mia", []
    recipe = Recipe(3, 7)
    position = recipe.deal()
    moves = iter(solve(position))
    version = re.search(r'"version": "(\w+)"', (site / "offline.js").read_text("utf-8"))[1]
    page.on("worker", lambda worker: workers.append(worker))
    page.add_init_script("navigator.storage.persist = () => localStorage.setItem('asked', 'yes')")

    def play_one():
        nonlocal position
        expect(page.locator(".mia-layout-card")).to_have_count(
            position.count, timeout=PYTHON_STARTS_MS
        )
        tap_move(page, position, move := next(moves))
        position = position.after(move)
        expect(page.locator(".mia-layout-card")).to_have_count(position.count)

    def answers():
        return page.evaluate("Object.keys(localStorage).filter(k => k.includes('log/')).length")

    with hosting(tmp_path / "www") as first:
        page.goto(f"{first.url}en/index.html")
        page.wait_for_function("navigator.serviceWorker.controller", timeout=PYTHON_STARTS_MS)
        chrome = page.context.new_cdp_session(page)
        assert chrome.send("Page.getAppManifest")["errors"] == []
        faults = chrome.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert page.evaluate("localStorage.asked") == "yes"
        chrome.send("Network.clearBrowserCache")

    page.goto(first.url)
    page.locator("[data-tile=stepper]").tap()
    wait_for_board(page)
    page.go_back()
    page.locator("[data-tile='across-a-zero']").tap()
    draw_every_board(page)
    assert len(workers) == 2  # one for each time that the address was typed
    page.goto(f"{first.url}en/solitaire.html?code={recipe.code}")
    play_one()

    for path in (*site.rglob("*.html"), site / "offline.js"):
        newer = path.read_text("utf-8").replace(version, "newer").replace("with cards<", "anew<")
        path.write_text(newer, "utf-8")
    with hosting(tmp_path / "www", first.server_port):
        page.evaluate(UPDATE)
    play_one()
    button(page, "Home").tap()
    expect(page.get_by_text("Add and subtract anew")).to_be_visible()
    page.go_back()
    play_one()
    assert answers() == 3


def test_two_sisters_homework_links_open_in_one_tab_and_tell_the_host_nothing(host, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    for mark, picture in (("0a1b2c3d", "owl"), ("1a1b2c3d", "fox")):
        page.goto(f"{host.url}en/drills.html#homework=1.{mark}.4e5f6a7b.{picture}.07001110")
        expect(page.get_by_role("button", name=re.compile(picture, re.I)).first).to_be_visible(
            timeout=PYTHON_STARTS_MS
        )
    assert not [url for url in asked if "homework" in url]


def open_record(page, data):
    with page.expect_file_chooser() as chooser:
        button(page, "Open").tap()
    chooser.value.set_files({"name": "game.json", "mimeType": "application/json", "buffer": data})


def test_files_from_notepad_are_read_and_endless_nesting_leaves_python_running(host, page):
    page.goto(f"{host.url}en/stepper.html")
    wait_for_board(page)
    open_record(page, b"[" * 100_000)
    expect(page.get_by_role("alert")).to_contain_text("The limit is 20 levels")
    button(page, "Close").tap()
    for encoding, name in (("cp1252", "Íñigo"), ("utf-16-be", "Begoña"), ("utf-32", "Zoë")):
        record = json.loads(PILAR.read_bytes()) | {"players": ["Ana", name]}
        open_record(page, json.dumps(record, ensure_ascii=False).encode(encoding))
        expect(page.locator(".mia-ring-seat-name")).to_have_text(["Ana", name])


def test_an_incomplete_upload_says_so_kindly(host, page):
    host.faults[:] = [404]
    page.goto(f"{host.url}en/drills.html")
    expect(page.locator("p[data-when=failed]")).to_be_visible(timeout=PYTHON_STARTS_MS)


def test_a_deck_is_read_from_csv_and_a_workbook_is_refused_in_words(host, page):
    page.goto(f"{host.url}es/play.html")
    wait_for_board(page)
    tap(button(page, "Baraja"))
    sheet = "Carta;Nº de copias;Valor\n1;1,2E+01\nComodín;2\nsuma 2 / resta 1;3;2".encode("cp1252")
    for data, said in ((sheet, "Cartas de número: 14"), (xls(a=[["1"]]), "solo se pueden abrir")):
        choose_file(page, "Cargar una baraja", "baraja", data)
        expect(page.get_by_text(said).first).to_be_visible()
    expect(page.locator(".mia-play-deck-card")).to_have_count(3)


@pytest.mark.parametrize("lacking", ["DecompressionStream", "WebAssembly"])
def test_a_browser_below_pyodides_floor_is_told(host, new_page, lacking):
    page = new_page()
    page.add_init_script(f"delete window.{lacking}")
    for name in ("index", "solitaire"):
        page.goto(f"{host.url}es/{name}.html")
        for phrase in ("demasiado antiguo para este sitio", "needs Safari 16.4"):
            expect(page.get_by_text(phrase)).to_be_visible()
