import pytest
from playwright.sync_api import expect

from tests.browser.screens import SIZES, clicks, layout_faults, serious_accessibility_faults


@pytest.mark.parametrize("size", SIZES)
def test_a_quick_check_from_start_to_end(screen, size):
    board = screen("check", size=size, questions=["8+5", "4+?=11"])
    taps = [
        ("12", "You said12"),
        ("13", "Yes! 8 + 5 = 13."),
        ("Next", "4 + ? = 11"),
        ("Hint", "How many more make 11?"),
        ("7", "Yes! 4 + 7 = 11."),
        ("Next", "Finished!"),
    ]
    for name, shown in taps:
        board.press(name)
        expect(board.page.locator(".mia-stage")).to_contain_text(shown)
        assert layout_faults(board.page) == [], name
        assert size != "tablet" or serious_accessibility_faults(board.page) == []


def test_a_clicker_alone_goes_through_it_and_lets_go_at_each_end(screen):
    page = screen("check", questions=["8+5", "4+?=11"]).page
    assert clicks(page, "PageUp") == 0
    assert clicks(page, "PageDown") > 4
    expect(page.locator(".mia-check-end .is-shown")).to_have_count(2)
    assert clicks(page, "PageUp") == 2
    expect(page.locator(".mia-check-verdict")).to_contain_text("8 + 5 = 13")
