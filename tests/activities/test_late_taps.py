"""For every activity: a tap is for the screen that was seen, and a covered game costs no child."""

from copy import deepcopy

import pytest

from tests.activities.replaying import Replay, recordings

RECORDINGS = recordings()


def answers_logged(replay):
    return sum(key.startswith("log/") for key in replay.stored)


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_tap_that_changes_the_screen_does_nothing_more_when_it_comes_twice(name):
    replay, seen = Replay(RECORDINGS[name]), None
    for seconds, seats, action, _ in RECORDINGS[name]["steps"]:
        reply = replay.step(seconds, seats, action)
        if reply["moment"] != seen and action["type"] not in ("hello", "profile"):
            stored = deepcopy(replay.stored)
            again = replay.step(0, seats, action | {"moment": seen})
            assert (again["view"], replay.stored) == (reply["view"], stored), action
            assert "notice" not in again
        seen = reply["moment"]


@pytest.mark.parametrize("name", RECORDINGS)
@pytest.mark.parametrize("share", [0.2, 0.5])
def test_nothing_is_logged_while_a_sheet_covers_the_game(name, share):
    steps, replay = RECORDINGS[name]["steps"], Replay(RECORDINGS[name])
    for *step, _ in steps[: int(share * len(steps))]:
        replay.step(*step)
    for seats in {tuple(seats) for _, seats, *_ in steps if seats} or [None]:
        replay.step(0, seats, {"type": "look-away"})
    before = answers_logged(replay)
    for _ in range(40):
        replay.step(5, None, {"type": "tick"})
    assert answers_logged(replay) == before
