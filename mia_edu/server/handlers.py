"""What every page and websocket of ours shares, and the route that serves their files."""

import gzip
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import web, websocket

from mia_edu import assets
from mia_edu.locale import Words, best_language
from mia_edu.reading import Json
from mia_edu.server import files, pages

# The application's setting that holds the path under which our routes are mounted.
ROOT_SETTING = "mia_edu_root"
_NOT_LINK_SETTINGS = ("lang", "token", "redirects", "tab")
_PING_SECONDS = 20
_ERRORS = {403: "errors.forbidden", 404: "errors.not_found", 503: "states.full"}


class Compressing(web.RequestHandler):
    def send_gzip(self, packed: bytes, content_type: str) -> None:
        """Jupyter Server compresses nothing, so we do it ourselves."""
        self.set_header("Content-Type", content_type)
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("X-Content-Type-Options", "nosniff")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(packed)
        else:
            self.finish(gzip.decompress(packed))


class Pages(Compressing):
    """Answers in the visitor's language, and meets an error with a friendly page."""

    @property
    def words(self) -> Words:
        accepted = re.findall(
            r"(?:^|,)\s*([\w-]+)", self.request.headers.get("Accept-Language", "")
        )
        return Words(best_language(self._query().get("lang"), *accepted))

    @property
    def links(self) -> pages.Links:
        settings = {k: v for k, v in self._query().items() if k not in _NOT_LINK_SETTINGS}
        return pages.Links(self.settings.get(ROOT_SETTING, "/"), self.words.lang, settings)

    def _query(self) -> dict[str, str]:
        # get_argument refuses bytes that are not UTF-8, and the error page needs this too.
        arguments = self.request.query_arguments
        return {name: values[-1].decode(errors="replace") for name, values in arguments.items()}

    def keep_to_this_host(self) -> None:
        """Have the browser refuse anything from another host, whatever a notebook holds."""
        # Older Safari does not count our own websockets as 'self'.
        host = re.sub(r"[^\w.:-]", "", self.request.host)
        self.set_header(
            "Content-Security-Policy",
            f"default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob: ws://{host} wss://{host};"
            " frame-ancestors 'self'",
        )

    def send_page(self, html: str) -> None:
        self.keep_to_this_host()
        self.set_header("Cache-Control", "no-store")
        self.send_gzip(gzip.compress(html.encode(), 6), "text/html; charset=utf-8")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        message = self.words(f"server.{_ERRORS.get(status_code, 'errors.other')}")
        self.send_page(pages.render("error.html", self.links, message=message))


class JsonSocket(websocket.WebSocketHandler):
    """The server's end of `pages/socket.js`."""

    # A locked tablet says no goodbye, so the server has to ask whether it is still there.
    @property
    def ping_interval(self) -> float:
        return _PING_SECONDS

    @property
    def ping_timeout(self) -> float:
        return _PING_SECONDS

    def check_origin(self, origin: str = "") -> bool:
        # Jupyter's handlers relax this check, and Binder switches it off.
        return websocket.WebSocketHandler.check_origin(self, origin)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3, "mem_level": 5}

    def on_message(self, message: str | bytes) -> None:
        try:
            parsed = json.loads(message)
        except (ValueError, RecursionError):
            parsed = None
        if not isinstance(parsed, dict):
            self.close(1003)
        elif parsed.get("type") == "ping":
            self.send_json({"type": "pong"})
        else:
            # Jupyter Server reports this to a hub, which would otherwise cull a class at play.
            self.settings["mia_edu_last_activity"] = datetime.now(UTC)
            self.on_json(parsed)

    def on_json(self, message: Json) -> None:
        raise NotImplementedError

    def send_json(self, message: Mapping[str, object]) -> None:
        with suppress(websocket.WebSocketClosedError):
            sent = self.write_message(json.dumps(message, separators=(",", ":")))
            # A socket that closes meanwhile is dealt with in on_close.
            sent.add_done_callback(lambda future: future.cancelled() or future.exception())


@cache
def _packed(path: str) -> bytes:
    if path not in files.asset_paths():
        raise web.HTTPError(404)
    return gzip.compress(files.asset(path), mtime=0)


class AssetHandler(Compressing):
    """Open to anyone. An address holds the fingerprint, so its content never changes."""

    @allow_unauthenticated
    def get(self, fingerprint: str, path: str) -> None:
        packed = _packed(path)
        current = fingerprint == assets.fingerprint()
        self.set_header("Cache-Control", "max-age=31536000, immutable" if current else "no-store")
        self.send_gzip(packed, files.CONTENT_TYPES[path.rpartition(".")[2]])
