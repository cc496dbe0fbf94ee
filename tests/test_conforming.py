from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from tests.conforming import faults, untyped_in


class Card(TypedDict):
    code: str
    worth: NotRequired[float]


class Table(TypedDict):
    screen: Literal["table"]
    cards: Sequence[Card]
    last: tuple[int, Card] | None
    art: dict[str, str]


class Menu(TypedDict):
    screen: Literal["menu"]
    level: str
    stars: int


CARD = {"code": "8"}
TABLE = {"screen": "table", "cards": [CARD, CARD | {"worth": 1}], "last": [0, CARD], "art": {}}


def test_a_value_of_the_type_has_no_faults():
    assert faults(TABLE, Menu | Table) == []


def test_a_renamed_key_is_found_under_both_names():
    assert faults(TABLE | {"cards": [CARD, {"name": "8"}]}, Menu | Table, "view") == [
        "view['cards'][1] lacks 'code'",
        "view['cards'][1] has 'name', which Card does not declare",
    ]


@pytest.mark.parametrize(
    "change",
    [
        {"screen": "tables"},
        {"cards": None},
        {"cards": "8"},
        {"last": [0]},
        {"last": [True, CARD]},
        {"last": [0.5, CARD]},
        {"art": {"8": 8}},
    ],
)
def test_a_value_of_another_type_is_found(change):
    (fault,) = faults(TABLE | change, Table)
    assert fault.startswith(f"value[{next(iter(change))!r}]")


@pytest.mark.parametrize("loose", [Any, object, dict, list[dict[str, Any]] | None])
def test_an_untyped_place_is_found_at_any_depth(loose):
    class Loose(TypedDict):
        table: Table
        extras: NotRequired[loose]

    assert untyped_in(Menu | list[Loose], "view") == ["Loose['extras']"]
