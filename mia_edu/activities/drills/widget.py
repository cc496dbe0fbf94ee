from collections.abc import Sequence
from typing import Any, cast

from mia_edu.activities.drills import presenter
from mia_edu.reading import Json
from mia_edu.widgets.answered import AnsweredBoard
from mia_edu.widgets.board import Layout, shown


class Drills(AnsweredBoard):
    """Short rounds of questions that lean toward the facts that a child finds hard.

    The child chooses `kind` ("mix", "pair", "all-pairs", "result", "missing" or "mirror"), `level`
    (such as "doubles" or "crossing-ten") and `signs` ("sums", "differences" or "both") from a
    picture menu, except for those given here. `size` is the number of questions in a round.
    With a `seed`, every child gets the same questions.

    In place of a level, `skill` names a rung of the ladder, such as "two-digits-regrouping", and
    `facts` is a list of your own, up to 999, such as `["7+0", "47+38", "30+?=100"]`.
    """

    _activity = "drills"
    level = shown()
    kind = shown()
    signs = shown()
    skill = shown()
    facts = shown()

    def __init__(
        self,
        *,
        kind: str | None = None,
        level: str | None = None,
        signs: str | None = None,
        skill: str | None = None,
        facts: Sequence[str] | str | None = None,
        size: int | None = None,
        hints: bool | None = None,
        clock: bool | None = None,
        seed: int | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        super().__init__(
            lang,
            layout,
            kind=kind,
            level=level,
            signs=signs,
            skill=skill,
            facts=facts,
            size=size,
            hints=hints,
            clock=clock,
            seed=seed,
        )

    def _shown(self) -> Json:
        drills = cast(presenter.Drills, self._session.activity)
        facts = drills.settings["facts"]
        own = {"skill": drills.settings["skill"], "facts": facts and [*map(str, facts)]}
        return drills.choices.values | own

    def _show(self, name: str, value: Any) -> None:
        # The questions come from one of these.
        sources = ("level", "skill", "facts")
        self._restage(dict.fromkeys(sources if name in sources else ()) | {name: value})
