"""An answer as a plain row, which `pandas.DataFrame` or `csv.DictWriter` takes."""

from datetime import UTC, datetime

from mia_edu.reading import Json
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.skills import on_ladder, skill_of


def answer_row(answer: Answer) -> Json:
    """Every row has the same keys. `right` is true only of an unaided first try."""
    return {
        "at": datetime.fromtimestamp(answer.at, UTC),
        "activity": answer.activity,
        "fact": str(answer.fact),
        "skill": skill_of(answer.fact).name if on_ladder(answer.fact) else None,
        "asked": answer.asked,
        "given": answer.given,
        "outcome": answer.outcome,
        "right": answer.outcome == "found",
        "seconds": answer.seconds,
        "slip": answer.slip,
    }
