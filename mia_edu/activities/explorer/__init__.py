"""The explorer: any hand, any one fact, or the pairs that make a target."""

from mia_edu.activities.explorer import fact, hand, pairs, tile
from mia_edu.presenting.settings import Setting, whole
from mia_edu.presenting.spec import EVERYWHERE, Saves, Spec, Tile
from mia_edu.reading import Json
from mia_edu.teaching.explain import LARGEST_NUMBER


def _for_mistake(asked: str, given: object) -> Json:
    return {"operation": asked, "play": given} if "/" in asked else {"fact": asked, "given": given}


SPEC = Spec(
    name="explorer",
    presenter="Explorer",
    settings={
        "fact": Setting(None, fact.read_fact),
        "given": whole(0, 10 * LARGEST_NUMBER + 9),
        "hand": Setting(None, hand.read_hand),
        "operation": Setting(None, hand.read_operation),
        "play": Setting(None, hand.read_play),
        "target": Setting(None, pairs.read_target),
    },
    places=EVERYWHERE - {"classroom"},
    tile=Tile("tools", tile.draw),
    for_mistake=_for_mistake,
    saves=Saves(version=1),
)
