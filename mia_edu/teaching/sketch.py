"""A still picture of a board, as one SVG, for a reader who has no kernel."""

import re
from collections.abc import Sequence
from html import escape
from textwrap import wrap

from mia_edu.teaching.card_art import FONT

# A caption, and what stands under it from left to right: drawings in SVG, and signs.
Row = tuple[str, Sequence[str]]
_CARD, _DRAWING, _SIGN, _LINE, _GAP = 110, 250, 50, 30, 12
_NARROWEST, _LETTERS = 520, 44
_CAPTION = 'fill="#fff" text-anchor="start"'
_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) ([^"]+)"')


def _size(piece: str) -> tuple[float, float]:
    box = _VIEW_BOX.search(piece)
    if not box:
        return _SIGN, _CARD
    width, height = float(box[1]), float(box[2])
    scale = min(_DRAWING / height, 2 * _DRAWING / width) if width > 200 else _CARD / height
    return width * scale, height * scale


def _placed(piece: str, x: float, y: float, width: float, height: float) -> str:
    if not piece.startswith("<svg"):
        at = f'x="{x + width / 2:g}" y="{y + height / 2 + 16:g}"'
        return f'<text {at} font-size="48" fill="#ffd454">{escape(piece)}</text>'
    box = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    # Cards, and the tiles that are made of them, lie on the felt itself.
    on_paper = max(width, height) > 200 and "aria-hidden" not in piece.partition(">")[0]
    paper = f'<rect {box} rx="12" fill="#fffaf0"/>' * on_paper
    return paper + piece.replace("<svg ", f"<svg {box} ", 1)


def sketch_svg(rows: Sequence[Row], label: str, name: str = "") -> str:
    """`label` is its text alternative, and `name` its id."""
    parts, widest, y = [], float(_NARROWEST), float(_GAP)
    for caption, pieces in rows:
        for line in wrap(caption, _LETTERS):
            y += _LINE
            parts.append(f'<text x="{2 * _GAP}" y="{y - 6:g}" {_CAPTION}>{escape(line)}</text>')
        sizes = [*map(_size, pieces)]
        x, tallest = 2.0 * _GAP, max((height for _, height in sizes), default=-_GAP)
        for piece, (width, height) in zip(pieces, sizes, strict=True):
            parts.append(_placed(piece, x, y + _GAP / 2 + (tallest - height) / 2, width, height))
            x += width + _GAP
        widest, y = max(widest, x + _GAP), y + tallest + _GAP
    size = f'width="{widest:.0f}" height="{y + _GAP:.0f}"'
    named = name and f'id="{name}" '
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {named}{size} '
        f'viewBox="0 0 {widest:.0f} {y + _GAP:.0f}" role="img" aria-label="{escape(label)}" '
        f'font-family="{FONT}" font-size="20" font-weight="700" text-anchor="middle">'
        f'<rect {size} rx="18" fill="#0f5a55"/>{"".join(parts)}</svg>'
    )
