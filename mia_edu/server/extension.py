"""The app inside Jupyter Server, at `mia/`, which is how Binder and JupyterHub run it."""

from contextlib import ExitStack
from pathlib import Path
from re import escape
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.extension.application import ExtensionApp
from tornado import web
from traitlets import Bool, Unicode

from mia_edu.data_folder import data_dir
from mia_edu.errors import MiaError
from mia_edu.server import routes, this_system
from mia_edu.server.handlers import ROOT_SETTING
from mia_edu.server.kernels import KernelLimits, KernelPool, kernel_environment
from mia_edu.server.library import Library
from mia_edu.server.live_class.room import mount
from mia_edu.server.own_copy import copy_lessons
from mia_edu.server.pages import MOUNT
from mia_edu.server.site import Site
from mia_edu.server.visits import Visits


class AddSlashHandler(JupyterHandler):
    @web.addslash
    @web.authenticated
    def get(self) -> None:
        """`addslash` has answered already."""


class MiaEdu(ExtensionApp):
    name = "mia_edu"

    classroom = Bool(False, help="Let pupils join this user's class.").tag(config=True)
    lessons = Unicode(
        help="A folder under the server's root for the user's own copy of the lessons."
    ).tag(config=True)

    def initialize_handlers(self) -> None:
        server = self.serverapp
        assert server is not None
        this_system.prepare()
        root = server.base_url + MOUNT
        limits = KernelLimits(parent=server)
        self._pool = KernelPool(server.kernel_manager, limits, kernel_environment(None))
        self._closing = ExitStack()
        lab = self._lab_url(Path(server.root_dir), server.base_url)
        library = Library(own=Path(server.root_dir, self.lessons) if self.lessons else None)
        site = Site(root, library, Visits(self._pool, server.base_url), self.classroom, lab)
        rules = [(escape(root.removesuffix("/")), AddSlashHandler), *routes.open_routes(root)]
        if self.classroom:
            # Other teachers have accounts on the same machine.
            data_dir().mkdir(parents=True, exist_ok=True)
            data_dir().chmod(0o700)
            room = mount(root, data_dir(), site.library)
            self._closing.callback(room.close)
            rules += room.handlers
        app: web.Application = server.web_app
        app.settings[ROOT_SETTING] = root
        app.add_handlers(".*$", [*rules, *routes.notebook_routes(site)])

    def _lab_url(self, root_dir: Path, base_url: str) -> str:
        if self.lessons:
            try:
                copy_lessons(root_dir / self.lessons)
                return f"{base_url}lab/tree/{quote(self.lessons)}"
            except MiaError as error:
                self.log.warning("%s", error)
        return f"{base_url}lab"

    async def stop_extension(self) -> None:
        await self._pool.close()
        self._closing.close()
