"""From version 1 of the store, as commit 83c6083 wrote it, to this one."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from mia_edu.class_data import backups
from mia_edu.class_data.database import FILE_NAME, SCHEMA_VERSION, StoreError
from mia_edu.class_data.store import Store

OLD = Path(__file__).parents[1] / "samples" / "classes-1.sqlite3"
# Opens a store, and is killed without warning just before the Nth statement on any connection.
KILLED = """
import itertools, os, signal, sqlite3, sys
from pathlib import Path
from mia_edu.class_data.database import Database

connect, statements = sqlite3.connect, itertools.count(1)

def count(sql):
    if not sql.startswith(("SELECT", "-- ", "PRAGMA quick")) or "CREATE" in sql:
        if next(statements) == int(sys.argv[2]):
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

def traced(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(count)
    return connection

sqlite3.connect = traced
Database(Path(sys.argv[1]))
"""


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], [*connection.iterdump()]


def old_folder(folder):
    folder.mkdir()
    shutil.copy(OLD, folder / FILE_NAME)
    return folder


@pytest.fixture
def old(tmp_path):
    return old_folder(tmp_path / "old")


def test_it_is_upgraded_once_and_a_copy_is_kept_first(old):
    before = contents(old / FILE_NAME)
    for _ in range(2):
        with Store(old) as store:
            ana, luis = store.pupils.of(store.classes.named("2B").id)
            assert (ana.groups, luis.groups) == ((), ("Búhos",))
            assert len(store.answers.read(ana.id)) == 1
    (copy,) = backups.set_aside_copies(old)
    assert copy.name.startswith("before-upgrade-")
    assert contents(copy) == before
    assert contents(old / FILE_NAME)[0] == SCHEMA_VERSION


def test_a_new_store_keeps_no_copy(store):
    assert backups.set_aside_copies(store.folder) == []


def test_a_kill_at_any_point_loses_nothing(old, tmp_path):
    before = contents(old / FILE_NAME)
    Store(old).close()
    after, copied = contents(old / FILE_NAME), set()
    for statement in count(1):
        folder = old_folder(tmp_path / str(statement))
        command = [sys.executable, "-c", KILLED, folder / FILE_NAME, str(statement)]
        ended = subprocess.run(command, capture_output=True, check=False)
        assert not ended.stderr
        if not ended.returncode:
            break
        assert contents(folder / FILE_NAME) == before
        copied.add(bool(backups.set_aside_copies(folder)))
        Store(folder).close()
        assert contents(folder / FILE_NAME) == after
        copies = backups.set_aside_copies(folder)
        assert copies == sorted(folder.glob("before-*")) != []
        assert all(contents(copy) == before for copy in copies)
    assert copied == {False, True}


def test_without_room_for_the_copy_it_is_not_upgraded(old, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = contents(old / FILE_NAME)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(StoreError, match="No space left"):
        Store(old)
    assert contents(old / FILE_NAME) == before
    assert not [*old.glob("before-*")]


def test_an_old_backup_is_restored_under_an_open_store(store):
    backups.restore(store.folder, OLD)
    _, luis = store.pupils.of(store.classes.named("2B").id)
    assert store.pupils.join_group(luis.id, "Turn A").groups == ("Búhos", "Turn A")
