"""The words by which rosters are recognised."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def _lists() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def words_of(*lists: str) -> frozenset[str]:
    return frozenset(word for name in lists for word in _lists()[name].split())
