"""Marking, the term report and handing on, in a browser; and that they add no buttons."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from mia_edu.class_data.store import Store
from tests.browser.servers import serve
from tests.class_data.fixtures import daily_sittings
from tests.server.live_class.class_pages import choose_file, downloaded, press

CONTROLS = "main :is(button, a[href], select, input, textarea):visible"
# As counted at commit d442bfe, with the same class.
CONTROLS_BEFORE = {"Live": 24, "Pupils": 19, "Print": 22, "Backup": 14, "Reports": 22, "Ana": 18}
# The course has brought these since: the quick check, and the links to lessons.
OF_THE_COURSE = "main :is(.mia-lesson-link, button:has-text('Quick check'))"


def two_children(folder):
    with Store(folder / "data") as store:
        ana, _ = store.pupils.enrol(store.classes.ensure("2B").id, ["Ana", "Hugo"])
        daily_sittings(store, ana, ["doubles"] * 2)


def controls_on_each_tab(page):
    counts = {}
    for tab in ("Live", "Pupils", "Print", "Backup", "Reports", "Ana"):
        press(page, tab)
        if tab in ("Reports", "Ana"):
            title = "Whole class" if tab == "Reports" else tab
            expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
        counts[tab] = page.locator(CONTROLS).count() - page.locator(OF_THE_COURSE).count()
    return counts


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    two_children(folder := tmp_path_factory.mktemp("records"))
    with serve(folder, "--classroom") as started:
        yield started


def test_no_tab_has_gained_a_button(server, new_page):
    page = new_page()
    page.goto(server.printed_url)
    counts = controls_on_each_tab(page)
    assert {tab: count for tab, count in counts.items() if count > CONTROLS_BEFORE[tab]} == {}


def test_a_pile_is_marked_reported_on_and_handed_on(server, new_page):
    page = new_page()
    page.goto(server.printed_url)
    press(page, "Print")
    downloaded(page, "Download PDF: Worksheets")
    press(page, "Mark sheets")
    press(page, "0 of 2 marked", exact=False)
    questions = page.locator(".mia-mark")
    questions.nth(0).click()
    questions.nth(1).dblclick()
    press(page, "Did not finish")
    questions.nth(20).click()
    press(page, "Close")
    expect(page.get_by_role("alert")).to_contain_text("Not saved: Ana.")
    page.reload()
    press(page, "Mark sheets")
    press(page, "0 of 2 marked", exact=False)
    expect(page.locator(".mia-marking-child small")).to_have_text(["Not saved", "Not marked"])
    # A double tap must not pass the next child's sheet as all right.
    page.get_by_role("button", name="Save, and next").dblclick()
    expect(page.locator(".mia-marking-child small")).to_have_text(
        ["18 of 19, 4 blank", "Not marked"]
    )
    press(page, "Absent")
    press(page, "Done")

    press(page, "Reports")
    press(page, "Dates and term report")
    page.get_by_label("From", exact=True).fill("yesterday")
    page.get_by_role("textbox", name="Ana").fill("Explains her thinking.")
    hers, his = PdfReader(BytesIO(downloaded(page, "Term report (PDF)")[1])).pages
    assert "19 questions in this period" in " ".join(hers.extract_text().split())
    assert "Explains her thinking." in hers.extract_text()
    assert "no answers yet" in his.extract_text()
    press(page, "Close")

    press(page, "Backup")
    press(page, "Hand on a class")
    name, content = downloaded(page, "Save this class")
    press(page, "Close")
    page.get_by_label("Class", exact=True).select_option("")
    page.get_by_label("Name of the class").fill("3B")
    choose_file(page, "Use a CSV or Excel file", name, content)
    expect(page.get_by_role("alert")).to_have_text("3B: 2 children added, with 67 answers.")
    expect(page.locator(".mia-desk-class option:checked")).to_have_text("3B")
