"""How much a device may ask for. A whole school may share one address, so few limits go by it."""

from collections import OrderedDict
from dataclasses import dataclass

PUPIL_MESSAGE_BYTES = 16_384
TEACHER_MESSAGE_BYTES = 6_000_000  # a 4 MB file, in base64
# Python can watch 512 sockets on Windows, and the teacher's pages and kernels need some of them.
PUPIL_SOCKETS = 400
SOCKETS_PER_PUPIL = 3
_REMEMBERED_KEYS = 10_000


@dataclass(frozen=True)
class Rate:
    """`burst` at once, and after that one every `seconds`."""

    burst: int
    seconds: float


MESSAGES = Rate(200, 1 / 25)
# A slow message counts as several, so that no device takes more than a quarter of the server.
WORK_PER_MESSAGE = 0.01
CODES_PER_DEVICE = Rate(8, 10)
CODES_PER_ADDRESS = Rate(300, 2)
PASSWORDS_PER_DEVICE = Rate(5, 20)
# It refills as fast as a device's does, so one device alone can never lock a name.
PASSWORDS_PER_NAME = Rate(15, 20)
# Guests, and names that are given their first password.
NEWCOMERS_PER_DEVICE = Rate(5, 60)


class Allowance:
    """Counts what each key has spent of a rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def wait(self, key: str, now: float) -> float:
        """The seconds until this key may spend again: 0 if it may now."""
        owed = self._full_at.get(key, now) - now
        return max(0, owed - (self._rate.burst - 1) * self._rate.seconds)

    def spend(self, key: str, now: float, count: float = 1) -> None:
        self._full_at[key] = max(self._full_at.pop(key, now), now) + count * self._rate.seconds
        if len(self._full_at) > _REMEMBERED_KEYS:
            self._full_at.popitem(last=False)

    def forgive(self, key: str) -> None:
        self._full_at.pop(key, None)
