import pytest
from playwright.sync_api import expect

from tests.activities.model.moving import drag, equation, middle, spot, swipe
from tests.browser.screens import Screen, serious_accessibility_faults, settle, touch

# What is typed in the menu, a piece, where it goes, and the equation then.
MOVES = {
    "Ten frames": ("8+5", "counter13", "8", "8 + 5 = 9 + 4"),
    "Bead frame": ("7", "bottom2", None, "7 + 3 = 10"),
    "Number line": ("8+5", "marker", "10", "8 + 5 = 10 + 3"),
    "Open line": ("47", "30", "line", "47 + 30 = 77"),
    "Number bond": ("7", "left 1 0", "right", "7 = 4 + 3"),
    "Bars": ("10", "marker", "2", "10 = 2 + 8"),
    "Blocks": ("34", "mat 1 0", "mat 0", "20 + 14 = 34"),
    "Hundred square": ("46", "marker", "66", "46 + 20 = 66"),
}
KEYS = {
    "Ten frames": ["ArrowDown", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"],
    "Bead frame": ["Enter"],
    "Number line": ["ArrowRight", "Enter"],
    "Open line": ["ArrowRight", "ArrowRight", "Enter"],
    "Number bond": ["Enter"],
    "Bars": ["ArrowLeft", " "],
    "Blocks": ["Enter", "ArrowDown", "Enter"],
    "Hundred square": ["ArrowDown", "Enter"],
}


def press(board, name):
    """With the keyboard, which is never taken for a double tap."""
    board.page.get_by_role("button", name=name, exact=True).first.press("Enter")
    settle(board.page)


def test_every_model_moves_by_finger_by_taps_and_by_keys(screen):
    board = screen("model", touch=True)
    page = board.page
    assert serious_accessibility_faults(page) == []
    for title, (show, piece, place, moved) in MOVES.items():
        page.get_by_role("textbox").fill(show)
        press(board, title)
        scene, start = page.get_by_role("application"), middle(page, piece)
        described = scene.get_attribute("aria-label")
        end = spot(page, board.reply["view"]["bench"], place) if place else (50, start[1])
        swipe(page, start, end)
        assert equation(page) == moved
        assert scene.get_attribute("aria-label") != described
        press(board, "Undo")
        touch(page, *start)
        if not board.activity.bench.moves:
            touch(page, *end)
        assert equation(page) == moved
        press(board, "Undo")
        scene.focus()
        for key in KEYS[title]:
            board.key(key)
        assert len(board.activity.bench.moves) == 1, title
        if title == "Blocks":
            assert serious_accessibility_faults(page) == []
        press(board, "Other models")


def test_drags_are_painted_with_the_network_held_and_a_reload_keeps_them(screen):
    board = screen("model", kind="frames", show="8+5")
    page, view = board.page, board.reply["view"]["bench"]
    with board.slow_network():
        page.mouse.move(*middle(page, "counter13"))
        page.mouse.down()
        page.mouse.move(500, 200)
        assert middle(page, "counter13") == pytest.approx((500, 200), abs=8)
        page.mouse.move(*spot(page, view, "8"))
        page.mouse.up()
        drag(page, middle(page, "counter12"), spot(page, view, "9"))
        for piece, place in (("counter13", "8"), ("counter12", "9")):
            assert middle(page, piece) == pytest.approx(spot(page, view, place), abs=1)
        assert board.activity.bench.moves == []
    assert equation(page) == "8 + 5 = 10 + 3 = 13"
    board.reload()
    expect(page.locator(".mia-bench-words")).to_have_text("Make tenYou made 10 first.")
    before = middle(page, "counter9")
    drag(page, before, spot(page, view, "0"))
    settle(page)
    assert middle(page, "counter9") == before, "a full frame sends a counter back"


def test_a_flash_lasts_two_seconds_and_the_equation_can_be_covered(new_page):
    page = new_page()
    page.clock.install(time=0)
    board = Screen(page, "model", kind="beads", show=[7, 8], flash=True, covered=True)
    page.clock.pause_at(600)
    beads, told = page.locator(".mia-piece"), page.locator(".mia-bench-words")
    expect(beads).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(page.locator(".mia[data-busy]")).to_have_count(0)
    page.clock.run_for(1990)
    expect(beads).to_have_count(20)
    page.clock.run_for(20)
    expect(beads).to_have_count(0)
    expect(told).to_have_text("How many did you see?")
    page.clock.resume()
    board.key("PageDown")
    expect(beads).to_have_count(20)
    expect(page.locator(".mia-bench-equation")).to_have_count(0)
    board.press("Uncover the equation")
    assert equation(page) == "7"
