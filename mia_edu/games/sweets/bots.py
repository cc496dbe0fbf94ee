"""A trader that collects one kind, and turns to another when that one stops coming."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from mia_edu.games.chance import one_of
from mia_edu.games.sweets.floor import Act, Bell, Offer, Post, Sight, Take
from mia_edu.games.sweets.moves import Hand
from mia_edu.games.sweets.rules import MOST_IN_TRADE, full_set

# How many looks at the table an offer is left there before another is tried.
_LOOKS_PER_OFFER = 2


def favourite(hand: Hand, values: Mapping[str, int]) -> str:
    """The kind most worth collecting: the most held, and then the dearest."""
    return min(hand, key=lambda kind: (-hand[kind], -values[kind], kind))


class Bot:
    """One seat for one round. `patience` is how many looks it lets pass with no gain."""

    def __init__(self, values: Mapping[str, int], rng: Random, patience: int = 12) -> None:
        self._values, self._rng, self._patience = values, rng, patience
        self.plan: str | None = None
        # The kind that it gave up on, and must not drift back to while it still holds them.
        self._dropped: str | None = None
        self._held = self._looks_left = self._waited = 0
        # The kinds that each partner has given it, and so does not want back.
        self._unwanted: defaultdict[int, set[str]] = defaultdict(set)

    def choose(self, sight: Sight) -> Act | None:
        """What to do after one look at the table. None is to wait."""
        if full_set(sight.hand) is not None:
            return Bell()
        spare = self._spare(sight)
        return self._take(sight.others, spare) or self._post(sight, spare)

    def answer(self, sight: Sight, offer: Offer) -> Take | None:
        """Whether it takes an offer that has just been called out."""
        if full_set(sight.hand) is not None:
            return None
        return self._take((offer,), self._spare(sight))

    def _spare(self, sight: Sight) -> Hand:
        if sight.swap:
            self._unwanted[sight.swap.partner].add(sight.swap.got)
        self._review(sight.hand)
        return {kind: count for kind, count in sight.hand.items() if kind != self.plan}

    def _review(self, hand: Hand) -> None:
        if self._dropped not in hand:
            self._dropped = None
        self._looks_left -= 1
        best = favourite({k: n for k, n in hand.items() if k != self._dropped}, self._values)
        if self.plan is None or hand[best] > hand.get(self.plan, 0):
            self._adopt(best, hand)
        elif hand[self.plan] > self._held:
            self._adopt(self.plan, hand)
        elif self._looks_left <= 0:
            self._dropped = self.plan
            rest = {kind: count for kind, count in hand.items() if kind != self.plan}
            self._adopt(favourite(rest, self._values), hand)

    def _adopt(self, kind: str, hand: Hand) -> None:
        self.plan, self._held = kind, hand[kind]
        # Of two who collect one kind, the one with fewer should give way, and never both in step.
        self._looks_left = round(self._patience * (0.5 + self._rng.random()) * self._held / 4) + 2

    def _take(self, offers: tuple[Offer, ...], spare: Hand) -> Take | None:
        most = max(spare.values())
        fitting = [offer for offer in offers if offer.cards <= most]
        if not fitting:
            return None
        offer = one_of(fitting, self._rng)
        kinds = [kind for kind, count in spare.items() if count >= offer.cards]
        welcome = [kind for kind in kinds if kind not in self._unwanted[offer.seat]]
        # Now and then it trades all the same: the partner's plan may have changed.
        if not welcome and self._rng.random() < 0.6:
            return None
        whole = [kind for kind in welcome if spare[kind] == offer.cards]
        return Take(offer.number, one_of(whole or welcome or kinds, self._rng))

    def _post(self, sight: Sight, spare: Hand) -> Post | None:
        self._waited += 1
        if sight.own_kind in spare and self._waited <= _LOOKS_PER_OFFER:
            return None
        self._waited = 0
        kind = one_of(list(spare), self._rng)
        cards = min(spare[kind], MOST_IN_TRADE)
        if sight.own:
            # Nobody took the last offer. Anyone can match a single card, so this ends every wait.
            cards = min(cards, max(1, sight.own.cards - 1))
        return Post(kind, cards)
