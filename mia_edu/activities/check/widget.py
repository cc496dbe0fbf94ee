from collections.abc import Sequence

from mia_edu.reading import Json
from mia_edu.widgets.answered import AnsweredBoard
from mia_edu.widgets.board import Layout, shown


class QuickCheck(AnsweredBoard):
    """Up to twelve questions, such as `["8+5", "13-5", "4+?=11"]`, answered by tapping numbers.

    A right answer is explained, first by `strategy` where that fits. A wrong one is diagnosed.
    """

    _activity = "check"
    questions = shown()

    def __init__(
        self,
        questions: Sequence[str],
        *,
        strategy: str | None = None,
        lang: str | None = None,
        layout: Layout = None,
    ) -> None:
        super().__init__(lang, layout, questions=questions, strategy=strategy)

    def _shown(self) -> Json:
        return {"questions": [*map(str, self._session.activity.settings["questions"])]}
