"""Strategies for differences within 20."""

from mia_edu.games.facts import MINUS, Fact
from mia_edu.teaching.pictures.bars import comparison
from mia_edu.teaching.pictures.bond import bond
from mia_edu.teaching.pictures.canvas import BLUE, GOLD, GREY, RED
from mia_edu.teaching.pictures.frames import Frames
from mia_edu.teaching.pictures.lines import Line
from mia_edu.teaching.pictures.rows import Rows
from mia_edu.teaching.strategies.working import Move, Working, minus, plus


def _in_frames(fact: Fact, notes: bool = False) -> Frames:
    frames = Frames(fact.a, notes)
    frames.given(fact.a)
    frames.fill(range(fact.a), RED)
    return frames


def _crossed(fact: Fact) -> Move:
    return Move("crossed", first=fact.a, second=fact.b, rest=fact.result)


def all_or_nothing(fact: Fact) -> Working:
    frames = _in_frames(fact)
    frames.cross(range(fact.b), 1)
    frames.total(fact.result, 1)
    moves = [
        Move("have" if fact.a else "have_none", n=fact.a),
        Move("take_all", fact, n=fact.b) if fact.b else Move("take_none", fact),
    ]
    return Working("all-or-nothing", moves, frames, _crossed(fact))


def count_back(fact: Fact) -> Working:
    landings = range(fact.a - 1, fact.result - 1, -1)
    line = Line.marked(fact.result, fact.a)
    line.stop(fact.a)
    for landing in landings:
        line.hop(landing + 1, landing, f"{MINUS}1", 1)
    line.stop(fact.result, 1, GOLD)
    moves = [
        Move("start", n=fact.a),
        Move("count_back", n=fact.b, numbers=", ".join(map(str, landings))),
    ]
    return Working("count-back", moves, line, Move("hops", n=fact.b, start=fact.a, end=fact.result))


def count_up(fact: Fact) -> Working:
    landings = range(fact.b + 1, fact.a + 1)
    line = Line.marked(fact.b, fact.a)
    line.stop(fact.b)
    line.stop(fact.a, 0, BLUE)
    for landing in landings:
        line.hop(landing - 1, landing, "+1", 1)
    line.tally(fact.b, fact.a, fact.result, 2)
    moves = [
        Move("how_far", start=fact.b, end=fact.a),
        Move("count_up", n=fact.result, start=fact.b, numbers=", ".join(map(str, landings))),
        Move("that_many_hops", plus(fact.b, fact.result), n=fact.result),
    ]
    return Working("count-up", moves, line, Move("hops", n=fact.result, start=fact.b, end=fact.a))


def think_addition(fact: Fact) -> Working:
    moves = [
        Move("ask_addition", part=fact.b, whole=fact.a),
        Move("other_part", plus(fact.b, fact.result), n=fact.result),
    ]
    shows = Move("bond", whole=fact.a, first=fact.b, second=fact.result)
    return Working("think-addition", moves, bond(fact.b, fact.result, 2, 1), shows)


def back_through_ten(fact: Fact) -> Working:
    ones, more = fact.a - 10, 10 - fact.result
    frames = _in_frames(fact, notes=True)
    frames.cross(range(10, fact.a), 1)
    frames.note(1, f"{MINUS}{ones}", 1)
    frames.cross(range(fact.result, 10), 2)
    frames.note(0, f"{MINUS}{more}", 2)
    frames.total(fact.result, 2)
    moves = [
        Move("in_two_goes", n=fact.b, first=ones, second=more),
        Move("down_to_ten", minus(fact.a, ones), n=ones),
        Move("take_more", minus(10, more), n=more),
    ]
    return Working("back-through-ten", moves, frames, _crossed(fact))


def halves(fact: Fact) -> Working:
    half = fact.b
    rows = Rows(half)
    rows.total(fact.a, 0, GREY)
    for row, colour in enumerate((RED, BLUE)):
        rows.fill(row, range(half), colour)
        rows.label(row, half, colour, 1)
    rows.cross(1, half, 2)
    rows.answer(0, half, 2)
    moves = [
        Move("two_equal_rows", n=fact.a),
        Move("is_double", plus(half, half), whole=fact.a, half=half),
        Move("take_half", fact),
    ]
    return Working("halves", moves, rows, Move("halved", whole=fact.a, half=half))


def compare(fact: Fact) -> Working:
    moves = [
        Move("side_by_side", first=fact.a, second=fact.b),
        Move("pair_off", n=fact.b),
        Move("unpaired" if fact.result else "all_paired", fact, n=fact.result),
    ]
    shows = Move("bars", first=fact.a, second=fact.b, rest=fact.result)
    return Working("compare", moves, comparison(fact.a, fact.b), shows)


def partners_of_ten(fact: Fact) -> Working:
    frames = Frames(10)
    frames.given(10)
    frames.fill(range(fact.result), RED)
    frames.fill(range(fact.result, 10), BLUE)
    frames.cross(range(fact.result, 10), 1)
    frames.total(fact.result, 1)
    moves = [
        Move("partners", plus(fact.result, fact.b), first=fact.result, second=fact.b),
        Move("partner_is_left", fact, n=fact.b),
    ]
    return Working("partners-of-ten", moves, frames, _crossed(fact))


def fives(fact: Fact) -> Working:
    over = fact.a - 5
    frames = _in_frames(fact, notes=True)
    frames.row_note(0, 5, 0)
    frames.row_note(1, over, 0)
    frames.cross(range(5) if fact.b == 5 else range(5, fact.a), 1)
    frames.total(fact.result, 1)
    moves = [
        Move("five_in_one", n=fact.a, over=over),
        Move("take_row" if fact.b == 5 else "leave_row", fact, n=over),
    ]
    return Working("fives", moves, frames, _crossed(fact))


def ten_and_ones(fact: Fact) -> Working:
    """For a number over ten, when the ten is taken whole or not touched."""
    ones = fact.a - 10
    frames = _in_frames(fact, notes=True)
    moves = [Move("ten_and", number=fact.a, n=ones) if ones < 10 else Move("two_tens")]
    taken = fact.b
    if taken >= 10:
        taken -= 10
        frames.cross(range(10), 1)
        frames.note(0, f"{MINUS}10", 1)
        moves.append(Move("take_ten", minus(fact.a, 10)))
    if taken:
        frames.cross(range(fact.a - taken, fact.a), len(moves))
        frames.note(1, f"{MINUS}{taken}", len(moves))
        if fact.b > 10:
            moves.append(Move("take_more", minus(ones, taken), n=taken))
        elif taken == ones:
            moves.append(Move("leave_ten", fact, n=taken))
        else:
            key = "take_from_ones" if ones < 10 else "take_from_a_ten"
            moves.append(Move(key, minus(ones, taken), n=taken))
            moves.append(
                Move("with_the_ten" if ones < 10 else "with_other_ten", plus(10, ones - taken))
            )
    frames.total(fact.result, len(moves) - 1)
    return Working("tens-and-ones", moves, frames, _crossed(fact))
