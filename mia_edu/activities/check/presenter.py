"""Answering the questions, with a hint or a diagnosis on the way."""

from collections.abc import Sequence
from dataclasses import replace

from mia_edu import reading
from mia_edu.activities.check import SPEC
from mia_edu.activities.check.views import CheckAnswer, CheckStage, CheckView, SavedCheck
from mia_edu.errors import IllegalMoveError
from mia_edu.locale import Words
from mia_edu.presenting.activity import NOBODY, Activity, Viewer
from mia_edu.presenting.card_lines import line_sketch, problem_line
from mia_edu.presenting.messages import Tap
from mia_edu.teaching.diagnosis import diagnose_result
from mia_edu.teaching.explain import explain
from mia_edu.teaching.missing import Problem, answer_of, fact_of, question_of
from mia_edu.teaching.questions import NumberQuestion
from mia_edu.teaching.sketch import Row

_KEYS = 21


class Check(Activity[CheckView, SavedCheck]):
    """It is usually answered by a whole class, so it adds to nobody's progress."""

    spec = SPEC

    def start(self, words: Words, now: float) -> None:
        self.questions: tuple[Problem, ...] = self.settings["questions"]
        if wanted := self.settings["strategy"]:
            explained = [explain(problem, words.lang) for problem in self.questions]
            if not any(way.name == wanted for one in explained for way in one.strategies):
                explained[0].strategy(wanted)  # refuses, and lists the first question's
        # For each question that has been answered, whether it was right at once and unaided.
        # None if it was uncovered: the board does not know what the class wrote on its slates.
        self.unaided: list[bool | None] = []
        self.index = 0
        self._clear_tries()

    def _clear_tries(self) -> None:
        """They are the first open question's, and wait for it while earlier ones are looked at."""
        self.wrong: list[int] = []
        self.hinted = self.showing_hint = False

    @property
    def is_staged(self) -> bool:
        return True

    def save(self) -> SavedCheck:
        return {
            "index": self.index,
            "unaided": self.unaided[:],
            "wrong": self.wrong[:],
            "hinted": self.hinted,
            "showing_hint": self.showing_hint,
        }

    def restore(self, saved: SavedCheck, words: Words, now: float) -> None:
        self.start(words, now)
        self.index = reading.whole_field(saved, "index", 0, len(self.questions))
        self.unaided = [None if mark is None else bool(mark) for mark in saved["unaided"]]
        self.wrong = [*map(int, saved["wrong"])]
        self.hinted, self.showing_hint = bool(saved["hinted"]), bool(saved["showing_hint"])

    @property
    def _solved(self) -> bool:
        return len(self.unaided) > self.index

    @property
    def _finished(self) -> bool:
        return self.index == len(self.questions)

    def _keys(self) -> range:
        """0 to 20, or for a bigger answer, the two tens around it."""
        answer = answer_of(self.questions[self.index])
        low = 0 if answer < _KEYS else (answer - 5) // 10 * 10
        return range(low, low + _KEYS)

    def _check_open(self) -> None:
        if self._finished or self._solved:
            raise IllegalMoveError("errors.unknown_action")

    def on_answer(self, action: CheckAnswer, viewer: Viewer, now: float) -> None:
        if self._solved:
            return  # the second half of a double tap
        self._check_open()
        keys = self._keys()
        given = reading.whole_field(action, "number", keys[0], keys[-1])
        problem, alone = self.questions[self.index], not self.wrong and not self.hinted
        fact, asked = fact_of(problem), NumberQuestion(problem).asked
        if given == answer_of(problem):
            self.log(
                fact, "found" if alone else "helped", now, NOBODY, asked=asked, given=str(given)
            )
            self.unaided.append(alone)
            self._clear_tries()
        else:
            slip = diagnose_result(problem, given, viewer.words).slip
            self.log(fact, "wrong", now, NOBODY, asked=asked, given=str(given), slip=slip)
            self.wrong = [*(number for number in self.wrong if number != given), given]
            self.showing_hint = False

    def on_hint(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._check_open()
        self.hinted = self.showing_hint = True

    def on_next(self, action: Tap, viewer: Viewer, now: float) -> None:
        if self._solved:
            self.index += 1

    def on_uncover(self, action: Tap, viewer: Viewer, now: float) -> None:
        if not (self._solved or self._finished):
            self.unaided.append(None)
            self._clear_tries()

    def on_back(self, action: Tap, viewer: Viewer, now: float) -> None:
        self.index = max(0, self.index - 1)

    def on_again(self, action: Tap, viewer: Viewer, now: float) -> None:
        self.start(viewer.words, now)

    def _verdict(self, words: Words) -> str:
        if all(self.unaided):
            return words("check.all_right")
        if None in self.unaided:
            return words("check.uncovered")
        key = "check.finished" if any(self.unaided) else "check.worked_out"
        return words(key, right=self.unaided.count(True), total=len(self.questions))

    def moment(self) -> object:
        return self.index

    def view(self, viewer: Viewer, now: float) -> CheckView:
        stage, count = self._stage(viewer.words), len(self.questions)
        return {"index": self.index, "count": count, "unaided": self.unaided[:], **stage}

    def _stage(self, words: Words) -> CheckStage:
        if self._finished:
            equations = [fact_of(problem).equation for problem in self.questions]
            return {"equations": equations, "say": self._verdict(words)}
        problem, keys = self.questions[self.index], self._keys()
        explanation = explain(problem, words.lang)
        progress = words("check.progress", n=self.index + 1, total=len(self.questions))
        if self._solved:
            key = "check.answer_is" if self.unaided[self.index] is None else "check.right"
            say = words(key, equation=explanation.fact.equation)
            ways = sorted(explanation.strategies, key=lambda s: s.name != self.settings["strategy"])
            shown = replace(explanation, strategies=tuple(ways)).to_json()
            return {"progress": progress, "explanation": shown, "say": say}
        stage: CheckStage = {
            "progress": progress,
            "question": explanation.question,
            "keys": [keys[0], keys[-1]],
            "wrong": self.wrong,
            "say": f"{progress}: {explanation.question}",
        }
        if self.showing_hint:
            hint = explanation.hint()
            return stage | {"hint": hint, "say": hint["sentence"]}
        if self.wrong:
            diagnosis = diagnose_result(problem, self.wrong[-1], words)
            return stage | {"diagnosis": diagnosis.to_json(), "say": diagnosis.say}
        return stage

    def sketch(self, words: Words) -> Sequence[Row]:
        if self._finished:
            return super().sketch(words)
        line = problem_line(self.questions[self.index], self._solved, words)
        return [(words("check.labels.title"), line_sketch(line))]

    def describe(self, words: Words) -> str:
        lines = [
            fact_of(problem).equation if index < len(self.unaided) else question_of(problem)
            for index, problem in enumerate(self.questions)
        ]
        verdict = [self._verdict(words)] if self._finished else []
        return "\n".join([words("check.labels.title"), *lines, *verdict])
