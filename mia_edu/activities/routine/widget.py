from collections.abc import Sequence

from mia_edu.widgets.board import Board


class Routine(Board):
    """Five minutes for the whole class: "talk", "string", "true-or-false", "hidden" or "story".

    Give it problems, such as `["10+3", "9+3"]` or `["8+5=9+4"]`, or a `skill` to make its own
    from. `situation` is the kind of story. What is left out is chosen on the board.
    """

    _activity = "routine"

    def __init__(
        self,
        kind: str | None = None,
        problems: str | Sequence[str] | None = None,
        *,
        skill: str | None = None,
        situation: str | None = None,
        seed: int | None = None,
        lang: str | None = None,
    ) -> None:
        super().__init__(
            lang, kind=kind, problems=problems, skill=skill, situation=situation, seed=seed
        )
