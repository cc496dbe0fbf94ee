import re
from collections import defaultdict

import pytest

from mia_edu import assets
from mia_edu.presenting.activity import activity_class
from mia_edu.registry import ACTIVITIES

SHEETS = sorted(assets.STATIC.parent.rglob("*.css"))


@pytest.mark.parametrize("name", [assets.KIT, *ACTIVITIES])
def test_a_script_has_no_import_left_and_names_no_other_host(name):
    script = assets.bundle(name)
    assert not re.search(r"^import ", script, re.MULTILINE)
    assert re.findall(r"^export ", script, re.MULTILINE) == ["export "]
    assert set(re.findall(r"https?://([\w.]+)", script)) <= {"www.w3.org"}


@pytest.mark.parametrize("name", ACTIVITIES)
def test_an_activity_is_called_by_its_own_name(name):
    assert activity_class(name).spec.name == name


def test_no_class_is_given_its_look_by_two_stylesheets():
    """Boards share a page, so one's `.mia-seat` would restyle another's."""
    owners = defaultdict(set)
    for sheet in SHEETS:
        for name in re.findall(r"^(\.mia-[\w-]+) \{", sheet.read_text("utf-8"), re.MULTILINE):
            owners[name].add(sheet.relative_to(assets.STATIC.parent).as_posix())
    assert owners
    assert {name: sheets for name, sheets in owners.items() if len(sheets) > 1} == {}


def test_selectors_are_strengthened_but_keyframes_and_queries_are_not():
    css = (
        "/* a, b { */ .a, :is(.b, .c) i { x: 1 } @media (a) { .d { x: 1 } } @keyframes k { to {} }"
    )
    assert assets.outrank_host(css) == (
        ":root:root .a,:root:root :is(.b, .c) i{ x: 1 }"
        "@media (a){:root:root .d{ x: 1 } }@keyframes k{to{} }"
    )
