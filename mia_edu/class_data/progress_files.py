"""Progress files into a class and out of it: how work done on Binder or at home gets counted."""

from dataclasses import dataclass, replace

from mia_edu import reading
from mia_edu.class_data.classes import folded
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.teaching.progress_file import Progress, read_progress, write_progress


@dataclass(frozen=True)
class ImportedProgress:
    pupil: Pupil
    added: int
    known: int
    new_pupil: bool

    def message(self, words: Words) -> str:
        told = words("rosters.progress", name=self.pupil.name, n=self.added, known=self.known)
        return f"{told} {words('rosters.progress_new')}" if self.new_pupil else told


def is_progress(data: bytes) -> bool:
    """Whether a file is JSON, and so meant as a progress file rather than as a roster."""
    try:
        return reading.decode(data).lstrip("\ufeff \t\r\n").startswith("{")
    except MiaError:
        return False


def import_progress(
    store: Store, class_id: str, source: bytes | str, pupil_id: str | None = None
) -> ImportedProgress:
    """Add a file's answers to the child who is named, or else to the one that it belongs to."""
    progress = read_progress(source)
    with store.database.transaction():
        known = store.pupils.get(pupil_id) if pupil_id else _owner(store, class_id, progress)
        if known and known.class_id != class_id:
            raise MiaError("store.pupil_gone")
        pupil = known or store.pupils.add(class_id, progress.name)
        store.answers.forget(pupil.id)  # so that nothing is remembered if the commit fails
        added = store.answers.add(replace(each, profile=pupil.id) for each in progress.answers)
    return ImportedProgress(pupil, added, len(progress.answers) - added, new_pupil=not known)


def export_pupil(store: Store, pupil_id: str) -> bytes:
    """A child's answers as a progress file, which a device or another class can load."""
    pupil = store.pupils.get(pupil_id)
    progress = Progress(pupil.name, pupil.picture, tuple(store.answers.read(pupil.id)))
    return write_progress(progress).encode()


def _owner(store: Store, class_id: str, progress: Progress) -> Pupil | None:
    """The child who has some of these answers, or else the only one of this name."""
    pupils = store.pupils.of(class_id)
    ids = [answer.id for answer in progress.answers]
    found = [pupil for pupil in pupils if store.answers.holds_any(pupil.id, ids)]
    if not found and not progress.name:
        raise MiaError("rosters.progress_nameless")
    name = folded(progress.name)
    found = (
        found
        or [pupil for pupil in pupils if folded(pupil.name) == name]
        or [pupil for pupil in pupils if folded(pupil.name).startswith(f"{name} ")]
    )
    if len(found) > 1:
        raise MiaError("rosters.progress_several", names=", ".join(pupil.name for pupil in found))
    return found[0] if found else None
