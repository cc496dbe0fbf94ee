"""A lesson under `mia-edu serve` and under stock Voilà: `python -m benchmarks.server`.

Each visit is by a browser with an empty cache, and lasts until every board of the lesson is drawn.
Websocket messages count at their size before compression, which only our server applies.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.servers import serve, stock_voila, wait_until

LESSON = "3-making-ten"
ROUNDS, RELOADS, STOCK_RELOADS = 5, 50, 3
DRAWN = "boards => document.querySelectorAll('.mia-stage').length === boards"


def wait_for_rest(*servers):
    """Neither side is measured while the other is still warming or stopping a kernel."""

    def seconds_used():
        try:
            return sum(sum(k.cpu_times()[:2]) for server in servers for k in server.kernels())
        except psutil.Error:
            return 0

    def resting():
        before = seconds_used()
        time.sleep(0.7)
        return abs(seconds_used() - before) < 0.05

    time.sleep(2)  # the pool waits this long before it fills again
    wait_until(resting)


def new_page(browser):
    """A page, and the list that gathers the sizes of what it receives."""
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.set_default_timeout(180_000)
    network, sizes = page.context.new_cdp_session(page), []
    network.send("Network.enable")
    # Stock Voilà asks a CDN for stylesheets. They fail at once, and count for nothing.
    network.send("Network.setBlockedURLs", {"urls": ["https://*"]})
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on("Network.webSocketFrameReceived", lambda event: sizes.append(frame_size(event)))
    return page, sizes


def frame_size(event):
    text, is_text = event["response"]["payloadData"], event["response"]["opcode"] == 1
    return len(text.encode()) if is_text else len(text) * 3 // 4


def visit(browser, url, boards):
    page, sizes = new_page(browser)
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function(DRAWN, arg=boards)
    seconds = time.perf_counter() - start
    page.close()
    return seconds, sum(sizes)


def kernels_added(browser, server, url, boards, reloads):
    """How many more kernels are alive after the reloads than after the first load."""
    page, _ = new_page(browser)
    page.goto(url)
    page.wait_for_function(DRAWN, arg=boards)
    wait_for_rest(server)
    before = set(server.kernels())
    for _ in range(reloads):
        page.reload()
        page.wait_for_function(DRAWN, arg=boards)
    wait_for_rest(server)
    added = len(set(server.kernels()) - before)
    page.close()
    return added


def count_boards(browser, url):
    page, _ = new_page(browser)
    page.goto(url)
    page.wait_for_selector("[data-state=ready]")
    boards = page.locator(".is-board").count()
    page.close()
    return boards


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder, "ours")) as ours,
        serve(Path(folder, "cold"), warm=0) as cold,
        stock_voila(Path(folder, "stock")) as stock,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        urls = {
            "stock Voilà": f"{stock.url}voila/render/en/{LESSON}.ipynb",
            "mia-edu serve": f"{ours.url}{LESSON}?lang=en",
            "with no warm kernel": f"{cold.url}{LESSON}?lang=en",
        }
        boards = count_boards(browser, urls["mia-edu serve"])
        visits = {name: [] for name in urls}
        for _ in range(ROUNDS):
            for name, url in urls.items():
                wait_for_rest(ours, cold, stock)
                visits[name].append(visit(browser, url, boards))
        medians = {
            name: list(map(median, zip(*runs, strict=True))) for name, runs in visits.items()
        }
        stock_seconds, stock_bytes = medians["stock Voilà"]
        print(
            f"{LESSON}, {boards} boards, median of {ROUNDS}. Targets: 0.33 of the time and bytes."
        )
        for name, (seconds, size) in medians.items():
            print(
                f"{name:20} {seconds:5.2f} s ({seconds / stock_seconds:.2f})"
                f" {size / 1000:6.0f} kB ({size / stock_bytes:.3f})"
            )
        print(f"One kernel: {median(k.memory_info().rss for k in ours.kernels()) / 1e6:.0f} MB")
        for name, server, reloads in (
            ("stock Voilà", stock, STOCK_RELOADS),
            ("mia-edu serve", ours, RELOADS),
        ):
            added = kernels_added(browser, server, urls[name], boards, reloads)
            print(f"{name:20} {reloads} reloads add {added} kernels. Target: 0.")


if __name__ == "__main__":
    main()
