"""Bot games that all end, a simulated child against the bots, and a tap beside the stepper."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.painting import click_to_paint
from benchmarks.stepper import app_link
from mia_edu.activities.market.traders import PACES
from mia_edu.games.sweets.simulate import simulate
from tests.browser.chromium import launch
from tests.browser.servers import serve
from tests.sweets.children import play_against

GAMES = 1000
CHILD_GAMES = 50
TAPS = 60


def ending():
    start = time.process_time()
    ended = longest = 0
    for seed in range(GAMES):
        # A game that never ended would be refused at the record's limit of moves.
        game = simulate(2 + seed % 9, seed)
        ended, longest = ended + game.position.over, max(longest, game.length)
    print(
        f"Bot games of 2 to 10 seats: {ended} of {GAMES} ended (target: all), "
        f"the longest in {longest} moves, in {time.process_time() - start:.0f} s of CPU"
    )


def pacing():
    for seconds in (4, 2):
        shares = []
        for strength in PACES:
            games = [play_against(strength, 4, seed, seconds) for seed in range(CHILD_GAMES)]
            wins = sum(position.winners == [0] for position, _ in games)
            shares.append(f"{wins / CHILD_GAMES:.0%} against {strength}")
        print(f"A simulated child who taps every {seconds} s wins " + ", ".join(shares))


def painting():
    with (
        TemporaryDirectory() as folder,
        serve(Path(folder), warm=0) as app,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        stepper, market = (browser.new_page(viewport={"width": 1366, "height": 768}) for _ in "ab")
        stepper.goto(f"{app.url}{app_link()}")
        stepper.wait_for_selector(".mia-stepper-next", timeout=120_000)
        market.goto(f"{app.url}market?seed=1&seats=Ana{',bot' * 5}")
        market.wait_for_selector(".mia-market-hand", timeout=120_000)
        times = []
        for _ in range(TAPS):
            step = click_to_paint(stepper, ".mia-stepper-next", ".mia-stepper-heading")
            stepper.wait_for_function("!document.getAnimations().length")
            tap = click_to_paint(market, ".mia-market-hand button", ".mia-market-hand")
            times.append((tap, step))
        tap, step = map(median, zip(*times, strict=True))
        print(
            f"Tap to paint with six seats: {tap:.1f} ms against {step:.1f} ms for the stepper: "
            f"ratio {tap / step:.2f} (target 1)"
        )


if __name__ == "__main__":
    ending()
    pacing()
    painting()
