"""A class that changes while it plays, one change at a time."""

import json
import re

import pytest

from mia_edu.class_data.table_plans import TablePlan
from mia_edu.server.live_class.assignments import class_forms
from mia_edu.server.live_class.tables import SECONDS_TO_COME_BACK
from tests.server.live_class.rooms import NAMES, PASSWORD, SUMS, WRONG_PASSWORD, pair_for

AT_TABLES = [name for name, form in class_forms().items() if form.seating == "tables"]
SHARED = [name for name, form in class_forms().items() if form.seating != "alone"]


def live_class(room):
    return room.school.live_class(room.school_class.id)


def names_on(line):
    return set(re.findall("|".join([*NAMES, "Anabel"]), json.dumps(line.view)))


def tables(room):
    return room.teacher.send("go")["view"]["tables"]


def seat_pair(room, game, **settings):
    plan = TablePlan(game, settings, (room.id_of("Ana"), room.id_of("Hugo")), "easy")
    room.run(live_class(room).seat, [plan])


def delete(room, name, how):
    def by_command():
        room.command("delete", "2B", "--pupil", name, "--yes")

    if how == "from the page":
        room.teacher.send("pupils-delete", pupil=room.id_of(name))
    elif how == "by command":
        by_command()
    else:
        room.restart(meanwhile=by_command)


@pytest.mark.parametrize("moved", [False, True])
@pytest.mark.parametrize("how", ["from the page", "by command", "while the server is down"])
def test_a_round_goes_on_without_a_deleted_child_and_keeps_none_of_her_answers(room, how, moved):
    ana, hugo, wei = map(room.join, ("Ana", "Hugo", "Wei"))
    room.send("round")
    room.teacher.send("live-lead", table=tables(room)[0]["id"], step="next")
    ana.claim(right=False)
    hugo.claim()
    if moved:
        room.send("drills", ["Ana"], **SUMS)
    before = [hugo.view, wei.view]
    delete(room, "Ana", how)
    back = [room.tablet(**line.reply["pass"]) for line in (hugo, wei)]
    assert [line.view for line in back] == before
    assert tables(room)[0]["progress"].startswith("1 of 2")
    [(saved,)] = room.store.database.query("SELECT saved FROM games")
    assert [len(tries) for _, tries, *_ in json.loads(saved)["state"]["seats"]] == [0, 1, 0]


@pytest.mark.parametrize("how", ["from the page", "by command", "while the server is down"])
def test_a_deleted_child_s_seat_goes_to_a_bot_without_her_plays(room, how):
    def game():
        [(saved,)] = room.store.database.query("SELECT saved FROM games")
        return json.loads(saved)["state"]["game"]

    ana, hugo = room.join("Ana"), room.join("Hugo")
    seat_pair(room, "play", seed=1)
    room.wait(3)
    for seat, line in enumerate((ana, hugo)):
        view = line.view
        at = {"seat": seat, "round": view["round"]}
        line.send("shout", **at)
        for tap in pair_for(view["seats"][seat]["pick"]["hand"], view["card"], right=False):
            line.send("tap", **at, **tap)
        room.wait(11, step=1)
    before = game()
    assert {note[0] for note in before["notes"]} == {0, 1}
    delete(room, "Ana", how)
    assert game()["record"]["moves"] == before["record"]["moves"]
    assert game()["notes"] == [note for note in before["notes"] if note[0] == 1]
    assert names_on(room.tablet(**hugo.reply["pass"])) == {"Hugo"}
    assert b"Ana" not in b"".join(path.read_bytes() for path in room.folder.iterdir())


def test_a_deletion_leaves_the_others_marks_and_raised_hands(room):
    hugo = room.join("Hugo")
    room.join("Ana")
    room.send("drills", **SUMS)
    hugo.answer()
    hugo.send("class-hand", up=True)
    delete(room, "Ana", "from the page")
    assert (room.tile("Hugo")["marks"], room.tile("Hugo")["need"]) == (["found"], "Hand up")


@pytest.mark.parametrize("game", SHARED)
def test_a_restore_by_command_shows_with_no_tap(room, game, tmp_path):
    ana = room.join("Ana")
    room.send(game)
    scene, backup = ana.reply["scene"], str(tmp_path / "backup")
    room.command("backup", "--output", backup)
    room.send("wait")
    room.command("restore", backup)
    room.wait(1.1)
    assert (ana.reply["board"], ana.reply["scene"]) == (game, scene)


