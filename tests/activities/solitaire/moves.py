"""Playing the solitaire's board as a child does."""

from mia_edu.activities.solitaire.turn import target_of
from mia_edu.presenting.picking import places_of
from tests.browser.screens import touch


def corner_point(page, cell, half):
    """The middle of a card's first (0) or second (1) option."""
    card = page.locator(f'.mia-solitaire [data-cell="{cell[0]},{cell[1]}"]')
    card.scroll_into_view_if_needed()
    corner, box = card.get_attribute("data-corners").split(",")[half], card.bounding_box()
    return (
        box["x"] + box["width"] * (0.72 if "e" in corner else 0.28),
        box["y"] + box["height"] * (0.72 if "s" in corner else 0.28),
    )


def tap_option(page, cell, half):
    touch(page, *corner_point(page, cell, half))


def tap(page, selector):
    box = page.locator(selector).bounding_box()
    touch(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_sum(page, play):
    hand = [card.get_attribute("data-card") for card in page.locator("[data-place]").all()]
    for place in places_of(hand, list(play.cards)):
        tap(page, f'[data-place="{place}"]')
    tap(page, ".mia-sign.is-plus" if play.sign == "+" else ".mia-sign.is-minus")


def tap_move(page, position, move, option_first=True):
    if option_first:
        tap_option(page, *target_of(position, move))
    tap_sum(page, move.play)
    if not option_first:
        tap_option(page, *target_of(position, move))
    tap(page, ".mia-solitaire-check")


def tap_the_finger(page):
    """Tap wherever the first game's finger is pointing."""
    box = page.locator(".mia-solitaire-finger").bounding_box()
    touch(page, box["x"] + box["width"] / 3, box["y"] + box["width"] / 16)
