"""The games and the diagnosis for an author at the prompt."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from mia_edu import reading
from mia_edu.errors import MiaError, UnreadableError
from mia_edu.games.chance import draw_seed
from mia_edu.games.mia import deck, racing
from mia_edu.games.mia import simulate as mia_simulation
from mia_edu.games.mia.bots import SKILLS, Skill
from mia_edu.games.mia.rules import MODES, check_seats
from mia_edu.games.records import RECORDED_GAMES, Record, read_record
from mia_edu.games.solitaire import solver
from mia_edu.games.solitaire.dealer import SIZES
from mia_edu.games.solitaire.rules import Position as Table
from mia_edu.games.solitaire.shape import CORNER_RULES
from mia_edu.games.sweets import deck as sweets
from mia_edu.games.sweets import rules as sweets_rules
from mia_edu.games.sweets import simulate as sweets_simulation
from mia_edu.locale import words_for
from mia_edu.reading import Json
from mia_edu.teaching.diagnosis import Diagnosis, diagnose_result
from mia_edu.teaching.explain import within_limit
from mia_edu.teaching.missing import answer_of, fact_of, read_problem
from mia_edu.teaching.solitaire_deals import DIFFICULTIES, LARGEST_SEED, Recipe

_LARGEST_ANSWER = 9999
_MOST_SEATS = 1000  # each game says its own limit
_OPTIONS = {
    "mia": ("mode", "players"),
    "solitaire": ("size", "difficulty", "corners"),
    "sweets": ("players", "target"),
}
Players = int | Sequence[str]


def _seed(seed: object) -> int:
    if seed is None:
        return draw_seed(10**6)
    return reading.as_whole(seed, "seed", -LARGEST_SEED, LARGEST_SEED)


def _names(players: Players | None) -> list[str]:
    if isinstance(players, list | tuple):
        return list(map(reading.as_name, players))
    count = reading.as_whole(3 if players is None else players, "players", 0, _MOST_SEATS)
    ours = (*mia_simulation.NAMES, *sweets_simulation.NAMES[len(mia_simulation.NAMES) :])
    return [ours[seat % len(ours)] for seat in range(count)]


def _check_options(game: str, **given: object) -> None:
    for name, value in given.items():
        if value is not None and name not in _OPTIONS[game]:
            options = ", ".join(_OPTIONS[game])
            raise MiaError("engines.no_option", option=name, game=game, options=options)


def _mode(mode: str | None) -> str:
    return reading.as_choice("fiesta" if mode is None else mode, "mode", MODES)


def new_game(
    game: str,
    *,
    mode: str | None = None,
    players: Players | None = None,
    size: int | None = None,
    difficulty: str | None = None,
    corners: str | None = None,
    target: int | None = None,
    seed: int | None = None,
) -> Record[Any]:
    """A dealt game of "mia", "solitaire" or "sweets". The seed decides all of its chance."""
    game, seed = reading.as_choice(game, "game", RECORDED_GAMES), _seed(seed)
    of_a_table = {"size": size, "difficulty": difficulty, "corners": corners}
    _check_options(game, mode=mode, players=players, target=target, **of_a_table)
    dealt: Record[Any]
    if game == "mia":
        dealt = deck.new_game(_mode(mode), _names(players), deck.house_deck(), Random(str(seed)))
    elif game == "sweets":
        goal = sweets_rules.TARGET if target is None else target
        dealt = sweets.new_game(_names(players), sweets.house_sweets(), goal)
    else:
        recipe = Recipe(
            reading.as_whole(5 if size is None else size, "size", min(SIZES), max(SIZES)),
            seed,
            reading.as_choice(corners or "outer", "corners", CORNER_RULES),
            reading.as_choice(difficulty or "medium", "difficulty", DIFFICULTIES),
        )
        dealt = Record(recipe.deal())
    return replace(dealt, notes={"seed": seed}).after_chance()


def _seat(player: object) -> racing.Bot | Skill:
    if callable(player):
        return player
    names = ["bot", *(f"bot:{strength}" for strength in SKILLS)]
    return SKILLS[reading.as_choice(player, "players", names).partition(":")[2] or "medium"]


def simulate(
    game: str,
    *,
    mode: str | None = None,
    players: int | Sequence[racing.Bot | str] = 3,
    seed: int | None = None,
) -> Record[Any]:
    """A whole game of "mia" or "sweets", between pretend players.

    In ¡Mía!, `players` may list the seats: "bot:easy", "bot:medium", "bot:hard", or a function
    `bot(hand, card)` that returns a play or None.
    """
    game, seed = reading.as_choice(game, "game", ("mia", "sweets")), _seed(seed)
    _check_options(game, mode=mode)
    if callable(players) or (game == "sweets" and isinstance(players, list | tuple)):
        raise MiaError("engines.seats")
    if not isinstance(players, list | tuple):
        count = reading.as_whole(players, "players", 0, _MOST_SEATS)
        if game == "sweets":
            return sweets_simulation.simulate(count, seed)
        return mia_simulation.simulate(_mode(mode), count, seed)
    check_seats(_mode(mode), len(players))
    seats = list(map(_seat, players))
    names = [racing.name_of(player) if callable(player) else player for player in players]
    dealt = new_game("mia", mode=mode, players=names, seed=seed)
    return racing.race(dealt, seats, Random(f"race {seed}"))


def solve(game: Record[Any] | Json | str) -> list[Json] | None:
    """The moves that win a solitaire from where it stands, or None if it cannot be won."""
    position = read_record(game).position
    if not isinstance(position, Table):
        raise UnreadableError("solitaire_rules.errors.other_game", game=position.game)
    moves = solver.solve(position)
    return None if moves is None else [move.to_json() for move in moves]


def diagnose(question: str, answer: int | str, lang: str | None = None) -> Diagnosis:
    """What to say about an answer. Its `slip` is None if it is right, or if nothing explains it."""
    problem, words = within_limit(read_problem(question)), words_for(lang)
    given = reading.as_whole(answer, "answer", 0, _LARGEST_ANSWER)
    if given != answer_of(problem):
        return diagnose_result(problem, given, words)
    fact = fact_of(problem)
    sides = (words("diagnosis.it_makes"), fact.equation), (words("diagnosis.you_said"), str(given))
    return Diagnosis(fact, None, sides, (words("engines.right", equation=fact.equation),), "")
