"""The date can be set back or forward at any moment, so no wait or game goes by it."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Clocks:
    date: Callable[[], float] = time.time
    steady: Callable[[], float] = time.monotonic


class GameClock:
    """The time that an activity sees. It starts at the date, and can be stopped."""

    def __init__(self, clocks: Clocks) -> None:
        self._clocks = clocks
        self._reading = clocks.date()
        self._running_since: float | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def read(self) -> float:
        since = self._running_since
        return self._reading + (0 if since is None else self._clocks.steady() - since)

    def date_of(self, reading: float) -> float:
        """Of a moment that has just passed."""
        return self._clocks.date() - (self.read() - reading)

    def set_running(self, running: bool) -> None:
        if running != self.running:
            self._reading = self.read()
            self._running_since = self._clocks.steady() if running else None
