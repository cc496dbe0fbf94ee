"""Keys go to the board in view, and no further."""

import pytest
from playwright.sync_api import expect

from mia_edu.registry import ACTIVITIES
from tests.browser.screens import settle
from tests.browser.servers import serve
from tests.server.notebooks import STEPPER, draw_every_board, write_notebook

HEAR_KEYS = "window.heard = []; document.addEventListener('keydown', ({ key }) => heard.push(key))"


@pytest.mark.parametrize("name", ACTIVITIES)
def test_the_page_around_a_board_hears_only_its_shortcuts(screen, name):
    page = screen(name).page
    page.evaluate(HEAR_KEYS)
    for key in ("x", "d", "d", "0", "0", "Control+s"):
        page.locator(".mia button:enabled").last.focus()
        page.keyboard.press(key)
        settle(page)
    assert page.evaluate("heard") == ["Control", "s"]


@pytest.mark.parametrize("name", ACTIVITIES)
def test_a_board_that_is_out_of_view_takes_no_key(screen, name):
    board = screen(name)
    page, before = board.page, board.reply
    page.evaluate("document.body.style.paddingBottom = '3000px'")
    for key in ("Enter", "Space", "ArrowRight", "PageDown", "h", "1"):
        page.locator(".mia button:enabled").first.focus()
        page.evaluate("scrollTo(0, 1500)")
        board.key(key)
    assert board.reply is before


def test_in_a_lesson_keys_follow_the_scrolling(tmp_path, new_page):
    page = new_page()
    write_notebook(tmp_path / "notebooks", "two", STEPPER, "# Again", STEPPER)
    with serve(tmp_path, "--notebooks", tmp_path / "notebooks") as server:
        page.goto(f"{server.url}two?lang=en")
        draw_every_board(page)
        games = page.locator(".mia[data-board=stepper]")
        games.first.get_by_role("button", name="Next").click()
        expect(games.first).to_contain_text("Move 1 ")
        games.last.evaluate("board => board.scrollIntoView()")
        for key, move in (("Space", 1), ("PageDown", 2), ("PageUp", 1)):
            page.keyboard.press(key)
            expect(games.last).to_contain_text(f"Move {move} ")
        settle(page)
        expect(games.first).to_contain_text("Move 1 ")


def test_space_after_a_deal_steps_the_game_and_after_escape_reopens_the_sheet(screen):
    stepper = screen("stepper")
    stepper.press("New game")
    stepper.key("Escape")
    stepper.key("Space")
    stepper.press("Deal")
    stepper.key("Space")
    expect(stepper.page.get_by_role("dialog")).to_have_count(0)
    assert stepper.activity.index == 1


def test_a_held_key_stops_at_the_next_screen(screen):
    round_ = screen("round")
    for _ in range(4):
        round_.page.keyboard.down("PageDown")
        settle(round_.page)
    assert (round_.activity.number, round_.activity.revealed) == (0, True)
