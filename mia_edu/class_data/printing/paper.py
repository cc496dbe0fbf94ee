"""A PDF being drawn. Lengths are in millimetres, from the top left corner of the page."""

import io
import threading
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Self, TypeVar

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from mia_edu import reading
from mia_edu.class_data.printing.fonts import own_font, runs
from mia_edu.locale import Words
from mia_edu.teaching.card_art import FONT, INK

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 10
SHEET_WIDTH, SHEET_HEIGHT = 180, 255  # what fits both papers
GREY = "#737991"
_SMALLEST_NAME = 3.2  # 9 points
_LEADING, _DOTS_A_ROW = 1.38, 5
# reportlab's fonts are shared, and remember how far they have been read.
_ONE_AT_A_TIME = threading.Lock()
_Thing = TypeVar("_Thing")


class Paper:
    def __init__(self, size: str, title: str, words: Words) -> None:
        points = PAPERS[reading.as_choice(size, "paper", PAPERS)]
        self.width, self.height = points[0] / mm, points[1] / mm
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, points, lang=words.lang)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("mia-edu")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def __enter__(self) -> Self:
        _ONE_AT_A_TIME.acquire()
        return self

    def __exit__(self, *_: object) -> None:
        _ONE_AT_A_TIME.release()

    @property
    def sheet_corner(self) -> tuple[float, float]:
        return (self.width - SHEET_WIDTH) / 2, (self.height - SHEET_HEIGHT) / 2

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def places(self, width: float, height: float) -> list[tuple[float, float]]:
        """The corners of as many boxes as fit, row by row, centred on the page."""
        columns = int((self.width - 2 * MARGIN) // width)
        rows = int((self.height - 2 * MARGIN) // height)
        left, top = (self.width - columns * width) / 2, (self.height - rows * height) / 2
        return [(left + i * width, top + j * height) for j in range(rows) for i in range(columns)]

    def placed(
        self, things: Sequence[_Thing], width: float, height: float
    ) -> Iterator[tuple[float, float, _Thing]]:
        """Each thing with the corner of its box. Full pages are ended, and so is the last."""
        places = self.places(width, height)
        for first in range(0, len(things), len(places)):
            for (x, y), thing in zip(places, things[first:], strict=False):
                yield x, y, thing
            self.end_page()

    @contextmanager
    def _at(self, x: float, y: float) -> Iterator[Canvas]:
        self._canvas.saveState()
        self._canvas.translate(x * mm, (self.height - y) * mm)
        self._canvas.scale(mm, mm)
        yield self._canvas
        self._canvas.restoreState()

    @contextmanager
    def zoomed(self, x: float, y: float, factor: float) -> Iterator[None]:
        """What is drawn meanwhile grows away from this point."""
        left, up = x * mm, (self.height - y) * mm
        self._canvas.saveState()
        self._canvas.transform(factor, 0, 0, factor, left * (1 - factor), up * (1 - factor))
        yield
        self._canvas.restoreState()

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        room: float = 200,
        centred: bool = False,
        colour: str = INK,
    ) -> None:
        """One line, shrunk to fit its room. What cannot be printed leaves a line to write on."""
        pieces = runs(text)
        if pieces is None:
            self.line(x - centred * room / 2, y + 1, room)
            return
        width = sum(stringWidth(piece, font, 1) for font, piece in pieces)
        size = min(size, room / (width or 1))
        with self._at(x - centred * width * size / 2, y) as canvas:
            canvas.setFillColor(HexColor(colour))
            line = canvas.beginText()
            for font, piece in pieces:
                line.setFont(font, size)
                line.textOut(piece)
            canvas.drawText(line)

    def paragraph(
        self, x: float, top: float, text: str, size: float, room: float, tallest: float = 100
    ) -> float:
        """Wrapped, and shrunk if it would be too tall. Returns where it ends."""
        while len(lines := _wrapped(text, room / size)) * size * _LEADING > tallest:
            size *= 0.96
        for index, line in enumerate(lines):
            self.text(x, top + size * (1 + _LEADING * index), line, size, room)
        return top + len(lines) * size * _LEADING

    def dots(self, middle: float, y: float, count: int) -> None:
        """Counters under a number, in rows of five."""
        with self._at(middle, y) as canvas:
            canvas.setFillColor(HexColor(GREY))
            for down, across in (divmod(index, _DOTS_A_ROW) for index in range(count)):
                left = 2.2 * (across - (min(count, _DOTS_A_ROW) - 1) / 2)
                canvas.circle(left, -2.1 * down, 0.85, stroke=0, fill=1)

    def disc(self, x: float, y: float, radius: float, colour: str, share: float) -> None:
        """A ring that is empty, half full or full, so that it reads in black and white too."""
        with self._at(x, y) as canvas:
            canvas.setStrokeColor(HexColor(colour))
            canvas.setFillColor(HexColor(colour))
            canvas.setLineWidth(0.3)
            canvas.circle(0, 0, radius, fill=share == 1)
            if 0 < share < 1:
                canvas.wedge(-radius, -radius, radius, radius, 90, 360 * share, stroke=0, fill=1)

    def name(self, x: float, y: float, text: str, size: float, room: float) -> None:
        """A name. One too long to shrink takes two lines, and then loses its end."""
        smallest = max(0.5 * size, _SMALLEST_NAME)
        if _width(text) * smallest <= room:
            self.text(x, y, text, size, room)
            return
        size = smallest
        first = _start_of(text, room / size)
        if first != text and " " in first and text[len(first)] != " ":
            first = first.rpartition(" ")[0]
        rest = text[len(first) :].strip()
        if _width(rest) * size > room:
            rest = _start_of(rest, room / size - 1).strip() + "…"
        self.text(x, y - 1.1 * size, first, size, room)
        self.text(x, y, rest, size, room)

    def line(self, x: float, y: float, length: float) -> None:
        with self._at(x, y) as canvas:
            canvas.setStrokeColor(HexColor(GREY))
            canvas.setLineWidth(0.25)
            canvas.line(0, 0, length, 0)

    def box(
        self, x: float, y: float, width: float, height: float, radius: float = 0, cut: bool = False
    ) -> None:
        """An outline: a thin one to cut along, or a firm one to write in."""
        with self._at(x, y) as canvas:
            canvas.setStrokeColor(HexColor(GREY))
            canvas.setLineWidth(0.15 if cut else 0.4)
            canvas.roundRect(0, -height, width, height, radius)

    def squares(self, x: float, y: float, width: float, rows: Sequence[Sequence[int]]) -> None:
        """The black squares of a QR code."""
        with self._at(x, y) as canvas:
            canvas.scale(width / len(rows), -width / len(rows))
            path = canvas.beginPath()
            for down, row in enumerate(rows):
                for across in (index for index, dark in enumerate(row) if dark):
                    path.rect(across, down, 1, 1)
            canvas.drawPath(path, stroke=0, fill=1)

    def picture(self, x: float, y: float, width: float, svg: str, tallest: float = 0) -> None:
        """One of the screens' own drawings. With `tallest`, it is centred in a box that high."""
        drawing = _drawing(svg)
        scale = width / drawing.width
        if tallest:
            scale = min(scale, tallest / drawing.height)
            x += (width - drawing.width * scale) / 2
            y += (tallest - drawing.height * scale) / 2
        with self._at(x, y + drawing.height * scale) as canvas:
            canvas.scale(scale, scale)
            renderPDF.draw(drawing, canvas, 0, 0)


def _width(text: str) -> float:
    """At size 1. What cannot be printed has none."""
    return sum(stringWidth(piece, font, 1) for font, piece in runs(text) or ())


def _wrapped(text: str, width: float) -> list[str]:
    """Only a plain space breaks a line, so that an unbroken equation stays whole."""
    lines: list[str] = []
    for first, *rest in (part.split(" ") for part in text.splitlines()):
        lines.append(first)
        for word in rest:
            if _width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def _start_of(text: str, width: float) -> str:
    """As much of a text as fits."""
    return text[: bisect(range(1, len(text) + 1), width, key=lambda n: _width(text[:n]))]


@lru_cache(maxsize=128)
def _drawing(svg: str) -> Drawing:
    # Given our font's name, svglib would search the computer for it and settle for another.
    drawing = svg2rlg(io.BytesIO(svg.replace(FONT, "Helvetica").encode()))
    assert drawing is not None
    _use_own_font(drawing)
    return drawing


def _use_own_font(shape: object) -> None:
    if hasattr(shape, "fontName"):
        shape.fontName = own_font().fontName
    for part in getattr(shape, "contents", ()):
        _use_own_font(part)
