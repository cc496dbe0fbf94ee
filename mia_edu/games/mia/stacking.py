"""Decks that keep coming back to the facts that a class is learning."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from mia_edu.games.cards import Operation, OperationCard, Option, Special, plays_for
from mia_edu.games.chance import one_of
from mia_edu.games.facts import Fact
from mia_edu.games.mia.deck import Deck, house_deck
from mia_edu.games.mia.moves import ReshuffleOperations
from mia_edu.games.mia.rules import Position
from mia_edu.games.pile import Pile
from mia_edu.games.records import Record

_ORDINARY_CARDS = 36


def deck_for(facts: Collection[Fact], rng: Random) -> Deck:
    """The house numbers, and operation cards that ask only for the results of these facts.

    It has no Mirror, which would ask for others.
    """
    asked = [Option(fact.sign, fact.result) for fact in sorted(facts)]
    cards: list[OperationCard] = [Special.TWISTER, Special.RECYCLE] * 2
    for _ in range(_ORDINARY_CARDS):
        first = one_of(asked, rng)
        second = one_of([option for option in asked if option != first] or asked, rng)
        cards.append(Operation((first, second)))
    return Deck(house_deck().numbers, tuple(cards))


def stacked(record: Record[Position], seat: int, facts: Collection[Fact]) -> Record[Position]:
    """The same game, dealt so that the seat can solve the next card with one of the facts.

    It is left as it is if no card would do, or if a special card comes next.
    """
    position = record.position
    deck = list(position.deck)
    if not deck or isinstance(deck[0], Special) or (position.mirror and not position.card):
        return record

    def suits(card: OperationCard) -> bool:
        options = card.options if isinstance(card, Operation) else ()
        return any(p.fact.canonical in facts for p in plays_for(position.seats[seat].hand, options))

    best = next((place for place, card in enumerate(deck) if suits(card)), 0)
    if best == 0:
        return record
    deck[0], deck[best] = deck[best], deck[0]
    return _with_unturned(record, deck)


def _with_unturned(record: Record[Position], deck: list[OperationCard]) -> Record[Position]:
    """Rewrite the last shuffle, which is the deal unless the deck has run out since."""
    steps = record.steps()
    last = max(s.length for s in steps if not s.move or isinstance(s.move, ReshuffleOperations))
    shuffle = steps[last]
    if shuffle.previous:
        order = (*shuffle.move.order[: -len(deck)], *deck)
        rewritten = shuffle.previous.then(ReshuffleOperations(order))
    else:
        order = (*list(shuffle.position.deck)[: -len(deck)], *deck)
        rewritten = Record(replace(shuffle.position, deck=Pile.of(order)))
    for step in steps[last + 1 :]:
        rewritten = rewritten.then(step.move)
    return rewritten
