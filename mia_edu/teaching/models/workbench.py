"""A model with what has been done to it: some steps of "Show me", and then a child's own moves."""

from collections.abc import Iterable

from mia_edu import reading
from mia_edu.errors import IllegalMoveError, UnreadableError
from mia_edu.locale import Words
from mia_edu.teaching.missing import question_of
from mia_edu.teaching.models.bars import Bars
from mia_edu.teaching.models.beads import Beads
from mia_edu.teaching.models.blocks import Blocks
from mia_edu.teaching.models.bond import Bond
from mia_edu.teaching.models.frames import Frames
from mia_edu.teaching.models.kinds import Kind, Shown, check_fits
from mia_edu.teaching.models.lines import MarkedLine, OpenLine
from mia_edu.teaching.models.model import Model
from mia_edu.teaching.models.scene import Look
from mia_edu.teaching.models.square import Square
from mia_edu.teaching.models.views import Move, WorkbenchView

MODELS: dict[Kind, type[Model]] = {
    model.kind: model for model in (Frames, Beads, MarkedLine, OpenLine, Bond, Bars, Blocks, Square)
}
MOST_MOVES = 1000
_LONGEST_NAME = 24
# Strategies that only moves can show, and no explanation offers.
_OWN_STRATEGIES = ("take-from-ten", "through-a-ten", "largest-first")


def read_move(value: object) -> Move:
    names = reading.as_list(value, "move")
    if len(names) != 2 or not all(isinstance(n, str) and len(n) <= _LONGEST_NAME for n in names):
        raise UnreadableError("errors.unknown_action")
    return names[0], names[1]


class Workbench:
    """A hint has no "Show me", and never writes the answer."""

    def __init__(
        self, kind: Kind, shown: Shown | None, strategy: str | None = None, hint: bool = False
    ) -> None:
        if shown is not None:
            check_fits(kind, shown)
        self.kind, self.shown, self._strategy, self.hint = kind, shown, strategy, hint
        self.steps = [] if hint else MODELS[kind](shown, strategy).steps()
        self.go(0)

    def go(self, step: int, moves: Iterable[Move] = ()) -> None:
        self.model, self.step = MODELS[self.kind](self.shown, self._strategy), step
        self.moves: list[Move] = []
        for shown in self.steps[:step]:
            for move in shown.moves:
                self.model.move(*move)
        for move in moves:
            self.move(move)

    def move(self, move: Move) -> None:
        """One that means nothing is passed over, and the piece goes back."""
        if len(self.moves) >= MOST_MOVES:
            raise IllegalMoveError("models.errors.too_many_moves")
        if self.model.move(*move):
            self.moves.append(move)

    @property
    def steps_offered(self) -> int:
        return len(self.steps) if self.model.is_as_given else 0

    def undo(self) -> None:
        self.go(self.step if self.moves else max(0, self.step - 1), self.moves[:-1])

    def _sentence(self, words: Words) -> str:
        if self.step and not self.moves:
            shown = self.steps[self.step - 1]
            return words(f"models.steps.{shown.key}", **shown.values)
        if not self.model.done:
            return self.model.prompt(words)
        # After "Show me", not all the moves were the child's.
        strategy = None if self.step else self.model.strategy()
        if strategy:
            return words(f"models.verdicts.{strategy}")
        return words("models.verdicts.hint" if self.hint else "models.verdicts.done")

    def _question(self) -> str | None:
        if not (task := self.model.task) or self.model.done:
            return None
        question = question_of(task.problem)
        equation = self.model.equation_text(self.hint)
        return None if equation.startswith(question.removesuffix("?")) else question

    def _strategy_title(self, words: Words) -> str | None:
        name = self.model.strategy()
        return name and words(f"{'models' if name in _OWN_STRATEGIES else 'explain'}.names.{name}")

    def view(self, words: Words, bare: bool = False) -> WorkbenchView:
        model = self.model
        looks = [Look(words, narrow, bare, self.hint) for narrow in (False, True)]
        wide, narrow = (model.scene(look).to_json() for look in looks)
        title = words(f"models.kinds.{self.kind}")
        return {
            "title": title,
            "scenes": [wide] if wide == narrow else [wide, narrow],
            "alternative": f"{title}. {model.alternative(looks[0])}",
            "equation": model.equation(self.hint),
            "question": self._question(),
            "sentence": self._sentence(words),
            "strategy": self._strategy_title(words),
            "tools": model.tools(words),
            "step": self.step,
            "steps": self.steps_offered,
            "moved": bool(self.moves),
            "done": model.done,
            "labels": words.table("models.labels"),
        }
