"""The stepper beside stock Buttons, the start of `explain`, and replay against a game's length."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import sync_playwright

from benchmarks.painting import CLICKS, GAME, STEPPER_LINK, VIEWPORT, click_to_paint
from mia_edu import read_record
from tests.browser.chromium import launch
from tests.browser.screens import settle
from tests.browser.servers import Server, free_port, serve

ROOT = Path(__file__).parent.parent
FIRST_LEAPS = 9
# A button that moves the real timeline, as a finger would, as far as the stock board's "Leap" does.
LEAP = """() => {
  const leap = document.body.appendChild(document.createElement("i"));
  leap.className = "leap";
  leap.onclick = () => {
    const slider = document.querySelector(".mia-timeline input");
    slider.dispatchEvent(new PointerEvent("pointerenter", { pointerType: "touch" }));
    slider.value = (slider.valueAsNumber + 47) % (Number(slider.max) + 1);
    for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type));
  };
}"""
# The least that any board could take: mostly the wait for the screen's next frame.
ONE_WORD = """() => {
  const word = document.body.appendChild(document.createElement("i"));
  word.className = "word";
  word.style.cssText = "position:fixed;top:0";
  word.onclick = () => (word.textContent = Math.random());
}"""


def stock_server(folder):
    cell = f"from benchmarks.stock_board import stock_board\nstock_board(**{GAME})"
    kernel = {"name": "python3", "display_name": "Python", "language": "python"}
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
    notebook.cells = [nbformat.v4.new_code_cell(cell)]
    nbformat.write(notebook, folder / "stock.ipynb")
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
    command = [sys.executable, "-m", "voila", folder / "stock.ipynb", *options]
    return Server(command, folder, {"PYTHONPATH": ROOT})


def compare(name, target, times):
    fast, slow = map(median, zip(*times, strict=True))
    print(
        f"Click to paint, {name}: {fast:.1f} ms against {slow:.1f} ms for stock Buttons: "
        f"ratio {fast / slow:.2f} (target {target})"
    )


def in_turn(ours, theirs, our_button, their_button):
    settle(ours)
    slow = click_to_paint(theirs, their_button, ".progress")
    return click_to_paint(ours, our_button, ".mia-stepper-heading"), slow


def first_leap(ours, theirs, tapped_before):
    """There is one to a page, so ours is loaded afresh. The stock page stays warm."""
    ours.reload()
    settle(ours)
    ours.evaluate(LEAP)
    if tapped_before:
        click_to_paint(ours, tapped_before, ".mia-stepper-heading")
    return in_turn(ours, theirs, ".leap", ".leap")


def painting():
    with (
        TemporaryDirectory() as folder,
        stock_server(Path(folder)) as stock,
        serve(Path(folder) / "app", warm=0) as app,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        theirs, ours = (browser.new_page(viewport=VIEWPORT) for _ in "ab")
        # Stock Voilà asks a CDN for its icons.
        theirs.route("https://**", lambda route: route.abort())
        theirs.goto(stock.url)
        theirs.wait_for_selector(".next", timeout=120_000)
        ours.goto(app.url + STEPPER_LINK)
        ours.wait_for_selector(".mia-stepper-next", timeout=120_000)
        ours.evaluate(LEAP)
        for name, our_button, their_button, target in (
            ("Next", ".mia-stepper-next", ".next", 0.25),
            ("Back", ".mia-stepper-back", ".back", 0.25),
            ("a leap on the timeline", ".leap", ".leap", 0.2),
        ):
            times = [in_turn(ours, theirs, our_button, their_button) for _ in range(CLICKS)]
            compare(name, target, times)
        for name, tapped_before in (
            ("a page's first leap, after one Next", ".mia-stepper-next"),
            ("a leap as the very first touch, which waits for Python", None),
        ):
            times = [first_leap(ours, theirs, tapped_before) for _ in range(FIRST_LEAPS)]
            compare(name, 0.2, times)
        ours.evaluate(ONE_WORD)
        floor = median(click_to_paint(ours, ".word", ".word") for _ in range(CLICKS))
        print(f"Click to paint, changing one word and nothing else: {floor:.1f} ms")


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def starting():
    commands = (["-m", "mia_edu", "explain", "8+5"], ["-c", "import anywidget"])
    runs = [
        [seconds(subprocess.check_output, [sys.executable, *command]) for command in commands]
        for _ in range(9)
    ]
    explain, jupyter = map(median, zip(*runs, strict=True))
    print(
        f"`mia-edu explain 8+5`: {explain * 1000:.0f} ms against {jupyter * 1000:.0f} ms "
        f"to import the widgets alone: ratio {explain / jupyter:.2f}"
    )


def long_game(moves):
    """Each card is won, so the discards and the won cards grow with the game."""
    round_moves = [{"move": "reveal"}, {"move": "claim", "player": 0, "play": "1+1"}]
    deal = {"players": ["A", "B"], "hands": [["1"] * 5] * 2, "numbers": ["1"] * moves}
    game = {"operations": ["+2/-1"] * (moves // 2), "moves": round_moves * (moves // 2)}
    return json.dumps({"format": 1, "game": "mia", "mode": "fiesta", **deal, **game})


def replaying():
    games = {moves: long_game(moves) for moves in (4_000, 40_000)}
    runs = [[seconds(read_record, text) for text in games.values()] for _ in range(5)]
    short, long = map(min, zip(*runs, strict=True))
    print(
        f"Replay: 4,000 moves in {short * 1000:.0f} ms, 40,000 in {long * 1000:.0f} ms: "
        f"{long / short:.1f} times as long for 10 times the moves"
    )


if __name__ == "__main__":
    starting()
    replaying()
    painting()
