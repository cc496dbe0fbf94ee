"""The notebooks that the app shows, and what their metadata says about them."""

import json
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from mia_edu.locale import LANGUAGES, Words
from mia_edu.presenting.spec import Place, Spec, spec_of, specs
from mia_edu.reading import Json
from mia_edu.registry import ACTIVITIES
from mia_edu.server.untouched import is_untouched

# They teach Python, and the app shows no code.
LAB_ONLY = ("python-api", "study-hardest-card", "study-bots", "study-class")
_LAST = 1000
_CHOICE_OF_LANGUAGE = re.compile(r"""\bset_language\(\s*["'](\w+)["']\s*\)""")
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
    prose_lang: str
    # The folder of its library, outside which it can show no picture.
    root: Path
    # The added language that shows it for want of a notebook of its own.
    borrower: str | None = None
    # Whether it is a copy of one of ours that nobody has changed.
    is_untouched: bool = False
    # Whether the teacher made it, and we have none of its name.
    is_own: bool = False

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def lang(self) -> str:
        return self.borrower or self.prose_lang

    @property
    def folder(self) -> Path:
        """Where its code runs. A language may have no folder of notebooks."""
        return next(filter(Path.is_dir, self.path.parents))

    @property
    def numbered_code(self) -> list[tuple[int, str]]:
        return [(n, c["source"]) for n, c in enumerate(self.cells) if c["cell_type"] == "code"]

    @property
    def code(self) -> list[str]:
        return list(filter(None, (source.strip() for _, source in self.numbered_code)))


def _cell(written: Json) -> Json:
    """What a page needs of a notebook's cell."""
    marks = written.get("metadata", {})
    return {
        "cell_type": written["cell_type"],
        "source": "".join(written["source"]),
        "slide_type": str(marks.get("slideshow", {}).get("slide_type")),
        "cards": str(marks.get("mia_edu", {}).get("cards", "")),
        "attachments": written.get("attachments"),
    }


@lru_cache(maxsize=512)
def _read(path: Path, root: Path, lang: str, _version: object) -> Page:
    """`lang` is for a notebook that neither its folder nor its code gives a language."""
    notebook = json.loads(path.read_bytes())
    about = notebook["metadata"].get("mia_edu", {})
    cells = [_cell(cell) for cell in notebook["cells"]]
    prose, code = (
        "\n".join(cell["source"] for cell in cells if cell["cell_type"] == kind)
        for kind in ("markdown", "code")
    )
    heading = re.search(r"^# +(\S.*)", prose, re.MULTILINE)
    spoken = (path.parent.name, *_CHOICE_OF_LANGUAGE.findall(code), lang)
    return Page(
        path,
        is_app=about.get("kind") == "app",
        title=str(about.get("title", heading[1].strip() if heading else path.stem)),
        summary=str(about.get("summary", "")),
        order=int(about.get("order", _LAST)),
        cells=cells,
        prose_lang=next(one for one in spoken if one in LANGUAGES),
        root=root,
        is_untouched=is_untouched(notebook),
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
        cells=[_cell({"cell_type": "code", "source": source}) for source in code],
        prose_lang=lang,
        root=folder,
    )


def _paths(folder: Path, lang: str) -> dict[str, Path]:
    """By name. A notebook that was written in one language only is shown in all."""
    homes = [folder / code for code in dict.fromkeys((lang, Words(lang).fallback, *LANGUAGES))]
    others = sorted(set(folder.glob("[!.]*")) - set(homes))
    best_first = (homes[0], folder, *homes[1:], *others)
    return {path.stem: path for home in reversed(best_first) for path in home.glob("[!.]*.ipynb")}


def _readable(path: Path | None, root: Path, lang: str) -> Page | None:
    if path is None:
        return None
    try:
        found = path.stat()
        page = _read(path, root, lang, (found.st_mtime_ns, found.st_ctime_ns, found.st_size))
    except _DAMAGE as error:
        logging.getLogger(__name__).warning("%s cannot be read: %r", path, error)
        return None
    # JupyterLab leaves an empty "Untitled" behind at a click.
    return _shown_in(lang, page) if any(cell["source"].strip() for cell in page.cells) else None


class Library:
    """A folder that holds a folder of notebooks for each language. Edits show at once.

    Our own folder also has a page for each activity that may run in `place`. What the teacher has
    changed or made in her `own` folder is laid over it.
    """

    def __init__(
        self, folder: Path | None = None, place: Place = "app", own: Path | None = None
    ) -> None:
        self.folder = (folder or notebooks_dir()).resolve()
        self.own = own and own.resolve()
        is_ours = self.folder == notebooks_dir().resolve()
        # By name: a library goes to the classroom's worker, and a spec cannot be pickled.
        self._apps = [spec.name for spec in specs(place)] if is_ours else []
        self._hidden = {*LAB_ONLY, *(ACTIVITIES if is_ours else ())} - {*self._apps}

    def unwritten(self, lang: str) -> dict[str, Page]:
        """The activities' pages that no file of this language stands for."""
        pages = (app_page(spec_of(name), self.folder, lang) for name in self._apps)
        return {page.name: page for page in pages if not page.path.exists()}

    def page(self, lang: str, name: str) -> Page | None:
        """None if there is no such notebook, or it is not one that can be read."""
        return next(self._pages(lang, only=name), None)

    def pages(self, lang: str) -> list[Page]:
        return sorted(self._pages(lang), key=lambda page: (page.order, page.name))

    def _pages(self, lang: str, only: str | None = None) -> Iterator[Page]:
        made, written = self.unwritten(lang), _paths(self.folder, lang)
        hers = _paths(self.own, lang) if self.own else {}
        for name in ({*made, *written, *hers} if only is None else {only}) - self._hidden:
            page = made.get(name) or _readable(written.get(name), self.folder, lang)
            own = self.own and _readable(hers.get(name), self.own, lang)
            if own and not page:
                yield replace(own, is_own=True)
            elif own and page and not own.is_untouched and own.lang == page.lang:
                yield own
            elif page:
                yield page
