"""One notebook of a teacher's, with stock widgets, in the app and under Voilà as it comes."""

import pytest
from playwright.sync_api import expect

from tests.browser.servers import serve, stock_voila
from tests.server.client import get
from tests.server.notebooks import PNG, write_notebook

SLIDER = """import ipywidgets as widgets
from mia_edu import Model
slider, frames = widgets.IntSlider(7, max=20), Model("frames", 7)
widgets.dlink((slider, "value"), (frames, "show"))
slider"""


@pytest.fixture
def lesson(tmp_path):
    path = write_notebook(
        tmp_path / "documents" / "mia-edu",
        "mine",
        ("slide", "# Mine\n\n$8 + 5$ ![Eggs](eggs.png)"),
        ("slide", SLIDER),
        "frames",
        ("notes", "# For me alone"),
        (
            "slide",
            "from mia_edu import QuickCheck\nwidgets.Tab([QuickCheck('8+5'), QuickCheck('1+1')])",
        ),
    )
    path.with_name("eggs.png").write_bytes(PNG)
    return path


def slide(page, to):
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator(".mia-bench-equation")).to_have_text(str(to))


def test_it_is_presented_like_ours_and_outlives_a_reload_and_its_kernel(lesson, tmp_path, new_page):
    page = new_page()
    with serve(tmp_path, warm=0) as server:
        assert get(server, "/voila/render/en/mine.ipynb").getheader("Location") == "/mine?lang=en"
        page.goto(server.url)
        page.locator("[data-tile=mine]").click()
        page.get_by_role("link", name="Present").click()
        expect(page.get_by_role("img", name="8 + 5")).to_be_visible()
        expect(page.get_by_role("img", name="Eggs")).to_have_js_property("naturalWidth", 2)
        page.keyboard.press("PageDown")
        slide(page, to=8)
        expect(page.get_by_text("For me alone")).to_be_hidden()
        expect(page.get_by_role("slider")).to_have_css("background-color", "rgb(255, 212, 84)")
        assert page.get_by_role("slider").bounding_box()["height"] >= 48

        (kernel,) = server.kernels()
        page.reload()
        slide(page, to=9)
        assert server.kernels() == [kernel]
        with page.expect_event("load"):
            kernel.kill()
        slide(page, to=8)

        check = page.locator(".is-now .mia[data-board=check]").first
        for _ in range(2):  # the second time, Start has put the boxed board back
            page.evaluate("location.hash = '#present/1'")
            page.get_by_role("button", name="Start", exact=True).click()
            page.locator("[data-do=next]").click()
            expect(check).to_contain_text("8 + 5 = ?")
            page.keyboard.press("PageDown")
            expect(check).to_contain_text("8 + 5 = 13")


@pytest.mark.parametrize("template", ["lab", "mia"])
def test_it_runs_under_voila_itself(lesson, tmp_path, new_page, browser, template):
    # Voilà's default template asks other hosts, which `new_page` allows no page to do.
    page = (new_page if template == "mia" else browser.new_page)()
    page.route("https://**", lambda route: route.abort())
    with stock_voila(tmp_path, lesson, f"--template={template}") as server:
        page.goto(server.url)
        expect(page.locator(".mia-bench-equation")).to_have_text("7")
        slide(page, to=8)
        expect(page.get_by_role("img", name="Eggs")).to_have_js_property("naturalWidth", 2)
        if template == "mia":
            expect(page.locator("mjx-container")).to_be_visible()
            expect(page.locator("h1").first).to_have_css("color", "rgb(15, 90, 85)")
        page.close()
