"""Checks class codes and picture passwords, and makes whoever keeps guessing wait."""

import hmac
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from mia_edu.class_data.classes import SchoolClass
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.server.live_class import limits
from mia_edu.server.live_class.limits import Allowance
from mia_edu.server.live_class.secret import Secret


@dataclass(frozen=True)
class Caller:
    """`device` is whatever the browser calls itself, so no limit rests on it alone."""

    address: str
    device: str


class SignInChecker:
    def __init__(self, secret: Secret, clock: Callable[[], float]) -> None:
        self._secret, self._now = secret, clock
        self._codes_by_device = Allowance(limits.CODES_PER_DEVICE)
        self._codes_by_address = Allowance(limits.CODES_PER_ADDRESS)
        self._passwords_by_device = Allowance(limits.PASSWORDS_PER_DEVICE)
        self._passwords_by_name = Allowance(limits.PASSWORDS_PER_NAME)
        self._newcomers_by_device = Allowance(limits.NEWCOMERS_PER_DEVICE)
        self.messages = Allowance(limits.MESSAGES)

    def key(self, code: str) -> str:
        """Goes with the code in a class link, which is too long to guess and so never waits."""
        return self._secret.seal(f"class {code}")

    def find_class(self, store: Store, code: str, key: str, caller: Caller) -> SchoolClass:
        found = store.classes.with_code(code)
        if found and key.isascii() and hmac.compare_digest(key, self.key(found.code)):
            return found
        counters = (self._codes_by_device, caller.device), (self._codes_by_address, caller.address)
        self._check(counters)
        if found is None:
            self._count(counters)
            raise MiaError("classroom.wrong_code")
        return found

    def password_fits(
        self, store: Store, pupil: Pupil, pictures: Sequence[object], caller: Caller
    ) -> bool:
        counters = (self._passwords_by_device, caller.device), (self._passwords_by_name, pupil.id)
        self._check(counters)
        fits = store.access.password_fits(pupil, pictures)
        if not fits:
            self._count(counters)
        return fits

    def forgive(self, pupil_id: str) -> None:
        self._passwords_by_name.forgive(pupil_id)

    def admit_newcomer(self, caller: Caller) -> None:
        counters = [(self._newcomers_by_device, caller.device)]
        self._check(counters)
        self._count(counters)

    def _check(self, counters: Sequence[tuple[Allowance, str]]) -> None:
        if seconds := max(allowance.wait(key, self._now()) for allowance, key in counters):
            raise MiaError("classroom.wait", n=ceil(seconds))

    def _count(self, counters: Sequence[tuple[Allowance, str]]) -> None:
        for allowance, key in counters:
            allowance.spend(key, self._now())
