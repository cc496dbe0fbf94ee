"""Runs inside Pyodide, in place of a Jupyter kernel: executes a notebook and carries its boards."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import traitlets

import mia_edu
from mia_edu.reading import Json
from mia_edu.registry import ACTIVITIES
from mia_edu.widgets.cells import run_cells

NOTEBOOKS = "notebooks.json"


class Carrier(traitlets.HasTraits):
    """The little of `anywidget.AnyWidget` that a board uses. The real one would bring IPython."""

    comm = None
    layout = traitlets.Any()
    post: Callable[[Json], None] | None = None
    _picture: Callable[[], str]

    def on_msg(self, callback: Callable[[object, Json, object], None]) -> None:
        self.deliver = callback

    def send(self, message: Json) -> None:
        if self.post:
            self.post(message)


def _stand_in() -> None:
    if "anywidget" not in sys.modules:
        stand_in = sys.modules["anywidget"] = ModuleType("anywidget")
        vars(stand_in)["AnyWidget"] = Carrier
        # The site has no classes, and `from mia_edu import *` must not look for them.
        mia_edu.__all__.remove("class_answers")
    # A deeply nested file would overflow the browser's stack in the parser's C form.
    json.scanner.make_scanner = json.scanner.py_make_scanner  # type: ignore[attr-defined]


@cache
def _notebooks() -> dict[str, list[tuple[int, str]]]:
    return dict(json.loads(Path(__file__).with_name(NOTEBOOKS).read_bytes()))


def warm_one() -> bool:
    """Load one more activity before it is asked for. False when there is none left."""
    _stand_in()
    widgets = (name for name, widget in ACTIVITIES.items() if widget)
    names = (f"mia_edu.activities.{n}.{part}" for n in widgets for part in ("widget", "presenter"))
    name = next((name for name in names if name not in sys.modules), None)
    return bool(name and import_module(name))


def _shown(notebook: str, begin: Callable[[int], None]) -> Iterator[tuple[int, Carrier | str]]:
    """Each cell's boards and HTML."""
    _stand_in()

    def cells() -> Iterator[tuple[int, str]]:
        for index, source in _notebooks()[notebook]:
            begin(index)
            yield index, source

    return run_cells(cells(), Carrier)


def run(notebook: str, post: Callable[[str], None]) -> Callable[[str], None]:
    """Execute "es/solitaire". Messages both ways are the JSON of `static/pages/notebook.js`."""
    boards: list[Carrier] = []

    def carry(board: Carrier) -> int:
        number = len(boards)
        boards.append(board)
        reply = {"type": "reply", "board": number}
        board.post = lambda message: post(json.dumps(reply | {"message": message}))
        return number

    outputs = [
        {"cell": cell, "html": one} if isinstance(one, str) else {"cell": cell, "board": carry(one)}
        for cell, one in _shown(notebook, lambda _: None)
    ]
    post(json.dumps({"type": "outputs", "outputs": outputs}))

    def receive(text: str) -> None:
        sent = json.loads(text)
        board = boards[sent["board"]]
        board.deliver(board, sent["message"], ())

    return receive


def rehearse(notebooks: str) -> None:
    """For `rehearsal.py`: print a line as each cell begins, and each notebook's pictures."""
    for notebook in json.loads(notebooks):
        now: Json = {"notebook": notebook, "cell": 0}

        def say(now: Json = now, **news: object) -> None:
            now.update(news)
            print(json.dumps(now), flush=True)

        try:
            shown = list(_shown(notebook, lambda cell: say(cell=cell)))
        except Exception as error:
            say(cause=f"{type(error).__name__}: {error}")
            return
        still = ((cell, one if isinstance(one, str) else one._picture()) for cell, one in shown)
        say(outputs=[{"cell": cell, "html": html} for cell, html in still])
