"""A row of cards written as text, such as "+5/-4 , 1 + ? = 5", to illustrate a screen."""

from html import escape

from mia_edu.errors import MiaError
from mia_edu.games.cards import HIGHEST_STAGED_CARD, number_card, operation_card
from mia_edu.games.facts import shown
from mia_edu.locale import Words
from mia_edu.teaching.card_art import FONT, INK, back_svg, number_svg, operation_svg
from mia_edu.teaching.tile_art import GOLD, lay, text

_MOST = 12
_MIDDLE = 80
_SIGNS = {"+": "+", "-": shown("-"), shown("-"): shown("-"), "=": "=", ",": ""}


def _piece(written: str, left: int, turn: int, words: Words) -> tuple[str, int]:
    """Its drawing, and the width that it takes."""
    if written in _SIGNS:
        return text(left + 32, _MIDDLE + 22, 70, _SIGNS[written], GOLD), 64
    if written == "?":
        disc = f'<circle cx="{left + 56}" cy="{_MIDDLE}" r="41" fill="{GOLD}"/>'
        mark = text(left + 56, _MIDDLE + 21, 60, "?", INK)
        return lay(back_svg(words), left + 56, _MIDDLE, 100, turn) + disc + mark, 112
    try:
        face = number_svg(number_card(written, HIGHEST_STAGED_CARD), words)
    except MiaError:
        face = operation_svg(operation_card(written, HIGHEST_STAGED_CARD), words)
        return lay(face, left + 72, _MIDDLE, 132, turn, tall=1), 144
    return lay(face, left + 56, _MIDDLE, 100, turn), 112


def card_row(written: str, words: Words) -> str:
    """An SVG; or, if something in it is no card, a paragraph that says so."""
    drawing, left = "", 0
    try:
        for place, part in enumerate(written.split()[:_MOST]):
            piece, width = _piece(part, left, (-3, 2, 3)[place % 3], words)
            drawing, left = drawing + piece, left + width
    except MiaError as error:
        return f"<p>{escape(error.message(words))}</p>"
    return (
        f'<svg viewBox="0 0 {left} {2 * _MIDDLE}" role="img" aria-label="{escape(written)}" '
        f'font-family="{FONT}" font-weight="700" text-anchor="middle">{drawing}</svg>'
    )
