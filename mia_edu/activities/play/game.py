"""A match with its players, its bots and a clock that can be paused."""

from collections.abc import Mapping, Sequence
from random import Random

from mia_edu import reading
from mia_edu.activities.play.match import Match, Terms
from mia_edu.activities.play.options import MOST_SEATS, Options
from mia_edu.activities.play.robots import STRENGTHS, Move, Robots
from mia_edu.activities.play.rounds import Stopwatch
from mia_edu.activities.play.saves import (
    SavedMiaGame,
)
from mia_edu.games.facts import Fact
from mia_edu.games.mia.deck import new_game
from mia_edu.games.mia.racing import Bot
from mia_edu.games.mia.rules import Position
from mia_edu.games.records import Record, record_from_json
from mia_edu.locale import Words
from mia_edu.presenting.seats import Player, Seating, changed_hands, names_of, read_seats
from mia_edu.presenting.settings import MAX_SEED
from mia_edu.reading import Json
from mia_edu.teaching.stage_decks import DECK_STAGES


class Game:
    """It starts paused. The match inside it goes by `clock`, and so knows nothing of pauses."""

    def __init__(self, record: Record[Position], players: Sequence[Player], terms: Terms) -> None:
        self.players = tuple(players)
        self.clock = Stopwatch()
        # What the clock read when something last happened, which a restart comes back to.
        self.time = 0.0
        self.match = Match(record, terms, 0)
        self._robots = Robots(self.match, _strengths(players))
        self._saved_record: tuple[Record[Position], Json] | None = None

    @classmethod
    def deal(
        cls,
        players: Sequence[Player],
        options: Options,
        weak: Sequence[Fact],
        seconds: int,
        seed: int,
        words: Words,
    ) -> "Game":
        """A stage's deck leans toward the `weak` facts, which are among its own."""
        rng = Random(str(seed))
        deck, focus = options.deck(weak, rng)
        names = names_of(players, words)
        record = new_game(options.mode(len(players)), names, deck, rng)
        calm = options["pace"] == "calm"
        return cls(record, players, _terms(players, seed, calm, seconds, focus, options.stage))

    @classmethod
    def going_on(
        cls,
        record: Record[Position],
        players: Sequence[Player],
        options: Options,
        seconds: int,
        seed: int,
    ) -> "Game":
        """From an author's record, whose cards come as they lie."""
        calm = options["pace"] == "calm"
        return cls(record, players, _terms(players, seed, calm, seconds, frozenset(), None))

    @property
    def over(self) -> bool:
        return self.match.phase == "over"

    @property
    def paused(self) -> bool:
        return not self.clock.running and not self.over

    def seat_bots(self, authored: Mapping[int, Bot]) -> None:
        self._robots.authored = authored

    def reseat(self, players: Sequence[Player], words: Words, now: float) -> None:
        match, names = self.match, names_of(players, words)
        if names != [seat.name for seat in match.position.seats]:
            match.record = match.record.renamed(names)
        for seat in changed_hands(self.players, players):
            match.hand_over(seat, bool(players[seat].profile), self.clock.read(now))
        self.players = tuple(players)
        self._robots.reseat(_strengths(players))

    def _next_move(self) -> Move | None:
        wake, bot = self.match.wake_at(), self._robots.next_move()
        if wake is None or (bot and bot[0] <= wake):
            return bot
        return wake, self.match.tick

    def wake_at(self) -> float | None:
        move = self._next_move()
        return self.clock.moment(move[0]) if move else None

    def tick(self, now: float) -> None:
        self.time = self.clock.read(now)
        # Whatever begins here is timed from now, so a long silence moves the game on only a little.
        while (move := self._next_move()) and (due := self.clock.moment(move[0])) is not None:
            if due > now:
                return
            move[1](max(move[0], self.clock.read(now)))

    def save(self) -> SavedMiaGame:
        match, terms = self.match, self.match.terms
        if not self._saved_record or self._saved_record[0] is not match.record:
            self._saved_record = match.record, match.record.to_json()
        return {
            **match.save(self.time),
            "time": self.time,
            "record": self._saved_record[1],
            "players": [player.to_json() for player in self.players],
            "seed": str(terms.seed),
            "calm": terms.calm,
            "seconds": terms.seconds,
            "focus": sorted(map(str, terms.focus)),
            "stage": terms.stage,
        }

    @classmethod
    def restore(cls, saved: SavedMiaGame, seating: Seating, words: Words) -> "Game | None":
        """With its players as they are now. A game whose children are all gone is None."""
        dealt_to = read_seats(saved["players"], MOST_SEATS, STRENGTHS)
        if not (players := seating.followed(dealt_to)):
            return None
        renamed = {} if players == dealt_to else {"players": names_of(players, words)}
        record = record_from_json(saved["record"] | renamed)
        if not isinstance(record.position, Position) or len(players) != len(record.position.seats):
            raise ValueError("the record is not these players' game")
        seed = reading.whole_field(saved, "seed", 0, 2 * MAX_SEED)
        seconds = reading.as_seconds(saved["seconds"], "seconds")
        focus = frozenset(map(Fact.parse, saved["focus"]))
        stage = saved["stage"] and reading.choice_field(saved, "stage", DECK_STAGES)
        game = cls(
            record, players, _terms(players, seed, bool(saved["calm"]), seconds, focus, stage)
        )
        game.time = reading.as_seconds(saved["time"], "time")
        game.clock = Stopwatch(game.time)
        game.match.restore(saved, game.time)
        return game


def _strengths(players: Sequence[Player]) -> dict[int, str]:
    return {seat: player.bot for seat, player in enumerate(players) if player.bot}


def _terms(
    players: Sequence[Player],
    seed: int,
    calm: bool,
    seconds: float,
    focus: frozenset[Fact],
    stage: str | None,
) -> Terms:
    children = frozenset(seat for seat, player in enumerate(players) if not player.bot)
    return Terms(seed, children, tuple(p.head_start for p in players), calm, seconds, focus, stage)
