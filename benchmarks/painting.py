"""Click to paint, measured inside the page."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import launch
from tests.browser.servers import serve

GAME = {"mode": "fiesta", "players": 6, "seed": 1}
STEPPER_LINK = "stepper?" + "&".join(f"{name}={value}" for name, value in GAME.items())
VIEWPORT = {"width": 1366, "height": 768}
CLICKS = 60

_AT_REST = """document.getAnimations().every(
  (a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)"""
_MEASURE = """async ([target, watched, event]) => {
  const read = () => document.querySelector(watched).outerHTML;
  const before = read();
  const changed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (read() !== before) resolve(observer.disconnect());
    });
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    observer.observe(document.body, everything);
  });
  const element = document.querySelector(target);
  const start = performance.now();
  if (event === "click") element.click();
  else element.dispatchEvent(new PointerEvent(event, { bubbles: true }));
  await changed;
  // A task posted from a frame's callback runs once that frame has been painted.
  await new Promise((resolve) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  }));
  return performance.now() - start;
}"""


def click_to_paint(page: Page, target: str, watched: str, event: str = "click") -> float:
    """Milliseconds from an event on `target` to the first frame in which `watched` has changed."""
    elapsed: float = page.evaluate(_MEASURE, [target, watched, event])
    page.wait_for_function(_AT_REST)
    return elapsed


def tap_beside_stepper(link, get_ready, *tap):
    """Taps on a six-seat board, in turn with the six-seat stepper's Next."""
    with (
        TemporaryDirectory() as folder,
        serve(Path(folder), warm=0) as app,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        stepper, board = (browser.new_page(viewport=VIEWPORT) for _ in "ab")
        stepper.goto(app.url + STEPPER_LINK)
        stepper.wait_for_selector(".mia-stepper-next")
        board.goto(app.url + link)
        get_ready(board)
        step = (".mia-stepper-next", ".mia-stepper-heading")
        times = [
            (click_to_paint(board, *tap), click_to_paint(stepper, *step)) for _ in range(CLICKS)
        ]
    tapped, stepped = map(median, zip(*times, strict=True))
    print(
        f"Tap to paint with six seats: {tapped:.1f} ms against {stepped:.1f} ms for the stepper: "
        f"ratio {tapped / stepped:.2f} (target 1)"
    )
