import json
import re
from base64 import b64encode
from contextlib import suppress
from pathlib import Path

import ipywidgets
import pytest

from mia_edu import Hand, MiaError, Operation, Stepper, plays, read_record, set_language
from mia_edu.activities.stepper.new_game import FOCUSES, focus_facts
from mia_edu.activities.stepper.table import table_for
from mia_edu.games.mia.moves import Claim
from mia_edu.games.mia.rules import MODES
from mia_edu.games.mia.simulate import NAMES, generate, simulate
from mia_edu.locale import LANGUAGES, Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import LESSON_MEMORY_SECONDS, Session

CONFORMANCE = Path(__file__).parents[2] / "conformance"
PILAR = CONFORMANCE / "mia-pilar-plays-8-minus-4.json"


class Teacher:
    def __init__(self, lang="en", keeper=None, now=0, **settings):
        self.viewer, self.now = Viewer(Words(lang)), now
        self.session = Session("stepper", settings, keeper or Keeper(), self.viewer.words, now)
        self.do("hello")

    def do(self, kind, **details):
        self.reply = self.session.receive({"type": kind, **details}, self.viewer, self.now)
        self.view = self.reply["view"]
        return self.view

    def suggest(self, seat, first, second, sign):
        self.do("try")
        for tap in ({"card": first}, {"card": second}, {"sign": sign}):
            self.do("pick", seat=seat, **tap)
        return self.view["trying"]["pick"]


def test_answers_stay_out_of_the_view_until_asked_and_go_with_the_card():
    teacher = Teacher(record=PILAR)
    assert "7 − 3" not in json.dumps(teacher.do("next"), ensure_ascii=False)
    seats = teacher.do("ask")["table"]["seats"]
    assert [[play["label"] for play in seat["plays"]] for seat in seats] == [
        ["1 + 4 = 5", "8 − 4 = 4"],
        ["2 + 3 = 5", "6 − 2 = 4", "7 − 3 = 4"],
    ]
    teacher.do("next")
    assert not teacher.do("back")["asked"]


def test_a_clicker_goes_through_the_answers_one_by_one():
    teacher = Teacher(record=PILAR)
    teacher.do("next")
    assert teacher.do("more")["asked"]
    seen = [teacher.do("more")["study"]["pages"][0][1]["equation"] for _ in range(5)]
    assert len(set(seen)) == 5
    assert "study" not in teacher.do("more")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_step_is_narrated_truly_and_every_topic_explained(mode, lang):
    words, kinds = Words(lang), set()
    for seed in range(4):
        record = simulate(mode, 2 + seed % 3, seed)
        table = table_for(record)
        for step in record.steps():
            story = " ".join(table.narrate(step, words))
            assert story
            for a, sign, b, result in re.findall(r"(\d+) ([+−]) (\d+) = (\d+)", story):
                assert int(a) + int(b) * (1 if sign == "+" else -1) == int(result)
            json.dumps(table.view(step, words, True))
            for topic in table.topics(step, True):
                kinds.update(kind for kind, _ in table.study(step, topic, words).pages)
    assert kinds == {"explanation", "diagnosis", "no_play"}


def test_a_wrong_suggestion_is_diagnosed_and_the_game_goes_on_from_it():
    teacher = Teacher(record=PILAR)
    teacher.do("next")
    teacher.suggest(1, 0, 4, "+")
    view = teacher.do("claim")
    assert view["study"]["pages"][0][1]["slip"] == "other-sign"
    assert view["table"]["seats"][1]["aside"] == ("2", "6")
    assert teacher.do("go", step=view["last"])["over"]
    view = teacher.do("original")
    assert (view["step"], view["last"], view["forked"]) == (1, 2, False)


def test_a_suggested_difference_puts_the_larger_card_first_and_scores():
    teacher = Teacher(record=PILAR)
    teacher.do("next")
    assert [card["code"] for card in teacher.suggest(1, 1, 2, "-")["slots"]] == ["7", "3"]
    assert [seat["score"] for seat in teacher.do("claim")["table"]["seats"]] == [0, 1]


def test_a_bad_record_names_its_move_and_leaves_the_game_on_screen():
    teacher = Teacher("es", seed=1)
    before = teacher.do("next")
    data = b64encode((CONFORMANCE / "mia-card-not-held.json").read_bytes()).decode()
    assert teacher.do("open", data=data) == before
    assert teacher.reply["notice"].startswith("Jugada 2: Pilar no tiene estas cartas")


