"""A page that cannot work says why, in both languages, and what to do."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import serious_accessibility_faults, settle
from tests.browser.servers import serve

PAGES = ("solitaire", "3-making-ten", "class")
IPAD = "Mozilla/5.0 (iPad) AppleWebKit/605.1.15 Version/{} Mobile/15E148 Safari/604.1"
CHROMEBOOK = "Mozilla/5.0 (X11; CrOS) AppleWebKit/537.36 Chrome/{}.0.4606.0 Safari/537.36"
FIREFOX = "Mozilla/5.0 (Windows NT 6.1) Gecko/20100101 Firefox/{}.0"
OLD = ("too old", "Safari 15", "demasiado antiguo")
BROKEN = ("did not load", "no se ha cargado")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("app"), "--classroom") as server:
        yield server


@pytest.fixture
def page(app, new_page):
    page = new_page()
    page.goto(app.printed_url)  # beside a classroom, the games' pages are the teacher's
    return page


def expect_message(page, *phrases):
    for phrase in phrases:
        expect(page.locator("#mia-needs")).to_be_visible()
        expect(page.locator("#mia-needs")).to_contain_text(phrase, use_inner_text=True)


@pytest.mark.parametrize(
    ("agent", "below", "floor"), [(IPAD, "14.1.2", "15.0"), (CHROMEBOOK, 94, 95), (FIREFOX, 90, 91)]
)
def test_only_a_browser_below_the_floor_is_told(app, new_page, agent, below, floor):
    page = new_page("phone", user_agent=agent.format(floor))
    page.goto(f"{app.url}class")
    settle(page)
    expect(page.locator("#mia-needs")).to_be_hidden()
    page = new_page("phone", user_agent=agent.format(below))
    for name in ("", "class"):
        page.goto(f"{app.url}{name}")
        expect_message(page, *OLD)
    assert serious_accessibility_faults(page) == []
    page.get_by_role("button", name="Try anyway").click()
    expect(page.locator("#mia-needs")).to_be_hidden()


def test_an_old_browser_is_known_whatever_it_calls_itself(app, page):
    page.add_init_script("CSS.supports = () => false")
    page.goto(f"{app.url}solitaire")
    expect_message(page, *OLD)


def test_with_scripts_off(app, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(app.printed_url)
    for name in ("", *PAGES):
        page.goto(f"{app.url}{name}")
        expect_message(page, "need JavaScript", "necesitan JavaScript")


@pytest.mark.parametrize("name", PAGES)
def test_a_module_that_is_blocked(app, page, name):
    page.route("**/joined/*.js", lambda route: route.abort())
    page.goto(f"{app.url}{name}")
    expect_message(page, *BROKEN)
    page.unroute("**/joined/*.js")
    page.get_by_role("button", name="Try again").click()
    settle(page)
    expect(page.locator("#mia-needs")).to_be_hidden()


@pytest.mark.parametrize("script", ["joined/device.js", "bundles/kit.js", "bundles/classroom.js"])
def test_a_script_that_the_browser_cannot_read(app, browser, script):
    with browser.new_context() as context:  # `new_page` would fail the test for the error
        page = context.new_page()
        nonsense = {"body": "const = 1", "content_type": "text/javascript"}
        page.route(f"**/{script}", lambda route: route.fulfill(**nonsense))
        page.goto(f"{app.url}class")
        expect_message(page, *BROKEN)


def test_the_message_goes_when_a_boards_script_comes_at_last(app, page):
    page.route("**/bundles/solitaire.js", lambda route: route.fulfill(status=404))
    page.goto(f"{app.url}solitaire")
    expect_message(page, *BROKEN)
    page.unroute("**/bundles/solitaire.js")
    settle(page)
    expect(page.locator("#mia-needs")).to_be_hidden()
