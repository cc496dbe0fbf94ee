"""The `record` setting of a live game, which is played on from that record's last move."""

from collections.abc import Mapping, Sequence
from typing import Any

from mia_edu.errors import UnreadableError
from mia_edu.games.records import Record, read_record
from mia_edu.presenting.settings import Setting
from mia_edu.reading import Json


def record_setting(game: str) -> Setting:
    def read(source: Any, _name: str) -> Record[Any]:
        record = read_record(source)
        if record.position.game != game:
            raise UnreadableError("engines.other_game", found=record.position.game, wanted=game)
        return record

    return Setting(None, read, in_link=False)


def with_seats(given: Mapping[str, Any], names: Sequence[str]) -> Json:
    """The record's players sit at the screen, unless "seats" puts others in their places."""
    seats = given.get("seats") or [{"name": name} for name in names]
    count = len(seats.split(",") if isinstance(seats, str) else seats)
    if count != len(names):
        raise UnreadableError("engines.other_seats", count=count, wanted=len(names))
    return {**given, "seats": seats}
