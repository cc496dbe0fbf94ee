"""Playing the solitaire: taps, hints, undo, and the next table."""

from collections.abc import Sequence
from random import Random
from typing import Any

from mia_edu import reading
from mia_edu.activities.solitaire import SPEC, choosing
from mia_edu.activities.solitaire.credit import Credit
from mia_edu.activities.solitaire.game import Game
from mia_edu.activities.solitaire.panel import diagnosis_of, panel_view, spoken
from mia_edu.activities.solitaire.turn import Note, Turn, target_view
from mia_edu.activities.solitaire.tutorial import Tutorial, first_game
from mia_edu.activities.solitaire.views import (
    Aim,
    ChooseTable,
    DealTable,
    OpenMenu,
    PickOrType,
    SavedSolitaire,
    SolitaireView,
)
from mia_edu.errors import IllegalMoveError
from mia_edu.games.cards import HIGHEST_LARGE_CARD
from mia_edu.games.drawn import sketch_of
from mia_edu.games.records import Record
from mia_edu.games.solitaire.dealer import SIZES
from mia_edu.games.solitaire.rules import Position, Solve
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.messages import Message, Tap
from mia_edu.presenting.picking import Pick
from mia_edu.presenting.solitaire_views import SolitaireTableView, table_lines, table_view
from mia_edu.teaching.answers import Outcome
from mia_edu.teaching.levels import LEVELS
from mia_edu.teaching.sketch import Row
from mia_edu.teaching.solitaire_deals import Recipe

# The clock stops when nothing has been touched for this long.
IDLE_SECONDS = 180
# A play counts as missed only if the child looked for this long before giving the table up.
LOOKING_SECONDS = 20


