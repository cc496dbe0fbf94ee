from playwright.sync_api import expect

from tests.browser.screens import clicks, serious_accessibility_faults

VOICE = """
speechSynthesis.getVoices = () => [{ lang: "en", localService: true }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text }) => (window.spoken = text);
"""


def test_each_routine_is_chosen_by_touch_and_gone_through_by_clicker(screen):
    board = screen("routine", link="skill=make-ten&seed=1")
    page, faults = board.page, serious_accessibility_faults
    page.evaluate(f"() => {{{VOICE}}}")
    assert faults(page) == []
    steps = {"Number talk": 4, "Number string": 9, "True or": 9, "The hidden": 11, "Story of": 3}
    for title, count in steps.items():
        board.press(title, exact=False)
        if title != "Number talk":
            board.press("Crossing ten")
            assert title != "Number string" or faults(page) == []
            board.press("Making ten", exact=False)
        if title == "Story of":
            board.key("PageDown")
            assert page.evaluate("spoken") == board.reply["view"]["table"]["story"]
        assert title != "True or" or faults(page) == []
        assert clicks(page, "PageDown") == count
        assert title == "The hidden" or faults(page) == []
        assert title != "Number talk" or clicks(page, "ArrowLeft") == count
        board.press("Choose another")
        board.press("Choose another")


def test_a_name_stays_text_survives_a_reload_and_can_be_tapped_next_time(screen):
    board, name = screen("routine", kind="talk", problems="8+6"), "<b>Ana</b>"
    page = board.page
    board.press("Next")
    board.press("Near doubles", exact=False)
    board.press("Whose way?")
    page.keyboard.type(name)
    board.key("Enter")
    board.reload()
    expect(page.locator(".mia-routine-whose .mia-button")).to_have_text([name])
    board.key("PageDown")
    board.press("Whose way?")
    assert serious_accessibility_faults(page) == []
    page.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(page.locator(".mia-routine-whose .mia-button")).to_have_text([name, name])
    board.press(name)
    board.press("Forget these names")
    expect(page.get_by_role("dialog").get_by_role("button", name=name)).to_have_count(0)
