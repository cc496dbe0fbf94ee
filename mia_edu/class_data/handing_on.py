"""Adding a class file to a store. It adds what is missing, so doing it again doubles nothing."""

import marshal
import re
import sqlite3
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from mia_edu import reading
from mia_edu.class_data.class_file import MAX_BYTES, Child, ClassFile, read_class, tables_kept
from mia_edu.class_data.classes import folded, new_id
from mia_edu.class_data.pupils import MAX_PUPILS, PASSWORD_LENGTH, Pupil
from mia_edu.class_data.rosters import class_names
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError, UnreadableError
from mia_edu.locale import Words
from mia_edu.reading import Json

_ID = re.compile("[0-9a-f]{16}")


@dataclass(frozen=True)
class Arrival:
    """A child of the file, under the id that they have here."""

    child: Child
    is_new: bool
    # The answers that are not here yet, packed: a class's would hold a server up to unpickle.
    packed: bytes
    count: int


@dataclass(frozen=True)
class Handover:
    """A file that has been read, and what storing it would do."""

    class_id: str
    title: str
    arrivals: list[Arrival]
    # The names of those who came with it before, and have since moved to another class.
    moved: list[str]
    rows: list[tuple[str, Json]]

    def message(self, words: Words) -> str:
        told = []
        for key, is_new in (("handed", True), ("known", False)):
            counts = [each.count for each in self.arrivals if each.is_new == is_new]
            if counts or is_new:
                answers = words("records.answers", n=sum(counts))
                told += [words(f"records.{key}", title=self.title, n=len(counts), answers=answers)]
        if self.moved:
            told.append(words("records.moved", names=words.join(self.moved)))
        return " ".join(told)


def plan_handover(store: Store, source: bytes | Path, name: object) -> Handover:
    """For the class of this name, new or not. Nothing is stored."""
    title = reading.as_name(name)
    file = read_class(source if isinstance(source, bytes) else reading.read_file(source, MAX_BYTES))
    plain = class_names.key(title)
    alike = (each for each in store.classes.all() if class_names.key(each.name) == plain != "")
    there = store.classes.find(title) or next(alike, None)
    class_id = there.id if there else new_id()
    found, here = _recognised(store, file, class_id), len(store.pupils.of(class_id))
    # A namesake in some other class must not be given this child's answers.
    if there and 2 * len(found) < min(len(file.children), here):
        raise MiaError("records.errors.other_children", title=there.name)
    arrivals, moved, ids = [], [], {file.id: class_id}
    for child in file.children:
        pupil = found.get(child.id)
        if pupil and pupil.class_id != class_id:
            moved.append(pupil.name)
        else:
            ids[child.id] = pupil.id if pupil else _free_id(store, class_id, child.id)
            arrivals.append(_arrival(store, child, ids[child.id], pupil is None))
    if here + sum(each.is_new for each in arrivals) > MAX_PUPILS:
        raise MiaError("store.class_full", limit=MAX_PUPILS)
    rows = [*_rows_here(store, file, ids)]
    return Handover(class_id, there.name if there else title, arrivals, moved, rows)


def _free_id(store: Store, class_id: str, in_file: str) -> str:
    """A child keeps their id, which homework slips carry, unless their old class is here too."""
    is_free = _ID.fullmatch(in_file) and store.pupils.find(in_file) is None
    return in_file if is_free else _id_here(class_id, in_file)


def _id_here(class_id: str, in_file: str) -> str:
    """The same at every import."""
    return sha256(f"{class_id} {in_file}".encode()).hexdigest()[:16]


def _recognised(store: Store, file: ClassFile, class_id: str) -> dict[str, Pupil]:
    """By their ids in the file. A name counts last, and namesakes pair off in the list's order."""
    free = {pupil.id: pupil for pupil in store.pupils.of(class_id)}
    found: dict[str, Pupil] = {}

    def by_id(child: Child) -> Pupil | None:
        sql = "SELECT id FROM pupils WHERE id IN (?, ?) AND ? IN (class_id, listed_in)"
        rows = store.database.query(sql, child.id, _id_here(class_id, child.id), class_id)
        return store.pupils.get(rows[0][0]) if rows else None

    def by_answers(child: Child) -> Pupil | None:
        some = [row[0] for row in child.answers[:20] + child.answers[-20:]]
        return next(
            (each for each in free.values() if store.answers.holds_any(each.id, some)), None
        )

    def by_name(child: Child) -> Pupil | None:
        names = folded(child.name), child.listed_as
        return next((each for each in free.values() if folded(each.name) in names), None)

    for recognise in (by_id, by_answers, by_name):
        for child in file.children:
            if child.id not in found and (pupil := recognise(child)):
                found[child.id] = free.pop(pupil.id, pupil)
    return found


