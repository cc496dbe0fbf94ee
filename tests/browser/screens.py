"""Boards in a real browser, carried straight to a `Session` with no server or kernel."""

import json
import time
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from mia_edu import assets
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.device import DeviceKeeper
from mia_edu.presenting.session import Session

# The page that a browser leaves, which on a phone is far less than its glass.
SIZES = {
    "projector": (1920, 1080),
    "tablet": (1024, 768),
    "laptop": (1366, 650),
    "phone": (390, 664),
    "small phone": (360, 640),
    "sideways": (844, 340),
}
# Playwright answers this address itself; it is there to give the page an origin for its storage.
ADDRESS = "http://127.0.0.1/board"
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Board</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin:0;--mia-height:100dvh;--mia-radius:0"><main></main><script type="module">
%s
let receive;
startBoard(document.querySelector("main"), {
  fingerprint: "test", remembers: true, home: "#", script: window.scriptOf,
  send: (message) => window.carry(message).then((reply) => receive(JSON.parse(reply))),
  listen: (listener) => ((receive = listener), () => {}),
});
</script></html>"""

# A board learns of a new size in the next frame, and of a new shape in the one after. A new
# observer is called once in the next frame, even where a test has stopped the page's clock.
_MEASURED = """async () => {
  for (const frame of [1, 2, 3]) await new Promise((resolve) => {
    const sizes = new ResizeObserver(() => (sizes.disconnect(), resolve()));
    sizes.observe(document.documentElement);
  });
}"""


class Screen:
    """One board. Reloading starts a new session, as a dead kernel would."""

    def __init__(self, page, name, lang="en", link="", clock=time.time, **settings):
        self.page, self.clock, self.viewer = page, clock, Viewer(Words(lang))
        self._start = lambda: Session(name, settings, DeviceKeeper(), self.viewer.words, clock())
        html = PAGE % (assets.STATIC / "loader.js").read_text(encoding="utf-8")
        page.route(f"{ADDRESS}*", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.expose_function("scriptOf", assets.bundle)
        page.expose_function("carry", self._carry)
        self._url = f"{ADDRESS}?{link}"
        self.reload()

    def _carry(self, message):
        self.reply = self.session.receive(message, self.viewer, self.clock())
        return json.dumps(self.reply)

    @property
    def activity(self):
        return self.session.showing

    def reload(self):
        self.session = self._start()
        self.page.goto(self._url)
        settle(self.page)

    def press(self, name, exact=True):
        """Click the button with this label, and wait for the board's answer."""
        self.page.get_by_role("button", name=name, exact=exact).first.click()
        settle(self.page)

    @contextmanager
    def slow_network(self):
        """Hold back everything that the board sends, until the block ends."""
        self.page.evaluate(
            """() => {
            const carry = window.carry;
            const opened = new Promise((resolve) => (window.openNetwork = resolve));
            window.carry = (message) => opened.then(() => carry(message));
          }"""
        )
        yield
        self.page.evaluate("openNetwork()")
        settle(self.page)

    def key(self, key):
        self.page.keyboard.press(key)
        settle(self.page)


def touch(page, x, y):
    """A tap that is meant as a new one: it waits until it would not be taken for a double tap."""
    page.wait_for_function(
        "([x, y]) => !document.elementFromPoint(x, y)?.matches('.mia-tapped')", arg=[x, y]
    )
    page.touchscreen.tap(x, y)
    settle(page)


def clicks(page, key):
    """How many presses of a clicker's key the board takes, before it leaves one to the page."""
    used = """(key) => !document.body.dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))"""
    for count in range(60):
        if not page.evaluate(used, key):
            return count
        settle(page)
    raise AssertionError(f"{key} never ends")


def settle(page):
    """Wait until every board is drawn and has had its last action answered."""
    page.wait_for_function(
        "document.querySelector('.mia-stage') && !document.querySelector('.mia[data-busy]')"
    )


def serious_accessibility_faults(page):
    return [
        (fault["id"], [node["html"][:160] for node in fault["nodes"][:3]])
        for fault in Axe().run(page).response["violations"]
        if fault["impact"] in ("serious", "critical")
    ]


def layout_faults(page, scrolls=False):
    """What is too small, cut off or covered. See `layout_faults.js`."""
    source = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
    script = f"(scrolls) => {{{source.replace('export ', '')}; return layoutFaults(scrolls)}}"
    page.evaluate(_MEASURED)
    return page.evaluate(script, scrolls)
