"""The clock that a teacher can turn on, as `static/parts/clock.js` draws it."""

from typing import TypedDict


class ClockView(TypedDict):
    seconds: float
    # How much longer the board may count on by itself.
    runs_for: float
