"""What the lines, the square, the beads and the bars share: a number that moves by jumps."""

from functools import lru_cache
from typing import ClassVar

from mia_edu.games.facts import MINUS
from mia_edu.locale import Words
from mia_edu.teaching.missing import Problem
from mia_edu.teaching.models import routes
from mia_edu.teaching.models.model import Model, Side, Step, progress, total_of
from mia_edu.teaching.models.task import Task
from mia_edu.teaching.models.views import Move, Term, ToolView
from mia_edu.teaching.strategies.choice import workings

MARKER = "marker"
TURN: Move = ("start", "other")
_MOST_TERMS = 3


@lru_cache(maxsize=256)
def most_natural(problem: Problem) -> str:
    return workings(problem)[0].name


def signed(jump: int) -> str:
    return f"{MINUS if jump < 0 else '+'}{abs(jump)}"


class Walk(Model):
    """The marker goes to a number, as in ("marker", "13"), or by a jump, as in ("jump", "-10")."""

    # Where the marker starts when there is nothing to show.
    home: ClassVar[int] = 0

    def _lay_out(self) -> None:
        if self.task and self.wanted and routes.should_turn(self.task, self.wanted):
            self.task = self.task.turned()
        self._begin()

    def _begin(self) -> None:
        start = self.task.start if self.task else self.number
        self.stops = [self.home if start is None else start]

    @property
    def numbers(self) -> range:
        """Where it can stop."""
        raise NotImplementedError

    @property
    def here(self) -> int:
        return self.stops[-1]

    @property
    def _can_turn(self) -> bool:
        return bool(self.task and not self.moved and self.task.turned() != self.task)

    def _move(self, piece: str, place: str) -> bool:
        if (piece, place) == TURN and self.task and self._can_turn:
            self.task = self.task.turned()
            self._begin()
            return True
        if piece not in (MARKER, "jump") or not place.isascii():
            return False
        if not place.removeprefix("-").isdigit():
            return False
        return self._go(int(place) + self.here * (piece == "jump"))

    def _go(self, there: int) -> bool:
        if there == self.here or there not in self.numbers:
            return False
        self.stops.append(there)
        return True

    def _reached(self, task: Task) -> bool:
        return self.here == task.goal

    def _free_equation(self) -> list[Term]:
        jumps = routes.jumps_of(self.stops)
        if len(jumps) > _MOST_TERMS:
            jumps = [self.here - self.stops[0]]
        return total_of([self.stops[0], *jumps])

    def _working(self, task: Task) -> list[Side]:
        jumps = routes.jumps_of(self.stops)
        if task.asks_amount and 1 < len(jumps) <= _MOST_TERMS:
            return [[task.start, *jumps], [self.here]]
        return progress(task, [self.here])

    def _got_to(self, task: Task) -> int:
        return self.here

    def _way(self, task: Task) -> Side:
        jumps = routes.jumps_of(self.stops)
        if len(jumps) < 2 or self.strategy() in (None, "count-on", "count-back"):
            return []
        if task.asks_amount:
            return jumps if len(jumps) <= _MOST_TERMS else []
        return [self.stops[-2], jumps[-1]]

    def _strategy(self, task: Task) -> str | None:
        return routes.strategy_of(task, self.stops)

    def _steps(self, task: Task) -> list[Step]:
        strategy = self.wanted or self._natural(task)
        turns = not self.wanted and self._can_turn and routes.should_turn(task, strategy)
        if not turns:
            return self._jumps(task, strategy)
        turned = type(self)(task.problem)
        turned.move(*TURN)
        task = task.turned()
        if not task.amount:
            return [Step("start_at", {"start": task.start}, [TURN])]
        key = "up_from" if task.asks_amount else "start_at"
        start = Step(key, {"start": task.start, "goal": task.goal}, [TURN])
        return [start, *turned._jumps(task, strategy)]

    def _natural(self, task: Task) -> str:
        return most_natural(task.problem)

    def _jumps(self, task: Task, strategy: str) -> list[Step]:
        steps, here = [], task.start
        for jump in routes.route(task, strategy, self.numbers):
            here += jump
            key = "jump_on" if jump > 0 else "jump_back"
            steps.append(Step(key, {"n": abs(jump), "end": here}, [("jump", str(jump))]))
        return steps

    def _tools(self, words: Words) -> list[ToolView]:
        tools: list[ToolView] = [
            {"text": signed(jump), "move": ("jump", str(jump))} for jump in self._ready_jumps()
        ]
        if self.task and self._can_turn:
            text = words("models.tools.start_at", start=self.task.turned().start)
            tools.append({"text": text, "move": TURN})
        return tools

    def _ready_jumps(self) -> tuple[int, ...]:
        """Those that have a button, for where a finger is too wide."""
        return ()
