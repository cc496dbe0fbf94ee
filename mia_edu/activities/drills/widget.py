from mia_edu.widgets.board import Board


class Drills(Board):
    """Short rounds of questions that lean toward the facts that a child finds hard.

    The child chooses `kind` ("mix", "pair", "all-pairs", "result", "missing" or "mirror"), `level`
    (such as "doubles" or "crossing-ten") and `signs` ("sums", "differences" or "both") from a
    picture menu, except for those given here. `size` is the number of questions in a round.
    With a `seed`, every child gets the same questions.
    """

    _activity = "drills"

    def __init__(
        self,
        *,
        kind: str | None = None,
        level: str | None = None,
        signs: str | None = None,
        size: int | None = None,
        hints: bool | None = None,
        clock: bool | None = None,
        seed: int | None = None,
        lang: str | None = None,
    ) -> None:
        super().__init__(
            lang,
            kind=kind,
            level=level,
            signs=signs,
            size=size,
            hints=hints,
            clock=clock,
            seed=seed,
        )
