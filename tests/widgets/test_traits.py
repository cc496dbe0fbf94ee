import xml.etree.ElementTree as ElementTree

import ipywidgets as w
import pytest

import mia_edu
from mia_edu import (
    Drills,
    Explorer,
    Market,
    MiaError,
    MiaGame,
    Model,
    QuickCheck,
    Routine,
    Solitaire,
    Stepper,
    explain,
    new_game,
    simulate,
    solve,
)
from mia_edu.registry import ACTIVITIES
from mia_edu.teaching.course import LESSONS
from mia_edu.teaching.models.kinds import LARGEST
from mia_edu.widgets.board import Board, Shown
from tests.lessons import read
from tools.notebooks import results

WIDGETS = [getattr(mia_edu, name) for name in ACTIVITIES.values() if name]
# For each trait that says what is on screen: a board, and a value that it does not open with.
SETTABLE = [
    (Explorer, {"fact": "13-5", "hand": [7, 2, "wild"], "operation": "+9/-1", "target": "-4"}),
    (Drills, {"level": "doubles", "kind": "missing", "signs": "sums", "skill": "whole-tens"}),
    (Drills, {"facts": ["7+0", "47+38"]}),
    (lambda: Model("frames"), {"kind": "beads", "show": "8+5", "number": 12, "covered": True}),
    (lambda: QuickCheck(["1+1"]), {"questions": ["8+5", "4+?=11"]}),
    (lambda: Routine("talk", "8+5"), {"kind": "story", "problems": ["9+6"], "skill": "whole-tens"}),
    (Stepper, {"step": 3, "record": simulate("mia", seed=2)}),
    (Solitaire, {"record": new_game("solitaire", size=4, seed=2)}),
    (MiaGame, {"record": new_game("mia", mode="fiesta", players=2, seed=2)}),
    (Market, {"record": new_game("sweets", players=3, seed=2)}),
]
CASES = [(make, name, value) for make, values in SETTABLE for name, value in values.items()]


def made(widget, **arguments):
    return widget(["8+5"], **arguments) if widget is QuickCheck else widget(**arguments)


def plain(value):
    return value.to_json() if hasattr(value, "to_json") else value


def tap(board, **action):
    board._on_message(board, action | {"id": f"{id(action)} {board._session._seen}"[-60:]}, ())


def test_every_such_trait_is_tried():
    tried = {(type(make()).__name__, name) for make, name, _ in CASES}
    declared = {
        (widget.__name__, name)
        for widget in WIDGETS
        for name, trait in widget.class_traits().items()
        if isinstance(trait, Shown)
    }
    assert tried == declared


@pytest.mark.parametrize(("make", "name", "value"), CASES)
def test_a_trait_is_set_read_and_observed_once_and_the_board_is_told(make, name, value):
    board, changes, sent = make(), [], []
    before = board._session.reply(board._viewer, 0)["view"]
    board.observe(lambda change: changes.append(plain(change.new)), name)
    board.send = sent.append
    setattr(board, name, value)
    assert plain(getattr(board, name)) == plain(value)
    assert changes == [plain(value)]
    assert sent[-1]["view"] != before
    tap(board, type="hello")
    assert plain(getattr(board, name)) == plain(value)


@pytest.mark.parametrize(("make", "name", "value"), CASES)
def test_a_bad_value_is_refused_in_words_and_changes_nothing(make, name, value):
    board = make()
    setattr(board, name, value)
    position = board.position
    with pytest.raises(MiaError):
        setattr(board, name, "nonsense")
    assert (board.position, plain(getattr(board, name))) == (position, plain(value))


def test_a_tap_moves_a_linked_widget_and_the_widget_moves_the_board():
    explorer, text, model = Explorer("8+5"), w.Text(), Model("frames")
    w.link((explorer, "fact"), (text, "value"))
    w.dlink((explorer, "fact"), (model, "show"))
    tap(explorer, type="fact", number=9)
    assert (text.value, model.equation) == ("9+5", "9 + 5 = ?")
    text.value = "13 − 5"
    assert (explorer.fact, model.show) == ("13-5", "13-5")


@pytest.mark.parametrize("link", [w.link, w.dlink])
def test_a_record_is_linked_in_python_and_jslink_refuses_it_by_name(link):
    solitaire, stepper = Solitaire(code="QF54BG"), Stepper()
    link((solitaire, "record"), (stepper, "record"))
    for _ in range(3):
        tap(solitaire, type="hint")
    tap(solitaire, type="pick", sign=solitaire._session.activity.turn.hinted.play.sign)
    tap(solitaire, type="check")
    assert (solitaire.record.length, stepper.record.length) == (1, 1)
    with pytest.raises(TypeError, match=r"Solitaire\.record cannot be synced"):
        w.jslink((solitaire, "record"), (stepper, "record"))


def test_setting_the_fact_keeps_the_hand_and_turns_to_the_fact():
    explorer = Explorer(hand=[7, 2], operation="+9/-1")
    explorer.fact = "6+7"
    assert explorer.hand == [7, 2]
    assert explorer.position.startswith("6 + 7")


