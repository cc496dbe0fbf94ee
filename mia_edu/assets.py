"""Joins the browser's modules into one script per board, so that nobody needs Node.

A module in `static/` may use `import { a, b } from "./x.js";`, and `export` before `function`,
`async function` or `const`. The stylesheet of the same name goes with it. The kit is sent once
per page, and a board's script leaves out what the kit holds.
"""

import json
import posixpath
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from mia_edu.locale import LANGUAGES, Words

STATIC = Path(__file__).parent / "static"
KIT = "kit"
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))", re.MULTILINE)
_INDENT_OR_COMMENT = re.compile(r"^\s+|^\s*//.*\n", re.MULTILINE)


def font_bytes() -> bytes:
    return (files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf").read_bytes()


@cache
def font_css() -> str:
    source = f"url(data:font/ttf;base64,{b64encode(font_bytes()).decode()})"
    return f"@font-face{{font-family:Mia;font-weight:100 900;src:{source}}}"


def _resolve(module: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))


def _collect(module: str, found: dict[str, str]) -> dict[str, str]:
    """The source of a module and of all that it imports, imports first."""
    if module not in found:
        source = (STATIC / module).read_text(encoding="utf-8")
        for match in _IMPORT.finditer(source):
            _collect(_resolve(module, match[2]), found)
        found[module] = source
    return found


def outrank_host(css: str) -> str:
    """Strengthen every selector alike, or JupyterLab's rules for `button` would beat ours."""

    def strengthen(rule: re.Match[str]) -> str:
        prelude = rule[0].strip()
        if re.match(r"@|from\b|to\b|[0-9]", prelude):
            return prelude
        selectors, depth = [""], 0
        for char in prelude:
            depth += (char in "([") - (char in ")]")
            if char == "," and not depth:
                selectors.append("")
            else:
                selectors[-1] += char
        return ",".join(f":root:root {selector.strip()}" for selector in selectors)

    return re.sub(r"(?<![^{}])[^{}]+(?=\{)", strengthen, re.sub(r"/\*.*?\*/", "", css, flags=re.S))


def _define(module: str, source: str) -> str:
    def lookup(match: re.Match[str]) -> str:
        names = (match[1] or "{}").replace(" as ", ": ")
        return f'const {names} = page.modules["{_resolve(module, match[2])}"];'

    exported = ", ".join(match[2] for match in _EXPORT.finditer(source))
    body = _INDENT_OR_COMMENT.sub("", _EXPORT.sub(r"\1", _IMPORT.sub(lookup, source)))
    sheet = (STATIC / module).with_suffix(".css")
    css = outrank_host(sheet.read_text(encoding="utf-8")) if sheet.exists() else ""
    return (
        f'page.modules["{module}"] ??= (() => {{\npage.addStyle({json.dumps(css)});\n'
        f"{body}return {{ {exported} }};\n}})();\n"
    )


@cache
def bundle(name: str) -> str:
    """The script of the kit or of a board, with its labels in both languages."""
    modules = _collect("kit/shell.js", {})
    if name == KIT:
        preamble, catalogue = f"page.addStyle({json.dumps(font_css())});\n", "common"
    else:
        everything = _collect(f"boards/{name}.js", dict(modules))
        modules = {path: text for path, text in everything.items() if path not in modules}
        preamble, catalogue = "", name
    labels = {lang: Words(lang).table(f"{catalogue}.labels") for lang in LANGUAGES}
    return (
        f'export default (page) => {{\n{preamble}page.labels["{name}"] = {json.dumps(labels)};\n'
        + "".join(_define(module, source) for module, source in modules.items())
        + "};\n"
    )


@cache
def fingerprint() -> str:
    """Changes when any script, style or label does, so that browsers may cache the rest."""
    paths = sorted([*STATIC.rglob("*.*"), *(STATIC.parent / "locale").glob("*.toml")])
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]
