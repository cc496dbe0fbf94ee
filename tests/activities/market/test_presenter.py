"""The live market on a fake clock, through the messages that a board sends."""

import json
from itertools import count
from pathlib import Path
from random import Random

import pytest

from mia_edu.activities.market.game import DOZE_SECONDS, SCORE_SECONDS
from mia_edu.games.records import read_record
from mia_edu.games.sweets.deck import new_game
from mia_edu.games.sweets.floor import Floor
from mia_edu.games.sweets.moves import Deal
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import Session
from tests.activities.market.children import play_against

EN = Words("en")
SHARED, PROJECTOR = Viewer(EN), Viewer(EN, frozenset())
ANA, HUGO, MEI = (Viewer(EN, frozenset({seat})) for seat in range(3))
CHILDREN = ["Ana", "Hugo", "Mei"]
CUPCAKE, DOUGHNUT, LOLLIPOP = range(3)
HANDS = (
    {"cupcake": 5, "doughnut": 2, "lollipop": 2},
    {"cupcake": 2, "doughnut": 5, "lollipop": 2},
    {"cupcake": 2, "doughnut": 2, "lollipop": 5},
)
SAMPLES = Path(__file__).parents[2] / "samples"


class Table:
    def __init__(self, hands=None, keeper=None, **settings):
        self.now, self.ids = 1000.0, count()
        self.keeper, self.settings = keeper or Keeper(), {"seed": 1} | settings
        self.reload()
        if hands:
            position = self.game.position
            staged = Floor(new_game(position.names, position.values, position.target))
            self.game.floor.__dict__ = staged.__dict__
            self.game.floor.deal(Deal(hands))

    def reload(self):
        self.session = Session("market", self.settings, self.keeper, EN, self.now)

    @property
    def game(self):
        return self.session.activity.game

    def send(self, viewer, kind, /, **details):
        message = {"type": kind, "id": f"id{next(self.ids)}", **details}
        return json.loads(json.dumps(self.session.receive(message, viewer, self.now)))

    def view(self, viewer=SHARED):
        return self.session.reply(viewer, self.now)["view"]

    def pick(self, viewer, kind, cards):
        for place in range(cards):
            self.send(viewer, "pick", seat=self.view(viewer)["seat"], kind=kind, place=place)

    def post(self, viewer, kind, cards):
        self.pick(viewer, kind, cards)
        view = self.send(viewer, "post", seat=self.view(viewer)["seat"])["view"]
        return view["stalls"][view["seat"]]["offer"]["number"]

    def wait(self, seconds):
        end = self.now + seconds
        while (wake := self.session.activity.wake_at()) is not None and wake <= end:
            self.now = max(self.now, wake)
            self.send(PROJECTOR, "tick")
        self.now = end

    def follow_the_hand(self, viewer):
        view = self.view(viewer)
        target = (view.get("me") or {}).get("pointer")
        if view["screen"] == "score":
            reply = self.send(viewer, "next")
        elif "curtain" in view:
            reply = self.send(viewer, "show", seat=view["seat"])
        elif target:
            kind = {"card": "pick", "offer": "take", "bell": "ring"}.get(target["at"], target["at"])
            details = {key: value for key, value in target.items() if key != "at"}
            reply = self.send(viewer, kind, seat=view["seat"], **details)
        else:
            return
        assert "notice" not in reply

    def play_out(self, *viewers):
        rng = Random(1)
        for _ in range(1500):
            if self.game.finished:
                return
            for viewer in rng.choices(viewers, k=len(viewers)):
                self.follow_the_hand(viewer)
            self.wait(3)
        pytest.fail("the game did not end")


def test_one_tap_starts_a_game_against_three_gentle_bots_with_offers_waiting():
    view = Table().send(SHARED, "play")["view"]
    assert [stall["face"]["bot"] for stall in view["stalls"]] == [None, "easy", "easy", "easy"]
    assert all(stall["offer"] for stall in view["stalls"][1:])
    assert sum(group["count"] for group in view["me"]["hand"]) == 9
    assert view["target"] == 250


def test_the_short_game_ends_at_100_and_opens_in_the_stepper():
    table = Table()
    table.send(SHARED, "target", target=100)
    table.send(SHARED, "play")
    assert "notice" in table.send(SHARED, "review")
    table.play_out(SHARED)
    assert 100 <= max(table.game.position.scores) < 165
    assert read_record(table.game.floor.record.dumps()).position.over
    assert table.send(SHARED, "review")["board"] == "stepper"


