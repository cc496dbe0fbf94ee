"""Runs a notebook's code with no kernel, as the static site does, and a server that is busy."""

import ast
import io
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from html import escape
from typing import Any

from mia_edu.locale import set_language
from mia_edu.widgets.twins import forget_twins


def _execute(source: str, names: dict[str, Any]) -> object:
    """Run a cell, and return the value of its last line, as a notebook shows it."""
    tree = ast.parse(source)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<cell>", "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
        return None if source.rstrip().endswith(";") else value
    return None


def _html(value: object) -> str:
    for method in ("_repr_html_", "_repr_svg_"):
        if hasattr(value, method):
            return str(getattr(value, method)())
    return f"<pre>{escape(repr(value))}</pre>"


def run_cells(cells: Iterable[tuple[int, str]], board: type) -> Iterator[tuple[int, Any]]:
    """What each numbered cell shows: a `board`, or HTML. Nothing is left of the notebook before."""
    set_language(None)
    forget_twins()
    shown: list[object] = []
    names: dict[str, Any] = {"display": lambda *values: shown.extend(values)}
    for index, source in cells:
        with redirect_stdout(io.StringIO()) as printed:
            shown.append(_execute(source, names))
        if printed.getvalue():
            yield index, f"<pre>{escape(printed.getvalue())}</pre>"
        for value in shown:
            if value is not None:
                yield index, value if isinstance(value, board) else _html(value)
        shown.clear()
