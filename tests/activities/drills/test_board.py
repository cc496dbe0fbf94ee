import pytest
from playwright.sync_api import expect

from mia_edu.teaching.questions import KINDS
from tests.activities.drills.drilling import (
    button,
    number_asked,
    pairs_asked,
    solve_by_keys,
    solve_by_touch,
    tap,
)
from tests.browser.screens import Screen, layout_faults, serious_accessibility_faults, settle

VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "es-ES", localService: true }];
speechSynthesis.speak = (utterance) => spoken.push(utterance.text.replace(/ +/g, " "));
window.tones = 0;
OscillatorNode.prototype.start = () => tones++;
OscillatorNode.prototype.stop = () => {};
"""


def said(page):
    return page.locator(".mia > [role=status]")


def test_a_child_plays_a_round_of_every_kind_by_touch_and_climbs(screen):
    page, kinds = screen("drills", touch=True, seed=1).page, set()
    tap(button(page, "Sums"))
    tap(button(page, "Up to ten, 0 stars"))
    tap(button(page, "Play"))
    for _ in range(8):
        kinds.add(page.locator(".mia-drills-table").get_attribute("class").split("is-")[1].strip())
        solve_by_touch(page)
        expect(said(page)).to_contain_text("Yes!")
        tap(button(page, "Next"))
    assert kinds == set(KINDS)
    expect(said(page)).to_have_text("Brilliant! You got 8 of 8 at the first try.")
    assert page.locator(".mia-facts .mia-fact:not(.is-new)").count() >= 8
    tap(page.locator(".mia-drills-fact"))
    expect(page.get_by_role("dialog")).to_contain_text("How it works")
    tap(button(page, "Close"))
    tap(button(page, "Next level"))
    expect(page.get_by_role("img", name="Adding nine")).to_be_visible()


def test_a_round_by_keyboard_alone(screen):
    board = screen("drills", level="all", seed=4)
    for _ in range(12):
        board.key("Tab")
        if board.page.evaluate("document.activeElement.ariaLabel") == "Play":
            break
    board.key("Enter")
    board.key("h")
    for _ in range(8):
        solve_by_keys(board.page)
        board.key("Enter")
    expect(said(board.page)).to_have_text("Well done! You got 7 of 8 at the first try.")
    board.key("Enter")
    expect(board.page.get_by_role("img", name="Question 1 of 8")).to_be_visible()


def test_questions_are_read_aloud_and_answers_chime_until_muted(new_page):
    page = new_page(has_touch=True)
    page.add_init_script(VOICE)
    Screen(page, "drills", lang="es", kind="result", level="doubles", signs="sums", seed=1)
    half = number_asked(page) // 2
    tap(button(page, "Leer en voz alta"))
    assert page.evaluate("spoken")[0].startswith(f"{half} más {half} es igual a algo")
    tap(button(page, "19"))
    expect(said(page)).to_contain_text(f"{half} + {half} da {2 * half}, no 19.")
    expect(button(page, "19")).to_be_disabled()
    heard = page.evaluate("tones")
    assert heard > 0
    tap(button(page, "Sonido"))
    solve_by_touch(page)
    assert page.evaluate("tones") == heard


def test_the_end_is_celebrated(new_page):
    page = new_page(has_touch=True, reduced_motion="no-preference")
    Screen(page, "drills", kind="result", level="doubles", size=1)
    page.evaluate(
        """new MutationObserver(() => (window.party ||= !!document.querySelector(".mia-confetti")))
        .observe(document.querySelector(".mia"), { childList: true })"""
    )
    solve_by_touch(page)
    tap(button(page, "Next"))
    page.wait_for_function("window.party")


@pytest.mark.parametrize(
    ("size", "lang"), [("tablet", "en"), ("laptop", "es"), ("phone", "es"), ("projector", "en")]
)
def test_every_screen_fits_and_is_accessible(screen, size, lang):
    board = screen("drills", size, lang=lang, link="clock=1", level="all", seed=4)
    page = board.page

    def look(axe=False):
        assert layout_faults(page) == []
        if axe and size == "tablet":
            assert serious_accessibility_faults(page) == []

    page.locator(".mia-drills-play").click()
    settle(page)
    for index in range(8):
        look(axe=index in (0, 3))
        if index == 1:
            _, (a, b), sign = pairs_asked(page)[0]
            for key in (a % 10, b % 10, "+" if sign == "-" else "-", "Enter"):
                board.key(str(key))
            look(axe=True)
        for _ in range(3 * (index < 3)):
            board.key("h")
            look(axe=index == 1)
        solve_by_keys(page)
        look(axe=index == 0)
        board.key("Enter")
    look(axe=True)
    for link in ("", "kind=mirror&level=within-ten", "kind=pair&level=all&size=30&clock=1"):
        page = screen("drills", size, lang=lang, link=link).page
        look(axe="size" not in link)


def test_a_long_round_still_fits_at_its_end(screen):
    board = screen("drills", "laptop", kind="result", level="crossing-ten", link="size=13")
    for _ in range(13):
        solve_by_keys(board.page)
        board.key("Enter")
    for width, height in ((1366, 650), (1024, 768)):
        board.page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(board.page) == []
