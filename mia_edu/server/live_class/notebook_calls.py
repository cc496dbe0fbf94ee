"""The calls in a notebook's code, which is read and never run."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress

from mia_edu.reading import Json

_NOT_LITERAL = (SyntaxError, ValueError, TypeError, RecursionError, MemoryError)


def _value(node: ast.expr, named: Json) -> object:
    """None for whatever is worked out when the notebook runs."""
    with suppress(*_NOT_LITERAL):
        return named.get(node.id) if isinstance(node, ast.Name) else ast.literal_eval(node)
    return None


def calls_in(cells: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str, Json]]:
    """The cell, name and arguments of each call. The first argument with no name is under ""."""
    named: Json = {}
    for place, source in cells:
        statements: list[ast.stmt] = []
        with suppress(*_NOT_LITERAL):
            statements = ast.parse(source).body
        for statement in statements:
            for call in (node for node in ast.walk(statement) if isinstance(node, ast.Call)):
                given = {f"{at or ''}": _value(each, named) for at, each in enumerate(call.args)}
                given |= {str(each.arg): _value(each.value, named) for each in call.keywords}
                yield place, getattr(call.func, "id", getattr(call.func, "attr", "")), given
            # A name that is changed in any way but a plain assignment is no longer known.
            if not isinstance(statement, ast.Expr) or _calls_a_method(statement, named):
                for node in ast.walk(statement):
                    named.pop(getattr(node, "id", ""), None)
            if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
                named[statement.targets[0].id] = _value(statement.value, named)


def _calls_a_method(statement: ast.stmt, named: Json) -> bool:
    owners = (node.value for node in ast.walk(statement) if isinstance(node, ast.Attribute))
    return any(getattr(owner, "id", "") in named for owner in owners)
