"""The least that shows a board working through a server: stepping a game."""

import re

from playwright.sync_api import expect

from tests.browser.screens import settle

NEXT = re.compile("^(Next|Siguiente)$")


def expect_move(page, number):
    expect(page.locator(".mia").first).to_contain_text(re.compile(f"(Move|Jugada) {number} "))


def step(page, to):
    page.locator(".mia").first.get_by_role("button", name=NEXT).click()
    expect_move(page, to)
    settle(page)


def run_all_in_lab(page):
    """Run the notebook that JupyterLab has open, as a teacher would."""
    expect(page.locator(".jp-StatusBar-Widget")).to_contain_text("| Idle", timeout=120_000)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    settle(page)
