"""Formats 2 and 3 of the record."""

import json
from pathlib import Path

import pytest

from mia_edu import MiaError
from mia_edu.games.records import read_record

MIA = json.loads((Path(__file__).parents[1] / "samples" / "record-2-mia.json").read_text("utf-8"))
SOLITAIRE = {
    "format": 2,
    "game": "solitaire",
    "corners": "outer",
    "grid": [["+85/-12@nw", "+100/-45@nw"]],
    "hand": ["47", "38", "82", "37", "100"],
    "numbers": [],
    "moves": [{"move": "solve", "cell": [0, 0], "play": "38+47"}],
}


def test_both_wilds_and_the_mirror_work_with_large_cards():
    steps = [step.position.summary() for step in read_record(MIA).steps()]
    assert steps[1]["plays"] == [["38+47", "w50-38"], ["w3+82", "w8+77"]]
    assert steps[4]["target"] == ["-70", "+30"]
    assert set(steps[4]["plays"][0]) == {"100-30", "100-w30", "w90-20", "w10+20"}
    assert steps[-1]["scores"] == [2, 0] and steps[-1]["over"]


@pytest.mark.parametrize("data", [MIA, SOLITAIRE])
def test_it_is_written_as_it_was_read_and_format_1_refuses_its_cards(data):
    assert read_record(data).to_json() == data
    with pytest.raises(MiaError, match=r"0 to 10,|up to 20 "):
        read_record(data | {"format": 1})


def test_a_game_that_format_1_holds_is_written_in_it():
    small = {"grid": [["+20/-9@nw"]], "hand": ["10", "10", "1"], "moves": []}
    assert read_record(SOLITAIRE | small).to_json()["format"] == 1


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (SOLITAIRE | {"hand": ["101"]}, "0 to 100"),
        (SOLITAIRE | {"hand": ["wild-tens"]}, "wild-tens"),
        (SOLITAIRE | {"grid": [["+201/-1@nw"]]}, "up to 200"),
        (MIA | {"moves": [{"move": "claim", "player": 0, "play": "w15+70"}]}, "Neither is 15"),
    ],
)
def test_what_is_past_its_limits_is_refused(data, message):
    with pytest.raises(MiaError, match=message):
        read_record(data)


def test_format_3_has_hundreds_in_mia_alone():
    path = Path(__file__).parents[1] / "samples" / "record-3-mia.json"
    data = json.loads(path.read_text("utf-8"))
    assert read_record(data).to_json() == data
    assert read_record(data).position.summary()["scores"] == [1, 1]
    for refused in (data | {"format": 2}, SOLITAIRE | {"format": 3, "hand": ["101"]}):
        with pytest.raises(MiaError, match="0 to 100"):
            read_record(refused)
