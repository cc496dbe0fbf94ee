from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.screens import SIZES, Screen

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    # Per module, because Playwright's event loop would get in the way of other tests' own.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_page(browser):
    """Opens pages, and fails the test on a script error or a request to another host."""
    contexts, faults = [], []

    def note_request(request):
        url = urlsplit(request.url)
        if url.scheme.startswith("http") and url.hostname != "127.0.0.1":
            faults.append(f"asked another host for {request.url}")

    def open_page(size="tablet", **options):
        width, height = SIZES[size]
        defaults = {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**defaults | options))
        contexts[-1].set_default_timeout(60_000)
        contexts[-1].on("request", note_request)
        contexts[-1].on("weberror", lambda error: faults.append(str(error.error)))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def screen(new_page):
    """`screen("stepper", size="phone", lang="es", seed=3)` opens a board."""

    def open_screen(name, size="tablet", touch=False, **arguments):
        return Screen(new_page(size, has_touch=touch), name, **arguments)

    return open_screen
