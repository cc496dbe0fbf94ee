"""The ids of the teacher's last actions. Her page sends one again if a restart ate its reply."""

from contextlib import suppress

from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError

_KEY = "1/done"
_REMEMBERED = 64


def holds(store: Store, action_id: str) -> bool:
    return any(action_id in _of(store, each.id) for each in store.classes.all())


def note(store: Store, class_id: str, action_id: str) -> None:
    # The action itself may have deleted the class, and a full disk is told of elsewhere.
    with suppress(MiaError):
        store.set_state(class_id, _KEY, [*_of(store, class_id), action_id][-_REMEMBERED:])


def _of(store: Store, class_id: str) -> list[str]:
    return list(store.state(class_id, _KEY).get(_KEY, ()))
