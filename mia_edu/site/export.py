"""Writes the site: the app's own pages and assets, Pyodide, and our Python in one archive."""

import io
import json
import shutil
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import quote, urlencode

import jinja2

import mia_edu
from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES, Words, language_names
from mia_edu.server import floor, pictures
from mia_edu.server.files import asset, asset_paths, paper_cards
from mia_edu.server.library import Library, Page
from mia_edu.server.pages import CARDS, COURSE_PLAN, Links, course_html, home_html, notebook_html
from mia_edu.site import pyodide
from mia_edu.site.in_browser import NOTEBOOKS
from mia_edu.site.offline import VERSION_BLANK, installable
from mia_edu.site.rehearsal import rehearse

MARKER = ".mia-edu-site"
# Their contents are named by version, so an earlier export's would only pile up.
_VERSIONED = ("assets", "python", pictures.FOLDER)
_PACKAGE = Path(mia_edu.__file__).parent
_NOT_FOR_BROWSERS = {"class_data", "cli", "notebooks", "server", "static", "__pycache__", "tests"}
_LIBRARIES = ("charset_normalizer", "traitlets")
# These reach the browser in the bundles, or as files of their own.
_BOARD_FILES = (".js", ".css", ".ts", ".png")


class SiteLinks(Links):
    """Every page is one folder deep, so its links hold under any path."""

    oldest_browsers = floor.SITE

    @property
    def cards(self) -> str:
        return f"{self.root}{self.lang}/{CARDS}"

    def picture(self, page: Page, picture: pictures.Picture) -> str:
        return f"{self.root}{pictures.FOLDER}/{picture.name}"

    def page(self, name: str, /, **settings: object) -> str:
        query = f"?{urlencode(settings)}" if settings else ""
        return f"{self.root}{self.lang}/{quote(name or 'index')}.html{query}"


def export_site(
    folder: Path, pyodide_source: Path | None = None, own: Path | None = None
) -> list[str]:
    """Build the site in a folder that is new, empty, or holds an earlier export.

    Returns the names of the lessons that came from the teacher's `own` folder.
    """
    try:
        _check_folder(folder)
        library = Library(place="site", own=own)
        files = _site_files(pyodide.runtime(pyodide.locate(pyodide_source)), library)
        for old in (folder / name for name in _VERSIONED):
            if old.is_dir():
                shutil.rmtree(old)
        for name, content in {MARKER: b"", **files}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise MiaError("errors.cannot_write", path=folder, reason=error.strerror) from None
    pages = (page for lang in LANGUAGES for page in library.pages(lang))
    return sorted({page.name for page in pages if page.root == library.own})


def _check_folder(folder: Path) -> None:
    # Hidden files, such as a repository's, are no sign of somebody's own pages.
    if not (folder / MARKER).exists() and any(folder.glob("[!.]*")):
        raise MiaError("site.not_empty", path=folder)


def _site_files(runtime: Mapping[str, bytes], library: Library) -> dict[str, bytes]:
    by_lang = {lang: library.pages(lang) for lang in LANGUAGES}
    every_page = [page for pages in by_lang.values() for page in pages]
    if clash := next((page for page in every_page if page.name.lower() == "index"), None):
        raise MiaError("authoring.name_taken", path=clash.path)
    code = _code_archive(every_page)
    early = rehearse(
        code, [page for page in every_page if not page.is_app or page.root == library.own]
    )
    runtime_folder = f"python/pyodide-{_digest(runtime['python_stdlib.zip'])}/"
    code_file = f"python/mia-edu-{_digest(code)}.zip"
    about = {"root": "../", "runtime": runtime_folder, "code": code_file, "version": VERSION_BLANK}
    files = {
        code_file: code,
        **{runtime_folder + name: content for name, content in runtime.items()},
        **{Links("", "en").asset(path): asset(path) for path in asset_paths()},
        "index.html": _front_door(),
    }
    for lang, pages in by_lang.items():
        links = SiteLinks("../", lang, site=about)
        files[f"{lang}/index.html"] = home_html(pages, links).encode()
        files[f"{lang}/{COURSE_PLAN}.html"] = course_html(pages, links).encode()
        files[f"{lang}/{CARDS}"] = paper_cards(Words(lang))
        for page in pages:
            for picture in pictures.pictures_of(page):
                files[f"{pictures.FOLDER}/{picture.name}"] = picture.read()
            shown = early.get(f"{page.lang}/{page.name}", ())
            html = notebook_html(page, library, links, shown)
            files[f"{lang}/{page.name}.html"] = html.encode()
    return installable(files)


def _front_door() -> bytes:
    """The page that sends a visitor to their language."""
    source = Path(__file__).with_name("index.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, keep_trailing_newline=True).from_string(source)
    return template.render(languages=language_names(), version=VERSION_BLANK).encode()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _sources(package: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(package.rglob("[!.]*.*")):
        inside = path.relative_to(package.parent)
        if (
            path.suffix not in _BOARD_FILES
            and path.is_file()
            and _NOT_FOR_BROWSERS.isdisjoint(inside.parts)
        ):
            yield inside.as_posix(), path.read_bytes()


def _library_sources(name: str) -> Iterator[tuple[str, bytes]]:
    """Its Python and its licence. Compiled modules are for this computer, not for a browser."""
    folder = Path(import_module(name).__path__[0])
    yield from ((path, content) for path, content in _sources(folder) if path.endswith(".py"))
    for file in distribution(name).files or ():
        if file.name == "LICENSE":
            yield f"{name}/LICENSE", file.read_binary()


def _code_archive(pages: Sequence[Page]) -> bytes:
    """This package and its libraries as they are installed, and the notebooks' code cells."""
    cells = {f"{page.lang}/{page.name}": page.numbered_code for page in pages}
    members = [
        *_sources(_PACKAGE),
        *(member for name in _LIBRARIES for member in _library_sources(name)),
        # A board reads these two when it is defined, though only Jupyter makes use of them.
        *((f"mia_edu/static/{name}", asset(name)) for name in ("loader.js", "widget.js")),
        (f"mia_edu/site/{NOTEBOOKS}", json.dumps(cells).encode()),
    ]
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members:
            # A bare ZipInfo has a fixed date, so the same code keeps its name and stays cached.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
