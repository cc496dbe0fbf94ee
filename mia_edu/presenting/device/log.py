"""A device's log of answers, which stays quick however long it grows.

A tap writes one small item under "log/". At a hello, once there are many, they are packed into
the archive, and the few answers that still decide mastery are packed under "essentials/".
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from mia_edu import reading
from mia_edu.presenting.device.items import ARCHIVE, Items, digest
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.progress_file import from_rows, merged, to_row

MOST_LOOSE = 60
_ANSWERS_A_PACK = 2000
_AFRESH = "afresh"


def _pack(answers: Iterable[Answer]) -> str:
    # Column by column, because like beside like compresses better.
    columns = json.dumps(list(zip_longest(*map(to_row, answers))), separators=(",", ":"))
    return b64encode(zlib.compress(columns.encode(), 9)).decode()


def _unpack(packed: str) -> list[Any]:
    columns = zlib.decompressobj().decompress(b64decode(packed), reading.MAX_BYTES)
    return list(zip(*json.loads(columns), strict=True))


class Log:
    def __init__(self, items: Items) -> None:
        self._items = items
        self._histories: dict[str, list[Answer]] = {}

    def owners(self) -> list[str]:
        keys = self._items.under("essentials/") + self._items.under("log/")
        return list(dict.fromkeys(key.split("/")[1] for key in keys))

    def refresh(self) -> None:
        """After a hello: read afresh, and pack what has piled up."""
        self._histories.clear()
        for profile in self.owners():
            self._drop_outdated(profile)
            if len(self._items.under(f"log/{profile}/")) > MOST_LOOSE:
                self._pack_up(profile)

    def history(self, profile: str) -> Sequence[Answer]:
        if profile not in self._histories:
            self._histories[profile] = merged(*self._read(profile, "essentials/", "log/").values())
        return self._histories[profile]

    def whole(self, profile: str) -> list[Answer]:
        """Every answer, once the archive has been brought."""
        return merged(*self._read(profile, ARCHIVE).values(), self.history(profile))

    def add(self, answer: Answer) -> None:
        self._items.put(f"log/{answer.profile}/{answer.id}", [to_row(answer)])
        if answer.profile in self._histories:
            self._histories[answer.profile].append(answer)

    def add_apart(self, profile: str, answers: Sequence[Answer]) -> list[str]:
        """Archive answers in items of their own, whose keys `take_out` accepts."""
        keys = self._archive(profile, answers)
        self._pack_up(profile, answers)
        return keys

    def take_out(self, profile: str, keys: Sequence[str]) -> None:
        """The archive must have been brought."""
        packs = self._read(profile, ARCHIVE)
        gone = {answer.id for key in keys for answer in packs.get(key, ())}
        left = [answer for answer in self.whole(profile) if answer.id not in gone]
        # Another tab or the folder would bring back what was only removed, so packs are emptied,
        # and a mark outdates every earlier copy of the essentials.
        for key in packs.keys() & keys:
            self._items.put(key, [])
        self._items.put(f"essentials/{profile}/{_AFRESH}", None)
        self._drop_outdated(profile)
        self._put_pack(f"essentials/{profile}", Mastery(left).essentials())
        self._histories.pop(profile, None)

    def _drop_outdated(self, profile: str) -> None:
        keys, mark = self._items.under(f"essentials/{profile}/"), f"essentials/{profile}/{_AFRESH}"
        for key in keys[: keys.index(mark)] if mark in keys else ():
            self._items.remove(key)

    def _pack_up(self, profile: str, archived: Sequence[Answer] = ()) -> None:
        """Archive the loose answers. Copies are written before anything goes."""
        loose, packed = self._read(profile, "log/"), self._read(profile, "essentials/")
        self._archive(profile, merged(*loose.values()))
        essentials = Mastery(merged(archived, *loose.values(), *packed.values())).essentials()
        kept = self._put_pack(f"essentials/{profile}", essentials)
        for key in (*loose, *packed):
            if key != kept:
                self._items.remove(key)
        self._histories.pop(profile, None)

    def _archive(self, profile: str, answers: Sequence[Answer]) -> list[str]:
        firsts = range(0, len(answers), _ANSWERS_A_PACK)
        packs = (answers[first : first + _ANSWERS_A_PACK] for first in firsts)
        return [self._put_pack(f"{ARCHIVE}{profile}", pack) for pack in packs]

    def _put_pack(self, prefix: str, answers: Sequence[Answer]) -> str:
        packed = _pack(answers)
        key = f"{prefix}/{digest(packed)}"
        self._items.put(key, packed)
        return key

    def _read(self, profile: str, *kinds: str) -> dict[str, list[Answer]]:
        """The answers in each item of these kinds. A damaged item is passed over, and so stays."""
        found = {}
        for key in (key for kind in kinds for key in self._items.under(f"{kind}{profile}/")):
            value = self._items.get(key)
            try:
                found[key] = from_rows(_unpack(value) if isinstance(value, str) else value, profile)
            except (ValueError, TypeError, RecursionError, zlib.error):
                continue
        return found
