"""For every activity: a teacher reads, and projects, a mistake as the child met it."""

import re
from functools import cache

import pytest

from mia_edu.games.cards import Operation
from mia_edu.locale import LANGUAGES, Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import Session
from mia_edu.presenting.spec import specs
from mia_edu.teaching.asked import asked_in_words, given_in_words
from tests.activities.replaying import Replay, recordings

WORDS = Words("en")
(EXPLAINER,) = (spec for spec in specs() if spec.for_mistake)


def projected(asked, given, slip):
    settings = EXPLAINER.for_mistake(asked, given, slip)
    return Session(EXPLAINER.name, settings, Keeper(), WORDS, 0).reply(Viewer(WORDS), 0)["view"]


@cache
def mistakes(activity):
    found = {}
    for recording in (each for each in recordings().values() if each["activity"] == activity):
        replay = Replay(recording)
        for *step, _ in recording["steps"]:
            replay.step(*step)
        keeper = replay.session.keeper
        keeper.greet({"stored": replay.stored})
        answers = (answer for child in keeper.profiles() for answer in keeper.history(child.id))
        found |= {(a.asked, a.given, a.slip): None for a in answers if a.outcome == "wrong"}
    return list(found)


@pytest.mark.parametrize("name", [spec.name for spec in specs("classroom")])
def test_a_mistake_is_projected_with_its_own_slip_and_written_with_no_inner_notation(name):
    assert mistakes(name) or name == "market"  # where nothing is right or wrong
    for asked, given, slip in mistakes(name):
        assert projected(asked, given, slip)["diagnosis"]["slip"] == slip, (asked, given)
        for words in map(Words, LANGUAGES):
            written = f"{asked_in_words(asked, slip, words)} {given_in_words(given)}"
            assert not re.search(r"x\d|w\d|-|@|mirror", written), written


@pytest.mark.parametrize("asked", ["-5/+4 mirror", "-5/+4"], ids=["now", "as version 1 logged it"])
def test_a_forgotten_mirror_is_shown_with_the_printed_card_and_the_mirror(asked):
    view = projected(asked, "2+3", "forgot-mirror")
    assert [card["code"] for card in view["mirrored"]] == ["+5/-4", "mirror"]
    assert view["diagnosis"]["slip"] == "forgot-mirror"
    assert asked_in_words(asked, "forgot-mirror", Words("es")) == "+5 / −4, con el Espejo"


def test_any_slip_under_a_mirror_is_logged_with_it():
    under_mirror = [
        each for name in ("drills", "play") for each in mistakes(name) if "mirror" in each[0]
    ]
    assert {slip for *_, slip in under_mirror} - {"forgot-mirror"}
    assert all("mirrored" in projected(*each) for each in under_mirror)


def test_a_cards_points_are_left_out():
    assert asked_in_words(str(Operation.parse("+13/-7x2")), None, WORDS) == "+13 / −7"
