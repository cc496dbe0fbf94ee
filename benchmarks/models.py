"""A drag in each model, with the network held: `python -m benchmarks.models`."""

from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.painting import VIEWPORT
from tests.browser.chromium import launch
from tests.browser.screens import Screen

# The fullest scene of each, and a piece in it.
SCENES = {
    "frames": (20, "counter1"),
    "beads": (20, "top0"),
    "line": (50, "marker"),
    "open-line": (500, "100"),
    "bond": (999, "left 100 0"),
    "bars": (100, "marker"),
    "blocks": ("99+899", "tray 1 0"),
    "square": (45, "marker"),
}
MOVES = 120
FRAME_MS = 1000 / 60

# For each move: how long until the next frame was painted, and whether the piece had moved in it.
_DRAG = """async ([id, moves]) => {
  const scene = document.querySelector(".mia-scene");
  const box = document.querySelector(`[data-piece="${id}"]`).getBoundingClientRect();
  const send = (type, aside) => scene.dispatchEvent(new PointerEvent(type, {
    bubbles: true, clientX: box.x + box.width / 2 + aside, clientY: box.y + box.height / 2,
  }));
  const where = () => [...document.querySelectorAll(".mia-piece.is-dragged")]
    .map((piece) => piece.style.transform).join();
  const way = id === "marker" ? -1 : 1, found = [];
  send("pointerdown", 0);
  for (let move = 1; move <= moves; move++) {
    const before = where();
    // A browser hands over a pointer's moves at the start of a frame, as here.
    found.push(await new Promise((resolve) => requestAnimationFrame(() => {
      const start = performance.now();
      send("pointermove", way * (10 + 2 * move));
      const moved = where() !== before, channel = new MessageChannel();
      // A task posted from a frame's callback runs once that frame has been painted.
      channel.port1.onmessage = () => resolve([performance.now() - start, moved]);
      channel.port2.postMessage(0);
    })));
  }
  send("pointerup", 0);
  return found;
}"""


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for kind, (show, piece) in SCENES.items():
            board = Screen(browser.new_page(viewport=VIEWPORT), "model", kind=kind, show=show)
            with board.slow_network():
                found = board.page.evaluate(_DRAG, [piece, MOVES])
            times = sorted(time for time, _ in found)
            print(
                f"{kind}: median {median(times):.1f} ms, 95th percentile "
                f"{times[int(0.95 * MOVES)]:.1f} ms (a frame is {FRAME_MS:.1f}); "
                f"moved in {sum(moved for _, moved in found)} of {MOVES} frames"
            )
            board.page.close()


if __name__ == "__main__":
    main()
