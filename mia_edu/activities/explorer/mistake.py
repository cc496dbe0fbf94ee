"""Opening the explorer on a child's wrong answer, as that child met it."""

from mia_edu.games.cards import Operation, Play
from mia_edu.locale import words_for
from mia_edu.reading import Json
from mia_edu.teaching.asked import card_shown
from mia_edu.teaching.diagnosis import diagnose


def settings_for(asked: str, given: object, slip: str | None) -> Json:
    shown = card_shown(asked, slip)
    if shown is None:
        return {"fact": asked, "given": given}
    play, printed = Play.parse(str(given)), shown.printed if shown.under_mirror else None
    # In the solitaire half of the card may have been closed, and the slip is about the other half.
    cards = [shown.target, *(Operation((option, option)) for option in shown.target.options)]
    fitting = (card for card in cards if diagnose(play, card, words_for(), printed).slip == slip)
    return {"operation": str(next(fitting, cards[0])), "mirror": shown.under_mirror, "play": given}
