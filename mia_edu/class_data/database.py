"""The SQLite file: opening it without harming it, transactions, and its failures in plain words."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from mia_edu.errors import MiaError

FILE_NAME = "classes.sqlite3"
# Removes what `without_cascades` left behind.
SWEEP = "DELETE FROM answers WHERE pupil_id NOT IN (SELECT id FROM pupils)"
# Each takes the file from one version to the next.
_SCRIPTS = ("schema.sql", "schema-2.sql")
SCHEMA_VERSION = len(_SCRIPTS)
# How the names of the copies that are kept beside the file begin.
BEFORE_RESTORE, BEFORE_UPGRADE = "before-restore-", "before-upgrade-"
_APPLICATION_ID = int.from_bytes(b"MiaE")
_SECONDS_TO_WAIT = 5
_SETTINGS = (
    # A commit reaches the system before it returns, which outlives this process. Waiting for the
    # disk too would hold up the whole class at every tap.
    *("journal_mode=WAL", "synchronous=NORMAL"),
    # Nothing of a deleted child may stay in a free page or a temporary file.
    *("foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY"),
)
_PROBLEMS = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_failed",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_LOCKED: "busy",
    sqlite3.SQLITE_READONLY: "no_access",
    sqlite3.SQLITE_CANTOPEN: "no_access",
    sqlite3.SQLITE_PERM: "no_access",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}


class StoreError(MiaError):
    """The database cannot be used just now. What it held is as it was."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the failures of a disk or a file into errors that a teacher can act on."""
    try:
        yield
    except sqlite3.Error as error:
        problem = _PROBLEMS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if problem is None:
            raise
        raise StoreError(f"store.{problem}", path=path) from error
    except OSError as error:
        raise StoreError("errors.cannot_write", path=path, reason=error.strerror) from error


def open_read_only(path: Path) -> sqlite3.Connection:
    # as_uri escapes "?" and "#". SQLite wants a Windows share's host in the path, not before it.
    location = path.absolute().as_uri().removeprefix("file://")
    uri = f"file://{location}" if location.startswith("/") else f"file:////{location}"
    return sqlite3.connect(f"{uri}?mode=ro", uri=True, timeout=_SECONDS_TO_WAIT)


def inspect(path: Path) -> bool:
    """Whether the file holds our tables, or nothing yet. Anything else is refused untouched."""
    with explained(path), closing(open_read_only(path)) as connection:
        connection.text_factory = bytes  # a damaged file may hold any bytes where text should be
        try:
            owner, version, tables = connection.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if owner == _APPLICATION_ID and version > SCHEMA_VERSION:
                raise StoreError("store.newer", path=path, version=version, known=SCHEMA_VERSION)
            sound = connection.execute("PRAGMA quick_check(1)").fetchone() == (b"ok",)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _PROBLEMS:
                raise
            raise StoreError("store.damaged", path=path) from error
    # SQLite takes a file of one byte for an empty database.
    if (owner, version, tables) == (0, 0, 0) and path.stat().st_size != 1:
        return False
    if not sound or owner != _APPLICATION_ID or version < 1:
        raise StoreError("store.damaged", path=path)
    return True


def unused_name(path: Path, prefix: str) -> Path:
    names = (f"{prefix}{datetime.now():%Y-%m-%d}-{n}.sqlite3" for n in count(1))
    return next(free for free in map(path.with_name, names) if not free.exists())


