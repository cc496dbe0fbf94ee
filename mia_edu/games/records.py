"""A game as its deal and its moves, and the record format that stores it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import pairwise
from os import PathLike
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from mia_edu.errors import MiaError, UnreadableError, quoted
from mia_edu.games.cards import HIGHEST_CARD, HIGHEST_LARGE_CARD, HIGHEST_STAGED_CARD
from mia_edu.games.drawn import Drawn, told
from mia_edu.reading import Json, as_list, choice_field, field, parse_json, read_file

# Each format, and its highest number card. A record is written in the first that holds it.
FORMATS = {1: HIGHEST_CARD, 2: HIGHEST_LARGE_CARD, 3: HIGHEST_STAGED_CARD}
MAX_MOVES = 50_000
# Each is a package here, whose `rules.Position` follows the protocol below.
RECORDED_GAMES = ("mia", "solitaire", "sweets")
_CHANCE = ("deal", "recycle", "reshuffle")


class Move(Protocol):
    def to_json(self) -> Json: ...


class GamePosition(Protocol):
    """What a record needs from a game. Positions are immutable."""

    game: ClassVar[str]

    @property
    def over(self) -> bool: ...

    @property
    def highest(self) -> int:
        """The limit within which its cards are read: one of those in `FORMATS`."""

    @classmethod
    def from_deal(cls, data: Json, highest: int) -> Self:
        """The opening position of a record whose format has that limit."""

    def deal(self) -> Json:
        """The inverse of `from_deal`, for an opening position."""

    def read_move(self, data: Json) -> Move: ...

    @property
    def owes_chance(self) -> bool:
        """Whether a shuffle or a deal must come before any player's move."""

    def chance(self, rng: Random) -> Move:
        """An outcome for the chance that it owes."""

    def moves(self) -> Iterator[Move]:
        """What the players may do, but for wrong claims. Those that gain something come first."""

    def row(self, move: Any) -> Json:
        """A move from this position, flat, with the same keys whatever its kind."""

    def after(self, move: Any) -> Self:
        """The next position, or `IllegalMoveError`."""

    def summary(self) -> Json:
        """What `mia-edu replay --json` prints."""


P = TypeVar("P", bound=GamePosition)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Record(Drawn, Generic[P]):
    """A game so far. It links to the record one move shorter, which makes undo free."""

    position: P
    previous: "Record[P] | None" = None
    move: Any = None
    length: int = 0
    # Keys of the deal or of this move that we do not know, kept so that saving loses nothing.
    notes: Json | None = None

    def then(self, move: Move, notes: Json | None = None) -> "Record[P]":
        if self.length >= MAX_MOVES:
            raise UnreadableError("errors.too_many_moves", limit=MAX_MOVES)
        return Record(self.position.after(move), self, move, self.length + 1, notes)

    def after_chance(self) -> "Record[P]":
        """With the chance that is owed, drawn from the record's "seed" and its length."""
        record = self
        while record.position.owes_chance:
            seed = (self.steps()[0].notes or {}).get("seed")
            record = record.then(record.position.chance(Random(f"{seed} {record.length}")))
        return record

    def legal_moves(self) -> list[Json]:
        """Every move but wrong claims and chance, as the record format writes them."""
        return [move.to_json() for move in self.after_chance().position.moves()]

    def play(self, move: Json) -> "Record[P]":
        """A new record, with this move and the chance that follows it."""
        is_chance = isinstance(move, dict) and move.get("move") in _CHANCE
        return _with_written(self if is_chance else self.after_chance(), move).after_chance()

    def rows(self) -> list[Json]:
        """A plain row for each move, which `pandas.DataFrame` takes."""
        return [
            {"step": after.length, "move": after.move.to_json()["move"]}
            | before.position.row(after.move)
            for before, after in pairwise(self.steps())
        ]

    def backwards(self) -> "Iterator[Record[P]]":
        step: Record[P] | None = self
        while step:
            yield step
            step = step.previous

    def steps(self) -> "list[Record[P]]":
        """The game after 0 moves, after 1, and so on up to this one."""
        return list(self.backwards())[::-1]

    def renamed(self, names: Sequence[str]) -> "Record[P]":
        """The same game, by players of other names."""
        return record_from_json(self.to_json() | {"players": list(names)})

    def called(self, names: Sequence[str]) -> "Record[P]":
        """`renamed`, but this very record if those are its players' names."""
        return (
            self if self.steps()[0].position.deal()["players"] == [*names] else self.renamed(names)
        )

    def to_json(self) -> Json:
        opening, *steps = self.steps()
        return {
            "format": min(n for n, most in FORMATS.items() if most >= opening.position.highest),
            "game": opening.position.game,
            **opening.position.deal(),
            **(opening.notes or {}),
            "moves": [step.move.to_json() | (step.notes or {}) for step in steps],
        }

    def dumps(self) -> str:
        """The record on one line."""
        return json.dumps(self.to_json())

    def pretty(self) -> str:
        """The record with a line for each part of the deal and each move, for people to edit."""
        *deal, (_, moves) = self.to_json().items()
        head = "".join(f" {_compact(key)}: {_compact(value)},\n" for key, value in deal)
        body = ",".join(f"\n  {_compact(move)}" for move in moves)
        return f'{{\n{head} "moves": [{body}\n ]\n}}\n'

    def __str__(self) -> str:
        return told(self)

    def __repr__(self) -> str:
        return f"<Record of {self.position.game}, {self.length} moves>"


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()


def record_from_json(data: Json) -> Record[Any]:
    """Replay a record, refusing it at the first thing that is wrong."""
    version = field(data, "format")
    highest = next((most for n, most in FORMATS.items() if version in (n, str(n))), None)
    if isinstance(version, bool) or highest is None:
        raise UnreadableError("errors.format", text=quoted(version), known=max(FORMATS))
    game = choice_field(data, "game", RECORDED_GAMES)
    moves = as_list(data.get("moves", []), "moves")
    if len(moves) > MAX_MOVES:
        raise UnreadableError("errors.too_many_moves", limit=MAX_MOVES)
    opening = import_module(f"mia_edu.games.{game}.rules").Position.from_deal(data, highest)
    record = Record(opening, notes=_unknown(data, {"format", "game", "moves", *opening.deal()}))
    for written in moves:
        record = _with_written(record, written)
    return record


def _with_written(record: Record[P], written: object) -> Record[P]:
    try:
        if not isinstance(written, dict):
            raise UnreadableError("errors.not_move", text=quoted(written))
        move = record.position.read_move(written)
        return record.then(move, _unknown(written, set(move.to_json())))
    except MiaError as error:
        error.move = record.length + 1
        raise


def _unknown(data: Json, known: set[str]) -> Json | None:
    return {key: value for key, value in data.items() if key not in known} or None


def read_record(source: Record[Any] | Json | bytes | str | PathLike[str]) -> Record[Any]:
    """A record from a file's path, from its contents, or from a dict."""
    if isinstance(source, Record):
        return source
    if isinstance(source, dict):
        return record_from_json(source)
    if isinstance(source, bytes) or (isinstance(source, str) and _is_json_text(source)):
        return record_from_json(parse_json(source))
    return record_from_json(parse_json(read_file(source)))


def _is_json_text(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{")
