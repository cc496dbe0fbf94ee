"""Fewer tablets than children: who has had a turn today, and whose is next."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date

from mia_edu.class_data.store import Store

# The day of each child's last turn. The key has their id, and so is erased with them.
_LAST = "1/turn/"


class Turns:
    def __init__(self, store: Store, class_id: str) -> None:
        self._store, self._class_id = store, class_id
        self._last = {k.removeprefix(_LAST): v for k, v in store.state(class_id, _LAST).items()}
        # By the child who has finished: whom their tablet is asking for.
        self.offers: dict[str, str] = {}
        # One who is called and does not come may be off school, and goes to the back.
        self.called: Counter[str] = Counter()

    def had(self, pupil_id: str, today: date) -> bool:
        return bool(self._last.get(pupil_id) == today.isoformat())

    def note(self, pupil_id: str, today: date) -> None:
        """A turn is a tap in a game. Signing in alone is none."""
        if not self.had(pupil_id, today):
            self._store.set_state(self._class_id, _LAST + pupil_id, today.isoformat())
            self._last[pupil_id] = today.isoformat()
            del self.called[pupil_id]

    def waiting(self, listed: Sequence[str], present: Collection[str], today: date) -> list[str]:
        """Those who have gone longest without a turn come first.

        Nobody is waiting in a class with a tablet each, where a few are just off school. Tablets
        are taken to be shared if a quarter have none, or once one has been given up.
        """
        played = [child for child in listed if self.had(child, today)]
        rest = [child for child in listed if child not in played and child not in present]
        is_shared = 4 * len(rest) >= len(listed) or any(child not in present for child in played)
        if not (played and is_shared):
            return []
        return sorted(rest, key=lambda child: (self.called[child], self._last.get(child, "")))

    def offer(self, finished: str, waiting: Sequence[str]) -> str | None:
        """No two tablets ask for the same child."""
        if self.offers.get(finished) not in waiting:
            self.offers.pop(finished, None)
            if free := [child for child in waiting if child not in self.offers.values()]:
                self.offers[finished] = free[0]
        return self.offers.get(finished)
