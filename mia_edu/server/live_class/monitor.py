"""How a class is getting on this minute: who is stuck, and which mistakes keep coming up."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from math import inf

from mia_edu.teaching.answers import Answer
from mia_edu.teaching.homework import marks_on
from mia_edu.teaching.tries import PAPER, STORY, Questions

RECENT_SECONDS = 10 * 60
QUIET_SECONDS = 2 * 60
_REMEMBERED_EACH = 30
_TRIES, _WRONG_TRIES, _PATCH = 4, 3, 6


@dataclass(frozen=True)
class Mistake:
    """Wrong answers of one kind. `example` is the one that most children gave."""

    example: Answer
    children: int
    times: int


class ClassMonitor:
    """Its answers are timed by `clock`, which is not the date."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._now = clock
        self._tries: dict[str, deque[Answer]] = defaultdict(lambda: deque(maxlen=_REMEMBERED_EACH))
        self._questions: dict[str, Questions] = defaultdict(Questions)
        # Wrong answers running, to whichever questions.
        self._wrong_run: Counter[str] = Counter()
        self._busy_at: dict[str, float] = {}
        self._helped_at: dict[str, float] = {}
        self.hands_up: set[str] = set()
        self.restart_tally()

    def restart_tally(self) -> None:
        """The class's first tries, by their outcome, are counted from here."""
        self.tally: Counter[str] = Counter()
        self.tally_began = self._now()

    def note(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            self._note(answer, self._now())

    def recall(self, stored: Iterable[Answer], date: float) -> None:
        """Take in what was answered before a restart. `date` is now, as the store has it."""
        for answer in stored:
            on_paper = answer.activity in (PAPER, STORY) and answer.given is None
            if not (on_paper or marks_on([answer.id])):
                self._note(answer, self._now() - (date - answer.at))
        self.restart_tally()

    def _note(self, answer: Answer, at: float) -> None:
        if answer.outcome == "missed":
            return
        child = answer.profile
        if self._questions[child].begins(answer):
            self._tries[child].append(replace(answer, at=at))
            self.tally[answer.outcome] += 1
        self._wrong_run[child] = (self._wrong_run[child] + 1) * (answer.outcome == "wrong")
        self.restart_quiet([child])

    def restart_quiet(self, pupil_ids: Iterable[str]) -> None:
        self._busy_at |= dict.fromkeys(pupil_ids, self._now())

    def keep_only(self, pupil_ids: Collection[str]) -> None:
        """Forget the children who have left the class."""
        self.hands_up.intersection_update(pupil_ids)
        for notes in (
            self._tries,
            self._questions,
            self._wrong_run,
            self._busy_at,
            self._helped_at,
        ):
            for gone in notes.keys() - pupil_ids:
                del notes[gone]

    def helped(self, pupil_id: str) -> None:
        """The teacher has been to this child: start looking afresh."""
        self.hands_up.discard(pupil_id)
        self._wrong_run[pupil_id] = 0
        self._helped_at[pupil_id] = self._busy_at[pupil_id] = self._now()

    def recent(self, pupil_id: str) -> list[Answer]:
        """The first try at each question of the last minutes."""
        return [a for a in self._tries.get(pupil_id, ()) if self._now() - a.at < RECENT_SECONDS]

    def need(self, pupil_id: str, answering: bool) -> str | None:
        """Why a child may need the teacher: "hand", "wrong" or, if answers are due, "quiet"."""
        if pupil_id in self.hands_up:
            return "hand"
        since, now = self._helped_at.get(pupil_id, -inf), self._now()
        tries = [answer for answer in self.recent(pupil_id) if answer.at > since]
        last = tries[-_TRIES:]
        # After a long bad patch, one right answer to an easier step does not end it.
        if sum(answer.outcome != "found" for answer in tries[-_PATCH:]) >= _PATCH - 1:
            return "wrong"
        lost = sum(answer.outcome != "found" for answer in last) >= _WRONG_TRIES
        if (lost and last[-1].outcome != "found") or (
            last and self._wrong_run[pupil_id] >= _WRONG_TRIES
        ):
            return "wrong"
        if answering and now - self._busy_at.get(pupil_id, now) >= QUIET_SECONDS:
            return "quiet"
        return None

    def mistakes(self, since: float = -inf) -> list[Mistake]:
        """The commonest first. Children have different cards, so they are grouped by the slip."""
        kinds: dict[str, list[Answer]] = defaultdict(list)
        for pupil_id in self._tries:
            for answer in self.recent(pupil_id):
                if answer.outcome == "wrong" and answer.at >= since:
                    kinds[answer.slip or str(answer.fact)].append(answer)
        found = [_summary(answers) for answers in kinds.values()]
        return sorted(found, key=lambda m: (m.children, m.times, m.example.at), reverse=True)


def _summary(answers: list[Answer]) -> Mistake:
    gave = Counter(same for _, same in {(a.profile, (a.asked, a.given)) for a in answers})
    example = max(answers, key=lambda answer: (gave[answer.asked, answer.given], answer.at))
    return Mistake(example, len({answer.profile for answer in answers}), len(answers))
