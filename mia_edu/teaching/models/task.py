"""A problem as something to do: go from one number to another."""

from dataclasses import dataclass

from mia_edu.teaching.missing import Missing, Problem, fact_of


@dataclass(frozen=True, slots=True)
class Task:
    """Either the amount is given and the goal is the answer, or the other way round."""

    problem: Problem
    start: int
    goal: int
    adds: bool
    asks_amount: bool

    @classmethod
    def of(cls, problem: Problem) -> "Task":
        fact = fact_of(problem)
        adds = fact.sign == "+"
        if not isinstance(problem, Missing):
            return cls(problem, fact.a, fact.result, adds, asks_amount=False)
        if problem.blank_first and not adds:
            return cls(problem, fact.result, fact.a, adds=True, asks_amount=False)
        return cls(problem, problem.known, fact.result, adds, asks_amount=True)

    @property
    def amount(self) -> int:
        return abs(self.goal - self.start)

    @property
    def job(self) -> str:
        """The key of its words."""
        if self.asks_amount:
            return "up" if self.adds else "down"
        return "add" if self.adds else "take"

    def turned(self) -> "Task":
        """A sum from its other number, or a difference as the way up from the part."""
        if self.adds and self.asks_amount:
            return self
        if self.adds:
            return Task(self.problem, self.amount, self.goal, adds=True, asks_amount=False)
        part = self.goal if self.asks_amount else self.amount
        return Task(self.problem, part, self.start, adds=True, asks_amount=True)
