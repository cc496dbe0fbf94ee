import posixpath
import re

import pytest

from mia_edu import assets, page_files
from mia_edu.server import files
from mia_edu.server.library import Library
from mia_edu.server.pages import Links, notebook_html

# They hold nothing but caches, so a second copy does no harm.
MAY_RUN_TWICE = {
    *("loader.js", "pages/scripts.js", "pages/socket.js"),
    *("kit/dom.js", "kit/storage.js", "kit/summaries.js"),
}


def test_a_served_page_names_one_script_and_one_stylesheet():
    library = Library()
    for page in library.pages("es"):
        html = notebook_html(page, library, Links("/", "es"))
        named = re.findall(r'"/assets/\w+/([^"]+\.(?:js|css))"', html)
        assert [path.rpartition(".")[2] for path in named] == ["css", "js"]
        assert set(named) <= files.asset_paths()


def test_what_a_page_fetches_later_shares_no_state_with_its_joined_script():
    joined = page_files.modules_of(*page_files.SCRIPTS["joined/lesson.js"])
    later = [
        posixpath.normpath(posixpath.join(posixpath.dirname(path), wanted))
        for path in joined
        for wanted in re.findall(r'import\("(\.[^"]+)"\)', files.asset(path).decode())
    ]
    assert "pages/present/tablets.js" in later
    assert page_files.modules_of(*later).keys() & joined.keys() <= MAY_RUN_TWICE


@pytest.mark.parametrize("name", page_files.STYLES)
def test_the_typeface_comes_once_to_a_page_and_with_the_kit_to_a_notebook(name):
    [font] = re.findall(r"url\(([^)]+\.ttf)\)", files.asset(name).decode())
    assert posixpath.normpath(posixpath.join(posixpath.dirname(name), font)) == "font.ttf"
    assert b"@font-face" not in files.asset("bundles/kit.js")
    assert "@font-face" in assets.bundle(assets.KIT)
