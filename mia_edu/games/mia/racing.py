"""Whole games as races between bots: ours, and those that an author writes."""

from collections.abc import Callable, Sequence
from random import Random

from mia_edu.errors import IllegalMoveError, quoted
from mia_edu.games.cards import HIGHEST_STAGED_CARD, Operation, Play, without
from mia_edu.games.hand import Hand
from mia_edu.games.mia.bots import SKILLS, Plan, Sight, Skill, plan, seconds_for
from mia_edu.games.mia.moves import Claim, Reveal
from mia_edu.games.mia.rules import Position
from mia_edu.games.records import Record

# It is given its hand and the card as it is now read, and returns a play, or None to pass.
Bot = Callable[[Hand, Operation], Play | str | None]
# An author's bot chooses what to play. How soon it finds that is not for it to say.
AUTHORED_STRENGTH = "medium"
# Bots that never play would never end a game of Canadá 47.
_MOST_MOVES = 2000


def name_of(bot: Bot) -> str:
    name: str = getattr(bot, "__name__", type(bot).__name__)
    return "bot" if name == "<lambda>" else name


def authored_plan(bot: Bot, sight: Sight, rng: Random) -> Plan:
    chosen = bot(Hand.dealt(sight.hand), sight.target)
    if not isinstance(chosen, Play | str | None):
        raise IllegalMoveError("engines.no_play", name=name_of(bot), text=quoted(chosen))
    play = chosen if isinstance(chosen, Play | None) else Play.parse(chosen, HIGHEST_STAGED_CARD)
    if play and without(sight.hand, play.cards) is None:
        held = {"cards": ", ".join(play.cards), "hand": ", ".join(sight.hand)}
        raise IllegalMoveError("mia.errors.not_held", name=name_of(bot), **held)
    return Plan(seconds_for(play, sight, SKILLS[AUTHORED_STRENGTH], rng.random()), play)


def _claims(position: Position, seats: Sequence[Bot | Skill], rng: Random) -> list[Claim]:
    """The quickest first."""
    assert position.card
    plans = {}
    for seat, player in enumerate(seats):
        sight = Sight(position.seats[seat].hand, position.card, position.mirror)
        if isinstance(player, Skill):
            plans[seat] = plan(sight, player, rng)
        else:
            plans[seat] = authored_plan(player, sight, rng)
    in_turn = sorted(plans.items(), key=lambda planned: planned[1].seconds)
    return [Claim(seat, intent.play) for seat, intent in in_turn if intent.play]


def race(record: Record[Position], seats: Sequence[Bot | Skill], rng: Random) -> Record[Position]:
    """The game played to its end. Nobody plays an Extra Time."""
    waiting: list[Claim] = []
    while not record.position.over and record.length < _MOST_MOVES:
        position = record.position
        if position.owes_chance:
            record = record.then(position.chance(rng))
        elif position.card and waiting:
            record = record.then(waiting.pop(0))
        else:
            record = record.then(Reveal())
        if record.position.round != position.round:
            waiting = _claims(record.position, seats, rng)
    return record
