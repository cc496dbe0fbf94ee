from mia_edu.widgets.board import Board


class MakeTen(Board):
    """How many more make ten?"""

    _activity = "toy"

    def __init__(self, *, first: int | None = None, lang: str | None = None) -> None:
        super().__init__(lang, first=first)
