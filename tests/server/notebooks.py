"""Small notebooks, as a teacher might write them."""

import nbformat

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
STEPPER = "from mia_edu import Stepper\nStepper(seed=3)"


def write_notebook(folder, name, *cells, lang="en", **about):
    """A cell that starts with "#" is prose."""
    made = [
        (nbformat.v4.new_markdown_cell if cell.startswith("#") else nbformat.v4.new_code_cell)(cell)
        for cell in cells
    ]
    path = folder / lang / f"{name}.ipynb"
    path.parent.mkdir(parents=True, exist_ok=True)
    metadata = {"kernelspec": KERNEL} | ({"mia_edu": about} if about else {})
    nbformat.write(nbformat.v4.new_notebook(cells=made, metadata=metadata), path)
    return path
