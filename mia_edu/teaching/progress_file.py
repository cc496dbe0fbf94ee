"""One child's answers as a file, to carry to another device or to hand to a teacher."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest

from mia_edu import reading
from mia_edu.errors import MiaError, UnreadableError, quoted
from mia_edu.locale import Words
from mia_edu.reading import Json
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.avatars import AVATARS
from mia_edu.teaching.homework import read_finished
from mia_edu.teaching.needs import Needs

FORMAT = "mia-edu-progress"
VERSION = 1
# What `static/kit/progress_copy.js` writes when Python is gone: the answers as they are stored.
COPY_FORMAT, COPY_VERSION = "mia-edu-progress-copy", 1
_MOST_UNPACKED = 2 * reading.MAX_BYTES
# What reading a damaged stored item raises.
DAMAGED = (ValueError, TypeError, RecursionError, zlib.error)
COLUMNS = ("id", "at", "fact", "outcome", "activity", "seconds", "slip", "asked", "given")


@dataclass(frozen=True)
class ProgressFile:
    name: str  # empty for a child who is known only by a picture
    picture: str
    answers: tuple[Answer, ...]
    needs: Needs = field(default_factory=Needs)
    finished: tuple[str, ...] = ()  # the marks of the homework that was played to its end


def merged(*logs: Iterable[Answer]) -> list[Answer]:
    """Each answer of these logs once, oldest first."""
    by_id = {answer.id: answer for log in logs for answer in log}
    return sorted(by_id.values(), key=lambda answer: answer.at)


def to_row(answer: Answer) -> list[object]:
    """An answer's values in the order of `COLUMNS`, less the empty ones at the end."""
    values = answer.to_json()
    row = [values.get(column) for column in COLUMNS]
    while row[-1] is None:
        row.pop()
    return [round(value, 3) if isinstance(value, float) else value for value in row]


def from_rows(rows: object, profile: str) -> list[Answer]:
    answers = []
    for number, row in enumerate(reading.as_list(rows, "answers"), 1):
        try:
            values = dict(zip(COLUMNS, reading.as_list(row, "answer"), strict=False))
            answers.append(Answer.from_json(values | {"profile": profile}))
        except MiaError as error:
            raise _InAnswerError(number, error) from None
    return answers


def pack(answers: Iterable[Answer]) -> str:
    # Column by column, because like beside like compresses better.
    columns = json.dumps(list(zip_longest(*map(to_row, answers))), separators=(",", ":"))
    return b64encode(zlib.compress(columns.encode(), 9)).decode()


def _unpacked(item: str) -> bytes:
    return zlib.decompressobj().decompress(b64decode(item), reading.MAX_BYTES)


def stored_rows(item: object) -> object:
    """The rows of a device's item, which holds them loose or packed."""
    return list(zip(*json.loads(_unpacked(item)), strict=True)) if isinstance(item, str) else item


class _InAnswerError(UnreadableError):
    def __init__(self, number: int, cause: MiaError) -> None:
        super().__init__("progress.errors.in_answer", number=number)
        self.cause = cause

    def message(self, words: Words) -> str:
        return words(self.key, cause=self.cause.message(words), **self.values)


def write_progress(progress: ProgressFile) -> str:
    """The file's text, one answer a line. It always fits the limit on what can be loaded."""
    head: Json = {"format": FORMAT, "version": VERSION, "name": progress.name}
    head |= {"picture": progress.picture, "columns": COLUMNS}
    if progress.needs != Needs():
        head["needs"] = progress.needs.to_json()
    if progress.finished:
        head["finished"] = progress.finished
    opening = json.dumps(head)[:-1] + ', "answers": [\n'
    lines = {a.id: json.dumps(to_row(a), separators=(",", ":")) for a in progress.answers}
    # Room is left for Windows' line ends, should the file be saved again.
    excess = len(opening) + sum(len(line) + 3 for line in lines.values()) - reading.MAX_BYTES + 16
    for oldest in list(lines):
        if excess > 0:
            excess -= len(lines.pop(oldest)) + 3
    return opening + ",\n".join(lines.values()) + "\n]}\n"


def read_progress(source: bytes | str, profile: str = "default") -> ProgressFile:
    """Read a file's contents, giving its answers to `profile`."""
    data = reading.parse_json(source)
    if data.get("format") not in (FORMAT, COPY_FORMAT):
        raise UnreadableError("progress.errors.not_progress")
    known, rows_of = (VERSION, _rows) if data["format"] == FORMAT else (COPY_VERSION, _copied_rows)
    if str(reading.field(data, "version")).strip() not in (str(known), f"{known}.0"):
        raise UnreadableError("progress.errors.version", text=quoted(data["version"]), known=known)
    answers = merged(from_rows(rows_of(data), profile))
    picture, needs = reading.choice_field(data, "picture", AVATARS), data.get("needs")
    needs = Needs.from_json(needs if isinstance(needs, dict) else {})
    finished = read_finished(data.get("finished"))
    return ProgressFile(optional_name(data), picture, (*answers,), needs, finished)


def _rows(data: Json) -> object:
    if reading.list_field(data, "columns") != list(COLUMNS):
        raise UnreadableError("progress.errors.columns", columns=", ".join(COLUMNS))
    return reading.field(data, "answers")


def _copied_rows(data: Json) -> object:
    rows, size = [], 0
    for number, item in enumerate(reading.list_field(data, "items"), 1):
        try:
            size += len(_unpacked(item)) if isinstance(item, str) else 0
            rows += reading.as_list(stored_rows(item), "items")
        except DAMAGED:
            raise UnreadableError("progress.errors.damaged", number=number) from None
        reading.check_size(size, _MOST_UNPACKED)
    return rows


def optional_name(data: Mapping[str, object]) -> str:
    name = data.get("name")
    return "" if name is None or not str(name).strip() else reading.as_name(name)
