from collections.abc import Sequence
from typing import Any, cast

from mia_edu.activities.routine import presenter
from mia_edu.reading import Json
from mia_edu.widgets.board import Board, Layout, shown


class Routine(Board):
    """Five minutes for the whole class: "talk", "string", "true-or-false", "hidden" or "story".

    Give it problems, such as `["10+3", "9+3"]` or `["8+5=9+4"]`, or a `skill` to make its own
    from. `situation` is the kind of story. What is left out is chosen on the board.
    """

    _activity = "routine"
    kind = shown()
    problems = shown()
    skill = shown()

    def __init__(
        self,
        kind: str | None = None,
        problems: str | Sequence[str] | None = None,
        *,
        skill: str | None = None,
        situation: str | None = None,
        seed: int | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        super().__init__(
            lang, layout, kind=kind, problems=problems, skill=skill, situation=situation, seed=seed
        )

    def _shown(self) -> Json:
        routine = cast(presenter.Routine, self._session.activity)
        return {"kind": routine.kind, "problems": routine.problems[:], "skill": routine.skill}

    def _show(self, name: str, value: Any) -> None:
        on_screen = self._shown()
        chosen = {"kind": on_screen["kind"], "skill": on_screen["skill"]}
        displaced = {"problems": {"skill": None}, "skill": {"problems": None}}.get(name, {})
        self._restage(chosen | displaced | {name: value})
