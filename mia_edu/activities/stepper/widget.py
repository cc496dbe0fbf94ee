from collections.abc import Sequence
from typing import Any, cast

from mia_edu import reading
from mia_edu.activities.stepper import presenter
from mia_edu.reading import Json
from mia_edu.widgets.board import Board, Layout, Shown, shown
from mia_edu.widgets.records import RecordSource


class Stepper(Board):
    """A game, turn by turn, with every valid sum and difference explained.

    It shows `record` (a path, a dict or what `read_record` gave), or a built-in `example`. Or it
    plays out `hands`, such as `[[8, 5, 2], [7, 3, 9]]`, on `operations`, such as `["+13/-1"]`. Or
    else it makes up a game from `mode`, `players` (names, or how many), `seed` and `focus`.
    `step` is the number of moves made so far: set it, observe it, or link it to a slider.
    """

    _activity = "stepper"
    step = shown()
    record = Shown()

    def __init__(
        self,
        record: RecordSource | None = None,
        *,
        example: str | None = None,
        hands: Sequence[Sequence[int | str]] | None = None,
        operations: Sequence[str] | None = None,
        mode: str | None = None,
        players: Sequence[str] | int | None = None,
        seed: int | None = None,
        focus: str | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        super().__init__(
            lang,
            layout,
            record=record,
            example=example,
            hands=hands,
            operations=operations,
            mode=mode,
            players=players,
            seed=seed,
            focus=focus,
        )

    def _shown(self) -> Json:
        stepper = cast(presenter.Stepper, self._session.activity)
        return {"record": stepper.steps[-1], "step": stepper.index}

    def _show(self, name: str, value: Any) -> None:
        if name == "step":
            self._act({"type": "go", "step": reading.as_whole(value, name, 0, self.record.length)})
        else:
            self._restage({"record": value, "example": None, "hands": None, "operations": None})
