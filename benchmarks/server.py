"""A lesson under `mia-edu serve` and under stock Voilà: `python -m benchmarks.server`.

Each visit is by a browser with an empty cache, and lasts until every board of the lesson is drawn.
Our page would draw only those in view, so it is told to draw all. Stock Voilà is spared the boards'
still pictures. Websocket messages count at their size before compression, which only we apply.
"""

import asyncio
import json
import re
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit
from uuid import uuid4

import nbformat
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.classroom.joining import PUPILS, all_at_once, ask_widget, fetch_all
from mia_edu.server.library import notebooks_dir
from tests.browser.chromium import launch
from tests.browser.servers import serve, stock_voila, wait_until
from tests.server.live_class.wire import connect, fetch

LESSON = "3-making-ten"
SLIDER = "import ipywidgets\nipywidgets.IntSlider(7)"
ROUNDS, RELOADS, STOCK_RELOADS = 5, 50, 3
DRAWN = "n => document.querySelectorAll('.mia-stage:not(:empty), .noUi-handle').length === n"
DRAW_ALL = """IntersectionObserver = class extends IntersectionObserver {
  constructor(seen) { super(seen, { rootMargin: "100000px" }); }
}"""
HELLO = {"type": "hello", "id": "1", "link": {}, "stored": {}}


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


def new_page(browser, draws_all=True):
    """A page, and the list that gathers the sizes of what it receives."""
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.set_default_timeout(180_000)
    if draws_all:
        page.add_init_script(DRAW_ALL)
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


def write_lessons(folder):
    """The lesson, and a teacher's copy of it that ends with a slider."""
    (folder / "en").mkdir(parents=True)
    notebook = nbformat.read(
        shutil.copy(notebooks_dir() / "en" / f"{LESSON}.ipynb", folder / "en"), 4
    )
    notebook.cells.append(nbformat.v4.new_code_cell(SLIDER))
    nbformat.write(notebook, folder / "en" / "slider.ipynb")
    return folder


def compare(browser, servers, boards, visits):
    """`visits` has a title, an address and a target for each. The first is the yardstick."""
    runs = {url: [] for _, url, _ in visits}
    for _ in range(ROUNDS):
        for url in runs:
            wait_for_rest(*servers)
            runs[url].append(visit(browser, url, boards))
    medians = [list(map(median, zip(*each, strict=True))) for each in runs.values()]
    for (title, _, target), (seconds, size) in zip(visits, medians, strict=True):
        print(
            f"{title:32} {seconds:5.2f} s ({seconds / medians[0][0]:.2f})"
            f" {size / 1000:6.0f} kB ({size / medians[0][1]:.3f})  {target}"
        )


def needs(browser, url, boards):
    """The files that a browser asks for on its way, and the boards' scripts."""
    (page, _), files = new_page(browser), []
    page.on("requestfinished", lambda request: files.append(request.url))
    page.goto(url)
    page.wait_for_function(DRAWN, arg=boards)
    scripts = page.evaluate("Object.keys(Object.values(miaEduPages)[0].scripts)")
    page.close()
    wanted = (one for one in files if one.startswith("http:") and "/api/kernels" not in one)
    paths = (urlsplit(one)._replace(scheme="", netloc="").geturl() for one in wanted if one != url)
    return [path.lstrip("/") for path in paths], scripts


async def arrive_at_ours(server, files, _scripts):
    await fetch_all(server.url, [f"{LESSON}?lang=en"])
    await fetch_all(server.url, files)
    socket = await connect(f"{server.url}kernel/en/{LESSON}?tab={uuid4().hex}")
    while "outputs" not in (said := json.loads(await socket.read_message())):
        pass
    for board in (output["board"] for output in said["outputs"] if "board" in output):
        socket.write_message(json.dumps({"board": board, "message": HELLO}))
        assert "view" in json.loads(await socket.read_message())["message"]
    return socket


async def arrive_at_stock(server, files, scripts):
    html = (await fetch(f"{server.url}voila/render/en/{LESSON}.ipynb")).body.decode()
    kernel = re.search(r'"kernelId": "([\w-]+)"', html)[1]
    await fetch_all(server.url, files)
    socket = await connect(f"{server.url}api/kernels/{kernel}/channels")
    widgets = list(dict.fromkeys(re.findall(r'"model_id": "(\w+)"', html)))
    for name in scripts:
        await ask_widget(socket, widgets[0], {"type": "script", "name": name}, "script")
    for widget in widgets:
        await ask_widget(socket, widget, HELLO, "view")
    return socket


def crowd(server, arrive, needed):
    """How many scripted visitors got every board, when the last did, and the memory then."""

    async def measure():
        arrived = await all_at_once(lambda _: arrive(server, *needed))
        return len(arrived), max(seconds for seconds, _ in arrived), server.memory()

    wait_for_rest(server)
    return asyncio.run(measure())


def one_visitor(folder, lessons, start_stock):
    """Returns what the lesson's page needs of our server, and of stock Voilà."""
    with (
        serve(folder / "ours") as ours,
        serve(folder / "cold", warm=0) as cold,
        serve(folder / "kernel", warm=0, without_kernel=0) as kernel,
        serve(folder / "hers", "--notebooks", lessons) as hers,
        start_stock() as stock,
        sync_playwright() as playwright,
    ):
        browser, servers = launch(playwright), (ours, cold, kernel, hers, stock)
        page, theirs = f"{LESSON}?lang=en", f"{stock.url}voila/render/en/{LESSON}.ipynb"
        boards = count_boards(browser, ours.url + page)
        print(f"{LESSON}, {boards} boards, median of {ROUNDS}")
        plain = (
            ("stock Voilà", theirs, ""),
            ("mia-edu serve", ours.url + page, "target 0.33 of both"),
            ("no warm kernel", cold.url + page, "target 0.25 of the time"),
            ("no warm kernel, and needing one", kernel.url + page, "target 0.25 of the time"),
        )
        compare(browser, servers, boards, plain)
        with_slider = (
            ("with a slider, stock Voilà", theirs.replace(LESSON, "slider"), ""),
            ("with a slider", f"{hers.url}slider?lang=en", "target 0.25 of the bytes"),
        )
        compare(browser, servers, boards + 1, with_slider)
        print(f"One kernel: {median(k.memory_info().rss for k in ours.kernels()) / 1e6:.0f} MB")
        for (name, url, _), server, reloads in (
            (plain[0], stock, STOCK_RELOADS),
            (plain[1], ours, RELOADS),
        ):
            added = kernels_added(browser, server, url, boards, reloads)
            print(f"{name:32} {reloads} reloads add {added} kernels. Target: 0.")
        return needs(browser, ours.url + page, boards), needs(browser, theirs, boards)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lessons = write_lessons(folder / "lessons")

        def start_stock():
            return stock_voila(folder / "stock", lessons, MIA_EDU_NO_PICTURES=1)

        ours_needs, stock_needs = one_visitor(folder, lessons, start_stock)
        with start_stock() as stock:
            theirs = crowd(stock, arrive_at_stock, stock_needs)
        with serve(folder / "crowd") as ours:
            mine = crowd(ours, arrive_at_ours, ours_needs)
        print(f"{PUPILS} at once. Target: 0.1 of the time.")
        for title, (count, seconds, memory) in (("stock Voilà", theirs), ("mia-edu serve", mine)):
            print(
                f"{title:32} {seconds:5.2f} s ({seconds / theirs[1]:.3f})"
                f" {memory / 1e6:6.0f} MB, {count} got every board"
            )


if __name__ == "__main__":
    main()
