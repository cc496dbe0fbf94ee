import json
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from mia_edu.games.cards import Operation, Play
from mia_edu.games.mia.bots import SKILLS, Sight, following, plan
from mia_edu.games.mia.rules import MODES
from mia_edu.games.records import read_record
from mia_edu.presenting.keeper import Keeper
from mia_edu.teaching.levels import LEVELS
from tests.activities.play.tables import ANA, HUGO, PROJECTOR, SHARED, Table, device

SAMPLE = Path(__file__).parents[2] / "samples" / "play-1.json"


def played_out(**settings):
    table = Table(**settings)
    table.send("resume")
    table.wait(100_000)
    return table


@pytest.mark.parametrize("pace", ["race", "calm"])
@pytest.mark.parametrize("mode", MODES)
def test_bots_play_legal_games_to_the_end_and_a_seed_repeats_them(mode, pace):
    seats = ["bot:easy", "bot:hard", "bot:follow", "bot:medium"]
    one, two = (played_out(seats=seats, mode=mode, pace=pace, seed=5) for _ in range(2))
    assert read_record(one.match.record.dumps()).position.over
    assert one.match.record.dumps() == two.match.record.dumps()


@pytest.mark.parametrize("seed", range(12))
def test_children_who_tap_anything_at_any_time_still_reach_the_end(seed):
    rng = Random(seed)
    seats = [ANA, HUGO | {"head_start": 1}, "bot", "Leo"][: 2 + seed % 3]
    level = "doubles" if seed % 5 == 0 else None
    pace = ("race", "calm")[seed % 2]
    table = Table(seats=seats, mode=MODES[seed // 4], pace=pace, level=level, seed=seed)
    table.send("resume")
    for _ in range(20_000):
        if table.match.phase == "over":
            break
        seat = rng.choice(sorted(table.match.terms.children))
        viewer = rng.choice([SHARED, device(seat)])
        card = {"card": rng.randrange(len(table.match.position.seats[seat].hand) or 1)}
        tap = rng.choice([card, card, {"sign": rng.choice("+-")}, {"wild": rng.randint(1, 9)}])
        reply = table.act(rng.choice(["tap"] * 6 + ["shout", "shout", "pass"]), seat, viewer, **tap)
        assert "“card” must be" in reply.get("notice", "“card” must be")
        if table.match.floor == seat and (play := table.match.round.easiest(seat)):
            table.match.round.picks.clear()
            table.show(seat, str(play))
        table.wait(rng.choice([0, 0, 0.5, 9]))
        table.view(PROJECTOR)
        if rng.random() < 0.01:
            record = table.match.record.dumps()
            table.reload()
            assert table.match.record.dumps() == record
            table.send("resume")
    assert read_record(table.match.record.dumps()).position.over


def test_a_reload_resumes_the_round_paused():
    table = Table.staged(seats=(ANA, HUGO, "Leo"), hands=[list("84119")] * 3)
    table.act("pass", 2)
    table.claim(1, "9+1")
    table.act("shout", 0)
    table.reload()
    view = table.view()
    assert view["paused"]
    assert table.session.activity.wake_at() is None
    assert (view["phase"], view["news"]["seat"]) == ("wrong", 1)
    table.send("resume")
    table.skip()
    assert [seat["state"] for seat in table.view()["seats"]] == ["floor", "wrong", "passed"]
    table.show(0, "8-4")
    assert [(note.seat, note.outcome) for note in table.match.notes] == [(1, "wrong"), (0, "found")]


def test_opening_the_page_again_pauses_a_game_whose_kernel_lived_on():
    table = Table.staged()
    assert table.send("hello")["view"]["paused"]


def test_a_game_saved_by_the_first_version_opens():
    class Sample(Keeper):
        def load(self, key):
            return json.loads(SAMPLE.read_text(encoding="utf-8"))

    reply = Table(Sample()).send("tick")
    assert "notice" not in reply
    assert [(s["name"], s["score"]) for s in reply["view"]["seats"]] == [("Ana", 1), ("Robi", 0)]


@pytest.mark.parametrize("level", ["counting-on", "doubles", "partners-of-ten", "crossing-ten"])
@pytest.mark.parametrize("mode", ["fiesta", "canada47"])
def test_a_level_is_on_every_card_and_keeps_its_facts_in_hand(level, mode):
    facts = LEVELS[level].card_facts("sums")
    table = played_out(seats=["bot:hard"] * 2, mode=mode, level=level, signs="sums", seed=3)
    steps = read_record(table.match.record.dumps()).steps()
    opened = list({s.position.round: s.position for s in steps[::-1] if s.position.card}.values())
    results = {fact.result for fact in facts}
    assert all(p.target.options[0].value in results for p in opened)
    assert {option.sign for p in opened for option in p.target.options} == {"+"}
    plays = [[*p.plays(0), *p.plays(1)] for p in opened]
    assert fmean(map(bool, plays)) > 0.7
    assert fmean(any(play.fact in facts for play in some) for some in plays) > 0.5


def plans(hand, card, skill):
    sight = Sight(tuple(hand), Operation.parse(card))
    return [plan(sight, skill, Random(seed)) for seed in range(300)]


def test_bots_take_longer_on_harder_facts():
    easy, hard = (plans(hand, "+5/+15", SKILLS["hard"]) for hand in ("41999", "78999"))
    assert fmean(p.seconds for p in hard) > 1.4 * fmean(p.seconds for p in easy)


def test_stronger_bots_are_quicker_and_slip_less():
    tried = [plans("84119", "+5/-4", SKILLS[strength]) for strength in ("easy", "medium", "hard")]
    seconds = [fmean(p.seconds for p in some) for some in tried]
    slips = [sum(p.play not in (None, Play.parse("1+4")) for p in some) for some in tried]
    assert seconds[0] > seconds[1] > seconds[2]
    assert slips[0] > slips[1] > slips[2] > 0


def test_the_following_bot_takes_the_childs_pace_and_eases_off_when_ahead():
    assert following(0, [20]).seconds > 3 * following(0, [5]).seconds
    assert following(3, [8]).seconds > following(0, [8]).seconds > following(-3, [8]).seconds
    assert following(3, [8]).overlooks > following(-3, [8]).overlooks