def test_a_trade_shows_as_a_subtraction_and_an_addition_and_fills_the_box():
    table = Table(HANDS, seats=CHILDREN)
    assert table.view(ANA)["me"]["box"]["label"] == "5 of 9, 4 to go"
    offer = table.post(HUGO, CUPCAKE, 1)
    table.send(ANA, "take", seat=0, offer=offer)
    table.pick(ANA, LOLLIPOP, 1)
    me = table.view(ANA)["me"]
    assert [line["equation"] for line in me["swap"]["sums"]] == ["2 − 1 = 1", "5 + 1 = 6"]
    assert me["box"]["label"] == "6 of 9, 3 to go"
    assert table.send(ANA, "study", topic="box")["view"]["study"]["question"] == "6 + ? = 9"
    assert "study" not in table.view(HUGO)


def test_at_most_four_cards_of_one_kind_can_be_chosen():
    table = Table(HANDS, seats=CHILDREN)
    table.pick(ANA, CUPCAKE, 5)
    assert table.view(ANA)["me"]["post"] == "Offer 4"
    table.pick(ANA, DOUGHNUT, 1)
    assert [group["picked"] for group in table.view(ANA)["me"]["hand"]] == [[], [0], []]


def test_the_kind_of_an_offer_never_reaches_another_view():
    seen = []
    for kind in (DOUGHNUT, LOLLIPOP):
        table = Table(HANDS, seats=CHILDREN)
        table.post(ANA, kind, 2)
        seen.append([table.view(viewer) for viewer in (HUGO, MEI, PROJECTOR, SHARED)])
    assert seen[0] == seen[1]
    assert seen[0][2]["stalls"][0]["offer"] == {"number": 1, "cards": 2}


def test_a_view_is_the_same_whatever_the_others_hold():
    tables = [Table(hands, seats=CHILDREN) for hands in (HANDS, (HANDS[0], HANDS[2], HANDS[1]))]
    for viewer in (ANA, PROJECTOR):
        assert tables[0].view(viewer) == tables[1].view(viewer)
    assert tables[0].view(HUGO) != tables[1].view(HUGO)


def test_of_two_who_take_one_offer_exactly_one_gets_it():
    table = Table(HANDS, seats=CHILDREN)
    offer = table.post(ANA, DOUGHNUT, 2)
    table.pick(HUGO, CUPCAKE, 2)
    table.pick(MEI, CUPCAKE, 2)
    assert "notice" not in table.send(HUGO, "take", seat=1, offer=offer)
    late = table.send(MEI, "take", seat=2, offer=offer)
    assert "gone" in late["notice"]
    assert late["view"]["me"]["post"] == "Offer 2"
    assert table.game.position.hands[1:] == ({"doughnut": 7, "lollipop": 2}, HANDS[2])


def test_an_offer_can_be_withdrawn_and_a_wish_for_it_ends():
    table = Table(HANDS, seats=CHILDREN)
    offer = table.post(ANA, DOUGHNUT, 2)
    assert table.send(HUGO, "take", seat=1, offer=offer)["view"]["me"]["wanted"]["cards"] == 2
    assert "notice" in table.send(HUGO, "withdraw", seat=1, offer=offer)
    table.send(ANA, "withdraw", seat=0, offer=offer)
    table.pick(HUGO, CUPCAKE, 2)
    assert table.game.position.hands == HANDS


@pytest.mark.parametrize("viewer", [HUGO, PROJECTOR])
@pytest.mark.parametrize(
    "kind", ["pick", "post", "ring", "pause", "new", "play", "review", "pass", "show", "sweets"]
)
def test_a_device_cannot_act_for_another_seat_or_for_everybody(viewer, kind):
    table = Table(HANDS, seats=CHILDREN)
    table.pick(ANA, DOUGHNUT, 1)
    before = table.view(ANA)
    assert "notice" in table.send(viewer, kind, seat=0, kind=0, place=0)
    assert table.view(ANA) == before


THREES = (
    {"cupcake": 4, "doughnut": 3, "lollipop": 2},
    {"cupcake": 3, "doughnut": 3, "lollipop": 3},
    {"cupcake": 2, "doughnut": 3, "lollipop": 4},
)


def test_a_child_with_three_alike_is_not_asked_for_four():
    table = Table(THREES, seats=CHILDREN)
    offer = table.post(ANA, CUPCAKE, 4)
    reply = table.send(HUGO, "take", seat=1, offer=offer)
    assert "wanted" not in reply["view"]["me"]
    assert reply["notice"].startswith("That swap takes 4 alike, and you have only 3.")


