import json
import signal

from playwright.sync_api import expect

from tests.activities.stepper.stepping import expect_move, run_all_in_lab, step
from tests.browser.servers import lab
from tests.server.notebooks import STEPPER, write_notebook

INK = "rgb(35, 40, 74)"
THEME = "jupyter-config/lab/user-settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings"


def test_boards_work_in_a_dark_jupyterlab_that_asks_no_other_host(tmp_path, new_page):
    edited = write_notebook(
        tmp_path / "lessons",
        "1-how-to-play",
        "# My own words",
        STEPPER,
        "from mia_edu import explain\nexplain('8+5')",
    )
    (tmp_path / THEME).parent.mkdir(parents=True)
    (tmp_path / THEME).write_text(json.dumps({"theme": "JupyterLab Dark"}), encoding="utf-8")
    page = new_page("projector")
    with lab(tmp_path) as server:
        page.goto(server.printed_url)
        expect(page.get_by_role("heading", name="My own words")).to_be_visible(timeout=120_000)
        assert (edited.parent.parent / "es" / edited.name).exists()
        run_all_in_lab(page)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", "JupyterLab Dark")
        step(page, to=1)
        page.keyboard.press("ArrowRight")
        expect_move(page, 2)
        cells = page.locator(".jp-Notebook .jp-Cell")
        page.locator(".mia-stepper-next").focus()
        for key in "xdd00m":  # cut the cell, delete it, restart the kernel, make it prose
            page.keyboard.press(key)
        page.keyboard.press("ArrowRight")
        expect_move(page, 3)
        expect(cells).to_have_count(3)
        expect(page.locator(".jp-Dialog")).to_have_count(0)
        # The theme's own text is white, which would vanish on our paper.
        for on_paper in (page.locator(".mia .mia-paper p"), page.get_by_text("8 + 5 = 13")):
            expect(on_paper.last).to_have_css("color", INK)

        config = json.loads(page.locator("#jupyter-config-data").text_content())
        assert config["news"] == {"disabled": True}
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        assert config["extensionManager"]["can_install"] is False
        assert page.request.get(f"{server.url}lab/api/update").json()["notification"] is None
        page.goto("about:blank")
        assert server.stop(signal.SIGINT) == []
        assert "warning" not in server.output.lower()
