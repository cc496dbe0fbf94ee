"""The settings of an activity, which arrive as Python arguments or as the text of a link."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mia_edu import reading
from mia_edu.errors import UnreadableError, quoted
from mia_edu.reading import Json

MAX_SEED = 10**18
_YES, _NO = ("true", "1", "yes", "on", "si", "sí"), ("false", "0", "no", "off")


@dataclass(frozen=True)
class Setting:
    default: Any
    read: Callable[[Any, str], Any]
    # What a teacher can choose from, where the values can be listed.
    choices: tuple[Any, ...] = ()
    # False for anything that a link must not set, such as the path of a file.
    in_link: bool = True


def choice(*choices: str | int, default: str | int | None) -> Setting:
    by_text = {str(option): option for option in choices}
    return Setting(default, lambda v, n: by_text[reading.as_choice(str(v), n, by_text)], choices)


def whole(low: int, high: int, default: int | None = None) -> Setting:
    return Setting(default, lambda value, name: reading.as_whole(value, name, low, high))


def flag(default: bool) -> Setting:
    def read(value: object, name: str) -> bool:
        return reading.as_choice(str(value), name, _YES + _NO) in _YES

    return Setting(default, read, (True, False))


def read_names(value: object, name: str) -> tuple[str, ...]:
    """Names as a list, or as text with commas between them."""
    if isinstance(value, str):
        value = [part for part in value.replace("\n", ",").split(",") if part.strip()]
    return tuple(map(reading.as_name, reading.as_list(value, name)))


def read_settings(
    known: Mapping[str, Setting], given: Mapping[str, Any], labels: Mapping[str, str] | None = None
) -> Json:
    """Every setting's value. One that is absent or None takes its default.

    A form gives its `labels`, so that a refusal calls a setting what the teacher saw it called.
    """
    values = {name: setting.default for name, setting in known.items()}
    for name, value in given.items():
        if name not in known:
            listed = ", ".join(known)
            raise UnreadableError("errors.unknown_setting", text=quoted(name), choices=listed)
        if value is not None:
            values[name] = known[name].read(value, (labels or {}).get(name, name))
    return values
