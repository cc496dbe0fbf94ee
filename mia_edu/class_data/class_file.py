"""One whole class as a file, to hand on.

Names and answers are written out to be read. All else goes as rows of whichever tables hold a
child's id or the class's, so a new table is handed on without a word here. Nothing checks what
those rows mean, so they carry a digest.
"""

import json
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from mia_edu import reading
from mia_edu.class_data.answer_log import DERIVED, AnswerRow, row_of
from mia_edu.class_data.classes import folded
from mia_edu.class_data.pupils import MAX_PUPILS, PASSWORD_PICTURES, Pupil
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError, UnreadableError, quoted
from mia_edu.reading import Json
from mia_edu.teaching.avatars import AVATARS
from mia_edu.teaching.progress_file import COLUMNS, from_rows, to_row

FORMAT, VERSION = "mia-edu-class", 1
MAX_BYTES = 100_000_000
# The first three are written out, and a sign-in is of no use on another computer.
_NOT_AS_ROWS = {"classes", "pupils", "answers", "tokens"}
# The keys of a class's state, after their version, that are about the lesson going on now.
_OF_THE_MOMENT = (
    "errand",
    "choice",
    "paused",
    "projector",
    "spare-table",
    "table",
    "done",
    "restored",
)


@dataclass(frozen=True)
class Child:
    id: str
    name: str
    picture: str
    password: tuple[str, ...]
    listed_as: str
    answers: list[AnswerRow]


@dataclass(frozen=True)
class ClassFile:
    id: str
    children: list[Child]
    kept: dict[str, list[Json]]


def tables_kept(store: Store) -> set[str]:
    holding = store.database.tables_with
    return (holding("pupil_id") | holding("class_id") | {"games"}) - _NOT_AS_ROWS


def is_class_file(start: bytes) -> bool:
    """From its first bytes, in UTF-8 or UTF-16."""
    return f'"{FORMAT}"'.encode() in start.replace(b"\0", b"")


def export_class(store: Store, class_id: str) -> bytes:
    """Guests are left out."""
    with store.database.reading():
        title, pupils = store.classes.get(class_id).name, store.pupils.of(class_id)
        kept = {
            name: [*_rows(store, name, class_id, pupils)] for name in sorted(tables_kept(store))
        }
        children = [_written(store, pupil) for pupil in pupils]
    head = {"format": FORMAT, "version": VERSION, "name": title, "id": class_id, "columns": COLUMNS}
    data = head | {"pupils": children, "kept": kept, "digest": _digest(kept)}
    written = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    reading.check_size(len(written), MAX_BYTES)
    return written


def _written(store: Store, pupil: Pupil) -> Json:
    ((listed_as,),) = store.database.query("SELECT listed_as FROM pupils WHERE id = ?", pupil.id)
    return {
        "id": pupil.id,
        "name": pupil.name,
        "picture": pupil.picture,
        "password": pupil.password,
        "listed_as": listed_as,
        "answers": [*map(to_row, store.answers.read(pupil.id))],
    }


def _rows(store: Store, table: str, class_id: str, pupils: list[Pupil]) -> Iterator[Json]:
    columns = store.database.columns_of(table)
    owner = next(name for name in ("pupil_id", "class_id", "scope") if name in columns)
    owners = [class_id] if owner == "class_id" else [pupil.id for pupil in pupils]
    sql = f"SELECT * FROM {table} WHERE {owner} IN (SELECT value FROM json_each(?))"
    for values in store.database.query(sql, json.dumps(owners)):
        row = dict(zip(columns, values, strict=True))
        passing = table == "state" and row["key"].partition("/")[2].split("/")[0] in _OF_THE_MOMENT
        derived = table == "games" and row["key"] in DERIVED
        if not (passing or derived) and row.get("class_id", class_id) == class_id:
            yield row


def _digest(kept: object) -> str:
    """Of what it says, however it is laid out or its accents are spelt."""
    text = unicodedata.normalize("NFC", json.dumps(kept, sort_keys=True, ensure_ascii=False))
    return sha256(text.encode(errors="replace")).hexdigest()


def read_class(source: bytes) -> ClassFile:
    data = reading.parse_json(source, MAX_BYTES)
    if data.get("format") != FORMAT:
        raise UnreadableError("records.errors.not_class")
    if str(reading.field(data, "version")).strip() not in (str(VERSION), f"{VERSION}.0"):
        raise UnreadableError("records.errors.version", text=quoted(data["version"]), known=VERSION)
    if reading.list_field(data, "columns") != list(COLUMNS):
        raise UnreadableError("progress.errors.columns", columns=", ".join(COLUMNS))
    kept, listed = reading.field(data, "kept"), reading.list_field(data, "pupils")
    if data.get("digest") != _digest(kept) or not _is_tables(kept):
        raise UnreadableError("records.errors.altered")
    if len(listed) > MAX_PUPILS:
        raise MiaError("store.class_full", limit=MAX_PUPILS)
    children: dict[str, Child] = {}
    for child in map(_child, listed):
        if children.setdefault(child.id, child) is not child:
            raise UnreadableError("records.errors.twice", name=child.name)
    return ClassFile(reading.as_name(reading.field(data, "id")), [*children.values()], kept)


def _is_tables(kept: object) -> bool:
    return isinstance(kept, dict) and all(
        isinstance(rows, list) and all(isinstance(row, dict) for row in rows)
        for rows in kept.values()
    )


def _child(data: object) -> Child:
    if not isinstance(data, dict):
        raise UnreadableError("errors.not_object")
    key, name = (reading.as_name(reading.field(data, each)) for each in ("id", "name"))
    pictures = reading.as_list(data.get("password") or [], "password")
    return Child(
        *(key, name, reading.choice_field(data, "picture", AVATARS)),
        tuple(reading.as_choice(each, "password", PASSWORD_PICTURES) for each in pictures),
        folded(str(data.get("listed_as") or name)[: 2 * reading.MAX_NAME]),
        [*map(row_of, from_rows(reading.field(data, "answers"), key))],
    )
