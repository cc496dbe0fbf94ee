"""Explanations: how a child could reach an answer from something that they already know."""

from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from typing import Any

from mia_edu import reading
from mia_edu.errors import UnreadableError, quoted
from mia_edu.games.cards import Play
from mia_edu.games.facts import Fact, Sign
from mia_edu.locale import Words, words_for
from mia_edu.teaching.explanation_views import ExplanationView, HintView, StrategyView
from mia_edu.teaching.missing import (
    Missing,
    Problem,
    answer_of,
    fact_of,
    question_of,
    read_problem,
)
from mia_edu.teaching.notebook_html import explanation_html, strategy_html
from mia_edu.teaching.places import WRITTEN, Written
from mia_edu.teaching.skills import skill_of
from mia_edu.teaching.strategies.choice import score_workings, workings
from mia_edu.teaching.strategies.working import Move, Working

LARGEST_NUMBER = 999


@dataclass(frozen=True, slots=True)
class Step:
    """A sentence, and the true equation that it ends with, if any."""

    sentence: str
    fact: Fact | None


@dataclass(frozen=True, slots=True)
class Strategy:
    """One way to the answer. `name` is the same in every language."""

    name: str
    title: str
    steps: tuple[Step, ...]
    svg: str

    def _repr_html_(self) -> str:
        return strategy_html(self.to_json())

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def __str__(self) -> str:
        return "\n".join([self.title, *(f"  {step.sentence}" for step in self.steps)])

    def widget(self) -> Any:
        """The same drawing as an `ipywidgets.HTML`, for a `VBox`."""
        # By name, as all the rest works where ipywidgets is not.
        return import_module("ipywidgets").HTML(self._repr_html_())

    def to_json(self) -> StrategyView:
        sentences = [step.sentence for step in self.steps]
        return {"name": self.name, "title": self.title, "steps": sentences, "svg": self.svg}


@dataclass(frozen=True, slots=True, repr=False)
class Explanation:
    """Text at the prompt and pictures in a notebook. `result` is what the question asks for."""

    fact: Fact
    question: str
    result: int
    strategies: tuple[Strategy, ...]
    family: tuple[Fact, ...]
    words: Words
    _opening_svg: str

    @property
    def skill(self) -> str:
        """The name of the fact's rung on the ladder."""
        return skill_of(self.fact).name

    @property
    def say(self) -> str:
        """The most natural strategy, to be read aloud."""
        return " ".join(step.sentence for step in self.strategies[0].steps)

    def strategy(self, name: str) -> Strategy:
        """One of `strategies`, by its name, such as "make-ten"."""
        by_name = {strategy.name: strategy for strategy in reversed(self.strategies)}
        if name not in by_name:
            choices = ", ".join(strategy.name for strategy in self.strategies)
            raise UnreadableError(
                "engines.no_strategy", question=self.question, name=quoted(name), choices=choices
            )
        return by_name[name]

    def to_json(self, brief: bool = False) -> ExplanationView:
        """With `brief`, only the most natural strategy."""
        offered = self.strategies[:1] if brief else self.strategies
        return {
            "question": self.question,
            "equation": self.fact.equation,
            "result": self.result,
            "strategies": [strategy.to_json() for strategy in offered],
            "family": [fact.equation for fact in self.family],
        }

    def hint(self) -> HintView:
        """The question with its opening sentence and picture, and no answer."""
        sentence = self.strategies[0].steps[0].sentence
        return {"question": self.question, "sentence": sentence, "svg": self._opening_svg}

    def __repr__(self) -> str:
        lines = [self.fact.equation if self.question.endswith("?") else self.question]
        for strategy in self.strategies:
            lines += [f"  {strategy.title}", *(f"    {step.sentence}" for step in strategy.steps)]
        family = ", ".join(fact.equation for fact in self.family)
        return "\n".join([*lines, f"  {self.words('common.labels.family')}: {family}"])

    def _repr_html_(self) -> str:
        return explanation_html(self.to_json(), self.words)


