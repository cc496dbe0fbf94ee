"""Stepping through a game, asking for its answers, and trying another play."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from mia_edu import reading
from mia_edu.activities.stepper import SPEC, new_game
from mia_edu.activities.stepper.reel import reel_of
from mia_edu.activities.stepper.table import LAST_MOVE, Mark, table_for
from mia_edu.activities.stepper.views import (
    AroundStep,
    GoToStep,
    NewGame,
    SavedFork,
    SavedStepper,
    SavedSteps,
    StepperPick,
    StepperStudy,
    StepperView,
    StepView,
)
from mia_edu.errors import IllegalMoveError
from mia_edu.games.chance import draw_seed
from mia_edu.games.mia.moves import Claim
from mia_edu.games.mia.rules import Position
from mia_edu.games.mia.simulate import play_on
from mia_edu.games.records import Record, read_record, record_from_json
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.device.items import digest
from mia_edu.presenting.messages import Message, Tap, Upload
from mia_edu.presenting.picking import Pick
from mia_edu.presenting.settings import read_settings
from mia_edu.reading import Json
from mia_edu.teaching.sketch import Row

_LONGEST_KEPT = 3000
_MOST_MARKS = 200
_LONGEST_REEL = 400
_SEEDS = 10_000
_FIRST_SEED = 3


def _can_try(position: object) -> bool:
    return isinstance(position, Position) and any(
        map(position.may_claim, range(len(position.seats)))
    )


class Stepper(Activity[StepperView, SavedStepper]):
    spec = SPEC
    # Counts the games made up, which tells the board that its request for one was accepted.
    _deals = 0
    _sends_reel = False

    def start(self, words: Words, now: float) -> None:
        if self.settings["record"] or self.settings["example"]:
            self._load(self.settings["record"] or new_game.example(self.settings["example"]))
        elif self.settings["hands"] or self.settings["operations"]:
            self._load(new_game.staged(self.settings))
        else:
            # Without a seed the first game is always the same one, so notebooks can be checked.
            seed = _FIRST_SEED if self.settings["seed"] is None else self.settings["seed"]
            self._make_up(self.settings | {"seed": seed})

    def _load(
        self,
        record: Record[Any],
        seed: int | None = None,
        original: tuple[Record[Any], int] | None = None,
    ) -> None:
        """`original` is the game before any suggestion was tried, and where it was left."""
        self.steps, self.table = record.steps(), table_for(record)
        self._seed, self._original = seed, original
        short = record.length <= _MOST_MARKS
        self._marks: list[Mark] = [self.table.mark(step) for step in self.steps] if short else []
        self._reel_name = digest(record.to_json()) if record.length <= _LONGEST_REEL else None
        small = record.length <= _LONGEST_KEPT
        self._saved_game: SavedSteps = {
            "record": small and record is not self.settings["record"] and record.to_json(),
            "seed": seed,
            "original": small
            and original
            and SavedFork(record=original[0].to_json(), step=original[1]),
        }
        self._go(0)

    def _make_up(self, settings: Json) -> None:
        seed = draw_seed(_SEEDS) if settings["seed"] is None else settings["seed"]
        self._load(new_game.made_up(settings | {"seed": seed}), seed)
        self._deals += 1
        self._remember(settings)

    def _remember(self, settings: Json) -> None:
        """What *New game* offers next."""
        self.settings |= {name: settings[name] for name in ("mode", "players", "focus")}

    def _go(self, index: int) -> None:
        self.index = max(0, min(index, len(self.steps) - 1))
        self._asked = False
        self._topic: str | None = None
        self._trying: tuple[int, Pick] | None = None
        self._choosing = False

    @property
    def step(self) -> Record[Any]:
        return self.steps[self.index]

    @property
    def is_staged(self) -> bool:
        staging = ("record", "example", "hands", "seed")
        return any(self.settings[name] is not None for name in staging)

    @cached_property
    def _passed_in(self) -> str | None:
        return digest(self.settings["record"].to_json()) if self.settings["record"] else None

    def save(self) -> SavedStepper:
        seat, pick = self._trying or (None, Pick())
        return {
            **self._saved_game,
            "step": self.index,
            "passed_in": self._passed_in,
            "chosen": new_game.chosen(self.settings),
            "deals": self._deals,
            "open": {
                "asked": self._asked,
                "topic": self._topic,
                "choosing": self._choosing,
                "seat": seat,
                "pick": [] if seat is None else pick.taps(self.step.position.seats[seat].hand),
            },
        }

    def restore(self, saved: SavedStepper, words: Words, now: float) -> None:
        record = record_from_json(saved["record"]) if saved["record"] else self.settings["record"]
        # A record that was passed in is the caller's to change.
        if not record or saved["passed_in"] != self._passed_in:
            self.start(words, now)
            return
        original = saved["original"]
        fork = (record_from_json(original["record"]), original["step"]) if original else None
        self._load(record, saved["seed"], fork)
        self._go(saved["step"])
        self._deals = int(saved["deals"])
        if saved["chosen"]:
            self._remember(read_settings(new_game.GAME_SETTINGS, saved["chosen"]))
        if shown := saved["open"]:
            self._asked, self._topic = bool(shown["asked"]), shown["topic"]
            self._choosing = bool(shown["choosing"])
            if (seat := shown["seat"]) is not None:
                self._trying = seat, Pick.of(shown["pick"], self.step.position.seats[seat].hand)

    def handle(self, action: Message, viewer: Viewer, now: float) -> None:
        self._sends_reel = False
        super().handle(action, viewer, now)

    def on_reel(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._sends_reel = self._reel_name is not None

    def on_next(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._go(self.index + 1)

    def on_back(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._go(self.index - 1)

    def on_go(self, action: GoToStep, viewer: Viewer, now: float) -> None:
        self._go(reading.whole_field(action, "step", 0, len(self.steps) - 1))

    def on_ask(self, action: Tap, viewer: Viewer, now: float) -> None:
        asked = not self._asked and self.table.has_answers(self.step.position)
        self._go(self.index)
        self._asked = asked

    def on_study(self, action: StepperStudy, viewer: Viewer, now: float) -> None:
        topic = action.get("topic")
        if topic is not None and topic not in self.table.topics(self.step, self._asked):
            raise IllegalMoveError("errors.unknown_action")
        self._topic = topic

    def on_more(self, action: Tap, viewer: Viewer, now: float) -> None:
        """A clicker's spare button: explain the move, show the answers, then each in turn."""
        topics = self.table.topics(self.step, self._asked)
        later = topics[topics.index(self._topic) + 1 :] if self._topic else topics
        if self._asked:
            later = [topic for topic in later if topic != LAST_MOVE]
        self._topic = next(iter(later), None)
        if not later and not self._asked:
            self.on_ask(action, viewer, now)

    def on_new(self, action: NewGame, viewer: Viewer, now: float) -> None:
        given = {name: action.get(name) for name in new_game.GAME_SETTINGS}
        self._make_up(
            read_settings(new_game.GAME_SETTINGS, given, viewer.words.table("stepper.labels"))
        )

    def on_open(self, action: Upload, viewer: Viewer, now: float) -> None:
        self._load(read_record(reading.uploaded(action)))

    def on_save(self, action: Tap, viewer: Viewer, now: float) -> None:
        record = self.steps[-1]
        suffix = "" if self._seed is None else f"-{self._seed}"
        self.download = {"name": f"{record.position.game}{suffix}.json", "text": record.pretty()}

    def on_try(self, action: Tap, viewer: Viewer, now: float) -> None:
        choosing = not self._choosing and _can_try(self.step.position)
        self._go(self.index)
        self._choosing = choosing

    def on_pick(self, action: StepperPick, viewer: Viewer, now: float) -> None:
        if not self._choosing:
            raise IllegalMoveError("errors.unknown_action")
        position: Position = self.step.position
        seat = viewer.seat_in(action, len(position.seats))
        if not position.may_claim(seat):
            raise IllegalMoveError("stepper.mia.must_wait", name=position.seats[seat].name)
        pick = self._trying[1] if self._trying and self._trying[0] == seat else Pick()
        pick.apply(action, position.seats[seat].hand)
        self._trying = (seat, pick)

    def on_claim(self, action: Tap, viewer: Viewer, now: float) -> None:
        seat, pick = self._trying or (0, Pick())
        play = self._choosing and pick.play(self.step.position.seats[seat].hand)
        if not play:
            raise IllegalMoveError("stepper.mia.incomplete")
        tried = self.step.then(Claim(seat, play))
        game = play_on(tried, Random(f"{tried.length} {play}"))
        self._load(game, self._seed, self._original or (self.steps[-1], self.index))
        self._go(tried.length)
        self._topic = next(iter(self.table.topics(tried, False)), None)

    def on_original(self, action: Tap, viewer: Viewer, now: float) -> None:
        if self._original:
            record, index = self._original
            self._load(record, self._seed)
            self._go(index)

    def _step_view(self, step: Record[Any], words: Words, asked: bool) -> StepView:
        return {
            "step": step.length,
            "progress": words("stepper.progress", step=step.length, last=len(self.steps) - 1),
            "say": " ".join(self.table.narrate(step, words)),
            "table": self.table.view(step, words, asked),
            "over": step.position.over,
            "asked": asked,
            "can_ask": self.table.has_answers(step.position),
            "can_explain": LAST_MOVE in self.table.topics(step, False),
            "can_try": _can_try(step.position),
            "trying": None,
        }

    def view(self, viewer: Viewer, now: float) -> StepperView:
        words, step = viewer.words, self.step
        view: StepperView = {
            "game": step.position.game,
            "heading": self.table.heading(step.position, words),
            "seed": None if self._seed is None else words("stepper.seed", seed=self._seed),
            "last": len(self.steps) - 1,
            "marks": "".join(mark[:1] or " " for mark in self._marks),
            "reel_name": self._reel_name,
            "forked": self._original is not None,
            "deal": self._deals,
            "form": new_game.form_view(self.settings, words),
            **self._step_view(step, words, self._asked),
            **self._around(words),
        }
        if self._choosing:
            seat, pick = self._trying or (0, Pick())
            hand = step.position.seats[seat].hand
            view["trying"] = {"seat": seat, "pick": pick.view(hand, words)}
        return view

    def _around(self, words: Words) -> AroundStep:
        around: AroundStep = {}
        if self.index + 1 < len(self.steps):
            around["ahead"] = self._step_view(self.steps[self.index + 1], words, False)
        if self.index > 0:
            around["behind"] = self._step_view(self.steps[self.index - 1], words, False)
        if self._sends_reel:
            around["reel"] = reel_of(self._step_view(step, words, False) for step in self.steps)
        if self._topic:
            study = self.table.study(self.step, self._topic, words)
            around["study"] = {
                "topic": f"{self.index} {self._topic}",
                "title": study.title,
                "pages": study.pages,
                "cards": study.cards,
            }
        return around

    def sketch(self, words: Words) -> Sequence[Row]:
        return self.table.sketch(self.step.position, words)

    def describe(self, words: Words) -> str:
        position = self.step.position
        progress = words("stepper.progress", step=self.index, last=len(self.steps) - 1)
        heading = f"{self.table.heading(position, words)} · {progress}"
        story = " ".join(self.table.narrate(self.step, words))
        return "\n".join([heading, story, *self.table.describe(position, words)])
