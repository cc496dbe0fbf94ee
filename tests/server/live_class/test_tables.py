import json
import re
from pathlib import Path

import pytest

from mia_edu.activities.play.presenter import LiveMia
from mia_edu.class_data.database import FILE_NAME
from mia_edu.class_data.table_plans import TablePlan
from mia_edu.locale import Words
from mia_edu.presenting.seats import BOT_NAMES
from tests.class_data.fixtures import backup_of
from tests.server.live_class.rooms import NAMES, SUMS, pair_for, right_number

SAMPLE = Path(__file__).parents[2] / "samples" / "lesson-1.json"


def seat_of(line):
    return next(place for place, seat in enumerate(line.view["seats"]) if "pick" in seat)


def act(line, kind, **details):
    return line.send(kind, **{"seat": seat_of(line), "round": line.view["round"]} | details)


def solution(line):
    view = line.view
    if view["phase"] != "open":
        return None
    return pair_for(view["seats"][seat_of(line)]["pick"]["hand"], view["card"])


def seeded_table(room, names, seed):
    plan = TablePlan("play", {"seed": seed}, tuple(map(room.id_of, names)), "easy")
    room.run(room.school.live_class(room.school_class.id).seat, [plan])
    room.wait(5)


def test_children_are_dealt_evenly_into_tables_and_bots_fill_them(room):
    lines = [room.join(name) for name in NAMES]
    room.send("play", table=4)
    assert sorted(len(table["players"]) for table in room.teacher.view["tables"]) == [2, 3]
    assert {len(line.view["seats"]) for line in lines} == {4}
    assert sorted(sum(bool(s["bot"]) for s in line.view["seats"]) for line in lines) == [
        1,
        1,
        1,
        2,
        2,
    ]
    room.teacher.send("live-close", table=room.teacher.view["tables"][0]["id"])
    assert {line.reply["board"] for line in lines} == {"play", "classroom"}
    room.send("choose")
    assert room.teacher.view["tables"] == []
    assert room.store.database.query("SELECT count(*) FROM games") == [(0,)]


def test_a_device_is_sent_its_own_hand_and_the_projector_none(room):
    ana, hugo, projector = room.join("Ana"), room.join("Hugo"), room.projector()
    room.send("play")
    room.teacher.send("live-project", table=room.teacher.view["tables"][0]["id"])
    room.wait(30)

    def hands_seen(line):
        views = [reply["view"] for reply in line.replies if reply["board"] == "play"]
        assert len(views) > 2
        return {seat["name"] for view in views for seat in view["seats"] if "pick" in seat}

    assert [hands_seen(line) for line in (ana, hugo, projector)] == [{"Ana"}, {"Hugo"}, set()]
    room.send("market")
    room.teacher.send("live-project", table=room.teacher.view["tables"][0]["id"])
    room.wait(0.1)
    assert [json.dumps(line.view).count('"hand"') for line in (ana, hugo, projector)] == [1, 1, 0]
    assert ana.view["seat"] != hugo.view["seat"]


def test_nobody_acts_for_another_seat_or_for_the_whole_table(room):
    ana, hugo = room.join("Ana"), room.join("Hugo")
    seeded_table(room, ["Ana", "Hugo"], seed=1)
    before = hugo.view
    for kind in ("shout", "pass", "tap"):
        assert "somebody else" in act(ana, kind, seat=seat_of(hugo), card=0)["notice"]
    for kind in ("pause", "start", "set-up", "stepper"):
        assert "cannot be done" in ana.send(kind)["notice"]
    assert hugo.view == before
    room.send("market", table=2)
    assert "somebody else" in ana.send("pick", seat=hugo.view["seat"], kind=0, place=0)["notice"]


def test_right_but_second_is_not_penalised(room):
    ana, hugo = room.join("Ana"), room.join("Hugo")
    for seed in range(50):
        seeded_table(room, ["Ana", "Hugo"], seed)
        if solution(ana) and solution(hugo):
            break
    taps = {line: solution(line) for line in (hugo, ana)}
    act(ana, "shout")
    act(hugo, "shout")
    for line in taps:
        for tap in taps[line]:
            act(line, "tap", **tap)
    first, second = hugo.view["seats"]
    assert (first["score"] > 0, second["score"], second["aside"]) == (True, 0, [])
    assert [[a.outcome for a in room.answers(name)] for name in ("Ana", "Hugo")] == [["found"]] * 2


