"""Run notebooks and store their outputs, for tests to compare: `python -m tools.notebooks [NAME]`.

Only the text of each output is stored. A stored widget would show as an error until it is run.
"""

import ast
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from mia_edu.teaching.course import LESSONS

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def results(notebook: NotebookNode) -> Iterator[tuple[NotebookNode, object]]:
    """Each code cell of a lesson, and what its last line gives. It takes no kernel."""
    names: dict[str, Any] = {}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            *before, last = map(ast.unparse, ast.parse(cell.source).body)
            exec("\n".join(before), names)
            yield cell, eval(last, names)


def _run_here(notebook: NotebookNode) -> None:
    for count, (cell, result) in enumerate(results(notebook), 1):
        data = {"text/plain": repr(result)}
        output = nbformat.v4.new_output("execute_result", data, execution_count=count)
        cell.execution_count, cell.outputs = count, [] if result is None else [output]


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    if path.stem in LESSONS:
        _run_here(notebook)
    else:
        NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
    notebook.metadata = {"kernelspec": KERNEL, "mia_edu": notebook.metadata["mia_edu"]}
    notebook.nbformat_minor = 5
    for index, cell in enumerate(notebook.cells):
        cell.id = f"cell-{index}"
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.data, output.metadata = {"text/plain": output.data["text/plain"]}, {}
    nbformat.write(notebook, path)


def main(names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as data:
        os.environ["MIA_EDU_DATA_DIR"] = data
        for path in sorted(NOTEBOOKS.glob("*/*.ipynb")):
            if path.stem in names or not names:
                refresh(path)
                print(path.relative_to(NOTEBOOKS))


if __name__ == "__main__":
    main(sys.argv[1:])
