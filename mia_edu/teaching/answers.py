"""The log of answers, from which mastery and reports are worked out."""

from dataclasses import dataclass
from typing import Literal, get_args

from mia_edu import reading
from mia_edu.games.facts import Fact
from mia_edu.reading import Json

# found: right, unaided, at the first try. helped: right after a hint or a wrong try.
# wrong: a wrong answer, credited to the fact that the cards really make.
# missed: the play was in hand, and the child did not see it.
Outcome = Literal["found", "helped", "wrong", "missed"]
OUTCOMES: dict[str, Outcome] = {outcome: outcome for outcome in get_args(Outcome)}


@dataclass(frozen=True, slots=True)
class Answer:
    """One entry of the append-only log. Two logs merge by `id`."""

    id: str
    profile: str
    fact: Fact
    outcome: Outcome
    at: float  # seconds since 1970
    activity: str
    seconds: float | None = None  # how long it took, where that says something
    slip: str | None = None  # the name of the likely slip, for a wrong answer
    asked: str | None = None  # the card or question on screen, as `asked.py` writes it
    given: str | None = None  # the play ("9-4") or number ("12") that the child gave

    def to_json(self) -> Json:
        values = {name: getattr(self, name) for name in self.__slots__} | {"fact": str(self.fact)}
        return {name: value for name, value in values.items() if value is not None}

    @classmethod
    def from_json(cls, data: Json) -> "Answer":
        def text(name: str) -> str | None:
            return None if data.get(name) is None else reading.as_name(data[name])

        seconds = data.get("seconds")
        return cls(
            id=reading.as_name(reading.field(data, "id")),
            profile=reading.as_name(reading.field(data, "profile")),
            fact=Fact.parse(reading.field(data, "fact")),
            outcome=OUTCOMES[reading.choice_field(data, "outcome", OUTCOMES)],
            at=reading.as_seconds(reading.field(data, "at"), "at"),
            activity=reading.as_name(reading.field(data, "activity")),
            seconds=None if seconds is None else reading.as_seconds(seconds, "seconds"),
            slip=text("slip"),
            asked=text("asked"),
            given=text("given"),
        )
