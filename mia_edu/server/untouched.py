"""Tells a lesson that its teacher has changed from one that is still as it was copied for her.

The second kind gives way to ours, which an upgrade may have improved since.
"""

import json
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from mia_edu.reading import Json

# The entry of a copy's "mia_edu" metadata that holds its mark.
COPIED = "copied"


def mark(notebook: Json) -> str:
    """Changes with anything that a page shows, and not with running the notebook or saving it."""
    about = notebook["metadata"].get("mia_edu", {})
    cells: Iterable[Json] = notebook["cells"]
    shown = [
        [about.get(name) for name in ("kind", "title", "summary", "order")],
        *(
            [cell["cell_type"], source, cell.get("metadata", {}).get("slideshow")]
            for cell in cells
            if (source := "".join(cell["source"]).strip())
        ),
        *filter(None, (cell.get("metadata", {}).get("mia_edu") for cell in cells)),
    ]
    return sha256(json.dumps(shown).encode()).hexdigest()[:12]


@cache
def _released() -> list[str]:
    """The marks of the lessons that earlier releases copied without one."""
    return Path(__file__).with_name("released_lessons.txt").read_text(encoding="utf-8").split()


def is_untouched(notebook: Json) -> bool:
    return mark(notebook) in (notebook["metadata"].get("mia_edu", {}).get(COPIED), *_released())
