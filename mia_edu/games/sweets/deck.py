"""The house sweets, and dealing."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from mia_edu.errors import UnreadableError
from mia_edu.games.records import Record
from mia_edu.games.sweets.rules import Position, check_seats


@cache
def house_sweets() -> Mapping[str, int]:
    return tomllib.loads(Path(__file__).with_name("house_sweets.toml").read_text(encoding="utf-8"))


def dearest(sweets: Mapping[str, int], count: int) -> dict[str, int]:
    """The kinds that `count` players use: the lowest values are left out."""
    return dict(sorted(sweets.items(), key=lambda sweet: -sweet[1])[:count])


def new_game(names: Sequence[str], sweets: Mapping[str, int], target: int) -> Record[Position]:
    """A game before its first deal."""
    check_seats(len(names))
    if len(sweets) < len(names):
        raise UnreadableError("sweets.errors.too_few", kinds=len(sweets), players=len(names))
    deal = {"players": names, "values": dearest(sweets, len(names)), "target": target}
    return Record(Position.from_deal(deal))
