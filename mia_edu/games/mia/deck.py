"""A deck of ¡Mía!, and the house deck."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random

from mia_edu.errors import UnreadableError
from mia_edu.games.cards import HAND_SIZE, HIGHEST_LARGE_CARD, OperationCard, operation_card
from mia_edu.games.chance import shuffled
from mia_edu.games.mia.rules import Position, check_seats
from mia_edu.games.records import Record
from mia_edu.locale import Words


@dataclass(frozen=True)
class Deck:
    numbers: tuple[str, ...]
    operations: tuple[OperationCard, ...]
    # The headings of the columns that its spreadsheet had, and that were not used.
    ignored: tuple[str, ...] = field(default=(), compare=False)

    def remark(self, words: Words) -> str:
        """What a teacher must be told about those columns, or ""."""
        listed = words.join(words("decks.heading", text=heading) for heading in self.ignored)
        return words("decks.ignored", n=len(self.ignored), columns=listed) if self.ignored else ""


@cache
def house_deck() -> Deck:
    data = tomllib.loads(Path(__file__).with_name("house_deck.toml").read_text(encoding="utf-8"))
    numbers = tuple(card for card, count in data["numbers"].items() for _ in range(count))
    return Deck(numbers, tuple(map(operation_card, data["operations"])))


def new_game(mode: str, names: Sequence[str], deck: Deck, rng: Random) -> Record[Position]:
    """Shuffle and deal."""
    check_seats(mode, len(names))
    dealt = HAND_SIZE * len(names)
    if len(deck.numbers) <= dealt:
        sizes = {"count": len(deck.numbers), "players": len(names), "needed": dealt}
        raise UnreadableError("mia.errors.deck_too_small", **sizes)
    numbers = shuffled(deck.numbers, rng)
    deal = {
        "mode": mode,
        "players": names,
        "hands": [numbers[first : first + HAND_SIZE] for first in range(0, dealt, HAND_SIZE)],
        "numbers": numbers[dealt:],
        "operations": shuffled(deck.operations, rng),
    }
    return Record(Position.from_deal(deal, HIGHEST_LARGE_CARD))
