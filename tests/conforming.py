"""Holds a value that has travelled as JSON to the type that was declared for it."""

from collections.abc import Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

fields_of = cache(get_type_hints)
_PLAIN = {str: (str,), bool: (bool,), int: (int,), float: (int, float), NoneType: (NoneType,)}


def members_of(hint):
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def faults(value, hint, place="value"):
    """Every way in which it differs. Of a union's members, the nearest is the one reported."""
    if type(value) is hint:
        return []
    found = []
    for member in members_of(hint):
        found.append(_faults(value, member, place))
        if not found[-1]:
            break
    return min(found, key=len)


def _faults(value, hint, place):
    if is_typeddict(hint) and isinstance(value, dict):
        return _key_faults(value, hint, place)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (dict, Mapping) and isinstance(value, dict):
        parts = [(key, part, arguments[1]) for key, part in value.items()]
    elif origin is tuple and ... not in arguments and isinstance(value, list):
        if len(value) != len(arguments):
            return [f"{place} has {len(value)} items, not {len(arguments)}"]
        parts = zip(range(len(value)), value, arguments, strict=True)
    elif origin in (list, tuple, Sequence) and isinstance(value, list):
        parts = [(index, part, arguments[0]) for index, part in enumerate(value)]
    else:
        return [] if _is_plainly(value, hint) else [f"{place} is {value!r:.40}, not {hint}"]
    return [fault for key, part, kind in parts for fault in faults(part, kind, f"{place}[{key!r}]")]


def _key_faults(value, hint, place):
    fields = fields_of(hint)
    found = [f"{place} lacks {key!r}" for key in sorted(hint.__required_keys__ - value.keys())]
    for key, part in value.items():
        if key in fields:
            found += faults(part, fields[key], f"{place}[{key!r}]")
        else:
            found.append(f"{place} has {key!r}, which {hint.__name__} does not declare")
    return found


def _is_plainly(value, hint):
    if get_origin(hint) is Literal:
        return any(type(value) is type(one) and value == one for one in get_args(hint))
    return hint in (Any, object) or type(value) in _PLAIN.get(hint, ())


def untyped_in(hint, place):
    """The places in a type where any value would do."""
    if is_typeddict(hint):
        parts = [(kind, f"{hint.__name__}[{key!r}]") for key, kind in fields_of(hint).items()]
    elif hint in (Any, object, dict, list, tuple):
        return [place]
    else:
        parts = [(kind, place) for kind in get_args(hint)]
    return [found for part in parts for found in untyped_in(*part)]
