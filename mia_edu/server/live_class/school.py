"""All the classes of one server, and the devices that are connected to them."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from mia_edu.class_data import backups
from mia_edu.class_data.classes import SchoolClass
from mia_edu.class_data.database import StoreError
from mia_edu.class_data.store import Store
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.secret import Secret
from mia_edu.server.live_class.sign_in_checker import SignInChecker


class Connected(Protocol):
    def rejoin(self) -> None:
        """Find the class or the child again, after a change that may have removed them."""


class School:
    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self.folder, self.now = folder, clock
        self.secret = Secret(folder)
        self.checker = SignInChecker(self.secret, clock)
        self.connected: set[Connected] = set()
        # The ids of the teacher's last actions, which a page sends again if it reconnects.
        self.done: deque[str] = deque(maxlen=64)
        self.preferred_root = ""
        self._store: Store | None = None
        self._live_classes: dict[str, LiveClass] = {}

    @property
    def store(self) -> Store:
        """Opened on first use: most visitors of a Jupyter server never have a class."""
        if self._store is None:
            self._store = Store(self.folder)
            # With a full disk the teacher must still get in, to be told.
            with suppress(StoreError):
                self._store.delete_old_guests(self.now())
        return self._store

    def live_class(self, class_id: str) -> LiveClass:
        if class_id not in self._live_classes:
            self._live_classes[class_id] = LiveClass(self.store, class_id, self.now)
        return self._live_classes[class_id]

    def root_among(self, roots: Sequence[str]) -> str:
        """The server's address for tablets. A laptop on two networks has more than one."""
        return self.preferred_root if self.preferred_root in roots else roots[0]

    def link(self, school_class: SchoolClass) -> str:
        """The class link, to follow the address of the server's root."""
        return f"class/{school_class.code}?key={self.checker.key(school_class.code)}"

    def roster_changed(self) -> None:
        for device in list(self.connected):
            device.rejoin()

    def reload(self, class_id: str) -> None:
        """Read a live class from the store again."""
        if class_id in self._live_classes:
            self._live_classes.pop(class_id).stop()
        self.roster_changed()

    def restore(self, backup: bytes) -> Path | None:
        """Go back to a backup. Returns where the database that it replaces was put."""
        aside = backups.restore(self.folder, backup)
        self.close()
        self.roster_changed()
        return aside

    def close(self) -> None:
        for live_class in self._live_classes.values():
            live_class.stop()
        self._live_classes = {}
        if self._store:
            self._store.close()
        self._store = None
