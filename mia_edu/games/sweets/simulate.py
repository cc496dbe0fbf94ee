"""Whole games between bots."""

from random import Random

from mia_edu.games.chance import one_of
from mia_edu.games.records import Record
from mia_edu.games.sweets.bots import Bot
from mia_edu.games.sweets.deck import house_sweets, new_game
from mia_edu.games.sweets.floor import Floor
from mia_edu.games.sweets.rules import TARGET, Position, check_seats

NAMES = ("Pilar", "Hugo", "Lucía", "Omar", "Nora", "Leo", "Sara", "Iker", "Mei", "Teo")


def simulate(players: int, seed: int, target: int = TARGET) -> Record[Position]:
    """A game with the house sweets, played to its end. A seed always gives the same one."""
    check_seats(players)
    rng = Random(seed)
    floor = Floor(new_game(NAMES[:players], house_sweets(), target))
    while not floor.position.over:
        floor.deal(floor.position.chance(rng))
        bots = [(seat, Bot(floor.position.values, rng)) for seat in range(players)]
        while floor.position.trading:
            seat, bot = one_of(bots, rng)
            if act := bot.choose(floor.sight(seat)):
                floor.act(seat, act)
    return floor.record
