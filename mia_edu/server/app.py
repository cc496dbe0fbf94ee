"""`mia-edu serve`: Voilà with our pages in place of its own, and without what shows files."""

import asyncio
import logging
import socket
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from tornado import web
from traitlets import Bool, Unicode
from traitlets.config import Config

from mia_edu.locale import Words
from mia_edu.server import routes, this_system
from mia_edu.server.handlers import ROOT_SETTING, Pages
from mia_edu.server.kernels import KernelLimits, KernelPool, ThisPython, kernel_environment
from mia_edu.server.library import Library
from mia_edu.server.listening import (
    CappedServer,
    bind,
    host_pattern,
    is_loopback,
)
from mia_edu.server.live_class.addresses import own_host, reachable_hosts
from mia_edu.server.live_class.room import Room, mount
from mia_edu.server.site import Site
from mia_edu.server.visits import Visits
from mia_edu.server.voila_internals import BareVoila

# The path of a Unix socket must fit in 104 bytes, of which a kernel's own name takes 49.
_LONGEST_SOCKET_FOLDER = 52


class WrongHostHandler(Pages):
    def prepare(self) -> None:
        raise web.HTTPError(403)


def _log_request(handler: web.RequestHandler) -> None:
    """Only our own failures, and never the query, which may hold a secret."""
    if handler.get_status() == 500:
        logging.getLogger(__name__).error("500 %s", handler.request.path)


class MiaVoila(BareVoila):
    """Like Voilà, it also takes settings from `voila.json` in Jupyter's configuration folders."""

    ip: str
    port: int
    classroom = Bool(False)
    class_data_dir = Unicode()

    def serve(self, library: Library, words: Words, ready: Callable[[str, str], None]) -> None:
        """Run until interrupted. `ready` is given the address to open and the text to show."""
        this_system.prepare()
        self.read_configuration(ThisPython)
        with ExitStack() as stack:
            folder = tempfile.TemporaryDirectory(prefix="mia", ignore_cleanup_errors=True)
            connection_dir = stack.enter_context(folder)
            if hasattr(socket, "AF_UNIX") and len(connection_dir) <= _LONGEST_SOCKET_FOLDER:
                # Kernels then have no TCP ports to collide on.
                self.update_config(Config(KernelManager={"transport": "ipc"}))
            asyncio.run(self._serve(library, words, ready, connection_dir, stack))

    async def _serve(
        self,
        library: Library,
        words: Words,
        ready: Callable[[str, str], None],
        connection_dir: str,
        stack: ExitStack,
    ) -> None:
        stopping = this_system.stop_on_signals()
        settings = self.web_settings(connection_dir)
        kernel_manager = settings["kernel_manager"]
        data_dir = Path(self.class_data_dir)
        environment = kernel_environment(data_dir if is_loopback(self.ip) else None)
        pool = KernelPool(kernel_manager, KernelLimits(parent=self), environment)
        site = Site(self.base_url, library, Visits(pool, self.base_url), self.classroom)
        room = None
        if self.classroom:
            room = mount(site.root, data_dir, site.library, ip=self.ip)
            stack.callback(room.close)
        server = CappedServer(self._application(settings, site, room))
        sockets = bind(self.ip, self.port)
        server.add_sockets(sockets)
        self.port = sockets[0].getsockname()[1]
        try:
            if room:
                ready(room.teacher_url(self.port), room.greeting(self.port, words))
            else:
                site.visits.expect()
                ready(self._url_at(own_host(self.ip)), self._greeting(words))
            await stopping.wait()
        finally:
            server.stop()
            await pool.close()
            await kernel_manager.shutdown_all(now=True)

    def _url_at(self, host: str) -> str:
        return f"http://{host}:{self.port}{self.base_url}"

    def _greeting(self, words: Words) -> str:
        hosts = dict.fromkeys([own_host(self.ip), *reachable_hosts(self.ip)])
        return words("server.running", url="\n    ".join(map(self._url_at, hosts)))

    def _application(
        self, settings: dict[str, Any], site: Site, room: Room | None
    ) -> web.Application:
        app = web.Application(
            **settings,
            default_handler_class=WrongHostHandler,
            log_function=_log_request,
            compress_response=True,
            # Jupyter's default makes Tornado print a warning, and idle kernels are culled anyway.
            ws_ping_interval=0,
        )
        app.settings[ROOT_SETTING] = site.root
        rules = [
            *routes.open_routes(site.root),
            *(room.handlers if room else ()),
            *self.front_end_routes(),
            *routes.notebook_routes(site),
        ]
        app.add_handlers(host_pattern(self.ip), rules)
        return app
