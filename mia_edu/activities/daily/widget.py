from mia_edu.widgets.answered import AnsweredBoard
from mia_edu.widgets.board import Layout


class Daily(AnsweredBoard):
    """Today's ten minutes: review, something new and a solitaire, chosen for the child.

    `lowest` and `highest` hold it to a range of stages, such as "within-10" or "two-digits".
    `written` is "break" or "equal", the way of subtracting in columns. `size` is the number of
    questions.
    """

    _activity = "daily"

    def __init__(
        self,
        *,
        lowest: str | None = None,
        highest: str | None = None,
        written: str | None = None,
        size: int | None = None,
        seed: int | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        super().__init__(
            lang, layout, lowest=lowest, highest=highest, written=written, size=size, seed=seed
        )
