import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.activities.stepper.stepping import run_all_in_lab
from tests.browser.servers import lab
from tests.server.notebooks import write_notebook

CELLS = (
    """import ipywidgets as w
from mia_edu import *
set_language("en")
stepper, slider = Stepper(seed=3, layout={"height": "400px"}), w.IntSlider(max=5)
w.jslink((slider, "value"), (stepper, "step"))
check, out = QuickCheck(["8+5"], layout={"height": "400px"}), w.Output()
check.on_answer(out.capture()(lambda row: print("heard", row["given"])))
w.VBox([slider, w.Tab([stepper, check], titles=["Game", "Check"]), out])""",
    """small = {"height": "380px"}
w.HBox([Model("beads", 3, layout=small), Model("bond", 9, layout=small)])""",
    '_ = w.interact(lambda n: Model("frames", n), n=[6, 14])',
)


def test_boards_work_among_stock_widgets(tmp_path, new_page):
    write_notebook(tmp_path / "lessons", "1-how-to-play", *CELLS)
    page = new_page("projector", viewport={"width": 1600, "height": 2400})
    with lab(tmp_path) as server:
        page.goto(server.printed_url)
        run_all_in_lab(page)
        stepper = page.locator(".mia[data-board=stepper]")
        readout = page.locator(".widget-readout")
        stepper.get_by_role("button", name="Next", exact=True).click()
        expect(readout).to_have_text("1")
        readout.fill("4")
        readout.press("Enter")
        expect(stepper).to_contain_text("Move 4 ")
        assert stepper.bounding_box()["height"] == 400

        page.get_by_role("tab", name="Check").click()
        page.locator(".mia[data-board=check]").get_by_role("button", name="12", exact=True).click()
        expect(page.locator(".jp-OutputArea").get_by_text("heard 12")).to_be_visible()

        left, right = (one.bounding_box() for one in page.locator(".widget-hbox .mia").all())
        assert left["width"] > 400
        assert left["x"] + left["width"] <= right["x"] < 1600 - right["width"]

        page.locator(".widget-interact select").select_option("14")
        expect(page.locator(".widget-interact .mia")).to_contain_text("14")
        picture = page.locator(".widget-interact img")
        expect(picture).to_have_count(1)
        expect(picture).to_be_hidden()
        expect(page.locator(".jp-OutputArea img").filter(visible=True)).to_have_count(0)

        page.locator(".mia[data-board=check]").get_by_role("button", name="13", exact=True).click()
        with page.expect_request(
            lambda request: request.method == "PUT" and ".ipynb" in request.url
        ):
            page.keyboard.press("Control+s")
        page.goto("about:blank")


@pytest.mark.slow
def test_a_notebook_in_html_shows_its_boards_with_no_kernel_or_network(tmp_path, browser):
    boxed = 'w.VBox([w.IntSlider(), w.Tab([Model("blocks", "47+38")])])'
    cells = ("import ipywidgets as w\nfrom mia_edu import *", "Stepper(seed=3)", boxed)
    notebook = nbformat.read(write_notebook(tmp_path, "mine", *cells), as_version=4)
    NotebookClient(notebook).execute()
    page = browser.new_context(offline=True).new_page()
    page.route("**", lambda route: route.abort())  # nbconvert's own page names a CDN
    page.set_content(HTMLExporter().from_notebook_node(notebook)[0])
    widths = page.locator(".jp-OutputArea img").evaluate_all("all => all.map(i => i.naturalWidth)")
    assert len(widths) == 2
    assert min(widths) > 400
