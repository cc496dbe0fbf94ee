"""A lesson at the projector: a teacher's own notebook, and then every one of ours."""

import io
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from mia_edu.locale import LANGUAGES
from mia_edu.teaching.course import LESSONS
from tests.browser.screens import layout_faults, serious_accessibility_faults, settle
from tests.browser.servers import serve
from tests.server.notebooks import write_notebook

SAMPLE = Path(__file__).parents[1] / "samples" / "taught-1.json"
MINE = (
    ("slide", "# Mine"),
    ("notes", "# Bring egg boxes"),
    ("skip", "from mia_edu import *"),
    ("slide", "## Watch"),
    "Explorer('8+5')",
    ("notes", "# Ask who needs two"),
    ("slide", "## Think\n" + "many words " * 150),
    ("fragment", "## Surprise"),
    ("slide", "explain('9+6')"),
    "Sheet(sums='8+5')",
)
PROBLEMS = (
    ("slide", "# Problems"),
    ("skip", "from mia_edu import *"),
    ("slide", "Model('frames', ['8+5', '9+4'])"),
    ("slide", "Routine('hidden', ['8+?=13', '9+?=13'])"),
    ("slide", "QuickCheck(['8+5', '9+4'])"),
)
ANSWERED = """[...document.querySelectorAll(".is-now .is-board")].every(
  (board) => board.querySelector(".mia:not([data-busy]) .mia-stage"))"""
# How far its type was made smaller, for each element that fits its own.
FITS = "all => all.map((one) => Number(one.style.getPropertyValue('--fit') || 1))"


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    write_notebook(folder / "notebooks", "mine", *MINE)
    write_notebook(folder / "notebooks", "problems", *PROBLEMS)
    with serve(folder, "--notebooks", folder / "notebooks", warm=1) as server:
        yield f"{server.url}mine?lang=en"


@pytest.fixture
def problems(mine):
    return mine.replace("/mine?", "/problems?")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("app"), warm=0) as server:
        yield server


def now(page):
    return page.locator(".mia-screen.is-now")


def click_until(page, words, key="PageDown"):
    """How many clicks it took."""
    for clicks in range(60):
        if words in now(page).inner_text():
            return clicks
        page.wait_for_function(ANSWERED)
        page.keyboard.press(key)
    pytest.fail(f"the clicker never reached {words}")


def pages_printed(page, paper):
    return PdfReader(io.BytesIO(page.pdf(format=paper))).pages


def test_a_clicker_goes_through_a_boards_steps_and_on_and_a_reload_keeps_the_place(mine, new_page):
    page = new_page("laptop")
    page.goto(mine)
    expect(page.get_by_text("Ask who needs two")).to_be_visible()
    page.get_by_role("link", name="Present").click()
    settle(page)
    assert "egg boxes" not in page.inner_text("body")
    assert click_until(page, "Watch") == 1
    assert serious_accessibility_faults(page) == []
    assert click_until(page, "Think", "ArrowRight") > 3
    assert click_until(page, "Surprise") == 1
    page.reload()
    expect(page.get_by_text("Surprise")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="Think")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == 650
    expect(page.locator(".mia-notebook")).to_have_attribute("data-state", "ready")
    page.keyboard.press("Space")
    expect(now(page).locator(".is-shown > .mia-output > div")).to_be_in_viewport(ratio=0.99)
    assert click_until(page, "Well done") == 1
    assert click_until(page, "Mine", "PageUp") > 4


def test_a_click_that_comes_before_its_board_skips_nothing(mine, new_page):
    page, held = new_page("laptop"), []
    page.route("**/bundles/explorer.js", lambda route: held.append(route))
    page.goto(f"{mine}#present/2")
    expect(now(page).locator(".mia")).to_have_count(1)
    page.keyboard.press("PageDown")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(now(page).locator(".mia-stage")).to_be_visible()


def test_after_a_reload_the_clicker_fills_the_screen_again(mine, new_page):
    page = new_page("laptop")
    page.goto(f"{mine}#present")
    page.get_by_role("button", name="Start").click()
    page.wait_for_function("sessionStorage['mia-edu-was-full']")
    page.reload()
    settle(page)
    assert not page.evaluate("document.fullscreenElement")
    page.keyboard.press("PageDown")
    page.wait_for_function("document.fullscreenElement")


@pytest.mark.parametrize("size", ["phone", "sideways"])
def test_a_presented_board_takes_only_the_room_that_a_phone_has(mine, new_page, size):
    page = new_page(size)
    page.goto(f"{mine}#present/2")
    expect(now(page).locator(".mia-stage")).to_be_in_viewport(ratio=0.99)


def test_starting_again_puts_the_boards_back_and_a_reload_does_not(mine, new_page):
    page = new_page()
    page.goto(f"{mine}#present/2")
    settle(page)
    way = now(page).get_by_role("button", name="Fives")
    way.click()
    settle(page)
    page.reload()
    expect(way).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Previous screen").click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(way).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("document.fullscreenElement === document.documentElement")


def test_the_notes_follow_in_their_own_window_and_pass_the_clicker_on(mine, new_page):
    page = new_page()
    page.goto(f"{mine}#present")
    with page.expect_popup() as opened:
        page.get_by_role("button", name="My notes").first.click()
    notes, sockets = opened.value, []
    notes.on("websocket", lambda socket: sockets.append(socket))
    notes.reload()
    expect(notes.get_by_text("Bring egg boxes")).to_be_visible()
    notes.keyboard.press("PageDown")
    expect(now(page)).to_contain_text("Watch")
    expect(notes.get_by_text("Ask who needs two")).to_be_visible()
    expect(notes.get_by_text("Bring egg boxes")).to_be_hidden()
    expect(page.get_by_text("Ask who needs two")).to_be_hidden()
    page.reload()
    page.get_by_role("button", name="Next screen").click()
    expect(notes.get_by_role("heading", name="Think")).to_be_visible()
    assert serious_accessibility_faults(notes) == []
    assert sockets == []