@pytest.mark.parametrize("game", ["play", "market"])
def test_bots_play_on_the_server_s_ticks_but_not_in_a_pause_or_to_an_empty_table(room, game):
    ana = room.join("Ana")
    room.send(game)
    [table] = room.school.live_class(room.school_class.id).tables.values()

    def moves_in_a_minute():
        before = json.dumps(table.run.session.activity.save())
        room.wait(40, step=0.5)
        return json.dumps(table.run.session.activity.save()) != before

    assert moves_in_a_minute()
    assert ana.reply["tick_ms"] is None
    room.teacher.send("live-pause", paused=True)
    assert not moves_in_a_minute()
    room.teacher.send("live-pause", paused=False)
    ana.close()
    assert not moves_in_a_minute()
    room.join("Ana")
    assert moves_in_a_minute()


def test_a_table_plays_to_its_end_and_is_dealt_again(room):
    ana = room.join("Ana")
    room.send("play", bots="hard")
    for _ in range(3000):
        if ana.view["screen"] == "review":
            break
        if ana.view["seats"][0].get("can_pass"):
            act(ana, "pass")
        room.wait(2, step=2)
    assert ana.view["screen"] == "review"
    room.teacher.send("live-again", table=room.teacher.view["tables"][0]["id"])
    assert (ana.view["screen"], len(room.teacher.view["tables"])) == ("table", 1)


@pytest.mark.parametrize("form", ["solitaire", "drills", "play", "market", "round"])
def test_after_a_restart_every_screen_is_where_it_was(room, form, monkeypatch):
    lines = [room.join(name) for name in NAMES[:2]]
    # A game of ¡Mía! that opens with an ordinary card. The next test has the special ones.
    # The seed is free again by the restart, or a new deal would pass for the old one.
    with monkeypatch.context() as dealing:
        dealing.setattr(LiveMia, "deal_seed", lambda *_: 1)
        room.send(form, size=5, table=2)
    room.wait(5)
    if form == "round":
        lines[0].claim()
    before = [(line.reply["pass"], line.view) for line in lines]
    room.restart()
    back = [room.tablet(**kept) for kept, _ in before]
    assert [line.view for line in back] == [view for _, view in before]


@pytest.mark.parametrize(("seed", "phase"), [(4, "open"), (7, "special")])
def test_a_restart_at_a_special_card_keeps_the_game(room, seed, phase):
    def record():
        [table] = room.school.live_class(room.school_class.id).tables.values()
        return table.run.session.activity.game.match.record.to_json()

    ana = room.join("Ana")
    seeded_table(room, NAMES[:2], seed)
    before, hand = record(), ana.view["seats"][0]["pick"]["hand"]
    assert (ana.view["phase"], ana.view["beat"]) == (phase, 3)
    room.restart()
    back = room.tablet(**ana.reply["pass"])
    assert (record(), back.view["seats"][0]["pick"]["hand"]) == (before, hand)


@pytest.mark.parametrize("game", ["round", "play"])
def test_a_play_picked_before_a_restart_is_made_by_the_tap_that_was_in_flight(room, game):
    ana = room.join("Ana")
    if game == "round":
        room.send("round")
        picking, last, named = "pick", "claim", {"seat": ana.view["seat"]}
        taps = pair_for(ana.view["pick"]["hand"], ana.view["card"])
    else:
        room.join("Hugo")
        seeded_table(room, NAMES[:2], seed=4)
        picking, last, named = "tap", "shout", {"seat": 0, "round": ana.view["round"]}
        hand, card = ana.view["seats"][0]["pick"]["hand"], ana.view["card"]
        taps = pair_for(hand, card) or pair_for(hand, card, right=False)
    for tap in taps:
        ana.send(picking, **named, **tap)
    seen = {name: ana.reply[name] for name in ("scene", "moment")}
    assert room.answers("Ana") == []
    room.restart()
    room.tablet(**ana.reply["pass"]).send(last, **named, **seen)
    assert len(room.answers("Ana")) == 1


