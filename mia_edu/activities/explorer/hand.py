"""A hand and an operation card, with every play that they allow."""

from random import Random

from mia_edu import reading
from mia_edu.activities.explorer.notation import with_plus
from mia_edu.activities.explorer.views import HandPanel, HandTabTap, HandTabView, ListedPlay
from mia_edu.errors import UnreadableError
from mia_edu.games.cards import (
    EXTRA_TIME,
    HAND_SIZE,
    HIGHEST_CARD,
    HOUSE_NUMBERS,
    WILD,
    Hand,
    Operation,
    Option,
    Play,
    Special,
    number_card,
    plays_for,
    without,
)
from mia_edu.games.chance import one_of, shuffled
from mia_edu.games.facts import SIGNS, as_sign
from mia_edu.games.mia.deck import house_deck
from mia_edu.locale import Words
from mia_edu.presenting.card_views import number_view, operation_view
from mia_edu.teaching.card_art import number_label, operation_label
from mia_edu.teaching.diagnosis import diagnose, why_no_play
from mia_edu.teaching.explain import explain_play

_PALETTE = (*map(str, range(HIGHEST_CARD + 1)), WILD, EXTRA_TIME)
_FIRST_HAND, _FIRST_OPERATION = ("8", "4", "1", "1", "9"), Operation.parse("+5/-4")


def read_hand(value: object, name: str) -> Hand:
    """A list of cards, or text with commas or spaces between them."""
    cards = value.replace(",", " ").split() if isinstance(value, str) else value
    held = reading.as_list(cards, name)
    if not 2 <= len(held) <= HAND_SIZE:
        raise UnreadableError("explorer.errors.hand_size", count=len(held), most=HAND_SIZE)
    return tuple(map(number_card, held))


def read_operation(value: object, _name: str) -> Operation:
    """A card, or one option that stands for both of its halves."""
    text = with_plus(value)
    return Operation.parse(f"{text}/{text}" if "/" not in text and len(text) <= 3 else text)


def read_play(value: object, _name: str) -> Play:
    return Play.parse(with_plus(value))


class HandTab:
    def __init__(
        self,
        cards: Hand | None,
        operation: Operation | None,
        play: Play | None,
        mirror: bool | None,
    ) -> None:
        self.cards: Hand = cards or (play.cards if play else _FIRST_HAND)
        self.operation = operation or _FIRST_OPERATION
        # The card as it was before a Mirror, while that mistake is on show.
        self.printed = self.operation.mirrored() if mirror else None
        if play and without(self.cards, play.cards) is None:
            raise UnreadableError("explorer.errors.not_held", play=play, hand=", ".join(self.cards))
        self.mistake = play if play and not self.operation.met_by(play.fact) else None
        self.chosen = play or next(iter(self._plays()), None)
        # The place in the hand that the next card chosen will take, while cards are being chosen.
        self.place: int | None = None

    def _plays(self) -> list[Play]:
        return plays_for(self.cards, self.operation.options)

    def _listed(self) -> list[Play]:
        return [self.mistake, *self._plays()] if self.mistake else self._plays()

    def taps(self) -> list[HandTabTap]:
        chosen: list[HandTabTap] = [{"play": str(self.chosen)}] if self.chosen else []
        return [*chosen, {"place": self.place}]

    def apply(self, action: HandTabTap) -> None:
        if "play" in action:
            by_name = {str(play): play for play in self._listed()}
            self.chosen = by_name[reading.choice_field(action, "play", by_name)]
        elif "place" in action:
            last = min(len(self.cards), HAND_SIZE - 1)
            closing = action["place"] is None
            self.place = None if closing else reading.whole_field(action, "place", 0, last)
        else:
            self._change(action)
            self.printed = None
            self.mistake, self.chosen = None, next(iter(self._plays()), None)

    def _change(self, action: HandTabTap) -> None:
        if "card" in action:
            place = self.place or 0
            card = number_card(action["card"])
            self.cards = (*self.cards[:place], card, *self.cards[place + 1 :])
            self.place = place + 1 if place + 1 < HAND_SIZE else None
        elif "mirror" in action:
            self.operation = self.operation.mirrored()
        elif "deal" in action:
            deck, rng = house_deck(), Random()
            self.cards = shuffled(deck.numbers, rng)[:HAND_SIZE]
            self.operation = one_of([c for c in deck.operations if isinstance(c, Operation)], rng)
        else:
            self._change_option(action)

    def _change_option(self, action: HandTabTap) -> None:
        index = reading.whole_field(action, "option", 0, 1)
        options = list(self.operation.options)
        sign, value = options[index].sign, options[index].value
        if "sign" in action:
            sign = as_sign(reading.choice_field(action, "sign", SIGNS))
        else:
            value = reading.whole_field(action, "number", 0, 2 * HIGHEST_CARD)
        options[index] = Option(sign, value)
        self.operation = Operation((options[0], options[1]))

    def _numbers(self) -> set[int]:
        """A 0 or a 10 in hand means a deck that has them."""
        return {*HOUSE_NUMBERS, *(int(card) for card in self.cards if card.isdigit())}

    def _lifted(self) -> list[int]:
        places: list[int] = []
        for wanted in self.chosen.cards if self.chosen else ():
            free = (p for p, card in enumerate(self.cards) if card == wanted and p not in places)
            places.append(next(free))
        return places

    def _panel(self, words: Words) -> HandPanel:
        if self.chosen is None:
            why = why_no_play(self.cards, self.operation, words, self._numbers())
            return {"no_play": why.to_json(), "say": why.say}
        if self.chosen == self.mistake:
            diagnosis = diagnose(self.chosen, self.operation, words, self.printed)
            return {"diagnosis": diagnosis.to_json(), "say": diagnosis.say}
        explanation = explain_play(self.chosen, words.lang)
        return {"explanation": explanation.to_json(), "say": self.describe(words)}

    def view(self, words: Words) -> HandTabView:
        plays: list[ListedPlay] = [
            {
                "code": str(play),
                "equation": play.fact.equation,
                "wilds": [play.first.wild, play.second.wild],
                "wrong": play == self.mistake,
                "chosen": play == self.chosen,
            }
            for play in self._listed()
        ]
        view: HandTabView = {
            "tab": "hand",
            "cards": [number_view(card, words) for card in self.cards],
            "lifted": self._lifted(),
            "operation": operation_view(self.operation, words, numbers=self._numbers()),
            "plays": plays,
            "place": self.place,
            "size": HAND_SIZE,
            **self._panel(words),
        }
        if self.printed:
            view["mirrored"] = [
                operation_view(card, words) for card in (self.printed, Special.MIRROR)
            ]
        if self.place is not None:
            view["palette"] = [number_view(card, words) for card in _PALETTE]
        return view

    def describe(self, words: Words) -> str:
        hand = ", ".join(number_label(card, words) for card in self.cards)
        asked = operation_label(self.operation, words, self._numbers())
        equations = dict.fromkeys(play.fact.equation for play in self._plays())
        lines = [words("explorer.position", hand=hand, asked=asked)]
        if self.mistake:
            lines.append(diagnose(self.mistake, self.operation, words, self.printed).say)
        why = why_no_play(self.cards, self.operation, words, self._numbers())
        return "\n".join([*lines, *(equations or [why.say])])