def test_a_child_is_not_asked_for_a_fourth_of_a_kind_that_has_three():
    table = Table(THREES, seats=CHILDREN)
    offer = table.post(ANA, CUPCAKE, 4)
    table.pick(MEI, DOUGHNUT, 3)
    me = table.send(MEI, "take", seat=2, offer=offer)["view"]["me"]
    assert me["wanted"]["cards"] == 4 and not any(group["picked"] for group in me["hand"])
    table.pick(MEI, DOUGHNUT, 3)
    assert table.view(MEI)["me"]["hand"] == me["hand"]
    # Only her best set would do, so the hand shows how to give the offer up.
    assert me["pointer"] == {"at": "offer", "offer": offer}
    assert "wanted" not in table.send(MEI, "take", seat=2, offer=offer)["view"]["me"]


def test_a_shared_screen_cannot_play_a_bots_cards():
    table = Table(seats=["Ana", "bot"])
    assert "somebody else" in table.send(SHARED, "ring", seat=1)["notice"]


def test_a_false_bell_says_how_many_are_missing_and_costs_nothing():
    table = Table(HANDS, seats=CHILDREN)
    assert table.send(ANA, "ring", seat=0)["notice"] == "Not yet! You need 4 more."
    assert table.game.position.trading


@pytest.fixture
def rung():
    table = Table(({"cupcake": 9}, {"doughnut": 9}, {"lollipop": 9}), seats=CHILDREN)
    table.send(ANA, "ring", seat=0)
    return table


def test_the_first_bell_scores_with_its_sum_and_the_distance_to_the_goal(rung):
    assert "already rung" in rung.send(HUGO, "ring", seat=1)["notice"]
    score = rung.view(PROJECTOR)["score"]
    assert score["sum"]["equation"] == "0 + 65 = 65"
    assert score["distance"]["equation"] == "65 + 185 = 250"
    assert rung.game.position.scores == (65, 0, 0)


def test_a_class_table_leaves_the_score_when_all_are_ready(rung):
    screens = [rung.send(child, "next")["view"]["screen"] for child in (ANA, HUGO, MEI)]
    assert screens == ["score", "score", "trading"]


def test_a_class_table_does_not_wait_for_ever_on_a_score(rung):
    rung.wait(SCORE_SECONDS - 1)
    assert rung.game.position.round == 1
    rung.wait(2)
    assert rung.game.position.round == 2


@pytest.mark.parametrize("seed", range(4))
def test_children_with_a_device_each_finish_with_no_bots(seed):
    table = Table(seats=CHILDREN, target=100, seed=seed)
    table.play_out(ANA, HUGO, MEI)
    assert table.view(PROJECTOR)["screen"] == "podium"


def test_a_child_who_walks_away_gets_a_stand_in_that_never_rings():
    table = Table(seats=["Ana", "Hugo", "bot"], target=100)
    table.play_out(ANA)
    assert table.game.position.scores[1] == 0


def test_a_stand_in_comes_only_while_others_play_and_goes_at_a_tap():
    table = Table(HANDS, seats=CHILDREN)
    table.wait(600)
    for _ in range(6):
        assert not table.view(ANA)["stalls"][1]["stand_in"]
        table.pick(ANA, CUPCAKE, 1)
        table.wait(7.5)
    assert table.view(ANA)["stalls"][1]["stand_in"]
    table.pick(HUGO, DOUGHNUT, 1)
    assert not table.view(ANA)["stalls"][1]["stand_in"]


def test_children_who_share_a_screen_see_one_hand_at_a_time():
    table = Table(HANDS, seats=CHILDREN)
    assert "me" not in table.view()
    assert "notice" in table.send(SHARED, "study", topic="box")
    table.send(SHARED, "show", seat=0)
    offer = table.post(SHARED, DOUGHNUT, 2)
    passed = table.send(SHARED, "pass", seat=0)["view"]
    assert (passed["curtain"], "me" in passed) == ("Hugo, it’s your go!", False)
    assert "me" not in table.send(SHARED, "show", seat=0)["view"]
    table.send(SHARED, "show", seat=1)
    table.send(SHARED, "take", seat=1, offer=offer)
    table.pick(SHARED, CUPCAKE, 2)
    assert table.game.position.hands[0] == {"cupcake": 7, "lollipop": 2}


def test_a_go_is_two_swaps_and_the_bots_wait_between_goes():
    table = Table(seats=["Ana", "Hugo", "bot", "bot", "bot"])
    assert table.session.activity.wake_at() is None
    swaps = set()
    while not table.view().get("pass", {}).get("due"):
        table.follow_the_hand(SHARED)
        swaps.add(table.game.floor.swaps.get(0))
    assert len(swaps - {None}) == 2
    assert table.session.activity.wake_at() is None
    assert "notice" in table.send(SHARED, "pick", seat=0, kind=0, place=0)


