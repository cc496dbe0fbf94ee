"""A teacher's own copy of the lessons."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_documents_path

from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES, Words
from mia_edu.reading import Json
from mia_edu.server.library import Library, notebooks_dir, with_boards_in
from mia_edu.server.untouched import COPIED, mark

_REMEMBERED = "own-lessons.json"
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def own_folder(data_dir: Path) -> Path:
    """The folder that `mia-edu lab` last opened, or else the one that it will make."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        remembered = json.loads((data_dir / _REMEMBERED).read_bytes())
        if remembered["version"] == 1 and Path(remembered["folder"]).is_dir():
            return Path(remembered["folder"])
    return user_documents_path() / "mia-edu"


def remember_folder(folder: Path, data_dir: Path) -> None:
    with _writing(data_dir / _REMEMBERED) as path:
        data_dir.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"version": 1, "folder": str(folder)}), encoding="utf-8")


@contextmanager
def _writing(path: Path) -> Iterator[Path]:
    try:
        yield path
    except OSError as error:
        reason = error.strerror or error
        raise MiaError("errors.cannot_write", path=path, reason=reason) from error


def _notebook(cells: list[Json], about: Json) -> Json:
    return {
        "cells": [{"id": f"cell-{n}", "metadata": {}} | cell for n, cell in enumerate(cells)],
        "metadata": {"kernelspec": _KERNEL, "mia_edu": about},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _notebooks(lang: str) -> Iterator[tuple[str, Json]]:
    """Ours by file name, with the pages of the activities that have no file.

    The first of each name is the one to keep.
    """
    for path in (notebooks_dir() / lang).glob("[!.]*.ipynb"):
        yield path.name, json.loads(path.read_text(encoding="utf-8"))
    for page in Library().unwritten(lang).values():
        about = {"kind": "app", "order": page.order, "summary": page.summary, "title": page.title}
        cells = [{"cell_type": "code", "source": source} for source in page.code]
        yield page.path.name, _notebook(cells, about)
    if (fallback := Words(lang).fallback) != lang:
        for name, notebook in _notebooks(fallback):
            yield name, notebook | {"cells": [with_boards_in(lang, c) for c in notebook["cells"]]}


def _without_outputs(notebook: Json) -> str:
    """A stored board is only a reference to a kernel that has gone, and shows as an error."""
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
        for name, notebook in _notebooks(lang):
            with _writing(folder / lang / name) as target:
                if not target.exists():
                    notebook["metadata"].setdefault("mia_edu", {})[COPIED] = mark(notebook)
                    _write_new(target, _without_outputs(notebook))


def start_lesson(path: Path, words: Words) -> None:
    """Write a short lesson for an author to change. It has no title but its first heading."""
    imports = "from mia_edu import Model, QuickCheck, Sheet, set_language"
    text = words.table("authoring.template")
    parts = (
        ("markdown", "slide", text["title"]),
        ("markdown", "notes", text["how"]),
        ("code", "skip", f'{imports}\n\nset_language("{words.lang}")'),
        ("markdown", "slide", text["question"]),
        ("markdown", "fragment", text["answer"]),
        ("markdown", "slide", text["frames"]),
        ("code", "-", 'Model("frames", ["8+5", "7+4"])'),
        ("markdown", "notes", text["notes"]),
        ("markdown", "slide", text["check"]),
        ("code", "-", 'QuickCheck(["9+4", "8+6", "7+5"])'),
        ("code", "skip", 'Sheet(frames="8+3, 7+5", sums="8+4, 7+4, 5+8")'),
    )
    cells: list[Json] = [
        {"cell_type": kind, "metadata": {"slideshow": {"slide_type": role}}, "source": source}
        for kind, role, source in parts
    ]
    with _writing(path):
        if path.exists():
            raise MiaError("authoring.exists", path=path)
        _write_new(path, _without_outputs(_notebook(cells, {"kind": "lesson"})))
