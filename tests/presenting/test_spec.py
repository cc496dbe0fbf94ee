from dataclasses import replace

import pytest

from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer, activity_class
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import Session
from mia_edu.presenting.spec import Saves, spec_of

VIEWER = Viewer(Words("en"))


def hello(keeper):
    return Session("explorer", {}, keeper, VIEWER.words, 0).receive({"type": "hello"}, VIEWER, 0)


def saved_by_version_1(monkeypatch, saves):
    """A keeper with a game in it, which is then opened by a release with these `saves`."""
    keeper = Keeper()
    for release in (Saves(1), saves):
        spec = replace(spec_of("explorer"), saves=release)
        monkeypatch.setattr(activity_class("explorer"), "spec", spec)
        if not keeper._games:
            hello(keeper)
    return keeper, next(iter(keeper._games))


def test_an_old_game_goes_through_each_migration_in_turn_and_is_saved_as_new(monkeypatch):
    migrations = {
        1: lambda old: old | {"tab": "pa"},
        2: lambda old: old | {"tab": old["tab"] + "irs"},
    }
    keeper, key = saved_by_version_1(monkeypatch, Saves(3, migrations))
    for _ in range(2):
        reply = hello(keeper)
        assert (reply["view"]["tab"], "notice" in reply) == ("pairs", False)
        assert keeper.load(key)["version"] == 3


def test_a_game_that_its_migration_fails_on_is_kept_as_it_was(monkeypatch):
    def halfway(old):
        del old["tab"]
        return old["missing"]

    keeper, key = saved_by_version_1(monkeypatch, Saves(2, {1: halfway}))
    assert "notice" in hello(keeper)
    assert keeper.load(f"{key}/unreadable")["state"]["tab"] == "hand"


def test_a_spec_that_contradicts_itself_is_refused():
    with pytest.raises(TypeError, match="migration"):
        Saves(3, {2: dict})
    with pytest.raises(TypeError, match="tile"):
        replace(spec_of("drills"), tile=None)
    with pytest.raises(TypeError, match="form"):
        replace(spec_of("drills"), form=None)
