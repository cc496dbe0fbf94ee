"""What a teacher has set for one child's practice."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from math import ceil
from typing import Any, Literal, get_args

from mia_edu import reading
from mia_edu.errors import UnreadableError
from mia_edu.games.facts import Fact
from mia_edu.locale import LANGUAGES, Words
from mia_edu.reading import Json
from mia_edu.teaching.places import WRITTEN, Written
from mia_edu.teaching.skills import BY_HEART, LADDER, STAGES, Skill

MOST_EXTRA_SECONDS = 10
_STAGES = list(STAGES)
Numbers = Literal["usual", "dots", "numerals"]
NUMBERS: tuple[Numbers, ...] = get_args(Numbers)
# The language of a child who has none of their own: the tablet's, or the teacher's on paper.
USUAL_LANGUAGE = "usual"
SWITCHES = ("read_aloud", "fewer", "no_races")
# These are always written. The rest came later, and are written only when they are set.
_FIRST_FIELDS = ("lowest", "highest", "extra_seconds", "written")
_FEWEST_QUESTIONS = 3


@dataclass(frozen=True)
class Needs:
    """Adjustments, and never the reason for them. `fewer` questions are also larger."""

    lowest: str = _STAGES[0]
    highest: str = _STAGES[-1]
    extra_seconds: int = 0
    written: Written = "break"
    language: str = USUAL_LANGUAGE
    read_aloud: bool = False
    numbers: Numbers = "usual"
    fewer: bool = False
    no_races: bool = False

    def __post_init__(self) -> None:
        if _STAGES.index(self.lowest) > _STAGES.index(self.highest):
            raise UnreadableError("skills.errors.range")

    @property
    def skills(self) -> list[Skill]:
        stages = _STAGES[_STAGES.index(self.lowest) : _STAGES.index(self.highest) + 1]
        return [skill for skill in LADDER if skill.stage in stages]

    def words(self, usual: Words) -> Words:
        """A language that was added on another computer may be missing on this one."""
        return Words(self.language) if self.language in LANGUAGES else usual

    def has_dots_for(self, fact: Fact) -> bool:
        """Dots can be counted, so such a question must never be timed."""
        return self.numbers == "dots" and max(fact.a, fact.result) <= BY_HEART

    def share_of(self, questions: int) -> int:
        """How many of them this child is asked."""
        halved = max(ceil(questions / 2), _FEWEST_QUESTIONS)
        return min(questions, halved) if self.fewer else questions

    def to_json(self) -> Json:
        return {
            name: value
            for name, value in asdict(self).items()
            if name in _FIRST_FIELDS or value != getattr(Needs, name)
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Needs":
        """What is left out, or None, is as usual."""
        if not data:
            return cls()
        values = asdict(cls()) | {name: v for name, v in data.items() if v is not None}

        def is_on(name: str) -> bool:
            said = {True: "yes", False: "no"}[v] if isinstance(v := values[name], bool) else v
            return reading.as_choice(said, name, ("yes", "no")) == "yes"

        return cls(
            reading.choice_field(values, "lowest", STAGES),
            reading.choice_field(values, "highest", STAGES),
            reading.whole_field(values, "extra_seconds", 0, MOST_EXTRA_SECONDS),
            reading.choice_field(values, "written", WRITTEN),
            reading.as_name(values["language"]),
            is_on("read_aloud"),
            reading.choice_field(values, "numbers", NUMBERS),
            is_on("fewer"),
            is_on("no_races"),
        )
