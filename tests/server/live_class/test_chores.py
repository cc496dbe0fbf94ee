"""The teacher's slow work: it is done once, in view, and the children play on meanwhile."""

import sqlite3
import subprocess
import sys
from base64 import b64encode
from contextlib import closing

import pytest

from mia_edu.class_data import store as store_module
from mia_edu.class_data.database import FILE_NAME
from mia_edu.class_data.progress_files import export_pupil
from mia_edu.teaching.progress_file import ProgressFile, write_progress
from tests.class_data.fixtures import backup_of
from tests.server.live_class.rooms import NAMES, SUMS


@pytest.fixture
def ana(room):
    """At a drill, with two answers given."""
    tablet = room.join("Ana")
    room.send("drills", **SUMS)
    tablet.answer()
    tablet.answer()
    return tablet


@pytest.fixture
def anas_file(room, ana):
    room.teacher.send("go", tab="data")
    data = export_pupil(room.store, room.id_of("Ana"))
    return {"name": "ana.json", "data": b64encode(data).decode()}


def on_disk(room):
    return b"".join(path.read_bytes() for path in room.folder.glob(f"{FILE_NAME}*"))


def test_a_child_plays_on_and_the_teacher_sees_how_far_her_files_are(room, ana, anas_file):
    room.worker.held = True
    sent = [room.teacher.post("files-load", **anas_file) for _ in range(3)]
    assert room.teacher.reply["taken"] == sent[-1]
    assert "1 of 3" in room.teacher.view["working"]["text"]
    assert ana.answer()["view"]["solved"]
    room.run(room.worker.release)
    assert {reply.get("ack") for reply in room.teacher.replies} >= set(sent)
    assert room.teacher.look()["view"]["working"] is None


def test_a_refused_import_that_is_sent_again_is_run_once(room):
    before, room.worker.held = room.worker.jobs, True
    for _ in range(4):
        room.teacher.post("pupils-import", id="same", title="3A", data="AAAA", name="list.xlsx")
    room.run(room.worker.release)
    assert room.worker.jobs == before + 1
    assert any(r.get("ack") == "same" and r.get("notice") for r in room.teacher.replies)