@pytest.mark.parametrize("kind", LARGEST)
def test_a_models_number_is_what_lies_on_the_table(kind):
    model = Model(kind, "8+5")
    assert model.number is None
    while model._models._forward():
        tap(model, type="forward")
    assert model.number == 13
    for number in (0, 1, 7, 20):
        model.number = number
        assert (model.number, model.show) == (number, number)


@pytest.mark.parametrize("widget", WIDGETS)
def test_every_board_takes_a_layout(widget):
    assert made(widget, layout={"height": "400px"}).layout.height == "400px"
    assert made(widget, layout=w.Layout(width="50%")).layout.width == "50%"


@pytest.mark.parametrize("widget", WIDGETS)
def test_every_board_that_adds_to_progress_tells_of_its_answers(widget):
    takes_answers = made(widget)._session.kind.spec.personal or widget is QuickCheck
    assert hasattr(widget, "on_answer") == hasattr(widget, "progress") == takes_answers


@pytest.mark.parametrize("make", [QuickCheck, lambda facts: Drills(facts=facts, kind="result")])
def test_answers_reach_the_callbacks_and_the_progress(make, caplog):
    board, rows, gone = make(["8+5"]), [], []
    board.on_answer(lambda row: 1 / 0)
    board.on_answer(rows.append)
    board.on_answer(gone.append)
    board.on_answer(gone.append, remove=True)
    tap(board, type="answer", number=12)
    tap(board, type="answer", number=13)
    told = [(row["given"], row["outcome"], row["slip"]) for row in rows]
    assert told == [("12", "wrong", "off-by-one"), ("13", "helped", None)]
    assert [(row["given"], row["outcome"], row["slip"]) for row in board.progress.rows()] == told
    assert board.progress.state("8+5") == "weak"
    assert not gone
    assert "ZeroDivisionError" in caplog.text


def test_a_class_at_a_quick_check_adds_to_no_childs_log():
    check = QuickCheck(["8+5"])
    tap(check, type="answer", number=13)
    keeper = check._session.keeper
    assert not keeper.history(keeper.profile)
    assert not keeper.history("nobody")


def test_a_solitaire_goes_on_from_its_record():
    game = new_game("solitaire", size=3, seed=1)
    game = game.play(solve(game)[0])
    board = Solitaire(record=game)
    assert board.record.to_json() == game.to_json()
    tap(board, type="undo")
    assert board.record.length == 0


@pytest.mark.parametrize(
    ("widget", "game", "mode"),
    [
        *((MiaGame, "mia", mode) for mode in ("express", "fiesta", "canada47")),
        (Market, "sweets", None),
    ],
)
def test_bots_play_on_from_any_move_of_a_record(widget, game, mode):
    steps = simulate(game, mode=mode, players=2 if mode == "canada47" else 3, seed=4).steps()
    for record in [*steps[:25], steps[-1]]:
        seats = ["bot:hard"] * len(record.to_json()["players"])
        board = widget(record=record, seats=seats)
        session, now = board._session, 2e9
        session.receive({"type": "resume"}, board._viewer, now)
        for _ in range(12):
            reply = session.receive({"type": "tick"}, board._viewer, now)
            assert "notice" not in reply
            now += (reply["tick_ms"] or 0) / 1000
        board._sync_traits()
        moves = board.record.to_json()["moves"]
        assert moves[: record.length] == record.to_json()["moves"]
        assert len(moves) > record.length or record.position.over


def test_a_record_of_another_game_or_for_other_seats_is_refused():
    with pytest.raises(MiaError, match="sweets"):
        Solitaire(record=new_game("sweets", seed=1))
    with pytest.raises(MiaError, match="3 players"):
        MiaGame(["Ana", "bot"], record=new_game("mia", players=3, seed=1))


def test_one_strategy_draws_itself_and_goes_in_a_box():
    way = explain("8+5", "en").strategy("make-ten")
    assert way.svg in way._repr_html_()
    assert "8 + 2 = 10" in str(way)
    assert w.VBox([way.widget()]).children[0].value == way._repr_html_()
    with pytest.raises(MiaError, match="make-ten"):
        explain("8+5", "en").strategy("doubles")


def picture_of(board):
    picture = ElementTree.fromstring(board._repr_mimebundle_()[0]["image/svg+xml"])
    assert picture.findall("{*}svg") or picture.findall("svg")
    return picture


@pytest.mark.parametrize("widget", WIDGETS)
def test_every_board_has_a_picture(widget):
    board = made(widget)
    assert picture_of(board).get("aria-label").split() == board.position.split()


def test_every_lessons_boards_have_pictures():
    for name in LESSONS:
        boards = [shown for _, shown in results(read("es", name)) if isinstance(shown, Board)]
        assert boards
        for board in boards:
            picture_of(board)


def test_a_name_in_a_picture_stays_text():
    picture = picture_of(Stepper(players=["<b>&Ana", "Leo"]))
    assert any("<b>&Ana" in (text.text or "") for text in picture.iterfind(".//{*}text"))
