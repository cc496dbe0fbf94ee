"""Who is who: picture passwords, and the tokens that devices keep."""

import secrets
from collections.abc import Sequence
from hashlib import sha256

from mia_edu.class_data.database import Database
from mia_edu.class_data.pupils import Pupil, Pupils

TOKEN_SECONDS = 12 * 3600
MAX_TOKENS_EACH = 8


def _digest(text: str) -> str:
    return sha256(text.encode(errors="backslashreplace")).hexdigest()


class Access:
    def __init__(self, database: Database, pupils: Pupils) -> None:
        self._database = database
        self._pupils = pupils

    def password_fits(self, pupil: Pupil, pictures: Sequence[object]) -> bool:
        given, right = _digest(repr(tuple(pictures))), _digest(repr(pupil.password))
        return bool(pupil.password) and secrets.compare_digest(given, right)

    def sign_in(self, pupil: Pupil, now: float) -> str:
        """A token for a device to keep. The store holds only its digest."""
        token = secrets.token_urlsafe(24)
        with self._database.transaction():
            self._pupils.get(pupil.id)
            self._database.change(
                "DELETE FROM tokens WHERE pupil_id = ? AND digest NOT IN"
                " (SELECT digest FROM tokens WHERE pupil_id = ? ORDER BY issued DESC LIMIT ?)",
                *(pupil.id, pupil.id, MAX_TOKENS_EACH - 1),
            )
            self._database.change(
                "INSERT INTO tokens VALUES (?, ?, ?)", _digest(token), pupil.id, now
            )
        return token

    def pupil_for(self, token: str, now: float) -> Pupil | None:
        """Whose token this is. It lasts a school day, since tablets change hands."""
        sql = "SELECT pupil_id FROM tokens WHERE digest = ? AND issued > ?"
        rows = self._database.query(sql, _digest(token), now - TOKEN_SECONDS)
        return self._pupils.find(rows[0][0]) if rows else None

    def sign_out(self, token: str) -> None:
        self._database.change("DELETE FROM tokens WHERE digest = ?", _digest(token))

    def sign_out_class(self, class_id: str) -> None:
        sql = "DELETE FROM tokens WHERE pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)"
        self._database.change(sql, class_id)
