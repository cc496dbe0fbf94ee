import pytest

from mia_edu import MiaError, Model
from tests.activities.replaying import Replay
from tests.activities.tapping import tap
from tests.teaching.models.checking import text_of


def opened(**settings):
    replay = Replay({"activity": "model", "settings": settings, "lang": "en"})
    return replay, replay.step(0, None, tap("hello"))["view"]


def test_a_clicker_flashes_shows_works_and_uncovers_each_in_turn():
    replay, view = opened(kind="frames", show=[7, "13-5"], flash=True, covered=True)
    seen = []
    while view["forward"]:
        seen.append(view["forward"])
        assert "=" not in view["say"]
        assert ("counters" in view["say"]) == (view["veil"] == "open")
        view = replay.step(0, None, tap("forward"))["view"]
        if view["forward"] == "next":
            seen.append(text_of(view["bench"]["equation"]))
    first, second = ["flash", "unveil", "uncover"], ["flash", "unveil", "step", "step", "uncover"]
    assert seen == [*first, "7", "next", *second]
    assert "13 − 5 = 8" in view["say"]
    backward = [replay.step(0, None, tap("back"))["view"]["can_go_back"] for _ in range(3)]
    assert backward == [True, True, False]


def test_a_clicker_goes_on_from_what_a_child_has_solved():
    replay, _ = opened(kind="line", show=["8+5", "9+4"])
    view = replay.step(0, None, tap("move", move=["marker", "13"]))["view"]
    assert (view["bench"]["done"], view["forward"]) == (True, "next")


@pytest.mark.parametrize(
    ("number", "splits"),
    [
        (0, []),
        (1, [(1, 0), (0, 1)]),
        (5, [(5, 0), (4, 1), (3, 2), (2, 3), (1, 4), (0, 5)]),
        (20, [(20 - n, n) for n in range(21)]),
        (47, [(30, 17), (20, 27), (10, 37), (0, 47)]),
        (100, [(100 - n, n) for n in range(20, 101, 10)]),
        (245, [(100, 145), (0, 245)]),
    ],
)
def test_a_clicker_goes_through_the_splits_of_a_number_in_a_bond(number, splits):
    replay, view = opened(kind="bond", show=number)
    for left, right in splits:
        assert view["forward"] == "step"
        view = replay.step(0, None, tap("forward"))["view"]
        assert text_of(view["bench"]["equation"]) == f"{number} = {left} + {right}"
        assert f"{left} and {right}" in view["bench"]["sentence"]
    assert view["forward"] is None


def test_a_clicker_does_not_split_a_number_that_was_asked_for_or_has_been_changed():
    assert opened(kind="bond", show=5, covered=True)[1]["forward"] == "uncover"
    replay, _ = opened(kind="bond", show=[5, 6], flash=True)
    assert replay.step(0, None, tap("veil", veil="open"))["view"]["forward"] == "next"
    replay, _ = opened(kind="bond", show=5)
    view = replay.step(0, None, tap("move", move=["total", "more"]))["view"]
    assert (view["forward"], view["bench"]["steps"]) == (None, 0)


def test_what_is_flashed_has_no_spare_counters_and_cannot_be_moved():
    replay, view = opened(kind="frames", show=7, flash=True)
    assert len(view["bench"]["scenes"][0]["pieces"]) == 7
    assert replay.step(0, None, tap("move", move=["counter1", "tray"]))["view"] == view


def test_the_menu_takes_a_typed_list_and_says_what_does_not_fit():
    replay, _ = opened()
    refused = replay.step(0, None, tap("choose", kind="beads", show="47+38"))
    assert refused["view"]["screen"] == "menu"
    assert refused["notice"] == "“47 + 38 = ?” does not fit in this model, which goes up to 20."
    replay.step(0, None, tap("choose", kind="line", show=" 7; 13 − 5, "))
    assert replay.session.activity.describe(replay.words) == "Number line: 7; 13 − 5 = ?"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("frames", 21), "goes up to 20"),
        (("square", ["5", "99+2"]), "goes up to 100"),
        (("blocks", "999+1"), "goes up to 999"),
        (("abacus",), "It can be: frames"),
        (("line", "seven"), "neither a number nor a problem"),
        (("line", "5-8"), "8"),
        (("line", []), "1 to 30"),
    ],
)
def test_the_widget_names_what_is_wrong(arguments, cause):
    with pytest.raises(MiaError, match=cause):
        Model(*arguments)


def test_the_widget_prints_what_it_holds():
    assert repr(Model("bond", [7, "7+?=10"], lang="es")) == "Partes y todo: 7; 7 + ? = 10"
