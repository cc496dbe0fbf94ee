"""The class list: importing, changing and deleting."""

from collections.abc import Sequence
from functools import partial

from mia_edu import reading
from mia_edu.class_data import backups
from mia_edu.class_data.classes import folded
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.reports import needs_view
from mia_edu.class_data.rosters import enrol, read_roster
from mia_edu.errors import MiaError
from mia_edu.presenting.messages import Message, Tap
from mia_edu.server.live_class.list_draft import is_short
from mia_edu.server.live_class.teacher.actions import (
    AllowGuests,
    ClassTitle,
    EditPupil,
    ImportList,
    MakeGroup,
    OfClass,
    OfPupil,
    OfPupilOrClass,
)
from mia_edu.server.live_class.teacher.lesson_links import LessonLinks
from mia_edu.server.live_class.teacher.loading import Loading
from mia_edu.server.live_class.teacher.needs_form import needs_fields, skill_options
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import ClassFrame, RosterTabView
from mia_edu.server.live_class.views import GiveName


class Roster:
    def __init__(self, page: StaffDevice) -> None:
        self._page, self._school = page, page.school
        # How the last import went, to be said once.
        self.told: str | None = None
        self.loading, self._lessons = Loading(page), LessonLinks(page)

    def view(self, frame: ClassFrame) -> RosterTabView:
        listed, class_id = self._school.store.pupils, self._page.school_class.id
        labels = {pupil.id: pupil.name for pupil in listed.labelled(class_id, self._page.words)}
        return {
            **frame,
            "folder": str(self._school.folder),
            "skills": skill_options(self._page.words),
            "lessons": self._lessons.with_sheets() if frame["tab"] == "print" else [],
            "needs": needs_fields(self._page.words),
            "files": self.loading.view(class_id, labels),
            "pupils": [
                {
                    "id": pupil.id,
                    "name": pupil.name,
                    "label": labels[pupil.id],
                    "picture": pupil.picture,
                    "group": pupil.group,
                    "groups": list(pupil.groups),
                    "password": list(pupil.password),
                    "needs": needs_view(self._school.store.answers.needs(pupil.id)),
                }
                for pupil in sorted(listed.of(class_id), key=lambda pupil: folded(labels[pupil.id]))
            ],
        }

    async def on_import(self, action: ImportList, class_id: str) -> None:
        """Add a file's or a pasted list's names to the class called `title`, new or not."""
        store, (title, source) = self._school.store, self.list_in(action)
        if isinstance(source, str) and not source.strip():
            school_class = store.classes.ensure(title)
        else:
            read = partial(read_roster, source, title)
            apart = self._school.chores.apart
            roster = read() if is_short(source) else await apart(self._page.words, read)
            imported = enrol(store, roster)
            school_class, self.told = imported.school_class, imported.message(self._page.words)
        self._page.open_class(school_class.id)
        self._school.roster_changed()

    def list_in(self, action: ImportList) -> tuple[str, bytes | str]:
        """The class's title, and the file or the pasted text."""
        title = reading.as_name(reading.field(action, "title"))
        if action.get("new") and (taken := self._school.store.classes.find(title)):
            raise MiaError("store.class_exists", name=taken.name)
        source = reading.uploaded(action) if "data" in action else str(action.get("text") or "")
        return title, source

    def on_add(self, action: GiveName) -> None:
        self._school.store.pupils.add(self._page.school_class.id, reading.field(action, "name"))
        self._school.roster_changed()

    def on_edit(self, action: EditPupil) -> None:
        store, pupil = self._school.store, self._pupil(action)
        class_id = store.classes.get(str(action.get("class") or pupil.class_id)).id
        with store.database.transaction():
            store.pupils.rename(pupil.id, reading.field(action, "name"))
            kept = reading.list_field(action, "groups") if "groups" in action else []
            typed = str(action.get("group") or "").strip()
            store.pupils.set_groups(pupil.id, [*kept, *filter(None, [typed])])
            store.pupils.move(pupil.id, class_id)
            if (picture := action.get("picture", pupil.picture)) != pupil.picture:
                store.pupils.set_picture(pupil.id, picture)
        self._school.roster_changed()

    def on_group(self, action: MakeGroup) -> None:
        store, chosen = self._school.store, reading.list_field(action, "pupils")
        with store.database.transaction():
            for pupil in store.pupils.of(self._page.school_class.id, guests=True):
                if pupil.id in chosen:
                    store.pupils.join_group(pupil.id, reading.field(action, "group"))
        self._school.roster_changed()

    def on_reset(self, action: OfPupilOrClass) -> None:
        """Forget one child's password or, if no child is named, the whole class's."""
        pupils, class_id = self._school.store.pupils, self._page.school_class.id
        for pupil in [self._pupil(action)] if "pupil" in action else pupils.of(class_id):
            pupils.reset_password(pupil.id)
            self._school.checker.forgive(pupil.id)
        self._school.roster_changed()

    async def on_delete(self, action: OfPupil, class_id: str) -> None:
        pupil = self._pupil(action)
        self._school.store.remove_pupil(pupil.id)
        await self._sweep([pupil])
        self._tell_erased()

    def _tell_erased(self) -> None:
        words, copies = self._page.words, backups.set_aside_copies(self._school.folder)
        left = [words("store.told.old_copy", path=copy) for copy in copies]
        self.told = " ".join([words("teacher.erased"), *left])

    def on_title(self, action: ClassTitle) -> None:
        self._school.store.classes.rename(self._page.school_class.id, action.get("title"))
        self._school.roster_changed()

    def on_guests(self, action: AllowGuests) -> None:
        allowed = bool(action.get("allowed"))
        self._school.store.classes.allow_guests(self._page.school_class.id, allowed)
        self._school.roster_changed()

    def on_code(self, action: Tap) -> None:
        self._school.store.classes.change_code(self._page.school_class.id)
        self._school.roster_changed()

    async def on_delete_class(self, action: OfClass, class_id: str) -> None:
        # The message names its class, since the page may have moved on to another.
        school, class_id = self._school, str(action.get("class"))
        pupils = school.store.pupils.of(class_id, guests=True)
        school.store.remove_class(class_id)
        await self._sweep(pupils)

    async def _sweep(self, removed: Sequence[Pupil]) -> None:
        """Zero their answers now. The file is rewritten when that holds nobody up."""
        school, gone = self._school, {pupil.id for pupil in removed}
        school.roster_changed()
        for key in [k for k, file in school.files.items() if file.pupil and file.pupil.id in gone]:
            del school.files[key]
        await school.chores.step_by_step(
            self._page.words, school.store, school.store.sweeping(gone)
        )
        school.store.database.empty_log()
        school.scrub()

    def _pupil(self, action: Message) -> Pupil:
        return self._school.store.pupils.get(str(action.get("pupil")))
