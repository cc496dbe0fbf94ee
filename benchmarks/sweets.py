"""Bot games that all end, a simulated child against the bots, and a tap beside the stepper."""

import time

from benchmarks.painting import tap_beside_stepper
from mia_edu.activities.market.traders import PACES
from mia_edu.games.sweets.simulate import simulate
from tests.activities.market.children import play_against

GAMES = 1000
CHILD_GAMES = 50


def ending():
    start = time.process_time()
    ended = longest = 0
    for seed in range(GAMES):
        # A game that never ended would be refused at the record's limit of moves.
        game = simulate(2 + seed % 9, seed)
        ended, longest = ended + game.position.over, max(longest, game.length)
    print(
        f"Bot games of 2 to 10 seats: {ended} of {GAMES} ended (target: all), "
        f"the longest in {longest} moves, in {time.process_time() - start:.0f} s of CPU"
    )


def pacing():
    for seconds in (4, 2):
        shares = []
        for strength in PACES:
            games = [play_against(strength, 4, seed, seconds) for seed in range(CHILD_GAMES)]
            wins = sum(position.winners == [0] for position, _ in games)
            shares.append(f"{wins / CHILD_GAMES:.0%} against {strength}")
        print(f"A simulated child who taps every {seconds} s wins " + ", ".join(shares))


def painting():
    hand, link = ".mia-market-hand", f"market?seed=1&seats=Ana{',bot' * 5}"
    tap_beside_stepper(link, lambda page: page.wait_for_selector(hand), f"{hand} button", hand)


if __name__ == "__main__":
    ending()
    pacing()
    painting()
