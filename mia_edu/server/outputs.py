"""Turns a notebook's prose and outputs into what its page shows."""

import re
from collections.abc import Callable, Mapping
from html import escape, unescape
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

import mistune
from mistune.util import striptags

from mia_edu.locale import unbroken
from mia_edu.reading import Json
from mia_edu.server.formulas import formulas

WIDGET = "application/vnd.jupyter.widget-view+json"
# What `link` and `interact` return, when a cell ends with one of them.
_LEFT_OVER = re.compile(r"<traitlets\.|<function |(Directional)?Link\(source=")


class _Prose(mistune.HTMLRenderer):
    def __init__(self, page_url: Callable[[str], str]) -> None:
        super().__init__(escape=False)
        self._page_url = page_url

    def text(self, text: str) -> str:
        return super().text(unbroken(text))

    def image(self, text: str, url: str, title: str | None = None) -> str:
        # Mistune would take a pasted picture's address for harmful. `pictures.py` judges them all.
        return f'<img src="{escape(unescape(url))}" alt="{escape(unescape(striptags(text)))}">'

    def link(self, text: str, url: str, title: str | None = None) -> str:
        target = urlsplit(url)
        if not target.netloc and target.path.endswith(".ipynb"):
            url = self._page_url(PurePosixPath(unquote(target.path)).stem)
        return super().link(text, url, title)


def prose_html(markdown: str, page_url: Callable[[str], str]) -> str:
    """Links to other notebooks become links to their pages."""
    plugins: list[Any] = ["table", "strikethrough", formulas]
    return str(mistune.create_markdown(renderer=_Prose(page_url), plugins=plugins)(markdown))


def output_html(output: Mapping[str, Json | str]) -> str:
    """Anything but a widget, in its richest form. Warnings are not for the class."""
    data = output.get("data")
    if not isinstance(data, dict):
        data = {"text/plain": output["text"]} if output.get("name") == "stdout" else {}
    for kind in ("text/html", "image/svg+xml"):
        if kind in data:
            return str(data[kind])
    text = escape(data.get("text/plain", ""))
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            return f'<img alt="{text}" src="data:{kind};base64,{data[kind]}">'
    for kind in ("text/markdown", "text/latex"):
        if kind in data:
            return prose_html(data[kind], str)
    if output.get("output_type") == "execute_result" and _LEFT_OVER.match(unescape(text)):
        return ""
    return text and f"<pre>{text}</pre>"
