"""The games that are on one tablet: a child's own, or that of two who share it."""

from collections.abc import Mapping

from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.store import Store
from mia_edu.server.live_class.assignments import Assignment
from mia_edu.server.live_class.clocks import Clocks
from mia_edu.server.live_class.runs import AnswerListener, Run


class OwnGames:
    def __init__(
        self, store: Store, class_id: str, listener: AnswerListener, clocks: Clocks
    ) -> None:
        self._store, self._class_id = store, class_id
        self._listener, self._clocks = listener, clocks
        self._runs: dict[str, tuple[Run, list[str]]] = {}
        # Each of two children at one tablet has the other here.
        self.partners: dict[str, str] = {}
        # Those who are waiting for the tablet that they share. Their time stands still.
        self.resting: set[str] = set()

    def opened(self, assignment: Assignment, players: list[str]) -> Run | None:
        run, held_by = self._runs.get(players[0], (None, []))
        return run if run and (run.assignment, held_by) == (assignment, players) else None

    def run(self, assignment: Assignment, players: list[str], paused: bool) -> Run:
        if (run := self.opened(assignment, players)) is None:
            run = self.deal(assignment, players)
            self._runs |= dict.fromkeys(players, (run, players))
            self.set_clocks(paused)
        return run

    def deal(self, assignment: Assignment, players: list[str]) -> Run:
        """The stored game, or a new one that is stored now."""
        keeper = self._store.pupil_keeper(players[0])
        if players[1:]:
            keeper = self._store.pair_keeper(self._class_id, players)
        return Run(assignment, keeper, self._listener, self._clocks)

    def set_clocks(self, paused: bool) -> None:
        for run, players in self._runs.values():
            waits = len(players) == 1 and players[0] in self.resting
            run.clock.set_running(not (paused or waits))

    def keep_only(self, pupils: Mapping[str, Pupil]) -> None:
        self._runs = {
            child: (run, players)
            for child, (run, players) in self._runs.items()
            if all(each in pupils and run.suits(pupils[each]) for each in players)
        }
