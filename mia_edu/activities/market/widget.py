"""The sweets market as a widget."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, cast

from mia_edu.activities.market import presenter
from mia_edu.reading import Json
from mia_edu.widgets.board import Board, Layout, Shown
from mia_edu.widgets.records import RecordSource, record_text


class Market(Board):
    """Swap sweets with bots and friends, collect nine of a kind, and ring the bell.

    seats: 2 to 10 players, such as ["Ana", "bot", "bot:hard"]. By default, chosen on screen.
    target: the points that win. The usual game is to 250, and the short one to 100.
    sweets: your own, as the path of a CSV file or as {"Fudge": 30, "Nougat": 45}.
    seed: a number that gives the same deals every time.
    record: a game to play on from its last move, by its own players or by `seats`.
    lang: "es" or "en". Without it, the board follows `set_language` or the browser.
    """

    _activity = "market"
    record = Shown()

    def __init__(
        self,
        *,
        seats: Sequence[str | Mapping[str, str]] | None = None,
        target: int | None = None,
        sweets: str | PathLike[str] | Mapping[str, int] | None = None,
        seed: int | None = None,
        record: RecordSource | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        super().__init__(
            lang,
            layout,
            record=record_text(record),
            seats=seats,
            target=target,
            sweets=sweets,
            seed=seed,
        )

    def _shown(self) -> Json:
        game = cast(presenter.Market, self._session.activity).game
        return {"record": game.floor.record if game else None}

    def _show(self, name: str, value: Any) -> None:
        self._restage({name: record_text(value)})
