"""Voilà's full front end, for notebooks that show other widgets than our boards."""

import asyncio
from secrets import token_hex

from tornado import web

from mia_edu.server import pages
from mia_edu.server.handlers import Pages
from mia_edu.server.site import SiteHandler
from mia_edu.server.voila_internals import VoilaPageHandler

_PATIENCE_SECONDS = 20


class FrontEndHandler(Pages, SiteHandler, VoilaPageHandler):
    @web.authenticated
    async def get(self, lang: str, name: str) -> None:
        await self.require_kernels()
        page = self.find(lang, name)
        visit = self.site.visits.open(self.tab_id or token_hex(), page, link=None)
        try:
            kernel = await asyncio.wait_for(visit.lend(), _PATIENCE_SECONDS)
        except (TimeoutError, asyncio.CancelledError):
            self.set_header("Refresh", "3")
            raise web.HTTPError(503) from None
        frame = {
            part: pages.render(f"voila/{part}.html", self.links, page=page, kernel=kernel.id)
            for part in ("head", "top")
        }
        self.keep_to_this_host()
        path = f"{page.prose_lang}/{page.path.name}"
        await self.send_notebook(self.site.library.folder, path, kernel, frame)
