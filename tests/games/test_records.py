import codecs
import json
from pathlib import Path
from random import Random

import pytest

from mia_edu import MiaError, read_record
from mia_edu.games.records import MAX_MOVES
from mia_edu.locale import LANGUAGES, Words
from mia_edu.reading import MAX_BYTES, MAX_NESTING

HERE = Path(__file__).parents[1]
TEXT = (
    (HERE / "samples" / "record-1-mia.json").read_text(encoding="utf-8").replace("Pilar", "Íñigo")
)
CLEAN = json.loads(TEXT)


def test_a_record_of_format_1_opens_whole():
    assert read_record(TEXT).position.over
    assert read_record(TEXT).pretty() == TEXT


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "cp1252"),
    ],
)
def test_a_record_saved_by_notepad_reads_like_a_clean_one(mark, encoding):
    assert read_record(mark + TEXT.replace("\n", "\r\n").encode(encoding)).to_json() == CLEAN


def test_keys_that_we_do_not_know_survive_saving():
    moves = [CLEAN["moves"][0] | {"at": 1.5}]
    annotated = CLEAN | {"title": "Monday", "moves": moves}
    assert json.loads(read_record(annotated).pretty()) == annotated


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not_text"),
        (b"[1]", "not_object"),
        (TEXT[:-20].encode(), "json"),
        ((TEXT + TEXT).encode(), "json_extra"),
        (b'{"format": 1, "format": 2}', "repeated_key"),
        (b'{"format": ' + b"9" * 5000 + b"}", "huge_number"),
        (b" " * (MAX_BYTES + 1), "too_big"),
        (b"[" * 100_000, "too_deep"),
        (b'{"a":' * (MAX_NESTING + 1) + b"1" + b"}" * (MAX_NESTING + 1), "too_deep"),
        (b'{"a":' * (MAX_NESTING + 1), "json"),
        (CLEAN | {"format": 4}, "format"),
        (CLEAN | {"format": True}, "format"),
        (CLEAN | {"game": "chess"}, "choice"),
        (CLEAN | {"moves": [{"move": "reveal"}] * (MAX_MOVES + 1)}, "too_many_moves"),
        (CLEAN | {"players": ["A", "", "C"]}, "name"),
        (CLEAN | {"hands": CLEAN["hands"][:2]}, "hand_count"),
        (Path("no such file.json"), "no_file"),
        (HERE, "cannot_read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(source, cause):
    with pytest.raises(MiaError) as refusal:
        read_record(source)
    assert (refusal.value.key.rpartition(".")[2], refusal.value.move) == (cause, None)


def test_brackets_in_a_name_are_not_nesting():
    name = "[" * 30 + '\\"'
    assert (
        read_record(json.dumps(CLEAN | {"players": [name, "B", "C"]})).position.seats[0].name
        == name
    )


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def test_any_damage_to_any_game_is_read_or_refused_in_both_languages():
    junk = [None, True, -1, 99, 1.5, 1e400, "", "x", "\ud800", [], [[]], [None], {}, {"a": 1}]
    rng = Random(1)
    refusals = 0
    for path in sorted((HERE / "conformance").glob("*.json")) * 60:
        data = json.loads(path.read_text(encoding="utf-8"))
        del data["expect"]
        parent, key = rng.choice(list(places(data)))
        if rng.random() < 0.2:
            del parent[key]
        else:
            parent[key] = rng.choice(junk)
        try:
            record = read_record(json.dumps(data))
        except MiaError as error:
            refusals += 1
            assert len({error.message(Words(lang)).encode() for lang in LANGUAGES}) == 2
        else:
            assert read_record(record.pretty()).position.summary() == record.position.summary()
    assert refusals > 1000
