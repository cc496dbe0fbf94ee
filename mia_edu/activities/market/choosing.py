"""Choosing cards to trade by tapping, and the pointing hand that shows a child how."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from mia_edu.activities.market.views import CardPointer, Pointer
from mia_edu.games.chance import one_of
from mia_edu.games.sweets.bots import favourite
from mia_edu.games.sweets.floor import Offer, Sight
from mia_edu.games.sweets.moves import Hand
from mia_edu.games.sweets.rules import MOST_IN_TRADE, full_set


@dataclass(frozen=True)
class Choice:
    """Some cards of one kind, each by its place among that kind, and the offer reached for."""

    kind: str | None = None
    places: frozenset[int] = frozenset()
    wanted: Offer | None = None

    def toggled(self, kind: str, place: int) -> "Choice":
        places = self.places ^ {place} if kind == self.kind else frozenset({place})
        if len(places) > MOST_IN_TRADE:
            return self
        return Choice(kind if places else None, places, self.wanted)

    def reaching(self, offer: Offer | None, hand: Hand) -> "Choice":
        """Cards already chosen stay, unless they are too many, or their kind has too few."""
        if offer and self.kind and not len(self.places) <= offer.cards <= hand[self.kind]:
            return Choice(wanted=offer)
        return Choice(self.kind, self.places, offer)


def payment(sight: Sight, choice: Choice, offer: Offer) -> str | None:
    """The kind that is ready to go for an offer: the chosen cards, or else those on offer."""
    if choice.places:
        return choice.kind if len(choice.places) == offer.cards else None
    return sight.own_kind if sight.own and sight.own.cards == offer.cards else None


def pointer(
    sight: Sight, choice: Choice, values: Mapping[str, int], fruitless: int
) -> Pointer | None:
    """A good next tap, worked out from what the child can see. None is to wait.

    `fruitless` counts the swaps since the child's biggest set last changed.
    """
    if full_set(sight.hand) is not None:
        return {"at": "bell"}
    kept = favourite(sight.hand, values)
    spare = {kind: count for kind, count in sight.hand.items() if kind != kept}
    if fruitless >= sight.hand[kept] + len(values):
        spare = {kept: sight.hand[kept]}  # somebody else must be collecting the same kind
    fitting = [offer for offer in sight.others if offer.cards <= max(spare.values())]
    if choice.wanted in fitting:
        enough = {kind: count for kind, count in spare.items() if count >= choice.wanted.cards}
        return _next_card(enough, choice, sight, [*values])
    if choice.wanted:
        return {"at": "offer", "offer": choice.wanted.number}  # a second tap gives it up
    if choice.kind is not None and choice.kind in spare:
        match = next((offer for offer in fitting if offer.cards == len(choice.places)), None)
        if match:
            return {"at": "offer", "offer": match.number}
        if len(choice.places) == min(spare[choice.kind], MOST_IN_TRADE):
            return {"at": "post"}
    if choice.kind is None and fitting:
        return {"at": "offer", "offer": max(fitting, key=lambda offer: offer.cards).number}
    if choice.kind is None and sight.own:
        return None
    return _next_card(spare, choice, sight, [*values])


def _next_card(spare: Hand, choice: Choice, sight: Sight, kinds: list[str]) -> CardPointer:
    if choice.kind is not None and choice.kind in spare:
        place = min(set(range(spare[choice.kind])) - choice.places)
        return {"at": "card", "kind": kinds.index(choice.kind), "place": place}
    # Children who all follow the hand must not pass the same cards to and fro for ever.
    move = sight.swap.move if sight.swap else 0
    fresh = [kind for kind in spare if not sight.swap or kind != sight.swap.got]
    kind = one_of(sorted(fresh or spare), Random(move))
    return {"at": "card", "kind": kinds.index(kind), "place": 0}
