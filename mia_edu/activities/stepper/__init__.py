"""The stepper: any recorded game, turn by turn."""

from mia_edu.activities.stepper import new_game, tile
from mia_edu.games.records import read_record
from mia_edu.presenting.settings import Setting
from mia_edu.presenting.spec import EVERYWHERE, Saves, Spec, Tile
from mia_edu.reading import Json


def _to_version_2(old: Json) -> Json:
    return old | {"passed_in": None, "chosen": None, "deals": 0, "open": None}


SPEC = Spec(
    name="stepper",
    presenter="Stepper",
    settings={
        "record": Setting(None, lambda source, _: read_record(source), in_link=False),
        "example": new_game.EXAMPLE_SETTING,
        **new_game.STAGING_SETTINGS,
        **new_game.GAME_SETTINGS,
    },
    places=EVERYWHERE - {"classroom"},
    tile=Tile("games", tile.draw),
    saves=Saves(2, {1: _to_version_2}),
)