@pytest.mark.parametrize("seats", [CHILDREN[:2], CHILDREN, ["Ana", "Hugo", "bot"]])
def test_children_who_share_a_screen_finish(seats):
    table = Table(seats=seats, target=100)
    table.play_out(SHARED)
    assert table.game.position.over


@pytest.mark.parametrize("seats", [2, 10])
@pytest.mark.parametrize("strength", ["easy", "hard"])
def test_bots_alone_finish_on_the_clock(seats, strength):
    table = Table(seats=[{"bot": strength}] * seats, target=60)
    table.wait(20_000)
    assert table.game.finished


def test_bots_answer_a_childs_offer_within_seconds():
    table = Table(seats=["Ana", "bot", "bot", "bot"])
    table.post(SHARED, table.view()["me"]["hand"][-1]["kind"], 1)
    table.wait(3)
    assert "swap" in table.view()["me"]


def test_gentle_bots_leave_the_offer_that_a_child_is_reaching_for():
    table = Table(seats=["Ana", "bot", "bot", "bot"])
    offer = table.view()["stalls"][1]["offer"]
    table.send(SHARED, "take", seat=0, offer=offer["number"])
    table.wait(DOZE_SECONDS)
    assert table.view()["stalls"][1]["offer"] == offer
    assert table.game.floor.record.length > 1


def test_the_hand_leaves_after_two_swaps_and_returns_to_a_child_who_hesitates():
    table = Table(HANDS, seats=CHILDREN)
    for _ in range(2):
        assert table.view(ANA)["me"]["pointer"]
        table.send(ANA, "take", seat=0, offer=table.post(HUGO, DOUGHNUT, 1))
        table.pick(ANA, LOLLIPOP, 1)
    assert table.view(ANA)["me"]["pointer"] is None
    assert table.session.activity.wake_at() == table.now + 8
    table.wait(8)
    assert table.view(ANA)["me"]["pointer"]
    assert table.session.activity.wake_at() is None


def test_bots_wait_for_a_child_who_has_stopped_tapping():
    table = Table(seats=["Ana", *["bot"] * 5])
    table.wait(DOZE_SECONDS + 1)
    assert table.session.activity.wake_at() is None
    table.pick(SHARED, table.view()["me"]["hand"][0]["kind"], 1)
    assert table.session.activity.wake_at() > table.now


@pytest.mark.parametrize(("stop", "go_on"), [("pause", "resume"), ("study", "study")])
def test_nothing_moves_in_a_pause_or_an_explanation(stop, go_on):
    table = Table(seats=["Ana", *["bot:hard"] * 4])
    table.send(SHARED, stop, topic="box")
    table.wait(3600)
    table.send(SHARED, go_on)
    assert table.game.floor.record.length == 1
    table.wait(10)
    assert table.game.floor.record.length > 1


def test_a_reload_comes_back_paused_to_the_same_cards_and_offers():
    table = Table()
    table.send(SHARED, "play")
    while table.game.position.round < 2 or 0 not in table.game.floor.swaps:
        table.follow_the_hand(SHARED)
        table.wait(2)
    table.post(SHARED, table.view()["me"]["hand"][-1]["kind"], 1)
    record, before = table.game.floor.record.to_json(), table.view()
    table.now += 5000
    table.reload()
    after = table.view()
    assert after["paused"]
    assert table.game.floor.record.to_json() == record
    assert after["stalls"] == before["stalls"]
    assert after["me"] | {"pointer": None} == before["me"] | {"pointer": None}
    assert "paused" in table.send(SHARED, "ring", seat=0)["notice"]


def test_any_seat_resumes_a_class_table_after_a_restart():
    table = Table(seats=CHILDREN)
    table.follow_the_hand(ANA)
    table.reload()
    assert table.send(PROJECTOR, "resume")["view"]["paused"]
    assert not table.send(MEI, "resume")["view"]["paused"]


def test_a_game_saved_in_version_1_opens():
    saved = json.loads((SAMPLES / "saved-1-market.json").read_text(encoding="utf-8"))
    keeper = Keeper()
    keeper.load = lambda key: saved
    view = Table(keeper=keeper).view()
    assert (view["round"], view["paused"]) == ("Round 2", True)
    assert sum(stall["score"] for stall in view["stalls"]) > 0


@pytest.mark.parametrize(
    ("strength", "seats", "fewest", "most"),
    [("easy", 3, 15, 20), ("easy", 4, 14, 20), ("easy", 6, 10, 20), ("hard", 4, 0, 4)],
)
def test_a_slow_simulated_child_beats_gentle_bots_and_not_quick_ones(strength, seats, fewest, most):
    wins = sum(play_against(strength, seats, seed)[0].winners == [0] for seed in range(20))
    assert fewest <= wins <= most