def _arrival(store: Store, child: Child, pupil_id: str, is_new: bool) -> Arrival:
    sql = "SELECT id FROM answers WHERE pupil_id = ?"
    held = {key for (key,) in store.database.query(sql, pupil_id)}
    # A sheet that is marked here stays as it was marked here.
    marked = [copy for copy in store.sheets.of(pupil_id) if copy.marks is not None]
    held.update(key for copy in marked for key in copy.answer_ids)
    new = [*{row[0]: row for row in child.answers if row[0] not in held}.values()]
    return Arrival(replace(child, id=pupil_id, answers=[]), is_new, marshal.dumps(new), len(new))


def _rows_here(store: Store, file: ClassFile, ids: Mapping[str, str]) -> Iterator[tuple[str, Json]]:
    """With the ids that the class and its children have here, wherever in a row they stand."""

    def renamed(value: object) -> object:
        if not isinstance(value, str | int | float | None):
            raise UnreadableError("records.errors.altered")
        if not isinstance(value, str):
            return value
        return _ID.sub(lambda found: ids.get(found[0], found[0]), value)

    known = tables_kept(store)
    for table, rows in file.kept.items():
        columns = set(store.database.columns_of(table)) if table in known else set()
        for row in rows:
            owners = [row[name] for name in ("pupil_id", "class_id", "scope") if name in row]
            if set(row) != columns or not owners:
                raise UnreadableError("records.errors.altered")
            if all(str(owner) in ids for owner in owners):
                yield table, {name: renamed(value) for name, value in row.items()}


def taking_over(store: Store, handover: Handover) -> Iterator[float]:
    """A step at a time, yielding the share done. `keep_summary` must follow for each child."""
    arrivals, class_id = handover.arrivals, handover.class_id
    with store.database.transaction():
        if store.classes.ensure(handover.title, class_id).id != class_id:
            raise MiaError("store.class_exists", name=handover.title)
        for child in (each.child for each in arrivals if each.is_new):
            password = child.password if len(child.password) == PASSWORD_LENGTH else ()
            pupil = Pupil(child.id, class_id, child.name, child.picture, password, (), False)
            store.pupils.take_over(pupil, child.listed_as)
    for place, each in enumerate(arrivals):
        store.pupils.get(each.child.id)
        for share in store.answers.adding_rows(each.child.id, marshal.loads(each.packed)):
            yield (place + share) / len(arrivals)
    # Last, since a marked sheet says that its answers are here.
    for place, (table, row) in enumerate(handover.rows, 1):
        _add_row(store, table, row)
        if place % 100 == 0:
            yield 1


def _add_row(store: Store, table: str, row: Json) -> None:
    with store.database.transaction():
        if table == "sheets" and row["marks"] is not None:
            sql = "DELETE FROM sheets WHERE pupil_id = ? AND code = ? AND marks IS NULL"
            store.database.change(sql, row["pupil_id"], row["code"])
        blanks, same = ", ".join("?" * len(row)), " AND ".join(f'"{name}" IS ?' for name in row)
        names = ", ".join(f'"{name}"' for name in row)
        try:
            store.database.change(
                f"INSERT OR IGNORE INTO {table} ({names}) SELECT {blanks}"
                f" WHERE NOT EXISTS (SELECT 1 FROM {table} WHERE {same})",
                *(*row.values(), *row.values()),
            )
        except sqlite3.IntegrityError:
            raise MiaError("store.pupil_gone") from None


def import_class(store: Store, source: bytes | Path, name: object, words: Words) -> str:
    """In one go, all or nothing. Says how it went."""
    handover = plan_handover(store, source, name)
    with store.database.transaction():
        for _ in taking_over(store, handover):
            pass
    for arrival in handover.arrivals:
        store.answers.keep_summary(arrival.child.id, store.answers.worked_out(arrival.child.id)[1])
    return handover.message(words)
