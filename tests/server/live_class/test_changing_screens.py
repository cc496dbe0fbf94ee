"""A class that changes, in real browsers."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from mia_edu.class_data.store import Store
from tests.browser.screens import layout_faults, settle
from tests.browser.servers import serve
from tests.server.live_class.class_pages import join, open_class, press
from tests.server.live_class.rooms import Room


def tap_pictures(page, *places):
    for place in places:
        page.locator(".mia-door-pictures button").nth(place).click()


def test_a_name_claimed_twice_a_class_named_twice_and_a_switch_of_class(tmp_path, new_page):
    teacher, second = new_page("laptop"), new_page()
    with serve(tmp_path, "--classroom") as server:
        link = open_class(teacher, server.printed_url)
        second.goto(link)
        press(second, "Ana García")
        tap_pictures(second, 1, 1, 1)
        join(new_page(), link, "Ana García")
        press(second, "Go in")
        expect(second.get_by_text("Somebody has just gone in").first).to_be_visible()
        tap_pictures(second, 0, 4, 2)
        expect(second.locator(".mia-class-game").first).to_be_visible()

        with teacher.expect_popup() as opened:
            press(teacher, "Projector")
        title = opened.value.locator(".mia-projector-title")
        expect(title).to_contain_text("2B")
        teacher.locator(".mia-desk-class").select_option("")
        teacher.get_by_label("Name of the class").fill("2b")
        teacher.get_by_label("Name of the class").press("Enter")
        expect(teacher.get_by_text("There is already a class called “2B”.").first).to_be_visible()
        teacher.get_by_label("Name of the class").fill("3A")
        teacher.get_by_label("Name of the class").press("Enter")
        expect(title).to_contain_text("3A")
        opened.value.reload()
        expect(title).to_contain_text("3A")


def test_a_child_who_taps_everything_twice_gets_her_password_and_the_menu(tmp_path, new_page):
    teacher, child = new_page("laptop"), new_page(has_touch=True)
    session = child.context.new_cdp_session(child)

    def tap_twice(target):
        """The taps are 130 ms apart by the device's clock, however late the page hears of them."""
        box, began = target.bounding_box(), time.time()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for after in (0, 0.13):
            for kind in ("mousePressed", "mouseReleased"):
                details = {"type": kind, "button": "left", "clickCount": 1}
                session.send(
                    "Input.dispatchMouseEvent", point | details | {"timestamp": began + after}
                )
            settle(child)
            expect(child.locator(".mia-tapped")).to_have_count(0)

    with serve(tmp_path, "--classroom") as server:
        child.goto(open_class(teacher, server.printed_url))
        press(child, "Ana García")
        expect(child.locator(".mia-tapped")).to_have_count(0)
        for place in range(3):
            tap_twice(child.locator(".mia-door-pictures button").nth(place))
        tap_twice(child.get_by_role("button", name="Go in"))
        expect(child.locator(".mia-class-game").first).to_be_visible()
    with Store(tmp_path / "data") as store:
        ana = store.pupils.named(store.classes.named("2B").id, "Ana García")
    assert len(set(ana.password)) == 3


def finish_a_table(folder):
    """Ana and Hugo sit out a whole game. Returns the class code."""
    room = Room(folder)
    ana, _ = room.join("Ana"), room.join("Hugo")
    room.send("play", bots="hard")
    while "again" not in ana.reply["me"]:
        room.wait(5, step=5)
    code = room.school_class.code
    room.close()
    return code


@pytest.mark.parametrize("size", ["tablet", "phone"])
def test_a_finished_table_plays_again(tmp_path, new_page, size):
    teacher, ana = new_page("laptop"), new_page(size)
    with ThreadPoolExecutor() as apart:  # this thread's event loop is Playwright's
        code = apart.submit(finish_a_table, tmp_path / "data").result()
    with serve(tmp_path, "--classroom") as server:
        teacher.goto(server.printed_url)
        expect(teacher.locator(".mia-live-table")).to_contain_text("Finished")
        ana.goto(f"{server.url}class/{code}")
        press(ana, "Ana")
        tap_pictures(ana, 0, 1, 2)
        expect(ana.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
        assert layout_faults(ana) == []
        press(ana, "Play again")
        expect(ana.locator(".mia-hand").first).to_be_visible()
        expect(teacher.locator(".mia-live-table")).not_to_contain_text("Finished")
