"""A teacher's classes, and the codes that pupils join them by."""

import secrets
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from mia_edu import reading
from mia_edu.class_data.database import Database
from mia_edu.errors import MiaError, quoted

CODE_DIGITS = 6


@dataclass(frozen=True, slots=True)
class SchoolClass:
    id: str
    name: str
    code: str
    guests_allowed: bool


def new_id() -> str:
    return secrets.token_hex(8)


@lru_cache(maxsize=4096)  # the teacher's page sorts the whole class twice a second
def folded(text: str) -> str:
    """Text as it is compared and sorted: without case or accents, but with its ñ."""
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("n\u0303", "n~")
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[SchoolClass]:
        rows = self._database.query("SELECT id, name, code, guests_allowed FROM classes")
        found = (SchoolClass(key, name, code, bool(guests)) for key, name, code, guests in rows)
        return sorted(found, key=lambda each: folded(each.name))

    def get(self, class_id: str) -> SchoolClass:
        for each in self.all():
            if each.id == class_id:
                return each
        raise MiaError("store.class_gone")

    def find(self, name: str) -> SchoolClass | None:
        return next((each for each in self.all() if folded(each.name) == folded(name)), None)

    def named(self, name: str) -> SchoolClass:
        if found := self.find(name):
            return found
        known = ", ".join(each.name for each in self.all())
        key = "store.no_class" if known else "store.no_classes"
        raise MiaError(key, name=quoted(name), known=known, path=self._database.path.parent)

    def with_code(self, code: str) -> SchoolClass | None:
        typed = "".join(char for char in code[:40] if char not in " -")
        return next((each for each in self.all() if each.code == typed), None)

    def ensure(self, name: object, class_id: str | None = None) -> SchoolClass:
        """The class of this name, which is added if there is none."""
        title = reading.as_name(name)
        with self._database.transaction():
            if not self.find(title):
                values = class_id or new_id(), title, self._unused_code()
                self._database.change("INSERT INTO classes VALUES (?, ?, ?, 0)", *values)
            return self.named(title)

    def rename(self, class_id: str, name: object) -> SchoolClass:
        title = reading.as_name(name)
        with self._database.transaction():
            if (other := self.find(title)) and other.id != class_id:
                raise MiaError("store.class_exists", name=other.name)
            return self._set(class_id, "name", title)

    def allow_guests(self, class_id: str, allowed: bool) -> SchoolClass:
        return self._set(class_id, "guests_allowed", allowed)

    def change_code(self, class_id: str) -> SchoolClass:
        with self._database.transaction():
            return self._set(class_id, "code", self._unused_code())

    def _set(self, class_id: str, column: str, value: object) -> SchoolClass:
        self._database.change(f"UPDATE classes SET {column} = ? WHERE id = ?", value, class_id)
        return self.get(class_id)

    def _unused_code(self) -> str:
        lowest = 10 ** (CODE_DIGITS - 1)
        while True:
            code = str(lowest + secrets.randbelow(9 * lowest))
            if not self.with_code(code):
                return code
