from typing import Any, cast

from mia_edu.activities.solitaire import presenter
from mia_edu.reading import Json
from mia_edu.widgets.answered import AnsweredBoard
from mia_edu.widgets.board import Layout, Shown
from mia_edu.widgets.records import RecordSource, record_text


class Solitaire(AnsweredBoard):
    """The solitaire, dealt to suit the child who is playing.

    `size` (3, 4 or 5), `difficulty` ("easy", "medium", "hard" or "shuffle"), `level`, `signs` and
    `corners` ("outer" or "strict") are fixed if given, and the child's to choose if not. A `code`
    gives one table, the same on every device. `hints` are on and the `clock` is off unless set.
    In place of a level, a `stage` has its own cards: "within-5", "within-10", "teens", "tens" or
    "within-100". `tutorial` turns the guided first game on or off. A `record` is played on from
    its last move.
    """

    _activity = "solitaire"
    record = Shown()

    def __init__(
        self,
        *,
        size: int | None = None,
        difficulty: str | None = None,
        level: str | None = None,
        stage: str | None = None,
        signs: str | None = None,
        corners: str | None = None,
        code: str | None = None,
        hints: bool | None = None,
        clock: bool | None = None,
        tutorial: bool | None = None,
        record: RecordSource | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        super().__init__(
            lang,
            layout,
            record=record_text(record),
            size=size,
            difficulty=difficulty,
            level=level,
            stage=stage,
            signs=signs,
            corners=corners,
            code=code,
            hints=hints,
            clock=clock,
            tutorial=tutorial,
        )

    def _shown(self) -> Json:
        return {"record": cast(presenter.Solitaire, self._session.activity).game.record}

    def _show(self, name: str, value: Any) -> None:
        self._restage({name: record_text(value)})
