"""Each activity's recorded game is drawn in Firefox 91 and WebKit, on a tablet and on a phone."""

import json
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from mia_edu import assets
from mia_edu.registry import ACTIVITIES
from tests.activities.replaying import recordings
from tests.browser.screens import SIZES
from tests.engines.drivers import ENGINES
from tests.engines.window import STILL
from tests.layout import states
from tests.layout.gallery import PAGE, ROOT

# A frame, because no desktop browser's window is as narrow as a phone.
FRAME = '<!doctype html><body style="margin:0"><iframe src="/board" style="border:0"></iframe>'
OPEN = """const [width, height, name, done] = arguments;
Object.assign(frameElement, { width, height });
(async () => {
  window.gallery = await import("/tests/layout/gallery.js");
  window.replies = await (await fetch(`/game/${name}`)).json();
  await gallery.show({ reply: replies[0], taps: [] });
  await document.fonts.load("1em Mia");
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
})().then(done, (error) => done(String(error)));"""
SHOW = f"""const [step, done] = arguments;
gallery.show({{ reply: replies[step], taps: [] }})
  .then(() => {{ {STILL} done([...gallery.onEveryPage()]) }})
  .catch((error) => done([String(error)]));"""


@cache
def screens_of(name):
    """The first reply of its recordings in which each part of a view appears."""
    seen, screens = set(), []
    for recording in (each for each in recordings().values() if each["activity"] == name):
        for _, _, reply in states.replayed(recording):
            parts = set(states.parts(reply["view"], depth=2))
            if reply["board"] == name and not parts <= seen:
                seen |= parts
                screens.append(states.still(reply) | {"download": None})
    return screens


class Gallery(SimpleHTTPRequestHandler):
    def __init__(self, *arguments):
        super().__init__(*arguments, directory=ROOT)

    def do_GET(self):
        kind, _, name = self.path[1:].partition("/")
        made = {
            "": lambda: FRAME,
            "board": lambda: PAGE,
            "script": lambda: assets.bundle(name),
            "game": lambda: json.dumps(screens_of(name)),
        }
        if kind not in made:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(made[kind]().encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def gallery():
    with ThreadingHTTPServer(("127.0.0.1", 0), Gallery) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.mark.parametrize("name", ACTIVITIES)
def test_every_kind_of_screen_fits(engine, gallery, name):
    driver, faults = engine.driver, {}
    driver.get(gallery)
    driver.switch_to.frame(0)
    assert screens_of(name)
    for turn, size in enumerate(("tablet", "phone"), list(ENGINES).index(engine.name)):
        assert driver.execute_async_script(OPEN, *SIZES[size], name) is None
        for step in range(len(screens_of(name))):
            for fault in driver.execute_async_script(SHOW, step):
                faults.setdefault(fault, (size, step))
            # Pictures take most of the time, so the engines take them in turns.
            if step % 2 == turn % 2:
                engine.save(f"{name}-{size}-{step:02}", engine.find(".mia")[0].screenshot_as_png)
    assert not faults, str(faults)
