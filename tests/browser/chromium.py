"""Starting the browser, for tests and benchmarks."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(playwright):
    """The system's Chromium, else Playwright's own. With neither, this fails."""
    names = (os.environ.get("MIA_EDU_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=QUIET)
