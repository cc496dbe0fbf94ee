import json

import pytest

from mia_edu import MiaError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import Session

VIEWER = Viewer(Words("es"))


def stepper(keeper=None, link=None, **settings):
    session = Session("stepper", settings, keeper or Keeper(), VIEWER.words, 0)
    return session, session.receive({"type": "hello", "id": "h", "link": link}, VIEWER, 0)


def step_after(session, action_id):
    return session.receive({"type": "next", "id": action_id}, VIEWER, 0)["view"]["step"]


def test_an_action_sent_twice_is_played_once_even_across_a_restart():
    keeper = Keeper()
    session, _ = stepper(keeper)
    assert [step_after(session, name) for name in "aab"] == [1, 1, 2]
    assert step_after(stepper(keeper)[0], "b") == 2


def test_a_link_fills_in_settings_but_overrides_no_argument_and_names_no_file():
    link = {"seed": "7", "mode": "fiesta", "record": "secret.json", "utm": "x"}
    session, reply = stepper(link=link, mode="canada47")
    assert "notice" not in reply
    assert (session.activity.settings["seed"], session.activity.settings["mode"]) == (7, "canada47")


def test_a_bad_link_is_told_and_the_board_still_opens():
    _, reply = stepper(link={"mode": "turbo"})
    assert "«turbo»" in reply["notice"]
    assert reply["view"]["last"] > 0


def test_a_game_saved_by_a_newer_version_is_kept_aside():
    keeper = Keeper()
    stepper(keeper)
    (key,) = keeper._games
    newer = keeper._games[key] = keeper._games[key] | {"version": 99}
    _, reply = stepper(keeper)
    assert "se conserva" in reply["notice"]
    assert keeper.load(f"{key}/unreadable") == newer


def test_what_cannot_be_stored_does_not_look_accepted(monkeypatch):
    def full(*_):
        raise MiaError("errors.cannot_write", path="D", reason="full")

    keeper = Keeper()
    session, _ = stepper(keeper)
    step_after(session, "a")
    monkeypatch.setattr(keeper, "keep", full)
    assert step_after(session, "b") == 1


def test_a_fault_of_ours_reaches_the_log_and_not_the_child(monkeypatch, caplog):
    session, _ = stepper()
    monkeypatch.setattr(session.activity, "on_next", lambda *_: 1 / 0)
    reply = session.receive({"type": "next", "id": "a"}, VIEWER, 0)
    assert reply["notice"].startswith("Vaya")
    assert "ZeroDivision" in caplog.text
    assert "ZeroDivision" not in json.dumps(reply)
    caplog.clear()


def test_an_unknown_setting_is_refused_by_name():
    with pytest.raises(MiaError, match="colour"):
        stepper(colour="red")
