import re

import pytest
from playwright.sync_api import expect

from mia_edu.activities.play.robots import taps_for
from mia_edu.games.mia.deck import house_deck
from mia_edu.games.mia.deck_sheet import read_deck
from tests.activities.play.tables import START, stage
from tests.browser.screens import SIZES, layout_faults, serious_accessibility_faults, settle

SIX = ["Ana", "Hugo", "María de los Ángeles", "<b>Leo</b>", "Mei", "Omar"]
HANDS = [list("84119"), ["2", "3", "7", "wild", "extra-time"], list("56922")] * 2


class Live:
    """A board on a clock that only the test moves."""

    def __init__(self, screen, **arguments):
        self.now = START
        self.screen = screen("play", clock=lambda: self.now, **arguments)
        self.page = self.screen.page
        self.page.clock.install()

    @property
    def match(self):
        return self.screen.activity.game.match

    def begin(self, **cards):
        stage(self.screen.activity, **cards)
        self.click(".mia-play-go")
        self.wake()

    def wake(self):
        """Move both clocks to the next thing that happens by itself; the page sends the tick."""
        self.now = due = self.screen.activity.wake_at()
        while self.screen.activity.wake_at() == due:
            self.page.clock.fast_forward(self.screen.reply["tick_ms"])
        settle(self.page)

    def click(self, selector):
        self.page.locator(selector).first.click()
        settle(self.page)

    def touch(self, *selectors):
        """Put one finger on each, all at once, as children round a tablet do."""
        boxes = [self.page.locator(selector).bounding_box() for selector in selectors]
        fingers = [
            {"id": finger, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            for finger, box in enumerate(boxes)
        ]
        glass = self.page.context.new_cdp_session(self.page)
        glass.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        glass.detach()
        settle(self.page)


def shout(seat):
    return f"[data-seat='{seat}'] .mia-play-shout"


def held(seat, place):
    return f"[data-anchor='hand-{seat}-{place}']"


def control(seat, tap):
    if "card" in tap:
        return held(seat, tap["card"])
    if "wild" in tap:
        return f".mia-wild-values [aria-label='{tap['wild']}']"
    return ".mia-sign.is-plus" if tap["sign"] == "+" else ".mia-sign.is-minus"


def play_to_the_end(live, claim, give_up):
    while live.match.phase != "over":
        match = live.match
        looking = match.phase == "open" and match.floor is None
        seats = [seat for seat in match.terms.children if looking and match.may_shout(seat, 0)]
        seat = next((seat for seat in seats if seat not in match.round.out), None)
        if seat is None:
            live.wake()
        elif play := max(match.round.plays(seat), key=lambda p: p.fact.result, default=None):
            claim(seat, taps_for(play, match.round.hand(seat)))
        else:
            give_up(seat)
    expect(live.page.get_by_role("list", name="Podium")).to_be_visible()


def test_a_child_starts_with_one_tap_and_plays_to_the_podium_by_touch(screen):
    live = Live(screen, touch=True, mode="canada47", seed=2)
    assert serious_accessibility_faults(live.page) == []
    live.touch(".mia-play-go")

    def claim(seat, taps):
        for selector in (shout(seat), *(control(seat, tap) for tap in taps)):
            live.touch(selector)
        assert live.match.phase == "right"

    play_to_the_end(live, claim, lambda seat: live.touch(".mia-play-pass"))
    expect(live.page.get_by_role("heading", name="Fox wins!")).to_be_visible()
    assert serious_accessibility_faults(live.page) == layout_faults(live.page) == []
    found = [note.play.fact.canonical for note in live.match.notes if note.outcome == "found"]
    live.screen.reload()
    keeper = live.screen.session.keeper
    assert {a.fact for a in keeper.history(keeper.profile) if a.outcome == "found"} == set(found)
    live.click(".mia-play-fact")
    expect(live.page.get_by_role("dialog", name="How it works")).to_be_visible()
    live.screen.key("Escape")
    live.screen.press("Step by step")
    expect(live.page.locator(".mia[data-board=stepper]")).to_be_visible()
    live.screen.press("Go back")
    live.screen.press("Play again")
    assert live.match.position.round == 0


def test_two_children_play_to_the_end_on_one_keyboard(screen):
    live = Live(screen, seats=["Ana", "Hugo"], mode="canada47", seed=3)
    live.screen.key("Enter")

    def claim(seat, taps):
        live.screen.key("al"[seat])
        for tap in taps:
            live.screen.key(
                str(tap["card"] + 1 if "card" in tap else tap.get("wild", tap.get("sign")))
            )
        assert live.match.phase == "right"
        live.screen.key("Enter")

    play_to_the_end(live, claim, lambda seat: live.screen.key(f"Shift+{'AL'[seat]}"))
    assert max(seat.score for seat in live.match.position.seats) >= 47


def test_several_children_touch_at_the_same_time(screen):
    live = Live(screen, touch=True, seats=SIX[:3], mode="fiesta")
    live.begin(hands=HANDS[:3])
    live.touch(held(0, 0), held(1, 0), held(2, 2))
    live.touch(held(0, 1), held(1, 1), held(2, 0))
    expect(live.page.locator(".mia-hand [aria-pressed=true]")).to_have_count(6)
    live.touch(shout(0), shout(1), shout(2))
    assert sorted(live.match.round.queue) == [0, 1, 2]
    first = live.match.floor
    other = (first + 1) % 3
    live.touch(held(other, 0 if other < 2 else 2), control(first, {"sign": "-+-"[first]}))
    assert [seat.score for seat in live.match.position.seats] == [int(s == first) for s in range(3)]
    assert not any(seat.aside for seat in live.match.position.seats)


def test_the_countdown_runs_and_a_reload_comes_back_paused(screen):
    live = Live(screen, seats=["Ana", "bot"], mode="fiesta")
    live.begin()
    live.page.locator(shout(0)).press("Enter")
    expect(live.page.get_by_role("timer")).to_have_text("8")
    live.page.clock.fast_forward(2000)
    expect(live.page.get_by_role("timer")).to_have_text(re.compile("[1-6]"))
    live.screen.reload()
    expect(live.page.locator(".mia-play-pause")).to_contain_text("Paused")
    live.screen.press("Carry on")
    for selector in (held(0, 0), held(0, 1), ".mia-sign.is-minus"):
        live.click(selector)
    expect(live.page.locator(".mia-unseen").last).to_have_text("Ana wins 1 point! 8 − 4 = 4.")


def test_the_set_up_seats_a_friend_and_loads_a_deck(screen):
    live = Live(screen)
    page, press = live.page, live.screen.press
    press("Add a friend")
    press("Change Cat")
    page.get_by_role("textbox", name="Name").fill("Hugo")
    press("2")
    assert serious_accessibility_faults(page) == []
    press("Done")
    press("Calm")
    press("Deck")
    with page.expect_download() as download:
        press("Download the house deck")
    template = download.value.path().read_bytes()
    assert read_deck(template).numbers == house_deck().numbers
    last_row = len(template.splitlines())
    for text, shown in ((b"+20/-9", f"Row {last_row + 1}: No two"), (b"10,4", "Number cards: 73")):
        with page.expect_file_chooser() as chooser:
            press("Load a deck")
        chooser.value.set_files(
            {"name": "box.csv", "mimeType": "text/csv", "buffer": template + text}
        )
        expect(page.get_by_text(shown)).to_be_visible()
    live.screen.key("Escape")
    press("Play!")
    position, terms = live.match.position, live.match.terms
    assert [seat.name for seat in position.seats] == ["Fox", "Hugo", "Robi"]
    assert (terms.calm, terms.head_starts, 10 in position.numbers) == (True, (0, 2, 0), True)


@pytest.mark.parametrize("seats", [["Ana", *["bot"] * 5], SIX], ids=["bots", "children"])
@pytest.mark.parametrize("size", SIZES)
def test_a_full_table_fits_the_screen_at_every_moment(screen, size, seats):
    live = Live(screen, size=size, lang="es", seats=seats, mode="canada47")
    live.begin(hands=HANDS[1:] + HANDS[:1], operations=["+5/-4", "+9/-2"])
    for selectors in ([held(0, 4)], [shout(0), held(0, 0), held(0, 3)]):
        for selector in selectors:
            live.click(selector)
        assert layout_faults(live.page) == []
    live.click(control(0, {"wild": 9}))
    live.click(control(0, {"sign": "+"}))
    assert (live.match.phase, layout_faults(live.page)) == ("wrong", [])
    if size == "tablet":
        assert serious_accessibility_faults(live.page) == []


def test_on_a_slow_network_a_card_lifts_at_once_and_never_a_third(screen):
    live = Live(screen, seats=["Ana", "Hugo"])
    live.begin(hands=HANDS[:2], operations=["+12/-4"] * 3)
    lifted = live.page.locator("[data-seat='0'] .mia-hand [aria-pressed=true]")
    for place, count in ((0, 1), (1, 2), (2, 2), (1, 1)):
        with live.screen.slow_network():
            live.page.click(held(0, place))
            assert lifted.count() == count
        assert lifted.count() == count


@pytest.mark.parametrize("bots", [1, 3])
def test_a_child_alone_on_a_phone_reaches_the_card_the_hand_and_the_shout_unscrolled(screen, bots):
    live = Live(screen, size="phone", mode="canada47", seats=["Ana", *[{"bot": "easy"}] * bots])
    live.begin(hands=[HANDS[0]] * (bots + 1))
    assert live.page.evaluate("document.documentElement.scrollHeight") <= SIZES["phone"][1]


@pytest.mark.parametrize("size", ["tablet", "phone"])
def test_a_very_long_name_spoils_nothing_at_a_table(screen, size):
    long = "María de los Ángeles Guadalupe Fernández de Córdoba y Álvarez de Toledo Montenegro"
    live = Live(screen, size=size, lang="es", seats=[long, "W" * 100, "Leo"])
    live.begin(hands=HANDS[1:4], operations=["+5/-4", "+9/-2"])
    for selector in (shout(0), held(0, 0), held(0, 3), control(0, {"wild": 9})):
        live.click(selector)
        assert layout_faults(live.page) == []
    live.click(control(0, {"sign": "+"}))
    assert (live.match.phase, layout_faults(live.page)) == ("wrong", [])
    names = [seat.name for seat in live.match.position.seats]
    assert names == ["María de los Ángeles Guadalupe", "W" * 36 + "…", "Leo"]
