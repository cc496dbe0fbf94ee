"""Live ¡Mía!: bot games end, the following bot keeps games close, and six seats answer quickly.

The children here are simulated. No real child's play was measured.
"""

import time
from dataclasses import dataclass
from itertools import cycle
from random import Random
from statistics import fmean

from benchmarks.painting import tap_beside_stepper
from mia_edu.activities.play.presenter import LiveMia
from mia_edu.activities.play.robots import STRENGTHS, taps_for
from mia_edu.games.mia.bots import near_misses
from mia_edu.games.mia.rules import MODES, MOST_PLAYERS
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper

BOT_GAMES = 1000
GAMES_A_PAIRING = 100
VIEWER = Viewer(Words("en"))


def started(**settings):
    activity = LiveMia(settings, Keeper())
    activity.start(VIEWER.words, 0)
    activity.handle({"type": "resume"}, VIEWER, 0)
    return activity


def bot_games():
    began, ended, longest = time.process_time(), 0, 0.0
    for seed, mode in zip(range(BOT_GAMES), cycle(MODES)):
        rng = Random(seed)
        seats = [{"bot": rng.choice(STRENGTHS)} for _ in range(rng.randint(2, MOST_PLAYERS[mode]))]
        activity = started(seats=seats, mode=mode, pace=rng.choice(("race", "calm")), seed=seed)
        while (now := activity.wake_at()) is not None:
            activity.tick(now)
            longest = max(longest, now)
        ended += activity.game.match.position.over
    print(
        f"{ended} of {BOT_GAMES} bot games ended by the rules (target: all). The longest would "
        f"take {longest / 60:.0f} minutes; all took {time.process_time() - began:.1f} s of CPU."
    )


@dataclass(frozen=True)
class Child:
    """Unlike a bot, it takes any of its plays, after a log-normal time."""

    name: str
    seconds: float
    sees: float
    slips: float

    def decide(self, round_, rng):
        plays = round_.plays(0) if rng.random() < self.sees else []
        if rng.random() < self.slips:
            plays = near_misses(round_.sight(0))
        return self.seconds * rng.lognormvariate(0, 0.4), rng.choice(plays or [None])


CHILDREN = (
    Child("beginner", 20, 0.55, 0.2),
    Child("steady", 10, 0.8, 0.1),
    Child("quick", 4, 0.95, 0.04),
)


def child_against(strength, child, seed):
    """The child's score and the bot's, after a game of Express."""
    activity, rng, now = started(seats=["Child", {"bot": strength}], seed=seed), Random(seed), 0.0
    match, plans = activity.game.match, {}
    while (wake := activity.wake_at()) is not None:
        round_, due = match.round, None
        if round_ and round_.thinking.running and match.may_shout(0, now) and 0 not in round_.out:
            if round_.number not in plans:
                plans[round_.number] = child.decide(round_, rng)
            seconds, play = plans[round_.number]
            due = round_.thinking.moment(seconds)
        now = max(now, wake if due is None else min(wake, due))
        if due is None or wake <= due:
            activity.tick(now)
            continue
        taps = [{"type": "tap", **tap} for tap in taps_for(play, round_.hand(0))] if play else []
        for action in [{"type": "shout" if play else "pass"}, *taps]:
            activity.handle(action | {"seat": 0, "round": round_.number}, VIEWER, now)
    return [seat.score for seat in match.position.seats]


def closeness():
    print("Simulated children, not real ones. Mean gap as a share of all points (child's wins):")
    for child in CHILDREN:
        cells = []
        for strength in STRENGTHS:
            games = [child_against(strength, child, seed) for seed in range(GAMES_A_PAIRING)]
            gap = fmean(abs(mine - theirs) / max(1, mine + theirs) for mine, theirs in games)
            wins = fmean(mine > theirs for mine, theirs in games)
            cells.append(f"{strength} {gap:4.0%} ({wins:4.0%})")
        print(f"  {child.name:9}{'   '.join(cells)}")


def painting():
    def sit_down(table):
        table.click(".mia-play-go")
        table.wait_for_selector(".mia-play-working")

    # A calm turn lasts long enough for every tap to fall on one card.
    link, seat = "play?seats=Ana,Hugo,Mei,Leo,Omar,Aisha&pace=calm&seed=1", "[data-seat='0']"
    card = f"{seat} .mia-card:not([data-card=extra-time], [data-card=wild])"
    tap_beside_stepper(link, sit_down, card, seat, "pointerdown")


if __name__ == "__main__":
    bot_games()
    closeness()
    painting()
