"""Files to and from the teacher's page. A backup goes through the disk, never whole in memory."""

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote, urlsplit

from tornado import web
from tornado.iostream import StreamClosedError

from mia_edu import reading
from mia_edu.class_data import backups
from mia_edu.class_data.class_file import is_class_file
from mia_edu.class_data.database import FILE_NAME, explained
from mia_edu.errors import MiaError
from mia_edu.server.handlers import Pages
from mia_edu.server.live_class.routes import StaffHandler
from mia_edu.server.live_class.teacher.downloads import download
from mia_edu.server.live_class.teacher.handing import take_over

_CHUNK_BYTES = 1_000_000


class StaffPost(Pages, StaffHandler):
    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        await self.require_kernels()
        origin = self.request.headers.get("Origin")
        if origin and urlsplit(origin).netloc != self.request.host:
            raise web.HTTPError(403)

    @cached_property
    def scratch(self) -> TemporaryDirectory[str]:
        """Beside the database, which is as private. It goes when the request is forgotten."""
        folder = self.shared.school.folder
        with explained(folder):
            return TemporaryDirectory(dir=folder, ignore_cleanup_errors=True)

    def refuse(self, error: MiaError) -> None:
        self.set_status(400)
        self.finish({"notice": error.message(self.words)})

    def on_finish(self) -> None:
        if "scratch" in vars(self):
            self.scratch.cleanup()


class DownloadHandler(StaffPost):
    @web.authenticated
    async def post(self) -> None:
        school, words = self.shared.school, self.words
        try:
            asked = reading.parse_json(self.request.body)
            school.store.classes.all()  # the worker trusts that the file has been inspected
            details = asked, words, school.now(), Path(self.scratch.name), school.library
            work = partial(school.chores.from_answers, words, school.store, download, *details)
            made = await school.chores.add("download", work)
            school.store.sheets.note_printing(made.printed)
        except MiaError as error:
            self.refuse(error)
            return
        self.set_header("Content-Type", "application/octet-stream")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(made.name)}")
        if isinstance(made.content, bytes):
            self.write(made.content)
            return
        self.set_header("Content-Length", made.content.stat().st_size)
        with made.content.open("rb") as file, suppress(StreamClosedError):
            while chunk := file.read(_CHUNK_BYTES):
                self.write(chunk)
                await self.flush()
                await school.chores.give_way()


@web.stream_request_body
class Upload(StaffPost):
    """The body of the request is one file."""

    _failure: MiaError | None = None

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        connection: Any = self.request.connection
        connection.set_max_body_size(backups.MAX_BACKUP_BYTES)

    async def data_received(self, chunk: bytes) -> None:
        self._append(chunk)
        await self.shared.school.chores.give_way()

    def _append(self, chunk: bytes) -> None:
        try:
            with explained(self._incoming), self._incoming.open("ab") as file:
                file.write(chunk)
        except MiaError as error:
            self._failure = error

    @property
    def _incoming(self) -> Path:
        return Path(self.scratch.name) / FILE_NAME

    def received(self) -> Path:
        self._append(b"")
        if self._failure:
            raise self._failure
        return self._incoming


class ClassHandler(Upload):
    """A class that a colleague has handed on."""

    @web.authenticated
    async def post(self) -> None:
        school = self.shared.school
        try:
            work = partial(
                take_over, school, self.received(), self.get_query_argument("name", ""), self.words
            )
            handover = await school.chores.add("handing", work)
        except MiaError as error:
            self.refuse(error)
            return
        self.finish({"notice": handover.message(self.words), "class": handover.class_id})


class RestoreHandler(Upload):
    @web.authenticated
    async def post(self) -> None:
        school = self.shared.school
        try:
            with reading.opened(self.received()) as file:
                if is_class_file(file.read(100)):
                    raise MiaError("records.errors.is_class")
            work = partial(school.restore, self._incoming, self.words)
            aside = await school.chores.add("restore", work)
        except MiaError as error:
            self.refuse(error)
            return
        store, told = school.store, [self.words("teacher.restored")]
        if sizes := [f"{c.name} ({len(store.pupils.of(c.id))})" for c in store.classes.all()]:
            told.append(self.words("teacher.restored_classes", classes=self.words.join(sizes)))
        if aside:
            told.append(self.words("teacher.aside", path=aside))
        self.finish({"notice": " ".join(told)})
