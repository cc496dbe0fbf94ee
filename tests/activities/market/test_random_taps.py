from random import Random

import pytest

from mia_edu.games.records import read_record
from tests.activities.market.test_presenter import ANA, CHILDREN, HUGO, PROJECTOR, SHARED, Table

KINDS = ("pick", "take", "post", "withdraw", "ring", "next", "show", "pass", "study", "resume")
RARE = ("pause", "play", "seat", "target", "sweets", "review", "leave")
TOPICS = ("box", "gave", "got", "score", "distance", None, None, None, [])


@pytest.mark.parametrize(
    ("seats", "viewers"),
    [
        (None, [SHARED]),
        (["Ana", "Hugo", "bot"], [SHARED]),
        ([*CHILDREN, "bot:hard"], [ANA, HUGO, ANA, HUGO, PROJECTOR, SHARED]),
    ],
)
def test_random_taps_and_reloads_break_nothing(seats, viewers):
    rng, table = Random(4), Table(seats=seats, target=100)
    screens = set()
    for _ in range(600):
        viewer, posted = rng.choice(viewers), table.game.floor.posted if table.game else 0
        details = {name: rng.choice((0, 0, 1, 2, 3, "x")) for name in ("seat", "kind", "place")}
        details |= {"offer": posted - rng.randrange(3), "round": rng.randrange(4)}
        kind = rng.choice(KINDS * 8 + RARE)
        reply = table.send(viewer, kind, topic=rng.choice(TOPICS), **details)
        screens.add(reply["view"].get("screen"))
        assert "Oops" not in reply.get("notice", "")
        if table.session.showing.spec.name == "market" and table.view().get("paused") is False:
            table.follow_the_hand(rng.choice(viewers[:2]))
        table.wait(rng.random() * 3)
        if table.game and rng.random() < 0.01:
            before = table.game.position, table.game.floor.offers
            table.reload()
            assert (table.game.position, table.game.floor.offers) == before
    record = table.game.floor.record
    assert read_record(record.dumps()).position == record.position
    assert "score" in screens
