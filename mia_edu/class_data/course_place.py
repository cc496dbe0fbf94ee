"""Where a class has got to in the course."""

from mia_edu.class_data.store import Store
from mia_edu.teaching.course import LESSONS

# A key of the class's state for each lesson, so backups and deletion need know nothing of it.
_TAUGHT = "1/taught/"


def taught(store: Store, class_id: str) -> list[str]:
    return [key.removeprefix(_TAUGHT) for key in store.state(class_id, _TAUGHT)]


def mark(store: Store, class_id: str, lesson: str, is_taught: bool) -> None:
    store.set_state(class_id, _TAUGHT + lesson, is_taught or None)


def still_to_come(store: Store, class_id: str) -> list[str]:
    """Those after the furthest, since a class may join late or go back to an earlier lesson."""
    numbers = (LESSONS[name].number for name in taught(store, class_id) if name in LESSONS)
    return list(LESSONS)[max(numbers, default=0) :]
