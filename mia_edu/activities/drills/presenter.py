"""The drills: a menu, a round of questions, and its end."""

from collections.abc import Mapping
from operator import itemgetter
from random import Random
from typing import Any, get_args

from mia_edu import reading
from mia_edu.activities.drills import SPEC
from mia_edu.activities.drills.attempt import Attempt
from mia_edu.activities.drills.attempt_view import attempt_view, keys_for
from mia_edu.activities.drills.menu_view import menu_view, rung_view
from mia_edu.activities.drills.own_list import OwnList
from mia_edu.activities.drills.views import (
    DrillAnswer,
    DrilledFact,
    DrillExplain,
    DrillLevel,
    DrillPlace,
    DrillRound,
    DrillsEndView,
    DrillSigns,
    DrillsScreen,
    DrillStart,
    DrillSummary,
    DrillsView,
    SavedDrills,
)
from mia_edu.errors import IllegalMoveError
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.choices import Choices
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.messages import Tap
from mia_edu.presenting.picking import PickTap
from mia_edu.presenting.settings import MAX_SEED
from mia_edu.reading import Json
from mia_edu.teaching.choosing import MIX, next_question
from mia_edu.teaching.explain import explain
from mia_edu.teaching.levels import LEVELS, SIGN_OF, Level, level_after, suggested_level
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.mastery_grid import own_grid
from mia_edu.teaching.missing import answer_of
from mia_edu.teaching.next_question import easier_than, example_for
from mia_edu.teaching.praise import deserves_cheers, praise
from mia_edu.teaching.questions import CardQuestion, NumberQuestion, Question
from mia_edu.teaching.skills import LARGEST_NUMBER, SKILLS, STAGES

SCREENS: tuple[DrillsScreen, ...] = get_args(DrillsScreen)
SHARE_TO_CLIMB = 0.75
_HIGHEST_RESULT = 20
_MOST_LISTED, _LONGEST_LIST_ROUND = 12, 30
# Longer than this over one question, and the child was away: the clock does not count it.
_LONGEST_QUESTION = 120


