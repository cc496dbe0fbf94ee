"""Choosing a routine and a skill, and stepping through its problems."""

from collections.abc import Sequence
from random import Random

from mia_edu import reading
from mia_edu.activities.routine import KINDS, SPEC, menus
from mia_edu.activities.routine.kinds import ROUTINES, Kind, Talk
from mia_edu.activities.routine.views import (
    RoutineChoice,
    RoutineNaming,
    RoutineTable,
    RoutineTurn,
    RoutineView,
    SavedRoutine,
)
from mia_edu.errors import IllegalMoveError, UnreadableError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.card_lines import line_sketch
from mia_edu.presenting.messages import Tap
from mia_edu.teaching.sketch import Row
from mia_edu.teaching.skills import SKILLS

_FRESH_TRIES = 4


class Routine(Activity[RoutineView, SavedRoutine]):
    """The whole class answers aloud, so it adds to nobody's progress."""

    spec = SPEC

    def start(self, words: Words, now: float) -> None:
        self.kind: str | None = self.settings["kind"]
        self.skill: str | None = self.settings["skill"]
        self.deals = 0
        self._clear()
        given = self.settings["problems"]
        if self.settings["situation"] and self.kind not in (None, "story"):
            raise UnreadableError("routine.errors.only_stories")
        if given is not None:
            if self.kind is None:
                raise UnreadableError("routine.errors.no_kind", choices=", ".join(KINDS))
            # A lesson's story must be the same each time: its notes speak of it.
            self._lay(self.kind, given, self.settings["seed"] or 0)
        elif self.kind and self.skill:
            self._deal(self.kind, self.skill)

    def _clear(self) -> None:
        self.routine: Kind | None = None
        self.problems: list[str] = []
        self.index = self.step = self.seed = 0

    @property
    def _situation(self) -> str:
        return self.settings["situation"] or ""

    def _lay(self, kind: str, problems: Sequence[str], seed: int) -> None:
        most = ROUTINES[kind].most
        if not 1 <= len(problems) <= most:
            raise UnreadableError("routine.errors.how_many", n=most, count=len(problems))
        self.routine = ROUTINES[kind](problems, self._situation, seed)
        self.problems, self.seed = [*problems], seed
        self.index = self.step = 0

    def _deal(self, kind: str, skill: str) -> None:
        seed = self.deal_seed(self.deals)
        rng = Random(f"{kind} {skill} {seed}")
        for _ in range(_FRESH_TRIES):
            made = [*map(str, ROUTINES[kind].make(SKILLS[skill], rng, self._situation))]
            if made != self.problems:
                break
        self._lay(kind, made, seed)
        self.deals += 1

    @property
    def is_staged(self) -> bool:
        return True

    def save(self) -> SavedRoutine:
        talk = self.routine if isinstance(self.routine, Talk) else None
        return {
            "kind": self.kind,
            "skill": self.skill,
            "dealt": self.deals,
            "seed": self.seed,
            "problems": self.problems[:],
            "index": self.index,
            "step": self.step,
            "order": talk.order[:] if talk else [],
            "names": talk.names[:] if talk else [],
        }

    def restore(self, saved: SavedRoutine, words: Words, now: float) -> None:
        self._clear()
        self.kind = saved["kind"] and reading.choice_field(saved, "kind", KINDS)
        self.skill = saved["skill"] and reading.choice_field(saved, "skill", SKILLS)
        self.deals = int(saved["dealt"])
        if self.kind and saved["problems"]:
            self._lay(self.kind, saved["problems"], int(saved["seed"]))
            self.index = reading.whole_field(saved, "index", 0, len(self.problems) - 1)
            self.step = reading.whole_field(saved, "step", 0, self._laid.steps - 1)
        if isinstance(self.routine, Talk):
            if sorted(saved["order"]) != self.routine.order:
                raise UnreadableError("errors.saved_unreadable")
            self.routine.order, self.routine.names = saved["order"][:], [*map(str, saved["names"])]

    @property
    def _laid(self) -> Kind:
        if self.routine is None:
            raise IllegalMoveError("errors.unknown_action")
        return self.routine

    @property
    def _can_choose(self) -> bool:
        return self.settings["problems"] is None and self.kind is not None

    def on_choose(self, action: RoutineChoice, viewer: Viewer, now: float) -> None:
        """A routine, and then a skill."""
        if self.routine:
            raise IllegalMoveError("errors.unknown_action")
        kind = self.kind or reading.choice_field(action, "name", KINDS)
        skill = reading.choice_field(action, "name", SKILLS) if self.kind else self.skill
        if skill:
            self._deal(kind, skill)
        self.kind, self.skill = kind, skill

    def on_menu(self, action: Tap, viewer: Viewer, now: float) -> None:
        """Back to the skills, and from there to the routines."""
        if not self._can_choose:
            raise IllegalMoveError("errors.unknown_action")
        self.kind, self.skill = self.kind if self.routine else None, None
        self._clear()

    def on_deal(self, action: Tap, viewer: Viewer, now: float) -> None:
        if not (self.kind and self.skill):
            raise IllegalMoveError("errors.unknown_action")
        self._deal(self.kind, self.skill)

    def _move(self, by: int) -> None:
        steps = self._laid.steps
        place = min(max(self.index * steps + self.step + by, 0), len(self.problems) * steps - 1)
        self.index, self.step = divmod(place, steps)

    def on_next(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._move(1)

    def on_back(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._move(-1)

    def on_uncover(self, action: Tap, viewer: Viewer, now: float) -> None:
        """Straight to the answer. In a talk, that comes with the first way."""
        last = Talk.FIRST_WAY if isinstance(self._laid, Talk) else self._laid.steps - 1
        self.step = max(self.step, last)

    def _way_in(self, action: RoutineTurn) -> tuple[Talk, int]:
        if not isinstance(self.routine, Talk) or self.step == 0:
            raise IllegalMoveError("errors.unknown_action")
        return self.routine, reading.whole_field(action, "way", 0, len(self.routine.order) - 1)

    def on_turn(self, action: RoutineTurn, viewer: Viewer, now: float) -> None:
        """Show the way that a child has just told, whichever it is."""
        talk, way = self._way_in(action)
        turned = [*(each for each in talk.turned(self.step) if each != way), way]
        talk.order = turned + [each for each in talk.order if each not in turned]
        self.step = Talk.FIRST_WAY + len(turned) - 1

    def on_name(self, action: RoutineNaming, viewer: Viewer, now: float) -> None:
        talk, way = self._way_in(action)
        name = reading.field(action, "name")
        talk.names[way] = reading.as_name(name) if str(name).strip() else ""

    def moment(self) -> object:
        # Not the step: two quick presses of a clicker are two steps.
        return self.kind, self.skill, self.deals

    def _title(self, words: Words) -> str:
        return words(f"routine.{self.kind}.title" if self.kind else "routine.tile.title")

    def _table(self, words: Words) -> RoutineTable:
        place, count = (self.index, self.step), len(self.problems)
        return {
            **self._laid.scene(*place, words),
            "index": self.index,
            "count": count,
            "step": self.step,
            "progress": words("routine.progress", n=self.index + 1, total=count),
            "can_next": place < (count - 1, self._laid.steps - 1),
            "can_back": place > (0, 0),
            "can_deal": self.skill is not None,
        }

    def view(self, viewer: Viewer, now: float) -> RoutineView:
        words = viewer.words
        view: RoutineView = {
            "screen": "kinds",
            "title": self._title(words),
            "say": words("routine.choose_kind"),
            "can_choose": self._can_choose,
        }
        if self.kind is None:
            return view | {"kinds": menus.kinds(words)}
        if self.routine is None:
            say = words("routine.choose_skill")
            return view | {"screen": "skills", "say": say, "stages": menus.stages(words)}
        table = self._table(words)
        return view | {"screen": self.kind, "say": table["say"], "table": table}

    def sketch(self, words: Words) -> Sequence[Row]:
        if self.routine is None:
            return super().sketch(words)
        table = self._table(words)
        lines = [("", line_sketch(line)) for line in table["lines"]]
        story = [(table["story"], [table["reason"]["svg"]])] if "story" in table else []
        return [(self._title(words), []), *story, *lines]

    def describe(self, words: Words) -> str:
        """Problems that were dealt by chance are listed only as they are solved."""
        lines = [self._title(words)]
        if self.deals and self.skill:
            lines.append(SKILLS[self.skill].title(words))
        if routine := self.routine:
            answer = Talk.FIRST_WAY if isinstance(routine, Talk) else routine.steps - 1
            solved = self.index + (self.step >= answer)
            listed = solved if self.deals else len(self.problems)
            lines += [routine.text(index, index < solved) for index in range(listed)]
        return "\n".join(lines)
