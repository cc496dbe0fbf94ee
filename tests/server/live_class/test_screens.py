"""A lesson in real browsers: a teacher's laptop, a projector and tablets."""

import re
import signal
import sys
from io import BytesIO

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect
from pypdf import PdfReader

from mia_edu.games.facts import Fact
from tests.browser.screens import SIZES, layout_faults, serious_accessibility_faults, settle
from tests.browser.servers import Server, free_port, serve
from tests.server.live_class.class_pages import (
    choose_file,
    downloaded,
    join,
    open_class,
    press,
    send,
)
from tests.server.live_class.rooms import pair_for


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path, "--classroom") as server:
        yield server
        assert "Traceback" not in server.output


def hand_of(page):
    return page.locator(".mia-hand button").evaluate_all("all => all.map((c) => c.dataset.card)")


def claim(tablet, card, right):
    hand = [{"code": code} for code in hand_of(tablet)]
    one, other, sign = pair_for(hand, {"code": card}, right)
    for tap in (one, other):
        tablet.locator(".mia-hand button").nth(tap["card"]).tap()
    press(tablet, "plus" if sign["sign"] == "+" else "minus")
    press(tablet, "¡Mía!")
    cards = sorted((int(hand[tap["card"]]["code"]) for tap in (one, other)), reverse=True)
    return Fact(cards[0], sign["sign"], cards[1]).canonical


def check_looks(page, scrolls=False):
    assert serious_accessibility_faults(page) == []
    before = page.viewport_size
    for width, height in SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".mia.is-narrow")).to_have_count(int(width < 700))
        if not scrolls:
            expect(page.locator(".mia.is-short")).to_have_count(int(height < 560))
        assert layout_faults(page, scrolls) == [], (width, height)
        if not scrolls:
            assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    page.set_viewport_size(before)


def test_a_lesson_from_the_class_code_to_a_mistake_on_the_projector(server, new_page):
    teacher, ana = new_page("laptop"), new_page(has_touch=True)
    open_class(teacher, server.printed_url)
    assert "token" not in teacher.url
    with teacher.expect_popup() as popup:
        press(teacher, "Projector")
    projector = popup.value
    code = projector.locator(".mia-projector-code").inner_text().replace(" ", "")
    check_looks(projector)

    ana.goto(server.url)
    settle(ana)
    check_looks(ana)
    for digit in code:
        ana.get_by_role("button", name=digit, exact=True).tap()
    expect(ana.get_by_role("button", name="Hugo Núñez")).to_be_visible()
    check_looks(ana)
    press(ana, "Ana García")
    for place in (0, 4, 2):
        ana.locator(".mia-door-pictures button").nth(place).tap()
    check_looks(ana)
    press(ana, "Go in")
    check_looks(ana)
    expect(teacher.get_by_role("heading", name="1 of 2 is in")).to_be_visible()
    expect(projector.locator(".mia-projector-here")).to_contain_text("Ana")

    press(teacher, "Class round")
    teacher.get_by_label("First card").fill("+1/-13")
    press(teacher, "Send everyone")
    expect(teacher.get_by_role("alert")).to_contain_text("No two cards")
    teacher.get_by_label("First card").fill("+10/−3")
    press(teacher, "Send everyone")
    expect(ana.locator(".mia-hand")).to_be_visible()
    check_looks(ana)
    wrong = claim(ana, "+10/-3", right=False)
    expect(ana.locator("section.is-diagnosis")).to_contain_text(wrong.equation)
    right = claim(ana, "+10/-3", right=True)
    press(teacher, "Show the answers")
    expect(projector.get_by_role("button", name=right.equation)).to_be_visible()
    check_looks(projector)
    check_looks(teacher, scrolls=True)

    press(teacher, "Explain on the projector")
    expect(projector.locator("[data-board=explorer] section.is-diagnosis")).to_contain_text(
        wrong.equation
    )
    assert "Ana" not in projector.locator(".mia").inner_text()

    press(teacher, "Pause all")
    expect(ana.get_by_role("dialog", name="Stop and listen")).to_be_visible()
    teacher.get_by_role("button", name="Carry on").press("Enter")  # a click might be a double tap
    press(ana, "Ana García")
    press(ana, "I need help")
    expect(teacher.locator(".mia-live-pupil.is-stuck")).to_contain_text("Hand up")

    press(teacher, "End the lesson")
    teacher.get_by_role("dialog").get_by_role("button", name="End the lesson").click()
    press(ana, "Ana García")
    for places, outcome in (((0, 0, 0), "not your pictures"), ((0, 4, 2), "Hello, Ana")):
        for place in places:
            ana.locator(".mia-door-pictures button").nth(place).tap()
        expect(ana.locator(".mia")).to_contain_text(outcome)
    assert server.kernels() == []


