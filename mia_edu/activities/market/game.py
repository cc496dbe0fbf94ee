"""A live game: the floor, the children's choices, the bots' clock and whose go it is."""

from collections.abc import Sequence
from random import Random

from mia_edu.activities.market.choosing import Choice, payment, pointer
from mia_edu.activities.market.traders import Traders
from mia_edu.activities.market.views import Pointer, SavedTrader
from mia_edu.errors import IllegalMoveError
from mia_edu.games.sweets.floor import Act, Floor, Post, Take
from mia_edu.games.sweets.rules import Position, full_set

# Children who share a screen take it in goes, so that each hand stays secret.
SWAPS_PER_GO = 2
# The bots wait when no child has tapped for this long.
DOZE_SECONDS = 60
# At a class table: when a child gets a stand-in, and when a score moves on by itself.
ABSENT_SECONDS = 45
SCORE_SECONDS = 20
# A silence of the whole table, as when the teacher talks, counts as no more absence than this.
_LULL_SECONDS = 10
# The pointing hand leads a child's first swaps, and comes back for one who hesitates.
GUIDED_SWAPS = 2
HESITATION_SECONDS = 8


class Game:
    """`bots` holds each seat's strength, or None for a child."""

    def __init__(self, floor: Floor, bots: Sequence[str | None], seed: int, now: float) -> None:
        self.floor, self.seed = floor, seed
        self.children = [seat for seat, strength in enumerate(bots) if strength is None]
        self._strengths = {seat: strength for seat, strength in enumerate(bots) if strength}
        self.paused = False
        # Whether the children have a device each, which shows when the first of them acts.
        self.apart = False
        # After the last score comes the podium.
        self.finished = False
        # On a shared screen: the child whose go it is, and whether their cards are showing.
        self.holder = self.children[0] if self.children else None
        self.hand_open = False
        self.swaps_left = SWAPS_PER_GO
        self._guided_swaps = dict.fromkeys(self.children, GUIDED_SWAPS)
        self.tapped = dict.fromkeys(self.children, now)
        self._away = dict.fromkeys(self.children, 0.0)
        self._disconnected: frozenset[int] = frozenset()
        self._begin(now)

    @property
    def position(self) -> Position:
        return self.floor.position

    @property
    def takes_goes(self) -> bool:
        return len(self.children) > 1 and not self.apart

    @property
    def go_is_over(self) -> bool:
        if not self.takes_goes or self.holder is None or self.swaps_left > 0:
            return False
        return full_set(self.position.hands[self.holder]) is None

    def is_guided(self, seat: int, now: float) -> bool:
        hesitates = not self.paused and now >= self.tapped[seat] + HESITATION_SECONDS
        return self._guided_swaps[seat] > 0 or hesitates

    def advice(self, seat: int) -> Pointer | None:
        sight, (_, fruitless) = self.floor.sight(seat), self._stuck[seat]
        return pointer(sight, self.choices[seat], self.position.values, fruitless)

    def _begin(self, now: float) -> None:
        rng = Random(f"{self.seed} bots {self.floor.record.length}")
        self.traders = Traders(self.floor, self._strengths, rng, now)
        self.choices = dict.fromkeys(self.children, Choice())
        self.ready: set[int] = set()
        self._seen = dict(self.floor.swaps)
        # When trading last went on. After the bell, that is when it rang.
        self._latest = now
        # Each child's biggest set, and for how many swaps it has stayed that size.
        self._stuck = dict.fromkeys(self.children, (0, 0))

    def save_child(self, seat: int) -> SavedTrader:
        choice = self.choices[seat]
        return {
            "seat": seat,
            "kind": choice.kind,
            "places": sorted(choice.places),
            "wanted": choice.wanted.number if choice.wanted else None,
            "guided": self._guided_swaps[seat],
            "stuck": list(self._stuck[seat]),
            "away": self._away[seat],
            "stand_in": seat in self.traders.stand_ins,
            "ready": seat in self.ready,
        }

    def restore_children(self, children: Sequence[SavedTrader], now: float) -> None:
        children = [saved for saved in children if saved["seat"] in self.children]
        offers = {offer.number: offer for offer in self.floor.offers.values()}
        for saved in children:
            seat, (held, swaps) = saved["seat"], saved["stuck"]
            wanted = offers.get(saved["wanted"] or 0)
            self.choices[seat] = Choice(saved["kind"], frozenset(saved["places"]), wanted)
            self._guided_swaps[seat], self._away[seat] = int(saved["guided"]), float(saved["away"])
            self._stuck[seat] = (held, swaps)
        self.ready = {saved["seat"] for saved in children if saved["ready"]}
        self.traders.stand_in_for({saved["seat"] for saved in children if saved["stand_in"]}, now)

    def next_round(self, now: float) -> None:
        if self.position.over:
            self.finished = True
            return
        rng = Random(f"{self.seed} deal {self.position.round}")
        self.floor.deal(self.position.chance(rng))
        self._begin(now)
        self.traders.stand_in_for(set(self._disconnected), now)
        self.traders.open_stalls()
        if self.children:
            self._give_go(self.children[(self.position.round - 1) % len(self.children)])

    def move_on(self, seat: int | None, now: float) -> None:
        """Leave the score: at once on a shared screen, or when every child is ready."""
        if seat is not None:
            self.ready.add(seat)
        if seat is None or self.ready | self.traders.stand_ins >= set(self.children):
            self.next_round(now)

    def attend(self, absent: frozenset[int], now: float) -> None:
        self._away |= dict.fromkeys(self._disconnected - absent, 0.0)
        self.apart, self._disconnected = True, absent
        self._find_stand_ins(now)

    def hand_over(self, seat: int, strength: str | None, now: float) -> None:
        """A bot of this strength takes a seat or, with None, a child does. Its cards stay."""
        for each in (self._guided_swaps, self.tapped, self._away, self.choices, self._stuck):
            each.pop(seat, None)
        self._strengths.pop(seat, None)
        self._disconnected -= {seat}
        self.ready.discard(seat)
        if strength:
            self._strengths[seat] = strength
        else:
            self._guided_swaps[seat], self.tapped[seat], self._away[seat] = GUIDED_SWAPS, now, 0
            self.choices[seat], self._stuck[seat] = Choice(), (0, 0)
        self.children = sorted(self.choices)
        self.holder = min(self.children, default=None)
        self.traders.hand_over(seat, strength, now)

    def child_after(self, seat: int) -> int:
        return self.children[(self.children.index(seat) + 1) % len(self.children)]

    def pass_on(self, seat: int) -> None:
        self.choices[seat] = Choice()
        self._give_go(self.child_after(seat))

    def _give_go(self, seat: int) -> None:
        self.holder, self.hand_open, self.swaps_left = seat, False, SWAPS_PER_GO

    def pause(self) -> None:
        self.paused, self.hand_open = True, False

    def resume(self, now: float) -> None:
        if self.paused:
            self.paused, self._latest = False, now
            self.tapped = dict.fromkeys(self.children, now)

    def check_may_trade(self, seat: int) -> None:
        self.position.check_trading()
        if self.paused:
            raise IllegalMoveError("market.errors.paused")
        if self.takes_goes and (seat != self.holder or not self.hand_open or self.go_is_over):
            raise IllegalMoveError("market.errors.not_your_go")

    def pick(self, seat: int, kind: str, place: int) -> None:
        """A tap on a card. It makes the trade if it completes the price of the wanted offer."""
        held, wanted = self.position.hands[seat].get(kind, 0), self.choices[seat].wanted
        if place >= held:
            return  # traded away while the tap was on its way
        if wanted and held < wanted.cards:
            return  # dimmed, since this kind could never make up the price
        choice = self.choices[seat] = self.choices[seat].toggled(kind, place)
        if choice.wanted and len(choice.places) == choice.wanted.cards:
            self.act(seat, Take(choice.wanted.number, kind))

    def reach(self, seat: int, number: int) -> None:
        """A tap on an offer: a trade if the cards are ready, or else a wish for it."""
        offer, choice = self.floor.find(number), self.choices[seat]
        if offer.seat == seat:
            raise IllegalMoveError("sweets.errors.alone")
        sight = self.floor.sight(seat)
        if (kind := payment(sight, choice, offer)) is not None:
            self.act(seat, Take(number, kind))
        elif choice.wanted == offer:
            self.choices[seat] = choice.reaching(None, sight.hand)
        elif offer.cards > (most := max(sight.hand.values())):
            raise IllegalMoveError("market.errors.too_few", cards=offer.cards, most=most)
        else:
            self.choices[seat] = choice.reaching(offer, sight.hand)

    def post(self, seat: int) -> None:
        choice = self.choices[seat]
        if choice.kind is None:
            raise IllegalMoveError("sweets.errors.count")
        self.act(seat, Post(choice.kind, len(choice.places)))

    def act(self, seat: int, act: Act) -> None:
        self.floor.act(seat, act)
        self.choices[seat] = Choice()

    def after_tap(self, seat: int | None, now: float) -> None:
        """Called once a child's action has been carried out."""
        if seat is not None:
            self._note_absences(seat, now)
        for child in self.children if seat is None else [seat]:
            if self.position.trading and self.is_guided(child, now):
                self._guided_swaps[child] = max(1, self._guided_swaps[child])
            self.tapped[child] = now
        if self.position.trading:
            self.traders.open_stalls()
            self._latest = now
        self.traders.notice(now)
        self._follow_trades()

    def _note_absences(self, present: int, now: float) -> None:
        passed = min(now - max(self.tapped.values()), _LULL_SECONDS)
        self._away = {child: away + passed for child, away in self._away.items()} | {present: 0}
        self._find_stand_ins(now)

    def _find_stand_ins(self, now: float) -> None:
        absent = {child for child, away in self._away.items() if away > ABSENT_SECONDS}
        absent |= self._disconnected
        self.traders.stand_in_for(absent, now)
        self.choices |= dict.fromkeys(absent, Choice())

    def _follow_trades(self) -> None:
        for seat, choice in self.choices.items():
            swap = self.floor.swaps.get(seat)
            if swap and swap != self._seen.get(seat):
                self._seen[seat], self.choices[seat] = swap, Choice()
                self._guided_swaps[seat] -= 1
                held, (before, swaps) = max(self.position.hands[seat].values()), self._stuck[seat]
                self._stuck[seat] = (held, swaps + 1 if held == before else 0)
                self.swaps_left -= seat == self.holder
            elif choice.wanted and choice.wanted not in self.floor.offers.values():
                self.choices[seat] = choice.reaching(None, self.position.hands[seat])

    def wake_at(self) -> float | None:
        if self.paused or self.finished:
            return None
        if not self.position.trading:
            return self._latest + SCORE_SECONDS if self.apart or not self.children else None
        if self.takes_goes and (not self.hand_open or self.go_is_over):
            return None
        # The view changes when a child has hesitated for long enough to be shown the hand.
        unguided = (seat for seat in self.children if not self.is_guided(seat, self._latest))
        wakes = [self.tapped[seat] + HESITATION_SECONDS for seat in unguided]
        bots = self.traders.wake_at()
        if bots and bots <= max(self.tapped.values(), default=bots) + DOZE_SECONDS:
            wakes.append(bots)
        return min(wakes, default=None)

    def tick(self, now: float) -> None:
        if not self.position.trading:
            self.next_round(now)
            return
        self.traders.tick(now, {c.wanted.number for c in self.choices.values() if c.wanted})
        self._latest = now
        self._follow_trades()
