"""What must hold for every activity, and for the code that finds them."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import mia_edu
from mia_edu import MiaError
from mia_edu.locale import Words
from mia_edu.presenting.activity import activity_class
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.spec import spec_of, specs
from mia_edu.registry import ACTIVITIES, folder_of
from mia_edu.server.library import Library, app_page

PACKAGE = Path(mia_edu.__file__).parent
FILES = {"__init__.py", "presenter.py", "views.py", "views.d.ts", "board.js", "words.toml"}


def test_every_folder_is_in_the_registry():
    folders = {path.parent.name for path in (PACKAGE / "activities").glob("*/__init__.py")}
    assert folders == set(ACTIVITIES)


@pytest.mark.parametrize("name", ACTIVITIES)
def test_an_activity_is_whole_in_its_folder(name):
    spec, widget = spec_of(name), ACTIVITIES[name]
    assert {path.name for path in folder_of(name).iterdir()} >= FILES
    assert spec.name == name
    assert activity_class(name).spec is spec
    assert ("notebook" in spec.places) == (widget is not None)
    assert "notebook" in spec.places or not spec.places & {"app", "site"}
    assert widget is None or getattr(mia_edu, widget)._activity == name


@pytest.mark.parametrize(
    "spec", [s for s in specs() if "seats" in s.settings], ids=lambda s: s.name
)
def test_an_activity_seats_as_many_as_it_says(spec):
    def seat(count):
        return activity_class(spec.name)({"seats": ["bot"] * count}, Keeper()).settings["seats"]

    assert [len(seat(count)) for count in spec.seats] == list(spec.seats)
    for count in (spec.seats[0] - 1, spec.seats[-1] + 1):
        with pytest.raises(MiaError):
            seat(count)


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("spec", specs("app"), ids=lambda spec: spec.name)
def test_a_notebook_file_says_what_the_activitys_own_page_would(spec, lang):
    library = Library()
    written = replace(library.page(lang, spec.name), is_untouched=False)
    assert written == app_page(spec, library.folder, lang)
    assert app_page(spec, library.folder, lang).title == Words(lang)(f"{spec.name}.tile.title")


def test_shared_code_names_no_activity():
    # "play", "round" and "check" are also words of the game, and names of icons.
    names = "|".join(set(ACTIVITIES) - {"play", "round", "check"})
    named = re.compile(rf"""["'](?:{names})(?:["']|\.\w)""")
    folders = ("presenting", "server", "site", "static", "widgets", "class_data")
    shared = [PACKAGE / "assets.py", *(p for f in folders for p in (PACKAGE / f).rglob("*.*"))]
    # The plan of the terms is about the routines.
    shared.remove(PACKAGE / "server/templates/course.html")
    sources = (path for path in shared if path.suffix in (".py", ".js", ".css", ".html"))
    assert [path for path in sources if named.search(path.read_text(encoding="utf-8"))] == []
