"""The sweets market, played live."""

from mia_edu.activities.market import tile
from mia_edu.activities.market.own_sweets import read_sweets
from mia_edu.activities.market.saving import to_version_2
from mia_edu.activities.market.set_up import STRENGTHS, TARGETS
from mia_edu.games.sweets.rules import MOST_SEATS
from mia_edu.presenting.class_form import ClassForm, Field, table_fields
from mia_edu.presenting.given_record import record_setting
from mia_edu.presenting.seats import FEWEST_SEATS, seats_setting
from mia_edu.presenting.settings import MAX_SEED, Setting, whole
from mia_edu.presenting.spec import EVERYWHERE, Saves, Spec, Tile

HIGHEST_TARGET = 500
_SEATS = range(FEWEST_SEATS, MOST_SEATS + 1)

SPEC = Spec(
    name="market",
    presenter="Market",
    settings={
        "seats": seats_setting(MOST_SEATS, STRENGTHS),
        "target": Setting(None, whole(1, HIGHEST_TARGET).read, TARGETS),
        "sweets": Setting(None, lambda source, _: read_sweets(source), in_link=False),
        "record": record_setting("sweets"),
        "seed": whole(0, MAX_SEED),
    },
    places=EVERYWHERE,
    seats=_SEATS,
    tile=Tile("games", tile.draw, "#8c5ad8"),
    form=ClassForm(
        "tables", {"target": Field(100), **table_fields(_SEATS, STRENGTHS)}, printed_deck="sweets"
    ),
    saves=Saves(2, {1: to_version_2}),
)
