"""The staged games show what the lessons say that they show."""

from pathlib import Path

import pytest

import mia_edu
from mia_edu.games.mia.moves import Claim, Reveal
from mia_edu.games.records import read_record

EXAMPLES = {
    path.stem: read_record(path)
    for path in (Path(mia_edu.__file__).parent / "examples").glob("*.json")
}


def claims(name):
    return [
        (str(step.move.play), step.previous.position.is_right(step.move.play))
        for step in EXAMPLES[name].steps()
        if isinstance(step.move, Claim)
    ]


@pytest.mark.parametrize("name", sorted(EXAMPLES))
def test_it_is_played_to_the_end_and_no_play_is_passed_over(name):
    assert EXAMPLES[name].position.over
    for step in EXAMPLES[name].steps():
        if isinstance(step.move, Reveal):
            assert not any(step.previous.position.summary()["plays"])


def test_the_published_examples():
    first = EXAMPLES["first-game"].steps()[1].position.summary()
    assert (first["target"], first["plays"][0]) == (["+5", "-4"], ["1+4", "8-4"])
    assert claims("first-game")[0] == ("8-4", True)
    scores = [step.position.summary()["scores"] for step in EXAMPLES["canada47"].steps()]
    assert scores[4] == [6, 1]
    assert list(dict.fromkeys(pilar for pilar, _ in scores))[-3:] == [38, 44, 47]


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("penalty-and-pot", "2+6"),
        ("counting-on-and-doubles", "4+8"),
        ("differences", "9-4"),
        ("special-cards", "2+4"),
    ],
)
def test_the_mistake_that_the_lesson_asks_about(name, mistake):
    assert [play for play, right in claims(name) if not right] == [mistake]


def test_the_pot_and_every_special_card_are_played():
    assert any(step.position.pot for step in EXAMPLES["penalty-and-pot"].steps())
    game = EXAMPLES["special-cards"].to_json()
    assert {"mirror", "twister", "recycle"} <= set(game["operations"])
    assert "extra-time" in [move["move"] for move in game["moves"]]
    assert ("4+w7", True) in claims("special-cards")
