"""Today's ten minutes: one button, and always the right next thing."""

from mia_edu.activities.daily import tile
from mia_edu.presenting.class_form import ClassForm
from mia_edu.presenting.settings import MAX_SEED, choice, whole
from mia_edu.presenting.spec import EVERYWHERE, Spec, Tile
from mia_edu.teaching.places import WRITTEN
from mia_edu.teaching.skills import STAGES

SPEC = Spec(
    name="daily",
    presenter="Daily",
    # Each of the first three stands in for what a class keeps about the child.
    settings={
        "lowest": choice(*STAGES, default=None),
        "highest": choice(*STAGES, default=None),
        "written": choice(*WRITTEN, default=None),
        "size": whole(1, 60, 24),
        "seed": whole(0, MAX_SEED),
    },
    places=EVERYWHERE,
    personal=True,
    tile=Tile("first", tile.draw, "#f2a33a"),
    form=ClassForm("alone", {}, by_turns=True),
)
