"""Numbers for boards with equal settings in one notebook, so that each keeps its own game."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

# For each activity and its settings, the places that have made such a board, in order.
_places: defaultdict[str, list[tuple[object, int]]] = defaultdict(list)
_made_in_run: Counter[tuple[str, object]] = Counter()


def twin_number(activity: str, settings: Mapping[str, Any], comm: object) -> int:
    """0 for the first such board. A cell that is run again gets the numbers that it had."""
    kernel = getattr(comm, "kernel", None)
    request = kernel.get_parent() if kernel else {}
    # Only an editor, where cells can be run again, says which cell is running.
    cell = request.get("metadata", {}).get("cellId")
    board = json.dumps([activity, settings], sort_keys=True, default=str)
    run = board, cell and request["header"]["msg_id"]
    _made_in_run[run] += 1
    place, places = (cell, _made_in_run[run]), _places[board]
    if place not in places:
        places.append(place)
    return places.index(place)


def forget_twins() -> None:
    """For a Python that goes on to another notebook."""
    _places.clear()
    _made_in_run.clear()
