"""Voilà's full front end, for notebooks that show other widgets than our boards."""

import asyncio
from functools import cached_property
from pathlib import Path
from secrets import token_hex
from typing import Any

from jupyter_server.services.contents.filemanager import FileContentsManager
from tornado import web
from voila.configuration import VoilaConfiguration
from voila.handler import VoilaHandler
from voila.paths import collect_template_paths

from mia_edu.server import pages
from mia_edu.server.handlers import Pages
from mia_edu.server.kernels import Kernel
from mia_edu.server.site import Site, SiteHandler

TEMPLATE = Path(__file__).parent / "templates" / "voila"
_PATIENCE_SECONDS = 20


class _OneKernel:
    """Stands in for the kernel manager, so that Voilà uses a kernel of our pool."""

    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel

    def start_kernel(self, **_: Any) -> str:
        return self._kernel.id

    def get_kernel(self, _kernel_id: str) -> Any:
        return self._kernel.manager


class FrontEndHandler(Pages, SiteHandler, VoilaHandler):  # type: ignore[misc]
    kernel_manager: Any = None

    def initialize(self, site: Site) -> None:
        super().initialize(site)
        configuration = VoilaConfiguration(
            allow_template_override="NO",
            allow_theme_override="NO",
            page_config_hook=self._page_config,
        )
        VoilaHandler.initialize(
            self,
            voila_configuration=configuration,
            template_paths=[str(TEMPLATE), *collect_template_paths(["voila", "nbconvert"], "lab")],
        )

    @cached_property
    def contents_manager(self) -> FileContentsManager:
        return FileContentsManager(root_dir=str(self.site.library.folder))

    def _page_config(self, config: dict[str, Any], **_: Any) -> dict[str, Any]:
        return config | {"fullMathjaxUrl": "", "mia": self._frame}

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
        self.kernel_manager = _OneKernel(kernel)
        self._frame = {
            part: pages.render(f"voila/{part}.html", self.links, page=page, kernel=kernel.id)
            for part in ("head", "top")
        }
        self.keep_to_this_host()
        async for html in self.get_generator(f"{page.lang}/{page.path.name}"):
            self.write(html)
            await self.flush()
