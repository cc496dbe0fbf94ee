"""What each release stored on a device opens where it was left. The samples are never rewritten."""

import json
from pathlib import Path

import pytest

from tests.activities.replaying import Replay

SAMPLES = {
    f"{path.stem} {name}": device
    for path in sorted((Path(__file__).parents[1] / "samples").glob("saved-games-*.json"))
    for name, device in json.loads(path.read_text(encoding="utf-8")).items()
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_stored_game_opens_with_every_childs_answers(name):
    device = SAMPLES[name]
    replay = Replay(device)
    replay.stored, replay.now = device["stored"], device["at"]
    assert "notice" not in replay.step(0, None, {"type": "hello", "link": device["link"]})
    position = device["position"].replace("A practicar", "Práctica")  # the glossary's word
    assert replay.session.activity.describe(replay.words) == position
    keeper = replay.session.keeper
    assert {c.id: len(keeper.history(c.id)) for c in keeper.profiles()} == device["answers"]
