"""A simulated child, for checking the bots' pace on a fake clock."""

from random import Random

from mia_edu.activities.market.game import Game
from mia_edu.games.sweets.deck import house_sweets, new_game
from mia_edu.games.sweets.floor import Bell, Floor
from mia_edu.games.sweets.simulate import NAMES


def tap(game, rng, slips):
    """Follow the pointing hand, or with chance `slips` tap any card instead."""
    sight = game.floor.sight(0)
    target = game.advice(0) or {"at": None}
    if target["at"] != "bell" and rng.random() < slips:
        game.pick(0, rng.choice(list(sight.hand)), 0)
    elif target["at"] == "card":
        game.pick(0, list(game.position.values)[target["kind"]], target["place"])
    elif target["at"] == "offer":
        game.reach(0, target["offer"])
    elif target["at"] == "post":
        game.post(0)
    elif target["at"] == "bell":
        game.act(0, Bell())


def play_against(strength, seats, seed, seconds_per_tap=4.0, slips=0.1, target=100):
    """One child in seat 0, and bots. Returns the last position and how long the game took."""
    rng, now = Random(seed), 1.0
    floor = Floor(new_game(NAMES[:seats], house_sweets(), target))
    game = Game(floor, [None] + [strength] * (seats - 1), seed, now)
    while not game.position.over:
        if not game.position.trading:
            game.next_round(now)
        now += seconds_per_tap * (0.5 + rng.random())
        while game.position.trading and (wake := game.wake_at()) and wake <= now:
            game.tick(wake)
        if game.position.trading:
            tap(game, rng, slips)
            game.after_tap(0, now)
    return game.position, now
