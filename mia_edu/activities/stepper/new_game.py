"""The games that the stepper makes up, and the examples that it comes with."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from mia_edu.activities.stepper.views import NewGameChosen, NewGameFocus, NewGameForm, NewGameMode
from mia_edu.errors import UnreadableError
from mia_edu.games.cards import (
    HIGHEST_STAGED_CARD,
    HOUSE_NUMBERS,
    Hand,
    number_card,
    operation_card,
)
from mia_edu.games.facts import SIGNS, Fact
from mia_edu.games.mia.rules import MODES, MOST_PLAYERS, Position, check_seats
from mia_edu.games.mia.simulate import NAMES, generate
from mia_edu.games.mia.staging import staged_game
from mia_edu.games.records import Record, read_record
from mia_edu.locale import Words
from mia_edu.presenting.settings import MAX_SEED, Setting, choice, read_names, whole
from mia_edu.reading import Json, as_list, as_whole

_EXAMPLES = Path(__file__).parents[2] / "examples"
_MOST_STAGED = 30
# Facts are canonical here: a sum has its smaller number first.
FOCUSES: dict[str, Callable[[Fact], bool]] = {
    "within-10": lambda fact: fact.result <= 10,
    "counting-on": lambda fact: fact.sign == "+" and fact.a <= 3,
    "doubles": lambda fact: fact.sign == "+" and fact.b - fact.a <= 1,
    "making-ten": lambda fact: (
        fact.sign == "+" and fact.result >= 10 and (fact.result == 10 or fact.b >= 8)
    ),
    "crossing-ten": lambda fact: fact.result > 10,
    "differences": lambda fact: fact.sign == "-" and fact.result > 0,
}


def _read_players(value: object, name: str) -> tuple[str, ...]:
    """Names, or just how many."""
    if isinstance(value, int) or (isinstance(value, str) and value.isdecimal()):
        return NAMES[: as_whole(value, name, 2, len(NAMES))]
    return read_names(value, name)


def _few(value: object, name: str) -> list[Any]:
    listed = as_list(value, name)
    if not 0 < len(listed) <= _MOST_STAGED:
        count = len(listed)
        raise UnreadableError("stepper.staging.count", field=name, most=_MOST_STAGED, count=count)
    return listed


def _read_hands(value: object, name: str) -> tuple[Hand, ...]:
    hands = as_list(value, name)
    check_seats("fiesta", len(hands))
    if not all(isinstance(hand, list | tuple) for hand in hands):
        raise UnreadableError("stepper.staging.hands")
    return tuple(
        tuple(number_card(card, HIGHEST_STAGED_CARD) for card in _few(hand, name)) for hand in hands
    )


def _read_operations(value: object, name: str) -> tuple[str, ...]:
    return tuple(str(operation_card(card, HIGHEST_STAGED_CARD)) for card in _few(value, name))


STAGING_SETTINGS = {
    "hands": Setting(None, _read_hands, in_link=False),
    "operations": Setting(None, _read_operations, in_link=False),
}
GAME_SETTINGS = {
    "mode": choice(*MODES, default="express"),
    "players": Setting(NAMES[:3], _read_players),
    "seed": whole(0, MAX_SEED),
    "focus": choice(*FOCUSES, default=None),
}
EXAMPLE_SETTING = choice(*sorted(path.stem for path in _EXAMPLES.glob("[!.]*.json")), default=None)
# A lesson's game is staged for each visitor, and again at their hello.
_staged_once = lru_cache(64)(staged_game)


def example(name: str) -> Record[Any]:
    return read_record(_EXAMPLES / f"{name}.json")


def staged(settings: Json) -> Record[Position]:
    hands, operations, names = settings["hands"], settings["operations"], settings["players"]
    if not hands or not operations:
        raise UnreadableError("stepper.staging.both")
    if names == GAME_SETTINGS["players"].default:
        names = NAMES[: len(hands)]
    return _staged_once(tuple(names), tuple(map(tuple, hands)), tuple(operations))


def focus_facts(focus: str) -> frozenset[Fact]:
    pairs = [(a, b) for a in HOUSE_NUMBERS for b in HOUSE_NUMBERS if a >= b]
    facts = (Fact(a, sign, b).canonical for a, b in pairs for sign in SIGNS)
    return frozenset(fact for fact in facts if fact.result and FOCUSES[focus](fact))


def made_up(settings: Json) -> Record[Position]:
    check_seats(settings["mode"], len(settings["players"]))
    focus = focus_facts(settings["focus"]) if settings["focus"] else ()
    return generate(settings["mode"], settings["players"], settings["seed"], focus)


def form_view(settings: Json, words: Words) -> NewGameForm:
    modes: list[NewGameMode] = [
        {
            "value": mode,
            "label": words(f"mia.modes.{mode}"),
            "goal": words(f"mia.goals.{mode}"),
            "most": MOST_PLAYERS[mode],
        }
        for mode in MODES
    ]
    focuses: list[NewGameFocus] = [
        {"value": focus, "label": words(f"stepper.focus.{focus or 'any'}")}
        for focus in (None, *FOCUSES)
    ]
    return {"modes": modes, "focuses": focuses, "names": NAMES, "chosen": chosen(settings)}


def chosen(settings: Json) -> NewGameChosen:
    return {"mode": settings["mode"], "players": [*settings["players"]], "focus": settings["focus"]}
