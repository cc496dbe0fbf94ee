"""The home page, the notebooks' pages and their websocket, for either kind of server."""

import asyncio
from dataclasses import replace
from re import escape
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from mia_edu.locale import LANGUAGES
from mia_edu.reading import MAX_BYTES, Json
from mia_edu.server import files, pages, pictures
from mia_edu.server.handlers import AssetHandler, JsonSocket, Pages
from mia_edu.server.site import Site, SiteHandler
from mia_edu.server.visits import Visit

NOTEBOOK = f"({'|'.join(LANGUAGES)})/([^/]+)"


class SitePages(Pages, SiteHandler):
    @property
    def links(self) -> pages.Links:
        return replace(super().links, classroom=self.site.classroom)


class HomeHandler(SitePages):
    @web.authenticated
    def get(self) -> None:
        site = self.site
        site.visits.expect()
        shown = site.library.pages(self.words.lang)
        self.send_page(pages.home_html(shown, self.links, site.classroom, site.lab))


class NotebookHandler(SitePages):
    """The prose comes at once. Only the page's websocket starts a kernel."""

    @web.authenticated
    def get(self, name: str) -> None:
        library, lang = self.site.library, self.words.lang
        if name == pages.COURSE_PLAN and not library.page(lang, name):
            self.send_page(pages.course_html(library.pages(lang), self.links))
        else:
            self.send_page(pages.notebook_html(self.find(lang, name), library, self.links))


class VoilaAddressHandler(SitePages):
    """Where Voilà itself would have a notebook."""

    @web.authenticated
    def get(self, lang: str, name: str) -> None:
        self.redirect(replace(self.links, lang=lang).with_settings(self.find(lang, name).name))


class PictureHandler(SitePages):
    @web.authenticated
    async def get(self, lang: str, name: str, wanted: str) -> None:
        shown = pictures.pictures_of(self.find(lang, name))
        picture = next((picture for picture in shown if picture.name == wanted), None)
        if picture is None:
            raise web.HTTPError(404)
        content = await asyncio.to_thread(picture.read)
        self.set_header("Content-Type", pictures.TYPES[wanted.rpartition(".")[2]])
        self.set_header("Cache-Control", "private, max-age=31536000, immutable")
        # An SVG that is opened by itself could otherwise run scripts as this site.
        self.set_header("Content-Security-Policy", "sandbox; default-src data: 'unsafe-inline'")
        self.finish(content)


class CardsHandler(Pages, JupyterHandler):
    @web.authenticated
    async def get(self) -> None:
        content = await asyncio.to_thread(files.paper_cards, self.words)
        self.set_header("Content-Type", "application/pdf")
        self.finish(content)


class VisitSocket(JsonSocket, SiteHandler):
    visit: Visit | None = None

    async def get(self, lang: str, name: str) -> None:
        await self.require_kernels()
        self.page = self.find(lang, name)
        await super().get()

    @property
    def max_message_size(self) -> int:
        # A hello brings all that the browser has stored, and an action may bring a whole file.
        return 4 * MAX_BYTES

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self.visit = self.site.visits.open(self.tab_id, self.page, self.get_argument("link", ""))
        self.visit.attach(self)

    def on_json(self, message: Json) -> None:
        if self.visit and self.visit.tab is self:
            self.visit.touch()
            self.visit.start()
            self.visit.forward(message.get("board"), message.get("message"))

    def on_close(self) -> None:
        if self.visit and self.visit.tab is self:
            self.visit.detach()


class MissingHandler(Pages, JupyterHandler):
    @web.authenticated
    def get(self) -> None:
        raise web.HTTPError(404)


def open_routes(root: str) -> list[Any]:
    """What anyone may ask for."""
    return [(f"{escape(root)}assets/(\\w+)/(.+)", AssetHandler)]


def notebook_routes(site: Site) -> list[Any]:
    """These come last, since they answer every address under the root."""
    root, given = escape(site.root), {"site": site}
    return [
        (root, HomeHandler, given),
        (f"{root}kernel/{NOTEBOOK}", VisitSocket, given),
        (f"{root}voila/render/{NOTEBOOK}\\.ipynb", VoilaAddressHandler, given),
        (f"{root}{pictures.FOLDER}/{NOTEBOOK}/([^/]+)", PictureHandler, given),
        (root + escape(pages.CARDS), CardsHandler),
        (f"{root}([^/]+)", NotebookHandler, given),
        (f"{root}.*", MissingHandler),
    ]
