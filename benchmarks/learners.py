"""Simulated learners, for showing that practice leans toward weak facts. None is a real child."""

from collections.abc import Sequence
from random import Random

from mia_edu.games.chance import shuffled
from mia_edu.games.facts import Fact
from mia_edu.teaching.answers import Answer

START = 1_800_000_000.0
SECONDS_A_QUESTION = 20
RIGHT_WHEN_WEAK, RIGHT_OTHERWISE = 0.25, 0.95


class Learner:
    """Is usually wrong about a few secret facts, now and then about the rest, and never improves.

    Whatever adapts to it sees only its answers, and has to find the weak facts by itself.
    """

    def __init__(self, seed: int, facts: Sequence[Fact], weak: int = 5) -> None:
        self.rng = Random(seed)
        self.facts = tuple(facts)
        self.weak = frozenset(shuffled(facts, self.rng)[:weak])
        self.history: list[Answer] = []
        self.now = START

    def knows(self, fact: Fact) -> bool:
        """Whether this try at a fact goes right."""
        chance = RIGHT_WHEN_WEAK if fact.canonical in self.weak else RIGHT_OTHERWISE
        return self.rng.random() < chance

    def answer(self, fact: Fact) -> bool:
        """Try a fact, and add the outcome to `history`."""
        right = self.knows(fact)
        self.now += SECONDS_A_QUESTION
        outcome, name = ("found" if right else "wrong"), str(len(self.history))
        self.history.append(Answer(name, "default", fact.canonical, outcome, self.now, "drills"))
        return right

    def meet_every_fact(self, times: int = 2) -> None:
        """Earlier practice, with no leaning either way."""
        for _ in range(times):
            for fact in shuffled(self.facts, self.rng):
                self.answer(fact)
