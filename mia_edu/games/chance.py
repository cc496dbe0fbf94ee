"""Random choices that a seed repeats on every version of Python.

Python promises that only of `Random.random`, so everything here is built on it.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], rng: Random) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _: rng.random()))


def one_of(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def draw_seed(below: int, rng: Random | None = None) -> int:
    """A seed by chance. A small one can be read out and typed."""
    return int((rng or Random()).random() * below)