def copy_into(connection: sqlite3.Connection, draft: Path) -> None:
    """Write all that a connection sees to a new file. It takes little memory."""
    draft.touch(mode=0o600)
    connection.execute("VACUUM INTO ?", (str(draft),))
    with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        if copy.execute(SWEEP).rowcount:  # a deletion was under way
            copy.execute("VACUUM")


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring a file to this version, inside the caller's transaction."""
    ((version,),) = connection.execute("PRAGMA user_version")
    for name in _SCRIPTS[version:]:
        # Not `executescript`, which would commit first.
        for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";"):
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id={_APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version={SCHEMA_VERSION}")


class Database:
    """One connection, which threads may share. Other processes may have the file open too."""

    def __init__(self, path: Path, checked: bool = False) -> None:
        """`checked` says that this program has just inspected the file, which takes seconds."""
        self.path = path
        self.lock = threading.RLock()
        with explained(path):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            if not checked:
                inspect(path)
            self.connection = sqlite3.connect(
                path, timeout=_SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False
            )
        try:
            for setting in _SETTINGS:
                self.query(f"PRAGMA {setting}")
            if self._version < SCHEMA_VERSION:
                self._upgrade()
        except StoreError:
            self.close()
            raise

    @property
    def _version(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    def _upgrade(self) -> None:
        # The lock comes first, so that the copy misses nothing and only one program upgrades.
        with self.transaction():
            if 0 < self._version < SCHEMA_VERSION:
                self._keep_copy()
            upgrade(self.connection)

    def _keep_copy(self) -> None:
        # Always the same name, so that what a killed upgrade left is cleared by the next.
        draft = self.path.with_name(f"{BEFORE_UPGRADE}unfinished")
        for left in self.path.parent.glob(f"{draft.name}*"):
            left.unlink()
        try:
            with closing(open_read_only(self.path)) as reader:
                copy_into(reader, draft)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(unused_name(self.path, BEFORE_UPGRADE))
        finally:
            draft.unlink(missing_ok=True)

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.lock, explained(self.path):
            return self.connection.execute(sql, values).fetchall()

    def change(self, sql: str, *values: object) -> int:
        """Run one statement, and say how many rows it changed."""
        with self.lock, explained(self.path):
            return self.connection.execute(sql, values).rowcount

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Inside another transaction, it is part of that one."""
        with self.lock, explained(self.path):
            if self.connection.in_transaction:
                yield
                return
            self.connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self.connection.commit()
            except BaseException:
                self.connection.rollback()
                raise

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Queries that see one state of the file, whatever another process writes meanwhile."""
        with self.lock:
            self.query("SAVEPOINT reading")
            try:
                yield
            finally:
                self.query("RELEASE reading")

    def columns_of(self, table: str) -> list[str]:
        return [name for (name,) in self.query("SELECT name FROM pragma_table_info(?)", table)]

    def tables_with(self, column: str) -> set[str]:
        sql = (
            "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND c.name = ?"
        )
        return {name for (name,) in self.query(sql, column)}

    def outside_changes(self) -> int:
        """A number that changes whenever another process has written."""
        return int(self.query("PRAGMA data_version")[0][0])

    @contextmanager
    def without_cascades(self) -> Iterator[None]:
        """A transaction that leaves the rows of a deleted row behind, to be swept up later."""
        with self.lock:
            self.query("PRAGMA foreign_keys=OFF")
            try:
                with self.transaction():
                    yield
            finally:
                self.query("PRAGMA foreign_keys=ON")

    @contextmanager
    def checkpoints_held(self) -> Iterator[None]:
        """Meanwhile no commit waits for the disk, and the log grows until `checkpoint`."""
        ((usual,),) = self.query("PRAGMA wal_autocheckpoint")
        self.query("PRAGMA wal_autocheckpoint=0")
        try:
            yield
        finally:
            with suppress(sqlite3.ProgrammingError):  # closed meanwhile
                self.query(f"PRAGMA wal_autocheckpoint={usual}")

    def checkpoint(self) -> None:
        """Copy the write-ahead log into the file. It waits for the disk, and holds no writer up."""
        # The second takes what was written during the first, so that the log can start again.
        for _ in range(2):
            self.query("PRAGMA wal_checkpoint(PASSIVE)")

    def is_open_elsewhere(self) -> bool:
        """Whether another program, such as a running class, has the file open."""
        self.query("PRAGMA busy_timeout=0")
        self.query("PRAGMA locking_mode=EXCLUSIVE")
        try:
            with self.transaction():
                return False
        except StoreError as error:
            if error.key != "store.busy":
                raise
            return True
        finally:
            self.query("PRAGMA locking_mode=NORMAL")
            self.query(f"PRAGMA busy_timeout={_SECONDS_TO_WAIT * 1000}")
            self.query("PRAGMA user_version")  # the lock goes at the next read

    def empty_log(self) -> None:
        """Deleted rows are zeroed in the file, but the write-ahead log has them until now."""
        blocked, _, _ = self.query("PRAGMA wal_checkpoint(TRUNCATE)")[0]
        if blocked:
            raise StoreError("store.not_scrubbed", path=self.path)

    def close(self) -> None:
        with self.lock:
            self.connection.close()
