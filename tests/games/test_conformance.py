import json
from pathlib import Path

import pytest

from mia_edu.errors import MiaError
from mia_edu.games.records import read_record

RECORDS = sorted((Path(__file__).parents[1] / "conformance").glob("*.json"))


def unordered(key, value):
    """Hands and plays may come in any order; seats may not."""
    if key == "hand" or (key == "plays" and value and isinstance(value[0], dict)):
        return sorted(value, key=str)
    if key in ("hands", "aside", "plays"):
        return [sorted(seat) if isinstance(seat, list) else seat for seat in value]
    return value


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_record_gives_what_it_expects(path):
    expected = json.loads(path.read_text(encoding="utf-8"))["expect"]
    if "error" in expected:
        with pytest.raises(MiaError) as refusal:
            read_record(path)
        assert refusal.value.move == expected["error"]["move"]
        return
    record = read_record(path)
    summary = record.position.summary()
    for key, value in expected.items():
        assert unordered(key, summary[key]) == unordered(key, value), key
    assert read_record(record.dumps()).position.summary() == summary
