"""The whole-class round: one card on the projector, a hand on every tablet, and every answer."""

from mia_edu.errors import UnreadableError
from mia_edu.games.cards import Operation
from mia_edu.presenting.class_form import ClassForm, Field, level_field, signs_field
from mia_edu.presenting.settings import MAX_SEED, Setting, choice, whole
from mia_edu.presenting.spec import Saves, Spec
from mia_edu.teaching.levels import LEVELS, SIGN_CHOICES


def _read_card(text: object, name: str) -> Operation:
    card = Operation.parse(str(text))
    if not any(option.facts() for option in card.options):
        raise UnreadableError("round.impossible", card=card)
    return card


SPEC = Spec(
    name="round",
    presenter="Round",
    settings={
        "level": choice(*LEVELS, default="all"),
        "signs": choice(*SIGN_CHOICES, default="both"),
        "operation": Setting(None, _read_card),  # the first card
        "seed": whole(0, MAX_SEED),
    },
    places=frozenset({"classroom"}),
    seats=None,
    form=ClassForm(
        "together",
        {"level": level_field("all"), "signs": signs_field("both"), "operation": Field("")},
        steps=("reveal", "next"),
    ),
    saves=Saves(2, {1: lambda old: old | {"picks": [], "studied": None}}),
)