def test_the_pen_draws_over_a_board_and_each_screen_keeps_its_lines(mine, new_page):
    page = new_page()
    page.goto(f"{mine}#present/2")
    settle(page)
    before, ink = now(page).inner_text(), page.locator(".mia-glass path").last
    page.get_by_role("button", name="Pen", exact=True).click()
    now(page).get_by_role("button", name="Fives").hover(force=True)
    page.mouse.down()
    page.mouse.move(500, 400, steps=3)
    page.mouse.up()
    drawn = ink.get_attribute("d")
    assert drawn.count("L") == 3
    assert now(page).inner_text() == before
    page.get_by_role("button", name="Next screen").click()
    expect(ink).to_have_attribute("d", "")
    page.reload()
    page.get_by_role("button", name="Previous screen").click()
    expect(ink).to_have_attribute("d", drawn)
    page.get_by_role("button", name="Pen", exact=True).click()
    page.get_by_role("button", name="Rub it all out").click()
    expect(ink).to_have_attribute("d", "")


@pytest.mark.parametrize("place", [2, 3, 4])
def test_pen_lines_stay_through_a_problems_steps_and_go_and_come_with_it(problems, new_page, place):
    page = new_page()
    page.goto(f"{problems}#present/{place}")
    ink, board = page.locator(".mia-glass path").last, now(page).locator(".mia")

    def click(key):
        page.keyboard.press(key)
        page.wait_for_function(ANSWERED)

    page.wait_for_function(f"history.state?.anew.includes({place - 1}) && {ANSWERED}")
    page.get_by_role("button", name="Pen", exact=True).click()
    page.mouse.click(500, 400)
    drawn, first = ink.get_attribute("d"), board.get_attribute("data-problem")
    assert drawn
    click("PageDown")
    assert ink.get_attribute("d") == drawn
    for _ in range(12):
        if board.get_attribute("data-problem") == first:
            click("PageDown")
    assert (ink.get_attribute("d"), page.url[-2:]) == ("", f"/{place}")
    click("PageUp")
    assert ink.get_attribute("d") == drawn
    page.reload()
    expect(ink).to_have_attribute("d", drawn)


def test_the_sheet_prints_alone_on_one_page(mine, new_page):
    page = new_page()
    page.goto(f"{mine}#sheet")
    expect(page.locator(".is-sheet svg")).to_be_visible()
    for paper in ("A4", "Letter"):
        (printed,) = pages_printed(page, paper)
        assert "Name" in printed.extract_text()
        assert "Mine" not in printed.extract_text()


def test_the_teach_door_opens_the_lesson_after_the_last_one_taught(app, new_page):
    page, names = new_page(locale="en-GB"), list(LESSONS)
    page.clock.install()
    page.route_web_socket("**/kernel/**", lambda socket: None)
    page.goto(app.url)
    for minutes, lesson in ((2, names[0]), (30, names[0]), (0, names[1])):
        page.get_by_role("link", name="Teach Lesson").click()
        expect(page).to_have_url(f"{app.url}{lesson}?lang=en#present/1")
        page.keyboard.press("PageDown")
        page.clock.fast_forward(minutes * 60_000)
        while "Well done" not in now(page).inner_text():
            page.keyboard.press("PageDown")
        taught = page.get_by_role("button", name="Lesson taught")
        expect(taught).to_have_attribute("aria-pressed", str(minutes == 30).lower())
        now(page).get_by_role("link", name="Home").click()
    assert page.evaluate("JSON.parse(localStorage['mia-edu-taught'])") == json.loads(
        SAMPLE.read_bytes()
    )
    page.get_by_role("link", name="Plan of the six terms").click()
    page.locator(f"[data-lesson='{names[16]}'] input").check()
    assert serious_accessibility_faults(page) == []
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".is-next")).to_have_attribute("data-lesson", names[17])
    expect(page.locator(".is-taught")).to_have_count(2)
    cards = page.request.get(
        app.url + page.get_by_role("link", name="Cards to print").get_attribute("href")[1:]
    )
    assert len(PdfReader(io.BytesIO(cards.body())).pages) > 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_lesson_has_large_type_and_a_plan_of_one_page(app, new_page, lang):
    page, small = new_page("tablet"), {}
    page.route_web_socket("**/kernel/**", lambda socket: None)
    for name in LESSONS:
        page.goto(f"{app.url}{name}?lang={lang}#present")
        page.evaluate("document.fonts.ready")
        screens = min(page.locator(".mia-screen").evaluate_all(FITS))
        page.get_by_role("link").and_(page.locator(".mia-ways [href='#plan']")).click()
        expect(page.locator("html")).to_have_attribute("data-view", "plan")
        (plan,) = page.locator("main").evaluate_all(FITS)
        if screens < 0.7 or plan < 0.7:  # 8 points, on the plan
            small[name] = screens, plan
    assert small == {}
    assert layout_faults(page, scrolls=True) == []
    for paper in ("A4", "Letter"):
        (printed,) = pages_printed(page, paper)
        assert page.locator(".is-notes").last.inner_text().split()[-1] in printed.extract_text()
