"""A class's answers as plain rows, for a study."""

from os import PathLike

from mia_edu.class_data.store import Store
from mia_edu.locale import words_for
from mia_edu.reading import Json
from mia_edu.teaching.rows import answer_row


def class_answers(name: str, data_dir: str | PathLike[str] | None = None) -> list[Json]:
    """A row for each answer of the class of this name, with the child's name under "pupil"."""
    with Store(data_dir) as store:
        return [
            {"pupil": pupil.name, **answer_row(answer)}
            for pupil in store.pupils.labelled(store.classes.named(name).id, words_for())
            for answer in store.answers.read(pupil.id)
        ]
