"""A backup is a whole database in one file. Restoring one sets the present database aside."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from mia_edu import reading
from mia_edu.class_data.database import (
    BEFORE_RESTORE,
    BEFORE_UPGRADE,
    FILE_NAME,
    Database,
    StoreError,
    copy_into,
    explained,
    inspect,
    unused_name,
    upgrade,
)
from mia_edu.errors import UnreadableError

MAX_BACKUP_BYTES = 1_000_000_000
# A key of each class's state. A running server that sees it change reads the class afresh.
RESTORED = "1/restored"


def snapshot(database: Database, target: Path) -> None:
    """The database as it is now, safe to take while a class is playing. It takes little memory."""
    with explained(target), TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / FILE_NAME
        with database.lock:
            copy_into(database.connection, draft)
        draft.replace(target)


def restore(folder: Path, backup: Path) -> Path | None:
    """Replace a folder's database, even a damaged one. Returns where the old one was put."""
    with explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            incoming = Path(scratch) / FILE_NAME
            with reading.opened(backup) as source, incoming.open("wb") as copy:
                reading.check_size(os.fstat(source.fileno()).st_size, MAX_BACKUP_BYTES)
                shutil.copyfileobj(source, copy)
            check(incoming)
            return put_in_place(folder, incoming)


def put_in_place(folder: Path, incoming: Path) -> Path | None:
    """The same, for a copy of a backup that has been checked, and that may be written to."""
    path = folder / FILE_NAME
    with explained(path):
        aside = _set_aside(path) if path.exists() else None
        # Copying through SQLite is one transaction, and a running server sees the result.
        target = Database(path, checked=path.exists())
        with closing(target), closing(sqlite3.connect(incoming)) as source:
            with target.transaction():
                pass  # fails after a wait if the database is busy, where a copy would hang
            _prepare(source)
            source.backup(target.connection)
    return aside


def set_aside_copies(folder: Path) -> list[Path]:
    """The copies that restores and upgrades have left, which no deletion reaches."""
    prefixes = BEFORE_RESTORE, BEFORE_UPGRADE
    return [copy for prefix in prefixes for copy in sorted(folder.glob(f"{prefix}*.sqlite3"))]


def _prepare(restored: sqlite3.Connection) -> None:
    """A running server must find this version in it, and a mark that it is a restored file."""
    sql = "INSERT OR REPLACE INTO state SELECT id, ?, json_quote(?) FROM classes"
    with restored:
        restored.execute("BEGIN")
        upgrade(restored)
        restored.execute(sql, (RESTORED, token_hex(8)))


def check(backup: Path) -> None:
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
    aside = unused_name(path, BEFORE_RESTORE)
    try:
        with closing(Database(path)) as database:
            snapshot(database, aside)
    except StoreError as error:
        if error.key not in ("store.damaged", "store.newer"):
            raise
        for ending in ("", "-wal", "-shm"):
            if (part := path.with_name(path.name + ending)).exists():
                part.rename(aside.with_name(aside.name + ending))
    return aside
