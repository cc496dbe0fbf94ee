"""All the classes of one server, and the devices that are connected to them."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from mia_edu.class_data import backups
from mia_edu.class_data.classes import SchoolClass
from mia_edu.class_data.database import StoreError
from mia_edu.class_data.report_views import Report
from mia_edu.class_data.store import Store
from mia_edu.locale import Words
from mia_edu.server.library import Library
from mia_edu.server.live_class.chores import Chores, new_worker
from mia_edu.server.live_class.clocks import Clocks
from mia_edu.server.live_class.list_draft import Draft
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.loaded_file import File
from mia_edu.server.live_class.secret import Secret
from mia_edu.server.live_class.sign_in_checker import SignInChecker

# How soon a change from the command line shows in a class where nobody taps.
_SECONDS_BETWEEN_LOOKS = 1


class Connected(Protocol):
    def rejoin(self) -> None:
        """Find the class or the child again, after a change that may have removed them."""

    def show_chores(self) -> None:
        """The teacher's slow work has begun, got on or ended."""

    def hold(self) -> None:
        """Say at once that the class must wait for a restore."""


class School:
    def __init__(
        self,
        folder: Path,
        clocks: Clocks | None = None,
        worker: Callable[[], Executor] = new_worker,
        library: Library | None = None,
    ) -> None:
        self.library = library or Library()
        self.folder, self._clocks = folder, clocks or Clocks()
        self.now = self._clocks.date
        self.secret = Secret(folder)
        self.checker = SignInChecker(self.secret, self._clocks.steady)
        self.connected: set[Connected] = set()
        self.chores = Chores(folder, self._show_progress, worker)
        # What the teacher's pages share, so that a reload neither loses nor repeats it: her
        # actions in hand by id, her progress files, the lists that she has yet to save, and
        # reports with what each was made from.
        self.in_hand: dict[str, asyncio.Task[None]] = {}
        self.files: dict[str, File] = {}
        self.drafts: dict[str, Draft] = {}
        self.reports: dict[tuple[object, ...], tuple[object, asyncio.Task[Report]]] = {}
        self.preferred_root = ""
        self._store: Store | None = None
        self._live_classes: dict[str, LiveClass] = {}
        self._outside_changes = 0
        self._next_look: asyncio.TimerHandle | None = None

    @property
    def store(self) -> Store:
        """Opened on first use: most visitors of a Jupyter server never have a class."""
        if self._store is None:
            self._store = Store(self.folder)
            self._outside_changes = self._store.database.outside_changes()
            # With a full disk the teacher must still get in, to be told.
            with suppress(StoreError):
                self._store.delete_old_guests(self.now())
        return self._store

    def live_class(self, class_id: str) -> LiveClass:
        if class_id not in self._live_classes:
            self._live_classes[class_id] = LiveClass(
                self.store, class_id, self._clocks, self.catch_up
            )
        return self._live_classes[class_id]

    def class_being_taught(self) -> str | None:
        """One that a teacher's page has open."""
        return next((key for key, each in self._live_classes.items() if each.teacher_pages), None)

    def root_among(self, roots: Sequence[str]) -> str:
        """The server's address for tablets. A laptop on two networks has more than one."""
        return self.preferred_root if self.preferred_root in roots else roots[0]

    def link(self, school_class: SchoolClass) -> str:
        """The class link, to follow the address of the server's root."""
        return f"class/{school_class.code}?key={self.checker.key(school_class.code)}"

    def catch_up(self) -> None:
        """Take in whatever another program has stored. All work on a class starts here."""
        if self.connected and self._next_look is None:
            loop = asyncio.get_running_loop()
            self._next_look = loop.call_later(_SECONDS_BETWEEN_LOOKS, self._look)
        # It is tried again, and whoever next needs the store is told what is wrong with it.
        with suppress(StoreError):
            changes = self._store.database.outside_changes() if self._store else None
            if changes is not None and changes != self._outside_changes:
                self.roster_changed()
                self._outside_changes = changes
        for live_class in self._live_classes.values():
            live_class.follow_date()

    def _look(self) -> None:
        self._next_look = None
        self.catch_up()
        self.scrub_if_free()

    def scrub_if_free(self) -> None:
        """Rewriting a large file after a deletion takes seconds, so it waits for an empty room."""
        if self._store and not self.chores.doing:
            with suppress(StoreError):  # it is tried again
                self.scrub()

    def scrub(self) -> None:
        anyone = any(live_class.present for live_class in self._live_classes.values())
        if not anyone or self.store.is_quickly_scrubbed:
            self.store.scrub()

    def _show_progress(self) -> None:
        for device in self.connected:
            device.show_chores()

    def roster_changed(self) -> None:
        """Bring every live class and every device into line with the store."""
        self.reports.clear()
        for class_id, live_class in list(self._live_classes.items()):
            if live_class.is_outdated:
                self._live_classes.pop(class_id).stop()
            else:
                live_class.agenda.plan.read()
                live_class.reconcile()
        for device in list(self.connected):
            device.rejoin()

    def reload(self, class_id: str) -> None:
        """Read a live class from the store again, with no marks and no raised hands."""
        if class_id in self._live_classes:
            self._live_classes.pop(class_id).stop()
        self.roster_changed()

    async def restore(self, incoming: Path, words: Words) -> Path | None:
        """Go back to a backup. Returns where the database that it replaces was put."""
        await self.chores.apart(words, partial(backups.check, incoming))
        for device in self.connected:
            device.hold()
        try:
            aside = backups.put_in_place(self.folder, incoming)
            self._close_store()
            self.files.clear()
        finally:
            self.roster_changed()
        return aside

    def close(self) -> None:
        self.chores.close()
        self._close_store()

    def _close_store(self) -> None:
        for live_class in self._live_classes.values():
            live_class.stop()
        self._live_classes = {}
        if self._store:
            self._store.close()
        self._store = None
