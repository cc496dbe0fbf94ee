"""The pictures that a notebook's prose shows. No other file beside a notebook is ever served."""

import logging
import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from html import escape, unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from mia_edu.errors import quoted
from mia_edu.reading import Json
from mia_edu.server.library import Page
from mia_edu.server.outputs import prose_html

FOLDER = "lesson-pictures"
TYPES = {
    **{ending: f"image/{ending}" for ending in ("png", "jpeg", "gif", "webp", "bmp")},
    **{"jpg": "image/jpeg", "svg": "image/svg+xml"},
}
_IMAGE = re.compile(r"""<img\b(?:"[^"]*"|'[^']*'|[^'">])*>""", re.IGNORECASE)


def _attribute(name: str) -> re.Pattern[str]:
    return re.compile(rf"""\s{name}\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""", re.IGNORECASE)


_SOURCE, _ALT = _attribute("src"), _attribute("alt")


@dataclass(frozen=True)
class Picture:
    """Its `name` tells nothing of the disk, and changes when the picture does."""

    name: str
    read: Callable[[], bytes]


def _value(attribute: re.Pattern[str], tag: str) -> str:
    found = attribute.search(tag)
    return unescape(found[1].strip("\"'")) if found else ""


def _named(mark: str, ending: str, read: Callable[[], bytes]) -> Picture:
    return Picture(f"{sha256(mark.encode(errors='replace')).hexdigest()[:16]}.{ending}", read)


def _pasted(bundle: Json) -> Picture | None:
    for ending, kind in TYPES.items():
        if text := "".join(bundle.get(kind, "")):
            # Jupyter keeps SVG as text, and the rest in base 64.
            content = text.encode() if "<" in text else b64decode(text)
            return _named(text, ending, content.__bytes__)
    return None


def _beside(page: Page, source: str) -> Picture | None:
    address = urlsplit(source)
    path = Path(page.folder, unquote(address.path).replace("\\", "/")).resolve()
    ending = path.suffix[1:].lower()
    if address.netloc or ending not in TYPES or not path.is_relative_to(page.root):
        return None
    found = path.stat()
    mark = f"{source} {found.st_size} {found.st_mtime_ns}"
    return _named(mark, ending, path.read_bytes) if path.is_file() else None


def _find(page: Page, cell: Json, source: str) -> Picture | None:
    try:
        if source.startswith("attachment:"):
            return _pasted(cell["attachments"][unquote(source.removeprefix("attachment:"))])
        return _beside(page, source)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RuntimeError):
        return None


def with_pictures(html: str, page: Page, cell: Json, address: Callable[[Picture], str]) -> str:
    """A cell's prose, with each picture at its `address`. A missing one leaves its description."""

    def point(image: re.Match[str]) -> str:
        source = _value(_SOURCE, image[0])
        if source.startswith("data:"):
            return image[0]
        if picture := _find(page, cell, source):
            return _SOURCE.sub(lambda _: f' src="{escape(address(picture))}"', image[0], count=1)
        logging.getLogger(__name__).warning(
            "%s: the picture %s is not pasted in it, nor in %s",
            *(page.path.name, quoted(source), page.root),
        )
        return f'<span class="mia-no-picture">{escape(_value(_ALT, image[0]) or source)}</span>'

    return _IMAGE.sub(point, html)


def pictures_of(page: Page) -> Iterator[Picture]:
    for cell in page.cells:
        if cell["cell_type"] == "markdown" and re.search(r"(?i)!\[|<img", cell["source"]):
            for image in _IMAGE.findall(prose_html(cell["source"], str)):
                yield from filter(None, [_find(page, cell, _value(_SOURCE, image))])
