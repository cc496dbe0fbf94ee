"""The HTML of the app. It knows no web server, so that a static site can be made of it too."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import quote, urlencode

import jinja2
from markupsafe import Markup

from mia_edu import assets, page_files
from mia_edu.locale import LANGUAGES, Words, language_names
from mia_edu.presenting.session import LESSON_MEMORY_SECONDS
from mia_edu.presenting.spec import specs
from mia_edu.reading import Json
from mia_edu.server import floor, pictures, tile_art
from mia_edu.server.library import Library, Page
from mia_edu.server.outputs import prose_html
from mia_edu.server.screens import screens_of
from mia_edu.teaching.card_row import card_row
from mia_edu.teaching.course import LESSONS, TERMS

HERE = Path(__file__).parent
# Where the app is under the prefix of a Jupyter Server.
MOUNT = "mia/"
COURSE_PLAN = "six-terms"
CARDS = "mia-cards.pdf"
_SITE_SCRIPTS = {"app": ("site/page.js",), "lesson": ("pages/lesson.js", "site/page.js")}
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader([HERE / "templates", HERE / "live_class" / "templates"]),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
_templates.globals["language_names"] = language_names


@dataclass(frozen=True)
class Links:
    """Addresses under `root`, in one language. `settings` are those that a link brought."""

    root: str
    lang: str
    settings: Mapping[str, str] = field(default_factory=dict)
    # Whether the page is the teacher's, on a server that has a classroom.
    classroom: bool = False
    # What the static site's scripts need to know of it.
    site: Mapping[str, str] | None = None
    oldest_browsers: ClassVar[floor.Floor] = floor.APP

    @property
    def home(self) -> str:
        return self.page("")

    @property
    def cards(self) -> str:
        return self.page(CARDS)

    def page(self, name: str, /, **settings: object) -> str:
        query = urlencode({"lang": self.lang, **settings})
        return f"{self.root}{quote(name)}?{query}"

    def with_settings(self, name: str) -> str:
        """For the page that the link was for, and for the home page's tiles."""
        return self.page(name, **self.settings)

    def picture(self, page: Page, picture: pictures.Picture) -> str:
        return f"{self.root}{pictures.FOLDER}/{page.lang}/{quote(page.name)}/{picture.name}"

    def asset(self, path: str) -> str:
        return f"{self.root}assets/{assets.fingerprint()}/{path}"


def render(template: str, links: Links, /, **values: Any) -> str:
    return _templates.get_template(template).render(
        links=links,
        words=Words(links.lang),
        both=[Words(lang) for lang in dict.fromkeys((links.lang, "es", "en"))],
        floor=links.oldest_browsers,
        translations={lang: replace(links, lang=lang) for lang in LANGUAGES},
        art=lambda name: Markup(tile_art.picture(name, Words(links.lang))),
        cards=lambda written: Markup(card_row(written, Words(links.lang))),
        colour=tile_art.colour,
        **values,
    )


def _by_name(pages: list[Page]) -> dict[str, Page]:
    return {page.name: page for page in pages if not page.is_app}


def _course(pages: list[Page]) -> list[Page]:
    """Those of the course's lessons that this folder has. A copy of one is not among them."""
    by_name = _by_name(pages)
    return [by_name[name] for name in LESSONS if name in by_name]


def _sections(pages: list[Page]) -> dict[str, list[Page]]:
    placed = {spec.name: spec.tile.section for spec in specs() if spec.tile}
    titles = Counter(page.title for page in pages)
    # A copy has its original's title, until she gives it another.
    own = [
        replace(page, summary=page.path.name) if titles[page.title] > 1 else page
        for page in pages
        if page.is_own
    ]
    pages = [page for page in pages if not page.is_own]
    apps = [page for page in pages if page.is_app]
    return {
        **{
            section: [page for page in apps if placed.get(page.name, "games") == section]
            for section in ("first", "games", "tools")
        },
        "own": own,
        "course": _course(pages),
        "more": [page for page in pages if not page.is_app and page.name not in LESSONS],
    }


def home_html(pages: list[Page], links: Links, classroom: bool = False, lab: str = "") -> str:
    """`classroom` adds a tile for the teacher's page, and `lab` is JupyterLab's address."""
    return render(
        "home.html",
        links,
        **_sections(pages),
        lessons=[LESSONS[page.name] for page in _course(pages)],
        by_name=_by_name(pages),
        course_plan=COURSE_PLAN,
        classroom=classroom,
        lab=lab,
    )


def course_html(pages: list[Page], links: Links) -> str:
    return render("course.html", links, terms=TERMS, by_name=_by_name(pages), name=COURSE_PLAN)


def cell_html(page: Page, cell: Json, links: Links) -> str:
    html = prose_html(cell["source"], links.page)
    return pictures.with_pictures(html, page, cell, lambda picture: links.picture(page, picture))


def notebook_html(
    page: Page,
    library: Library,
    links: Links,
    early: Sequence[Json] = (),
) -> str:
    """A notebook's prose, with a place for each cell's outputs, which its script fills.

    Until then it shows the `early` outputs, each a "cell" and its "html".
    """
    lesson = LESSONS.get(page.name)
    later = list(LESSONS)[lesson.number :] if lesson else []
    following = next(filter(None, (library.page(links.lang, name) for name in later)), None)
    kind = "app" if page.is_app else "lesson"
    scripts = _SITE_SCRIPTS[kind] if links.site else (f"joined/{kind}.js",)
    return render(
        f"{kind}.html",
        links,
        page=page,
        lesson=lesson,
        screens=screens_of(page.cells),
        prose=lambda index: Markup(cell_html(page, page.cells[index], links)),
        following=following,
        styles=f"joined/{kind}.css",
        scripts=scripts,
        modules=page_files.modules_of(*scripts) if links.site else (),
        early=early,
        memory=LESSON_MEMORY_SECONDS,
    )
