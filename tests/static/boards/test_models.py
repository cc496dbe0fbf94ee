"""The model of an explanation and of a hint, on other activities' boards."""

from playwright.sync_api import expect

from mia_edu import assets
from tests.activities.model.moving import drag, equation, middle, spot
from tests.browser.screens import SIZES, layout_faults, serious_accessibility_faults, settle

LOADED = "Object.keys(miaEduPages.test.scripts)"


def test_only_the_models_own_scripts_hold_them():
    scripts = {name: assets.bundle(name) for name in (assets.KIT, *assets.boards())}
    assert {name for name, script in scripts.items() if "mia-piece" in script} == {
        "model",
        "models",
    }


def test_an_explanation_opens_in_its_model_to_be_shown_and_tried(screen):
    board = screen("explorer", fact="13-5", lang="es")
    page = board.page
    assert page.evaluate(LOADED) == ["kit", "explorer"]
    board.press("Hazlo con el material")
    board.press("Enséñamelo")
    assert equation(page) == "13 − 5 = 10 − 2"
    assert serious_accessibility_faults(page) == []
    board.key("PageDown")
    assert equation(page) == "13 − 5 = 8"
    board.press("Lo intento yo")
    for counter in range(1, 6):
        page.mouse.click(*middle(page, f"counter{counter}"))
    settle(page)
    expect(page.locator(".mia-bench-strategy")).to_have_text("Restar de 10")
    for width, height in SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page) == []
    for _ in range(3):
        board.key("PageDown")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_hint_is_moved_beside_the_keys_and_counts_as_help(screen):
    board = screen("drills", facts="8+5")
    page, hint = board.page, board.page.locator("section.is-hint")
    board.press("Hint")
    view = board.reply["workbench"]["view"]
    drag(page, middle(page, "counter13"), spot(page, view, "8"))
    expect(hint).to_contain_text("8 + 5 = 9 + 4")
    board.reload()
    expect(hint).to_contain_text("8 + 5 = 9 + 4")
    drag(page, middle(page, "counter12"), spot(page, view, "9"))
    expect(hint).to_contain_text("You made 10 first.")
    expect(hint).not_to_contain_text("13")
    assert serious_accessibility_faults(page) == []
    board.press("Move it yourself")
    assert equation(page) == "8 + 5 = 10 + 3 = ?"
    board.key("Escape")
    board.press("13")
    keeper = board.session.keeper
    assert [answer.outcome for answer in keeper.history(keeper.profile)] == ["helped"]


def test_a_hint_that_is_too_small_for_a_finger_grows_when_it_is_tapped(screen):
    board = screen("drills", size="phone", touch=True, facts="47+38")
    board.press("Hint")
    board.page.touchscreen.tap(*middle(board.page, "30"))
    expect(board.page.get_by_role("dialog")).to_be_visible()
    assert equation(board.page) == "47 + 38 = ?"
