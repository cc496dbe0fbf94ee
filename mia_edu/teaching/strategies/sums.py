"""Strategies for sums within 20."""

from mia_edu.games.facts import MINUS, Fact
from mia_edu.teaching.pictures.canvas import BLUE, GOLD, RED
from mia_edu.teaching.pictures.frames import Frames
from mia_edu.teaching.pictures.lines import Line
from mia_edu.teaching.pictures.rows import Rows
from mia_edu.teaching.strategies.working import Move, Working, minus, plus

_PALE_GREEN = "#d9efd0"


def _larger_first(fact: Fact) -> tuple[int, int]:
    return max(fact.a, fact.b), min(fact.a, fact.b)


def _in_frames(first: int, second: int, notes: bool = False) -> Frames:
    """The first number, then the second in the cells that follow."""
    frames = Frames(first + second, notes)
    frames.given(first, second, 1)
    frames.fill(range(first), RED)
    frames.fill(range(first, first + second), BLUE, 1)
    return frames


def _joined(first: int, second: int) -> Move:
    return Move("joined", first=first, second=second, total=first + second)


def add_nothing(fact: Fact) -> Working:
    frames = _in_frames(fact.a, fact.b)
    frames.total(fact.result, 1)
    if fact.b == 0:
        moves = [Move("have" if fact.a else "have_none", n=fact.a), Move("add_none", fact)]
    else:
        moves = [Move("have_none"), Move("add_to_none", fact, n=fact.b)]
    return Working("all-or-nothing", moves, frames, _joined(fact.a, fact.b))


def count_on(fact: Fact) -> Working:
    start, hops = _larger_first(fact)
    landings = range(start + 1, fact.result + 1)
    line = Line.marked(start, fact.result)
    line.stop(start)
    for landing in landings:
        line.hop(landing - 1, landing, "+1", 1)
    line.stop(fact.result, 1, GOLD)
    moves = [
        Move("start_larger" if fact.a < fact.b else "start", n=start),
        Move("count_on", n=hops, numbers=", ".join(map(str, landings))),
    ]
    return Working("count-on", moves, line, Move("hops", n=hops, start=start, end=fact.result))


def doubles(fact: Fact) -> Working:
    rows = Rows(fact.a)
    for row, colour in enumerate((RED, BLUE)):
        rows.label(row, fact.a, colour, row)
        rows.fill(row, range(fact.a), colour, row)
    rows.total(fact.result, 2)
    moves = [
        Move("one_row", n=fact.a),
        Move("same_again"),
        Move("double", fact, n=fact.a, total=fact.result),
    ]
    shows = Move("rows", first=fact.a, second=fact.b, total=fact.result)
    return Working("doubles", moves, rows, shows)


def near_doubles(fact: Fact) -> Working:
    larger, smaller = _larger_first(fact)
    extra = larger - smaller
    rows = Rows(larger, note=True)
    rows.group(range(smaller), str(2 * smaller), 1, _PALE_GREEN)
    rows.group(range(smaller, larger), f"+{extra}", 2)
    for row, (number, colour) in enumerate(((fact.a, RED), (fact.b, BLUE))):
        rows.label(row, number, colour)
        rows.fill(row, range(number), colour)
    rows.total(fact.result, 2)
    moves = [
        Move("nearly_double", larger=larger, smaller=smaller, n=extra),
        Move("use_double", plus(smaller, smaller)),
        Move("add_extra", plus(2 * smaller, extra), n=extra),
    ]
    shows = Move("rows", first=fact.a, second=fact.b, total=fact.result)
    return Working("near-doubles", moves, rows, shows)


def partners_of_ten(fact: Fact) -> Working:
    larger, smaller = _larger_first(fact)
    frames = _in_frames(larger, smaller)
    frames.total(10, 2)
    moves = [
        Move("in_frame", n=larger),
        Move("fills_frame", n=smaller),
        Move("partners", fact, first=fact.a, second=fact.b),
    ]
    return Working("partners-of-ten", moves, frames, _joined(larger, smaller))


