"""The keeper of one device, which stores things in its browser."""

from collections.abc import Sequence

from mia_edu.activities.keeper import Keeper
from mia_edu.locale import Words
from mia_edu.reading import Json
from mia_edu.teaching.answers import Answer


class DeviceKeeper(Keeper):
    def __init__(self) -> None:
        super().__init__()
        self._writes: Json = {}

    def greet(self, hello: Json) -> None:
        for key, value in hello.get("stored", {}).items():
            if key.startswith("game/"):
                self._games[key.removeprefix("game/")] = value

    def keep(self, key: str, saved: Json | None, answers: Sequence[Answer]) -> None:
        if saved is not None and saved != self.load(key):
            self._writes[f"game/{key}"] = saved
        super().keep(key, saved, answers)

    def extras(self, words: Words) -> Json:
        writes, self._writes = self._writes, {}
        return {"store": writes} if writes else {}
