"""Routines of five minutes for the whole class, on the teacher's problems or on any skill."""

from mia_edu import reading
from mia_edu.activities.routine import tile
from mia_edu.presenting.settings import MAX_SEED, Setting, choice, whole
from mia_edu.presenting.spec import EVERYWHERE, Saves, Spec, Tile
from mia_edu.teaching import stories
from mia_edu.teaching.skills import SKILLS

KINDS = ("talk", "string", "true-or-false", "hidden", "story")
# One kind of story, or all those whose names begin so.
SITUATIONS = ("add-to", "take-from", "put-together", "compare", *stories.KINDS)


def _read_problems(value: object, name: str) -> tuple[str, ...]:
    """A list, or text with commas between the problems. Each routine reads them its own way."""
    written = value.split(",") if isinstance(value, str) else reading.as_list(value, name)
    return tuple(map(str, written))


SPEC = Spec(
    name="routine",
    presenter="Routine",
    settings={
        "kind": choice(*KINDS, default=None),
        "problems": Setting(None, _read_problems, in_link=False),
        "skill": choice(*SKILLS, default=None),
        "situation": choice(*SITUATIONS, default=None),
        "seed": whole(0, MAX_SEED),
    },
    places=EVERYWHERE - {"classroom"},
    tile=Tile("tools", tile.draw),
    saves=Saves(version=1),
)
