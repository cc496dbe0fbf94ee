"""A progress file that the teacher has chosen, and how far it has got."""

from dataclasses import dataclass
from typing import Literal

from mia_edu.class_data.progress_files import Load
from mia_edu.class_data.pupils import Pupil

# A file is "known" if it added nothing, and so there is nothing to undo.
FileState = Literal["asking", "loaded", "known", "refused", "undone"]


@dataclass
class File:
    class_id: str
    name: str
    state: FileState
    text: str
    pupil: Pupil | None = None
    load: Load | None = None
