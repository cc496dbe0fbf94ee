from collections import UserDict
from collections.abc import Sequence
from os import PathLike
from typing import Any, cast

from mia_edu.activities.play.presenter import LiveMia
from mia_edu.games.mia.racing import AUTHORED_STRENGTH, Bot, name_of
from mia_edu.reading import Json
from mia_edu.widgets.answered import AnsweredBoard
from mia_edu.widgets.board import Layout, Shown
from mia_edu.widgets.records import RecordSource, record_text


class _Bots(UserDict[int, Bot]):
    def __str__(self) -> str:
        # A saved game is found by its settings, and a function's address is new in each kernel.
        return str({seat: name_of(bot) for seat, bot in self.items()})


class MiaGame(AnsweredBoard):
    """¡Mía!, live: children and bots round one screen.

    With no `seats` it opens on the set-up screen. A seat is a name, "bot", "bot:easy",
    "bot:medium", "bot:hard", a dict such as {"name": "Ana", "head_start": 2}, or a function
    `bot(hand, card)` that returns a play or None. `mode` is
    "express", "fiesta" or "canada47", and `pace` is "race" or "calm". `level` and `signs` are
    those of the drills. In place of a level, a `stage` has its own cards: "within-5", "within-10",
    "teens", "tens" or "within-100". `seconds` is the time to show the working, and `deck` the path
    of a spreadsheet. What is given here cannot be changed on screen. A `record` is played on
    from its last move, by its own players or by `seats`.
    """

    _activity = "play"
    record = Shown()

    def __init__(
        self,
        seats: Sequence[str | dict[str, Any] | Bot] | None = None,
        *,
        mode: str | None = None,
        pace: str | None = None,
        level: str | None = None,
        stage: str | None = None,
        signs: str | None = None,
        seconds: int | None = None,
        seed: int | None = None,
        deck: str | PathLike[str] | None = None,
        record: RecordSource | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        listed = seats if isinstance(seats, list | tuple) else ()
        bots = _Bots({seat: bot for seat, bot in enumerate(listed) if callable(bot)})
        if bots:
            seats = [{"bot": AUTHORED_STRENGTH} if callable(one) else one for one in listed]
        super().__init__(
            lang,
            layout,
            record=record_text(record),
            seats=seats,
            authored=bots or None,
            mode=mode,
            pace=pace,
            level=level,
            stage=stage,
            signs=signs,
            seconds=seconds,
            seed=seed,
            deck=deck,
        )

    def _shown(self) -> Json:
        game = cast(LiveMia, self._session.activity).game
        return {"record": game.match.record if game else None}

    def _show(self, name: str, value: Any) -> None:
        self._restage({name: record_text(value)})
