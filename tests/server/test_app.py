import pytest
from playwright.sync_api import expect

from mia_edu.locale import LANGUAGES
from mia_edu.server.library import Library
from tests.activities.stepper.stepping import NEXT, expect_move, step
from tests.browser.screens import SIZES, layout_faults, serious_accessibility_faults, settle
from tests.browser.servers import serve, wait_until
from tests.server.notebooks import STEPPER, draw_every_board, write_notebook


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture
def start(tmp_path):
    """A server of one test's own, with one kernel."""
    notebooks = tmp_path / "notebooks"
    write_notebook(notebooks, "game", STEPPER, kind="app")
    write_notebook(notebooks, "broken", "secret_code / 0", kind="app")
    return lambda **options: serve(tmp_path, "--notebooks", notebooks, most=1, **options)


@pytest.mark.parametrize("size", SIZES)
def test_the_home_page_fits_and_shows_every_game_on_its_first_screen(app, new_page, size):
    page = new_page(size, locale="es-ES")
    page.goto(app.url)
    games = page.locator(".mia-games a")
    expect(games).to_have_count(7)  # the two doors, four games and the stepper
    for game in games.all():
        expect(game).to_be_in_viewport(ratio=0.9)
    boxes = [link.bounding_box() for link in page.locator("a").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 48
    expect(page.get_by_role("contentinfo")).to_contain_text("no oficial")
    assert layout_faults(page) == []
    assert serious_accessibility_faults(page) == []


def test_the_language_and_a_links_settings_reach_the_board_and_it_leads_home(app, new_page):
    page = new_page("laptop", locale="en-GB")
    page.goto(f"{app.url}?seed=1234")
    page.get_by_role("link", name="Español").click()
    page.locator("[data-tile=stepper]").click()
    step(page, to=1)
    expect(page.locator(".mia")).to_have_attribute("lang", "es")
    expect(page.locator(".mia")).to_contain_text("1234")
    assert page.locator(".mia").bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 650}
    assert page.evaluate("document.documentElement.scrollHeight") == 650
    page.get_by_role("button", name="Inicio").click()
    expect(page.get_by_role("heading", name="El curso")).to_be_visible()
    expect(page).to_have_url(f"{app.url}?lang=es&seed=1234")


def test_a_links_settings_stay_on_its_page_and_a_lesson_comes_back_as_it_was_left(app, new_page):
    page = new_page("laptop")
    page.goto(f"{app.url}explorer?lang=en&fact=38+6")
    page.get_by_role("button", name="Home").click()
    page.locator("[data-tile='3-making-ten']").click()
    draw_every_board(page)
    expect(page.locator("main")).not_to_contain_text("38 + 6")
    check = page.locator(".mia[data-board=check]")
    check.get_by_role("button", name="3", exact=True).click()
    settle(page)
    solved, top = check.get_by_role("status").last.text_content(), check.bounding_box()["y"]
    assert "7 + 3 = 10" in solved

    def is_back():
        expect(check).to_contain_text(solved, timeout=120_000)
        wait_until(lambda: abs(check.bounding_box()["y"] - top) < 2, "the page to find its place")

    page.reload()
    is_back()
    page.get_by_role("link", name="Home").first.click()
    page.locator("[data-tile=explorer]").click()  # which takes the lesson's kernel away
    settle(page)
    page.go_back()
    page.locator("[data-tile='3-making-ten']").click()
    is_back()


