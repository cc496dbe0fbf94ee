"""How a class is getting on this minute: who is stuck, and which mistakes keep coming up."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass

from mia_edu.teaching.answers import Answer

RECENT_SECONDS = 10 * 60
QUIET_SECONDS = 2 * 60
_REMEMBERED_EACH = 30
_TRIES, _WRONG_TRIES = 4, 3


@dataclass(frozen=True)
class Mistake:
    """Wrong answers of one kind. `example` is the one that most children gave."""

    example: Answer
    children: int
    times: int


class ClassMonitor:
    def __init__(self) -> None:
        self._tries: dict[str, deque[Answer]] = defaultdict(lambda: deque(maxlen=_REMEMBERED_EACH))
        self._busy_at: dict[str, float] = {}
        self._helped_at: dict[str, float] = {}
        self.hands_up: set[str] = set()

    def note(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            if answer.outcome != "missed":
                self._tries[answer.profile].append(answer)
                self._busy_at[answer.profile] = answer.at

    def restart_quiet(self, pupil_id: str, now: float) -> None:
        self._busy_at[pupil_id] = now

    def helped(self, pupil_id: str, now: float) -> None:
        """The teacher has been to this child: start looking afresh."""
        self.hands_up.discard(pupil_id)
        self._helped_at[pupil_id] = self._busy_at[pupil_id] = now

    def recent(self, pupil_id: str, now: float) -> list[Answer]:
        return [a for a in self._tries.get(pupil_id, ()) if now - a.at < RECENT_SECONDS]

    def need(self, pupil_id: str, now: float, answering: bool) -> str | None:
        """Why a child may need the teacher: "hand", "wrong" or, if answers are due, "quiet"."""
        if pupil_id in self.hands_up:
            return "hand"
        since = self._helped_at.get(pupil_id, 0)
        last = [answer for answer in self.recent(pupil_id, now) if answer.at > since][-_TRIES:]
        wrong = sum(answer.outcome == "wrong" for answer in last)
        if wrong >= _WRONG_TRIES and last[-1].outcome != "found":
            return "wrong"
        if answering and now - self._busy_at.get(pupil_id, now) >= QUIET_SECONDS:
            return "quiet"
        return None

    def mistakes(self, now: float) -> list[Mistake]:
        """The commonest first. Children have different cards, so they are grouped by the slip."""
        kinds: dict[str, list[Answer]] = defaultdict(list)
        for pupil_id in self._tries:
            for answer in self.recent(pupil_id, now):
                if answer.outcome == "wrong":
                    kinds[answer.slip or str(answer.fact)].append(answer)
        found = [_summary(answers) for answers in kinds.values()]
        return sorted(found, key=lambda m: (m.children, m.times, m.example.at), reverse=True)


def _summary(answers: list[Answer]) -> Mistake:
    gave = Counter(same for _, same in {(a.profile, (a.asked, a.given)) for a in answers})
    example = max(answers, key=lambda answer: (gave[answer.asked, answer.given], answer.at))
    return Mistake(example, len({answer.profile for answer in answers}), len(answers))
