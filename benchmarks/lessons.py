"""Opening and presenting lessons, beside the one-page lesson 3: `python -m benchmarks.lessons`."""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.painting import STEPPER_LINK, click_to_paint
from benchmarks.release import released
from benchmarks.server import new_page, wait_for_rest
from tests.browser.chromium import launch
from tests.browser.servers import serve

# The last commit in which a lesson was one long page.
ONE_PAGE = "d442bfe"
FIRST_BOARDS = {"how-many": 3, "3-making-ten": 2, "across-a-zero": 3}
ROUNDS, TURNS = 5, 3
ALL_DRAWN = "document.querySelectorAll('.mia-stage').length === 5"
FIRST_DRAWN = "document.querySelector('.is-now .mia-stage')"


def visit(browser, url, drawn):
    """Seconds until it can be played, and bytes until it then asks for no more."""
    page, sizes = new_page(browser, draws_all=False)
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function(drawn)
    seconds = time.perf_counter() - start
    page.wait_for_load_state("networkidle")
    page.close()
    return seconds, sum(sizes)


def opening(browser, old, new):
    ways = {"one page": (f"{old.url}3-making-ten?lang=en", ALL_DRAWN)}
    ways |= {
        name: (f"{new.url}{name}?lang=en#present/{screen}", FIRST_DRAWN)
        for name, screen in FIRST_BOARDS.items()
    }
    visits = {name: [] for name in ways}
    for _ in range(ROUNDS):
        for name, way in ways.items():
            wait_for_rest(old, new)
            visits[name].append(visit(browser, *way))
    medians = {name: list(map(median, zip(*runs, strict=True))) for name, runs in visits.items()}
    old_seconds, old_bytes = medians["one page"]
    for name, (seconds, size) in medians.items():
        print(
            f"{name:15} {seconds:5.2f} s ({seconds / old_seconds:.2f})"
            f" {size / 1000:5.0f} kB ({size / old_bytes:.2f}). Targets: 1"
        )


def turning(browser, server):
    (stepper, _), (lesson, sizes) = new_page(browser), new_page(browser, draws_all=False)
    stepper.goto(server.url + STEPPER_LINK)
    stepper.wait_for_selector(".mia-stepper-next")
    times = []
    for number in range(TURNS):
        lesson.goto(f"{server.url}3-making-ten?lang=en#present/1")
        lesson.wait_for_selector(".mia-stage", state="attached")
        while not lesson.locator(".is-end.is-now").count():
            place = lesson.inner_text(".mia-rail output")
            lesson.wait_for_timeout(700)  # a class looks at a screen for longer than that
            turned = click_to_paint(lesson, "[data-do=next]", ".mia-screen.is-now")
            if place == lesson.inner_text(".mia-rail output"):
                continue  # only a fragment appeared
            lesson.wait_for_timeout(700)
            times.append(
                (turned, click_to_paint(stepper, ".mia-stepper-next", ".mia-stepper-heading"))
            )
        if number == 0:
            print(f"All the screens of 3-making-ten: {sum(sizes) / 1000:.0f} kB")
    turned, stepped = map(median, zip(*times, strict=True))
    print(f"Next screen {turned:.1f} ms, the stepper's Next {stepped:.1f}: {turned / stepped:.2f}")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        released(ONE_PAGE) as before,
        serve(Path(folder, "old"), env={"PYTHONPATH": before}) as old,
        serve(Path(folder, "new")) as new,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        opening(browser, old, new)
        turning(browser, new)


if __name__ == "__main__":
    main()
