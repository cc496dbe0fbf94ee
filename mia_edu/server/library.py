"""The notebooks that the app shows, and what their metadata says about them."""

import json
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from mia_edu.locale import LANGUAGES, Words
from mia_edu.presenting.spec import Place, Spec, specs
from mia_edu.reading import Json
from mia_edu.registry import ACTIVITIES

# They teach Python, and the app shows no code.
LAB_ONLY = ("python-api", "study-hardest-card", "study-bots", "study-class")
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
    # The added language that shows it for want of a notebook of its own.
    borrower: str | None = None

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def lang(self) -> str:
        return self.borrower or self.prose_lang

    @property
    def prose_lang(self) -> str:
        return self.path.parent.name

    @property
    def folder(self) -> Path:
        """Where its code runs. A language may have no folder of notebooks."""
        return next(filter(Path.is_dir, self.path.parents))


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
            {
                "cell_type": cell["cell_type"],
                "source": "".join(cell["source"]),
                "slide_type": str(cell.get("metadata", {}).get("slideshow", {}).get("slide_type")),
            }
            for cell in notebook["cells"]
        ],
    )


def with_boards_in(lang: str, cell: Json) -> Json:
    """A cell of the fallback's notebook, made to choose `lang` where it chose its own language."""
    if cell["cell_type"] != "code":
        return cell
    chosen = rf"""\bset_language\(\s*["']{Words(lang).fallback}["']\s*\)"""
    return cell | {"source": re.sub(chosen, f'set_language("{lang}")', "".join(cell["source"]))}


def _shown_in(lang: str, page: Page) -> Page:
    if page.lang == lang or page.lang != Words(lang).fallback:
        return page
    return replace(page, cells=[with_boards_in(lang, cell) for cell in page.cells], borrower=lang)


def app_page(spec: Spec, folder: Path, lang: str) -> Page:
    """The notebook that an activity has without anyone writing it: its widget alone."""
    widget, words = ACTIVITIES[spec.name], Words(lang)
    code = (f'from mia_edu import {widget}, set_language\n\nset_language("{lang}")', f"{widget}()")
    return Page(
        folder / lang / f"{spec.name}.ipynb",
        is_app=True,
        title=words(f"{spec.name}.tile.title"),
        summary=words(f"{spec.name}.tile.summary"),
        order=list(ACTIVITIES).index(spec.name) + 1,
        cells=[{"cell_type": "code", "source": source, "slide_type": "None"} for source in code],
    )


class Library:
    """A folder that holds a folder of notebooks for each language. Edits show at once.

    Our own folder also has a page for each activity that may run in `place`.
    """

    def __init__(self, folder: Path | None = None, place: Place = "app") -> None:
        self.folder = (folder or notebooks_dir()).resolve()
        is_ours = self.folder == notebooks_dir().resolve()
        self._apps = specs(place) if is_ours else []
        self._hidden = {*LAB_ONLY, *(ACTIVITIES if is_ours else ())} - {s.name for s in self._apps}

    def _paths(self, lang: str) -> dict[str, Path]:
        """By name. A notebook that was written in one language only is shown in all."""
        best_first = dict.fromkeys((lang, Words(lang).fallback, *LANGUAGES))
        paths = (
            path
            for code in reversed(best_first)
            for path in (self.folder / code).glob("[!.]*.ipynb")
        )
        return {path.stem: path for path in paths if path.stem not in self._hidden}

    def unwritten(self, lang: str) -> dict[str, Page]:
        """The activities' pages that no file of this language stands for."""
        pages = (app_page(spec, self.folder, lang) for spec in self._apps)
        return {page.name: page for page in pages if not page.path.exists()}

    def page(self, lang: str, name: str) -> Page | None:
        """None if there is no such notebook, or it is not one that can be read."""
        made = self.unwritten(lang).get(name)
        return made or next(self._readable(lang, self._paths(lang).get(name)), None)

    def pages(self, lang: str) -> list[Page]:
        made = self.unwritten(lang)
        written = (path for name, path in self._paths(lang).items() if name not in made)
        pages = (*made.values(), *self._readable(lang, *written))
        return sorted(pages, key=lambda page: (page.order, page.name))

    @staticmethod
    def _readable(lang: str, *paths: Path | None) -> Iterator[Page]:
        for path in filter(None, paths):
            try:
                yield _shown_in(lang, _read(path))
            except _DAMAGE as error:
                logging.getLogger(__name__).warning("%s cannot be read: %r", path, error)
