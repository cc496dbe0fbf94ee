"""Runs inside Pyodide, in place of a Jupyter kernel: executes a notebook and carries its boards."""

import ast
import io
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from html import escape
from pathlib import Path
from types import ModuleType
from typing import Any

import traitlets

from mia_edu.reading import Json

NOTEBOOKS = "notebooks.json"


class Carrier(traitlets.HasTraits):
    """The little of `anywidget.AnyWidget` that a board uses. The real one would bring IPython."""

    comm = None
    post: Callable[[Json], None] | None = None

    def on_msg(self, callback: Callable[[object, Json, object], None]) -> None:
        self.deliver = callback

    def send(self, message: Json) -> None:
        if self.post:
            self.post(message)


def _execute(source: str, names: dict[str, Any]) -> object:
    """Run a cell, and return the value of its last line, as a notebook shows it."""
    tree = ast.parse(source)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<cell>", "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
    return None


def _html(value: object) -> str:
    for method in ("_repr_html_", "_repr_svg_"):
        if hasattr(value, method):
            return str(getattr(value, method)())
    return f"<pre>{escape(repr(value))}</pre>"


def run(notebook: str, post: Callable[[str], None]) -> Callable[[str], None]:
    """Execute "es/solitaire". Messages both ways are the JSON of `static/pages/notebook.js`."""
    stand_in = sys.modules["anywidget"] = ModuleType("anywidget")
    vars(stand_in)["AnyWidget"] = Carrier
    # A deeply nested file would overflow the browser's stack in the parser's C form.
    json.scanner.make_scanner = json.scanner.py_make_scanner  # type: ignore[attr-defined]
    cells = json.loads(Path(__file__).with_name(NOTEBOOKS).read_bytes())[notebook]
    boards: list[Carrier] = []
    outputs: list[Json] = []
    names: dict[str, Any] = {}

    def carry(board: Carrier) -> int:
        number = len(boards)
        boards.append(board)
        reply = {"type": "reply", "board": number}
        board.post = lambda message: post(json.dumps(reply | {"message": message}))
        return number

    for index, source in cells:
        with redirect_stdout(io.StringIO()) as printed:
            value = _execute(source, names)
        if printed.getvalue():
            outputs.append({"cell": index, "html": f"<pre>{escape(printed.getvalue())}</pre>"})
        if isinstance(value, Carrier):
            outputs.append({"cell": index, "board": carry(value)})
        elif value is not None:
            outputs.append({"cell": index, "html": _html(value)})
    post(json.dumps({"type": "outputs", "outputs": outputs}))

    def receive(text: str) -> None:
        sent = json.loads(text)
        board = boards[sent["board"]]
        board.deliver(board, sent["message"], ())

    return receive
