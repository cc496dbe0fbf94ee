from collections.abc import Sequence
from typing import Any, cast

import traitlets

from mia_edu.activities.model import SPEC, presenter
from mia_edu.reading import Json
from mia_edu.teaching.models.kinds import Kind
from mia_edu.teaching.models.views import Term
from mia_edu.widgets.board import Board, Layout, shown


class Model(Board):
    """Something to move, with an equation that follows it. With no `kind`, the teacher picks one.

    `kind` is "frames" or "beads" (to 20), "line" or "square" (to 100), or "open-line", "bond",
    "bars" or "blocks" (to 999). `show` is a number (7), a problem ("8+5", "7+?=10") or a list of
    them, which a clicker goes through. With `flash`, each stays hidden until it is flashed for two
    seconds. With `covered`, its equation starts face down.
    """

    _activity = "model"
    kind = shown()
    show = shown()
    number = shown()
    covered = shown()
    equation = traitlets.Unicode(read_only=True).tag(sync=True)

    def __init__(
        self,
        kind: Kind | None = None,
        show: int | str | Sequence[int | str] | None = None,
        *,
        flash: bool = False,
        covered: bool = False,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        # What is left at its default may still be set by a link.
        super().__init__(
            lang, layout, kind=kind, show=show, flash=flash or None, covered=covered or None
        )

    @property
    def _models(self) -> presenter.Models:
        return cast(presenter.Models, self._session.activity)

    def _terms(self) -> list[Term]:
        return self._models.bench.model.equation() if self._models.bench else []

    def _shown(self) -> Json:
        show = [each if isinstance(each, int) else str(each) for each in self._models.shown]
        totals = [int(text) for text, tone in self._terms() if tone == "answer"]
        return {
            "kind": self._models.kind,
            "show": show if len(show) > 1 else next(iter(show), None),
            "number": next(iter(totals), None),
            "covered": self._models.covered,
        }

    def _show(self, name: str, value: Any) -> None:
        if name == "covered":
            self._act({"type": "cover", "covered": SPEC.settings[name].read(value, name)})
        else:
            on_screen = {"kind": self.kind, "show": self.show}
            self._restage(on_screen | {"show" if name == "number" else name: value})

    def _sync_traits(self) -> None:
        super()._sync_traits()
        self.set_trait("equation", " ".join(text for text, _ in self._terms()))
