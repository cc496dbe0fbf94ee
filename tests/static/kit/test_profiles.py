from pathlib import Path

from playwright.sync_api import expect

from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.progress_file import ProgressFile, read_progress, write_progress
from tests.activities.drills.drilling import button, solve_by_touch, tap
from tests.browser.screens import layout_faults, serious_accessibility_faults, settle
from tests.browser.servers import free_port, serve, wait_until
from tests.presenting.tablets import a_school_year
from tests.server.notebooks import draw_every_board

RESULTS = {"kind": "result", "level": "all", "touch": True}


def question(page):
    return page.locator(".mia-drills-sum").first.get_attribute("aria-label")


def load(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Load progress").tap()
    chooser.value.set_files(path)


def download(page):
    with page.expect_download() as saving:
        button(page, "Download progress").tap()
    return Path(saving.value.path())


def test_two_children_share_a_tablet_by_picture(screen):
    board = screen("drills", **RESULTS)
    page = board.page
    solve_by_touch(page)
    solved = question(page)
    tap(button(page, "Fox: my progress"))
    assert layout_faults(page) + serious_accessibility_faults(page) == []
    tap(button(page, "Somebody new"))
    assert layout_faults(page) + serious_accessibility_faults(page) == []
    expect(button(page, "Fox")).to_be_disabled()
    tap(button(page, "Frog"))
    asked = question(page)
    board.reload()
    assert (question(page), "?" in asked) == (asked, True)

    tap(button(page, "Frog: my progress"))
    expect(page.locator(".mia-facts .mia-fact:not(.is-new)")).to_have_count(0)
    tap(button(page, "Change picture or name"))
    page.get_by_role("textbox").fill("<b>Ana</b>")
    tap(button(page, "Done"))
    expect(page.locator(".mia-child-name")).to_have_text("<b>Ana</b>")
    tap(button(page, "Fox"))
    assert question(page) == solved

    tap(button(page, "Fox: my progress"))
    for name in ("Change picture or name", "Delete"):
        tap(button(page, name))
    expect(button(page, "Yes, delete")).to_be_disabled()
    page.get_by_role("textbox").press_sequentially("delete")
    tap(button(page, "Yes, delete"))
    board.reload()
    expect(button(page, "<b>Ana</b>: my progress")).to_be_visible()
    assert question(page) == asked


def test_a_year_of_progress_travels_as_a_file(screen, tmp_path):
    year, path = a_school_year(), tmp_path / "year.json"
    path.write_text(write_progress(ProgressFile("Leo", "lion", tuple(year))), encoding="utf-8")
    (tmp_path / "other.json").write_text("{}", encoding="utf-8")
    board = screen("drills", **RESULTS)
    page = board.page
    tap(button(page, "Fox: my progress"))
    load(page, tmp_path / "other.json")
    expect(page.get_by_role("alert")).to_contain_text("not a progress file")
    load(page, path)
    expect(page.get_by_text("Loaded 18000 new answers.")).to_be_visible()
    assert serious_accessibility_faults(page) == []
    board.reload()
    keeper = board.session.keeper
    assert (keeper.history("default"), keeper.mastery("default").entries) == ([], len(year))
    # As the first release left it, with no summary: the archive then comes with the hello.
    page.evaluate("localStorage.removeItem('mia-edu:summary/default/latest')")
    board.reload()
    assert board.session.keeper.mastery("default").packed() == Mastery(year).packed()
    solve_by_touch(page)
    tap(button(page, "Leo: my progress"))
    saved = download(page)
    assert len(read_progress(saved.read_bytes()).answers) == len(year) + 1

    board = screen("drills", **RESULTS)
    page = board.page
    solve_by_touch(page)
    tap(button(page, "Fox: my progress"))
    load(page, saved)
    expect(page.get_by_role("dialog")).to_contain_text("Whose progress is this?")
    expect(page.get_by_role("dialog")).to_contain_text("Leo’s file")
    assert layout_faults(page) + serious_accessibility_faults(page) == []
    tap(button(page, "Somebody new"))
    expect(button(page, "Leo")).to_have_attribute("aria-pressed", "true")
    board.reload()
    for name in ("Leo: my progress", "Undo the load", "Yes, take it out"):
        tap(button(page, name))
    expect(page.get_by_text("Took out 18001 answers.")).to_be_visible()
    expect(button(page, "Leo")).to_have_count(0)


def test_no_face_stands_for_a_game_that_others_are_playing(screen):
    board = screen("play", touch=True)
    page = board.page
    expect(button(page, "Fox: my progress")).to_be_visible()
    for name in ("Add a friend", "Change Cat"):
        tap(button(page, name))
    page.get_by_role("textbox").press_sequentially("Leo")
    for name in ("Lion", "Done"):
        tap(button(page, name))
    expect(button(page, "Change Leo").get_by_role("img", name="Lion")).to_be_visible()
    expect(button(page, "Fox: my progress")).to_have_count(0)
    for name in ("Children and progress", "Change picture or name", "Owl", "Close"):
        tap(button(page, name))
    expect(button(page, "Change Owl")).to_be_visible()


def test_a_full_browser_says_so_and_a_damaged_game_is_kept(screen):
    board = screen("drills", **RESULTS)
    page = board.page
    page.evaluate("localStorage[Object.keys(localStorage).find(k => k.includes('game/'))] = '{oh'")
    board.reload()
    expect(page.get_by_role("alert")).to_contain_text("The old one has been kept")
    assert "{oh" in page.evaluate("Object.values(localStorage).join()")
    page.evaluate(
        """() => { for (let size = 1 << 22, n = 0; size; n++) {
          try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; } } }"""
    )
    tap(button(page, "Close"))
    solve_by_touch(page)
    expect(page.get_by_role("alert")).to_contain_text("cannot save")
    expect(button(page, "Next")).to_be_enabled()


def test_nothing_is_lost_under_voila(new_page, tmp_path):
    page = new_page(has_touch=True)

    def visit(server):
        page.goto(f"{server.url}drills?lang=en&kind=result&level=all")
        settle(page)

    with serve(tmp_path) as server:
        visit(server)
        solve_by_touch(page)
        tap(button(page, "Next"))
        asked = question(page)
        page.reload()
        settle(page)
        assert question(page) == asked

        solve_by_touch(page)
        solved, kernels = question(page), server.kernels()
        for kernel in kernels:
            kernel.kill()
        wait_until(lambda: not set(kernels) & set(server.kernels()), "the kernels to die")
        visit(server)
        assert question(page) == solved
        first_port = server.port

    port = next(port for port in iter(free_port, None) if port != first_port)
    with serve(tmp_path, port=port) as server:
        visit(server)
        assert question(page) == solved
        tap(button(page, "Fox: my progress"))
        assert len(read_progress(download(page).read_bytes()).answers) == 2

        # A lesson has several boards, and they must agree on who is playing.
        page.goto(f"{server.url}drills-lesson?lang=en")
        draw_every_board(page)
        faces = button(page, "Fox: my progress")
        expect(faces).to_have_count(4)
        tap(faces)
        for name in ("Somebody new", "Owl"):
            tap(button(page, name))
        expect(button(page, "Owl: my progress")).to_have_count(4)
