"""What every model is, and the equation that follows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from mia_edu.games.facts import MINUS, Fact
from mia_edu.locale import Words
from mia_edu.teaching.missing import Missing, answer_of, question_of
from mia_edu.teaching.models.kinds import Kind, Shown
from mia_edu.teaching.models.scene import Look, Scene
from mia_edu.teaching.models.task import Task
from mia_edu.teaching.models.views import Move, Term, Tone, ToolView

# One side of an equation: numbers to add, of which any but the first may be negative.
Side = list[int]
# For a problem such as 7 + 0, in which nothing has to move.
STAY: Move = ("nothing", "stays")


@dataclass(frozen=True)
class Step:
    """Of "Show me": the key and the numbers of a sentence, and the moves that go with it."""

    key: str
    values: dict[str, int]
    moves: list[Move]


class Model:
    """Holds a number or a problem. `strategy` is the one that "Show me" should follow."""

    kind: ClassVar[Kind]

    def __init__(self, shown: Shown | None, strategy: str | None = None) -> None:
        self.number = shown if isinstance(shown, int) else None
        self.task = None if shown is None or isinstance(shown, int) else Task.of(shown)
        self.wanted, self.moved = strategy, False
        self._lay_out()

    def _lay_out(self) -> None:
        raise NotImplementedError

    def _move(self, piece: str, place: str) -> bool:
        raise NotImplementedError

    def _reached(self, task: Task) -> bool:
        raise NotImplementedError

    def _steps(self, task: Task) -> list[Step]:
        raise NotImplementedError

    def _free_steps(self) -> list[Step]:
        """What there is to show about a number alone."""
        return []

    def _strategy(self, task: Task) -> str | None:
        raise NotImplementedError

    def _free_equation(self) -> list[Term]:
        raise NotImplementedError

    def _working(self, task: Task) -> list[Side]:
        """What lies on the table now, as equal sides. None while that only restates the problem."""
        raise NotImplementedError

    def _way(self, task: Task) -> Side:
        """What is worth keeping between a problem and its answer, such as 10 + 3."""
        return []

    def _got_to(self, task: Task) -> int:
        """The number reached on the way to the goal, in a model that can go past it."""
        return task.goal

    def _tools(self, words: Words) -> list[ToolView]:
        return []

    def scene(self, look: Look) -> Scene:
        raise NotImplementedError

    def alternative(self, look: Look) -> str:
        """What the scene shows, for whoever cannot see it."""
        raise NotImplementedError

    def prompt(self, words: Words) -> str:
        if not (task := self.task):
            return words(f"models.prompts.{self.kind}.free")
        if (self._got_to(task) - task.goal) * (1 if task.adds else -1) > 0:
            return words("models.prompts.past")
        return words(f"models.prompts.{self.kind}.{task.job}", **told(task))

    def move(self, piece: str, place: str) -> bool:
        """False if the move means nothing here, and then nothing has changed."""
        made = self._is_idle if (piece, place) == STAY else self._move(piece, place)
        self.moved |= made
        return made

    @property
    def _is_idle(self) -> bool:
        return self.task is not None and not self.moved and self._reached(self.task)

    @property
    def done(self) -> bool:
        return self.task is not None and self.moved and self._reached(self.task)

    def tools(self, words: Words) -> list[ToolView]:
        if self._is_idle:
            return [{"text": words("models.tools.stay"), "move": STAY}]
        return self._tools(words)

    def steps(self) -> list[Step]:
        """From the start to the answer. Ask before anything has moved."""
        if self._is_idle:
            return [Step("stay", {}, [STAY])]
        return self._steps(self.task) if self.task else self._free_steps()

    @property
    def is_as_given(self) -> bool:
        """False once it holds another number than the one that its steps are about."""
        return True

    def strategy(self) -> str | None:
        """The one that the moves so far amount to, if they reach the answer and leave no doubt."""
        return self._strategy(self.task) if self.task and self.done and self.task.amount else None

    def equation(self, hides_answer: bool = False) -> list[Term]:
        if not (task := self.task):
            return self._free_equation()
        problem = task.problem
        terms: list[Term] = [
            (word, "blank" if word == "?" else "plain") for word in question_of(problem).split()
        ]
        if not self.done:
            sides = self._working(task) if self.moved else []
            numbers = {str(abs(number)) for side in sides for number in side}
            secret = {str(answer_of(problem))} - {text for text, _ in terms}
            return terms if not sides or (hides_answer and secret & numbers) else equal(*sides)
        if isinstance(problem, Fact) and len(way := self._way(task)) > 1:
            terms[-1:] = [*side_terms(way), ("=", "plain"), terms[-1]]
        answer: Term = (str(answer_of(problem)), "answer")
        return [answer if term[1] == "blank" and not hides_answer else term for term in terms]

    def equation_text(self, hides_answer: bool = False) -> str:
        return " ".join(text for text, _ in self.equation(hides_answer))

    def labelled(self, number: int, look: Look) -> str:
        """A number for the scene, or "?" where it would hand over the answer."""
        task = self.task
        is_answer = task and not task.asks_amount and number == task.goal != task.start
        return "?" if is_answer and look.hides_answer else str(number)


def told(task: Task) -> dict[str, int]:
    """The numbers that a task gives, for its sentences."""
    return {"start": task.start} | ({"goal": task.goal} if task.asks_amount else {"n": task.amount})


def progress(task: Task, now: Sequence[int]) -> list[Side]:
    """With `now` on the table: 8 + 5 = 10 + 3, or on the way to a goal, 7 + 2 = 9."""
    here = sum(now)
    if task.asks_amount:
        return [[task.start, here - task.start], [here]] if here != task.start else []
    return restated(task, [*now, task.goal - here])


def restated(task: Task, side: Side) -> list[Side]:
    """The problem beside what it has become, unless that is the same, or is the answer."""
    fact = task.problem.undone if isinstance(task.problem, Missing) else task.problem
    given = [fact.a, fact.b if fact.sign == "+" else -fact.b]
    side = [number for number in side if number]
    return [given, side] if len(side) > 1 and sorted(side) != sorted(given) else []


def side_terms(side: Side, tones: Sequence[Tone] = ()) -> list[Term]:
    terms: list[Term] = []
    for place, number in enumerate(side):
        if place:
            terms.append((MINUS if number < 0 else "+", "plain"))
        terms.append((str(abs(number)), tones[place] if tones else "plain"))
    return terms


def equal(*sides: Side) -> list[Term]:
    return [term for side in sides for term in [("=", "plain"), *side_terms(side)]][1:]


def total_of(parts: Side, tones: Sequence[Tone] = ()) -> list[Term]:
    """8 + 5 = 13, or the number alone if there is nothing to add."""
    total: Term = (str(sum(parts)), "answer")
    return [*side_terms(parts, tones), ("=", "plain"), total] if len(parts) > 1 else [total]


def split_of(left: int, right: int) -> list[Term]:
    """13 = 8 + 5."""
    parts = side_terms([left, right], ("red", "blue"))
    return [(str(left + right), "answer"), ("=", "plain"), *parts]
