import json
import shutil
from pathlib import Path

import pytest

from mia_edu.class_data.answer_log import DERIVED
from mia_edu.class_data.class_file import export_class
from mia_edu.class_data.database import FILE_NAME
from mia_edu.class_data.handing_on import import_class, plan_handover, taking_over
from mia_edu.class_data.reports import class_report
from mia_edu.class_data.store import Store
from mia_edu.class_data.work_plan import WorkPlan
from mia_edu.cli import main
from mia_edu.errors import MiaError
from tests.class_data.fixtures import sitting
from tests.class_data.full_class import EN, NOW, full_class, mark, rows_of

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def file(store):
    return export_class(store, full_class(store))


@pytest.fixture
def hers(tmp_path):
    """The colleague's store."""
    with Store(tmp_path / "hers") as opened:
        yield opened


def children(store, title):
    return store.pupils.of(store.classes.named(title).id)


def told(store, title):
    """All that a class's report and its children's rows say, less the ids."""
    class_id, pupils = store.classes.named(title).id, children(store, title)
    report = class_report(store, class_id, EN, NOW) | {"name": ""}
    kept = [(p, store.notes.of(p.id), store.sheets.of(p.id)) for p in pupils]
    games = [
        store.database.query(
            "SELECT * FROM games WHERE scope = ? AND key NOT IN (?, ?) ORDER BY key", p.id, *DERIVED
        )
        for p in pupils
    ]
    text = repr([report, kept, games, len(store.state(class_id))])
    for number, key in enumerate([class_id, *(pupil.id for pupil in pupils)]):
        text = text.replace(key, f"#{number}")
    return text


def test_every_table_is_handed_on_and_her_other_classes_stay(store, file, hers):
    full_class(hers, "1A", ["Ana García"])
    before = rows_of(hers)
    assert import_class(hers, file, "3B", EN) == "3B: 3 children added, with 78 answers."
    after, old, new = rows_of(hers), store.classes.named("2B").id, hers.classes.named("3B").id
    for table, rows in rows_of(store).items():
        assert set(before[table]) <= set(after[table])
        lost = {row.replace(old, new) for row in rows} - set(after[table])
        assert rows
        assert bool(lost) == (table in ("classes", "tokens")), table


@pytest.mark.parametrize("title", ["2B", "3B"])
def test_beside_its_own_class_it_is_a_copy_and_a_second_import_adds_nothing(store, file, title):
    original = told(store, "2B")
    import_class(store, file, title, EN)
    once = rows_of(store)
    assert "3 children were already there, and gained 0 answers" in import_class(
        store, file, title, EN
    )
    assert rows_of(store) == once
    assert told(store, "2B") == original
    assert class_report(store, store.classes.named(title).id, EN, NOW)["totals"]["answers"] == 75
    (given,) = WorkPlan(store, store.classes.named(title).id).states.values()
    assert given == {pupil.id: "set" for pupil in children(store, title)}
    if title == "3B":
        store.delete_class(store.classes.named("3B").id)
        assert told(store, "2B") == original


def test_what_she_has_changed_since_stays_and_a_newer_file_adds_the_rest(store, file, hers):
    import_class(hers, file, "3B", EN)
    ana, one, other = children(hers, "3B")
    hers.pupils.rename(ana.id, "Anita")
    mark(hers, ana, "-")
    hers.pupils.move(other.id, hers.classes.ensure("3A").id)
    before = hers.answers.read(ana.id)
    store.answers.add(sitting(children(store, "2B")[1], 9, [("7+7", True)]))
    newer = export_class(store, store.classes.named("2B").id)
    assert "gained 1 answer. Left as they are" in import_class(hers, newer, "3B", EN)
    assert [pupil.name for pupil in children(hers, "3B")] == ["Anita", one.name]
    assert hers.answers.read(ana.id) == before


def test_children_who_are_on_her_list_already_are_not_doubled(store, file, hers):
    hers.pupils.enrol(hers.classes.ensure("3B").id, ["Eva", "ana garcia", "Íñigo"])
    for _ in range(2):
        import_class(hers, file, "3b", EN)
        counts = [(p.name, len(hers.answers.read(p.id))) for p in children(hers, "3B")]
        assert counts == [("Eva", 0), ("ana garcia", 26), ("Íñigo", 26), ("Íñigo", 26)]
        assert [len(hers.notes.of(p.id)) for p in children(hers, "3B")] == [0, 2, 2, 2]


