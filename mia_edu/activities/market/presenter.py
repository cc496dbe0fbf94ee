"""The market's actions, and who may take each."""

from collections.abc import Mapping, Sequence
from typing import Any

from mia_edu import reading
from mia_edu.activities.market import SPEC, saving
from mia_edu.activities.market.game import Game
from mia_edu.activities.market.game_view import game_view, seat_of
from mia_edu.activities.market.saving import SavedMarket
from mia_edu.activities.market.set_up import SetUp
from mia_edu.activities.market.views import (
    AtStall,
    ChooseSweets,
    ChooseTarget,
    MarketView,
    OnOffer,
    PickSweet,
    StudySum,
)
from mia_edu.errors import IllegalMoveError
from mia_edu.games.drawn import sketch_of
from mia_edu.games.sweets.deck import dearest, new_game
from mia_edu.games.sweets.floor import Bell, Floor, Withdraw
from mia_edu.games.sweets.rules import FULL_SET
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.given_record import with_seats
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.messages import Message, Tap
from mia_edu.presenting.seat_views import SeatingTap
from mia_edu.presenting.seats import Player, changed_hands, names_of
from mia_edu.presenting.settings import MAX_SEED
from mia_edu.presenting.sweet_views import Scored, Shelf, trade_facts
from mia_edu.teaching.explain import explain
from mia_edu.teaching.missing import Missing, Problem, read_problem
from mia_edu.teaching.sketch import Row


