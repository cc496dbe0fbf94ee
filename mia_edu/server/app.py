"""`mia-edu serve`: Voilà with our pages in place of its own, and without what shows files."""

import asyncio
import logging
import re
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_config_path
from tornado import web
from traitlets import Bool, Unicode, default
from traitlets.config import Config
from voila.app import Voila

from mia_edu.locale import Words
from mia_edu.server import routes
from mia_edu.server.classroom import Room, mount
from mia_edu.server.classroom.addresses import own_host, reachable_hosts
from mia_edu.server.handlers import ROOT_SETTING, Pages
from mia_edu.server.kernels import KernelLimits, KernelPool, ThisPython, kernel_environment
from mia_edu.server.library import Library
from mia_edu.server.listening import (
    CappedServer,
    bind,
    host_pattern,
    is_loopback,
)
from mia_edu.server.site import Site
from mia_edu.server.visits import Visits

# What Voilà's full front end needs of Voilà's routes. The rest list or serve files.
_KEPT = re.compile(r"/(api/kernels|voila/(templates|static|labextensions|api/themes))/")
# The path of a Unix socket must fit in 104 bytes, of which a kernel's own name takes 49.
_LONGEST_SOCKET_FOLDER = 52


class WrongHostHandler(Pages):
    def prepare(self) -> None:
        raise web.HTTPError(403)


def _log_request(handler: web.RequestHandler) -> None:
    """Only our own failures, and never the query, which may hold a secret."""
    if handler.get_status() == 500:
        logging.getLogger(__name__).error("500 %s", handler.request.path)


class MiaVoila(Voila):  # type: ignore[misc]
    """Like Voilà, it also takes settings from `voila.json` in Jupyter's configuration folders."""

    ip: str
    port: int
    classroom = Bool(False)
    class_data_dir = Unicode()

    @default("config_file_paths")
    def _config_file_paths_default(self) -> list[str]:
        # Not the current folder, where a `voila.py` would be run.
        return jupyter_config_path()

    @default("log_level")
    def _default_log_level(self) -> int:
        return logging.WARNING

    def serve(self, words: Words, ready: Callable[[str, str], None]) -> None:
        """Run until interrupted. `ready` is given the address to open and the text to show."""
        self.initialize([])
        self.voila_configuration.kernel_spec_manager_class = ThisPython
        # KernelPool does this for all notebooks at once.
        self.voila_configuration.preheat_kernel = False
        with ExitStack() as stack:
            folder = tempfile.TemporaryDirectory(prefix="mia", ignore_cleanup_errors=True)
            self.connection_dir = stack.enter_context(folder)
            if hasattr(socket, "AF_UNIX") and len(self.connection_dir) <= _LONGEST_SOCKET_FOLDER:
                # Kernels then have no TCP ports to collide on.
                self.update_config(Config(KernelManager={"transport": "ipc"}))
            asyncio.run(self._serve(words, ready, stack))

    async def _serve(
        self, words: Words, ready: Callable[[str, str], None], stack: ExitStack
    ) -> None:
        stopping = _stop_on_signals()
        settings = self.init_settings()
        self.kernel_manager.root_dir = self.root_dir
        data_dir = Path(self.class_data_dir)
        environment = kernel_environment(data_dir if is_loopback(self.ip) else None)
        pool = KernelPool(self.kernel_manager, KernelLimits(parent=self), environment)
        site = Site(self.base_url, Library(Path(self.root_dir)), Visits(pool), self.classroom)
        room = None
        if self.classroom:
            room = mount(site.root, data_dir, ip=self.ip)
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
            await self.kernel_manager.shutdown_all(now=True)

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
            *self.init_handlers(),
            *routes.notebook_routes(site),
        ]
        app.add_handlers(host_pattern(self.ip), rules)
        return app

    def init_handlers(self) -> list[Any]:
        return [rule for rule in super().init_handlers() if _KEPT.search(rule[0])]


def _stop_on_signals() -> asyncio.Event:
    """Set by Ctrl-C, by a request to end, or by closing the terminal."""
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()

    def stop(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stopping.set)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # Under nohup, closing the terminal is meant to be ignored.
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, stop)
    return stopping
