"""Routes from one number to another: the one that a strategy takes, and the strategy of one."""

from collections.abc import Sequence
from itertools import pairwise

from mia_edu.teaching.models.task import Task
from mia_edu.teaching.places import digit, filled, unit
from mia_edu.teaching.strategies.choice import FRAMES_HOLD
from mia_edu.teaching.strategies.jumps import way_up
from mia_edu.teaching.strategies.rounding import short_of_round

_UPWARD = {"count-up", "think-addition", "compare", "same-difference"}
_ROUNDING = {"add-nine", "round-and-adjust"}
_IN_TENS = {"count-in-tens", "count-in-hundreds", "hundred-square"}
_MOST_HOPS = 4


def jumps_of(stops: Sequence[int]) -> list[int]:
    return [there - here for here, there in pairwise(stops)]


def by_place(amount: int) -> list[int]:
    return [digit(amount, place) * unit(place) for place in filled(amount)]


def should_turn(task: Task, strategy: str | None) -> bool:
    """Whether the strategy starts from the problem's other number."""
    if not task.adds:
        return strategy in _UPWARD
    if task.asks_amount:
        return False
    if strategy in _ROUNDING:
        return (short_of_round(task.start) or 100) < (short_of_round(task.amount) or 100)
    if strategy == "hundred-square" and (task.start % 10 == 0) != (task.amount % 10 == 0):
        return task.start % 10 == 0
    if strategy == "near-doubles":
        return task.start > task.amount
    return task.start < task.amount


def route(task: Task, strategy: str | None, within: range) -> list[int]:
    """The jumps, each of them ones, tens or hundreds alone."""
    way, amount = 1 if task.adds else -1, task.amount
    extra = short_of_round(amount)
    overshoots = strategy in _ROUNDING and not task.asks_amount and 0 < extra < 5
    if overshoots and task.goal + way * extra in within and amount + extra < 1000:
        return [way * (amount + extra), -way * extra]
    to_ten = -way * task.start % 10
    counts = strategy in ("count-on", "count-back", "count-up") or not 0 < to_ten < amount
    if amount <= _MOST_HOPS and counts:
        return [way] * amount
    if task.asks_amount and task.adds:
        return [size for jump in jumps_of(way_up(task.start, task.goal)) for size in by_place(jump)]
    ones, sizes = amount % 10, by_place(amount - amount % 10)
    if strategy in _IN_TENS:
        sizes = [unit(p) for p in filled(amount - ones) for _ in range(digit(amount, p))]
    sizes += [to_ten, ones - to_ten] if 0 < to_ten < ones else [ones] * bool(ones)
    return [way * size for size in sizes]


def strategy_of(task: Task, stops: Sequence[int]) -> str | None:
    """None for one leap to the answer, or for wandering: neither shows how a child thought."""
    way = 1 if task.adds else -1
    sizes = [way * jump for jump in jumps_of(stops)]
    if not sizes:
        return None
    if min(sizes) < 0:
        return _rounding(task, sizes)
    if task.asks_amount and task.adds:
        return "count-up" if len(sizes) > 1 or sizes == [1] else None
    if set(sizes) == {1}:
        return "count-on" if task.adds else "count-back"
    if set(sizes) in ({10}, {100}):
        return "count-in-tens" if sizes[0] == 10 else "count-in-hundreds"
    if len(sizes) == 1:
        return None
    if task.amount < 10 and stops[1] % 10 == 0 and (sizes[0] > 1 or len(sizes) == 2):
        if max(stops) > FRAMES_HOLD:
            return "through-a-ten"
        return "make-ten" if task.adds else "back-through-ten"
    return "jump" if any(size % 10 == 0 for size in sizes) else None


def _rounding(task: Task, sizes: list[int]) -> str | None:
    onward = [size for size in sizes if size > 0]
    in_order = sizes[: len(onward)] == onward and all(size % 10 == 0 for size in onward)
    if task.asks_amount or not in_order or not 0 < sum(onward) - task.amount < 5:
        return None
    return "add-nine" if task.adds and task.amount == 9 else "round-and-adjust"
