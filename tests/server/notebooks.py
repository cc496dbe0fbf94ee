"""Small notebooks, as a teacher might write them."""

import base64

import nbformat
from playwright.sync_api import expect

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# Two pixels wide.
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABAQAAAADcWUInAAAACklEQVR42mNgAAAAAgAB5Sfe/AAAAABJRU5ErkJggg=="
)
STEPPER = "from mia_edu import Stepper\nStepper(seed=3)"


def _cell(cell):
    kind, source = cell if isinstance(cell, tuple) else (None, cell)
    new = nbformat.v4.new_markdown_cell if source.startswith("#") else nbformat.v4.new_code_cell
    return new(source, metadata={"slideshow": {"slide_type": kind}} if kind else {})


def write_notebook(folder, name, *cells, lang="en", **about):
    """A cell that starts with "#" is prose. One may be given as (slide type, source)."""
    made = list(map(_cell, cells))
    path = folder / lang / f"{name}.ipynb"
    path.parent.mkdir(parents=True, exist_ok=True)
    metadata = {"kernelspec": KERNEL} | ({"mia_edu": about} if about else {})
    nbformat.write(nbformat.v4.new_notebook(cells=made, metadata=metadata), path)
    return path


def draw_every_board(page):
    """Scroll through a lesson, whose boards start as they come near."""
    expect(page.locator(".mia-notebook")).to_have_attribute("data-state", "ready", timeout=120_000)
    for board in page.locator(".is-board").all():
        board.scroll_into_view_if_needed()
        expect(board.locator(".mia-stage")).to_be_visible()


def edit_notebook(path, kind, more):
    """Add to the first cell of this kind, and save as JupyterLab does."""
    notebook = nbformat.read(path, as_version=4)
    next(cell for cell in notebook.cells if cell.cell_type == kind).source += more
    nbformat.write(notebook, path)