class Solitaire(Activity[SolitaireView, SavedSolitaire]):
    spec = SPEC
    _drawn: tuple[Position, Words, SolitaireTableView] | None = None

    def start(self, words: Words, now: float) -> None:
        self.choices = choosing.TableChoices(self.settings)
        wanted = self.settings["tutorial"]
        if wanted is None:
            has_played = SPEC.name in self.mastery.activities
            wanted = not (has_played or self.settings["code"] or self.settings["size"])
        if record := self.settings["record"]:
            self._begin(Game(record, None), now)
        elif wanted:
            self._begin(first_game(), now, Tutorial())
        else:
            self._deal(self._next_recipe(now), now)

    def save(self) -> SavedSolitaire:
        return {
            "game": self.game.to_json(),
            "turn": self.turn.to_json(self.game.hand),
            "in_menu": self._in_menu,
            "credit": self.credit.to_json(),
            "chosen": self.choices.chosen(),
            "tutorial": sorted(self.tutorial.seen) if self.tutorial else None,
            "seconds": round(self._seconds, 1),
        }

    def restore(self, saved: SavedSolitaire, words: Words, now: float) -> None:
        self.choices = choosing.TableChoices(self.settings)
        for name, value in saved["chosen"].items():
            if value is not None:
                self.choices.choose(name, value)
        tutorial = None if saved["tutorial"] is None else Tutorial(set(saved["tutorial"]))
        self._begin(Game.from_json(saved["game"]), now, tutorial)
        self.credit = Credit.from_json(saved["credit"])
        self._seconds = reading.as_seconds(saved["seconds"], "seconds")
        if saved["turn"]:
            self.turn = Turn.from_json(saved["turn"], self.game.position, self.game.hand)
        self._in_menu = bool(saved["in_menu"])

    def reconnected(self, now: float) -> None:
        self._touched = now

    def _next_recipe(self, now: float, hopeless: bool = False) -> Recipe:
        needs, date = self.needs, self.keeper.date_of(now)
        return self.choices.recipe(self.mastery, needs, date, Random(), hopeless)

    def _deal(self, recipe: Recipe, now: float) -> None:
        self._begin(Game(Record(recipe.deal(), notes={"code": recipe.code}), recipe.code), now)

    def _begin(self, game: Game, now: float, tutorial: Tutorial | None = None) -> None:
        self._recipe = Recipe.from_code(game.code) if game.code else None
        self.game, self.tutorial, self.credit = game, tutorial, Credit()
        self._seconds, self._touched = 0.0, now
        self._go(game.index, now)

    def _go(self, index: int, now: float) -> None:
        self.game.index = max(0, min(index, len(self.game.steps) - 1))
        self.turn, self._arrived, self._in_menu = Turn(), now, False

    def _clock(self, now: float) -> float:
        running = 0 if self.game.position.won else min(max(now - self._touched, 0), IDLE_SECONDS)
        return self._seconds + running

    def handle(self, action: Message, viewer: Viewer, now: float) -> None:
        self._seconds, self._touched = self._clock(now), now
        super().handle(action, viewer, now)

    def _log(self, move: Solve, outcome: Outcome, now: float, **details: Any) -> None:
        # In the first game the finger gives the answers, so they say nothing about the child.
        if not self.tutorial:
            asked = str(self.game.position.cards[move.cell].card)
            self.log(move.play.fact, outcome, now, asked=asked, **details)

    def on_aim(self, action: Aim, viewer: Viewer, now: float) -> None:
        position, turn = self.game.position, self.turn
        cell = position.read_cell(action)
        half = None if action.get("half") is None else reading.whole_field(action, "half", 0, 1)
        if not position.at(cell):
            return  # a second tap on a card that has just flown off
        if half is None and turn.target and turn.target[0] == cell and self._move():
            self.on_check(action, viewer, now)  # Enter, with everything chosen
            return
        turn.aim(position, self.game.hand, cell, half)
        if self.tutorial and turn.note and turn.is_blocked:
            self.tutorial.seen.add(turn.note.kind)

    def on_pick(self, action: PickOrType, viewer: Viewer, now: float) -> None:
        """A tap on the hand or a sign, or a typed {"number": 8}."""
        hand, pick = self.game.hand, self.turn.pick
        if "number" in action:
            number = str(reading.whole_field(action, "number", 0, HIGHEST_LARGE_CARD))
            places = [place for place, card in enumerate(hand) if card == number]
            if not places:
                return
            action = {"card": min(places, key=lambda place: place in pick.values)}
        pick.apply(action, hand, keep=self.turn.hinted_place(hand))
        if self.turn.is_blocked:
            self.turn.note = None

    def on_clear(self, action: Tap, viewer: Viewer, now: float) -> None:
        self.turn.pick, self.turn.target, self.turn.note = Pick(), None, None

    def _move(self) -> Solve | None:
        play = self.turn.pick.play(self.game.hand)
        return Solve(self.turn.target[0], play) if play and self.turn.target else None

    def on_check(self, action: Tap, viewer: Viewer, now: float) -> None:
        position, turn, move = self.game.position, self.turn, self._move()
        if not move or not turn.target:
            return
        fact = move.play.fact
        if any(option.met_by(fact) for option in position.open_options(move.cell)):
            self._play(move, now)
        elif position.cards[move.cell].card.met_by(fact):
            self.credit.aid(move)
            turn.aim(position, self.game.hand, move.cell, 1 - turn.target[1])
        else:
            slip = diagnosis_of(position, turn.target, move.play, viewer.words).slip
            self._log(move, "wrong", now, given=str(move.play), slip=slip)
            self.credit.aid(move)
            turn.pick, turn.note = Pick(), Note("wrong", turn.target, move.play)

    def _play(self, move: Solve, now: float) -> None:
        places = tuple(self.turn.pick.values)
        if outcome := self.credit.outcome(move):
            self._log(move, outcome, now, given=str(move.play))
        self.game.play(move, places)
        self._go(self.game.index, now)
        self.turn = Turn(note=Note("right", play=move.play), drawn=places)

    def on_hint(self, action: Tap, viewer: Viewer, now: float) -> None:
        if not self.settings["hints"]:
            raise IllegalMoveError("solitaire.errors.no_hints")
        move = self.turn.hinted or self.game.winning_move(self._liking)
        if move:
            self.credit.aid(move)
            self.turn.climb(self.game.position, self.game.hand, move)
        else:
            self.turn = Turn(note=Note("no_way"))

    def _liking(self, move: Solve) -> int:
        """A hint favours the card that the child chose, then the deck's facts, then easy ones."""
        chosen = self.turn.target is not None and self.turn.target[0] == move.cell
        taught = self._recipe.facts if self._recipe else LEVELS["all"].facts()
        fact = move.play.fact
        return 4 * chosen + 2 * (fact in taught) + (fact in LEVELS["counting-on"].facts())

    def on_undo(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._go(self.game.index - 1, now)

    def on_redo(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._go(self.game.index + 1, now)

    def on_rewind(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._go(self.game.last_winnable() or 0, now)

    def on_restart(self, action: Tap, viewer: Viewer, now: float) -> None:
        credit = self.credit
        self._begin(Game(self.game.steps[0], self.game.code), now, self.tutorial)
        self.credit = credit

    def on_watch(self, action: Tap, viewer: Viewer, now: float) -> None:
        if not self.game.position.over:
            raise IllegalMoveError("errors.unknown_action")
        self.opens = ("stepper", {"record": self.game.record})

    def on_menu(self, action: OpenMenu, viewer: Viewer, now: float) -> None:
        self._in_menu = bool(action.get("open"))

    def on_choose(self, action: ChooseTable, viewer: Viewer, now: float) -> None:
        self.choices.choose(action.get("name"), action.get("value"))

    def on_tutorial(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._begin(first_game(), now, Tutorial())

    def on_deal(self, action: DealTable, viewer: Viewer, now: float) -> None:
        """A new table: as chosen, of another "size", or the one with a "code"."""
        if "size" in action:
            self.choices.choose("size", action["size"])
        if action.get("code"):
            recipe = self.choices.coded(action["code"])
        else:
            recipe = self._next_recipe(now, hopeless=self.game.last_winnable() is None)
        if recipe.code == self.game.code:
            self.on_restart(action, viewer, now)
            return
        moves = list(self.game.position.moves())
        if len({move.play for move in moves}) == 1 and now - self._arrived >= LOOKING_SECONDS:
            self._log(moves[0], "missed", now)
        self._deal(recipe, now)

    @property
    def is_over(self) -> bool:
        return self.game.position.won and not self.tutorial

    def moment(self) -> object:
        return self.game.code, self.game.index

    def _table(self, position: Position, words: Words) -> SolitaireTableView:
        """Most taps only pick a card, and leave the table as it was drawn."""
        if not (self._drawn and self._drawn[0] is position and self._drawn[1] == words):
            self._drawn = position, words, table_view(position, words)
        return self._drawn[2]

    def view(self, viewer: Viewer, now: float) -> SolitaireView:
        words, game, turn = viewer.words, self.game, self.turn
        position, panel = game.position, panel_view(game, turn, words)
        coach = self.tutorial and not position.won and self.tutorial.view(game, turn, words)
        say = spoken(game, turn, panel, words)
        view: SolitaireView = {
            "code": game.code,
            "step": game.index,
            "total": len(position.cards),
            "progress": words("solitaire.panel.left", n=position.count),
            "table": self._table(position, words),
            "target": target_view(turn.target),
            "pick": turn.pick.view(game.hand, words),
            "drawn": list(turn.drawn),
            "panel": panel,
            "say": f"{say} {coach['text']}" if coach else say,
            "coach": coach or None,
            "can_redo": game.can_redo,
            "can_rewind": game.outlook == "lost" and game.last_winnable() is not None,
            "hints": self.settings["hints"],
            "bigger": self._bigger(),
        }
        if self.settings["clock"] and not self.needs.no_races:
            runs_for = 0 if position.won else max(0, round(self._touched + IDLE_SECONDS - now))
            view["clock"] = {"seconds": int(self._clock(now)), "runs_for": runs_for}
        if self.settings["finale"]:
            view["finale"] = True
            if panel["kind"] == "no_way":
                panel["can_watch"] = False
        elif self._in_menu:
            view["menu"] = self.choices.view(words)
        return view

    def _bigger(self) -> int | None:
        """The size to offer after a win."""
        size = self.game.position.shape.rows + 1
        return (
            size if not self.tutorial and self.choices.is_free("size") and size in SIZES else None
        )

    def sketch(self, words: Words) -> Sequence[Row]:
        return sketch_of(self.game.record, words)

    def describe(self, words: Words) -> str:
        name = words("solitaire.labels.tutorial") if self.tutorial else self.game.code
        heading = " · ".join(filter(None, (words("solitaire.title"), name)))
        return "\n".join([heading, *table_lines(self.game.position, words)])
