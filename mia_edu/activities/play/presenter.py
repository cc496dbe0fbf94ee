"""The actions of live ¡Mía!, and who may send each."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mia_edu import reading
from mia_edu.activities.play import SPEC
from mia_edu.activities.play.actions import (
    MiaChoices,
    MiaMoveOn,
    MiaPick,
    MiaSeatTap,
    MiaStudy,
    OwnDeck,
)
from mia_edu.activities.play.game import Game
from mia_edu.activities.play.options import MOST_SEATS, Options
from mia_edu.activities.play.review import review_view
from mia_edu.activities.play.robots import STRENGTHS
from mia_edu.activities.play.saves import SavedLiveMia
from mia_edu.activities.play.table_view import TableView
from mia_edu.activities.play.views import LiveMiaView, MiaPowers
from mia_edu.errors import IllegalMoveError
from mia_edu.games.cards import HIGHEST_LARGE_CARD, Play
from mia_edu.games.drawn import sketch_of
from mia_edu.games.mia.deck import house_deck
from mia_edu.games.mia.deck_sheet import write_deck
from mia_edu.games.mia.rules import MOST_PLAYERS
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.given_record import with_seats
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.messages import Message, Tap
from mia_edu.presenting.seat_views import SeatingTap
from mia_edu.presenting.seats import Player, Seating, changed_hands, names_of, with_profiles
from mia_edu.presenting.settings import MAX_SEED
from mia_edu.reading import Json
from mia_edu.teaching.asked import card_asked
from mia_edu.teaching.deck_choice import can_race, step_to_share, weak_among
from mia_edu.teaching.diagnosis import diagnose
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.sketch import Row


class LiveMia(Activity[LiveMiaView, SavedLiveMia]):
    spec = SPEC

    def __init__(self, given: Mapping[str, Any], keeper: Keeper) -> None:
        if given.get("record") is not None:
            at = SPEC.settings["record"].read(given["record"], "record").position
            given = with_seats(given, [seat.name for seat in at.seats]) | {"mode": at.mode}
        super().__init__(given, keeper)

    def start(self, words: Words, now: float) -> None:
        self._set_up()
        self._follow_children(now)
        if self.settings["seats"]:
            self._deal(words, now)

    def _children(self) -> list[tuple[Mastery, Needs]]:
        """A guest has no profile yet, and so no answers."""
        profiles = [player.profile for player in self.seating.players if not player.bot]
        return [
            (self.keeper.mastery(p), self.keeper.needs(p)) if p else (Mastery(), Needs())
            for p in profiles
        ]

    def _follow_children(self, now: float) -> None:
        """A game that has no set-up screen, or has a seed, is the same for whoever plays it."""
        children, date = self._children(), self.keeper.date_of(now)
        if any(needs.no_races for _, needs in children):
            self.options.keep_calm()
        if self.settings["seats"] or self.settings["seed"] is not None:
            return
        step = step_to_share(children, date)
        races = step.stage != "within-100" and all(can_race(*child, date) for child in children)
        self.options.follow(step, "race" if races else "calm")

    def _set_up(self) -> None:
        most = MOST_PLAYERS.get(self.settings["mode"], MOST_SEATS)
        self.seating = Seating(self.settings["seats"], self.keeper, most, STRENGTHS, bots=1)
        self.options = Options(self.settings)
        self.game: Game | None = None
        # The set-up screen is showing. A game behind it is kept until another is dealt.
        self._choosing = True
        self._dealt = 0
        # The play that each viewer has asked to have explained, after the game.
        self._studying: dict[frozenset[int] | None, Play] = {}

    def save(self) -> SavedLiveMia:
        return {
            "face": self.keeper.profile,
            "seats": self.seating.to_json(),
            "options": self.options.save(),
            "game": self.game.save() if self.game else None,
            "choosing": self._choosing,
            "dealt": self._dealt,
            "studying": [
                {"seats": None if seats is None else sorted(seats), "play": str(play)}
                for seats, play in self._studying.items()
            ],
        }

    def restore(self, saved: SavedLiveMia, words: Words, now: float) -> None:
        self._set_up()
        handed_over = self.seating.restore(saved["seats"], saved["face"])
        self.options.restore(saved["options"])
        self._follow_children(now)
        self.game = Game.restore(saved["game"], self.seating, words) if saved["game"] else None
        if self.game:
            self.game.seat_bots(self.settings["authored"] or {})
        self._choosing = bool(saved["choosing"]) or not self.game or handed_over
        self._dealt = reading.whole_field(saved, "dealt", 0, MAX_SEED)
        for study in saved["studying"]:
            seats = None if study["seats"] is None else frozenset(study["seats"])
            self._studying[seats] = Play.parse(study["play"], HIGHEST_LARGE_CARD)
        if self.settings["seats"] and not self.game:
            self._deal(words, now)

    def dealt(self) -> int:
        return self._dealt

    def playing(self) -> list[str]:
        players = self.game.players if self.game and not self._choosing else self.seating.players
        return [player.profile for player in players if not player.bot]

    def handle(self, action: Message, viewer: Viewer, now: float) -> None:
        super().handle(action, viewer, now)
        if self.game:
            self.game.time = self.game.clock.read(now)

    def reconnected(self, now: float) -> None:
        if self.game:
            self.game.clock.stop(now)
            self.game.time = self.game.clock.read(now)

    def look_away(self, viewer: Viewer, now: float) -> None:
        if viewer.seats is None:
            self.reconnected(now)
        elif self.game:
            self.game.match.look_away(viewer.seats)

    def reseat(self, players: Sequence[Player], words: Words, now: float) -> None:
        self.seating.players[:] = players
        game = self._playing()
        for seat in changed_hands(game.players, players):
            self._studying.pop(frozenset({seat}), None)
        game.reseat(players, words, now)
        self._log_notes(game, now)

    def attend(self, absent: frozenset[int], now: float) -> None:
        game = self._playing()
        game.match.attend(absent, game.clock.read(now))
        self._log_notes(game, now)

    @property
    def is_over(self) -> bool:
        return bool(self.game and self.game.over)

    @property
    def is_race(self) -> bool:
        return bool(self.game and not self.game.match.terms.calm)

    def _deal(self, words: Words, now: float) -> None:
        seed, facts = self.deal_seed(self._dealt), self.options.stage_facts
        # A seed repeats its deal, whatever the children have answered since.
        children = self._children() if facts and self.settings["seed"] is None else []
        date = self.keeper.date_of(now)
        weak = [fact for mastery, _ in children for fact in weak_among(mastery, facts, date)]
        players, seated = self.seating.players, [needs for _, needs in self._children()]
        if any(needs.no_races for needs in seated):
            self.options.keep_calm()
        seconds = self.settings["seconds"] + max((n.extra_seconds for n in seated), default=0)
        if self.settings["record"] and not self._dealt:
            record = self.settings["record"].after_chance().called(names_of(players, words))
            game = Game.going_on(record, players, self.options, seconds, seed)
        else:
            game = Game.deal(players, self.options, weak, seconds, seed, words)
        game.seat_bots(self.settings["authored"] or {})
        self.game, self._choosing, self._studying = game, False, {}
        self._dealt += 1

    def _playing(self) -> Game:
        if not self.game or self._choosing:
            raise IllegalMoveError("errors.unknown_action")
        return self.game

    # Set-up, and all else that changes the game for everybody, is for a shared screen alone.

    def _check_setting_up(self, viewer: Viewer) -> None:
        viewer.check_shared()
        if not self._choosing:
            raise IllegalMoveError("errors.unknown_action")

    def on_seat(self, action: SeatingTap, viewer: Viewer, now: float) -> None:
        self._check_setting_up(viewer)
        self.seating.apply(action)
        self._follow_children(now)

    def on_choose(self, action: MiaChoices, viewer: Viewer, now: float) -> None:
        self._check_setting_up(viewer)
        self.options.apply(action)

    def on_deck(self, action: OwnDeck, viewer: Viewer, now: float) -> None:
        self._check_setting_up(viewer)
        self.options.load_deck(reading.uploaded(action) if "data" in action else None)

    def on_template(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._check_setting_up(viewer)
        words = viewer.words
        self.download = {"name": words("decks.file"), "text": write_deck(house_deck(), words)}

    def on_start(self, action: Tap, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        # A second tap on the button must not deal again.
        if not self.game or self.game.over or self.game.paused:
            self._deal(viewer.words, now)
            self.on_resume(action, viewer, now)

    def on_set_up(self, action: Tap, viewer: Viewer, now: float) -> None:
        self.on_pause(action, viewer, now)
        self._choosing = not self.settings["seats"]
        self._follow_children(now)

    def on_pause(self, action: Tap, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        self.reconnected(now)

    def on_resume(self, action: Tap, viewer: Viewer, now: float) -> None:
        if viewer.seats == frozenset() or not self.game:
            raise IllegalMoveError("errors.unknown_action")
        guests = self.game.players
        self.game.players = with_profiles(guests, self.keeper)
        if tuple(self.seating.players) == guests:
            self.seating.players[:] = self.game.players
        self._choosing = False
        self.game.clock.run(now)

    def on_stepper(self, action: Tap, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        if not self._playing().over:  # the stepper shows every hand
            raise IllegalMoveError("errors.unknown_action")
        self.opens = ("stepper", {"record": self._playing().match.record})

    def on_study(self, action: MiaStudy, viewer: Viewer, now: float) -> None:
        if action.get("play") is None:
            self._studying.pop(viewer.seats, None)
        else:
            self._studying[viewer.seats] = Play.parse(action["play"], HIGHEST_LARGE_CARD)

    def on_shout(self, action: MiaSeatTap, viewer: Viewer, now: float) -> None:
        self._act(action, viewer, now, self._playing().match.shout)

    def on_pass(self, action: MiaSeatTap, viewer: Viewer, now: float) -> None:
        self._act(action, viewer, now, self._playing().match.give_up)

    def on_tap(self, action: MiaPick, viewer: Viewer, now: float) -> None:
        match = self._playing().match
        self._act(action, viewer, now, lambda seat, time: match.tap(seat, action, time))

    def _act(
        self, action: MiaSeatTap, viewer: Viewer, now: float, act: Callable[[int, float], None]
    ) -> None:
        game = self._playing()
        seat = viewer.seat_in(action, len(game.players))
        if game.players[seat].bot:
            raise IllegalMoveError("errors.not_your_seat")
        round_ = game.match.round
        if round_ and not game.paused and reading.field(action, "round") == round_.number:
            act(seat, game.clock.read(now))
            self._log_notes(game, now)

    def on_next(self, action: MiaMoveOn, viewer: Viewer, now: float) -> None:
        game = self._playing()
        seats = [seat for seat in range(len(game.players)) if viewer.controls(seat)]
        if seats and not game.paused and reading.field(action, "beat") == game.match.beat:
            game.match.move_on(seats, game.clock.read(now))
            self._log_notes(game, now)

    def wake_at(self) -> float | None:
        return self.game.wake_at() if self.game else None

    def tick(self, now: float) -> None:
        if self.game:
            self.game.tick(now)
            self._log_notes(self.game, now)

    def _log_notes(self, game: Game, now: float) -> None:
        notes, game.match.unlogged = game.match.unlogged, []
        for note in notes:
            details: Json = {"asked": card_asked(note.target, note.mirror)}
            if note.outcome != "missed":
                details["given"] = str(note.play)
            if note.outcome == "wrong":
                numbers = game.match.position.numbers
                details["slip"] = diagnose(
                    note.play, note.target, Words("en"), note.card, numbers
                ).slip
            if profile := game.players[note.seat].profile:
                self.log(note.play.fact, note.outcome, now, profile, **details)

    def moment(self) -> object:
        return self._dealt, self._choosing, self.game and self.game.over

    def view(self, viewer: Viewer, now: float) -> LiveMiaView:
        words, game = viewer.words, self.game
        if self._choosing or not game:
            return {
                "screen": "set-up",
                "seating": self.seating.view(words),
                "options": self.options.view(len(self.seating.players), words),
                "can_go_back": bool(game and not game.over),
                "say": words("play.labels.title"),
            }
        powers = MiaPowers(shared=viewer.seats is None, can_set_up=not self.settings["seats"])
        if game.over:
            return review_view(game, viewer, self._studying.get(viewer.seats), powers)
        return TableView(game, viewer, now).to_json(powers)

    def sketch(self, words: Words) -> Sequence[Row]:
        return sketch_of(self.game.match.record, words) if self.game else super().sketch(words)

    def describe(self, words: Words) -> str:
        if self._choosing or not self.game:
            return words(
                "play.describe.set_up", names=words.join(names_of(self.seating.players, words))
            )
        position = self.game.match.position
        names = names_of(self.game.players, words)
        scores = (f"{name} {seat.score}" for name, seat in zip(names, position.seats, strict=True))
        return words(
            "play.describe.over" if self.game.over else "play.describe.round",
            mode=words(f"mia.modes.{position.mode}"),
            pace=words("play.paces.calm" if self.game.match.terms.calm else "play.paces.race"),
            round=position.round,
            scores=", ".join(scores),
        )
