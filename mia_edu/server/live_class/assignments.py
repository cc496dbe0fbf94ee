"""What the teacher sends children to."""

import secrets
from dataclasses import asdict, dataclass, field, replace

from mia_edu.reading import Json

# Two assignments that are no activity: the menu of games, and looking at the teacher.
CHOOSE, WAIT = "choose", "wait"
GAMES = ("solitaire", "drills", "play", "market")
ROUND = "round"


@dataclass(frozen=True)
class Assignment:
    """An activity and its settings. `id` is empty if the child chose it, and names a table."""

    activity: str = CHOOSE
    settings: Json = field(default_factory=dict)
    id: str = ""
    shared: bool = False

    @classmethod
    def sent(cls, activity: str, settings: Json, shared: bool = False) -> "Assignment":
        return cls(activity, settings, secrets.token_hex(6), shared)

    def bare(self) -> "Assignment":
        """A table's settings name its children, so they are stored with the table alone."""
        return replace(self, settings={}) if self.shared else self

    def to_json(self) -> Json:
        return asdict(self)
