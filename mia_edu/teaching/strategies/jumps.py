"""Scores and other numbers past 20, in tens and ones on an open number line."""

from itertools import accumulate, pairwise

from mia_edu.games.facts import Fact, shown
from mia_edu.teaching.pictures.canvas import BLUE, GOLD
from mia_edu.teaching.pictures.lines import Line
from mia_edu.teaching.strategies.working import Move, Working, plus


def tens_and_ones(fact: Fact) -> Working:
    """The tens in one jump, then the ones, with a rest on the ten that they would pass."""
    adding = fact.sign == "+"
    start, amount = (fact.b, fact.a) if adding and 0 < fact.a < 10 < fact.b else (fact.a, fact.b)
    tens, ones = amount - amount % 10, amount % 10
    to_ten = -start % 10 if adding else start % 10
    if 0 < to_ten < ones:
        parts = {"tens": tens, "to_ten": to_ten, "rest": ones - to_ten}
    else:
        parts = {"tens": tens, "ones": ones}
    jumps = {kind: size for kind, size in parts.items() if size}
    stops = list(accumulate((n if adding else -n for n in jumps.values()), initial=start))
    line = Line.open(stops)
    line.stop(start)
    moves = [Move("start" if start == fact.a else "start_larger", n=start)]
    if len(jumps) > 1:
        moves = [Move("start_and_split", start=start, amount=amount, parts=list(jumps.values()))]
    for (kind, size), (here, there) in zip(jumps.items(), pairwise(stops), strict=True):
        line.hop(here, there, f"{shown(fact.sign)}{size}", len(moves))
        line.stop(there, len(moves), GOLD if there == fact.result else BLUE)
        key = f"{'on' if adding else 'back'}_{kind}"
        moves.append(Move(key, Fact(here, fact.sign, size), n=size, end=there))
    return Working("tens-and-ones", moves, line, Move("jumps", stops=stops))


def distance(fact: Fact) -> Working:
    """A difference as the way up from the smaller number, by way of the next ten."""
    start, goal = fact.b, fact.a
    ten = start + -start % 10
    stops = [start, ten, goal] if start < ten < goal else [start, goal]
    line = Line.open(stops)
    line.stop(start)
    line.stop(goal, 0, BLUE)
    moves = [Move("how_far", start=start, end=goal)]
    for here, there in pairwise(stops):
        line.hop(here, there, f"+{there - here}", len(moves))
        if there != goal:
            line.stop(there, len(moves), BLUE)
        moves.append(Move("jump_to", plus(here, there - here), end=there))
    if len(stops) == 3:
        moves.append(Move("add_jumps", plus(ten - start, goal - ten)))
    line.tally(start, goal, fact.result, len(moves) - 1)
    return Working("count-up", moves, line, Move("jumps", stops=stops))


def stay(fact: Fact) -> Working:
    """Adding or taking 0, with a number too big for ten frames."""
    line = Line.marked(fact.result, fact.result)
    line.stop(fact.result)
    line.stop(fact.result, 1, GOLD)
    moves = [
        Move("start", n=fact.result),
        Move("add_none" if fact.sign == "+" else "take_none", fact),
    ]
    return Working("all-or-nothing", moves, line, Move("no_hops", n=fact.result))
