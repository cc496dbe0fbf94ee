"""A class's tables as they are stored: which game, and who has each seat. They hold no name."""

import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Protocol

from mia_edu.class_data.keeper import TableKeeper
from mia_edu.class_data.pupils import Pupil, Pupils
from mia_edu.errors import UnreadableError
from mia_edu.locale import words_for
from mia_edu.presenting.seats import BOT_NAMES, Player
from mia_edu.presenting.session import Session
from mia_edu.reading import Json

# Every key of a class's state starts with the version of its value.
_FIRST, _LATEST = "1/table/", "2/table/"


class TableStore(Protocol):
    """What tables use of the `Store`, which calls on this module when it erases a child."""

    pupils: Pupils

    def state(self, class_id: str, prefix: str = "") -> Json: ...

    def set_state(self, class_id: str, key: str, value: Any) -> None: ...

    def table_keeper(self, class_id: str, table: str, pupil_ids: Iterable[str]) -> TableKeeper: ...


def new_table_id() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True)
class TablePlan:
    """With `bots`, the seats are fixed in number. With none, it is a game for all together."""

    activity: str
    settings: Json
    seats: tuple[str | None, ...] = ()  # pupils' ids
    bots: str = ""  # the strength of those in the other seats
    takes_latecomers: bool = False
    number: int = 0
    id: str = field(default_factory=new_table_id)

    @classmethod
    def from_json(cls, row: Json) -> "TablePlan":
        return replace(cls(**row), seats=tuple(row["seats"]))

    @property
    def children(self) -> list[str]:
        return [pupil_id for pupil_id in self.seats if pupil_id]

    def players(self, pupils: Mapping[str, Pupil]) -> tuple[Player, ...]:
        return tuple(
            Player(pupils[held].name, held, pupils[held].picture)
            if held and held in pupils
            else self._stand_in(seat)
            for seat, held in enumerate(self.seats)
        )

    def _stand_in(self, seat: int) -> Player:
        # A bot goes by its seat, so that it keeps its name when others come and go.
        name = BOT_NAMES[len(self.seats) - 1 - seat] if self.bots else ""
        return Player(name, bot=self.bots)

    def settings_for(self, players: Sequence[Player]) -> Json:
        return self.settings | {"seats": players} if self.bots else self.settings

    def keeping(self, staying: Sequence[str] | set[str]) -> "TablePlan":
        """With every other child's seat free."""
        return replace(self, seats=tuple(held if held in staying else None for held in self.seats))

    def seating(self, pupil_id: str) -> "TablePlan":
        """With this child in the first free seat, or else in a new one."""
        seat = self.seats.index(None) if None in self.seats else len(self.seats)
        return replace(self, seats=(*self.seats[:seat], pupil_id, *self.seats[seat + 1 :]))


def read(store: TableStore, class_id: str) -> list[TablePlan]:
    rows = [*map(_upgraded, store.state(class_id, _FIRST).values())]
    rows += store.state(class_id, _LATEST).values()
    return [*map(TablePlan.from_json, rows)]


def _upgraded(first: Json) -> Json:
    """Version 1 had the children's names among the settings, and the bots after them."""
    sent, children = first["errand"], first["players"]
    settings = dict(sent["settings"])
    seats = settings.pop("seats", [])
    bots = [seat["bot"] for seat in seats if "bot" in seat]
    return {
        "id": sent["id"],
        "activity": sent["activity"],
        "number": first["number"],
        "settings": settings,
        "seats": [*children, *[None] * len(bots)],
        # A full table did not say how strong its bots would be. Both of its games have these.
        "bots": bots[0] if bots else "easy" if seats else "",
    }


def write(store: TableStore, class_id: str, plan: TablePlan) -> None:
    store.set_state(class_id, _FIRST + plan.id, None)
    store.set_state(class_id, _LATEST + plan.id, asdict(plan))


def drop(store: TableStore, class_id: str, plan: TablePlan) -> None:
    for version in (_FIRST, _LATEST):
        store.set_state(class_id, version + plan.id, None)
    store.table_keeper(class_id, plan.id, ()).discard()


def reseat(session: Session, plan: TablePlan, players: Sequence[Player], now: float) -> None:
    """Tell a table's game who is at it now, and store it."""
    session.given |= plan.settings_for(players)
    session.activity.reseat(players, words_for(), now)
    session.keep(words_for(), now)


def unseat(store: TableStore, class_id: str, pupil_id: str) -> None:
    """Take a child out of a class's stored tables and their games, which the others play on."""
    for before in read(store, class_id):
        if pupil_id not in before.seats:
            continue
        pupils = {
            pupil.id: pupil for pupil in filter(None, map(store.pupils.find, before.children))
        }
        keeper, now = store.table_keeper(class_id, before.id, pupils), time.time()
        plan = before.keeping(set(pupils) - {pupil_id})
        # A game that this version cannot open still holds the child, and so is erased with them.
        with suppress(UnreadableError):
            settings = before.settings_for(before.players(pupils))
            session = Session(before.activity, settings, keeper, words_for(), now)
            keeper.players = plan.children
            reseat(session, plan, plan.players(pupils), now)
        write(store, class_id, plan)
