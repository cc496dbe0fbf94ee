"""Work that can wait, done a piece at a time so that tablets are answered in between."""

import asyncio
from collections.abc import Callable, Iterable

_SECONDS_APART = 0.01


class Backlog:
    def __init__(self, work: Callable[[str], None]) -> None:
        self._work = work
        self._waiting: list[str] = []
        self._due: asyncio.TimerHandle | None = None

    def add(self, keys: Iterable[str]) -> None:
        self._waiting = list(dict.fromkeys([*self._waiting, *keys]))
        if self._waiting and self._due is None:
            self._due = asyncio.get_running_loop().call_later(_SECONDS_APART, self._next)

    def stop(self) -> None:
        if self._due:
            self._due.cancel()
        self._waiting, self._due = [], None

    def _next(self) -> None:
        self._due = None
        try:
            self._work(self._waiting.pop(0))
        finally:
            self.add([])
