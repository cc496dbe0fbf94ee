"""Run notebooks and store their outputs, for nbval to compare: `python -m tools.notebooks [NAME]`.

Only the text of each output is stored. A stored widget would show as an error until it is run.
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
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
