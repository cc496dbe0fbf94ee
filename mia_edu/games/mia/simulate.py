"""Whole games between pretend children, who make the odd mistake."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from mia_edu.errors import IllegalMoveError
from mia_edu.games.cards import (
    EXTRA_TIME,
    Operation,
    OperationCard,
    Option,
    Special,
)
from mia_edu.games.chance import one_of, shuffled
from mia_edu.games.facts import Fact, opposite
from mia_edu.games.mia.bots import Sight, near_misses
from mia_edu.games.mia.deck import Deck, house_deck, new_game
from mia_edu.games.mia.moves import Claim, ExtraTime, Move, Reveal, TimeUp
from mia_edu.games.mia.rules import Position, check_seats
from mia_edu.games.pile import Pile
from mia_edu.games.records import MAX_MOVES, Record

NAMES = ("Pilar", "Hugo", "Aisha", "Leo", "Mei", "Omar")
MISTAKE_RATE = 0.12
FOCUSED_CARDS = 18
# A staged deck may hold no card that anyone can solve, and Canadá 47 would then never end.
_MOST_MOVES_ADDED = 2000


def simulate(mode: str, players: int, seed: int) -> Record[Position]:
    check_seats(mode, players)
    return generate(mode, NAMES[:players], seed)


def generate(
    mode: str, names: Sequence[str], seed: int, focus: Collection[Fact] = ()
) -> Record[Position]:
    """A whole game from the house deck, or a short one that keeps coming to the `focus` facts."""
    rng = Random(str(seed))  # an int seed would make -1 and 1 the same game
    if not focus:
        return play_on(new_game(mode, names, house_deck(), rng), rng)
    return _focused_game(new_game(mode, names, _focused_deck(focus, rng), rng), rng, focus)


def play_on(
    record: Record[Position], rng: Random, focus: Collection[Fact] = ()
) -> Record[Position]:
    """The game played on to its end."""
    last = min(MAX_MOVES, record.length + _MOST_MOVES_ADDED)
    while not record.position.over and record.length < last:
        try:
            record = record.then(_next_move(record.position, rng, focus))
        except IllegalMoveError:
            break  # a deal with no operation cards at all
    return record


def _next_move(position: Position, rng: Random, focus: Collection[Fact]) -> Move:
    if position.owed:
        return position.chance(rng)
    seats = [seat for seat in range(len(position.seats)) if position.may_claim(seat)]
    timers = [seat for seat in seats if EXTRA_TIME in position.seats[seat].hand]
    if timers and position.extra_time is None and rng.random() < 0.4:
        return ExtraTime(one_of(timers, rng))
    if position.card and rng.random() < MISTAKE_RATE:
        sights = {s: Sight(position.seats[s].hand, position.card, position.mirror) for s in seats}
        slips = [Claim(seat, play) for seat in seats for play in near_misses(sights[seat])]
        if slips:
            return one_of(slips, rng)
    claims = [Claim(seat, play) for seat in seats for play in position.plays(seat)]
    if claims:
        return one_of([c for c in claims if c.play.fact.canonical in focus] or claims, rng)
    return Reveal() if position.extra_time is None else TimeUp()


def _focused_deck(focus: Collection[Fact], rng: Random) -> Deck:
    asked = [Option(fact.sign, fact.result) for fact in sorted(focus)]
    # No two cards differ by 10, so a Mirror would only spoil a deck of such sums.
    flips = any(Option(opposite(option.sign), option.value).facts() for option in asked)
    cards: list[OperationCard] = [c for c in Special if flips or c is not Special.MIRROR]
    while len(cards) < FOCUSED_CARDS:
        first = one_of(asked, rng)
        second = one_of([option for option in asked if option != first] or asked, rng)
        cards.append(Operation((first, second)))
    return Deck(house_deck().numbers, shuffled(cards, rng))


def _focused_game(
    dealt: Record[Position], rng: Random, focus: Collection[Fact]
) -> Record[Position]:
    """Stack the deck while playing, so that each card suits the hands of its moment."""
    position = dealt.position
    turned: list[OperationCard] = []
    moves: list[Move] = []
    while position.deck and not position.over:
        move = _next_move(position, rng, focus)
        if isinstance(move, Reveal):
            deck = _best_first(position, focus)
            position = replace(position, deck=Pile.of(deck))
        after = position.after(move)
        if len(after.deck) < len(position.deck):
            turned.append(deck[0])
        position = after
        moves.append(move)
    record = Record(replace(dealt.position, deck=Pile.of([*turned, *position.deck])))
    for move in moves:
        record = record.then(move)
    return play_on(record, rng, focus)


def _best_first(position: Position, focus: Collection[Fact]) -> list[OperationCard]:
    mirror = position.mirror and not position.card

    def suits(card: OperationCard) -> tuple[bool, bool]:
        if isinstance(card, Special):
            return card == deck[0], False
        turned = replace(position, card=card, mirror=mirror)
        plays = [play for seat in range(len(position.seats)) for play in turned.plays(seat)]
        on_topic = any(play.fact.canonical in focus for play in plays)
        # The topic seldom survives a Mirror. Then any card that somebody can solve will do.
        return on_topic, mirror and bool(plays) and not on_topic

    deck = list(position.deck)
    best = deck.index(max(deck, key=suits))
    return [deck[best], *deck[:best], *deck[best + 1 :]]