class Drills(Activity[DrillsView, SavedDrills]):
    spec = SPEC

    def __init__(self, given: Mapping[str, Any], keeper: Keeper) -> None:
        super().__init__(given, keeper)
        usual = {"kind": MIX, "signs": "both", "level": None}
        self.choices = Choices(SPEC.settings, self.settings, usual, "drills.errors.fixed")
        self.own = OwnList.of(self.settings["facts"], SKILLS.get(self.settings["skill"]))
        if self.settings["facts"] and given.get("size") is None:
            self.settings["size"] = min(len(self.settings["facts"]), _LONGEST_LIST_ROUND)
        self.seed = self.deal_seed(below=10**9)
        self.rounds = 0
        self.screen: DrillsScreen = "menu"
        self.attempt: Attempt | None = None
        # Each finished question's fact, and whether it was right with no help.
        self.done: list[tuple[Fact, bool]] = []
        self.seconds = 0.0
        self._asked_at = 0.0
        # Whether the question has been in view, unbroken, since it was asked.
        self._timed = False
        self._explained: Fact | None = None

    @property
    def has_menu(self) -> bool:
        return not self.own and (self.choices.is_free("kind") or self.choices.is_free("level"))

    @property
    def signs(self) -> str:
        return str(self.choices["signs"])

    @property
    def size(self) -> int:
        return self.needs.share_of(self.settings["size"])

    def level(self, now: float) -> Level:
        if self.choices["level"]:
            return LEVELS[self.choices["level"]]
        return suggested_level(self.mastery, self.keeper.date_of(now), self.signs)

    def start(self, words: Words, now: float) -> None:
        if not self.has_menu:
            self._begin_round(now)

    def reconnected(self, now: float) -> None:
        self._asked_at, self._timed = now, False

    def look_away(self, viewer: Viewer, now: float) -> None:
        self._timed = False

    def _begin_round(self, now: float) -> None:
        self._choose("level", self.level(now).name)
        self.rounds += 1
        self.done, self.seconds, self._explained = [], 0.0, None
        self._ask(now)

    def _rng(self, purpose: str = "") -> Random:
        return Random(f"{self.seed} {self.rounds} {len(self.done)}{purpose}")

    @property
    def _is_lost(self) -> bool:
        """It takes three, since a round asks two weak facts running on purpose."""
        return len(self.done) >= 3 and not any(alone for _, alone in self.done[-3:])

    def _ask(self, now: float) -> None:
        self.attempt = Attempt(self._question(now))
        self.screen, self._asked_at = "question", now
        self._timed = not self.needs.has_dots_for(self.attempt.question.fact)

    def _question(self, now: float) -> Question:
        rng, kind, date = self._rng(), self.choices["kind"], self.keeper.date_of(now)
        asked = [fact.canonical for fact, _ in self.done]
        # A seed or a list promises a whole class the same questions, so it leaves mastery out.
        adapts = self.settings["seed"] is None and not self.settings["facts"]
        if adapts and self._is_lost:
            return NumberQuestion(
                easier_than(asked[-2:], SIGN_OF.get(self.signs), self.mastery, date, rng)
            )
        if self.own:
            number = (self.rounds - 1) * self.size + len(asked)
            return self.own.question(number, kind, self.signs, asked, rng)
        mastery, level = self.mastery if adapts else Mastery(), self.level(now)
        if adapts and self.choices.is_free("level"):
            level = level.up_to(STAGES[self.needs.highest])
        return next_question(kind, level, self.signs, mastery, asked, date, rng)

    # The menu and the end of a round

    def _choose(self, name: str, value: object) -> None:
        """A board names the kind that it starts, whether or not it is the child's to choose."""
        if SPEC.settings[name].read(value, name) != self.choices[name]:
            self.choices.choose(name, value)

    def on_level(self, action: DrillLevel, viewer: Viewer, now: float) -> None:
        if self.screen == "menu":
            self._choose("level", reading.field(action, "level"))

    def on_signs(self, action: DrillSigns, viewer: Viewer, now: float) -> None:
        if self.screen == "menu":
            self._choose("signs", reading.field(action, "signs"))

    def on_start(self, action: DrillStart, viewer: Viewer, now: float) -> None:
        if self.screen != "question":
            if "kind" in action:
                self._choose("kind", action["kind"])
            self._begin_round(now)

    def on_climb(self, action: Tap, viewer: Viewer, now: float) -> None:
        if self.screen == "end" and (higher := self._higher_level()):
            self._choose("level", higher.name)
            self._begin_round(now)

    def on_menu(self, action: Tap, viewer: Viewer, now: float) -> None:
        if not self.has_menu:
            raise IllegalMoveError("drills.errors.fixed")
        self.screen, self.attempt, self.done = "menu", None, []

    def on_explain(self, action: DrillExplain, viewer: Viewer, now: float) -> None:
        """Open the explanation of one of the round's facts or, with no place, close it."""
        self._explained = None
        if self.screen == "end" and "place" in action:
            place = reading.whole_field(action, "place", 0, len(self.done) - 1)
            self._explained = self.done[place][0]

    def _higher_level(self) -> Level | None:
        unaided = sum(alone for _, alone in self.done)
        if (
            self.own
            or not self.choices.is_free("level")
            or unaided < SHARE_TO_CLIMB * len(self.done)
        ):
            return None
        return level_after(LEVELS[self.choices["level"]])

    # A question. A tap that arrives once its question is solved does nothing.

    def _open_attempt(self) -> Attempt | None:
        return self.attempt if self.attempt and not self.attempt.solved else None

    def on_pick(self, action: PickTap, viewer: Viewer, now: float) -> None:
        attempt = self._open_attempt()
        if attempt and isinstance(attempt.question, CardQuestion):
            attempt.pick.apply(action, attempt.question.hand)

    def on_check(self, action: Tap, viewer: Viewer, now: float) -> None:
        attempt = self._open_attempt()
        if not attempt or not isinstance(attempt.question, CardQuestion):
            return
        play = attempt.pick.play(attempt.question.hand)
        if play and str(play) in attempt.right:
            attempt.panel = "repeated"
            attempt.clear_pick()
        elif play:
            right = play.fact if attempt.question.card.met_by(play.fact) else None
            self._judge(attempt, str(play), right, viewer.words, now)

    def on_answer(self, action: DrillAnswer, viewer: Viewer, now: float) -> None:
        attempt = self._open_attempt()
        if attempt and isinstance(question := attempt.question, NumberQuestion):
            keys = keys_for(question, _HIGHEST_RESULT) or [0, LARGEST_NUMBER]
            given = reading.whole_field(action, "number", keys[0], keys[-1])
            if str(given) not in attempt.wrong:
                right = question.fact if given == answer_of(question.problem) else None
                self._judge(attempt, str(given), right, viewer.words, now)

    def _judge(
        self, attempt: Attempt, given: str, right: Fact | None, words: Words, now: float
    ) -> None:
        """`right` is the fact that was used, if the answer is right."""
        details: Json = {"asked": attempt.question.asked, "given": given}
        if right is None:
            attempt.take_wrong(given)
            diagnosis = attempt.diagnosis(words)
            self.log(diagnosis.fact, "wrong", now, slip=diagnosis.slip, **details)
            return
        # With cards the time also covers the search, and says little about the fact.
        timed = self._timed and not self.needs.has_dots_for(right)
        if isinstance(attempt.question, NumberQuestion) and timed:
            details["seconds"] = round(max(0, now - self._asked_at), 1)
        self.log(right, "helped" if attempt.hints or attempt.wrong else "found", now, **details)
        attempt.take_right(given)
        if attempt.solved:
            self.seconds += self._running(now)

    def _running(self, now: float) -> float:
        return min(max(0, now - self._asked_at), _LONGEST_QUESTION)

    def on_hint(self, action: Tap, viewer: Viewer, now: float) -> None:
        if not self.settings["hints"]:
            raise IllegalMoveError("drills.errors.fixed")
        if attempt := self._open_attempt():
            attempt.take_hint()

    def on_next(self, action: Tap, viewer: Viewer, now: float) -> None:
        if not self.attempt or not self.attempt.solved:
            return
        self.done.append((self.attempt.question.fact, self.attempt.unaided))
        if len(self.done) < self.size:
            self._ask(now)
        else:
            self.screen, self.attempt = "end", None

    # Views and saving

    @property
    def is_over(self) -> bool:
        return self.screen == "end"

    def moment(self) -> object:
        return self.screen, self.rounds, len(self.done)

    def view(self, viewer: Viewer, now: float) -> DrillsView:
        words, level = viewer.words, self.level(now)
        if self.screen == "menu":
            return menu_view(
                level, self.choices, self.has_menu, self.mastery, self.keeper.date_of(now), words
            )
        rung = rung_view(level, self.signs, self.mastery, self.keeper.date_of(now), words)
        if self.own:
            shown = self.own.view(words, self.signs)
            rung = {**shown, "stars": None, "spoken": shown["label"]}
        view: DrillRound = {"has_menu": self.has_menu, "rung": rung}
        running = bool(self.attempt and not self.attempt.solved)
        needs = self.needs
        if self.settings["clock"] and not needs.no_races:
            spent = running * self._running(now)
            runs_for = running * (_LONGEST_QUESTION - spent)
            view["clock"] = {"seconds": self.seconds + spent, "runs_for": runs_for}
        if self.attempt is None:
            return DrillsEndView(screen="end", **view, **self._end_view(words, now))
        within_ten = all(max(fact.a, fact.result) <= 10 for fact in level.facts(self.signs))
        marks = [alone for _, alone in self.done] + [self.attempt.unaided] * (not running)
        # The round may have been shortened since it began.
        size = max(needs.share_of(self.settings["size"]), len(self.done) + 1)
        place: DrillPlace = {
            "screen": "question",
            **view,
            "question": len(self.done),
            "marks": marks + [None] * (size - len(marks)),
            "place": words("drills.place", n=len(self.done) + 1, total=size),
            "can_hint": self.settings["hints"],
        }
        highest = 10 if within_ten or self.own else _HIGHEST_RESULT
        return attempt_view(self.attempt, place, highest, self._example(), needs, words)

    def _example(self) -> Fact | None:
        """For a child who is lost: one like the question, worked through beside it."""
        if not (self.attempt and self._is_lost and self.settings["hints"]):
            return None
        return example_for(self.attempt.question.fact, self._rng("example"))

    def _end_view(self, words: Words, now: float) -> DrillSummary:
        unaided, higher = sum(alone for _, alone in self.done), self._higher_level()
        title = praise(unaided, len(self.done), words)
        score = words("drills.score", n=unaided, total=len(self.done))
        facts: list[DrilledFact] = [
            {"place": place, "equation": fact.equation, "unaided": alone}
            for place, (fact, alone) in enumerate(self.done)
        ]
        if len(facts) > _MOST_LISTED:
            # Those that needed help are the ones worth a second look.
            facts = sorted(facts, key=itemgetter("unaided"))[:_MOST_LISTED]
        explained = explain(self._explained, words.lang) if self._explained else None
        return {
            "title": title,
            "cheers": deserves_cheers(unaided, len(self.done)),
            "facts": facts,
            "higher": higher.view(words, self.signs) if higher else None,
            "grid": own_grid(self.mastery, self.needs, self.keeper.date_of(now), words),
            "explanation": explained.to_json() if explained else None,
            "say": f"{title} {score}",
        }

    def describe(self, words: Words) -> str:
        if self.screen == "menu":
            return words("drills.title")
        source = self.own or LEVELS[self.choices["level"]]
        heading = f"{words('drills.title')}: {source.view(words, self.signs)['label']}."
        if self.attempt is None:
            return f"{heading} {self._end_view(words, self._asked_at)['say']}"
        place = words("drills.place", n=len(self.done) + 1, total=self.size)
        return f"{heading} {place}: {self.attempt.question}"

    def save(self) -> SavedDrills:
        return {
            "screen": self.screen,
            "kind": self.choices["kind"],
            "signs": self.signs,
            "level": self.choices["level"],
            "seed": str(self.seed),
            "rounds": self.rounds,
            "done": [[str(fact), alone] for fact, alone in self.done],
            "seconds": self.seconds,
            "explained": str(self._explained) if self._explained else None,
            "attempt": self.attempt.to_json() if self.attempt else None,
        }

    def restore(self, saved: SavedDrills, words: Words, now: float) -> None:
        self.screen = reading.choice_field(saved, "screen", SCREENS)
        self._choose("kind", saved["kind"])
        self._choose("signs", saved["signs"])
        if saved["level"]:
            self._choose("level", saved["level"])
        self.seed = reading.whole_field(saved, "seed", 0, MAX_SEED)
        self.rounds = reading.whole_field(saved, "rounds", 0, MAX_SEED)
        done = reading.list_field(saved, "done")
        self.done = [(Fact.parse(fact), bool(alone)) for fact, alone in done]
        self.seconds = reading.as_seconds(saved["seconds"], "seconds")
        asking = self.screen == "question"
        self.attempt = Attempt.from_json(reading.field(saved, "attempt")) if asking else None
        self._asked_at = now
        self._explained = Fact.parse(saved["explained"]) if saved["explained"] else None
