import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mia_edu import read_record
from tests.browser.screens import SIZES, Screen, layout_faults, serious_accessibility_faults, settle

CONFORMANCE = Path(__file__).parents[2] / "conformance"
PILAR = CONFORMANCE / "mia-pilar-plays-8-minus-4.json"


def open_file(board, name, data):
    with board.page.expect_file_chooser() as chooser:
        board.press("Open")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})


def test_a_clicker_alone_steps_asks_and_explains(screen):
    board = screen("stepper", "projector", record=PILAR)
    page = board.page
    board.key("PageDown")
    expect(page.locator(".mia-stepper-caption")).to_contain_text("Who has a sum of 5")
    expect(page.locator(".mia-ring-answer")).to_have_count(0)
    board.key(".")
    expect(page.locator(".mia-ring-answer")).to_have_count(5)
    board.key(".")
    expect(page.locator(".mia-explain-heading")).to_have_text("1 + 4 = ?")
    while page.locator(".mia-study").count():
        heading = page.locator(".mia-explain-heading").inner_text()
        board.key("PageDown")
    assert (heading.split()[-1], board.activity.index) == ("5", 1)
    board.key("PageUp")
    assert board.activity.index == 0


def test_a_suggestion_is_tapped_in_and_explained(screen):
    board = screen("stepper", lang="es", record=PILAR)
    board.press("Siguiente")
    board.press("Probar jugada")
    for name in ("2", "6", "más", "¡Mía!"):
        board.press(name)
    expect(board.page.locator(".mia-study")).to_contain_text("6 − 2 = 4")
    assert serious_accessibility_faults(board.page) == []
    board.key("Escape")
    board.press("Volver a la partida original")
    assert len(board.activity.steps) == 3


def test_records_open_save_and_are_refused_kindly(screen):
    board = screen("stepper", seed=1)
    page = board.page
    record = json.loads(PILAR.read_bytes()) | {"players": ["<b>Ana</b>", "Íñigo"]}
    open_file(board, "notepad.json", json.dumps(record, ensure_ascii=False).encode("utf-16"))
    expect(page.locator(".mia-ring-seat-name")).to_have_text(["<b>Ana</b>", "Íñigo"])
    open_file(board, "bad.json", (CONFORMANCE / "mia-card-not-held.json").read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("Move 2: Pilar does not hold")
    board.press("Close")
    with page.expect_download() as download:
        board.press("Save")
    assert read_record(download.value.path()).to_json() == record


def test_a_new_game_keeps_its_form_when_refused_and_survives_a_reload(screen):
    board = screen("stepper")
    page = board.page
    for name in ("New game", "Canadá 47", "Add a player", "Making ten"):
        board.press(name)
    page.get_by_label("Player 1").fill("Zoe")
    page.get_by_label("Game no.").fill("abc")
    board.press("Deal")
    expect(page.get_by_role("alert")).to_contain_text("abc")
    assert serious_accessibility_faults(page) == []
    page.get_by_label("Game no.").fill("12")
    board.press("Deal")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_label("Timeline").fill("5")
    settle(page)
    board.reload()
    expect(page.locator(".mia-stepper-heading")).to_contain_text("Game no. 12 · Move 5")
    expect(page.locator(".mia-ring-seat-name")).to_have_text(["Zoe", "Hugo", "Aisha", "Leo"])


def test_autoplay_stops_at_the_end_and_full_screen_keeps_the_keys(screen):
    board = screen("stepper", record=PILAR)
    board.press("Autoplay")
    expect(board.page.locator(".mia-stepper-heading")).to_contain_text("Move 2 of 2")
    expect(board.page.get_by_label("Autoplay")).to_have_attribute("aria-pressed", "false")
    board.press("Full screen")
    board.page.wait_for_function("document.fullscreenElement?.matches('.mia')")
    board.key("Home")
    assert board.activity.index == 0


@pytest.mark.parametrize(
    ("name", "steps", "moving", "count"),
    [("mia-mirror", 2, ".mia-ring-flip", 1), ("mia-twister-passes-right", 1, ".mia-hand > *", 15)],
)
def test_special_cards_visibly_move_things(new_page, name, steps, moving, count):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(
        """window.moved = new Set();
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...all) {
          moved.add(this);
          return animate.apply(this, all);
        };
        addEventListener("animationstart", (event) => moved.add(event.target));"""
    )
    board = Screen(page, "stepper", record=CONFORMANCE / f"{name}.json")
    for _ in range(steps):
        board.press("Next")
    moved = "([moving, n]) => [...moved].filter((element) => element.matches(moving)).length === n"
    assert page.wait_for_function(moved, arg=[moving, count])


@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("size", SIZES)
def test_the_table_fits_every_screen(screen, size, players):
    board = screen("stepper", size, lang="es", mode="canada47", players=players, seed=3)
    for key in ("ArrowRight", "a", ".", "Escape", "t", "End"):
        board.key(key)
        assert layout_faults(board.page) == [], key


def test_the_table_is_accessible(screen):
    board = screen("stepper", seed=3)
    board.key("ArrowRight")
    board.key("a")
    assert serious_accessibility_faults(board.page) == []
    expect(board.page.get_by_role("status")).to_contain_text("Pilar turns a card")


@pytest.mark.parametrize("game", [{"mode": "fiesta", "players": 6, "seed": 1}, {"record": PILAR}])
def test_the_timeline_runs_with_no_network_and_shows_what_python_would(screen, game):
    board = screen("stepper", **game)
    page, last = board.page, len(board.activity.steps) - 1
    slider, table = page.get_by_role("slider"), page.locator(".mia-stage")
    slider.hover()
    settle(page)
    for step in (last, 1, last // 2 + 1, 0):
        before = board.activity.index
        with board.slow_network():
            slider.fill(str(step))
            expect(table).to_contain_text(f"Move {step} of {last}")
            foreseen = table.text_content()
            assert board.activity.index == before
        assert (board.activity.index, table.text_content()) == (step, foreseen)


def test_the_steps_are_fetched_after_the_first_use_and_not_before(screen):
    board = screen("stepper", seed=1)
    assert "reel" not in board.reply["view"]
    board.key("PageDown")
    assert (board.activity.index, "reel" in board.reply["view"]) == (1, True)
    with board.slow_network():
        board.page.get_by_role("slider").fill("9")
        expect(board.page.locator(".mia-stage")).to_contain_text("Move 9 of")
    assert (board.activity.index, "reel" in board.reply["view"]) == (9, False)


def test_fetching_the_steps_leaves_a_notice_up(screen):
    board = screen("stepper", seed=1)
    open_file(board, "broken.json", b"{")
    expect(board.page.get_by_role("alert")).to_be_visible()
    settle(board.page)
    assert "reel" in board.reply["view"]
    expect(board.page.get_by_role("alert")).to_be_visible()


def test_the_timeline_never_shows_the_steps_of_the_game_before(screen):
    board = screen("stepper", seed=1)
    slider = board.page.get_by_role("slider")
    slider.hover()
    open_file(board, "pilar.json", PILAR.read_bytes())
    expect(board.page.locator(".mia-stage")).to_contain_text("Move 0 of 2")
    settle(board.page)
    with board.slow_network():
        slider.fill("2")
        expect(board.page.locator(".mia-stage")).to_contain_text("Move 2 of 2")
        foreseen = board.page.locator(".mia-stage").text_content()
    assert board.page.locator(".mia-stage").text_content() == foreseen
    expect(board.page.locator(".mia-stepper-caption")).to_contain_text("Pilar")
