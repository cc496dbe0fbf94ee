"""Activities declare their types whole. `test_recordings.py` holds every step to them."""

from typing import get_type_hints, is_typeddict

import pytest

from mia_edu.presenting.activity import activity_class
from mia_edu.registry import ACTIVITIES
from tests.activities.declared import (
    payload_types,
    reply_faults,
    undeclared_keys,
    view_and_saved_types,
)
from tests.activities.replaying import Replay
from tests.conforming import members_of, untyped_in


@pytest.mark.parametrize("name", ACTIVITIES)
def test_views_and_actions_are_typed_all_the_way_down(name):
    presenter = activity_class(name)
    view_type, _ = view_and_saved_types(presenter)
    assert get_type_hints(presenter.view)["return"] == view_type
    for place, hint in {"view": view_type, **payload_types(presenter)}.items():
        assert untyped_in(hint, place) == []
        assert all(map(is_typeddict, members_of(hint))), place


def test_a_key_renamed_in_a_reply_its_view_or_its_saved_game_is_noticed():
    replay = Replay({"activity": "drills", "settings": {}, "lang": "en"})
    reply = replay.step(0, None, {"type": "hello"})
    assert reply_faults(reply) == []
    (game,) = (item["value"] for key, item in reply["store"].items() if key.startswith("game/"))
    for holder, key in ((reply, "lang"), (reply["view"], "kinds"), (game["state"], "rounds")):
        holder["renamed"] = holder.pop(key)
    assert reply_faults(reply) == [
        "reply lacks 'lang'",
        "reply has 'renamed', which Reply does not declare",
        "view lacks 'kinds'",
        "view has 'renamed', which DrillsMenuView does not declare",
        "saved lacks 'rounds'",
        "saved has 'renamed', which SavedDrills does not declare",
    ]


def test_a_key_renamed_in_an_action_is_noticed():
    action = {"type": "answer", "id": "tap-1", "moment": "a1", "result": 13}
    assert undeclared_keys(action, activity_class("drills")) == {"result"}
