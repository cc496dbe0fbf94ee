"""The five routines. Each reads its problems, makes its own, and shows one step of one of them."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from mia_edu.activities.routine import making
from mia_edu.activities.routine.lines import asking, claim_line
from mia_edu.activities.routine.links import Link, link_to
from mia_edu.activities.routine.reasons import reasons_for
from mia_edu.activities.routine.views import RoutineReason, RoutineScene, RoutineWay
from mia_edu.errors import UnreadableError
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.presenting.card_lines import problem_line
from mia_edu.teaching.claims import Side, read_claim
from mia_edu.teaching.explain import Strategy, explain, family, within_limit
from mia_edu.teaching.missing import Missing, Problem, fact_of, question_of, read_problem
from mia_edu.teaching.pictures.sides import stacked
from mia_edu.teaching.skills import Skill
from mia_edu.teaching.stories import kinds_for, story_among
from mia_edu.teaching.strategies.choice import MOST_STRATEGIES

_MOST_LETTERS = 150


class Kind:
    """A routine with its problems. The last step of each problem shows its answer."""

    most: ClassVar[int] = 12
    steps = 2

    def __init__(self, written: Sequence[str], situation: str, seed: int) -> None:
        raise NotImplementedError

    @staticmethod
    def make(skill: Skill, rng: Random, situation: str) -> Sequence[object]:
        raise NotImplementedError

    def text(self, index: int, solved: bool) -> str:
        raise NotImplementedError

    def scene(self, index: int, step: int, words: Words) -> RoutineScene:
        raise NotImplementedError


class _OfProblems(Kind):
    def __init__(self, written: Sequence[str], situation: str, seed: int) -> None:
        self.problems = [within_limit(read_problem(text)) for text in written]

    def text(self, index: int, solved: bool) -> str:
        problem = self.problems[index]
        return fact_of(problem).equation if solved else question_of(problem)


def _worked(strategy: Strategy) -> RoutineReason:
    """Where the sentences are too many to read from the back of the room, their equations alone."""
    sentences = [step.sentence for step in strategy.steps]
    if len("".join(sentences)) > _MOST_LETTERS:
        sentences = [*dict.fromkeys(step.fact.equation for step in strategy.steps if step.fact)]
    return {"svg": strategy.svg, "sentences": sentences}


def _said(reason: RoutineReason) -> str:
    return " ".join(text + "." * text[-1].isdigit() for text in reason["sentences"])


def _bars(sides: Sequence[Side], sentences: Sequence[str]) -> RoutineReason:
    label = ". ".join(side.worked for side in sides)
    return {"svg": stacked(sides).svg(label), "sentences": [*sentences]}


class Talk(_OfProblems):
    """Think, share, and then a step for each way. `order` is that in which they are turned over."""

    most = 1
    FIRST_WAY = 2

    def __init__(self, written: Sequence[str], situation: str, seed: int) -> None:
        super().__init__(written, situation, seed)
        count = len(self._ways(Words("en")))
        self.order, self.names = [*range(count)], [""] * count
        self.steps = self.FIRST_WAY + count

    @staticmethod
    def make(skill: Skill, rng: Random, situation: str) -> Sequence[object]:
        return making.for_talk(skill, rng)

    def _ways(self, words: Words) -> list[tuple[str, RoutineReason]]:
        """Where there is room, the last is left for a way that no explanation has."""
        problem = self.problems[0]
        known = [(way.title, _worked(way)) for way in explain(problem, words.lang).strategies]
        own = _bars([Side.of(fact_of(problem))], [words("routine.talk.tell")])
        return [*known, (words("routine.talk.other"), own)][:MOST_STRATEGIES]

    def turned(self, step: int) -> list[int]:
        return self.order[: max(0, step + 1 - self.FIRST_WAY)]

    def scene(self, index: int, step: int, words: Words) -> RoutineScene:
        problem, turned = self.problems[0], self.turned(step)
        line = problem_line(problem, bool(turned), words)
        if step == 0:
            prompt = words("routine.talk.think")
            return {"lines": [line], "prompt": prompt, "say": f"{line['label']} {prompt}"}
        found = self._ways(words)
        ways: list[RoutineWay] = [
            {"title": title, "name": name, "reason": reason if place in turned else None}
            for place, ((title, reason), name) in enumerate(zip(found, self.names, strict=True))
        ]
        if not turned:
            prompt = words("routine.talk.share")
            return {"lines": [line], "ways": ways, "prompt": prompt, "say": prompt}
        say = _said(found[turned[-1]][1])
        return {"lines": [line], "ways": ways, "latest": turned[-1], "say": say}


class String(_OfProblems):
    most = 8

    @staticmethod
    def make(skill: Skill, rng: Random, situation: str) -> Sequence[object]:
        return making.for_string(skill, rng)

    def link(self, index: int, words: Words) -> Link | None:
        problem: Problem = self.problems[index]
        earlier = [fact_of(each) for each in self.problems[:index]]
        if isinstance(problem, Missing):
            # The other links speak of the result, which is not what is asked here.
            earlier = [fact for fact in earlier if fact in family(problem.fact)]
        return link_to(fact_of(problem), earlier, words)

    def scene(self, index: int, step: int, words: Words) -> RoutineScene:
        problem, link = self.problems[index], self.link(index, words)
        helpers: tuple[Fact, ...] = link.helpers if link else ()
        lines = [
            problem_line(each, place < index or step > 0, words, dots=False)
            | {"helps": place < index and fact_of(each) in helpers}
            for place, each in enumerate(self.problems[: index + 1])
        ]
        sides = [Side.of(fact) for fact in helpers]
        if step > 0:
            reason = (
                _bars([*sides, Side.of(fact_of(problem))], link.sentences)
                if link
                else _worked(explain(problem, words.lang).strategies[0])
            )
            return {"lines": lines, "reason": reason, "say": _said(reason)}
        prompt = (
            words("routine.string.helps", n=len(sides)) if link else words("routine.string.ask")
        )
        scene: RoutineScene = {"lines": lines, "say": f"{question_of(problem)} {prompt}"}
        if link:
            return scene | {"reason": _bars(sides, [prompt])}
        return scene | {"prompt": prompt}


class TrueOrFalse(Kind):
    def __init__(self, written: Sequence[str], situation: str, seed: int) -> None:
        self.claims = [read_claim(text) for text in written]

    @staticmethod
    def make(skill: Skill, rng: Random, situation: str) -> Sequence[object]:
        return making.for_true_or_false(skill, rng)

    def text(self, index: int, solved: bool) -> str:
        return self.claims[index].verdict if solved else self.claims[index].question

    def scene(self, index: int, step: int, words: Words) -> RoutineScene:
        claim = self.claims[index]
        lines = [claim_line(claim, step > 0, words)]
        if step == 0:
            prompt = words("routine.true-or-false.prompt")
            return {"lines": lines, "prompt": prompt, "say": asking(claim, words)}
        reason = _bars([claim.left, claim.right], reasons_for(claim, words))
        verdict = words("routine.labels.true" if claim.is_true else "routine.labels.false")
        say = " ".join((f"{verdict}.", *reason["sentences"]))
        return {"lines": lines, "reason": reason, "is_true": claim.is_true, "say": say}


class Hidden(_OfProblems):
    """The card lies face down, a picture helps, and the card is turned."""

    steps = 3

    @staticmethod
    def make(skill: Skill, rng: Random, situation: str) -> Sequence[object]:
        return making.for_hidden(skill, rng)

    def scene(self, index: int, step: int, words: Words) -> RoutineScene:
        line = problem_line(self.problems[index], step == 2, words)
        if step == 0:
            prompt = words("routine.hidden.ask")
            return {"lines": [line], "prompt": prompt, "say": f"{line['label']}. {prompt}"}
        explanation = explain(self.problems[index], words.lang)
        reason = _worked(explanation.strategies[0])
        if step == 1:
            hint = explanation.hint()
            reason = {"svg": hint["svg"], "sentences": [hint["sentence"]]}
        return {"lines": [line], "reason": reason, "say": _said(reason)}


class Story(_OfProblems):
    """The story and its picture, its bars, its cards, and its answer."""

    most, steps = 6, 4

    def __init__(self, written: Sequence[str], situation: str, seed: int) -> None:
        super().__init__(written, situation, seed)
        self.stories = [
            story_among(self._fitting(problem, situation), problem, seed)
            for problem in self.problems
        ]

    @staticmethod
    def _fitting(problem: Problem, situation: str) -> list[str]:
        kinds, question = kinds_for(problem), question_of(problem)
        if not kinds:
            raise UnreadableError("routine.errors.no_story", question=question)
        if fitting := [kind for kind in kinds if kind.startswith(situation)]:
            return fitting
        raise UnreadableError(
            "routine.errors.situation",
            question=question,
            situation=situation,
            choices=", ".join(kinds),
        )

    @staticmethod
    def make(skill: Skill, rng: Random, situation: str) -> Sequence[object]:
        return making.for_story(skill, rng, situation)

    def scene(self, index: int, step: int, words: Words) -> RoutineScene:
        story, solved = self.stories[index], step == 3
        lines = [problem_line(self.problems[index], solved, words)] * (step >= 2)
        svg = story.bars(words, solved) if step else story.svg(words)
        text = story.text(words)
        say = lines[0]["label"] if lines else words("routine.story.bars") if step else text
        return {"lines": lines, "story": text, "reason": {"svg": svg, "sentences": []}, "say": say}


ROUTINES: dict[str, type[Kind]] = {
    "talk": Talk,
    "string": String,
    "true-or-false": TrueOrFalse,
    "hidden": Hidden,
    "story": Story,
}
