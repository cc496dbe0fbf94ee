"""The teacher's secret. It has a file of its own, so that a backup neither holds nor changes it."""

import hmac
import secrets
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from tornado import web
from tornado.httputil import HTTPServerRequest

from mia_edu import reading
from mia_edu.class_data.database import explained

FILE_NAME = "teacher-secret.txt"
COOKIE_DAYS = 1
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_GROUPS, _GROUP_LENGTH = 5, 4


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


class Secret:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME

    @cached_property
    def text(self) -> str:
        """Drawn on first use and then kept, so that the teacher's page outlives a restart."""
        with explained(self._path):
            kept = reading.decode(self._path.read_bytes()).strip() if self._path.exists() else ""
            if len(_plain(kept)) >= _GROUPS * _GROUP_LENGTH:
                return kept
            draw = secrets.SystemRandom().choices
            drawn = "-".join("".join(draw(_LETTERS, k=_GROUP_LENGTH)) for _ in range(_GROUPS))
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            self._path.write_text(f"{drawn}\n", encoding="utf-8")
            return drawn

    def matches(self, typed: str) -> bool:
        return hmac.compare_digest(_plain(typed).encode(), _plain(self.text).encode())

    def seal(self, purpose: str) -> str:
        """A short value that only the holder of the secret can work out."""
        return hmac.new(self.text.encode(), purpose.encode(), sha256).hexdigest()[:10]

    @cached_property
    def cookie_name(self) -> str:
        # Cookies are shared between ports, so two data folders need two names.
        return f"mia-teacher-{self.seal('cookie')}"

    def cookie(self) -> bytes:
        return web.create_signed_value(self.text, self.cookie_name, "teacher")

    def admits(self, request: HTTPServerRequest) -> bool:
        cookie = request.cookies.get(self.cookie_name)
        value = cookie.value if cookie else None
        return bool(web.decode_signed_value(self.text, self.cookie_name, value, COOKIE_DAYS))
