"""Writes Python's types as TypeScript's, for values that travel as JSON."""

import json
import typing
from collections import Counter, abc
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints, is_typeddict

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    None: "null",
    NoneType: "null",
    typing.Never: "never",
    Any: "unknown",
    object: "unknown",
}
_WRAPPERS = (typing.Required, typing.NotRequired, typing.Annotated)


class UntranslatableError(TypeError):
    """A type that JSON cannot carry, or that this module does not know."""


def typed_dicts_in(hints: Iterable[Any], known: Iterable[type] = ()) -> list[type]:
    """Every TypedDict that these types lead to, short of the known ones."""
    found: list[type] = []
    seen, waiting = set(known), list(hints)
    while waiting:
        hint = waiting.pop()
        waiting += get_args(hint)
        if is_typeddict(hint := get_origin(hint) or hint) and hint not in seen:
            seen.add(hint)
            found.append(hint)
            waiting += get_type_hints(hint).values()
    return sorted(found, key=lambda kind: (kind.__module__, kind.__qualname__))


def names_for(kinds: list[type], taken: Iterable[str] = ()) -> dict[type, str]:
    """Each keeps its name, with that of its module in front if two would clash."""
    uses = Counter([*taken, *(kind.__name__ for kind in kinds)])
    return {kind: kind.__name__ if uses[kind.__name__] == 1 else _long_name(kind) for kind in kinds}


def _long_name(kind: type) -> str:
    module = "_".join(kind.__module__.split(".")[-2:])
    return module.title().replace("_", "") + kind.__name__


class Translator:
    def __init__(self, names: Mapping[type, str]) -> None:
        self.names = names

    def declaration(self, kind: Any) -> str:
        parameters = ", ".join(each.__name__ for each in getattr(kind, "__parameters__", ()))
        name = self.names[kind] + (f"<{parameters}>" if parameters else "")
        fields = "".join(self._fields(kind))
        body = f"{{\n{fields}}}" if fields else "Record<never, never>"
        return f"export type {name} = {body};\n"

    def _fields(self, kind: Any) -> Iterator[str]:
        for key, hint in get_type_hints(kind, include_extras=True).items():
            # `__optional_keys__` misses a marker that is written inside quotes.
            optional = get_origin(hint) is typing.NotRequired or (
                key in kind.__optional_keys__ and get_origin(hint) is not typing.Required
            )
            written = self.at(f"{kind.__module__}.{kind.__name__}[{key!r}]", hint)
            name = key if key.isidentifier() else json.dumps(key)
            yield f"  {name}{'?' * optional}: {written};\n"

    def at(self, place: str, hint: Any) -> str:
        """The translation, or an error that says where the type was written."""
        try:
            return self._type(hint)
        except UntranslatableError as error:
            raise UntranslatableError(f"{place}: {error}") from None

    def _type(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in _WRAPPERS:
            return self._type(arguments[0])
        if origin in (typing.Union, UnionType):
            return _union(map(self._type, arguments))
        if origin is typing.Literal:
            return _union(map(_literal, arguments))
        if is_typeddict(origin):
            return f"{self.names[origin]}<{', '.join(map(self._type, arguments))}>"
        if origin in (list, abc.Sequence) or (origin is tuple and arguments[-1:] == (...,)):
            item = self._type(arguments[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self._type, arguments))}]"
        if origin in (dict, abc.Mapping):
            return self._record(*arguments)
        return self._named(hint)

    def _record(self, key: Any, value: Any) -> str:
        if key in (str, int):
            return f"Record<string, {self._type(value)}>"
        if (keys := self._type(key)).startswith('"'):
            return f"Partial<Record<{keys}, {self._type(value)}>>"
        raise UntranslatableError(f"{key!r} cannot be the key of a JSON object")

    def _named(self, hint: Any) -> str:
        if hint in _PLAIN:
            return _PLAIN[hint]
        if is_typeddict(hint):
            return self.names[hint]
        if isinstance(hint, TypeVar):
            return hint.__name__
        if isinstance(hint, typing.NewType):
            return self._type(hint.__supertype__)
        if isinstance(hint, type) and issubclass(hint, Enum):
            return _union(map(_literal, hint))
        raise UntranslatableError(f"{hint!r} has no translation into TypeScript")


def _union(members: Iterable[str]) -> str:
    # Sorted, because Python's cache of unions may hand back the members in any order.
    return " | ".join(sorted(set(members), key=lambda member: (member == "null", member)))


def _literal(value: object) -> str:
    if not isinstance(value, str | int | None):
        raise UntranslatableError(f"{value!r} cannot be written in JSON")
    return json.dumps(value, ensure_ascii=False)