def test_the_same_seed_saves_the_same_game():
    teacher, saved = Teacher(), []
    for seed in (7, "7", 8):
        teacher.do("new", mode="fiesta", players=["Ana", "Leo"], seed=seed)
        teacher.do("save")
        saved.append(teacher.reply["download"]["text"])
    assert saved[0] == saved[1] != saved[2]
    assert read_record(saved[0]).position.over


@pytest.mark.parametrize("focus", FOCUSES)
@pytest.mark.parametrize("mode", MODES)
def test_a_focused_game_is_mostly_about_its_focus(focus, mode):
    facts, played = focus_facts(focus), []
    for seed in range(8):
        record = read_record(generate(mode, NAMES[:3], seed, facts).dumps())
        assert record.position.over
        claims = [step for step in record.steps() if isinstance(step.move, Claim)]
        right = [s.move.play for s in claims if s.previous.position.is_right(s.move.play)]
        played += [play.fact.canonical in facts for play in right]
    assert sum(played) / len(played) > 0.65


def test_a_lesson_resumes_after_a_reload_but_not_for_the_next_class():
    keeper = Keeper()
    Teacher(keeper=keeper, seed=1).do("go", step=9)
    assert Teacher(keeper=keeper, seed=1, now=60).view["step"] == 9
    assert Teacher(keeper=keeper, seed=1, now=LESSON_MEMORY_SECONDS + 1).view["step"] == 0


def test_new_game_offers_the_last_choices_after_a_restart():
    keeper, chosen = Keeper(), {"mode": "fiesta", "players": ["Ana", "Wei"], "focus": "doubles"}
    Teacher(keeper=keeper).do("new", **chosen)
    assert Teacher(keeper=keeper, now=LESSON_MEMORY_SECONDS * 9).view["form"]["chosen"] == chosen


def test_a_record_that_was_passed_in_resumes_unless_it_has_changed():
    keeper, game = Keeper(), generate("express", NAMES[:2], 1)
    other = read_record(game.to_json() | {"players": ["Mei", "Omar"]})
    Teacher(keeper=keeper, record=game).do("go", step=3)
    assert [Teacher(keeper=keeper, record=r).view["step"] for r in (game, other)] == [3, 0]


def test_the_widget_links_to_a_slider_and_has_a_stable_text():
    stepper, slider = Stepper(PILAR), ipywidgets.IntSlider(max=2)
    ipywidgets.link((slider, "value"), (stepper, "step"))
    slider.value = 2
    assert "Pilar (1 point): 1, 1, 9, 5, 5" in repr(stepper)
    stepper.lang = "es"
    assert "Jugada 2 de 2" in stepper.position
    with pytest.raises(MiaError, match="0 to 2"):
        stepper.step = 3


def test_cards_hands_plays_and_positions_draw_themselves():
    set_language("es")
    card, hand = Operation.parse("+5/-4"), Hand([8, 4, 1, "wild"])
    assert "una suma que dé 5 o una resta que dé 4" in card._repr_html_()
    assert hand._repr_html_().count("<svg") == 4
    assert plays(hand, card)._repr_html_().count("= 4") == 4
    record = read_record(json.loads(PILAR.read_bytes()) | {"players": ["<b>Ana</b>", "Leo"]})
    assert "&lt;b&gt;Ana&lt;/b&gt;" in record.position._repr_html_()


@pytest.mark.parametrize("name", ["mia-mirror", "solitaire-strict-corners", "sweets-first-to-250"])
def test_a_position_of_any_game_draws_itself(name):
    record = read_record(CONFORMANCE / f"{name}.json")
    assert record._repr_html_() == record.position._repr_html_()
    assert record._repr_html_().count("<svg") >= 4


@pytest.mark.parametrize("game", ["mia", "solitaire", "sweets"])
def test_the_views_sent_beforehand_are_those_that_next_and_back_give(game):
    steps, bare = 0, {"ahead": None, "behind": None}
    for path in CONFORMANCE.glob(f"{game}-*.json"):
        with suppress(MiaError):
            teacher = Teacher(record=read_record(path))
            for action, side in (("next", "ahead"), ("back", "behind")):
                for _ in range(teacher.view["last"]):
                    before = teacher.do("ask") if teacher.view["can_ask"] else teacher.view
                    assert teacher.do(action) | bare == before | before[side] | bare
                    steps += 1
    assert steps > 0
