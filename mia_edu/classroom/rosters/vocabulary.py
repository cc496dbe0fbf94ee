"""The words by which rosters are recognised."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def words_of(*lists: str) -> frozenset[str]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return frozenset(word for name in lists for word in table[name].split())
