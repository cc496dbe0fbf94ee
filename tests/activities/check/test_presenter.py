import pytest

from mia_edu import MiaError, QuickCheck
from tests.activities.sending import board


def test_the_widget_describes_itself():
    assert repr(QuickCheck(["8+5", "?-3=4"], lang="es")) == "Prueba rápida\n8 + 5 = ?\n? − 3 = 4"


def test_a_check_diagnoses_then_explains_and_counts_first_tries():
    send = board("check", questions=["8+5", "4+?=11", "38+6"])
    assert "13" not in str(send.opening)
    assert send("next")["index"] == 0
    assert send("answer", number=12)["diagnosis"]["slip"] == "off-by-one"
    assert send("answer", number=13)["explanation"]["equation"] == "8 + 5 = 13"
    assert send("answer", number=13)["unaided"] == [False]
    send("next")
    assert send("hint")["hint"]["question"] == "4 + ? = 11"
    send("answer", number=7)
    assert send("next")["keys"] == [30, 50]
    send("answer", number=44)
    assert send("next")["say"] == "Finished! Right first time: 1 of 3."
    assert send("answer", number=1)["notice"] == "That cannot be done here."
    assert send("again")["unaided"] == []


def test_the_answer_is_always_among_the_keys():
    for answer in range(0, 1000, 7):
        assert "explanation" in board("check", questions=[f"{answer}+0"])("answer", number=answer)


@pytest.mark.parametrize("questions", [[], ["1+1"] * 13, ["8*5"], 5])
def test_a_check_refuses_what_it_cannot_ask(questions):
    with pytest.raises(MiaError):
        QuickCheck(questions)


def test_an_uncovered_answer_earns_no_star_and_going_back_forgets_no_hint():
    send = board("check", questions=["8+5", "9+4"])
    assert send("uncover")["say"] == "8 + 5 = 13. Is that what you have?"
    send("next")
    send("hint")
    assert send("back")["explanation"]["equation"] == "8 + 5 = 13"
    send("next")
    assert send("answer", number=13)["unaided"] == [None, False]
    assert send("next")["say"] == "Finished! Which ones did you get right?"


def test_the_lessons_strategy_comes_first_where_it_fits():
    send, first = board("check", questions=["54-28", "8+5"], strategy="columns"), []
    for _ in range(2):
        first.append(send("uncover")["explanation"]["strategies"][0]["name"])
        send("next")
    assert first == ["columns", "make-ten"]
    with pytest.raises(MiaError, match="make-ten"):
        QuickCheck(["8+5"], strategy="columns")