def explain(
    fact: Problem | str, lang: str | None = None, *, written: Written = "break"
) -> Explanation:
    """Explain a sum, a difference or a missing number: "8+5", "13-5" or "4+?=11".

    A subtraction in columns breaks a ten or, with `written="equal"`, adds ten to both numbers.
    """
    problem = fact if isinstance(fact, Fact | Missing) else read_problem(fact)
    return _explain(
        problem, words_for(lang), "missing_is", reading.as_choice(written, "written", WRITTEN)
    )


def explain_missing(
    known: int, sign: Sign, target: int, lang: str | None = None, *, blank_first: bool = False
) -> Explanation:
    """4 + ? = 11 or 9 − ? = 4; with `blank_first`, ? + 4 = 11 or ? − 3 = 4."""
    return explain(Missing.of(known, sign, target, blank_first), lang)


def explain_score(before: int, gained: int, lang: str | None = None) -> Explanation:
    """A running score. Past 20, it is added in tens and ones."""
    fact = Fact(before, "+", gained)
    within_limit(fact)
    return _explanation(fact, score_workings(fact), words_for(lang), "so")


def explain_distance(score: int, goal: int, lang: str | None = None) -> Explanation:
    """How far a score is from a goal that it has not passed."""
    return _explain(Missing.of(score, "+", goal), words_for(lang), "to_go")


def explain_play(play: Play, lang: str | None = None) -> Explanation:
    """A play's fact. With one Wild, it is the problem of which number the Wild must be."""
    if play.first.wild == play.second.wild:
        return explain(play.fact, lang)
    return _explain(Missing(play.fact, play.first.wild), words_for(lang), "wild_is")


def family(fact: Fact) -> tuple[Fact, ...]:
    """The sums and differences that share a fact's three numbers."""
    small, large, whole = sorted((fact.a, fact.b, fact.result))
    sums = Fact(small, "+", large), Fact(large, "+", small)
    return tuple(dict.fromkeys((*sums, Fact(whole, "-", small), Fact(whole, "-", large))))


def within_limit(problem: Problem) -> Problem:
    fact = fact_of(problem)
    if min(fact.a, fact.b) < 0 or max(fact.a, fact.result) > LARGEST_NUMBER:
        raise UnreadableError("explain.errors.too_large", limit=LARGEST_NUMBER)
    return problem


def _phrase(value: object, words: Words) -> object:
    if isinstance(value, list):
        return words.join(_phrase(item, words) for item in value)
    return _worded("counts", value, words) if isinstance(value, Move) else value


def _worded(section: str, move: Move, words: Words) -> str:
    values = {name: _phrase(value, words) for name, value in move.values.items()}
    text = words(f"explain.{section}.{move.key}", **values)
    return f"{text} {move.fact.equation}." if move.fact else text


def _strategy(working: Working, problem: Problem, words: Words, closing: str) -> Strategy:
    moves = list(working.moves)
    if isinstance(problem, Missing):
        moves.append(Move(closing, problem.fact, n=problem.answer))
    elif moves[-1].fact != problem:
        moves.append(Move("so", problem))
    return Strategy(
        working.name,
        words(f"explain.names.{working.title or working.name}"),
        tuple(Step(_worded("steps", move, words), move.fact) for move in moves),
        working.picture.svg(_worded("pictures", working.shows, words)),
    )


@lru_cache(maxsize=1024)
def _explain(
    problem: Problem, words: Words, closing: str, written: Written = "break"
) -> Explanation:
    return _explanation(problem, workings(within_limit(problem), written), words, closing)


def _explanation(problem: Problem, found: list[Working], words: Words, closing: str) -> Explanation:
    strategies = tuple(_strategy(working, problem, words, closing) for working in found)
    fact = fact_of(problem)
    opening = found[0].picture.svg(strategies[0].steps[0].sentence, opening=True)
    return Explanation(
        fact, question_of(problem), answer_of(problem), strategies, family(fact), words, opening
    )
