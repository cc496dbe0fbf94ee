"""The class's quick check: one question on every tablet, and the answers with no names."""

from mia_edu.errors import UnreadableError
from mia_edu.presenting.check_questions import EXAMPLE, QUESTIONS
from mia_edu.presenting.class_form import ClassForm, Field
from mia_edu.presenting.spec import Saves, Spec, Tile
from mia_edu.reading import Json
from mia_edu.teaching.pictures.canvas import box
from mia_edu.teaching.tile_art import TileArt


def _draw(art: TileArt) -> str:
    rows = (("7", 56, 170, "#8fe06b"), ("6", 146, 70, "#ffb38a"))
    return "".join(
        art.number(card, 64, y, 58) + box(110, y - 22, length, 44, colour, 10)
        for card, y, length, colour in rows
    )


def _with_questions(settings: Json, _: Json) -> Json:
    if "questions" not in settings:
        raise UnreadableError("poll.no_questions")
    return settings


SPEC = Spec(
    name="poll",
    presenter="Poll",
    settings={"questions": QUESTIONS},
    places=frozenset({"classroom"}),
    seats=None,
    tile=Tile("tools", _draw),
    form=ClassForm(
        "together",
        {"questions": Field(EXAMPLE)},
        finish=_with_questions,
        steps=("reveal", "next", "back"),
        stands_for="check",
    ),
    saves=Saves(version=1),
)
