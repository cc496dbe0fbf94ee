"""Reading what users bring: files as Windows saves them, JSON within limits, and its fields."""

import json
import re
import unicodedata
from base64 import b64decode
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from numbers import Integral
from os import PathLike
from typing import Any, BinaryIO, TypeVar

from mia_edu.decoding import text_of
from mia_edu.errors import UnreadableError, quoted

Json = dict[str, Any]
Choice = TypeVar("Choice", bound=str)

MAX_BYTES = 4_000_000
MAX_NESTING = 20
MAX_NAME = 100
_YEAR_2200 = 7_258_118_400
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = re.compile(
    r"[\x1a\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb]"
)
# These two stay: Persian and Indian names are spelt with them.
_JOINERS = "\u200c\u200d "


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise UnreadableError("errors.too_big", megabytes=f"{limit / 1e6:g}")


def opened(path: str | PathLike[str]) -> BinaryIO:
    with _readable(path):
        return open(path, "rb")


def read_file(path: str | PathLike[str], limit: int = MAX_BYTES) -> bytes:
    with _readable(path), open(path, "rb") as file:
        data = file.read(limit + 1)
    check_size(len(data), limit)
    return data


@contextmanager
def _readable(path: str | PathLike[str]) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise UnreadableError("errors.no_file", path=path) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UnreadableError("errors.cannot_read", path=path, reason=reason) from None


def decode(data: bytes) -> str:
    text = text_of(data)
    if text is None:
        raise UnreadableError("errors.not_text")
    return text


def parse_json(source: bytes | str, limit: int = MAX_BYTES) -> Json:
    check_size(len(source), limit)
    text = (decode(source) if isinstance(source, bytes) else source).lstrip("\ufeff")
    if not text.strip():
        raise UnreadableError("errors.empty")
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        key = "errors.json_extra" if error.msg == "Extra data" else "errors.json"
        raise UnreadableError(key, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise UnreadableError("errors.too_deep", limit=MAX_NESTING) from None
    except UnreadableError:
        raise
    except ValueError:
        raise UnreadableError("errors.huge_number") from None
    if isinstance(value, dict | list):
        _check_depth(value)
    if not isinstance(value, dict):
        raise UnreadableError("errors.not_object")
    return value


def _check_depth(value: Json | list[Any]) -> None:
    """Keys that we do not know are kept, compared and written again, far down the call stack."""
    level: list[Any] = [value]
    for _ in range(MAX_NESTING):
        held = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in held for item in items if isinstance(item, (dict, list))]
    if level:
        raise UnreadableError("errors.too_deep", limit=MAX_NESTING)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    result: Json = {}
    for key, value in pairs:
        if key in result and result[key] != value:
            raise UnreadableError("errors.repeated_key", field=quoted(key))
        result[key] = value
    return result


def field(data: Mapping[str, object], name: str) -> Any:
    if name not in data:
        raise UnreadableError("errors.missing", field=name)
    return data[name]


def as_list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise UnreadableError("errors.not_list", field=name)
    return list(value)


def list_field(data: Mapping[str, object], name: str) -> list[Any]:
    return as_list(field(data, name), name)


def as_whole(value: object, name: str, low: int, high: int) -> int:
    """A whole number in a range. Digits in a string count, as links and forms send them."""
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,30}\s*", value):
        value = int(value)
    if isinstance(value, Integral) and not isinstance(value, bool):
        value = int(value)  # NumPy's, say
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise UnreadableError("errors.range", field=name, low=low, high=high, text=quoted(value))
    return value


def as_seconds(value: object, name: str) -> float:
    """A duration, or a moment counted from 1970."""
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not 0 <= value <= _YEAR_2200
    ):
        raise UnreadableError("errors.seconds", field=name, text=quoted(value))
    return float(value)


def whole_field(data: Mapping[str, object], name: str, low: int, high: int) -> int:
    return as_whole(field(data, name), name, low, high)


def as_choice(value: object, name: str, choices: Collection[Choice]) -> Choice:
    word = value.strip().lower() if isinstance(value, str) else None
    for choice in choices:
        if choice == word:
            return choice
    listed = ", ".join(choices)
    raise UnreadableError("errors.choice", field=name, choices=listed, text=quoted(value))


def choice_field(data: Mapping[str, object], name: str, choices: Collection[Choice]) -> Choice:
    return as_choice(field(data, name), name, choices)


def one_line(text: str) -> str:
    """Text without the codes that could drive a terminal, or turn round what follows it."""
    if not text.isprintable():
        text = _CONTROLS.sub(" ", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def as_name(value: object) -> str:
    """A person's name, on one line and with no control codes."""
    if isinstance(value, str):
        name = unicodedata.normalize("NFC", one_line(value[:1000]))
        if name.strip(_JOINERS) and len(name) <= MAX_NAME and len(value) <= 1000:
            return name
    raise UnreadableError("errors.name", limit=MAX_NAME, text=quoted(value))


def uploaded(action: Mapping[str, object]) -> bytes:
    """The bytes of a file that a board sent."""
    data = str(field(action, "data"))
    check_size(len(data) * 3 // 4 - 2)
    try:
        return b64decode(data, validate=True)
    except ValueError:
        raise UnreadableError("errors.not_text") from None
