"""What a class has been told to do, and how that is stored."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace

from mia_edu.class_data.store import Store
from mia_edu.class_data.table_plans import TablePlan
from mia_edu.reading import Json
from mia_edu.server.live_class.assignments import Assignment

# Every key of the stored state starts with its version. An assignment is stored as an "errand".
_STATE = "1/"
_EVERYONE = "everyone"


@dataclass(frozen=True)
class Lesson:
    everyone: Assignment = field(default_factory=Assignment)
    # By pupils' ids: where some were sent apart from the rest, and the games that they chose.
    apart: Mapping[str, Assignment] = field(default_factory=dict)
    choices: Mapping[str, str] = field(default_factory=dict)
    paused: bool = False
    projected: Assignment | None = None
    # While everyone is at tables: an empty one like theirs, for latecomers who find no seat.
    spare_table: TablePlan | None = None

    def sent_to(self, pupil_id: str) -> Assignment:
        return self.apart.get(pupil_id, self.everyone)

    def sending(self, assignment: Assignment, pupil_ids: Iterable[str] | None) -> "Lesson":
        if pupil_ids is None:
            return replace(self, everyone=assignment, apart={}, choices={}, spare_table=None)
        sent = dict.fromkeys(pupil_ids, assignment)
        choices = {child: game for child, game in self.choices.items() if child not in sent}
        return replace(self, apart={**self.apart, **sent}, choices=choices)

    def redirecting(self, old: Assignment, new: Assignment) -> "Lesson":
        apart = {child: new if sent == old else sent for child, sent in self.apart.items()}
        return replace(self, everyone=new if self.everyone == old else self.everyone, apart=apart)

    def choosing(self, pupil_id: str, game: str | None) -> "Lesson":
        others = {child: game for child, game in self.choices.items() if child != pupil_id}
        return replace(self, choices=others | {pupil_id: game} if game else others)

    def within(self, pupil_ids: Collection[str], table_ids: Collection[str]) -> "Lesson":
        """Without the children and the tables that are gone."""

        def exists(assignment: Assignment) -> bool:
            return not assignment.shared or assignment.id in table_ids

        return Lesson(
            self.everyone if exists(self.everyone) else Assignment(),
            {child: to for child, to in self.apart.items() if child in pupil_ids and exists(to)},
            {child: game for child, game in self.choices.items() if child in pupil_ids},
            self.paused,
            self.projected if self.projected and exists(self.projected) else None,
            self.spare_table,
        )

    @classmethod
    def read(cls, store: Store, class_id: str) -> "Lesson":
        state = store.state(class_id, _STATE)

        def under(name: str) -> Json:
            start = f"{_STATE}{name}/"
            return {k.removeprefix(start): v for k, v in state.items() if k.startswith(start)}

        apart = {child: Assignment(**sent) for child, sent in under("errand").items()}
        everyone, shown = apart.pop(_EVERYONE, Assignment()), state.get(f"{_STATE}projector")
        paused = bool(state.get(f"{_STATE}paused"))
        spare = (row := state.get(f"{_STATE}spare-table")) and TablePlan.from_json(row)
        return cls(everyone, apart, under("choice"), paused, shown and Assignment(**shown), spare)

    def write(self, store: Store, class_id: str, stored: "Lesson") -> None:
        """Only what differs from the lesson that is `stored`."""
        old, new = stored._rows(), self._rows()
        for key in old | new:
            if old.get(key) != new.get(key):
                store.set_state(class_id, _STATE + key, new.get(key))

    def _rows(self) -> Json:
        sent = {_EVERYONE: self.everyone, **self.apart}
        return {
            **{f"errand/{child}": assignment.to_json() for child, assignment in sent.items()},
            **{f"choice/{child}": game for child, game in self.choices.items()},
            "paused": self.paused,
            "projector": self.projected and self.projected.to_json(),
            "spare-table": self.spare_table and asdict(self.spare_table),
        }
