"""A copy of a device's items in the data folder, which outlives a change of port or of browser."""

import json
import os
import re
from pathlib import Path
from secrets import token_hex

from mia_edu.data_folder import data_dir
from mia_edu.reading import Json

# Keys come from a browser, so only these may become the names of files.
_KEY = re.compile(r"[a-z0-9_-]+(/[a-z0-9_-]+)*")
_LONGEST_KEY = 120
_ATTEMPTS = 3


class Folder:
    """One file for each item: "log/default/ab12" is `mia.log.default.ab12.json`."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def if_local(cls) -> "Folder | None":
        """Only a server on the user's own machine has a folder that is this device's."""
        return cls(data_dir() / "device") if os.environ.get("MIA_EDU_LOCAL") == "1" else None

    def read(self, prefix: str = "", skip: str | None = None) -> Json:
        """The items under a prefix. One that is not JSON comes as its text."""
        items: Json = {}
        for _ in range(_ATTEMPTS):
            files = {_key_of(file): file for file in self.path.glob("mia.*.json")}
            wanted = [
                k for k in files if k.startswith(prefix) and not (skip and k.startswith(skip))
            ]
            items = {key: _content(files[key]) for key in wanted}
            # A file that has gone was packed into a new one by another kernel: look again.
            if None not in items.values():
                break
        return {key: item for key, item in items.items() if item is not None}

    def write(self, key: str, item: object, durable: bool) -> None:
        """Replace an item whole, or remove it if it is None."""
        if len(key) > _LONGEST_KEY or not _KEY.fullmatch(key):
            return
        target = self.path / f"mia.{key.replace('/', '.')}.json"
        if item is None:
            target.unlink(missing_ok=True)
            return
        self.path.mkdir(parents=True, exist_ok=True)
        draft = self.path / f"draft-{token_hex(8)}"
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(json.dumps(item))
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _key_of(file: Path) -> str:
    return file.stem.removeprefix("mia.").replace(".", "/")


def _content(file: Path) -> object:
    try:
        text = file.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
