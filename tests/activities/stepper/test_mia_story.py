"""What the stepper says of a game is what happens in it."""

import pytest

from mia_edu import read_record
from mia_edu.activities.stepper.mia_story import narrate
from mia_edu.activities.stepper.new_game import EXAMPLE_SETTING, FOCUSES, example, focus_facts
from mia_edu.games.mia.simulate import NAMES, generate
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import Session

WORDS = Words("en")


def games(focus):
    if focus == "examples":
        staged = map(example, EXAMPLE_SETTING.choices)
        return [game for game in staged if getattr(game.position, "mode", "") == "express"]
    facts = focus_facts(focus) if focus else ()
    return [generate("express", NAMES[:3], seed, facts) for seed in range(20)]


@pytest.mark.parametrize("focus", [None, "examples", *FOCUSES])
def test_an_express_ends_as_announced_and_turns_no_card_that_cannot_be_made(focus):
    for game in games(focus):
        goal, end = narrate(game.steps()[0], WORDS)[0], game.position
        if end.over:
            assert ("numbers" in goal and not end.pile) or ("operation" in goal and not end.deck)
        assert focus not in FOCUSES or goal == WORDS("mia.goals.fiesta")
        cards = (step.position.target for step in game.steps() if step.position.target)
        assert all(any(option.facts() for option in card.options) for card in cards)


def test_cards_set_aside_come_back_before_a_twister_passes_them_on():
    deal = {"format": 1, "game": "mia", "mode": "fiesta", "players": ["Ana", "Leo"]}
    deal |= {"hands": [[8, 4, 1, 1, 9], [2, 2, 7, 7, 3]], "numbers": [3, 5, 6, 6]}
    claims = [
        {"move": "claim", "player": seat, "play": play} for seat, play in ((1, "2+7"), (0, "8-4"))
    ]
    moves = [{"move": "reveal"}, *claims, {"move": "reveal"}]
    game = read_record(deal | {"operations": ["+5/-4", "twister", "+6/-1"], "moves": moves})
    assert narrate(game, WORDS) == [
        "Ana turns a Twister!",
        "Leo takes back the cards set aside.",
        "Everyone passes their whole hand to the right.",
    ]


def test_a_refusal_calls_a_field_what_the_form_calls_it():
    viewer = Viewer(Words("es"))
    session = Session("stepper", {}, Keeper(), viewer.words, 0)
    notice = session.receive({"type": "new", "seed": "siete"}, viewer, 0)["notice"]
    assert notice.startswith("«Partida n.º» ")
