"""Chooses a font for a text: the game's own, or one on this computer that has all its letters."""

import io
import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from mia_edu.assets import font_bytes

_SYSTEM_FONTS = (
    *("segoeuib.ttf", "arialbd.ttf", "Arial Bold.ttf", "DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf"),
    *("LiberationSans-Bold.ttf", "msyh.ttc", "msgothic.ttc", "malgun.ttf", "ebrima.ttf"),
    *("Arial Unicode.ttf", "DroidSansFallbackFull.ttf", "wqy-zenhei.ttc", "NanumGothic.ttf"),
)


@cache
def own_font() -> TTFont:
    font = TTFont("FredokaOne", io.BytesIO(font_bytes()))
    pdfmetrics.registerFont(font)
    return font


@cache
def _installed() -> dict[str, Path]:
    windows = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
    others = ("/System/Library/Fonts", "/Library/Fonts", "/usr/share/fonts")
    return {
        name.lower(): Path(folder, name)
        for root in (windows, *others)
        for folder, _, names in os.walk(root)
        for name in names
    }


@cache
def _load(path: Path) -> TTFont | None:
    try:
        font = TTFont(path.name, str(path))
    except Exception:  # a font that is damaged, or that may not be embedded, fails in many ways
        return None
    pdfmetrics.registerFont(font)
    return font


def _fonts() -> Iterator[TTFont]:
    yield own_font()
    for name in _SYSTEM_FONTS:
        if (path := _installed().get(name.lower())) and (font := _load(path)):
            yield font


def _font_with(letter: str) -> TTFont | None:
    return next((font for font in _fonts() if ord(letter) in font.face.charToGlyph), None)


def _needs_shaping(letter: str) -> bool:
    """Arabic, Hebrew and the scripts of South Asia come out wrong when set letter by letter."""
    return unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter <= "\u109f"


def runs(text: str) -> list[tuple[str, str]] | None:
    """The text as (font, piece) pairs, or None if this computer cannot print it properly."""
    if any(map(_needs_shaping, text)):
        return None
    for font in _fonts():
        if all(ord(letter) in font.face.charToGlyph for letter in text):
            return [(font.fontName, text)]
    pieces = []
    for letter in text:
        # With no font for "ș", its "s" is better than a gap. Symbols can simply go.
        for form in (letter, unicodedata.normalize("NFKD", letter)[0]):
            if found := _font_with(form):
                pieces.append((found.fontName, form))
                break
        else:
            if letter.isalpha():
                return None
    return pieces
