"""A game of ¡Mía! as it is played aloud: who shouted first, whose time is up, what comes next.

Children and bots play through the same four methods: `shout`, `tap`, `give_up` and `extra_time`.
In a race a tap often comes a moment too late, so one that cannot be played is ignored.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import get_args

from mia_edu import reading
from mia_edu.activities.play.rounds import Note, Round
from mia_edu.activities.play.saves import SavedMatch, SavedPhase
from mia_edu.activities.play.views import Finish, Phase
from mia_edu.games.cards import EXTRA_TIME, WILDS, Play
from mia_edu.games.facts import Fact
from mia_edu.games.mia.moves import Claim, ExtraTime, Move, Reveal, TimeUp
from mia_edu.games.mia.rules import EXTRA_TIME_SECONDS, Position
from mia_edu.games.mia.stacking import stacked, stacked_for_all
from mia_edu.games.records import Record
from mia_edu.presenting.picking import PickTap

HEAD_START_STEP = 3.0
# How long each phase that only shows something stays, unless the children move on.
SHOWN_FOR = {"deal": 1.5, "special": 3.5, "right": 4.5, "wrong": 10.0, "nobody": 5.0}
_EXTRA_TO_READ_A_SCORE = 2.5
_EXTRA_TO_CHOOSE_A_WILD = 4.0
_EXTRA_FOR_RUNNERS_UP = 3.0
# A card is covered at last, so that one child who has wandered off does not stop the others.
_LONGEST_RACE, _LONGEST_HOPELESS_RACE, _LONGEST_TURN = 40.0, 15.0, 120.0
# A play counts against mastery only if the child had this long to see it.
_FAIR_CHANCE = 10.0
# And only if they have tapped within this many cards.
_ROUNDS_PRESENT = 2
# With a small deck of one's own, Canadá 47 can reach hands that solve no card.
_MOST_CARDS_UNWON = 60


@dataclass(frozen=True)
class Terms:
    """What was agreed before the deal."""

    seed: int
    children: frozenset[int]
    head_starts: tuple[int, ...]
    calm: bool = False
    seconds: float = 8.0  # to show the working
    focus: Collection[Fact] = ()  # the facts that the deck is stacked toward
    stage: str | None = None


class Match:
    def __init__(self, record: Record[Position], terms: Terms, now: float) -> None:
        self.record, self.terms = record, terms
        self.notes: list[Note] = []
        # The notes that count toward mastery, until they are collected.
        self.unlogged: list[Note] = []
        self.round: Round | None = None
        self.claim: Claim | None = None
        # Counts what has been shown, so that two taps on "next" skip only one thing.
        self.beat = 0
        self._last_won = record.position.round
        self._absent: frozenset[int] = frozenset()
        self._last_seen = dict.fromkeys(terms.children, record.position.round)
        self._enter("over" if record.position.over else "deal", now)

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def floor(self) -> int | None:
        """The seat that is showing its working."""
        return self.round.queue[0] if self.round and self.round.queue and self._open else None

    @property
    def _open(self) -> bool:
        return self.phase == "open"

    def rng(self, *purpose: object) -> Random:
        """Chance that depends on the seed alone, so that a saved game needs no other state."""
        return Random(repr((self.terms.seed, *purpose)))

    def handicap(self, seat: int) -> float:
        """How long a seat must wait on each card for those with a head start."""
        starts = self.terms.head_starts
        return 0.0 if self.terms.calm else (max(starts) - starts[seat]) * HEAD_START_STEP

    def may_shout(self, seat: int, now: float) -> bool:
        round_ = self.round
        return bool(
            round_
            and self.phase in ("open", "wrong", "right")
            and not self.terms.calm
            and seat not in round_.queue
            and round_.out.get(seat, "passed") == "passed"
            and self.position.extra_time in (None, seat)
            and round_.thinking.read(now) >= self.handicap(seat) - 1e-3
        )

    def shout(self, seat: int, now: float) -> None:
        if not (self.round and self.may_shout(seat, now)):
            return
        self.round.out.pop(seat, None)
        self.round.queue.append(seat)
        self.round.shouted_at[seat] = round(self.round.thinking.read(now), 1)
        self._last_seen[seat] = self.round.number
        if self.floor == seat:
            self._go_on(now)

    def tap(self, seat: int, choice: PickTap, now: float) -> None:
        """Choose a card, a sign or a Wild's value. A complete play is claimed in its turn."""
        round_ = self.round
        if not round_ or round_.out.get(seat, "passed") != "passed":
            return
        self._last_seen[seat] = round_.number
        hand = round_.hand(seat)
        if any(choice.get("card") == i for i, card in enumerate(hand) if card == EXTRA_TIME):
            self.extra_time(seat, now)
            return
        round_.pick(seat).apply(choice, hand)
        play = round_.pick(seat).play(hand)
        if play and self.floor == seat:
            self._claim(round_, seat, play, now)
        elif self.phase == "right":
            self._credit_runners_up(round_, now)

    def give_up(self, seat: int, now: float) -> None:
        round_ = self.round
        if not round_ or seat in round_.out or self.phase not in ("open", "wrong"):
            return
        self._last_seen[seat] = round_.number
        self._drop(round_, seat, "passed", now)

    def extra_time(self, seat: int, now: float) -> None:
        round_ = self.round
        free = self.floor == seat if self.terms.calm else self.may_shout(seat, now)
        if not (round_ and self._open and free and self.position.extra_time is None):
            return
        if EXTRA_TIME not in round_.hand(seat) or self.floor not in (None, seat):
            return
        self._play(ExtraTime(seat))
        round_.picks.pop(seat, None)
        round_.out.pop(seat, None)
        if self.terms.calm:
            self._play(TimeUp())  # the turn is theirs already, so all it brings is a new card
        else:
            round_.extra_time_ends = round_.thinking.read(now) + EXTRA_TIME_SECONDS
        round_.position, round_.step = self.position, self.record.length

    def move_on(self, seats: Collection[int], now: float) -> None:
        """These children have seen enough. Once all have, the game goes on."""
        self.ready.update(seats)
        if self.phase in SHOWN_FOR and self.ready | self._absent >= self.terms.children:
            self._end_phase(now)

    def look_away(self, seats: Collection[int]) -> None:
        """The others play on. These children miss nothing until they next tap."""
        self._last_seen |= dict.fromkeys(seats, -_ROUNDS_PRESENT - 1)

    def attend(self, absent: frozenset[int], now: float) -> None:
        """These children sit out each card until they are back."""
        self._absent = absent
        self.look_away(absent)
        round_ = self.round
        if not round_ or self.phase not in ("open", "wrong"):
            return
        if not self.terms.calm:
            round_.out = {s: how for s, how in round_.out.items() if how != "away" or s in absent}
        while seats := self._holding_up(round_):
            self._drop(round_, seats[0], "away", now)

    def hand_over(self, seat: int, to_child: bool, now: float) -> None:
        """Another child or a bot takes a seat. Its cards and its score stay."""
        others = self.terms.children - {seat}
        self.terms = replace(self.terms, children=others | {seat} if to_child else others)
        self._absent -= {seat}
        self.notes = [note for note in self.notes if note.seat != seat]
        self.look_away([seat])
        self.ready.discard(seat)
        if not (round_ := self.round):
            return
        round_.picks.pop(seat, None)
        # A child is not answerable for a robot's shout or pass.
        shouted = seat in round_.queue and not self.terms.calm
        if to_child and (shouted or round_.out.get(seat) == "passed"):
            self._drop(round_, seat, "away", now)
        elif self.floor == seat:
            self._go_on(now)

    def wake_at(self) -> float | None:
        if self._open and self.floor is None and self.round:
            return self.round.thinking.moment(self._next_moment(self.round))
        return self.until

    def tick(self, now: float) -> None:
        """Do the one thing that `wake_at` was for."""
        round_, floor = self.round, self.floor
        if not (round_ and self._open):
            self._end_phase(now)
        elif floor is not None:
            self._drop(round_, floor, "late", now)
        elif round_.extra_time_ends is not None:
            self._end_extra_time(round_)
        else:
            self._enter("nobody", now)

    def save(self, now: float) -> SavedMatch:
        return {
            "round": self.round.save(now) if self.round else None,
            "notes": [note.to_json() for note in self.notes],
            "phase": {
                "name": self.phase,
                "beat": self.beat,
                "began": self.began,
                "until": self.until,
                "ready": sorted(self.ready),
                "last_won": self._last_won,
                "last_seen": [*map(self._last_seen.get, range(len(self.position.seats)))],
            },
        }

    def restore(self, saved: SavedMatch, now: float) -> None:
        self.notes = [Note.from_json(note, len(self.position.seats)) for note in saved["notes"]]
        if card := saved["round"]:
            step = card["thinking"]["step"] if "thinking" in card else self.record.length
            position = self.record.steps()[step].position
            if not position.card:
                raise ValueError("no card was in play")
            self.round = Round(position, step, position.card)
            self.round.restore(card)
        if saved["phase"]:
            self._restore_phase(saved["phase"], now)
        elif self.round:
            self._go_on(now)

    def _enter(self, phase: Phase, now: float, lasts: float | None = None) -> None:
        self.phase, self.began = phase, now
        lasts = lasts or SHOWN_FOR.get(phase)
        self.until = None if lasts is None else now + lasts
        self.ready: set[int] = set()
        self.beat += 1
        if self.round:
            self.round.thinking.stop(now)

    def _restore_phase(self, saved: SavedPhase, now: float) -> None:
        self.phase = reading.choice_field(saved, "name", get_args(Phase))
        self.beat, self.began, self.until = saved["beat"], saved["began"], saved["until"]
        self.ready, self._last_won = set(saved["ready"]), saved["last_won"]
        self._last_seen = {seat: saved["last_seen"][seat] or 0 for seat in self.terms.children}
        if self.phase in ("right", "wrong"):
            self.claim = next(
                (s.move for s in self.record.backwards() if isinstance(s.move, Claim)), None
            )
        elif self.round and self._open and self.floor is None:
            self.round.thinking.run(now)

    def _play(self, move: Move) -> None:
        self.record = self.record.then(move)
        while self.position.owed:
            self.record = self.record.then(self.position.chance(self.rng(self.record.length)))

    def _next_moment(self, round_: Round) -> float:
        if round_.extra_time_ends is not None:
            return round_.extra_time_ends
        looking = [seat for seat in range(len(self.position.seats)) if seat not in round_.out]
        hopeful = any(seat not in self.terms.children or round_.plays(seat) for seat in looking)
        longest = _LONGEST_RACE if hopeful else _LONGEST_HOPELESS_RACE
        return max(longest + max(map(self.handicap, looking)), round_.last_out_at + 3)

    def _end_phase(self, now: float) -> None:
        if self.phase == "wrong":
            self._go_on(now)
            return
        if self.round:
            self._note_missed(self.round, now)
        self.round = self.claim = None
        # A game that goes on from a record may begin with a card in play.
        lies_open = self.phase == "deal" and self.position.card is not None
        if lies_open and self.position.extra_time is not None:
            self._play(TimeUp())
        if not (self.position.over or lies_open):
            self._turn_card()
        if self.position.over or self.position.round - self._last_won > _MOST_CARDS_UNWON:
            self._enter("over", now)
        elif self.position.card:
            self.round = Round(
                self.position, self.record.length, self.position.card, self._turn_order()
            )
            for seat in range(len(self.position.seats)):
                if lies_open and not self.position.may_claim(seat):
                    self.round.finish(seat, "wrong", now)
            self._go_on(now)
        else:
            self._enter("special", now)

    def _turn_card(self) -> None:
        if self.terms.focus:
            favoured = self.position.round % len(self.position.seats)
            stack = stacked_for_all if self.terms.stage else stacked
            self.record = stack(self.record, favoured, self.terms.focus)
        self._play(Reveal())

    def _turn_order(self) -> list[int]:
        """In a calm game the first turn goes round, and more often to a seat with a head start."""
        if not self.terms.calm:
            return []
        starts = self.terms.head_starts
        laps = range(max(starts) + 1)
        firsts = [seat for lap in laps for seat, start in enumerate(starts) if start >= lap]
        first = firsts[(self.position.round - 1) % len(firsts)]
        return [(first + step) % len(starts) for step in range(len(starts))]

    def _go_on(self, now: float) -> None:
        """Give the floor to the next in line, or open the card to everyone, or give it up."""
        assert self.round
        round_ = self.round
        while seats := self._holding_up(round_):
            self._finish(round_, seats[0], "away", now)
        if round_.queue:
            seat = round_.queue[0]
            self._enter("open", now, self._time_to_show(round_, seat))
            if play := round_.pick(seat).play(round_.hand(seat)):
                self._claim(round_, seat, play, now)
        elif len(round_.out) == len(self.position.seats):
            self._enter("nobody", now)
        else:
            self._enter("open", now)
            round_.thinking.run(now)

    def _holding_up(self, round_: Round) -> list[int]:
        """The absent whom this card waits for. In a calm game it waits for one seat at a time."""
        due = round_.queue[:1] if self.terms.calm else range(len(self.position.seats))
        return [seat for seat in due if seat in self._absent and seat not in round_.out]

    def _time_to_show(self, round_: Round, seat: int) -> float | None:
        if self.terms.calm:
            return _LONGEST_TURN if len(self.terms.children) > 1 else None
        return self.terms.seconds + _EXTRA_TO_CHOOSE_A_WILD * any(
            card in WILDS for card in round_.hand(seat)
        )

    def _drop(self, round_: Round, seat: int, how: Finish, now: float) -> None:
        had_floor = self.floor == seat
        self._finish(round_, seat, how, now)
        if had_floor or (self._open and len(round_.out) == len(self.position.seats)):
            self._go_on(now)

    def _finish(self, round_: Round, seat: int, how: Finish, now: float) -> None:
        round_.finish(seat, how, now)
        if self.position.extra_time == seat:
            self._end_extra_time(round_)

    def _end_extra_time(self, round_: Round) -> None:
        self._play(TimeUp())
        round_.extra_time_ends = None

    def _claim(self, round_: Round, seat: int, play: Play, now: float) -> None:
        right = self.position.is_right(play)
        self.claim = Claim(seat, play)
        self._play(self.claim)
        self._note(round_.note(seat, "found" if right else "wrong", play))
        round_.finish(seat, "right" if right else "wrong", now)
        round_.extra_time_ends = None
        if right:
            self._last_won = round_.number
            scored = _EXTRA_TO_READ_A_SCORE * (self.position.mode == "canada47")
            finishing = _EXTRA_FOR_RUNNERS_UP * (bool(round_.queue) and not self.terms.calm)
            self._enter("right", now, SHOWN_FOR["right"] + scored + finishing)
            self._credit_runners_up(round_, now)
        else:
            self._enter("wrong", now, None if seat in self.terms.children else SHOWN_FOR["nobody"])

    def _credit_runners_up(self, round_: Round, now: float) -> None:
        """A right play that came second wins no card, and counts all the same."""
        for seat in list(round_.queue):
            play = round_.pick(seat).play(round_.hand(seat))
            if play and round_.target.met_by(play.fact):
                self._note(round_.note(seat, "found", play))
                round_.finish(seat, "right_too", now)

    def _note_missed(self, round_: Round, now: float) -> None:
        for seat in sorted(self.terms.children):
            how, play = round_.out.get(seat), round_.easiest(seat)
            if seat in round_.queue or how in ("right", "right_too", "away") or not play:
                continue
            had_time = round_.thinking.read(now) - self.handicap(seat) >= _FAIR_CHANCE
            present = round_.number - self._last_seen[seat] <= _ROUNDS_PRESENT
            counts = how == "passed" or (how is None and had_time and present)
            self._note(round_.note(seat, "missed", play), counts)

    def _note(self, note: Note, counts: bool = True) -> None:
        if note.seat in self.terms.children:
            self.notes.append(note)
            if counts:
                self.unlogged.append(note)
