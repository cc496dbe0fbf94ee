"""Things to move: a model with a number or a problem in it, or a list of them."""

import re

from mia_edu.activities.model import tile
from mia_edu.errors import UnreadableError
from mia_edu.presenting.settings import Setting, choice, flag
from mia_edu.presenting.spec import EVERYWHERE, Saves, Spec, Tile
from mia_edu.teaching.models.kinds import LARGEST, Shown, read_shown

MOST_SHOWN = 30


def read_show(value: object, _name: str) -> tuple[Shown, ...]:
    """One number or problem, a list of them, or text with commas between them."""
    if isinstance(value, str):
        # In a link, a plus arrives as a space.
        value = re.sub(r"(?<=[0-9?]) (?=[0-9?])", "+", value).split(",")
    listed = value if isinstance(value, list | tuple | range) else [value]
    if not 1 <= len(listed) <= MOST_SHOWN:
        raise UnreadableError("model.how_many", limit=MOST_SHOWN, count=len(listed))
    return tuple(map(read_shown, listed))


SPEC = Spec(
    name="model",
    presenter="Models",
    settings={
        "kind": choice(*LARGEST, default=None),
        "show": Setting((), read_show),
        "flash": flag(False),
        "covered": flag(False),
    },
    places=EVERYWHERE - {"classroom"},
    tile=Tile("tools", tile.draw),
    saves=Saves(version=1),
)
