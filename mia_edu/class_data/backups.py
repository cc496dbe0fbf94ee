"""A backup is a whole database in one file. Restoring one sets the present database aside."""

import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from mia_edu import reading
from mia_edu.class_data.database import FILE_NAME, Database, StoreError, explained, inspect
from mia_edu.errors import UnreadableError

MAX_BACKUP_BYTES = 1_000_000_000
# A key of each class's state. A running server that sees it change reads the class afresh.
RESTORED = "1/restored"
_SET_ASIDE = "before-restore-"
# The two bytes of SQLite's header that say "a file on its own, with no write-ahead log".
_NO_LOG = slice(18, 20), b"\x01\x01"


def snapshot(database: Database) -> bytes:
    """The database as it is now, safe to take while a class is playing."""
    with database.lock, explained(database.path), closing(sqlite3.connect(":memory:")) as copy:
        database.connection.backup(copy)
        data = bytearray(copy.serialize())
    data[_NO_LOG[0]] = _NO_LOG[1]
    return bytes(data)


def restore(folder: Path, backup: bytes) -> Path | None:
    """Replace a folder's database, even a damaged one. Returns where the old one was put."""
    reading.check_size(len(backup), MAX_BACKUP_BYTES)
    path = folder / FILE_NAME
    with explained(path):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            incoming = Path(scratch) / FILE_NAME
            incoming.write_bytes(backup)
            _check(incoming)
            aside = _set_aside(path) if path.exists() else None
            # Copying through SQLite is one transaction, and a running server sees the result.
            with closing(sqlite3.connect(incoming)) as source, closing(Database(path)) as target:
                with target.transaction():
                    pass  # fails after a wait if the database is busy, where a copy would hang
                _stamp(source)
                source.backup(target.connection)
    return aside


def set_aside_copies(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"{_SET_ASIDE}*.sqlite3"))


def _stamp(restored: sqlite3.Connection) -> None:
    sql = "INSERT OR REPLACE INTO state SELECT id, ?, json_quote(?) FROM classes"
    with restored:
        restored.execute(sql, (RESTORED, token_hex(8)))


def _check(backup: Path) -> None:
    try:
        if inspect(backup):
            return
    except StoreError as error:
        if error.key == "store.newer":
            raise UnreadableError("store.newer_backup") from None
        if error.key != "store.damaged":
            raise
    raise UnreadableError("store.not_backup")


def _set_aside(path: Path) -> Path:
    names = (f"{_SET_ASIDE}{datetime.now():%Y-%m-%d}-{n}.sqlite3" for n in count(1))
    aside = next(free for free in map(path.with_name, names) if not free.exists())
    try:
        with closing(Database(path)) as database:
            data = snapshot(database)
        aside.touch(mode=0o600)
        aside.write_bytes(data)
    except StoreError as error:
        if error.key not in ("store.damaged", "store.newer"):
            raise
        for ending in ("", "-wal", "-shm"):
            if (part := path.with_name(path.name + ending)).exists():
                part.rename(aside.with_name(aside.name + ending))
    return aside
