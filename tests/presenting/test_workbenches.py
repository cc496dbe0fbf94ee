from copy import deepcopy

import pytest

from tests.activities.replaying import Replay
from tests.activities.tapping import tap
from tests.teaching.models.checking import text_of

OVER = [["counter13", "8"], ["nothing", "there"], ["counter12", "9"]]


def asked(replay, seats=None, **request):
    usual = {"question": "8 + 5 = ?", "strategy": None, "hint": False, "step": 0, "moves": OVER}
    return replay.step(0, seats, tap("workbench", serial=4, **usual | request))


def opened(name, **settings):
    replay = Replay({"activity": name, "settings": settings, "lang": "en"})
    return replay, replay.step(0, None, tap("hello"))


def test_it_names_the_strategy_and_leaves_the_activity_as_it_was():
    replay, before = opened("play", seats=["Ana", "Leo"], pace="calm")
    stored = deepcopy(replay.stored)
    reply = asked(replay)
    bench = reply["workbench"]
    assert (bench["serial"], bench["moves"]) == (4, OVER[::2])
    assert bench["view"]["strategy"] == "Make ten"
    assert (reply["view"], reply["moment"]) == (before["view"], before["moment"])
    assert replay.stored == stored


def test_a_hint_has_no_show_me_and_no_answer():
    view = asked(opened("check")[0], hint=True, step=3)["workbench"]["view"]
    assert (view["steps"], text_of(view["equation"])) == (0, "8 + 5 = 10 + 3 = ?")


@pytest.mark.parametrize(
    "request_",
    [{"question": "x"}, {"question": "999+1"}, {"step": -1}, {"moves": 3}, {"moves": [[1, 2]]}],
)
def test_a_bad_request_is_refused_in_words(request_, caplog):
    reply = asked(opened("check")[0], **request_)
    assert (bool(reply["notice"]), "workbench" in reply, caplog.text) == (True, False, "")