def test_a_child_who_drops_out_loses_their_turns_until_they_are_back(room):
    ana, hugo = room.join("Ana"), room.join("Hugo")
    seat_pair(room, "play", pace="calm", seed=1)
    room.wait(2)

    def turns_taken(lines, seconds):
        taken = []
        for _ in range(seconds):
            for seat, line in lines.items():
                if line.look()["view"]["seats"][seat]["state"] == "turn":
                    line.send("pass", seat=seat, round=line.view["round"])
                    taken.append(seat)
            room.wait(1, step=0.5)
        return taken

    ana.close()
    assert turns_taken({1: hugo}, SECONDS_TO_COME_BACK - 1) == []
    assert len(turns_taken({1: hugo}, 30)) >= 3
    assert room.answers("Ana") == []
    assert set(turns_taken({0: room.tablet(**ana.reply["pass"]), 1: hugo}, 20)) == {0, 1}


def test_a_bot_trades_for_a_child_who_drops_out_until_they_are_back(room):
    ana, hugo = room.join("Ana"), room.join("Hugo")
    seat_pair(room, "market")
    ana.close()
    room.wait(SECONDS_TO_COME_BACK + 1)
    assert hugo.view["stalls"][0]["stand_in"]
    room.tablet(**ana.reply["pass"])
    assert not hugo.view["stalls"][0]["stand_in"]


@pytest.mark.parametrize("game", AT_TABLES)
def test_a_latecomer_takes_a_bot_s_seat_or_gets_a_table(room, game):
    ana = room.join("Ana")
    room.send(game, table=2)
    room.wait(5)
    scene = ana.reply["scene"]
    room.restart()
    ana = room.tablet(**ana.reply["pass"])
    hugo, wei = room.join("Hugo"), room.join("Wei")
    assert (ana.reply["scene"], hugo.reply["scene"], wei.reply["board"]) == (scene, scene, game)
    assert [names_on(line) for line in (ana, hugo, wei)] == [{"Ana", "Hugo"}] * 2 + [{"Wei"}]
    assert [table["title"][:7] for table in tables(room)] == ["Table 1", "Table 2"]


@pytest.mark.parametrize("game", AT_TABLES)
def test_latecomers_get_tables_until_the_teacher_closes_the_last(room, game):
    room.join("Ana")
    room.send(game)
    delete(room, "Ana", "by command")
    assert room.join("Hugo").reply["board"] == game
    room.teacher.send("live-close", table=tables(room)[0]["id"])
    assert room.join("Wei").view["step"] == "choose"


@pytest.mark.parametrize("game", AT_TABLES)
def test_a_table_for_some_children_takes_no_latecomer(room, game):
    room.join("Ana")
    room.send(game, ["Ana"])
    assert room.join("Hugo").view["step"] == "choose"


@pytest.mark.parametrize("game", AT_TABLES)
def test_dealing_again_is_for_those_at_the_table_by_their_present_names(room, game):
    ana, hugo = room.join("Ana"), room.join("Hugo")
    room.send(game)
    room.send("wait", ["Hugo"])
    room.teacher.send("pupils-edit", pupil=room.id_of("Ana"), name="Anabel")
    scene = ana.reply["scene"]
    room.teacher.send("live-again", table=tables(room)[0]["id"])
    assert ana.reply["scene"] != scene
    assert (hugo.view["step"], "Anabel" in json.dumps(ana.view)) == ("wait", True)
    assert "Hugo" not in names_on(ana)


@pytest.mark.parametrize("game", AT_TABLES)
def test_a_finished_table_says_so_and_plays_again_when_its_children_ask(room, game, monkeypatch):
    ana, hugo, wei = map(room.join, ("Ana", "Hugo", "Wei"))
    room.send(game)
    scene = ana.reply["scene"]
    ana.send("class-again")
    assert ("again" in ana.reply["me"], tables(room)[0]["finished"]) == (False, False)
    activity = live_class(room).table_of(room.id_of("Ana")).run.session.activity
    monkeypatch.setattr(type(activity), "is_over", property(lambda self: self is activity))
    assert tables(room)[0]["finished"]
    assert room.tile("Ana")["doing"] == "Has finished"
    ana.send("class-again")
    assert (ana.reply["me"]["again"], hugo.reply["me"]["again"]) == ("asked", "offered")
    hugo.send("class-again")
    assert ana.reply["scene"] == scene
    wei.close()
    assert scene != ana.reply["scene"] == hugo.reply["scene"]
    assert not tables(room)[0]["finished"]


