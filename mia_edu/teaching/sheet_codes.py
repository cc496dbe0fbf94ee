"""The short code on a printed sheet, and the questions that it stands for."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from mia_edu.errors import UnreadableError, quoted

# Crockford's base 32: none of them can be taken for another.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
LENGTH, BITS = 6, 30


class Item(NamedTuple):
    """A question on paper: the name of its row, and what it asks, as "8+5" or "7+?=10"."""

    row: str
    asked: str


def digest(items: Iterable[Item], salt: str = "") -> int:
    text = "\n".join([salt, *map(" ".join, items)])
    return int.from_bytes(sha256(text.encode()).digest()[:4]) % (1 << BITS)


def code_for(number: int) -> str:
    letters = "".join(_LETTERS[number >> shift & 31] for shift in range(BITS - 5, -1, -5))
    return f"{letters[:3]}-{letters[3:]}"


def number_in(typed: object) -> int:
    """Case, spaces and dashes do not matter, and "O" is a zero."""
    letters = "".join(filter(str.isalnum, str(typed)[:40])).upper().translate(_MISREAD)
    if len(letters) != LENGTH or not set(letters) <= set(_LETTERS):
        raise UnreadableError("records.errors.not_code", text=quoted(typed))
    return sum(_LETTERS.index(letter) << 5 * at for at, letter in enumerate(reversed(letters)))


def read_code(typed: object) -> str:
    return code_for(number_in(typed))