def make_ten(fact: Fact) -> Working:
    larger, smaller = _larger_first(fact)
    moved, rest = 10 - larger, fact.result - 10
    frames = Frames(fact.result, notes=True)
    frames.given(larger, smaller)
    frames.fill(range(larger), RED)
    frames.fill(range(10, 10 + rest), BLUE)
    frames.slide(range(10 + rest, 10 + smaller), range(larger, 10), 1)
    frames.note(0, 10, 1)
    frames.note(1, rest, 2)
    frames.total(fact.result, 2)
    moves = [
        Move("needs_for_ten", larger=larger, n=moved),
        Move("move_over", plus(larger, moved), n=moved, smaller=smaller, larger=larger),
        Move("add_rest", plus(10, rest), n=rest),
    ]
    shows = Move("moved", first=larger, second=smaller, n=moved, rest=rest, total=fact.result)
    return Working("make-ten", moves, frames, shows)


def add_nine(fact: Fact) -> Working:
    other = fact.result - 9
    line = Line.marked(other, other + 10, turns_back=True)
    line.stop(other)
    line.hop(other, other + 10, "+10", 1)
    line.stop(other + 10, 1, BLUE)
    line.hop(other + 10, fact.result, f"{MINUS}1", 2, under=True)
    line.stop(fact.result, 2, GOLD)
    moves = [
        Move("nine_is_nearly_ten", n=other),
        Move("add_ten_instead", plus(10, other) if fact.a == 9 else plus(other, 10)),
        Move("one_too_many", minus(other + 10, 1)),
    ]
    shows = Move("ten_and_back", start=other, far=other + 10, end=fact.result)
    return Working("add-nine", moves, line, shows)


def five_and_more(fact: Fact) -> Working:
    more = fact.result - 5
    frames = _in_frames(5, more)
    frames.total(fact.result, 1)
    moves = [Move("full_row"), Move("row_and_more", plus(5, more), n=more)]
    return Working("fives", moves, frames, _joined(5, more))


def two_fives(fact: Fact) -> Working:
    overs = (fact.a - 5, fact.b - 5)
    frames = Frames(fact.result, notes=True)
    frames.given(fact.a, fact.b)
    frames.light([*range(5), *range(10, 15)], 1)
    for frame, (over, colour) in enumerate(zip(overs, (RED, BLUE), strict=True)):
        frames.fill(range(10 * frame, 10 * frame + 5 + over), colour)
        frames.row_note(2 * frame, 5, 1)
        if over:
            frames.row_note(2 * frame + 1, over, 2)
    if all(overs):
        key = "five_in_each" if fact.a != fact.b else "five_in_double"
        opening = Move(key, a=fact.a, b=fact.b, over_a=overs[0], over_b=overs[1])
        rest = [Move("join_overs", plus(*overs)), Move("altogether", plus(10, sum(overs)))]
    else:
        opening = Move("five_in_one", n=5 + sum(overs), over=sum(overs))
        rest = [Move("add_rest", plus(10, sum(overs)), n=sum(overs))]
    moves = [opening, Move("two_rows", plus(5, 5)), *rest]
    frames.total(fact.result, len(moves) - 1)
    shows = Move("two_fives", first=fact.a, second=fact.b, total=fact.result)
    return Working("fives", moves, frames, shows)


def ten_and_ones(fact: Fact) -> Working:
    larger, smaller = _larger_first(fact)
    ones = fact.result - 10
    frames = _in_frames(larger, smaller, notes=True)
    frames.note(0, 10, 0)
    frames.note(1, ones, 1)
    if larger == 10:
        moves = [Move("full_frame"), Move("frame_and_more", plus(10, smaller), n=smaller)]
    else:
        moves = [
            Move("ten_and", number=larger, n=larger - 10),
            Move("add_ones", plus(larger - 10, smaller)),
            Move("with_the_ten", plus(10, ones)),
        ]
    frames.total(fact.result, len(moves) - 1)
    return Working("tens-and-ones", moves, frames, _joined(larger, smaller))
