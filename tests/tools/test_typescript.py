from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum
from typing import Any, Generic, Literal, NotRequired, Required, TypedDict, TypeVar

import pytest

from tools.typescript import Translator, UntranslatableError, names_for, typed_dicts_in

T = TypeVar("T")
Sign = StrEnum("Sign", {"PLUS": "+", "MINUS": "−"})


class Choice(TypedDict, Generic[T]):
    value: T


class Sparse(TypedDict, total=False):
    note: str
    seat: Required[int]


class Tree(Sparse):
    branches: "NotRequired[list[Tree]]"
    choice: Choice[int]


def declared(kind):
    translator = Translator(names_for(typed_dicts_in([kind])))
    return "".join(map(translator.declaration, translator.names))


@pytest.mark.parametrize(
    ("hint", "written"),
    [
        (int | float | None, "number | null"),
        (list[str | bool], "(boolean | string)[]"),
        (Sequence[tuple[int, str]], "[number, string][]"),
        (tuple[int, ...], "number[]"),
        (Literal["a", 1, True], '"a" | 1 | true'),
        (dict[int, Any], "Record<string, unknown>"),
        (Mapping[Sign, int], 'Partial<Record<"+" | "−", number>>'),
    ],
)
def test_what_json_can_carry_is_translated(hint, written):
    assert Translator({}).at("here", hint) == written


def test_typed_dicts_may_inherit_recur_and_be_generic():
    assert declared(Tree) == (
        "export type Choice<T> = {\n  value: T;\n};\n"
        "export type Tree = {\n  note?: string;\n  seat: number;\n"
        "  branches?: Tree[];\n  choice: Choice<number>;\n};\n"
    )


@pytest.mark.parametrize(
    "hint",
    [bytes, set[int], list, Callable[[], int], dict[tuple[int, int], int], Enum("Plain", "A")],
)
def test_anything_else_is_refused_with_its_place(hint):
    class Odd(TypedDict):
        field: list[hint]

    with pytest.raises(UntranslatableError, match=r"Odd\['field'\]"):
        declared(Odd)
