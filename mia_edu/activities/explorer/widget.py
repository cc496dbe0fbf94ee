from collections.abc import Sequence
from typing import Any, cast

from mia_edu.activities.explorer import presenter
from mia_edu.games.cards import Operation
from mia_edu.reading import Json
from mia_edu.teaching.places import Written
from mia_edu.widgets.board import Board, Layout, shown


class Explorer(Board):
    """Any hand, fact or target, chosen by tapping and explained.

    The arguments say where it opens: on a `fact` ("8+5"), with the wrong number `given` for it; on
    a `hand` and an `operation` ("+5/-4"), with a `play` ("9-4") that may be wrong; or on the pairs
    that make a `target` (10, or "-4" for a difference of 4). A subtraction in columns breaks a ten
    or, with `written="equal"`, adds ten to both numbers.
    """

    _activity = "explorer"
    fact = shown()
    hand = shown()
    operation = shown()
    target = shown()

    def __init__(
        self,
        fact: str | None = None,
        *,
        given: int | None = None,
        hand: Sequence[str | int] | None = None,
        operation: Operation | str | None = None,
        play: str | None = None,
        target: int | str | None = None,
        written: Written | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        super().__init__(
            lang,
            layout,
            fact=fact,
            given=given,
            hand=hand,
            operation=operation,
            play=play,
            target=target,
            written=written,
        )

    def _shown(self) -> Json:
        explorer = cast(presenter.Explorer, self._session.activity)
        return {
            "fact": str(explorer.fact.problem),
            "hand": [int(card) if card.isdigit() else card for card in explorer.hand.cards],
            "operation": str(explorer.hand.operation),
            "target": str(explorer.pairs.target),
        }

    def _show(self, name: str, value: Any) -> None:
        self._restage(self._shown() | {"given": None, "play": None, name: value})
        self._act({"type": "tab", "tab": {"fact": "fact", "target": "pairs"}.get(name, "hand")})
