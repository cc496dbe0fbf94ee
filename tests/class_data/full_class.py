"""A class that has something in every table."""

from datetime import date

from mia_edu.class_data import course_place, marking
from mia_edu.class_data.dates import ALWAYS
from mia_edu.class_data.printing import worksheets_pdf
from mia_edu.class_data.pupils import PASSWORD_PICTURES
from mia_edu.class_data.work_plan import Work, WorkPlan
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.session import Session
from mia_edu.teaching.needs import Needs
from tests.class_data.fixtures import MONDAY_NOON, sitting

EN, NOW = Words("en"), MONDAY_NOON + 10 * 86_400


def full_class(store, title="2B", names=("Ana García", "Íñigo", "Íñigo")):
    class_id = store.classes.ensure(title).id
    course_place.mark(store, class_id, "nines", True)
    pupils = store.pupils.enrol(class_id, names)
    for number, pupil in enumerate(pupils):
        store.pupils.set_password(pupil.id, PASSWORD_PICTURES[number : number + 3])
        store.pupils.set_groups(pupil.id, ["Turn A", f"Table {number}"])
        store.database.change("INSERT INTO tokens VALUES (hex(randomblob(8)), ?, ?)", pupil.id, NOW)
        store.answers.add(sitting(pupil, number, [("8+5", True), ("13-5", False)]))
        store.answers.set_needs(pupil.id, Needs(extra_seconds=number + 1))
        store.set_state(class_id, f"1/turn/{pupil.id}", "2026-01-05")
        store.notes.add(pupil.id, date(2026, 1, 6), f"A note on {pupil.name}")
        store.notes.set_comment(pupil.id, ALWAYS, NOW, f"A comment on {pupil.name}")
        session = Session("solitaire", {"size": 3}, store.pupil_keeper(pupil.id), EN, NOW)
        session.receive({"type": "hello", "id": "1"}, Viewer(EN), NOW)
        session.keep(EN, NOW)
    day = date(2026, 1, 7)
    WorkPlan(store, class_id).add(Work("daily", {}, day), [pupil.id for pupil in pupils], day)
    worksheets_pdf(store, pupils, EN, "a4", NOW)
    for pupil in pupils:
        mark(store, pupil, "w")
    return class_id


def mark(store, pupil, first):
    """The first question of their sheet is marked so, and the others are right."""
    (copy,) = store.sheets.of(pupil.id)
    marks = first + "r" * (len(copy.sheet.items) - 1)
    marking.mark(store, marking.Place(pupil, copy.sheet, copy), marks, copy.day, NOW)
    store.answers.forget(pupil.id)


def rows_of(store):
    """Every row of every table, as text."""
    tables = store.database.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        name: sorted(map(repr, store.database.query(f"SELECT * FROM {name}"))) for (name,) in tables
    }
