import gzip
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from mia_edu import assets
from mia_edu.server.listening import host_pattern
from tests.browser.servers import serve
from tests.server.client import Tab, get
from tests.server.notebooks import STEPPER, write_notebook

ASSETS = f"/assets/{assets.fingerprint()}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("http")
    notebooks = folder / "notebooks"
    write_notebook(notebooks, "board", "# Prose", STEPPER, title="A board")
    write_notebook(notebooks, "board", "# Prosa", STEPPER, lang="es", title="Un tablero")
    write_notebook(notebooks, "broken", "1 / 0")
    write_notebook(notebooks, "fatal", "import os; os._exit(1)")
    write_notebook(notebooks, "python-api", "1")
    write_notebook(
        notebooks,
        "environment",
        "import os; print(os.environ['MIA_EDU_LOCAL'], os.environ['MIA_EDU_DATA_DIR'])",
        "print(open('beside.txt').read())",
    )
    (notebooks / "en" / "beside.txt").write_text("<b>Ana</b>", encoding="utf-8")
    (notebooks / "photo.png").write_bytes(b"a class photo")
    options = "--notebooks", notebooks, "--data-dir", folder / "chosen"
    with serve(folder, *options, without_kernel=0) as running:
        yield running


@pytest.mark.parametrize(
    "path",
    [
        "/voila/tree",
        "/voila/api/contents",
        "/voila/api/contents/en",
        "/api/contents",
        "/api/kernels",
        "/voila/files/photo.png",
        "/photo.png",
        "/en/board.ipynb",
        "/python-api",
        "/voila/render/en/python-api.ipynb",
        "/..%2Fen%2Fboard",
        f"{ASSETS}/../assets.py",
        f"{ASSETS}/%2e%2e/locale/server.toml",
        f"{ASSETS}/bundles/nothing.js",
    ],
)
def test_no_file_is_listed_or_served(server, path):
    assert get(server, path).status == 404


def test_a_wrong_address_gets_a_friendly_page_in_the_browsers_language(server):
    page = get(server, "/no/such/page?x=%ff", Accept_Language="ca, es-MX;q=0.8, en;q=0.5")
    assert page.status == 404
    assert "En esta dirección no hay ningún juego." in page.body.decode()
    assert 'href="/?lang=es' in page.body.decode()


@pytest.mark.parametrize(
    ("query", "accepted", "title"),
    [
        ("", "es-ES", "Un tablero"),
        ("?lang=en", "es-ES", "A board"),
        ("?lang=es", "en", "Un tablero"),
        ("?lang=xx", "fr", "A board"),
    ],
)
def test_the_link_chooses_the_language_and_then_the_browser(server, query, accepted, title):
    for path in ("/", "/board"):
        assert title in get(server, path + query, Accept_Language=accepted).body.decode()


def test_a_page_shows_prose_and_no_code(server):
    page = get(server, "/board")
    assert "<h1>Prose</h1>" in page.body.decode()
    assert "Stepper" not in page.body.decode()
    assert page.getheader("Content-Security-Policy").startswith("default-src 'self'")


def test_scripts_are_compressed_and_cached_for_good(server):
    script = get(server, f"{ASSETS}/bundles/kit.js", Accept_Encoding="gzip")
    assert gzip.decompress(script.body) == get(server, f"{ASSETS}/bundles/kit.js").body
    assert b"mountShell" in gzip.decompress(script.body)
    assert "immutable" in script.getheader("Cache-Control")
    assert get(server, "/assets/older/loader.js").getheader("Cache-Control") == "no-store"


@pytest.mark.parametrize("path", ["/", "/board", f"{ASSETS}/loader.js", "/voila/static/voila.js"])
def test_another_host_name_is_refused(server, path):
    assert get(server, path, Host=f"localhost:{server.port}").status == 200
    assert get(server, path, Host=f"localhost.example.org:{server.port}").status == 403


def test_a_server_on_the_network_answers_to_addresses_and_not_to_strange_names():
    pattern = re.compile(host_pattern("0.0.0.0"))
    assert all(map(pattern.match, ["192.168.1.20", "[fe80::1]", "localhost"]))
    assert not any(map(pattern.match, ["example.org", "192.168.1.20.example.org"]))


def test_a_websocket_from_another_site_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        Tab(server, "board", origin="http://example.org")


def test_only_messages_for_boards_reach_the_kernel(server, tmp_path):
    mark = tmp_path / "ran"
    request = {
        "header": {"msg_type": "execute_request"},
        "content": {"code": f"open({str(mark)!r}, 'w')"},
    }
    with Tab(server, "board", origin=server.url.rstrip("/")) as tab:
        assert tab.outputs() == [{"cell": 1, "board": 0}]
        for message in (request, {"board": 0, "message": request}, {"board": 7}, {"board": "0"}):
            tab.send(message)
        assert tab.ask({"type": "tick"})["board"] == "stepper"
        tab.socket.send("not JSON")
        with pytest.raises(ConnectionClosed):
            tab.until("never")
    assert not mark.exists()


def test_a_kernel_works_beside_its_notebook_and_knows_the_data_folder(server):
    with Tab(server, "environment") as tab:
        assert [output["html"] for output in tab.outputs()] == [
            f"<pre>1 {(server.folder / 'chosen').resolve()}\n</pre>",
            "<pre>&lt;b&gt;Ana&lt;/b&gt;\n</pre>",
        ]


@pytest.mark.parametrize("name", ["broken", "fatal"])
def test_a_notebook_that_fails_says_so_and_the_cause_goes_to_the_terminal(server, name):
    with Tab(server, name) as tab:
        assert tab.until("failed", "outputs") == {"type": "failed"}
    assert f"{name}.ipynb did not run" in server.output
