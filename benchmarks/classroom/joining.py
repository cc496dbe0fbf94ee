"""Thirty pupils reach a playable solitaire, on our classroom and on stock Voilà."""

import asyncio
import json
import re
import time
from dataclasses import dataclass
from urllib.parse import urlsplit
from uuid import uuid4

from playwright.sync_api import sync_playwright
from tornado.httpclient import AsyncHTTPClient

from benchmarks.classroom.relay import Relay
from tests.browser.chromium import launch
from tests.browser.servers import serve, stock_voila, wait_until
from tests.server.live_class.wire import Wire, connect, fetch

PUPILS = 30
NAMES = [f"Marta {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(PUPILS + 1)]
NOTEBOOK = "voila/render/en/solitaire.ipynb?size=5"
TABLE = ".mia[data-board=solitaire] .mia-card"
GIVE_UP_SECONDS = 120
AS_A_BROWSER = {"headers": {"Accept-Encoding": "gzip"}, "decompress_response": False}


@dataclass
class Figures:
    bytes_each: int
    seconds: list[float]
    memory: int


def visit(server, path, sign_in=None):
    """The files that a real browser asks for on its way to the board, and the bytes it takes."""
    with Relay(server.port) as relay, sync_playwright() as playwright:
        page, files = launch(playwright).new_page(reduced_motion="reduce"), []
        page.set_default_timeout(GIVE_UP_SECONDS * 1000)

        def pass_on(route):
            url = urlsplit(route.request.url)
            if url.hostname != "127.0.0.1":
                return route.abort()  # stock Voilà asks a CDN for its icons
            if route.request.resource_type != "document" and "/api/kernels" not in url.path:
                files.append(url._replace(scheme="", netloc="").geturl().lstrip("/"))
            return route.continue_()

        page.route("http*://**/*", pass_on)
        page.goto(f"http://127.0.0.1:{relay.port}/{path}")
        if sign_in:
            sign_in(page)
        page.wait_for_selector(TABLE)
        return files, relay.bytes


async def fetch_all(root, files):
    await asyncio.gather(*(fetch(root + path, **AS_A_BROWSER) for path in files))


async def all_at_once(arrive):
    """The seconds that each pupil took, leaving out any who never got a board."""
    AsyncHTTPClient(max_clients=6 * PUPILS)
    began = time.perf_counter()

    async def timed(name):
        connection = await asyncio.wait_for(arrive(name), GIVE_UP_SECONDS)
        return time.perf_counter() - began, connection

    arrived = await asyncio.gather(*map(timed, NAMES[1:]), return_exceptions=True)
    return [each for each in arrived if not isinstance(each, BaseException)]


def measure(server, bytes_each, arrive):
    async def with_everyone_in():
        arrived = await all_at_once(arrive)
        return Figures(bytes_each, sorted(seconds for seconds, _ in arrived), server.memory())

    return asyncio.run(with_everyone_in())


def ours(folder):
    async def prepare():
        teacher = await Wire.teacher(server.url, server.printed_url)
        code = await teacher.open_class(NAMES)
        await teacher.send("live-send", form="solitaire", settings={"size": 5})
        return code

    def sign_in(page):
        page.get_by_role("button", name=NAMES[0]).click()
        for place in range(3):
            page.locator(".mia-door-pictures button").nth(place).click()
        page.get_by_role("button", name="Go in").click()

    async def arrive(name):
        await fetch_all(server.url, [f"class/{code}"])
        await fetch_all(server.url, files)
        wire = await Wire.joined(server.url, code, name)
        assert len(wire.view["table"]["cards"]) == 25
        return wire

    with serve(folder, "--classroom") as server:
        code = asyncio.run(prepare())
        files, bytes_each = visit(server, f"class/{code}", sign_in)
        return measure(server, bytes_each, arrive)


async def ask_widget(socket, widget, content, answer_has):
    header = {"msg_id": uuid4().hex, "msg_type": "comm_msg", "session": "", "version": "5.3"}
    message = {"comm_id": widget, "data": {"method": "custom", "content": content}}
    envelope = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
    socket.write_message(json.dumps(envelope | {"content": message}))
    while True:
        sent = json.loads(await socket.read_message())["content"].get("data", {}).get("content", {})
        if answer_has in sent:
            return sent


def stock(folder):
    async def arrive(_name):
        html = (await fetch(server.url + NOTEBOOK)).body.decode()
        kernel = re.search(r'"kernelId": "([\w-]+)"', html)[1]
        widget = re.search(r'"model_id": "(\w+)"', html)[1]
        await fetch_all(server.url, files)
        socket = await connect(f"{server.url}api/kernels/{kernel}/channels")
        await ask_widget(socket, widget, {"type": "script", "name": "kit"}, "script")
        hello = {"type": "hello", "id": "1", "link": {"size": "5"}, "stored": {}}
        reply = await ask_widget(socket, widget, hello, "view")
        await ask_widget(socket, widget, {"type": "script", "name": "solitaire"}, "script")
        assert len(reply["view"]["table"]["cards"]) == 25
        return socket

    with stock_voila(folder) as server:
        files, bytes_each = visit(server, NOTEBOOK)
        # The browser's kernel is not one of the thirty.
        [kernel] = re.findall(r"Kernel started: ([\w-]+)", server.output)
        headers = {"Cookie": "_xsrf=abcd", "X-XSRFToken": "abcd"}

        async def shut_down():
            await fetch(f"{server.url}api/kernels/{kernel}", method="DELETE", headers=headers)

        asyncio.run(shut_down())
        wait_until(lambda: not server.kernels())
        return measure(server, bytes_each, arrive)


def run(folder):
    mine, theirs = ours(folder / "ours"), stock(folder / "stock")
    print(f"{PUPILS} pupils reach a playable 5x5 solitaire")
    print(f"{'':28}{'classroom':>12}{'stock Voilà':>14}{'ratio':>10}{'target':>9}")
    print(f"{'got a board':28}{len(mine.seconds):12}{len(theirs.seconds):14}")
    for title, of, target in (
        ("seconds until the last is in", lambda f: max(f.seconds, default=GIVE_UP_SECONDS), 20),
        ("resident MB, kernels too", lambda f: f.memory / 1e6, 10),
        ("kB for each pupil", lambda f: f.bytes_each / 1e3, 10),
    ):
        ratio = of(theirs) / of(mine)
        verdict = "met" if ratio >= target and len(mine.seconds) == PUPILS else "MISSED"
        ratios = f"{f'1/{ratio:.1f}':>10}{f'1/{target}':>9}"
        print(f"{title:28}{of(mine):12.2f}{of(theirs):14.2f}{ratios}  {verdict}")
