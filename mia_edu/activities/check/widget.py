from collections.abc import Sequence

from mia_edu.widgets.board import Board


class QuickCheck(Board):
    """Up to twelve questions, such as `["8+5", "13-5", "4+?=11"]`, answered by tapping numbers.

    A right answer is explained, and a wrong one is diagnosed.
    """

    _activity = "check"

    def __init__(self, questions: Sequence[str], *, lang: str | None = None) -> None:
        super().__init__(lang, questions=questions)
