"""From one page of the static site to a board on the next: `python -m benchmarks.site`."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.release import ROOT, released
from tests.browser.chromium import launch
from tests.site.test_in_browser import hosting

# The last commit in which each page started its own Python.
PYTHON_ON_EVERY_PAGE = "d442bfe"
TILES = ("solitaire", "drills", "stepper", "3-making-ten")
ROUNDS = 3


def export(package, folder):
    command = [sys.executable, "-m", "mia_edu", "export-site", folder / "our school" / "mia"]
    env = os.environ | {"PYTHONPATH": str(package)}
    subprocess.run(command, cwd=package, env=env, check=True, stdout=subprocess.DEVNULL)
    return folder


def seconds_to_board(page, tile):
    """From a tap on the home page, to which it then goes back."""
    link = page.locator(f"[data-tile='{tile}']").first
    link.scroll_into_view_if_needed()
    start = time.perf_counter()
    link.click()
    page.wait_for_selector(".mia-stage", state="attached")
    seconds = time.perf_counter() - start
    page.wait_for_timeout(1000)
    page.go_back()
    return seconds


def main():
    with (
        TemporaryDirectory() as folder,
        released(PYTHON_ON_EVERY_PAGE) as before,
        hosting(export(before, Path(folder, "old"))) as old,
        hosting(export(ROOT, Path(folder, "new"))) as new,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        pages = [browser.new_page(), browser.new_page()]
        for page, host in zip(pages, (old, new), strict=True):
            page.set_default_timeout(180_000)
            page.goto(f"{host.url}en/index.html")
            seconds_to_board(page, "explorer")  # both have Python in the browser's cache
        pages[1].wait_for_function("navigator.serviceWorker.controller")
        for tile in TILES:
            runs = [[seconds_to_board(page, tile) for page in pages] for _ in range(ROUNDS)]
            then, now = map(median, zip(*runs, strict=True))
            print(
                f"{tile:14} {now:.2f} s against {then:.2f} s: {now / then:.2f} (target 0.2);"
                f" the first time {runs[0][1] / runs[0][0]:.2f}"
            )


if __name__ == "__main__":
    main()
