"""What was on screen comes back: every recording is restarted from what it has stored so far."""

import json
from copy import copy, deepcopy
from unittest.mock import patch

import pytest

from mia_edu.games.records import Record
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.session import LESSON_MEMORY_SECONDS
from tests.activities.replaying import Replay, recordings

RECORDINGS = recordings()
RESTARTS = 15  # for each recording, beside one at each new kind of step
HELLO = {"type": "hello"}


def restarted(replay, link, after=0):
    other = copy(replay)
    assert "notice" not in other.step(after, None, HELLO | {"link": link})
    return other.session


def reconnected(replay):
    """The session that lived on, as a page opened again finds it: a running game is paused."""
    with patch.object(Record, "__deepcopy__", lambda record, _: record, create=True):
        keeper = replay.session.keeper
        session = deepcopy(replay.session, {id(keeper): keeper})
    session.activity.reconnected(replay.now)
    return session


def differences(one, other, place):
    if isinstance(one, dict) and isinstance(other, dict):
        pairs = {key: (one.get(key), other.get(key)) for key in one | other}
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        pairs = dict(enumerate(zip(one, other, strict=True)))
    else:
        return [] if one == other else [f"{place}: {one!r:.80} came back as {other!r:.80}"]
    return [found for key, pair in pairs.items() for found in differences(*pair, f"{place}.{key}")]


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_restart_shows_every_viewer_what_was_on_screen(name):
    recording = RECORDINGS[name]
    replay, steps = Replay(recording), recording["steps"]
    link, every = steps[0][2]["link"], max(1, len(steps) // RESTARTS)
    viewers, kinds = set(), set()
    for number, (*step, _) in enumerate(steps):
        stored, reply = replay.stored, replay.step(*step)
        viewers.add(Viewer(replay.words, None if step[1] is None else frozenset(step[1])))
        # A countdown comes back as it stood when something last happened in the game.
        passing = "notice" in reply or step[-1]["type"] == "profile" or replay.stored == stored
        counting = reply["tick_ms"] is not None or "clock" in reply["view"]
        view = reply["view"]
        kind = step[-1]["type"], reply["board"], view.get("phase"), *filter(view.get, view)
        if (passing and counting) or (number % every and kind in kinds):
            continue
        kinds.add(kind)
        sessions = reconnected(replay), restarted(replay, link)
        assert sessions[0].moment == sessions[1].moment, f"a tap in flight is lost at step {number}"
        for viewer in viewers:
            views = (session.showing.view(viewer, replay.now) for session in sessions)
            assert differences(*views, "view") == [], f"step {number}, {step}"


@pytest.mark.parametrize("name", RECORDINGS)
def test_only_a_staged_board_starts_afresh_for_the_next_class(name):
    recording = RECORDINGS[name]
    replay, link = Replay(recording), recording["steps"][0][2]["link"]
    opening = replay.step(*recording["steps"][0][:-1])["view"]
    for *step, _ in recording["steps"][1:30]:
        replay.step(*step)
    soon, later = (restarted(replay, link, after) for after in (70, LESSON_MEMORY_SECONDS + 1))
    viewer = Viewer(replay.words)
    assert soon.showing.describe(replay.words) == replay.session.showing.describe(replay.words)
    if later.activity.is_staged:
        assert json.loads(json.dumps(later.showing.view(viewer, replay.now))) == opening
    else:
        assert later.showing.describe(replay.words) == soon.showing.describe(replay.words)
