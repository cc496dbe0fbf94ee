"""A deck as a spreadsheet: one row a card, with its copies and its points."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations_with_replacement

from mia_edu import reading
from mia_edu.errors import MiaError, UnreadableError, quoted
from mia_edu.games.cards import (
    EXTRA_TIME,
    HAND_SIZE,
    WILD,
    Operation,
    OperationCard,
    Option,
    Special,
    number_card,
    operation_card,
    plays_for,
)
from mia_edu.games.facts import tidy
from mia_edu.games.mia.deck import Deck
from mia_edu.locale import Words
from mia_edu.spreadsheets import Row, read_rows

MOST_CARDS = 500
_MOST_FAULTS_TOLD = 5
_HEADERS = {
    "card": ("card", "cards", "carta", "cartas"),
    "copies": ("copies", "count", "quantity", "qty", "howmany", "copias", "cantidad", "unidades"),
    "points": ("points", "point", "puntos", "punto"),
}
_SPELLINGS = {
    "suma|sum": "+",
    "difference|diferencia|resta": "-",
    r"^comodin$": WILD,
    r"^tiempo-?extra$": EXTRA_TIME,
    r"^espejo$": Special.MIRROR,
    r"^reciclaje$": Special.RECYCLE,
}

Card = str | Operation | Special


class DeckError(UnreadableError):
    """The faults of a deck, each with its row, so that all can be put right at once."""

    def __init__(self, faults: Sequence[tuple[int, MiaError]]) -> None:
        super().__init__("decks.row")
        self.faults = sorted(faults, key=lambda fault: fault[0])

    def message(self, words: Words) -> str:
        told, rest = self.faults[:_MOST_FAULTS_TOLD], self.faults[_MOST_FAULTS_TOLD:]
        lines = [words(self.key, row=row, cause=fault.message(words)) for row, fault in told]
        return " ".join(lines + [words("decks.more", n=len(rest))] * bool(rest))


def read_deck(source: bytes | str) -> Deck:
    """A deck from the contents of a CSV or XLSX file. Every card in it can be solved."""
    columns, rows = _table(read_rows(source))
    cards: list[tuple[int, Card]] = []
    faults: list[tuple[int, MiaError]] = []
    for row in rows:
        try:
            card, copies = _read_row(**{name: row.cell(i) for name, i in columns.items()})
        except MiaError as error:
            faults.append((row.number, error))
            continue
        cards += [(row.number, card)] * copies
        if len(cards) > MOST_CARDS:
            raise UnreadableError("decks.too_many", limit=MOST_CARDS)
    numbers = tuple(card for _, card in cards if not isinstance(card, OperationCard))
    operations = {row: card for row, card in cards if isinstance(card, Operation)}
    if len(numbers) > 2 * HAND_SIZE:
        faults += [
            (row, _unsolvable(c)) for row, c in operations.items() if not _solved(c, numbers)
        ]
    if faults:
        raise DeckError(faults)
    if len(numbers) <= 2 * HAND_SIZE:
        raise UnreadableError("decks.few_numbers", count=len(numbers), needed=2 * HAND_SIZE)
    if not operations:
        raise UnreadableError("decks.no_operations")
    return Deck(numbers, tuple(card for _, card in cards if isinstance(card, OperationCard)))


def write_deck(deck: Deck, words: Words) -> str:
    """CSV that any spreadsheet opens. Options are in words, as "+5/-4" would become a formula."""
    words = Words(words.fallback)  # only Spanish and English are read back

    def option(half: Option) -> str:
        return words("decks.sum" if half.sign == "+" else "decks.difference", value=half.value)

    rows = [[words(f"decks.columns.{column}") for column in _HEADERS]]
    for card, copies in Counter[Card]([*deck.numbers, *deck.operations]).items():
        if isinstance(card, Operation):
            rows.append([" / ".join(map(option, card.options)), str(copies), str(card.points)])
        else:
            rows.append([card if card.isdigit() else words(f"common.card.{card}"), str(copies), ""])
    # Excel needs the BOM to read UTF-8 and, where decimals take a comma, semicolons.
    return "\ufeff" + "".join(words("decks.separator").join(row) + "\r\n" for row in rows)


def _plain(cell: str) -> str:
    letters = unicodedata.normalize("NFD", tidy(cell))
    return "".join(char for char in letters if not unicodedata.combining(char))


def _header(row: Row) -> dict[str, int]:
    cells = list(enumerate(_plain(cell).strip(":*") for cell in row.cells))
    return {name: i for i, cell in cells[::-1] for name in _HEADERS if cell in _HEADERS[name]}


def _table(rows: Sequence[Row]) -> tuple[dict[str, int], Sequence[Row]]:
    """Which column is which, and the rows below any title and header."""
    headers = [
        (place, header) for place, row in enumerate(rows) if "card" in (header := _header(row))
    ]
    if not headers:
        if _header(rows[0]):
            raise UnreadableError("decks.no_card_column", row=rows[0].number)
        first = min(next(i for i, cell in enumerate(row.cells) if cell) for row in rows)
        return {name: first + i for i, name in enumerate(_HEADERS)}, rows
    place, columns = max(headers, key=lambda found: len(found[1]))
    return columns, [row for row in rows[place + 1 :] if not _is_furniture(row, columns)]


def _is_furniture(row: Row, columns: dict[str, int]) -> bool:
    """The header again, or a total."""
    return _header(row) == columns or _plain(row.cell(columns["card"])).strip(":") == "total"


def _read_row(card: str, copies: str = "", points: str = "") -> tuple[Card, int]:
    read, count = _read_card(card), _whole(copies or "1", "copies", 0, MOST_CARDS)
    if points in ("", "-") or (points == "0" and not isinstance(read, Operation)):
        return read, count
    if not isinstance(read, Operation):
        raise UnreadableError("decks.no_points", text=quoted(card))
    worth = _whole(points, "points", 1, 3)
    if read.points not in (1, worth):
        raise UnreadableError("decks.two_points", text=quoted(card), points=worth)
    return replace(read, points=worth), count


def _read_card(text: str) -> Card:
    if not text:
        raise UnreadableError("decks.no_card")
    plain = _plain(text).lstrip("'=")
    for spelling, meaning in _SPELLINGS.items():
        plain = re.sub(spelling, meaning, plain)
    try:
        is_operation = "/" in plain or plain in tuple(Special)
        return operation_card(plain) if is_operation else number_card(_without_decimals(plain))
    except UnreadableError:
        worked_out = re.fullmatch(r"-[0-9]+|-?[0-9]+[.,][0-9]+|#.*", plain)
        raise UnreadableError(
            "decks.formula" if worked_out else "decks.card", text=quoted(text)
        ) from None


def _without_decimals(text: str) -> str:
    return re.sub(r"(?<=[0-9])[.,]0{1,2}$", "", text)


def _whole(text: str, column: str, low: int, high: int) -> int:
    try:
        return reading.as_whole(_without_decimals(tidy(text)), column, low, high)
    except UnreadableError:
        raise UnreadableError(f"decks.{column}", text=quoted(text), low=low, high=high) from None


def _solved(card: Operation, numbers: Sequence[str]) -> bool:
    held = Counter(numbers)
    pairs = combinations_with_replacement(held, 2)
    return any(plays_for((a, b), card.options) for a, b in pairs if a != b or held[a] > 1)


def _unsolvable(card: Operation) -> MiaError:
    first, second = (option.question for option in card.options)
    return UnreadableError("decks.unsolvable", first=first, second=second)
