import subprocess
import sys
from dataclasses import replace

import pytest

from mia_edu.class_data.access import MAX_TOKENS_EACH, TOKEN_SECONDS
from mia_edu.class_data.pupils import PASSWORD_PICTURES
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.session import Session

PLAYS_UNTIL_KILLED = """
import itertools, sys
from mia_edu.class_data.store import Store
from mia_edu.games.facts import Fact
from mia_edu.teaching.answers import Answer

keeper = Store(sys.argv[1]).pupil_keeper(sys.argv[2])
for turn in itertools.count((keeper.load("game") or {"turn": 0})["turn"] + 1):
    answer = Answer(str(turn), keeper.profile, Fact(5, "+", 8), "found", turn, "drills")
    keeper.keep("game", {"turn": turn}, [answer])
    print(turn, flush=True)
"""


def on_disk(store):
    return b"".join(path.read_bytes() for path in store.folder.iterdir() if "-shm" not in path.name)


def test_a_class_is_found_by_name_or_code(store, class_id):
    found = store.classes.named(" 2b ")
    assert found.id == class_id
    assert store.classes.with_code(f"{found.code[:3]} {found.code[3:]}") == found
    assert store.classes.change_code(class_id).code != found.code
    assert store.classes.with_code(found.code) is None
    with pytest.raises(MiaError, match="The classes are: 2B"):
        store.classes.named("3A")
    with pytest.raises(MiaError, match="already a class"):
        store.classes.rename(store.classes.ensure("3A").id, "2b")


def test_sql_in_a_name_is_only_a_name(store, class_id):
    name = "Robert'); DROP TABLE pupils;--"
    store.pupils.add(class_id, name)
    assert store.pupils.named(class_id, name).name == name


def test_a_password_is_three_pictures_in_order(store, ana):
    assert not store.access.password_fits(ana, [])
    pictures = list(PASSWORD_PICTURES[:3])
    ana = store.pupils.set_password(ana.id, pictures)
    assert store.access.password_fits(ana, pictures)
    assert not store.access.password_fits(ana, pictures[::-1])
    for wrong in (pictures[:2], [*pictures[:2], "dragon"], [[], {}, 3]):
        with pytest.raises(MiaError):
            store.pupils.set_password(ana.id, wrong)


def test_a_token_lasts_a_day_and_is_not_stored(store, ana, now):
    token = store.access.sign_in(ana, now)
    assert token.encode() not in on_disk(store)
    assert store.access.pupil_for(token, now + TOKEN_SECONDS - 1) == ana
    assert store.access.pupil_for(token, now + TOKEN_SECONDS) is None
    assert store.access.pupil_for("\ud800", now) is None
    store.pupils.reset_password(ana.id)
    assert store.access.pupil_for(token, now) is None


def test_only_the_latest_tokens_work(store, ana, now):
    tokens = [store.access.sign_in(ana, now + turn) for turn in range(MAX_TOKENS_EACH + 1)]
    store.access.sign_out(tokens[-1])
    working = [token for token in tokens if store.access.pupil_for(token, now)]
    assert working == tokens[1:-1]


def test_guests_need_leave_are_not_listed_and_go_after_a_day(store, class_id, ana, now):
    with pytest.raises(MiaError, match="guests"):
        store.pupils.add_guest(class_id, "Visitante", now)
    store.classes.allow_guests(class_id, True)
    guest = store.pupils.add_guest(class_id, "Visitante", now)
    store.delete_old_guests(now + 60)
    assert store.pupils.of(class_id) == [ana]
    assert store.pupils.of(class_id, guests=True) == [ana, guest]
    store.delete_old_guests(now + TOKEN_SECONDS)
    assert b"Visitante" not in on_disk(store)


def test_state_is_kept_by_class_and_prefix(store, class_id):
    store.set_state(class_id, "table/1", {"seats": 2})
    store.set_state(class_id, "paused", True)
    store.set_state(store.classes.ensure("3A").id, "table/1", [])
    assert store.state(class_id, "table/") == {"table/1": {"seats": 2}}
    store.set_state(class_id, "table/1", None)
    assert store.state(class_id) == {"paused": True}


def test_an_answer_counts_once_and_history_stays_in_order(store, ana, answer):
    keeper = store.pupil_keeper(ana.id)
    early, late = answer(ana, seconds=2.5), answer(ana, outcome="wrong", slip="off-by-one")
    assert keeper.history(ana.id) == []
    keeper.keep("game", {"turn": 1}, [late, late])
    keeper.keep("game", None, [late, early])
    assert keeper.history(ana.id) == store.answers.read(ana.id) == [early, late]
    assert keeper.load("game") == {"turn": 1}


def test_a_keeper_reaches_only_its_own_players(store, class_id, ana, luis, answer):
    store.answers.add([answer(luis)])
    store.pupil_keeper(luis.id).keep("game", {"whose": "Luis"}, [])
    own = store.pupil_keeper(ana.id)
    own.keep("other", None, [answer(luis)])
    assert (own.load("game"), own.history(luis.id)) == (None, ())
    table = store.table_keeper(class_id, "1", [ana.id, luis.id])
    table.keep("game", {}, [answer(ana), answer(luis), replace(answer(ana), profile="bot")])
    assert [len(table.history(pupil.id)) for pupil in (ana, luis)] == [1, 2]
    table.discard()
    assert table.load("game") is None


