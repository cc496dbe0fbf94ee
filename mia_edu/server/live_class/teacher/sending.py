"""The choices on the teacher's "send" sheets, and the assignments that they become."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import ceil
from random import Random

from mia_edu import reading
from mia_edu.activities.base import activity_class
from mia_edu.activities.settings import read_settings
from mia_edu.class_data.pupils import Pupil
from mia_edu.errors import MiaError
from mia_edu.games.chance import shuffled
from mia_edu.games.mia.rules import check_seats
from mia_edu.locale import Words
from mia_edu.reading import Json
from mia_edu.server import tile_art
from mia_edu.server.live_class.assignments import CHOOSE, GAMES, ROUND, WAIT, Assignment
from mia_edu.teaching.levels import LEVELS
from mia_edu.teaching.solitaire_deals import SHORT_SEEDS, Recipe

TABLE_GAMES = ("play", "market")
# Each form's fields, and how each starts. None leaves the choice to the child or to their mastery.
FORMS: Mapping[str, Json] = {
    "solitaire": {
        **{"level": None, "signs": None, "size": None, "difficulty": None},
        **{"deal": "own", "code": "", "hints": True, "clock": False},
    },
    "drills": {
        "level": None,
        "signs": None,
        "kind": None,
        "size": 8,
        "hints": True,
        "clock": False,
    },
    "play": {
        **{"level": "all", "signs": "both", "mode": "express", "pace": "race"},
        **{"table": 4, "bots": "easy"},
    },
    "market": {"target": 100, "table": 4, "bots": "easy"},
    ROUND: {"level": "all", "signs": "both", "operation": ""},
    CHOOSE: {},
    WAIT: {},
}
# Fields that are no setting of an activity.
_OWN_CHOICES: Mapping[str, Sequence[str | int]] = {
    "deal": ("own", "same"),
    "table": (2, 3, 4, 5, 6),
    "bots": ("easy", "medium", "hard"),
}
_NAMED_IN = {
    "signs": "levels.signs",
    "kind": "drills.kinds",
    "mode": "mia.modes",
    "bots": "seats.strengths",
}


@cache
def forms(words: Words) -> list[Json]:
    return [
        {
            "name": form,
            "svg": tile_art.picture(form, words) if form in (*GAMES, ROUND) else None,
            "fields": [_field(form, name, start, words) for name, start in fields.items()],
        }
        for form, fields in FORMS.items()
    ]


def _field(form: str, name: str, start: object, words: Words) -> Json:
    values = _OWN_CHOICES.get(name) or activity_class(form).SETTINGS[name].choices
    options = [{"value": value, "label": _label(form, name, value, words)} for value in values]
    if start is None:
        left_open = "teacher.adapts" if name == "level" else "teacher.child_chooses"
        options.insert(0, {"value": None, "label": words(left_open)})
    label = words(f"teacher.fields.{'questions' if (form, name) == ('drills', 'size') else name}")
    return {"name": name, "label": label, "value": start, "options": options}


def _label(form: str, name: str, value: object, words: Words) -> str:
    if name == "level":
        return LEVELS[str(value)].title(words)
    if isinstance(value, bool):
        return words("teacher.values.yes" if value else "teacher.values.no")
    if isinstance(value, int):
        return f"{value} × {value}" if form == "solitaire" else str(value)
    return words(f"{_NAMED_IN.get(name, 'teacher.values')}.{value}")


def _read(form: str, answers: Json) -> tuple[Json, Json]:
    """The activity's settings, checked, and the form's other answers."""
    filled = {name: answers.get(name, start) for name, start in FORMS[form].items()}
    own = {name: filled.pop(name) for name in _OWN_CHOICES if name in filled}
    for name, value in own.items():
        reading.as_choice(str(value), name, [*map(str, _OWN_CHOICES[name])])
    settings = {
        name: value for name, value in filled.items() if str(value or "").strip() or value is False
    }
    if settings:
        read_settings(activity_class(form).SETTINGS, settings)
    return settings, own


def assignment(form: str, answers: Json) -> Assignment:
    settings, own = _read(form, answers)
    if own.get("deal") == "same" and "code" not in settings:
        recipe = {"size": 3, "difficulty": "easy", "level": "all", "signs": "both"}
        chosen: Json = {name: settings.get(name, usual) for name, usual in recipe.items()}
        settings["code"] = Recipe(seed=Random().randrange(SHORT_SEEDS), **chosen).code
    return Assignment.sent(form, settings, shared=form == ROUND)


def tables(
    form: str, answers: Json, children: Sequence[Pupil]
) -> list[tuple[Assignment, list[str]]]:
    """Children are shuffled into tables of nearly equal size, and bots take the seats left."""
    settings, own = _read(form, answers)
    size = int(own["table"])
    if form == "play":
        check_seats(settings["mode"], size)
    if not children:
        raise MiaError("teacher.nobody")
    mixed, count = shuffled(children, Random()), ceil(len(children) / size)
    seated = []
    for group in (mixed[first::count] for first in range(count)):
        seats = [{"name": p.name, "profile": p.id, "picture": p.picture} for p in group]
        seats += [{"bot": own["bots"]}] * (size - len(group))
        table = Assignment.sent(form, settings | {"seats": seats}, shared=True)
        seated.append((table, [pupil.id for pupil in group]))
    return seated
