"""Real fingers on every activity's board: twice, sliding, and beside a resting thumb."""

from random import Random

import pytest
from playwright.sync_api import expect

from mia_edu.registry import ACTIVITIES
from tests.activities.drills.drilling import button, number_asked, tap
from tests.browser.screens import settle

# The buttons that a finger can reach, but for those that leave the page or open a file.
BUTTONS = """() => [...document.querySelectorAll(".mia button:enabled")].flatMap((button) => {
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y, name] = [left + width / 2, top + height / 2, button.ariaLabel ?? ""];
  const free = document.elementFromPoint(x, y)?.closest("button") === button;
  const stays = !/full screen|home|open|save|load|file|template/i.test(name);
  return free && stays ? [{ x, y, name, repeats: "repeats" in button.dataset }] : [];
})"""
COUNT_PRESSES = """() => {
  window.presses = 0;
  // A click on a button also rises through the backdrop that holds it.
  const pressable = "button, [data-at-once], .mia-backdrop";
  const first = (e) => e.composedPath().find((one) => one.matches?.(pressable));
  const count = (e) => e.currentTarget === first(e) && presses++;
  const countAt = (type, which) =>
    addEventListener(type, (e) => e.target.closest(which)?.addEventListener(type, count), true);
  countAt("click", "button:not([data-at-once]), .mia-backdrop");
  countAt("pointerdown", "[data-at-once]");
}"""


@pytest.fixture
def board(screen):
    """With the page's timers held, so that 180 ms is 180 ms however busy the machine is."""

    def open_board(name, **settings):
        opened = screen(name, touch=True, clock=lambda: 1_800_000_000.0, **settings)
        opened.page.clock.install(time=0)
        opened.page.clock.pause_at(1000)
        opened.page.evaluate(COUNT_PRESSES)
        return opened

    return open_board


def wait(page, milliseconds):
    settle(page)
    page.clock.run_for(milliseconds)
    settle(page)


def presses_in(page, gesture):
    before = page.evaluate("presses")
    gesture()
    wait(page, 500)
    return page.evaluate("presses") - before


def double_tap(page, x, y):
    page.touchscreen.tap(x, y)
    wait(page, 180)
    page.touchscreen.tap(x + 6, y - 5)


def touch(page, *events):
    """Each event is its type and the fingers that it is about, by number."""
    browser = page.context.new_cdp_session(page)
    for kind, fingers in events:
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def beside_a_thumb(page, x, y):
    thumb, finger = {0: (2, 400)}, {1: (x, y)}
    down = [("touchStart", thumb), ("touchStart", thumb | finger)]
    touch(page, *down, ("touchEnd", finger), ("touchEnd", {}))


def sliding(page, x, y):
    moves = [("touchMove", {0: (x + along, y)}) for along in (-4, 4, 11)]
    touch(page, ("touchStart", {0: (x - 11, y)}), *moves, ("touchEnd", {}))


@pytest.mark.parametrize("name", ACTIVITIES)
def test_each_way_of_tapping_presses_one_button_once(board, name):
    page, rng = board(name).page, Random(name)
    for gesture in (double_tap, double_tap, beside_a_thumb, sliding) * 3:
        target = rng.choice(page.evaluate(BUTTONS))
        pressed = presses_in(page, lambda: gesture(page, target["x"], target["y"]))  # noqa: B023
        allowed = (1, 2) if gesture is double_tap and target["repeats"] else (1,)
        assert pressed in allowed, (gesture.__name__, target)


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_on_next_logs_no_mistake_and_keeps_the_results(board):
    drills = board("drills", kind="result", level="doubles", link="size=2", seed=1)
    for _ in range(2):
        tap(button(drills.page, str(number_asked(drills.page))))
        wait(drills.page, 500)
        double_tap(drills.page, *middle_of(drills.page.get_by_role("button", name="Next")))
        wait(drills.page, 500)
    assert drills.reply["view"]["screen"] == "end"
    assert [answer.outcome for answer in drills.session.keeper.history("default")] == ["found"] * 2


def test_a_double_tap_shows_a_rounds_answers_and_three_unanswered_turn_one_card(board):
    round_ = board("round")
    page, lead = round_.page, round_.page.locator(".mia-button.is-gold")
    double_tap(page, *middle_of(lead))
    wait(page, 500)
    expect(lead).to_have_text("Next card")
    spot = middle_of(lead)
    with round_.slow_network():
        for _ in range(3):
            page.touchscreen.tap(*spot)
            page.clock.run_for(600)
    assert (round_.activity.number, round_.activity.revealed) == (1, False)
    # A finger that comes down again just as the late reply is drawn has not seen it.
    page.touchscreen.tap(*spot)
    wait(page, 500)
    assert not round_.activity.revealed


def test_scrolling_from_a_button_does_not_press_it(board):
    page = board("check").page
    page.evaluate("document.body.style.paddingBottom = '2000px'")
    x, y = middle_of(page.locator(".mia-number-key").last)
    moves = [("touchMove", {0: (x, y - up)}) for up in range(10, 130, 10)]
    swipe = [("touchStart", {0: (x, y)}), *moves, ("touchEnd", {})]
    assert presses_in(page, lambda: touch(page, *swipe)) == 0
    assert page.evaluate("scrollY") > 50


def test_a_race_stops_behind_the_childs_sheet(screen):
    game = screen("play", seed=1)
    game.page.keyboard.press("Enter")
    expect(game.page.locator(".mia-play-table:not(.is-paused)")).to_be_visible()
    game.page.locator(".mia-play-tools .mia-avatar").click()
    expect(game.page.locator(".mia-play-table.is-paused")).to_be_visible()
    assert game.activity.wake_at() is None
