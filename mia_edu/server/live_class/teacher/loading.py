"""Progress files on the teacher's page: whose each is, loading it, and taking it out again."""

from collections.abc import Collection, Iterable

from mia_edu import reading
from mia_edu.class_data.progress_files import (
    Load,
    loading,
    owner_for,
    plan_load,
    summary_of,
    unloading,
)
from mia_edu.class_data.pupils import Pupil
from mia_edu.errors import MiaError, quoted
from mia_edu.server.live_class.loaded_file import File
from mia_edu.server.live_class.teacher.actions import LoadProgress, OfFile
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import LoadedFile

_LONGEST_NAME = 100


class Loading:
    def __init__(self, page: StaffDevice) -> None:
        self._page, self._school, self._files = page, page.school, page.school.files

    def view(self, class_id: str, listed: Collection[str]) -> list[LoadedFile]:
        """A class's files. `listed` has the ids of its pupils."""
        return [
            {
                "file": key,
                "state": file.state,
                "text": file.text,
                "pupil": file.pupil.id if file.pupil else None,
                "file_name": file.name,
                "name": file.load.whose(self._page.words) if file.load else None,
                "picture": file.load.picture if file.load else None,
            }
            for key, file in self._files.items()
            if file.class_id == class_id and (file.pupil is None or file.pupil.id in listed)
        ]

    async def on_load(self, action: LoadProgress, class_id: str) -> None:
        words, key = self._page.words, str(action.get("id"))
        pupil_id = str(action["pupil"]) if action.get("pupil") else None
        name = str(action.get("name") or "")[:_LONGEST_NAME]
        try:
            if fault := action.get("fault"):
                reading.check_size(reading.MAX_BYTES + (fault == "too_big"))
                raise MiaError("teacher.labels.file_unread")
            data = reading.uploaded(action)
            load = await self._school.chores.elsewhere(words, plan_load, class_id, data, pupil_id)
        except MiaError as error:
            if pupil_id:
                raise
            text = f"{quoted(action.get('name'))}: {error.message(words)}"
            self._files[key] = File(class_id, name, "refused", text)
            return
        file = self._files[key] = File(class_id, name, "asking", "", load.pupil, load)
        if load.doubtful and load.pupil:
            file.text = words(
                "teacher.whose_file", file=load.whose(words), name=self._label(load.pupil)
            )
            if load.holders:
                names = words.join(map(self._label, load.holders))
                file.text += " " + words("teacher.file_held", names=names)
        else:
            await self._store(file, load)

    async def on_confirm(self, action: OfFile, class_id: str) -> None:
        file = self._file(action)
        if file.state == "asking" and file.load:
            await self._store(file, file.load)

    async def on_undo(self, action: OfFile, class_id: str) -> None:
        """Take a loaded file out again, or drop one that is waiting for an answer."""
        file, school = self._file(action), self._school
        if file.state == "loaded" and file.load and file.pupil:
            name = self._label(file.pupil)
            await self._change_log(file.pupil, unloading(school.store, file.load, file.pupil))
            file.state = "undone"
            file.pupil = school.store.pupils.find(file.pupil.id)
            file.text = self._page.words("teacher.file_undone", n=len(file.load.new), name=name)
            school.roster_changed()
        elif file.state == "asking":
            del self._files[action["file"]]

    async def _store(self, file: File, load: Load) -> None:
        store, words = self._school.store, self._page.words
        pupil = file.pupil = store.pupils.get(owner_for(store, load).id)
        # From here it can be undone, even if the disk fills halfway.
        file.state = "known" if load.pupil and not (load.new or load.finishes) else "loaded"
        file.text = load.message(self._label(pupil), words)
        try:
            await self._change_log(pupil, loading(store, load, pupil))
        except MiaError as error:
            file.text = error.message(words)
            raise
        finally:
            self._school.roster_changed()

    async def _change_log(self, pupil: Pupil, steps: Iterable[float]) -> None:
        """The child plays on with what was known, until their new log has been gone through."""
        store, chores, summary = self._school.store, self._school.chores, None
        try:
            await chores.step_by_step(self._page.words, store, steps)
            summary = await chores.elsewhere(self._page.words, summary_of, pupil.id)
        finally:
            store.answers.keep_summary(pupil.id, summary)

    def _label(self, pupil: Pupil) -> str:
        return self._school.store.pupils.label_of(pupil, self._page.words)

    def _file(self, action: OfFile) -> File:
        if file := self._files.get(str(action.get("file"))):
            return file
        raise MiaError("progress.errors.load_again")
