"""The sweets market as a widget."""

from collections.abc import Mapping, Sequence
from os import PathLike

from mia_edu.widgets.board import Board


class Market(Board):
    """Swap sweets with bots and friends, collect nine of a kind, and ring the bell.

    seats: 2 to 10 players, such as ["Ana", "bot", "bot:hard"]. By default, chosen on screen.
    target: the points that win. The usual game is to 250, and the short one to 100.
    sweets: your own, as the path of a CSV file or as {"Fudge": 30, "Nougat": 45}.
    seed: a number that gives the same deals every time.
    lang: "es" or "en". Without it, the board follows `set_language` or the browser.
    """

    _activity = "market"

    def __init__(
        self,
        *,
        seats: Sequence[str | Mapping[str, str]] | None = None,
        target: int | None = None,
        sweets: str | PathLike[str] | Mapping[str, int] | None = None,
        seed: int | None = None,
        lang: str | None = None,
    ) -> None:
        super().__init__(lang, seats=seats, target=target, sweets=sweets, seed=seed)
