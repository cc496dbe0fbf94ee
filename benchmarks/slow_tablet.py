"""What a child waits for, with a processor four times slower and 1 Mbit/s.

Run it with `python -m benchmarks.slow_tablet`.
"""

import asyncio
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.classroom.relay import Relay
from benchmarks.painting import click_to_paint
from benchmarks.release import ROOT
from benchmarks.site import export
from tests.browser.chromium import launch
from tests.browser.screens import settle
from tests.browser.servers import serve
from tests.server.live_class.wire import Wire
from tests.site.test_in_browser import hosting

SLOWER, BITS_A_SECOND, TAPS = 4, 1_000_000, 7
# For each board: a tap that can be made again and again.
BOARDS = {
    "solitaire?size=5&seed=1": "button.mia-layout-card:not([disabled])",
    "stepper?players=4&seed=1": ".mia-stepper-next",
}


@contextmanager
def tablet(browser, port):
    with Relay(port, BITS_A_SECOND) as relay:
        page = browser.new_page(viewport={"width": 1024, "height": 768}, locale="en")
        page.set_default_timeout(300_000)
        chrome = page.context.new_cdp_session(page)
        chrome.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})

        @contextmanager
        def timed(what):
            start, before = time.perf_counter(), relay.bytes
            yield
            seconds, size = time.perf_counter() - start, (relay.bytes - before) / 1000
            print(f"{what:52} {seconds:6.2f} s {size:7.0f} kB")

        yield page, f"http://127.0.0.1:{relay.port}/", timed
        page.close()


def taps(page, what, target):
    times = [click_to_paint(page, target, ".mia-stage") for _ in range(TAPS)]
    print(f"{what:52} {median(times):6.0f} ms, at worst {max(times):.0f}")


def app(browser, server):
    for link, target in BOARDS.items():
        with tablet(browser, server.port) as (page, url, timed):
            with timed(f"App: {link}, first visit"):
                page.goto(url + link, wait_until="commit")
                page.wait_for_selector(".mia-stage")
            settle(page)
            taps(page, "  a tap", target)


def classroom(browser, server, code):
    with tablet(browser, server.port) as (page, url, timed):
        with timed("Classroom: the names, first visit"):
            page.goto(f"{url}class/{code}", wait_until="commit")
            page.get_by_role("button", name="Ana").click()
        for place in range(3):
            page.locator(".mia-door-pictures button").nth(place).click()
        with timed("  from signing in to the drills"):
            page.get_by_role("button", name="Go in").click()
            page.wait_for_selector(".mia[data-board=drills] .mia-stage")
        settle(page)
        taps(
            page,
            "  an answer, or the next question",
            ".mia-number-key:not([disabled]), [data-focus]",
        )


def site(browser, host):
    with tablet(browser, host.server_port) as (page, url, timed):
        with timed("Site: the home page, first visit"):
            page.goto(f"{url}our%20school/mia/en/index.html", wait_until="commit")
            page.wait_for_selector("[data-tile=solitaire]")
        with timed("  a lesson's text and pictures, meanwhile"):
            page.locator("[data-tile='3-making-ten']").click()
            page.wait_for_selector(".is-early svg")
        with timed("  its first board"):
            page.wait_for_selector(".mia-stage", state="attached")
        with timed("  the rest, kept for use offline"):
            page.wait_for_function("navigator.serviceWorker.controller")
        page.get_by_role("link", name="Home").first.click()
        with timed("  from the home page to the solitaire"):
            page.locator("[data-tile=solitaire]").click()
            page.wait_for_selector(".mia-stage")
        with timed("  the solitaire, opened anew"):
            page.reload(wait_until="commit")
            page.wait_for_selector(".mia-stage")


async def open_class(server):
    teacher = await Wire.teacher(server.url, server.printed_url)
    code = await teacher.open_class(["Ana", "Leo"])
    await teacher.send("live-send", form="drills", settings={"level": "doubles"})
    return code


def main():
    with (
        TemporaryDirectory() as folder,
        serve(Path(folder, "app")) as alone,
        serve(Path(folder, "class"), "--classroom") as live,
        hosting(export(ROOT, Path(folder, "site"))) as host,
    ):
        code = asyncio.run(open_class(live))
        with sync_playwright() as playwright:
            browser = launch(playwright)
            app(browser, alone)
            classroom(browser, live, code)
            site(browser, host)


if __name__ == "__main__":
    main()
