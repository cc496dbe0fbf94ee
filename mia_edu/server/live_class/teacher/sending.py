"""The teacher's "send" sheets, drawn from each activity's form, and the assignments they become."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil
from random import Random

from mia_edu import reading
from mia_edu.class_data.table_plans import TablePlan
from mia_edu.errors import MiaError
from mia_edu.games.chance import shuffled
from mia_edu.locale import Words
from mia_edu.presenting.class_form import ClassForm, Field
from mia_edu.presenting.settings import read_settings
from mia_edu.presenting.spec import spec_of
from mia_edu.reading import Json
from mia_edu.server import tile_art
from mia_edu.server.live_class.assignments import CHOOSE, WAIT, Assignment, class_forms
from mia_edu.server.live_class.teacher.actions import SendPupils
from mia_edu.server.live_class.teacher.views import FieldOption, FieldView, FormView

_OF_TABLES = ("table", "bots")


def can_be_homework(activity: str) -> bool:
    """It must have a page of its own, and log answers that can come back."""
    spec = spec_of(activity)
    return spec.personal and {"app", "site"} <= spec.places


def chosen_among(action: SendPupils, listed: Iterable[str]) -> list[str] | None:
    """None is everyone."""
    if action.get("pupils") is None:
        return None
    asked = reading.list_field(action, "pupils")
    if chosen := [pupil_id for pupil_id in listed if pupil_id in asked]:
        return chosen
    raise MiaError("teacher.nobody")


@cache
def forms(words: Words) -> list[FormView]:
    return [
        *(_form_view(name, form, words) for name, form in class_forms().items()),
        *(
            FormView(name=name, title=words(f"teacher.labels.{name}"), svg=None, fields=[])
            for name in (CHOOSE, WAIT)
        ),
    ]


def _form_view(activity: str, form: ClassForm, words: Words) -> FormView:
    return {
        "name": activity,
        "title": words(f"{activity}.class.send"),
        "about": words(f"{activity}.class.about"),
        "svg": tile_art.picture(activity, words),
        "fields": [
            _field_view(activity, name, field, words) for name, field in form.fields.items()
        ],
        "projected": form.seating == "together",
        "deck": form.printed_deck,
        "at_home": can_be_homework(activity),
        "table_fields": [*_OF_TABLES] if form.seating == "tables" else [],
    }


def _field_view(activity: str, name: str, field: Field, words: Words) -> FieldView:
    values = field.choices or spec_of(activity).settings[name].choices
    options: list[FieldOption] = [
        {"value": value, "label": _label(activity, field, value, words)} for value in values
    ]
    if field.start is None:
        options.insert(0, {"value": None, "label": words(field.left_open)})
    label = _field_label(activity, name, words)
    return {"name": name, "label": label, "value": field.start, "options": options}


def _field_label(activity: str, name: str, words: Words) -> str:
    return words(class_forms()[activity].fields[name].label or f"{activity}.class.fields.{name}")


def _label(activity: str, field: Field, value: object, words: Words) -> str:
    if field.option:
        return field.option(value, words)
    if isinstance(value, bool):
        return words("teacher.values.yes" if value else "teacher.values.no")
    return str(value) if isinstance(value, int) else words(f"{activity}.class.values.{value}")


def _read(activity: str, answers: Json, words: Words) -> tuple[Json, Json]:
    """The activity's settings, checked, and the form's other answers."""
    form = class_forms()[activity]
    filled = {name: answers.get(name, field.start) for name, field in form.fields.items()}
    labels = {name: _field_label(activity, name, words) for name in filled}
    own = {
        name: reading.as_choice(str(filled.pop(name)), labels[name], [*map(str, field.choices)])
        for name, field in form.fields.items()
        if field.choices
    }
    settings = {
        name: value for name, value in filled.items() if str(value or "").strip() or value is False
    }
    read_settings(spec_of(activity).settings, settings, labels)
    return form.finish(settings, own), own


def assignment(activity: str, answers: Json, words: Words) -> Assignment:
    """For children who play on one tablet, or who are to choose or to wait."""
    return Assignment.sent(
        activity, _read(activity, answers, words)[0] if activity in class_forms() else {}
    )


def gathering(activity: str, answers: Json, words: Words) -> TablePlan:
    """For children who play all together."""
    return TablePlan(activity, _read(activity, answers, words)[0])


def tables(
    activity: str, answers: Json, children: Sequence[str], everyone: bool, words: Words
) -> list[TablePlan]:
    """Children are shuffled into tables of nearly equal size, and bots take the seats left."""
    settings, own = _read(activity, answers, words)
    size = int(own["table"])
    if not children:
        raise MiaError("teacher.nobody")
    mixed, count = shuffled(children, Random()), ceil(len(children) / size)
    return [
        TablePlan(
            activity, settings, (*group, *[None] * (size - len(group))), own["bots"], everyone
        )
        for group in (mixed[first::count] for first in range(count))
    ]
