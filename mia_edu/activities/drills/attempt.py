"""A child's work on one question: what is picked, what was tried, and the hints so far."""

from dataclasses import dataclass, field
from typing import get_args

from mia_edu import reading
from mia_edu.activities.drills.views import PanelName, SavedAttempt
from mia_edu.games.cards import Play
from mia_edu.games.facts import as_sign
from mia_edu.locale import Words
from mia_edu.presenting.picking import Pick
from mia_edu.teaching.diagnosis import Diagnosis, diagnose, diagnose_result
from mia_edu.teaching.questions import CardQuestion, NumberQuestion, Question, read_question

PANELS: tuple[PanelName, ...] = get_args(PanelName)


@dataclass
class Attempt:
    question: Question
    pick: Pick = field(init=False)
    # Plays or numbers as they are written. Wrong tries and hints start afresh for each pair.
    right: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    hints: int = 0
    panel: PanelName = "prompt"
    unaided: bool = True

    def __post_init__(self) -> None:
        self.clear_pick()

    def clear_pick(self) -> None:
        one_sign = self.question.kind == "all-pairs"
        self.pick = Pick(sign=self.question.fact.sign if one_sign else None)

    @property
    def sought(self) -> Play | None:
        """The play that a hint leads to, while one is left to find."""
        plays = self.question.plays if isinstance(self.question, CardQuestion) else []
        return next((play for play in plays if str(play) not in self.right), None)

    @property
    def solved(self) -> bool:
        return bool(self.right) and self.sought is None

    @property
    def ladder(self) -> tuple[str, ...]:
        """The hints, one a request. Only a card with two options has an operation to point out."""
        two_options = self.question.kind in ("pair", "mirror")
        return ("operation", "start", "whole") if two_options else ("start", "whole")

    @property
    def rung(self) -> str | None:
        return self.ladder[self.hints - 1] if self.hints and not self.solved else None

    def take_hint(self) -> None:
        self.hints, self.panel = min(self.hints + 1, len(self.ladder)), "hint"
        self.unaided = False

    def take_right(self, given: str) -> None:
        self.right.append(given)
        self.wrong, self.hints, self.panel = [], 0, "right"
        if not self.solved:
            self.clear_pick()

    def take_wrong(self, given: str) -> None:
        self.wrong = [*(earlier for earlier in self.wrong if earlier != given), given]
        self.panel, self.unaided = "wrong", False
        self.clear_pick()

    def diagnosis(self, words: Words) -> Diagnosis:
        """Of the last wrong try."""
        question = self.question
        if isinstance(question, NumberQuestion):
            return diagnose_result(question.problem, int(self.wrong[-1]), words)
        options = tuple(dict.fromkeys(question.card.options))
        return diagnose(Play.parse(self.wrong[-1]), options, words, question.printed)

    def to_json(self) -> SavedAttempt:
        return {
            "question": self.question.to_json(),
            "picked": list(self.pick.values),
            "sign": self.pick.sign,
            "right": list(self.right),
            "wrong": list(self.wrong),
            "hints": self.hints,
            "panel": self.panel,
            "unaided": self.unaided,
        }

    @classmethod
    def from_json(cls, data: SavedAttempt) -> "Attempt":
        question = read_question(data["question"])
        pick = Pick(sign=data["sign"] and as_sign(data["sign"]))
        if isinstance(question, CardQuestion):
            for place in data["picked"]:
                pick.apply({"card": place}, question.hand)
        attempt = cls(question)
        attempt.pick, attempt.unaided = pick, bool(data["unaided"])
        attempt.right, attempt.wrong = [*map(str, data["right"])], [*map(str, data["wrong"])]
        attempt.hints = reading.whole_field(data, "hints", 0, len(attempt.ladder))
        attempt.panel = reading.choice_field(data, "panel", PANELS)
        return attempt
