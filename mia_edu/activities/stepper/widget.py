from collections.abc import Sequence
from os import PathLike
from typing import Any, cast

import traitlets

from mia_edu import reading
from mia_edu.activities.stepper import presenter
from mia_edu.games.records import Record
from mia_edu.widgets.board import Board


class Stepper(Board):
    """A game, turn by turn, with every valid sum and difference explained.

    It shows `record` (a path, a dict or what `read_record` gave), or a built-in `example`. Or it
    plays out `hands`, such as `[[8, 5, 2], [7, 3, 9]]`, on `operations`, such as `["+13/-1"]`. Or
    else it makes up a game from `mode`, `players` (names, or how many), `seed` and `focus`.
    `step` is the number of moves made so far: set it, observe it, or link it to a slider.
    """

    _activity = "stepper"
    step = traitlets.Int(0)

    def __init__(
        self,
        record: Record[Any] | dict[str, Any] | str | PathLike[str] | None = None,
        *,
        example: str | None = None,
        hands: Sequence[Sequence[int | str]] | None = None,
        operations: Sequence[str] | None = None,
        mode: str | None = None,
        players: Sequence[str] | int | None = None,
        seed: int | None = None,
        focus: str | None = None,
        lang: str | None = None,
    ) -> None:
        super().__init__(
            lang,
            record=record,
            example=example,
            hands=hands,
            operations=operations,
            mode=mode,
            players=players,
            seed=seed,
            focus=focus,
        )

    @property
    def record(self) -> Record[Any]:
        """The whole game on screen."""
        return self._presenter.steps[-1]

    @property
    def _presenter(self) -> presenter.Stepper:
        return cast(presenter.Stepper, self._session.activity)

    def _sync_traits(self) -> None:
        super()._sync_traits()
        self.step = self._presenter.index

    @traitlets.validate("step")
    def _check_step(self, proposal: Any) -> int:
        return reading.as_whole(proposal.value, "step", 0, self.record.length)

    @traitlets.observe("step")
    def _go_to_step(self, change: Any) -> None:
        if change.new != self._presenter.index:
            self._act({"type": "go", "step": change.new})
