"""How a teacher sends a class to an activity. The form's words are under `[class]`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from mia_edu.locale import Words
from mia_edu.reading import Json
from mia_edu.teaching.levels import LEVELS

OptionLabel = Callable[[Any, Words], str]


@dataclass(frozen=True)
class Field:
    """One question of the form. It sets the setting of its name, unless it has `choices`."""

    # What it shows at first. None leaves it open, which `left_open` then describes.
    start: str | int | bool | None
    # The key of its label. By default, `[class.fields]` has it under the field's name.
    label: str = ""
    # By default a number stands for itself, and `[class.values]` has the rest.
    option: OptionLabel | None = None
    left_open: str = "teacher.child_chooses"
    # For a question that is no setting. Its answer goes to the form's `finish`.
    choices: tuple[str | int, ...] = ()


def named_in(section: str) -> OptionLabel:
    return lambda value, words: words(f"{section}.{value}")


def level_field(start: str | None) -> Field:
    return Field(start, "teacher.fields.level", _level_title, left_open="teacher.adapts")


def _level_title(name: str, words: Words) -> str:
    return LEVELS[name].title(words)


STAGE = Field(None, "levels.decks.title", named_in("levels.decks"), "levels.decks.by_level")


def signs_field(start: str | None) -> Field:
    return Field(start, "teacher.fields.signs", named_in("levels.signs"))


HINTS, CLOCK = Field(True, "teacher.fields.hints"), Field(False, "teacher.fields.clock")


def table_fields(seats: range, bots: tuple[str, ...]) -> dict[str, Field]:
    """For a form that seats the class at tables."""
    sizes = tuple(size for size in range(2, 7) if size in seats)
    return {
        "table": Field(min(4, sizes[-1]), "teacher.fields.table", choices=sizes),
        "bots": Field(bots[0], "teacher.fields.bots", named_in("seats.strengths"), choices=bots),
    }


@dataclass(frozen=True)
class ClassForm:
    """Children play "alone", at "tables" that get a `seats` setting, or all "together".

    Both kinds of shared game follow the class through `Activity.reseat` and `Activity.attend`. A
    table is sent the action "resume" when it opens. A game for all together is on the projector,
    and is led with `steps`.
    """

    seating: Literal["alone", "tables", "together"]
    fields: Mapping[str, Field]
    # The settings to send, from those chosen and the answers that are no setting. It may refuse.
    finish: Callable[[Json, Json], Json] = lambda settings, _: settings
    # The actions that the teacher's page may send, as `Activity.next_step` names them.
    steps: tuple[str, ...] = ()
    # Dealing is slow enough to be done before a child comes in.
    dealt_ahead: bool = False
    # Two children at one tablet have a question each. Otherwise a turn is a whole game.
    by_turns: bool = False
    # A report sends a group here with the setting `skill`.
    practises: bool = False
    # It asks the class the `questions` that this other activity's board has in a lesson.
    stands_for: str = ""
    # The deck of the print tab that has this activity's picture.
    printed_deck: str = ""
