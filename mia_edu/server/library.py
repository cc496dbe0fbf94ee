"""The notebooks that the app shows, and what their metadata says about them."""

import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mia_edu.locale import LANGUAGES
from mia_edu.reading import Json

# It teaches Python, and the app shows no code.
LAB_ONLY = "python-api"
_LAST = 1000
_DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


def notebooks_dir() -> Path:
    """Our own notebooks: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return next(filter(Path.is_dir, (package / "notebooks", package.parent / "notebooks")))


@dataclass(frozen=True)
class Page:
    """A notebook. An app is one board that fills the screen; anything else is a lesson."""

    path: Path
    is_app: bool
    title: str
    summary: str
    order: int
    cells: list[Json]

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def lang(self) -> str:
        return self.path.parent.name


def _read(path: Path) -> Page:
    notebook = json.loads(path.read_bytes())
    about = notebook["metadata"].get("mia_edu", {})
    return Page(
        path,
        is_app=about.get("kind") == "app",
        title=str(about.get("title", path.stem)),
        summary=str(about.get("summary", "")),
        order=int(about.get("order", _LAST)),
        cells=[
            {"cell_type": cell["cell_type"], "source": "".join(cell["source"])}
            for cell in notebook["cells"]
        ],
    )


class Library:
    """A folder that holds a folder of notebooks for each language. Edits show at once."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or notebooks_dir()).resolve()

    def _paths(self, lang: str) -> dict[str, Path]:
        """By name. A notebook that was written in one language only is shown in both."""
        paths = (
            path
            for code in sorted(LANGUAGES, key=lambda code: code == lang)
            for path in (self.folder / code).glob("[!.]*.ipynb")
        )
        return {path.stem: path for path in paths if path.stem != LAB_ONLY}

    def page(self, lang: str, name: str) -> Page | None:
        """None if there is no such notebook, or it is not one that can be read."""
        return next(self._readable(self._paths(lang).get(name)), None)

    def pages(self, lang: str) -> list[Page]:
        pages = self._readable(*self._paths(lang).values())
        return sorted(pages, key=lambda page: (page.order, page.name))

    @staticmethod
    def _readable(*paths: Path | None) -> Iterator[Page]:
        for path in filter(None, paths):
            try:
                yield _read(path)
            except _DAMAGE as error:
                logging.getLogger(__name__).warning("%s cannot be read: %r", path, error)
