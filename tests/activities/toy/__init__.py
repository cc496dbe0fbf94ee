"""A toy activity: how many more make ten? The tests add it to a copy of the package."""

from mia_edu.presenting.class_form import ClassForm, Field
from mia_edu.presenting.settings import choice
from mia_edu.presenting.spec import EVERYWHERE, Saves, Spec, Tile

SPEC = Spec(
    name="toy",
    presenter="Toy",
    settings={"first": choice(3, 7, default=3)},
    places=EVERYWHERE,
    personal=True,
    tile=Tile("games", lambda art: art.pair("3", "+", "7"), "#ff00aa"),
    form=ClassForm("alone", {"first": Field(3)}),
    saves=Saves(version=2, migrations={1: lambda old: {"held": 10 - old["missing"]}}),
)
