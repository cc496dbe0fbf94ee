"""Short rounds of questions that follow what a child knows."""

from mia_edu.activities.drills import tile
from mia_edu.activities.drills.own_list import read_facts
from mia_edu.presenting.class_form import (
    CLOCK,
    HINTS,
    ClassForm,
    Field,
    level_field,
    named_in,
    signs_field,
)
from mia_edu.presenting.settings import MAX_SEED, Setting, choice, flag, whole
from mia_edu.presenting.spec import EVERYWHERE, Saves, Spec, Tile
from mia_edu.teaching.choosing import MIX
from mia_edu.teaching.levels import LEVELS, SIGN_CHOICES
from mia_edu.teaching.questions import KINDS
from mia_edu.teaching.skills import SKILLS

SPEC = Spec(
    name="drills",
    presenter="Drills",
    settings={
        "kind": choice(MIX, *KINDS, default=None),
        "level": choice(*LEVELS, default=None),
        "signs": choice(*SIGN_CHOICES, default=None),
        "skill": choice(*SKILLS, default=None),
        "facts": Setting(None, read_facts),
        "size": Setting(8, whole(1, 30).read, (5, 8, 12, 20)),
        "hints": flag(True),
        "clock": flag(False),
        "seed": whole(0, MAX_SEED),
    },
    places=EVERYWHERE,
    personal=True,
    tile=Tile("games", tile.draw, "#3f8fe6"),
    form=ClassForm(
        "alone",
        {
            "level": level_field(None),
            "skill": Field(None, option=named_in("skills.names"), left_open="drills.by_level"),
            "facts": Field(""),
            "signs": signs_field(None),
            "kind": Field(None, option=named_in("drills.kinds")),
            "size": Field(8),
            "hints": HINTS,
            "clock": CLOCK,
        },
        # A list is asked once through, whatever the form's size.
        finish=lambda chosen, _: {
            k: v for k, v in chosen.items() if k != "size" or "facts" not in chosen
        },
        by_turns=True,
        practises=True,
    ),
    saves=Saves(2, {1: lambda old: old | {"explained": None}}),
)
