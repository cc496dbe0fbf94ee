from collections.abc import Sequence

from mia_edu.teaching.models.kinds import Kind
from mia_edu.widgets.board import Board


class Model(Board):
    """Something to move, with an equation that follows it. With no `kind`, the teacher picks one.

    `kind` is "frames" or "beads" (to 20), "line" or "square" (to 100), or "open-line", "bond",
    "bars" or "blocks" (to 999). `show` is a number (7), a problem ("8+5", "7+?=10") or a list of
    them, which a clicker goes through. With `flash`, each stays hidden until it is flashed for two
    seconds. With `covered`, its equation starts face down.
    """

    _activity = "model"

    def __init__(
        self,
        kind: Kind | None = None,
        show: int | str | Sequence[int | str] | None = None,
        *,
        flash: bool = False,
        covered: bool = False,
        lang: str | None = None,
    ) -> None:
        # What is left at its default may still be set by a link.
        super().__init__(lang, kind=kind, show=show, flash=flash or None, covered=covered or None)
