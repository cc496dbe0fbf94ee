"""A page that `gallery.js` draws replies on."""

from pathlib import Path
from urllib.parse import urlsplit

from mia_edu import assets

ROOT = Path(__file__).parents[2]
PAGE = """<!doctype html><meta charset="utf-8">
<body style="margin:0;--mia-height:100vh;--mia-radius:0">"""


def _answer(route):
    path = urlsplit(route.request.url).path[1:]
    if path.startswith("script/"):
        route.fulfill(body=assets.bundle(path.removeprefix("script/")))
    elif path:
        route.fulfill(path=ROOT / path)
    else:
        route.fulfill(body=PAGE, content_type="text/html")


def open_gallery(page, replies_json):
    page.route("http://127.0.0.1/**", _answer)
    page.goto("http://127.0.0.1/")
    page.evaluate(
        """async (json) => {
        window.gallery = await import("/tests/layout/gallery.js");
        window.replies = JSON.parse(json);
        await gallery.show({ reply: replies[0], taps: [] });
        await document.fonts.load("1em Mia");
      }""",
        replies_json,
    )


def inspect(page, width, height, languages):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate("(languages) => gallery.inspect(replies, languages)", languages)
