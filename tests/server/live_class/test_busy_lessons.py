"""`MIA_EDU_LESSONS=100` tries that many seeds for each activity."""

import os
import secrets
from random import Random

import pytest

from mia_edu.server.live_class.assignments import class_forms
from mia_edu.server.live_class.teacher.sending import forms
from tests.server.live_class.busy_lesson import WORDS, BusyLesson

SEEDS = int(os.environ.get("MIA_EDU_LESSONS", "1"))


@pytest.fixture
def rng(activity, seed, monkeypatch):
    """The server's own chance is seeded too, so that a failure comes again."""
    chance, seed_as_asked = Random(f"server {activity} {seed}"), Random.seed

    def seed_from_chance(self, value=None):
        seed_as_asked(self, chance.random() if value is None else value)

    monkeypatch.setattr(Random, "seed", seed_from_chance)
    monkeypatch.setattr(secrets._sysrand, "_randbelow", chance.randrange)
    monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
    return Random(f"{activity} {seed}")


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("activity", class_forms())
def test_whatever_happens_counts_are_true_and_nobody_else_is_disturbed(activity, seed, rng, room):
    lesson = BusyLesson(room, rng)
    try:
        lesson.teach(next(form for form in forms(WORDS) if form["name"] == activity))
    finally:
        print(*lesson.history, sep="\n")
