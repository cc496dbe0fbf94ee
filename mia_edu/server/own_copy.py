"""A teacher's own copy of the lessons."""

import json
from pathlib import Path

from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES
from mia_edu.server.library import notebooks_dir


def _without_outputs(path: Path) -> str:
    """A stored board is only a reference to a kernel that has gone, and shows as an error."""
    notebook = json.loads(path.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def _write_new(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except OSError:
        # Half a notebook would pass for an edited one, and never be mended.
        path.unlink()
        raise


def copy_lessons(folder: Path) -> None:
    """Add the notebooks that the folder lacks. One that is there is never touched."""
    for lang in LANGUAGES:
        for source in (notebooks_dir() / lang).glob("*.ipynb"):
            target = folder / lang / source.name
            try:
                if not target.exists():
                    _write_new(target, _without_outputs(source))
            except OSError as error:
                reason = error.strerror or error
                raise MiaError("errors.cannot_write", path=target, reason=reason) from error