def test_screens_come_back_by_themselves_after_kill_9_and_after_a_locked_tablet(tmp_path, new_page):
    teacher, ana, hugo = new_page("laptop"), new_page(), new_page()
    sockets, dead = [], []

    def carry(route):
        far = route.connect_to_server()
        far.on_message(lambda text: route in dead or route.send(text))
        route.on_message(lambda text: route in dead or far.send(text))
        sockets.append(route)

    hugo.route_web_socket("**/class/socket", carry)
    with serve(tmp_path, "--classroom") as server:
        link = open_class(teacher, server.printed_url)
        join(ana, link, "Ana García")
        join(hugo, link, "Hugo Núñez")
        send(teacher, "¡Mía! tables", "2")
        for page in (ana, hugo):
            # A Twister or a Recycle may come first, and change the hands.
            expect(page.locator(".mia-question").first).to_be_visible()
        hands = [hand_of(ana), hand_of(hugo)]
        server.stop(getattr(signal, "SIGKILL", signal.SIGTERM))
    lost = [page.get_by_text("Looking for the class") for page in (teacher, ana, hugo)]
    expect(lost[1]).to_be_visible()
    with serve(tmp_path, "--classroom", port=server.port):
        for notice in lost:
            expect(notice).to_be_hidden()
        press(teacher, "Pause all")
        for page in (ana, hugo):
            expect(page.get_by_role("dialog", name="Stop and listen")).to_be_visible()
        assert [hand_of(ana), hand_of(hugo)] == hands

        # A locked tablet's socket stays open, and carries nothing.
        dead.append(sockets[-1])
        press(teacher, "Carry on")
        hugo.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(hugo.get_by_role("dialog", name="Stop and listen")).to_be_hidden()
        assert sockets[-1] not in dead
        ana.reload()
        expect(ana.locator("[data-board=play] .mia-hand")).to_be_visible()


def test_the_teacher_keeps_lists_reports_prints_and_backups_without_a_terminal(server, new_page):
    teacher = new_page("laptop")
    ana = join(new_page(has_touch=True), open_class(teacher, server.printed_url), "Ana García")
    press(teacher, "Class round")
    teacher.get_by_label("First card").fill("+10/-3")
    with teacher.expect_popup():
        press(teacher, "Send everyone")
    expect(ana.locator(".mia-hand")).to_be_visible()
    claim(ana, "+10/-3", right=False)

    press(teacher, "Pupils")
    press(teacher, "Add a list")
    teacher.get_by_label("Paste the names").fill("Ana García\n<b>Eva</b>")
    press(teacher, "Add these names")
    press(teacher, "Save the list (2)")
    press(teacher, "Hugo Núñez", exact=False)
    teacher.get_by_role("textbox", name="Name").fill("=1+1")
    press(teacher, "Save")
    expect(teacher.locator(".mia-roll b")).to_have_text(["<b>Eva</b>", "=1+1", "Ana García"])
    check_looks(teacher, scrolls=True)

    press(teacher, "Reports")
    expect(teacher.get_by_role("heading", name="What to teach next")).to_be_visible()
    check_looks(teacher, scrolls=True)
    press(teacher, "Download")
    name, workbook = downloaded(teacher, "Excel")
    press(teacher, "Close")
    cells = [cell for row in load_workbook(BytesIO(workbook)).worksheets[0] for cell in row]
    assert (name, [c.data_type for c in cells if c.value == "=1+1"]) == ("Report 2B.xlsx", ["s"])
    press(teacher, "Ana García")
    press(teacher, "Download")
    assert downloaded(teacher, "CSV")[0] == "Report Ana García.csv"
    press(teacher, "Close")
    press(teacher, "Needs")
    teacher.get_by_label("Time to answer").select_option(label="3 seconds more")
    press(teacher, "Save")
    expect(teacher.locator(".mia-remark")).to_have_text("“Known by heart” allows 3 seconds more.")
    press(teacher, "Send to find their place", exact=False)
    expect(ana.locator("[data-board=daily]")).to_be_visible()

    press(teacher, "Print")
    teacher.get_by_label("Paper").select_option("a4")
    teacher.get_by_label("Skill").select_option("nines")
    sheets = PdfReader(BytesIO(downloaded(teacher, "Download PDF: Worksheets")[1]))
    assert "Nines" in sheets.pages[0].extract_text()
    for kind in ("Sign-in cards", "Worksheets", "Letters home"):
        page = PdfReader(BytesIO(downloaded(teacher, f"Download PDF: {kind}")[1])).pages[0]
        assert (round(page.mediabox.width), "Ana García" in page.extract_text()) == (595, True)
    assert downloaded(teacher, "Download PDF: ¡Mía! cards")[1].startswith(b"%PDF")

    press(teacher, "Backup")
    press(teacher, "Save or restore")
    _, backup = downloaded(teacher, "Save a backup")
    press(teacher, "Close")
    press(teacher, "Pupils")
    press(teacher, "Ana García", exact=False)
    _, progress = downloaded(teacher, "Download progress")
    for _ in range(2):
        press(teacher, "Delete")
    expect(ana.get_by_role("heading", name="Find your name")).to_be_visible()
    expect(teacher.locator(".mia-roll b")).to_have_count(2)

    press(teacher, "Backup")
    choose_file(teacher, "Choose the files", "ana.json", progress)
    expect(teacher.get_by_role("log")).to_contain_text("Ana García")
    check_looks(teacher, scrolls=True)
    for content, told in ((b"not a backup", "Nothing was changed"), (backup, "has been restored")):
        press(teacher, "Save or restore")
        press(teacher, "Restore a backup")
        choose_file(teacher, "Choose the file", "backup.sqlite3", content)
        expect(teacher.get_by_role("alert")).to_contain_text(told)
    press(teacher, "Live")
    expect(teacher.get_by_role("heading", name="Class round")).to_be_visible()


