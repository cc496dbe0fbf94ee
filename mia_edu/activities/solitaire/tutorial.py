"""The first game: five cards, and a finger that points at the next thing to tap."""

from collections import Counter
from dataclasses import dataclass, field

from mia_edu.activities.solitaire.game import Game
from mia_edu.activities.solitaire.turn import Turn, given_first
from mia_edu.activities.solitaire.views import Coach
from mia_edu.games.facts import shown
from mia_edu.games.records import Record
from mia_edu.games.solitaire.rules import Position, Solve
from mia_edu.locale import Words
from mia_edu.presenting.picking import places_of
from mia_edu.presenting.solitaire_views import Target, target_of
from mia_edu.teaching.card_art import option_label

_DEAL = {
    "grid": [["+4/-1@se", "+6/-2@ne", "+3/-3@ne"], ["+5/-1@sw", "+7/-2@se", None]],
    "hand": ["2", "1", "5", "4", "8"],
    # With this pile every right move wins, so that none has to be taken back.
    "numbers": ["3", "3", "3", "5", "2", "2", "5", "4"],
}
_MOVES = [((0, 2), "1+2"), ((0, 0), "5-4"), ((0, 1), "3+3"), ((1, 0), "2+3"), ((1, 1), "4-2")]
# For the last moves, the finger waits to see whether it is needed.
_MOVES_SHOWN = 3


def first_game() -> Game:
    return Game(Record(Position.from_deal(_DEAL)), code=None)


@dataclass
class Tutorial:
    """It only points: the child may do anything, and it goes on from there."""

    # Which of "closed" and "bridge" the child has tapped.
    seen: set[str] = field(default_factory=set)

    def view(self, game: Game, turn: Turn, words: Words) -> Coach:
        if game.outlook != "winnable":
            return {"text": words("solitaire.coach.rewind"), "at": "rewind"}
        if not turn.pick.values and not turn.target and (obstacle := self._obstacle(game)):
            kind, (cell, half) = obstacle
            text = words(f"solitaire.coach.{kind}")
            return {"text": text, "at": "option", "cell": list(cell), "half": half}
        # Solved afresh, so that the finger points at the same card after a reload.
        move = Game(game.record, None).winning_move(lambda move: _liking(game, turn, move))
        assert move is not None
        waits = turn.is_blocked or game.index >= _MOVES_SHOWN
        return {**_next_tap(game, turn, move, words), "waits": waits}

    def _obstacle(self, game: Game) -> tuple[str, Target] | None:
        """Something still to be shown: a closed option after one move, a bridge after two."""
        position = game.position
        targets = [(cell, half) for cell in position.shape.cells(position.left) for half in (0, 1)]
        for cell, half in reversed(targets):
            closed = position.in_the_way(cell, half)
            if closed and game.index >= 1 and "closed" not in self.seen:
                return "closed", (cell, half)
            if not closed and position.cut_off(cell) and game.index >= 2:
                return None if "bridge" in self.seen else ("bridge", (cell, half))
        return None


def _liking(game: Game, turn: Turn, move: Solve) -> int:
    """What the child has begun comes before what was planned: the card, numbers, corner, sign."""
    picked = Counter(game.hand[place] for place in turn.pick.values)
    written = (move.cell, str(move.play))
    return (
        80 * (turn.target is not None and turn.target[0] == move.cell)
        + 40 * (picked <= Counter(move.play.cards))
        + 20 * (turn.target == target_of(game.position, move))
        + 10 * (turn.pick.sign == move.play.sign)
        + (len(_MOVES) - _MOVES.index(written) if written in _MOVES else 0)
    )


def _next_tap(game: Game, turn: Turn, move: Solve, words: Words) -> Coach:
    target = cell, half = target_of(game.position, move)
    if turn.target != target:
        # The chosen cards may suit the other corner of the chosen card.
        is_other = turn.target is not None and turn.target[0] == cell and turn.pick.values
        text = words(f"solitaire.coach.{'other_corner' if is_other else 'option'}")
        return {"text": text, "at": "option", "cell": list(cell), "half": half}
    wanted = given_first(move.play)
    for place in turn.pick.values:
        if game.hand[place] not in wanted:
            return {"text": words("solitaire.coach.put_back"), "at": "card", "place": place}
        wanted.remove(game.hand[place])
    if wanted:
        asked = option_label(game.position.cards[cell].card.options[half], words)
        free = (
            p for p in places_of(game.hand, given_first(move.play)) if p not in turn.pick.values
        )
        place = next(place for place in free if game.hand[place] == wanted[0])
        return {"text": words("solitaire.coach.cards", asked=asked), "at": "card", "place": place}
    if turn.pick.sign != move.play.sign:
        text = words("solitaire.coach.sign", sign=shown(move.play.sign))
        return {"text": text, "at": "plus" if move.play.sign == "+" else "minus"}
    return {"text": words("solitaire.coach.check"), "at": "check"}
