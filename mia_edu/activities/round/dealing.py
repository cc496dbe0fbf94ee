"""The card of each round, and hands that between them hold every way to make it."""

from random import Random

from mia_edu.games.cards import HAND_SIZE, HOUSE_NUMBERS, Hand, Operation, Option
from mia_edu.games.chance import one_of, shuffled
from mia_edu.games.facts import SIGNS
from mia_edu.teaching.levels import Level

_WAYS_WORTH_COMPARING = 3


def card_for(level: Level, signs: str, seed: int, number: int) -> Operation:
    """The options come round in a shuffled order, so that a card is not soon repeated."""
    made = dict.fromkeys(Option(fact.sign, fact.result) for fact in level.card_facts(signs))
    pools = []
    for sign in SIGNS:
        options = [option for option in made if option.sign == sign]
        rich = [option for option in options if len(option.facts()) >= _WAYS_WORTH_COMPARING]
        if options:
            pools.append(shuffled(rich or options, Random(f"{seed} {sign}")))
    first, last = pools[0], pools[-1]
    places = (number, number) if len(pools) == 2 else (2 * number, 2 * number + 1)
    return Operation((first[places[0] % len(first)], last[places[1] % len(last)]))


def hand_for(card: Operation, seed: int, number: int, seat: int) -> Hand:
    """Every hand can solve the card, and the next seat is dealt another way to do it."""
    ways = [fact for option in dict.fromkeys(card.options) for fact in option.facts()]
    fact = shuffled(ways, Random(f"{seed} {number}"))[seat % len(ways)]
    rng = Random(f"{seed} {number} {seat}")
    others = [one_of(HOUSE_NUMBERS, rng) for _ in range(HAND_SIZE - 2)]
    return shuffled(map(str, (fact.a, fact.b, *others)), rng)