def test_in_jupyter_server_its_login_is_the_secret_and_pupils_need_only_the_link(
    tmp_path, new_page
):
    port, teacher, ana = free_port(), new_page("laptop"), new_page(locale="es")
    options = {
        "ip": "127.0.0.1",
        "port": port,
        "base_url": "/user/x/",
        "allow_root": True,
        "allow_unauthenticated_access": False,
        "jpserver_extensions": {"mia_edu.server": True},
    }
    command = [sys.executable, "-m", "jupyter_server", "--IdentityProvider.token=abc"]
    command += ["--MiaEdu.classroom=True", *(f"--ServerApp.{k}={v}" for k, v in options.items())]
    with Server(command, tmp_path, port=port) as server:
        root = f"{server.url}user/x/mia/"
        link = open_class(teacher, f"{root}teacher?token=abc")
        assert link.startswith(f"{root}class/")
        ana.goto(link)
        press(ana, "Ana García")
        for _ in range(3):
            ana.locator(".mia-door-pictures button").first.click()
        press(ana, "Entrar")
        press(ana, "Solitario")
        expect(ana.locator("[data-board=solitaire]")).to_be_visible()
        press(teacher, "Backup")
        press(teacher, "Save or restore")
        assert downloaded(teacher, "Save a backup")[1].startswith(b"SQLite")
        for path in ("teacher", "projector", "teacher/socket", "../api/contents"):
            assert ana.request.get(root + path, max_redirects=0).status in (302, 403)
        for path in ("teacher/download", "teacher/restore", "teacher/class"):
            assert ana.request.post(root + path, data="{}").status == 403


def test_a_presented_lesson_sends_its_check_and_the_class_keeps_its_place(server, new_page):
    teacher = new_page()
    ana = join(new_page(), open_class(teacher, server.printed_url), "Ana García")
    expect(teacher.locator(".mia-lesson-link")).to_have_attribute("href", re.compile("#present$"))
    teacher.goto(f"{server.url}3-making-ten?lang=en#present")
    teacher.get_by_role("button", name="Send the quick check").click()
    answers = teacher.locator(".mia-class-answers")
    expect(answers).to_contain_text("0 of 1")
    expect(ana.locator("[data-board=poll]")).to_be_visible()
    assert serious_accessibility_faults(ana) == []
    for key in ("PageUp", "PageDown"):
        teacher.keyboard.press(key)
    expect(answers).to_contain_text("Nobody has answered yet")
    press(ana, "0")
    teacher.reload()
    expect(answers).to_contain_text("1 of 1")
    teacher.keyboard.press("PageDown")
    expect(answers).to_contain_text("Right: 0 of 1")
    assert serious_accessibility_faults(teacher) == []
    while not answers.locator(".mia-poll-results").count():
        teacher.keyboard.press("PageDown")
        expect(answers.locator("[data-busy]")).to_have_count(0)
    teacher.keyboard.press("PageDown")
    expect(answers).to_have_count(0)
    expect(ana.locator(".mia-stage")).to_contain_text("Look at your teacher")
    teacher.goto(f"{server.url}six-terms?lang=en")
    expect(teacher.locator("h1")).to_contain_text("2B")
    teacher.locator("[data-lesson='3-making-ten'] input").check()
    expect(teacher.locator(".is-taught")).to_have_count(1)
    teacher.evaluate("localStorage.clear()")
    teacher.goto(server.url)
    expect(teacher.locator(".is-taught")).to_have_attribute("data-lesson", "3-making-ten")
