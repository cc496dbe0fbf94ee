"""The code in a homework link: whose it is, with no name, and how their screen should be.

Every answer given at home carries the code's two marks at the start of its id. So whichever file
brings it back, the teacher's computer knows the child and the piece of work. A file also lists the
marks of the homework that was played to its end.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from mia_edu.errors import UnreadableError
from mia_edu.teaching.avatars import AVATARS
from mia_edu.teaching.needs import MOST_EXTRA_SECONDS, NUMBERS, SWITCHES, Needs
from mia_edu.teaching.places import WRITTEN
from mia_edu.teaching.skills import STAGES

# Version 1 writes each of these as one digit: its place among the values.
_NEEDS: dict[str, tuple[Any, ...]] = {
    "lowest": (*STAGES,),
    "highest": (*STAGES,),
    "extra_seconds": (*range(MOST_EXTRA_SECONDS + 1),),
    "written": (*WRITTEN,),
    "numbers": NUMBERS,
    **dict.fromkeys(SWITCHES, (False, True)),
}
_MARKS = r"([0-9a-f]{8})\.([0-9a-f]{8})"
_CODE = re.compile(rf"1\.{_MARKS}\.([a-z-]{{1,20}})\.([0-9a-f]{{8}})")


def child_mark(pupil_id: str) -> str:
    return sha256(pupil_id.encode()).hexdigest()[:8]


def marks_on(answer_ids: Iterable[str]) -> set[str]:
    """Of the children whose homework these answers are."""
    return {each.partition(".")[0] for each in answer_ids if "." in each}


def read_finished(listed: object) -> tuple[str, ...]:
    """The "child.work" marks in a file's list. Anything else there says nothing."""
    marks = listed if isinstance(listed, list) else []
    return tuple(each for each in marks if isinstance(each, str) and re.fullmatch(_MARKS, each))


@dataclass(frozen=True)
class HomeworkCode:
    child: str
    work: str
    picture: str
    needs: Needs

    def __str__(self) -> str:
        places = (values.index(getattr(self.needs, name)) for name, values in _NEEDS.items())
        return f"1.{self.child}.{self.work}.{self.picture}.{''.join(f'{n:x}' for n in places)}"

    @classmethod
    def parse(cls, text: object) -> "HomeworkCode":
        found = _CODE.fullmatch(str(text).strip().lower())
        if found and found[3] in AVATARS:
            places = {name: int(digit, 16) for name, digit in zip(_NEEDS, found[4], strict=True)}
            if all(place < len(_NEEDS[name]) for name, place in places.items()):
                needs = Needs(**{name: _NEEDS[name][place] for name, place in places.items()})
                return cls(found[1], found[2], found[3], needs)
        raise UnreadableError("plan.bad_code")