@pytest.mark.parametrize(("children", "needs_worker"), [(30, False), (300, True)])
def test_only_a_long_pasted_list_starts_the_worker(room, children, needs_worker):
    names = [f"Marta {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(children)]
    before = room.worker.jobs
    room.teacher.send("list-read", title="3A", text="\n".join(names))
    room.teacher.send("list-save", preview=room.teacher.view["preview"]["id"], turned=[])
    assert [
        pupil.name for pupil in room.store.pupils.of(room.store.classes.named("3A").id)
    ] == names
    assert (room.worker.jobs > before) == needs_worker


def test_the_libraries_for_pdfs_and_spreadsheets_are_left_to_the_worker():
    code = "import sys, mia_edu.server.live_class.room; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mia_edu.server.live_class.teacher.downloads" in loaded
    assert not {"reportlab", "svglib", "openpyxl"}.intersection(loaded)


def test_a_tap_reads_the_childs_needs_once_for_the_screen_and_once_for_the_game(room, ana):
    statements = []
    room.store.database.connection.set_trace_callback(statements.append)
    ana.send("look-away")
    assert 1 <= sum("child/needs" in statement for statement in statements) <= 2


def test_a_report_is_worked_out_once_until_there_is_a_new_answer(room, ana):
    def open_reports():
        for tab in ("live", "reports") * 5:
            room.teacher.send("go", tab=tab)
        return room.teacher.look()["view"]["report"]

    before = room.worker.jobs
    first = open_reports()
    assert room.worker.jobs == before + 1
    ana.answer()
    assert open_reports() not in (first, None)
    assert room.worker.jobs == before + 2


def test_a_child_is_added_once_though_a_restart_ate_the_reply(room):
    room.teacher.send("pupils-add", name="Eva", id="same")
    room.restart()
    room.teacher.send("pupils-add", name="Eva", id="same")
    assert len(room.store.pupils.of(room.school_class.id)) == len(NAMES) + 1


def test_another_childs_file_is_asked_about_and_can_be_taken_out_again(room, anas_file):
    room.teacher.send("files-load", pupil=room.id_of("Hugo"), **anas_file)
    [file] = room.teacher.view["files"]
    assert (file["state"], file["name"]) == ("asking", "Ana")
    assert file["picture"] == room.store.pupils.get(room.id_of("Ana")).picture
    assert "work of Hugo? Answers from it are already counted for Ana." in file["text"]
    assert room.answers("Hugo") == []
    room.teacher.send("files-confirm", file=file["file"])
    assert len(room.answers("Hugo")) == 2
    room.teacher.send("files-undo", file=file["file"])
    assert (len(room.answers("Ana")), room.answers("Hugo")) == (2, [])


def test_a_file_that_fits_two_namesakes_is_asked_about_for_either(room):
    room.teacher.send("pupils-add", name="Ana")
    anas = room.teacher.send("go", tab="data")["view"]["pupils"][:2]
    assert len({each["label"] for each in anas}) == 2
    data = b64encode(write_progress(ProgressFile("Ana", anas[0]["picture"], ())).encode()).decode()
    for each in anas:
        room.teacher.send("files-load", pupil=each["id"], name="ana.json", data=data)
        asked = room.teacher.view["files"][-1]
        assert (asked["state"], asked["file_name"]) == ("asking", "ana.json")
        assert each["label"] in asked["text"]


def test_undoing_a_load_takes_away_the_child_who_came_with_it(room, anas_file):
    room.teacher.send("pupils-import", title="3A")
    room.teacher.send("files-load", **anas_file)
    assert [pupil["name"] for pupil in room.teacher.view["pupils"]] == ["Ana"]
    room.teacher.send("files-undo", file=room.teacher.view["files"][0]["file"])
    assert room.teacher.view["pupils"] == []
    assert len(room.answers("Ana")) == 2


def test_a_large_file_is_rewritten_after_a_deletion_once_the_children_have_left(
    room, ana, monkeypatch
):
    monkeypatch.setattr(store_module, "_QUICKLY_REWRITTEN_BYTES", 0)
    hugo, gone, statements = room.join("Hugo"), room.id_of("Ana"), []
    room.store.database.connection.set_trace_callback(statements.append)
    room.teacher.send("pupils-delete", pupil=gone)
    room.wait(3)
    assert "VACUUM" not in statements
    assert room.store.answers.read(gone) == []
    hugo.close()
    room.wait(3)
    assert statements.count("VACUUM") == 1
    assert gone.encode() not in on_disk(room)


def test_a_command_leaves_a_large_file_for_a_running_class_to_rewrite(room, ana, monkeypatch):
    monkeypatch.setattr(store_module, "_QUICKLY_REWRITTEN_BYTES", 0)
    hugo, gone, statements = room.join("Hugo"), room.id_of("Ana"), []
    with store_module.Store(room.store.folder) as command:
        command.database.connection.set_trace_callback(statements.append)
        command.delete_pupil(gone)
    assert "VACUUM" not in statements
    assert room.store.answers.read(gone) == []
    hugo.close()
    room.wait(3)
    assert gone.encode() not in on_disk(room)


def test_a_command_rewrites_a_large_file_that_nothing_else_has_open(tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "_QUICKLY_REWRITTEN_BYTES", 0)
    with store_module.Store(tmp_path) as alone:
        statements, made = [], alone.classes.ensure("2B")
        alone.database.connection.set_trace_callback(statements.append)
        alone.delete_class(made.id)
        assert statements.count("VACUUM") == 1
        with store_module.Store(tmp_path) as other:
            assert other.classes.ensure("3A").name == "3A"


def test_no_step_of_a_deletion_waits_for_the_disk_beside_the_children(room, ana):
    database, statements = room.store.database, []
    database.connection.set_trace_callback(statements.append)
    room.teacher.send("pupils-delete", pupil=room.id_of("Ana"))
    held = statements.index("PRAGMA wal_autocheckpoint=0")
    steps = [
        n
        for n, sql in enumerate(statements)
        if sql.startswith("DELETE FROM answers WHERE pupil_id = ")
    ]
    assert held < steps[0] <= steps[-1] < statements.index("PRAGMA wal_autocheckpoint=1000")
    assert "PRAGMA wal_checkpoint(PASSIVE)" not in statements


def test_a_deletion_that_a_crash_cut_short_is_in_no_backup_and_is_finished(room, ana):
    gone = room.id_of("Ana")
    room.store.remove_pupil(gone)
    backup = backup_of(room.store)
    assert gone.encode() not in backup.read_bytes()
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("PRAGMA foreign_key_check").fetchall() == []
    room.restart()
    assert gone.encode() not in on_disk(room)


def test_a_restore_tells_the_class_to_wait(room, ana):
    seen = len(ana.replies)
    room.restore(backup_of(room.store))
    assert "One moment" in ana.replies[seen]["view"]["say"]
    assert ana.look()["board"] == "drills"