def test_a_child_seated_by_one_board_is_known_to_the_next_and_to_other_tabs(
    start, tmp_path, new_page
):
    game = "from mia_edu import MiaGame\nMiaGame(['Ana', 'bot'], pace='calm')"
    write_notebook(tmp_path / "notebooks", "two", game, game)
    page = new_page("laptop")
    with start(warm=0) as server:
        page.goto(f"{server.url}two?lang=en")
        draw_every_board(page)
        page.get_by_role("button", name="Play!").first.click()
        settle(page)
        page.get_by_role("button", name="Play!").last.click()
        settle(page)
        assert (
            page.evaluate("Object.keys(localStorage).filter((k) => k.includes('profile/')).length")
            == 1
        )
        other = page.context.new_page()
        other.goto(server.url)
        other.evaluate(
            """() => {
              const key = Object.keys(localStorage).find((key) => key.includes("profile/0"));
              const item = JSON.parse(localStorage[key]);
              item.value.name = "Anita";
              localStorage[key] = JSON.stringify({ ...item, revision: 999 });
            }"""
        )
        expect(page.locator(".mia", has_text="Anita")).to_have_count(2)


def test_two_equal_cells_keep_a_game_each(start, tmp_path, new_page):
    write_notebook(tmp_path / "notebooks", "twins", STEPPER, STEPPER)
    page = new_page("laptop")
    with start(warm=0) as server:
        page.goto(f"{server.url}twins?lang=en")
        step(page, to=1)
        page.goto(f"{server.url}game?lang=en&mode=fiesta")
        settle(page)
        page.goto(f"{server.url}twins?lang=en")
        expect_move(page, 1)
        draw_every_board(page)
        expect(page.locator(".mia").last).to_contain_text("Move 0 ")


# Each game's page, and a lesson of each kind. test_without_kernel.py runs them all.
OPENED = [
    *(page.name for page in Library().pages("en") if page.is_app),
    *("3-making-ten", "three-digit-sums", "market-lesson"),
]


@pytest.mark.parametrize("name", OPENED)
def test_a_notebook_runs_without_the_large_front_end(app, new_page, name):
    lang = LANGUAGES[len(name) % 2]
    page = new_page("phone" if lang == "es" else "tablet")
    page.goto(f"{app.url}{name}?lang={lang}")
    draw_every_board(page)
    expect(page.locator(".mia").last).to_have_attribute("lang", lang)
    expect(page.locator(".mia-status")).to_be_hidden()
    assert "mia_edu" not in page.inner_text("body")
    assert "scrolls sideways" not in layout_faults(page)
    if name == "3-making-ten":
        assert serious_accessibility_faults(page) == []


def test_a_game_outlives_a_reload_its_kernel_and_the_server(start, new_page):
    page = new_page()
    with start(without_kernel=0) as server:
        page.goto(f"{server.url}game")
        step(page, to=1)
        (kernel,) = server.kernels()
        page.reload()
        step(page, to=2)
        assert server.kernels() == [kernel]

        kernel.kill()
        step(page, to=3)
    expect(page.get_by_text("Looking for the connection…")).to_be_visible()
    with start(port=server.port, warm=0):
        step(page, to=4)


def test_a_tablet_whose_socket_died_while_it_was_locked_comes_back(app, new_page):
    page = new_page()
    page.clock.install()
    page.add_init_script(
        "window.WebSocket = class extends WebSocket {"
        " constructor(url) { super(url); window.socket = this; } }"
    )
    page.goto(f"{app.url}stepper?seed=77")
    step(page, to=1)
    # The socket still looks open, and nothing gets through.
    page.evaluate("socket.send = () => {}; document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("button", name=NEXT).click()
    page.clock.fast_forward(10_000)
    expect_move(page, 2)
    step(page, to=3)


def test_at_the_cap_a_child_sees_one_moment_and_then_the_game(start, new_page):
    first, second = new_page(), new_page(locale="es-ES")
    with start(without_kernel=0) as server:
        first.goto(f"{server.url}game")
        settle(first)
        second.goto(f"{server.url}game")
        expect(second.get_by_text("¡Un momento!")).to_be_visible()
        assert serious_accessibility_faults(second) == []
        first.goto(server.url)
        step(second, to=1)

        second.goto(f"{server.url}broken")
        expect(second.get_by_role("link", name="Probar otra vez")).to_be_visible()
        assert "secret_code" not in second.content()