def test_what_another_process_stores_is_seen(store, ana, answer):
    assert store.answers.mastery(ana.id).entries == 0
    with Store(store.folder) as other:
        other.answers.add([answer(ana)])
    assert store.answers.mastery(ana.id).entries == 1


def test_a_session_comes_back_to_its_game(store, ana, now):
    viewer = Viewer(Words("en"))
    views = []
    for _ in range(2):
        with Store(store.folder) as opened:
            session = Session("stepper", {}, opened.pupil_keeper(ana.id), viewer.words, now)
            session.receive({"type": "hello"}, viewer, now)
            views.append(session.activity.save())
    assert views[0]
    assert views[0] == views[1]


def test_accepted_answers_survive_a_kill_and_match_the_game(tmp_path):
    with Store(tmp_path) as store:
        pupil = store.pupils.add(store.classes.ensure("2B").id, "Ana")
    command = [sys.executable, "-c", PLAYS_UNTIL_KILLED, str(tmp_path), pupil.id]
    for turns in (1, 40, 700):
        with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
            accepted = [child.stdout.readline() for _ in range(turns)]
            child.kill()
            accepted += child.stdout.readlines()
        with Store(tmp_path) as store:
            turn = store.pupil_keeper(pupil.id).load("game")["turn"]
            stored = [int(answer.id) for answer in store.answers.read(pupil.id)]
        assert turn >= max(map(int, accepted))
        assert stored == list(range(1, turn + 1))


def test_a_move_takes_answers_and_games_along(store, ana, answer):
    store.pupil_keeper(ana.id).keep("game", {"turn": 1}, [answer(ana)])
    other = store.classes.ensure("3A").id
    moved = store.pupils.move(store.pupils.set_group(ana.id, "Owls").id, other)
    assert store.pupils.of(other) == [moved] == [replace(ana, class_id=other)]
    assert len(store.answers.read(ana.id)) == 1
    assert store.pupil_keeper(ana.id).load("game") == {"turn": 1}


def test_a_deleted_child_leaves_no_trace(store, class_id, luis, answer, now):
    child = store.pupils.add(class_id, "Zacarias Antiguo")
    store.pupils.rename(child.id, "Zacarias Nuevo")
    token = store.access.sign_in(child, now)
    table = store.table_keeper(class_id, "1", [child.id, luis.id])
    for turn in range(50):
        saved = {"players": ["Zacarias", "Luis"], "padding": "x" * 300 * turn}
        table.keep("game", saved, [answer(child, asked="only-his"), answer(luis)])
    store.pupil_keeper(child.id).keep("game", {"name": "Zacarias"}, [])
    store.pupil_keeper(luis.id).keep("game", {"turn": 1}, [])
    store.set_state(class_id, "table/1", {"seats": [[child.id, "Zacarias"]]})
    traces = [b"Zacarias", b"zacarias", b"only-his", child.id.encode()]
    assert all(trace in on_disk(store) for trace in traces)

    with Store(store.folder) as command:  # as `class delete` does while the server runs
        command.delete_pupil(child.id)
    with pytest.raises(MiaError, match="no longer"):
        table.keep("game", saved, [])

    assert [trace for trace in traces if trace in on_disk(store)] == []
    assert store.access.pupil_for(token, now) is None
    assert table.history(child.id) == []
    assert len(store.answers.read(luis.id)) == 50
    assert store.pupil_keeper(luis.id).load("game") == {"turn": 1}


def test_a_deleted_class_takes_its_children_and_no_others(store, class_id, ana, answer):
    kept = store.pupils.add(store.classes.ensure("3A").id, "Eva")
    store.table_keeper(class_id, "1", []).keep("game", {"name": "Bots"}, [])
    store.answers.add([answer(ana), answer(kept)])
    store.delete_class(class_id)
    assert not any(trace in on_disk(store) for trace in (b"Ana", b"Bots", ana.id.encode()))
    assert len(store.answers.read(kept.id)) == 1


def test_ending_a_lesson_signs_out_that_class_alone(store, class_id, ana, now):
    eva = store.pupils.add(store.classes.ensure("3A").id, "Eva")
    tokens = [store.access.sign_in(pupil, now) for pupil in (ana, eva)]
    store.access.sign_out_class(class_id)
    assert [store.access.pupil_for(token, now) for token in tokens] == [None, eva]


def test_a_child_can_be_in_several_groups(store, class_id, ana, luis):
    pupils = store.pupils
    pupils.join_group(luis.id, "Turn A")
    for name in ("turn a", "Extra help", "EXTRA HELP"):
        joined = pupils.join_group(ana.id, name)
    assert joined.groups == ("Extra help", "Turn A") == tuple(pupils.groups(class_id))
    assert joined.is_in("extra help") and not pupils.get(luis.id).is_in("Extra help")
    with pytest.raises(MiaError, match="20 groups at most"):
        pupils.set_groups(ana.id, map(str, range(21)))
    assert pupils.get(ana.id) == joined
    store.delete_pupil(ana.id)
    assert store.database.query("SELECT * FROM memberships") == [(luis.id, "Turn A")]
