"""Sheets of cards to cut out, drawn from the same art as the screens."""

from collections.abc import Sequence

from mia_edu import reading
from mia_edu.class_data.printing.paper import GREY, Paper
from mia_edu.games.cards import values_of
from mia_edu.games.mia.deck import Deck, house_deck
from mia_edu.games.sweets.deck import house_sweets
from mia_edu.games.sweets.rules import FULL_SET
from mia_edu.locale import Words
from mia_edu.teaching import sweet_art
from mia_edu.teaching.card_art import back_svg, number_svg, operation_svg

PRINTABLE_DECKS = ("mia", "sweets")
_UPRIGHT = 57.0, 79.8
_SQUARE = 60.0, 60.0


def cards_pdf(
    words: Words, paper: str, game: str = "mia", backs: bool = False, deck: Deck | None = None
) -> bytes:
    """A whole deck. With `backs`, every other page is for the reverse of the one before."""
    if reading.as_choice(game, "game", PRINTABLE_DECKS) == "sweets":
        piles = [(_sweets(words), back_svg(words), _UPRIGHT)]
    else:
        deck = deck or house_deck()
        numbers = [number_svg(card, words) for card in deck.numbers]
        values = frozenset(value for card in deck.numbers for value in values_of(card))
        operations = [operation_svg(card, words, numbers=values) for card in deck.operations]
        piles = [(numbers, back_svg(words), _UPRIGHT), (operations, back_svg(words, True), _SQUARE)]
    with Paper(paper, words(f"print.cards.{game}"), words) as sheet:
        for faces, back, size in piles:
            _pile(sheet, faces, back if backs else None, size, words)
        return sheet.finish()


def _sweets(words: Words) -> list[str]:
    sweets = house_sweets()
    return [
        sweet_art.card_svg(drawing, kind, sweets[kind])
        for kind, drawing in sweet_art.drawings_for(sweets).items()
        for _ in range(FULL_SET)
    ]


def _pile(
    sheet: Paper, faces: Sequence[str], back: str | None, size: tuple[float, float], words: Words
) -> None:
    width, height = size
    places = sheet.places(width, height)
    for first in range(0, len(faces), len(places)):
        page = list(zip(places, faces[first:], strict=False))
        for (x, y), face in page:
            sheet.picture(x, y, width, face)
        for (x, y), _ in page:
            sheet.box(x, y, width, height, cut=True)
        note = words("print.cards.cut")
        sheet.text(sheet.width / 2, places[0][1] - 3, note, 3, centred=True, colour=GREY)
        sheet.end_page()
        if back:
            for (x, y), _ in page:
                sheet.picture(sheet.width - x - width, y, width, back)
            sheet.end_page()
