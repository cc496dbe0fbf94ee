import json
import zlib
from base64 import b64encode
from pathlib import Path

import pytest

from mia_edu import MiaError, reading
from mia_edu.games.facts import Fact
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.progress_file import ProgressFile, read_progress, write_progress
from tests.presenting.tablets import Tab, a_school_year

SAMPLE = (Path(__file__).parents[1] / "samples" / "progress-1.json").read_text(encoding="utf-8")
COPY = (Path(__file__).parents[1] / "samples" / "progress-copy-1.json").read_text(encoding="utf-8")


def test_a_file_with_finished_homework_holds_the_same_answers():
    sample = Path(__file__).parents[1] / "samples" / "progress-homework-1.json"
    progress = read_progress(sample.read_bytes())
    assert progress.finished == ("0a1b2c3d.4e5f6a7b",)
    assert progress.answers == read_progress(SAMPLE).answers
    assert read_progress(write_progress(progress)) == progress


def test_a_copy_made_by_the_browser_holds_the_same():
    assert read_progress(COPY) == read_progress(SAMPLE)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version “2”"),
        ({"items": [[], "not packed"]}, "Item 2 of this progress file is damaged"),
        ({"items": [7]}, "Item 1"),
        ({"items": [b64encode(zlib.compress(b"[]" + b" " * 3_000_000)).decode()] * 900}, "8 MB"),
    ],
)
def test_a_bad_copy_is_refused_with_its_cause(change, message):
    with pytest.raises(MiaError, match=message):
        read_progress(json.dumps(json.loads(COPY) | change))


def test_version_1_opens_and_is_written_back_the_same():
    progress = read_progress(SAMPLE, "pupil")
    first, mastery = progress.answers[0], Mastery(progress.answers)
    assert (progress.name, progress.picture, len(progress.answers)) == ("Inés", "owl", 5)
    assert (first.profile, first.slip, first.asked) == ("pupil", "off-by-one", "8+5=?")
    states = [mastery[Fact.parse(text)].state(mastery.until) for text in ("8+5", "8-4")]
    assert states == ["weak", "learning"]
    assert json.loads(write_progress(progress)) == json.loads(SAMPLE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_notepad_reads_the_same(encoding):
    assert read_progress(SAMPLE.replace("\n", "\r\n").encode(encoding)) == read_progress(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("mia-edu-progress", "1", "not a progress file"),
        ('"version": 1', '"version": 2', "version “2”"),
        ('"8-4","found","drills"', '"4-8","found","drills"', "Answer 4: We cannot take 8 from 4"),
        ("1790000100.0", "NaN", "Answer 5: “at” must be a number of seconds"),
        ('"id", "at"', '"at", "id"', "“columns” must be"),
        ('"play"]\n]}', '"pl', "not valid JSON"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(old, new, message):
    with pytest.raises(MiaError, match=message):
        read_progress(SAMPLE.replace(old, new))
    tab = Tab({})
    before = dict(tab.storage)
    assert message in tab.load(SAMPLE.replace(old, new))["notice"]
    assert tab.storage == before


def test_a_file_too_big_to_load_drops_its_oldest_answers(monkeypatch):
    log = a_school_year(days=30)
    monkeypatch.setattr(reading, "MAX_BYTES", 100_000)
    text = write_progress(ProgressFile("", "fox", tuple(log)))
    kept = read_progress(text).answers
    assert 95_000 < len(text.replace("\n", "\r\n")) <= 100_000
    assert len(kept) > 500
    assert list(kept) == log[-len(kept) :]


def test_a_new_device_takes_the_child_from_the_file_and_a_second_load_adds_nothing():
    tab = Tab({}, lang="es")
    assert tab.load(SAMPLE)["profiles"]["sheet"]["message"] == "Se han cargado 5 respuestas nuevas."
    tab.profile("add", picture="cat")
    assert "ya estaba aquí" in tab.load(SAMPLE)["profiles"]["sheet"]["message"]
    file = Tab(tab.storage, lang="es").download()
    assert file["name"] == "mia-progreso-Inés.json"
    assert read_progress(file["text"]) == read_progress(SAMPLE)


@pytest.mark.parametrize(("whose", "counts"), [({"child": "default"}, [6]), ({}, [1, 5])])
def test_a_file_is_not_mixed_with_another_childs_answers_without_asking(whose, counts):
    tab = Tab({}, kind="result", level="all")
    tab.solve()
    assert tab.load(SAMPLE)["profiles"]["sheet"]["asks_whose"]
    assert len(tab.history) == 1
    tab.profile("assign", **whose)
    whole = []
    for child in tab.keeper.profiles():
        tab.profile("choose", child=child.id)
        whole.append(len(read_progress(tab.download()["text"]).answers))
    assert whole == counts
