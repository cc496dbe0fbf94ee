from playwright.sync_api import expect

from tests.browser.screens import layout_faults
from tests.browser.servers import serve
from tests.locale.catalan import with_catalan

CATALAN_BUTTONS = ("Obre l'arxiu", "Desa <b>ara</b>", "Partida nova", "Avança sola", "Tecles")


def test_ten_entries_show_in_a_board_beside_the_fallbacks(new_page, tmp_path):
    with serve(tmp_path, "--classroom", env=with_catalan(tmp_path / "copy").env) as server:
        page = new_page(locale="ca-ES")
        page.goto(server.printed_url)
        rail = page.locator(".mia-desk-rail .is-link")
        expect(rail).to_have_text(["Lliçons", "English", "Español"])
        rail.first.click()
        switch = page.locator(".mia-languages a")
        expect(switch).to_have_text(["English", "Español", "Català"])
        expect(switch.last).to_have_attribute("aria-current", "true")
        page.locator("[data-tile=stepper]").click()
        board = page.locator(".mia[lang=ca]")
        for name in (*CATALAN_BUTTONS, "Atrás", "Siguiente"):
            expect(board.get_by_role("button", name=name, exact=True)).to_be_visible()
        for label in ("Línia de temps", "0 punts", 'Carta "de cap per avall"'):
            expect(board.get_by_label(label).first).to_be_visible()
        assert layout_faults(page) == []

        page.set_viewport_size({"width": 390, "height": 664})
        for name in ("", "3-making-ten"):
            page.goto(f"{server.url}{name}")
            expect(switch.last).to_be_in_viewport(ratio=1)
            assert page.evaluate("document.documentElement.scrollWidth") == 390
        expect(page.locator("main")).to_have_attribute("lang", "es")
        page.locator(".is-board").first.scroll_into_view_if_needed()
        expect(board.first).to_be_visible()
        expect(page.get_by_role("link", name="Torna a l'inici").first).to_be_visible()
        assert "Traceback" not in server.output
        assert "ca.toml" not in server.output
