"""What the games' widgets share for their `record`."""

from os import PathLike
from typing import Any

from mia_edu.games.records import Record, read_record

RecordSource = Record[Any] | dict[str, Any] | str | PathLike[str]


def record_text(source: RecordSource | None) -> str | None:
    """A saved game is found by its settings, so two records must not read alike there."""
    return None if source is None else read_record(source).dumps()
