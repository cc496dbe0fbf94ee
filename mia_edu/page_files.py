"""Joins a page's own modules into one script, and its stylesheets into one.

A browser asks for six files at a time, so on a poor network each one is a wait.
"""

import json
import re
from functools import cache

from mia_edu import assets
from mia_edu.es_module import Module

_LESSON_STYLES = ("lesson", "present/screens", "present/rail", "present/window", "present/paper")
STYLES = {
    "joined/app.css": ("pages/page.css", "pages/notebook.css"),
    "joined/lesson.css": tuple(f"pages/{n}.css" for n in ("page", "notebook", *_LESSON_STYLES)),
}
# The static site takes the modules one by one, since they outlive its pages.
SCRIPTS = {
    "joined/app.js": ("pages/kernel.js",),
    "joined/lesson.js": ("pages/kernel.js", "pages/lesson.js"),
    "joined/device.js": ("classroom/page.js",),
}
_PREAMBLE = """const $joined = { modules: {} };
const $address = (path) => new URL(`../${path}`, import.meta.url).href;
const $later = (path, wanted) => import(new URL(wanted, $address(path)).href);
"""


def _at_its_own_address(path: str, source: str) -> Module:
    """What it fetches later is still looked for beside its own file."""
    source = source.replace("import.meta.url", f"$address({json.dumps(path)})")
    return Module(path, re.sub(r"\bimport\(", f"$later({json.dumps(path)}, ", source))


@cache
def modules_of(*first: str) -> dict[str, Module]:
    """These modules and all that they import, in the order in which they run."""
    found: dict[str, Module] = {}
    for path in first:
        assets.collect(path, found, _at_its_own_address)
    return found


def script(name: str) -> str:
    return _PREAMBLE + "".join(
        f'$joined.modules["{path}"] = (() => {{\n{module.body("$joined")}}})();\n'
        for path, module in modules_of(*SCRIPTS[name]).items()
    )
