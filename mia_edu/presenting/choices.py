"""Settings that the teacher may fix, and that are otherwise the child's to choose."""

from collections.abc import Mapping
from typing import Any

from mia_edu.errors import IllegalMoveError
from mia_edu.presenting.settings import Setting


class Choices:
    """`usual` names the choices, with what each is until chosen. `settings` fixes those not None.

    `refusal` is the entry that tells a child why one cannot be changed.
    """

    def __init__(
        self,
        known: Mapping[str, Setting],
        settings: Mapping[str, Any],
        usual: Mapping[str, Any],
        refusal: str,
    ) -> None:
        self._known, self._usual, self._refusal = known, usual, refusal
        self.fixed = {name: settings[name] for name in usual if settings[name] is not None}
        self.values = {**usual, **self.fixed}

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def is_free(self, name: str) -> bool:
        return name not in self.fixed

    def check_free(self, name: str) -> None:
        if not self.is_free(name):
            raise IllegalMoveError(self._refusal)

    def choose(self, name: str, value: object) -> None:
        """Take a value as a board or a link writes it. None goes back to the usual one."""
        self.check_free(name)
        self.set(name, None if value is None else self._known[name].read(value, name))

    def set(self, name: str, value: object) -> None:
        """The same, for a value that has been read."""
        self.check_free(name)
        self.values[name] = self._usual[name] if value is None else value

    def chosen(self) -> dict[str, Any]:
        """Those that are the child's, which is all that a saved game needs."""
        return {name: value for name, value in self.values.items() if self.is_free(name)}
