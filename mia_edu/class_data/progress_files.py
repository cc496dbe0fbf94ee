"""Progress files into a class and out of it: how work done on Binder or at home gets counted."""

from collections.abc import Iterator
from dataclasses import dataclass

from mia_edu import reading
from mia_edu.class_data.answer_log import AnswerRow, row_of
from mia_edu.class_data.class_file import is_class_file
from mia_edu.class_data.classes import folded
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.store import Store
from mia_edu.class_data.work_plan import WorkPlan
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.teaching.avatars import child_name
from mia_edu.teaching.homework import child_mark, marks_on
from mia_edu.teaching.progress_file import ProgressFile, read_progress, write_progress


@dataclass(frozen=True)
class Load:
    """A file that has been read, and what storing it would do. With no `pupil`, it adds one."""

    class_id: str
    name: str
    picture: str
    pupil: Pupil | None
    # Whether the file may be another child's than the one who was named.
    doubtful: bool
    # The other children who have some of its answers already.
    holders: list[Pupil]
    new: list[AnswerRow]
    known: int
    # The ids of the homework that it shows to be done, and that was not before.
    finishes: list[str]

    def whose(self, words: Words) -> str:
        return child_name(self.name, self.picture, words)

    def message(self, pupil_name: str, words: Words) -> str:
        told = [words("rosters.progress", name=pupil_name, n=len(self.new), known=self.known)]
        if self.pupil is None:
            told.append(words("rosters.progress_new"))
        elif self.doubtful:
            told.append(words("rosters.progress_of", name=self.whose(words)))
        return " ".join(told)


def is_progress(data: bytes) -> bool:
    """Whether a file is JSON, and so meant as a progress file rather than as a roster."""
    try:
        return reading.decode(data).lstrip("\ufeff \t\r\n").startswith("{")
    except MiaError:
        return False


def plan_load(store: Store, class_id: str, source: bytes | str, pupil_id: str | None) -> Load:
    """For the child who is named, or else for the one that it belongs to. Nothing is stored."""
    if isinstance(source, bytes) and is_class_file(source):
        raise MiaError("records.errors.is_class")
    progress, pupils = read_progress(source), store.pupils.of(class_id)
    ids = [answer.id for answer in progress.answers]
    holders = [pupil for pupil in pupils if store.answers.holds_any(pupil.id, ids)]
    marks = marks_on(ids)
    from_home = [pupil for pupil in pupils if child_mark(pupil.id) in marks]
    likely = from_home or holders or _called(progress.name, pupils)
    pupil = store.pupils.get(pupil_id) if pupil_id else _only(likely, progress)
    if pupil and pupil.class_id != class_id:
        raise MiaError("store.pupil_gone")
    held = {answer.id for answer in store.answers.read(pupil.id)} if pupil else set()
    new = [row_of(answer) for answer in progress.answers if answer.id not in held]
    doubtful = bool(pupil_id) and likely != [pupil]
    others = [holder for holder in holders if holder != pupil]
    plan, known = WorkPlan(store, class_id), len(ids) - len(new)
    finishes = plan.unfinished_among(pupil.id, progress.finished) if pupil else []
    return Load(
        class_id, progress.name, progress.picture, pupil, doubtful, others, new, known, finishes
    )


def owner_for(store: Store, load: Load) -> Pupil:
    return load.pupil or store.pupils.add(load.class_id, load.name)


def loading(store: Store, load: Load, pupil: Pupil) -> Iterator[float]:
    """Store a load a step at a time, yielding the share done. `keep_summary` must follow."""
    yield from store.answers.adding_rows(pupil.id, load.new)
    for work_id in load.finishes:
        WorkPlan(store, load.class_id).advance(work_id, pupil.id, "done")


def unloading(store: Store, load: Load, pupil: Pupil) -> Iterator[float]:
    """Take out what a load put in: its answers, and a child who came with it and has no others."""
    for work_id in load.finishes:
        WorkPlan(store, load.class_id).set_back(work_id, pupil.id)
    yield from store.answers.removing(pupil.id, [row[0] for row in load.new])
    if load.pupil is None and not store.answers.read(pupil.id):
        store.remove_pupil(pupil.id)


def summary_of(store: Store, pupil_id: str) -> str | None:
    """For `keep_summary`, after answers were loaded or taken out. It is slow."""
    return store.answers.worked_out(pupil_id)[1]


def import_progress(
    store: Store, class_id: str, source: bytes | str, words: Words, pupil_id: str | None = None
) -> str:
    """Load a file in one go, and say how it went."""
    with store.database.transaction():
        load = plan_load(store, class_id, source, pupil_id)
        pupil = owner_for(store, load)
        for _ in loading(store, load, pupil):
            pass
    store.answers.keep_summary(pupil.id, summary_of(store, pupil.id))
    return load.message(store.pupils.label_of(pupil, words), words)


def export_pupil(store: Store, pupil_id: str) -> bytes:
    """A child's answers as a progress file, which a device or another class can load."""
    pupil = store.pupils.get(pupil_id)
    answers, needs = store.answers.read(pupil.id), store.answers.needs(pupil.id)
    progress = ProgressFile(pupil.name, pupil.picture, tuple(answers), needs)
    return write_progress(progress).encode()


def _called(name: str, pupils: list[Pupil]) -> list[Pupil]:
    """Those of this name, or else those whose name begins with it."""
    same = [pupil for pupil in pupils if folded(pupil.name) == folded(name)]
    return same or [pupil for pupil in pupils if folded(pupil.name).startswith(f"{folded(name)} ")]


def _only(likely: list[Pupil], progress: ProgressFile) -> Pupil | None:
    if not likely and not progress.name:
        raise MiaError(f"rosters.progress_{'nameless' if progress.answers else 'empty'}")
    if len(likely) > 1:
        raise MiaError("rosters.progress_several", names=", ".join(pupil.name for pupil in likely))
    return likely[0] if likely else None