def test_an_import_that_was_cut_short_is_finished_by_the_next(store, file, hers):
    next(taking_over(hers, plan_handover(hers, file, "3B")))
    import_class(hers, file, "3B", EN)
    assert told(hers, "3B") == told(store, "2B")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(version=2), "version 2"),
        (lambda data: data.update(format="mia-edu-progress"), "not a class"),
        (lambda data: data.pop("pupils"), "pupils"),
        (lambda data: data["pupils"].append(data["pupils"][0]), "lists Ana García twice"),
        (lambda data: data["pupils"][2].update(picture="dragon?"), "picture"),
        (lambda data: data["pupils"][2]["answers"].append(["x", 1, "8+"]), "27"),
        (lambda data: data["kept"]["notes"][0].update(day="soon"), "changed or damaged"),
    ],
)
def test_a_damaged_file_is_refused_and_adds_nothing(file, hers, change, cause):
    data = json.loads(file)
    change(data)
    with pytest.raises(MiaError, match=cause):
        import_class(hers, json.dumps(data).encode(), "3B", EN)
    assert not any(rows_of(hers).values())


def test_the_commands_hand_on_a_class_too_large_for_a_progress_file(store, file, hers, tmp_path):
    path = tmp_path / "2B.json"
    assert (
        main(["class", "export", "2B", "--output", str(path), "--data-dir", str(store.folder)]) == 0
    )
    # As Windows would save it, and past the 4 MB of other files.
    text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True) + " " * 2_100_000
    path.write_text(text, encoding="utf-16")
    command = ["class", "import", str(path), "--data-dir", str(hers.folder), "--name", "3B"]
    assert main([*command, "--dry-run"]) == 2
    assert hers.classes.all() == []
    assert main(command) == 0
    assert told(hers, "3B") == told(store, "2B")


def test_the_samples_of_a_class_file_and_of_store_version_2_open_whole(hers, tmp_path):
    import_class(hers, SAMPLES / "class-1.json", "2B", EN)
    shutil.copy(SAMPLES / "classes-2.sqlite3", tmp_path / FILE_NAME)
    with Store(tmp_path) as old:
        for store in (hers, old):
            ana = children(store, "2B")[0]
            assert (ana.groups, len(store.answers.read(ana.id))) == (("Table 0", "Turn A"), 26)
            assert store.notes.of(ana.id)[0].text == "A note on Ana García"
            assert store.sheets.of(ana.id)[0].marks == "w" + "r" * 22
            assert store.answers.needs(ana.id).extra_seconds == 1


@pytest.mark.parametrize("whole_class", [False, True])
def test_deleting_a_child_empties_every_table_of_them(store, whole_class):
    class_id = full_class(store, names=["Zulema", "Luis"])
    zulema, luis = store.pupils.of(class_id)
    mark(store, zulema, "r")

    def holding(pupil):
        return {name for name, rows in rows_of(store).items() if pupil.id in "".join(rows)}

    # A new table fails here until `full_class` fills it.
    every_table = set(rows_of(store)) - {"classes"}
    assert holding(zulema) == every_table
    store.delete_class(class_id) if whole_class else store.delete_pupil(zulema.id)
    assert holding(zulema) == set()
    assert holding(luis) == (set() if whole_class else every_table)
    on_disk = b"".join(path.read_bytes() for path in store.folder.iterdir())
    assert not any(trace.encode() in on_disk for trace in ("Zulema", "zulema", zulema.id))


def test_a_class_of_other_children_is_not_merged_into_for_one_namesake(store, file, hers):
    namesake = children(store, "2B")[0].name
    full_class(hers, "3A", [namesake, "Otto Berg", "Vera Paz"])
    before = rows_of(hers)
    with pytest.raises(MiaError, match="3A, with other children"):
        import_class(hers, file, "3A", EN)
    assert rows_of(hers) == before


def test_a_name_that_is_typed_another_way_doubles_nothing(file, hers):
    for name in ("3.º B", "3ºB", "3b"):
        import_class(hers, file, name, EN)
    assert [each.name for each in hers.classes.all()] == ["3.º B"]
