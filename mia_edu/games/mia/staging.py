"""A short game for a lesson, played out from just the hands and the operation cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from mia_edu.games.cards import HAND_SIZE, HIGHEST_STAGED_CARD, Hand, Operation, plays_for
from mia_edu.games.chance import shuffled
from mia_edu.games.mia.moves import Claim, Move, Reveal
from mia_edu.games.mia.rules import Position
from mia_edu.games.pile import Pile
from mia_edu.games.records import Record
from mia_edu.reading import Json


def staged_game(
    names: Sequence[str], hands: Sequence[Hand], operations: Sequence[str]
) -> Record[Position]:
    """A Fiesta in which each card is won by the next player in turn who can, or else covered.

    A hand's cards past the fifth are the ones that its player draws. Any others that the rules
    call for are chosen to add no play, where there are such cards.
    """
    rng = Random(str(hands))
    spares = _spares(hands, rng)
    deal: Json = {"mode": "fiesta", "players": names, "operations": operations, "numbers": []}
    position = _opening(deal | {"hands": [spares[:1] * HAND_SIZE] * len(hands)})
    waiting = [list(hand) for hand in hands]

    def drawn(seat: int, held: Hand, count: int) -> Hand:
        new: Hand = ()
        for _ in range(count):
            cards = waiting[seat] or [_least_use(spares, held + new, position)]
            new += (cards.pop(0),)
        return new

    deal["hands"] = [drawn(seat, (), HAND_SIZE) for seat in range(len(hands))]
    position = _opening(deal)
    moves: list[Move] = []
    first = 0
    while not position.over:
        move = position.chance(rng) if position.owed else _claim_or_turn(position, first)
        if isinstance(move, Claim):
            first = move.player + 1
            pair = drawn(move.player, position.seats[move.player].hand, 2)
            deal["numbers"] += pair
            position = replace(position, pile=Pile.of(pair))
        position = position.after(move)
        moves.append(move)
    record = Record(_opening(deal))
    for move in moves:
        record = record.then(move)
    return record


def _opening(deal: Json) -> Position:
    return Position.from_deal(deal, HIGHEST_STAGED_CARD)


def _claim_or_turn(position: Position, first: int) -> Move:
    """A Wild is kept for when nothing else will do."""
    count = len(position.seats)
    seats = [(first + step) % count for step in range(count)]
    claims = [Claim(seat, play) for seat in seats for play in position.plays(seat)]
    return min(claims, key=lambda claim: claim.play.has_wild) if claims else Reveal()


def _spares(hands: Sequence[Hand], rng: Random) -> Hand:
    """Cards like the given ones: no larger, and whole tens or hundreds if those all are."""
    given = [int(card) for hand in hands for card in hand if card.isdigit()]
    unit = next(unit for unit in (100, 10, 1) if all(number % unit == 0 for number in given))
    if not any(given):
        unit, given = 1, [9]
    return tuple(map(str, shuffled(range(unit, max(given) + 1, unit), rng)))


def _least_use(spares: Hand, held: Hand, position: Position) -> str:
    cards = [card for card in position.deck if isinstance(card, Operation)]
    options = [option for card in cards for option in card.options]

    def use(spare: str) -> tuple[int, bool]:
        return sum(len(plays_for((spare, card), options)) for card in held), spare in held

    best = spares[0]
    for spare in spares:
        if use(spare) == (0, False):
            return spare
        best = min(best, spare, key=use)
    return best
