import pytest
from playwright.sync_api import expect

from mia_edu.games.sweets.simulate import simulate
from mia_edu.presenting.activity import Viewer
from tests.activities.market.market_player import MarketScreen
from tests.browser.screens import SIZES, layout_faults, serious_accessibility_faults, settle

CROWD = ["Ana María de los Ángeles", "<b>Hugo</b>", *["bot"] * 8]


@pytest.fixture
def market(new_page):
    def open_market(size="tablet", touch=False, **arguments):
        return MarketScreen(new_page(size, has_touch=touch), **{"seed": 3} | arguments)

    return open_market


def play_until(screen, done, **how):
    for _ in range(400):
        if done(screen.view):
            return
        screen.follow_the_hand(**how)
    pytest.fail("the game got stuck")


def test_a_child_wins_by_touch_from_the_shop_front_to_the_podium_and_the_stepper(market):
    screen = market(touch=True)
    screen.press("Change Zumi")
    screen.press("Leave the table")
    screen.press("100")
    screen.press("Play")
    play_until(screen, lambda view: view["screen"] == "podium", use=lambda control: control.tap())
    expect(screen.page.get_by_role("heading", name="Fox wins!")).to_be_visible()
    assert serious_accessibility_faults(screen.page) == []
    screen.press("Step through the game")
    screen.key("End")
    expect(screen.page.locator(".mia-stepper-caption")).to_contain_text("Fox reaches 100 and wins!")
    screen.press("Go back")
    screen.press("Play again")
    expect(screen.page.locator(".mia-market-hand .mia-card")).to_have_count(9)


def test_a_round_is_played_by_keyboard_and_its_score_explained(market):
    screen = market(seats=["Ana", "bot"], lang="es")
    play_until(screen, lambda view: "score" in view, use=lambda control: control.press("Enter"))
    expect(screen.page.locator(".mia-market-workings")).to_contain_text("= 250")
    assert serious_accessibility_faults(screen.page) == []
    screen.press("Ver cómo se hace")
    expect(screen.page.get_by_role("dialog")).to_contain_text("= ?")


def test_an_offer_is_posted_withdrawn_and_taken_by_a_bot(market):
    screen = market(seats=["Ana", "bot", "bot"])
    for withdraw in (True, False):
        screen.page.locator(".mia-market-hand button").last.click()
        screen.press("Offer 1")
        expect(screen.page.locator(".mia-market-badge")).to_have_count(1)
        if withdraw:
            screen.press("Take back the offer")
            expect(screen.page.locator(".mia-market-badge")).to_have_count(0)
    screen.wait(3)
    expect(screen.page.locator(".mia-market-line")).to_contain_text(["− 1 =", "+ 1 ="])
    assert serious_accessibility_faults(screen.page) == []


def test_a_reload_comes_back_paused_to_the_same_hand(market):
    screen = market()
    screen.press("Play")
    play_until(screen, lambda view: "swap" in view["me"])
    hand = screen.view["me"]["hand"]
    screen.reload()
    expect(screen.page.get_by_role("dialog", name="Paused")).to_be_visible()
    screen.press("Carry on")
    assert (screen.view["paused"], screen.view["me"]["hand"]) == (False, hand)


def test_a_teacher_loads_sweets_and_is_told_the_row_of_a_fault(market):
    screen = market()
    for text in ("Turrón;45\n<i>Flan</i>;30", "Turrón;45\nFlan;mucho"):
        with screen.page.expect_file_chooser() as chooser:
            screen.press("Load your own sweets (CSV)")
        file = {"name": "sweets.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
        chooser.value.set_files(file)
        expect(screen.page.locator(".mia-market-window")).to_contain_text("<i>Flan</i>")
    expect(screen.page.get_by_role("alert")).to_contain_text("Row 2")
    assert serious_accessibility_faults(screen.page) == []


def test_the_projector_shows_every_stall_and_no_hand(market):
    screen = market("projector", seats=CROWD)
    screen.viewer = Viewer(screen.viewer.words, frozenset())
    screen.reload()
    expect(screen.page.locator(".mia-market-stall")).to_have_count(10)
    expect(screen.page.locator(".mia-card")).to_have_count(0)
    expect(screen.page.get_by_text("<b>Hugo</b>")).to_be_visible()


def faults_at_every_size(page):
    faults = {}
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".mia.is-narrow")).to_have_count(int(width < 700))
        expect(page.locator(".mia.is-short")).to_have_count(int(height < 560))
        settle(page)
        faults[name] = layout_faults(page)
    return {name: found for name, found in faults.items() if found}


def test_every_screen_of_a_full_table_fits(market):
    screen = market(lang="es", target=1)
    for _ in range(6):
        screen.page.locator(".mia-seating-add").first.click()
        settle(screen.page)
    assert faults_at_every_size(screen.page) == {}
    screen.press("Jugar")
    assert faults_at_every_size(screen.page) == {}
    play_until(screen, lambda view: "swap" in view.get("me", {}))
    assert faults_at_every_size(screen.page) == {}
    screen.activity.game.floor.record = simulate(10, 1, target=1)
    screen.press("Pausa")  # meant for the earlier screen, so it only brings the new one
    assert faults_at_every_size(screen.page) == {}
    screen.press("Siguiente")
    expect(screen.page.locator(".mia-market-podium li")).to_have_count(3)
    assert faults_at_every_size(screen.page) == {}


@pytest.mark.parametrize("seats", [2, 5, 10])
def test_the_stepper_shows_a_trade_and_explains_it(screen, seats):
    stepper = screen("stepper", record=simulate(seats, 1, target=1))
    stepper.key("ArrowRight")
    stepper.key("ArrowRight")
    expect(stepper.page.locator(".mia-shop-hand .mia-card")).to_have_count(9 * seats)
    expect(stepper.page.locator(".mia-shop-trade")).to_have_count(2)
    assert serious_accessibility_faults(stepper.page) == []
    stepper.key("a")
    assert faults_at_every_size(stepper.page) == {}
    stepper.page.locator(".mia-shop-sum.is-answer").first.click()
    expect(stepper.page.locator(".mia-explain-heading")).to_contain_text("+ ? = 9")


def test_on_a_slow_network_cards_lift_at_once_and_as_python_then_decides(market):
    screen = market(seats=["Ana", "bot"])
    cards = screen.page.locator(".mia-market-hand button")
    lifted = "all => all.flatMap((card, place) => (card.ariaPressed === 'true' ? place : []))"
    most = 0
    for place in [*range(9), *range(9)]:
        with screen.slow_network():
            cards.nth(place).click()
            foreseen = cards.evaluate_all(lifted)
        assert cards.evaluate_all(lifted) == foreseen
        most = max(most, len(foreseen))
    assert most == 4
