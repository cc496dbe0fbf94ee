"""What the handlers of the notebooks have in common."""

from dataclasses import dataclass

from jupyter_core.utils import ensure_async
from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from mia_edu.server.library import Library, Page
from mia_edu.server.visits import Visits

_LONGEST_TAB_ID = 64


@dataclass(frozen=True)
class Site:
    root: str  # the path of the home page, ending in a slash
    library: Library
    visits: Visits
    classroom: bool
    lab: str = ""  # JupyterLab's address, where the server has one


class KernelUserHandler(JupyterHandler):
    async def require_kernels(self) -> None:
        """Refuse a visitor whom the server does not allow to run kernels."""
        user = self.current_user
        if not user or not await ensure_async(
            self.authorizer.is_authorized(self, user, "execute", "kernels")
        ):
            raise web.HTTPError(403)


class SiteHandler(KernelUserHandler):
    def initialize(self, site: Site) -> None:
        self.site = site

    def find(self, lang: str, name: str) -> Page:
        page = self.site.library.page(lang, name)
        if page is None:
            raise web.HTTPError(404)
        return page

    @property
    def tab_id(self) -> str:
        return self.get_argument("tab", "")[:_LONGEST_TAB_ID]
