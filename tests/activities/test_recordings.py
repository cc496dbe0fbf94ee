"""Every activity answers its recorded taps as it did, and stores the same keys and items.

The same pass holds each action, reply and saved game to its declared type.
"""

import json
import re

import pytest

from mia_edu.presenting.activity import activity_class
from mia_edu.registry import ACTIVITIES
from tests.activities.declared import reply_faults, undeclared_keys
from tests.activities.replaying import Replay, digest, recordings

RECORDINGS = recordings()


def test_every_activity_has_a_recording():
    assert {recording["activity"] for recording in RECORDINGS.values()} == set(ACTIVITIES)


@pytest.mark.parametrize("name", RECORDINGS)
def test_replies_and_stored_items_are_as_recorded(name):
    recording = RECORDINGS[name]
    replay, board = Replay(recording), recording["activity"]
    for number, (*step, recorded) in enumerate(recording["steps"]):
        reply = replay.step(*step)
        assert digest(reply) == recorded, f"step {number}, {step}: {reply['view']['say']}"
        assert not undeclared_keys(step[-1], activity_class(board)), f"step {number}, {step}"
        assert reply_faults(reply) == [], f"step {number}, {step}"
        assert not re.search(r"&lt;/(tspan|text|g|svg)&gt;", json.dumps(reply)), "markup as text"
        board = reply["board"]
    assert replay.stored == recording["stored"]
    assert replay.session.activity.describe(replay.words) == recording["position"]
