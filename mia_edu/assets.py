"""Joins the browser's modules into one script per board, so that nobody needs Node.

`es_module.py` says what a module may use. The stylesheet of the same name goes with it. The kit is
sent once per page, and a board's script leaves out what the kit holds.
"""

import json
import re
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from mia_edu.es_module import JoinError, Module
from mia_edu.locale import LANGUAGES, Words
from mia_edu.registry import ACTIVITIES, folder_of
from mia_edu.stylesheet import Stylesheet, split

STATIC = Path(__file__).parent / "static"
KIT = "kit"
_JOINERS = ("assets", "es_module", "page_files", "stylesheet")
# A board whose labels are in more than one catalogue.
_MORE = {"teacher": ("records",)}
_NO_CONTAINERS = "page.containers = { selectors: [], queries: new Map() };\n"


def font_bytes() -> bytes:
    return (files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf").read_bytes()


@cache
def font_css() -> str:
    source = f"url(data:font/ttf;base64,{b64encode(font_bytes()).decode()})"
    return f"@font-face{{font-family:Mia;font-weight:100 900;src:{source}}}"


def boards() -> dict[str, str]:
    """The first module of each board: the classroom's screens, and every activity's."""
    screens = {path.stem: f"boards/{path.name}" for path in (STATIC / "boards").glob("[!.]*.js")}
    return screens | {name: f"../activities/{name}/board.js" for name in ACTIVITIES}


def collect(
    path: str,
    found: dict[str, Module],
    read: Callable[[str, str], Module] = Module,
    importers: tuple[str, ...] = (),
) -> None:
    """Add a module after all that it imports."""
    if path in importers:
        raise JoinError(f"Modules import each other: {' -> '.join((*importers, path))}")
    if path in found:
        return
    module = read(path, _file(path).read_text(encoding="utf-8"))
    for imported, names in module.imports:
        collect(imported, found, read, (*importers, path))
        if missing := set(names) - set(found[imported].exports):
            raise JoinError(f"{path} imports {', '.join(sorted(missing))}, which {imported} lacks")
    found[path] = module


def _file(path: str) -> Path:
    return (STATIC / path).resolve()


def outrank_host(css: str) -> str:
    """Strengthen every selector alike, or JupyterLab's rules for `button` would beat ours."""

    def strengthen(rule: re.Match[str]) -> str:
        prelude = rule[0].strip()
        if re.match(r"@|from\b|to\b|[0-9]", prelude):
            return prelude
        return ",".join(f":root:root {selector}" for selector in split(prelude, ","))

    return re.sub(r"(?<![^{}])[^{}]+(?=\{)", strengthen, re.sub(r"/\*.*?\*/", "", css, flags=re.S))


def _define(module: Module) -> str:
    path = _file(module.path).with_suffix(".css")
    sheet = Stylesheet(path.read_text(encoding="utf-8") if path.exists() else "")
    css = sheet.resets + outrank_host(sheet.css)
    return (
        f'page.modules["{module.path}"] ??= (() => {{\npage.addStyle({json.dumps(css)});\n'
        f"{sheet.script}{module.body()}}})();\n"
    )


def _labels(words: Words, catalogue: str) -> dict[str, str]:
    tables = (words.table(f"{each}.labels") for each in (catalogue, *_MORE.get(catalogue, ())))
    return {name: text for table in tables for name, text in table.items()}


@cache
def bundle(name: str, with_font: bool = True) -> str:
    """The script of the kit or of a board, with its labels in every language."""
    modules: dict[str, Module] = {}
    collect("kit/shell.js", modules)
    if name == KIT:
        font = f"page.addStyle({json.dumps(font_css())});\n" if with_font else ""
        preamble = font + _NO_CONTAINERS
        ending, catalogue = "", "common"
    else:
        kit, first = set(modules), boards()[name]
        collect(first, modules)
        modules = {path: module for path, module in modules.items() if path not in kit}
        # The shell looks for every board here, whichever folder it came from.
        ending = f'page.modules["boards/{name}.js"] = page.modules["{first}"];\n'
        preamble, catalogue = "", name
    labels = {lang: _labels(Words(lang), catalogue) for lang in LANGUAGES}
    return (
        f'export default (page) => {{\n{preamble}page.labels["{name}"] = {json.dumps(labels)};\n'
        + "".join(map(_define, modules.values()))
        + f"{ending}}};\n"
    )


@cache
def fingerprint() -> str:
    """Changes when any script, style or label does, so that browsers may cache the rest."""
    folders = (STATIC, STATIC.parent / "locale", *map(folder_of, ACTIVITIES))
    paths = (path for folder in folders for path in sorted(folder.rglob("[!.]*.*")))
    served = (path.read_bytes() for path in paths if path.suffix in (".js", ".css", ".toml"))
    joiners = (STATIC.with_name(f"{name}.py").read_bytes() for name in _JOINERS)
    return sha256(b"".join((*served, *joiners))).hexdigest()[:12]
