"""Runs a plain notebook in the server itself, for a visitor who finds no kernel warm.

A kernel costs a second of processor and 80 MB, which a whole class cannot have at once.
"""

import ast
import asyncio
import logging
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import chdir, contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from mia_edu.locale import chosen_language, set_language
from mia_edu.reading import Json
from mia_edu.registry import ACTIVITIES
from mia_edu.server.library import Page
from mia_edu.widgets.cells import run_cells

# What tells a board where progress is kept.
_KEEPING = ("MIA_EDU_LOCAL", "MIA_EDU_DATA_DIR")
_QUICK = {*ACTIVITIES.values(), "Sheet", "display", "explain", "set_language"}
_VALUES = ast.Constant | ast.List | ast.Tuple | ast.Dict | ast.keyword | ast.Name | ast.expr_context


def _is_plain(node: ast.AST) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.module == "mia_edu" and not any(name.asname for name in node.names)
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") in _QUICK
    if isinstance(node, ast.Assign):
        return all(isinstance(name, ast.Name) and name.id not in _QUICK for name in node.targets)
    return isinstance(node, ast.Module | ast.Expr | ast.alias | _VALUES)


def is_plain(page: Page) -> bool:
    """Whether it only calls our boards with written-out values, and so is soon done."""
    try:
        return all(_is_plain(node) for code in page.code for node in ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


async def warm_up() -> None:
    """Do the slow imports before they are wanted, and let others be served in between."""
    for name in filter(ACTIVITIES.get, ACTIVITIES):
        for part in ("widget", "presenter"):
            await asyncio.sleep(0.01)
            import_module(f"mia_edu.activities.{name}.{part}")


def _keep_as_in(environment: Mapping[str, str]) -> None:
    for name in _KEEPING:
        if name in environment:
            os.environ[name] = environment[name]
        else:
            os.environ.pop(name, None)


class RunWithoutKernel:
    """`reply(board, message)` is called with what the boards say."""

    def __init__(
        self, page: Page, environment: Mapping[str, str], reply: Callable[[int, Json], None]
    ) -> None:
        from mia_edu.widgets.board import Board  # late: a classroom may never need ipywidgets

        self.outputs: list[Json] = []
        self._boards: list[Any] = []
        self._environment, self._folder = environment, page.folder
        self._lang: str | None = None
        with self._as_its_own_process():
            for cell, shown in run_cells(page.numbered_code, Board):
                if isinstance(shown, str):
                    self.outputs.append({"cell": cell, "html": shown})
                    continue
                self.outputs.append({"cell": cell, "board": len(self._boards)})
                shown.send = partial(reply, len(self._boards))
                self._boards.append(shown)

    @property
    def scripts(self) -> list[str]:
        return [board._script for board in self._boards]

    @contextmanager
    def _as_its_own_process(self) -> Iterator[None]:
        """Nothing is awaited in here, so no other visitor meets this notebook's language."""
        lang, before = chosen_language(), {n: os.environ[n] for n in _KEEPING if n in os.environ}
        set_language(self._lang)
        _keep_as_in(self._environment)
        try:
            with chdir(self._folder):
                yield
        finally:
            self._lang = chosen_language()
            set_language(lang)
            _keep_as_in(before)

    def forward(self, number: int, message: object) -> None:
        try:
            board = self._boards[number]
            with self._as_its_own_process():
                board._on_message(board, message, ())
        except Exception as error:  # as in a kernel, the board lives on
            logging.getLogger(__name__).warning("A board could not take a message: %r", error)

    def close(self) -> None:
        """ipywidgets holds on to every widget until it is closed."""
        for board in self._boards:
            board.layout.close()
            board.close()