@pytest.mark.parametrize("game", AT_TABLES)
def test_a_game_that_a_child_chose_shows_her_new_name(room, game):
    ana = room.join("Ana")
    ana.send("class-choose", game=game)
    assert '"Ana"' in json.dumps(ana.view)
    room.teacher.send("pupils-edit", pupil=room.id_of("Ana"), name="Eva")
    assert ('"Ana"' in json.dumps(ana.view), '"Eva"' in json.dumps(ana.view)) == (False, True)


@pytest.mark.parametrize("settings", [{"level": "doubles"}, {}])
def test_a_child_is_sent_back_into_the_round_that_is_being_played(room, settings):
    ana, projector = room.join("Ana"), room.projector()
    room.join("Hugo")
    room.send("round", level="doubles")
    before = ana.claim()["view"]
    room.send("drills", ["Ana"])
    assert projector.view["progress"]["text"].startswith("0 of 1")
    scene = projector.reply["scene"]
    room.send("round", ["Ana"], **settings)
    assert (ana.view, projector.reply["scene"], len(tables(room))) == (before, scene, 1)
    assert projector.view["progress"]["text"].startswith("1 of 2")


def test_a_group_can_still_be_given_a_round_of_its_own(room):
    ana, hugo = room.join("Ana"), room.join("Hugo")
    room.send("round")
    room.send("round", ["Ana"], level="doubles")
    assert ana.reply["scene"] != hugo.reply["scene"]


@pytest.mark.parametrize("text", ["", "Eva"])
def test_a_new_class_cannot_have_the_name_of_another(room, text):
    reply = room.teacher.send("pupils-import", title="2b", text=text, new=True)
    assert reply["notice"] == "There is already a class called “2B”."
    assert len(room.store.pupils.of(room.school_class.id)) == len(NAMES)


def test_the_projector_follows_its_teacher_to_another_class(room):
    projector = room.projector()
    room.teacher.send("pupils-import", title="3A", new=True)
    room.wait(0.1)
    assert projector.view["title"] == "3A"
    assert projector.reply["pass"] == {"class": room.teacher.view["class"]["id"]}
    colleague = room._staff(type(room.teacher.device))
    colleague.send("go", **projector.reply["pass"])
    colleague.send("go", **{"class": room.school_class.id})
    room.wait(0.1)
    assert projector.view["title"] == "3A"


def test_the_projector_and_the_teacher_count_guests_alike(room):
    room.teacher.send("pupils-guests", allowed=True)
    projector, guest = room.projector(), room.tablet(code=room.school_class.code)
    guest.send("class-guest", name="Eva")
    guest.close()
    room.wait(0.6)
    assert projector.view["count"] == room.teacher.view["count"] == "0 of 5 are in"


def test_the_second_child_to_claim_a_name_is_told_why_not(room):
    first, second = (room.tablet(code=room.school_class.code) for _ in range(2))
    claim = {"pupil": room.id_of("Ana"), "new": True}
    first.send("class-sign-in", pictures=PASSWORD, **claim)
    reply = second.send("class-sign-in", pictures=WRONG_PASSWORD, **claim)
    assert "just gone in with this name" in reply["notice"]
    assert (reply["view"]["step"], first.view["step"]) == ("names", "choose")


def test_setting_the_clock_back_locks_nobody_out_and_stops_nothing(room):
    hugo, wei = room.join("Hugo"), room.join("Wei")
    room.send("play", ["Hugo"])
    room.send("drills", ["Wei"], **SUMS)
    room.join("Ana").close()
    tablet = room.tablet(code=room.school_class.code)
    tablet.send("class-sign-in", pupil=room.id_of("Ana"), pictures=WRONG_PASSWORD)
    room.clock_error = -3600
    assert "me" in tablet.send("class-sign-in", pupil=room.id_of("Ana"), pictures=PASSWORD)
    room.wait(130, step=2)
    assert hugo.view["round"] > 1
    assert room.tile("Wei")["need"] == "No answer for 2 min"
    wei.answer()
    assert room.answers("Wei")[0].at == pytest.approx(room.now)
