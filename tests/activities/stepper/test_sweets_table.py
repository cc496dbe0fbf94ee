import re
from itertools import product

import pytest

from mia_edu.activities.stepper.new_game import example
from mia_edu.activities.stepper.sweets_table import TABLE
from mia_edu.games.facts import Fact
from mia_edu.games.sweets.simulate import simulate
from mia_edu.locale import Words
from mia_edu.presenting.sweet_views import trade_facts
from tests.games.sweets.test_rules import DEAL, RING, TRADE, record

EN, ES = Words("en"), Words("es")


def test_every_trade_gives_the_counts_before_and_after():
    for held, other, cards in product(range(1, 10), range(9), range(1, 5)):
        if cards <= held and held + other <= 9:
            after = {kind: n for kind, n in (("a", held - cards), ("b", other + cards)) if n}
            assert trade_facts(after, "a", "b", cards) == (
                Fact(held, "-", cards),
                Fact(other, "+", cards),
            )
            assert trade_facts({"a": held}, "a", "a", cards) == (
                Fact(held, "-", cards),
                Fact(held - cards, "+", cards),
            )


def test_a_trade_and_a_score_are_narrated():
    *_, traded, rung = record(DEAL, TRADE, RING).steps()
    assert TABLE.narrate(traded, EN) == [
        "Pilar gives 4 toffees (4 − 4 = 0) and gets 4 mints (5 + 4 = 9).",
        "Hugo gives 4 mints (4 − 4 = 0) and gets 4 toffees (5 + 4 = 9).",
    ]
    assert TABLE.narrate(rung, ES) == [
        "¡Hugo toca la campana con 9 tofes!",
        "Se lleva 65 puntos: 0 + 65 = 65.",
        "Le faltan 185 para llegar a 250: 65 + 185 = 250.",
    ]


def test_a_score_is_explained_in_tens_and_ones():
    ((_, page),) = TABLE.study(example("sweets"), "move", EN).pages
    assert page["equation"] == "55 + 65 = 120"
    assert page["strategies"][0]["title"] == "Tens and ones"


@pytest.mark.parametrize("words", [EN, ES])
def test_every_step_can_be_drawn_and_studied_and_tells_only_true_sums(words):
    sums = 0
    for step in simulate(3, 5).steps():
        assert len(TABLE.view(step, words, True)["seats"]) == 3
        assert all(TABLE.study(step, topic, words).pages for topic in TABLE.topics(step, True))
        told = " ".join(TABLE.narrate(step, words))
        for a, sign, b, result in re.findall(r"(\d+) ([+−]) (\d+) = (\d+)", told):
            assert int(a) + int(b) * (1 if sign == "+" else -1) == int(result)
            sums += 1
    assert sums > 100


def test_a_score_too_large_to_picture_is_still_told():
    rung = record(DEAL, TRADE, RING, values={"mint": 1, "toffee": 5000}, target=9000)
    assert TABLE.topics(rung, False) == []
    assert "5000 + 4000 = 9000" in TABLE.narrate(rung, EN)[-1]


def test_a_position_draws_itself_in_a_notebook():
    assert record(DEAL).position._repr_html_().count('aria-label="toffee"') == 9