def test_an_answer_sent_again_after_a_restart_counts_once(room):
    ana = room.join("Ana")
    room.send("drills", **SUMS)
    answer = {"id": "once", "question": 0, "number": right_number(ana.view)}
    ana.send("answer", **answer)
    room.restart()
    assert room.tablet(**ana.reply["pass"]).send("answer", **answer)["view"]["solved"]
    assert len(room.answers("Ana")) == 1


def restart_with(room, sample):
    text = sample.read_text(encoding="utf-8").replace("CLASS", room.school_class.id)
    for name in NAMES:
        text = text.replace(name.upper(), room.id_of(name))
    stored = json.loads(text)
    for key, value in stored["state"].items():
        room.store.set_state(room.school_class.id, key, value)
    for game in stored["games"]:
        keeper = room.store.table_keeper(room.school_class.id, game["table"], [])
        keeper.keep(game["key"], game["saved"], [])
    room.restart()
    return stored


@pytest.mark.parametrize(
    "sample", sorted(SAMPLE.parent.glob("tables-*.json")), ids=lambda p: p.stem
)
def test_stored_tables_open_where_they_were_and_outlast_a_deletion(room, sample):
    def positions():
        tables = room.school.live_class(room.school_class.id).tables.values()
        return [without_names(table.run.session.activity.describe(Words("en"))) for table in tables]

    def without_names(text):
        return re.sub("|".join([*NAMES, *BOT_NAMES]), "", text)

    stored = [*map(without_names, restart_with(room, sample)["positions"])]
    assert positions() == stored
    assert [room.join(name).reply["board"] for name in ("Hugo", "Wei")] == ["play", "market"]
    room.restart(meanwhile=lambda: room.command("delete", "2B", "--pupil", "Ana", "--yes"))
    assert sorted(positions()) == sorted(stored)
    assert b"Ana" not in b"".join(path.read_bytes() for path in room.folder.iterdir())


def test_a_lesson_stored_by_version_1_opens(room):
    ana, hugo = room.join("Ana"), room.join("Hugo")
    restart_with(room, SAMPLE)
    ana, hugo = (room.tablet(**line.reply["pass"]) for line in (ana, hugo))
    assert (ana.reply["board"], len(ana.view["found"]), ana.reply["paused"]) == ("round", 1, True)
    assert hugo.view["rung"]["name"] == "doubles"


def test_deleting_a_child_leaves_their_table_and_the_others_playing(room):
    lines = {name: room.join(name) for name in NAMES[:3]}
    room.send("play", ["Ana", "Hugo"])
    room.send("market", ["Marta"])
    room.teacher.send("pupils-delete", pupil=room.id_of("Ana"))
    assert [line.view.get("step") for line in lines.values()] == ["names", None, None]
    assert [bool(seat["bot"]) for seat in lines["Hugo"].view["seats"]].count(False) == 1
    assert lines["Marta"].reply["board"] == "market"
    assert b'"Ana"' not in b"".join(path.read_bytes() for path in room.folder.iterdir())


def test_on_a_full_disk_an_answer_is_not_shown_as_accepted_and_the_teacher_is_told(room):
    ana = room.join("Ana")
    room.send("drills", **SUMS)
    room.store.database.query("PRAGMA max_page_count=1")  # as small as the file already is
    accepted = 0
    for _ in range(500):
        if ana.view["screen"] == "end":
            ana.send("start")
        reply = ana.answer()
        if "notice" in reply:
            break
        accepted += 1
    assert "tell your teacher" in reply["notice"]
    assert (reply["view"]["solved"], len(room.answers("Ana"))) == (False, accepted)
    room.wait(0.6)
    assert "disk is full" in room.teacher.view["trouble"]
    room.store.database.query("PRAGMA max_page_count=100000")
    assert ana.answer()["view"]["solved"]


def test_a_damaged_database_is_reported_and_a_backup_restored_from_the_page(room):
    backup, kept = backup_of(room.store), room.join("Ana").reply["pass"]
    room.close()
    (room.folder / FILE_NAME).write_bytes(b"damaged" * 1000)
    room._start()
    assert "is damaged" in room.teacher.view["trouble"]
    tablet = room.tablet(**kept)
    assert tablet.view == {
        "step": "trouble",
        "say": "That could not be saved. Please tell your teacher.",
    }
    assert (room.folder / FILE_NAME).read_bytes() == b"damaged" * 1000
    room.restore(backup)
    assert room.tile("Ana")
    assert tablet.view["step"] in ("code", "names")
