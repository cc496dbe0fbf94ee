"""Building a play by tapping: two cards, a sign, and a value for each Wild, in any order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from mia_edu import reading
from mia_edu.errors import IllegalMoveError
from mia_edu.games.cards import EXTRA_TIME, TENS_WILD, WILDS, Operand, Play
from mia_edu.games.facts import SIGNS, ShownSign, Sign, as_sign, shown
from mia_edu.locale import Words
from mia_edu.presenting.card_views import CardView, number_view
from mia_edu.presenting.messages import Message


class PickTap(TypedDict, total=False):
    """One of a card's place in the hand, a sign, or a Wild's value (in tens for a Tens Wild)."""

    card: int
    sign: Sign
    wild: int


class HandCard(CardView):
    picked: bool


class PickedCard(CardView):
    place: int


class PickView(TypedDict):
    hand: list[HandCard]
    slots: list[PickedCard]
    sign: ShownSign | None
    needs_wild: bool
    wild_in_tens: NotRequired[bool]
    ready: bool


def places_of(hand: Sequence[str], cards: Sequence[str]) -> list[int]:
    """Where a pair is in a hand. Two cards of one number have a place each."""
    first, second = cards
    place = hand.index(first)
    return [place, hand.index(second, place + 1 if first == second else 0)]


@dataclass
class Pick:
    """What has been chosen from one hand. Start a new one when the hand changes."""

    # Each chosen card's place in the hand, and its value, which a Wild lacks at first.
    values: dict[int, int | None] = field(default_factory=dict)
    sign: Sign | None = None

    @classmethod
    def of(cls, taps: Sequence[PickTap], hand: Sequence[str]) -> "Pick":
        pick = cls()
        for tap in taps:
            pick.apply(tap, hand)
        return pick

    def taps(self, hand: Sequence[str]) -> list[PickTap]:
        """Taps that make this pick, which is how it is saved."""
        taps: list[PickTap] = []
        for place, value in self.values.items():
            taps.append({"card": place})
            if value is not None and hand[place] in WILDS:
                taps.append({"wild": WILDS[hand[place]].index(value) + 1})
        return [*taps, {"sign": self.sign}] if self.sign else taps

    def apply(self, action: Message, hand: Sequence[str], keep: int | None = None) -> None:
        """A third card replaces the first, or the second if the first is at the place to `keep`."""
        if "sign" in action:
            self.sign = as_sign(reading.choice_field(action, "sign", SIGNS))
        elif "wild" in action:
            value = reading.whole_field(action, "wild", 1, 9)
            if (place := self._open_wild()) is not None:
                self.values[place] = WILDS[hand[place]][value - 1]
        else:
            self._toggle(reading.whole_field(action, "card", 0, len(hand) - 1), hand, keep)

    def _toggle(self, place: int, hand: Sequence[str], keep: int | None) -> None:
        if hand[place] == EXTRA_TIME:
            raise IllegalMoveError("common.not_a_number")
        if place in self.values:
            del self.values[place]
            return
        if len(self.values) == 2:
            del self.values[next(held for held in self.values if held != keep)]
        self.values[place] = None if hand[place] in WILDS else int(hand[place])

    def _open_wild(self) -> int | None:
        return next((place for place, value in self.values.items() if value is None), None)

    def play(self, hand: Sequence[str]) -> Play | None:
        """The play, once it is complete."""
        operands = [Operand(v, hand[p] in WILDS) for p, v in self.values.items() if v is not None]
        if self.sign is None or len(operands) < 2:
            return None
        return Play.of(operands[0], self.sign, operands[1])

    def view(self, hand: Sequence[str], words: Words) -> PickView:
        places = list(self.values)
        if self.sign == "-" and self._open_wild() is None:
            # The larger card goes in front, so that 4 − 8 is never on screen.
            places.sort(key=lambda place: -(self.values[place] or 0))
        view: PickView = {
            "hand": [
                {**number_view(card, words), "picked": place in self.values}
                for place, card in enumerate(hand)
            ],
            "slots": [{**number_view(hand[p], words, self.values[p]), "place": p} for p in places],
            "sign": self.sign and shown(self.sign),
            "needs_wild": self._open_wild() is not None,
            "ready": self.play(hand) is not None,
        }
        if (wild := self._open_wild()) is not None and hand[wild] == TENS_WILD:
            view["wild_in_tens"] = True
        return view
