"""On the school's network, everything but the pupils' own routes needs the teacher's secret."""

from typing import Any
from urllib.parse import urlencode

from tornado import routing, web
from tornado.httputil import HTTPServerRequest

from mia_edu.server import pages
from mia_edu.server.handlers import Pages
from mia_edu.server.live_class.secret import COOKIE_DAYS, Secret

_LONGEST_BODY = 1024


class Stranger(routing.Matcher):
    """Matches every request, to whatever path, that has not yet shown the secret."""

    def __init__(self, secret: Secret) -> None:
        self._secret = secret

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        known = self._secret.admits(request) and "token" not in request.query_arguments
        return None if known else {}


@web.stream_request_body
class OpenPage(Pages):
    """Anyone may ask for it, so it does not wait for a large body."""

    def prepare(self) -> None:
        self.request.connection.set_max_body_size(_LONGEST_BODY)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        """A page is only ever fetched."""


class Gate(OpenPage):
    """Swaps `?token=SECRET` for a cookie. Any other request goes no further."""

    def initialize(self, secret: Secret, root: str) -> None:
        self._secret, self._root = secret, root

    def prepare(self) -> None:
        super().prepare()
        if self.request.method != "GET":
            raise web.HTTPError(403)

    def get(self) -> None:
        typed = self.get_query_argument("token", None)
        if typed is not None and self._secret.matches(typed):
            self._admit()
        elif typed is None and self.request.path == self._root:
            self.redirect(self.links.page("class"))
        else:
            self.set_status(403)
            self.send_page(pages.render("gate.html", self.links, wrong=typed is not None))

    def _admit(self) -> None:
        self.set_cookie(
            self._secret.cookie_name,
            self._secret.cookie(),
            path=self._root,
            expires_days=COOKIE_DAYS,
            httponly=True,
            samesite="Lax",
        )
        arguments = self.request.query_arguments
        query = urlencode({name: arguments[name][-1] for name in arguments if name != "token"})
        # One slash only, or the browser would take the path for another host.
        path = "/" + self.request.path.lstrip("/\\")
        self.redirect(f"{path}?{query}" if query else path)
