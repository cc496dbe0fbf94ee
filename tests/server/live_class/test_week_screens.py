"""Planned work, a shared tablet, homework and a child's needs, in real browsers."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SIZES, Screen, layout_faults, settle, touch
from tests.browser.servers import serve
from tests.server.live_class.class_pages import downloaded, join, open_class, press
from tests.server.live_class.test_homework import Home
from tests.server.live_class.test_screens import check_looks
from tests.static.kit.test_voices import MAC, VOICES

# Reading aloud, dots, and fewer and larger questions.
NEEDS = "homework=1.0a1b2c3d.4e5f6a7b.owl.07001110"
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def plan(teacher, when):
    teacher.locator(".mia-live-place", has_text="Practice").click()
    teacher.locator("input[name=facts]").fill("8+5")
    teacher.get_by_label("When").select_option(when)


def tap(page, selector):
    box = page.locator(selector).bounding_box()
    touch(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    settle(page)


def test_work_is_set_shared_and_handed_in(tmp_path, new_page):
    with serve(tmp_path, "--classroom") as server:
        teacher = new_page("laptop")
        link = open_class(teacher, server.printed_url)
        expect(teacher.get_by_role("heading", name="Plan")).to_have_count(0)
        plan(teacher, "today")
        press(teacher, "Set the work")

        tablet = join(new_page(has_touch=True), link, "Ana García")
        for name in ("Ana García", "Share with a friend", "Hugo Núñez"):
            press(tablet, name)
        for place in (0, 4, 2):
            tablet.locator(".mia-door-pictures button").nth(place).click()
        press(tablet, "Go in")
        tablet.reload()
        expect(tablet.locator(".mia-turn-card")).to_have_text("Your turn, Ana García!")
        check_looks(tablet)
        tap(tablet, ".mia-turn-card")
        press(tablet, "13")
        tap(tablet, "button.mia-drills-go")
        expect(tablet.locator(".mia-sheet .mia-turn-card")).to_have_text("Your turn, Hugo Núñez!")
        expect(teacher.locator(".mia-work")).to_contain_text("1 done · 1 set")

        plan(teacher, "home")
        teacher.get_by_label("Address of").fill("school.example")
        press(teacher, "Set the work")
        assert downloaded(teacher, "Slips to print")[0] == "Homework 2B.pdf"
        his = teacher.get_by_role("link", name="Link: Hugo Núñez").get_attribute("href")
        assert urlsplit(his).hostname == "school.example"
        teacher.evaluate(
            DROP, [["notes.txt", "Dear teacher"], ["a.json", Home().work(his, 1).decode()]]
        )
        expect(teacher.locator(".mia-loaded.is-loaded")).to_contain_text("Hugo Núñez")
        expect(teacher.locator(".mia-loaded.is-refused")).to_contain_text("notes.txt")
        press(teacher, "Live")
        expect(teacher.locator(".mia-work").last).to_contain_text("1 done · 1 to come")
        assert "Traceback" not in server.output


@pytest.mark.parametrize(("name", "link"), [("drills", "facts=8%2B5&"), ("daily", "seed=3&")])
def test_a_question_is_spoken_and_larger_and_still_fits(new_page, name, link):
    usual, page = new_page(), new_page()
    page.add_init_script(VOICES % json.dumps(MAC))
    board = Screen(page, name, link=link + NEEDS)
    Screen(usual, name, link=link)
    assert page.evaluate("said.text").split()[0] == board.reply["view"]["say"].split()[0]
    widths = [each.locator(".mia-card").first.bounding_box()["width"] for each in (page, usual)]
    assert widths[0] > 1.15 * widths[1]
    for width, height in SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page) == [], (width, height)