class Market(Activity[MarketView, SavedMarket]):
    spec = SPEC

    def __init__(self, given: Mapping[str, Any], keeper: Keeper) -> None:
        if given.get("record") is not None:
            at = SPEC.settings["record"].read(given["record"], "record").position
            given = with_seats(given, at.names) | {"target": None, "sweets": dict(at.values)}
        super().__init__(given, keeper)
        if record := self.settings["record"]:
            self.settings["target"] = record.position.target

    def start(self, words: Words, now: float) -> None:
        self._clear()
        if self.settings["seats"]:
            self._deal(words, now)

    def _clear(self) -> None:
        self.set_up = SetUp(SPEC.settings, self.settings, self.keeper)
        self.game: Game | None = None
        self._writer = saving.GameWriter()
        self._games = 0
        # The sum that a seat has asked to have explained. None is a shared screen.
        self._studies: dict[int | None, Problem] = {}

    def _bots(self) -> list[str | None]:
        return self._paces(self.set_up.players)

    def _paces(self, players: Sequence[Player]) -> list[str | None]:
        """Beside a child who has no races, every bot waits for offers and is slow to ring."""
        gentle = any(self.keeper.needs(p.profile).no_races for p in players if p.profile)
        return [("easy" if gentle else p.bot) if p.bot else None for p in players]

    def _deal(self, words: Words, now: float) -> None:
        set_up, seed = self.set_up, self.deal_seed(self._games)
        names, given = names_of(set_up.players, words), not self._games and self.settings["record"]
        record = given.called(names) if given else new_game(names, set_up.sweets, set_up.target)
        self.game, self._writer = Game(Floor(record), self._bots(), seed, now), saving.GameWriter()
        if record.position.over or record.position.owes_chance:
            self.game.next_round(now)
        self._games += 1

    def save(self) -> SavedMarket:
        game = self._writer.save(self.game) if self.game else None
        return {
            "set_up": self.set_up.to_json(),
            "games": self._games,
            "game": game,
            "studies": [{"reader": r, "problem": str(p)} for r, p in self._studies.items()],
        }

    def restore(self, saved: SavedMarket, words: Words, now: float) -> None:
        self._clear()
        self.set_up.restore(saved["set_up"], in_play=bool(saved["game"]))
        self._games = int(saved["games"])
        if self.set_up.seating.is_deserted:
            if self.settings["seats"]:
                self._deal(words, now)
        elif game := saved["game"]:
            if self.set_up.seating.to_json() != saved["set_up"]["seats"]:
                game = {**game, "names": names_of(self.set_up.players, words)}
            self.game = saving.load(game, self._bots(), now)
            self._studies = {s["reader"]: read_problem(s["problem"]) for s in saved["studies"]}
            # The teacher's file may have been edited since, and then its sweets are wanted.
            if self.game.position.values != dearest(self.set_up.sweets, len(self._bots())):
                self.start(words, now)
                return
        self.reconnected(now)

    def reconnected(self, now: float) -> None:
        if self.game and not self.game.finished:
            self.game.pause()

    def look_away(self, viewer: Viewer, now: float) -> None:
        if viewer.seats is None:
            self.reconnected(now)

    def reseat(self, players: Sequence[Player], words: Words, now: float) -> None:
        game, names = self._playing(), names_of(players, words)
        if tuple(names) != game.position.names:
            game.floor.record = game.floor.record.renamed(names)
        for seat in changed_hands(self.set_up.players, players):
            game.hand_over(seat, self._paces(players)[seat], now)
            self._studies.pop(seat, None)
        self.set_up.reseat(players)

    def attend(self, absent: frozenset[int], now: float) -> None:
        self._playing().attend(absent, now)

    def playing(self) -> list[str]:
        return [player.profile for player in self.set_up.players if not player.bot]

    @property
    def is_under_way(self) -> bool:
        return self.game is not None

    @property
    def is_over(self) -> bool:
        return bool(self.game and self.game.finished)

    def wake_at(self) -> float | None:
        return self.game.wake_at() if self.game and None not in self._studies else None

    def tick(self, now: float) -> None:
        self._playing().tick(now)

    def handle(self, action: Message, viewer: Viewer, now: float) -> None:
        game, seat = self.game, None
        if viewer.seats is not None:
            if game is None or (seat := seat_of(game, viewer)) is None:
                raise IllegalMoveError("errors.not_your_seat")
            game.apart = True
        super().handle(action, viewer, now)
        if game and game is self.game:
            game.after_tap(seat, now)

    def _playing(self) -> Game:
        if self.game is None:
            raise IllegalMoveError("errors.unknown_action")
        return self.game

    def _setting_up(self) -> SetUp:
        if self.game:
            raise IllegalMoveError("errors.unknown_action")
        return self.set_up

    def _trader(self, action: AtStall, viewer: Viewer) -> tuple[Game, int]:
        game = self._playing()
        seat = viewer.seat_in(action, len(game.position.names))
        if seat != seat_of(game, viewer):
            raise IllegalMoveError("errors.not_your_seat")
        game.check_may_trade(seat)
        return game, seat

    def on_seat(self, action: SeatingTap, viewer: Viewer, now: float) -> None:
        self._setting_up().seating.apply(action)

    def on_target(self, action: ChooseTarget, viewer: Viewer, now: float) -> None:
        self._setting_up().choose_target(action)

    def on_sweets(self, action: ChooseSweets, viewer: Viewer, now: float) -> None:
        self._setting_up().choose_sweets(action)

    def on_play(self, action: Tap, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        if self.game is None or self.game.finished:
            self._deal(viewer.words, now)

    def on_new(self, action: Tap, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        self._studies.clear()
        if self.settings["seats"]:
            self._deal(viewer.words, now)
        else:
            self.game = None

    def on_review(self, action: Tap, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        if not self._playing().position.over:
            raise IllegalMoveError("errors.unknown_action")
        self.opens = ("stepper", {"record": self._playing().floor.record})

    def on_pause(self, action: Tap, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        self.reconnected(now)

    def on_resume(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._playing().resume(now)

    def on_show(self, action: AtStall, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        game = self._playing()
        if viewer.seat_in(action, len(game.position.names)) == game.holder:
            game.hand_open = True

    def on_pass(self, action: AtStall, viewer: Viewer, now: float) -> None:
        viewer.check_shared()
        game = self._playing()
        if (seat := viewer.seat_in(action, len(game.position.names))) == game.holder:
            game.pass_on(seat)

    def on_pick(self, action: PickSweet, viewer: Viewer, now: float) -> None:
        game, seat = self._trader(action, viewer)
        kinds = list(game.position.values)
        kind = kinds[reading.whole_field(action, "kind", 0, len(kinds) - 1)]
        game.pick(seat, kind, reading.whole_field(action, "place", 0, FULL_SET - 1))

    def on_post(self, action: AtStall, viewer: Viewer, now: float) -> None:
        game, seat = self._trader(action, viewer)
        game.post(seat)

    def on_take(self, action: OnOffer, viewer: Viewer, now: float) -> None:
        game, seat = self._trader(action, viewer)
        game.reach(seat, reading.whole_field(action, "offer", 0, MAX_SEED))

    def on_withdraw(self, action: OnOffer, viewer: Viewer, now: float) -> None:
        game, seat = self._trader(action, viewer)
        game.act(seat, Withdraw(reading.whole_field(action, "offer", 0, MAX_SEED)))

    def on_ring(self, action: AtStall, viewer: Viewer, now: float) -> None:
        game, seat = self._trader(action, viewer)
        if missing := FULL_SET - max(game.position.hands[seat].values()):
            raise IllegalMoveError("market.errors.not_yet", n=missing)
        game.act(seat, Bell())

    def on_next(self, action: Tap, viewer: Viewer, now: float) -> None:
        game = self._playing()
        if not game.position.trading:
            game.move_on(None if viewer.seats is None else seat_of(game, viewer), now)

    def _reader(self, viewer: Viewer) -> int | None:
        return None if viewer.seats is None else min(viewer.seats, default=-1)

    def on_study(self, action: StudySum, viewer: Viewer, now: float) -> None:
        """Explain a sum that is on screen, or with no topic, go back to the game."""
        if action.get("topic") is None:
            self._studies.pop(self._reader(viewer), None)
            return
        problems = self._problems(self._playing(), viewer)
        topic = reading.choice_field(action, "topic", problems)
        self._studies[self._reader(viewer)] = problems[topic]

    def _problems(self, game: Game, viewer: Viewer) -> dict[str, Problem]:
        if not game.position.trading:
            scored = Scored.of(game.floor.record)
            distance = Missing.of(min(scored.fact.result, scored.target), "+", scored.target)
            return {"score": scored.fact, "distance": distance}
        seat = seat_of(game, viewer)
        if seat is None or (game.takes_goes and not game.hand_open):
            raise IllegalMoveError("errors.not_your_seat")
        hand, *_, swap = game.floor.sight(seat)
        problems: dict[str, Problem] = {"box": Missing.of(max(hand.values()), "+", FULL_SET)}
        if swap:
            problems["gave"], problems["got"] = trade_facts(hand, swap.gave, swap.got, swap.cards)
        return problems

    def moment(self) -> object:
        game = self.game
        return self._games, game and (game.position.round, game.position.trading, game.finished)

    def view(self, viewer: Viewer, now: float) -> MarketView:
        if self.game is None:
            return self.set_up.view(viewer.words)
        view = game_view(self.game, self.set_up.players, viewer, now)
        if problem := self._studies.get(self._reader(viewer)):
            view["study"] = explain(problem, viewer.words.lang).to_json()
        return view

    def sketch(self, words: Words) -> Sequence[Row]:
        return sketch_of(self.game.floor.record, words) if self.game else super().sketch(words)

    def describe(self, words: Words) -> str:
        if self.game is None:
            return self.set_up.describe(words)
        position = self.game.position
        heading = words("sweets.heading", target=position.target)
        title = f"{heading} · {words('market.round', round=position.round)}"
        return "\n".join([title, *Shelf(position.values, words).describe(position)])
