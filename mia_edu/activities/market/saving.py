"""A live game as it is stored.

It is stored again after every tap and may run to thousands of trades, so each move is a few
digits: "d" and each hand's nine kinds, "t" and two seats, two kinds and a count, "r" and a seat.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NotRequired, TypedDict

from mia_edu.activities.market.game import Game
from mia_edu.activities.market.views import SavedTrader
from mia_edu.games.records import Record
from mia_edu.games.sweets.floor import Floor, Offer
from mia_edu.games.sweets.moves import Deal, Move, Ring, Trade
from mia_edu.games.sweets.rules import FULL_SET, Position
from mia_edu.presenting.seat_views import SavedPlayer
from mia_edu.reading import Json

# Each a sweet's name and its points. A list, because JavaScript reorders an object whose keys look
# like numbers.
SavedSweets = list[list[str | int]]


class SavedTrading(TypedDict):
    names: list[str]
    values: SavedSweets
    target: int
    moves: str
    offers: list[list[int | str]]  # number, seat, cards and kind
    posted: int
    seed: str
    apart: bool
    finished: bool
    holder: int | None
    swaps_left: int
    children: list[SavedTrader]


class SavedMarketSetUp(TypedDict):
    seats: list[SavedPlayer]
    # Version 1 wrote, in place of the seats that were given, the set-up screen's usual ones.
    may_be_usual: NotRequired[bool]
    face: str | None  # the child who was selected on the device
    target: int
    sweets: SavedSweets


class SavedMarketStudy(TypedDict):
    reader: int | None
    problem: str


class SavedMarket(TypedDict):
    set_up: SavedMarketSetUp
    games: int
    game: SavedTrading | None
    studies: list[SavedMarketStudy]


def to_version_2(old: Json) -> Json:
    set_up = old["set_up"] | {"may_be_usual": True, "face": None}
    game = old["game"] and old["game"] | {"children": []}
    return old | {"set_up": set_up, "game": game, "studies": []}


def _written(move: Move, kinds: Sequence[str]) -> str:
    if isinstance(move, Ring):
        return f"r{move.player}"
    if isinstance(move, Trade):
        return "t" + "".join(map(str, [*move.players, *map(kinds.index, move.give), move.count]))
    held = (entry for hand in move.hands for entry in hand.items())
    return "d" + "".join(str(kinds.index(kind)) * count for kind, count in held)


def _read(text: str, kinds: Sequence[str]) -> Move:
    digits = [int(digit) for digit in text[1:]]
    if text[0] == "r":
        return Ring(*digits)
    if text[0] == "t":
        one, other, first, second, count = digits
        return Trade((one, other), (kinds[first], kinds[second]), count)
    hands = (digits[first : first + FULL_SET] for first in range(0, len(digits), FULL_SET))
    return Deal(tuple(dict(Counter(kinds[digit] for digit in hand)) for hand in hands))


class GameWriter:
    """Stores one game, writing out only the moves that are new since the last time."""

    def __init__(self) -> None:
        self._moves: list[str] = []

    def save(self, game: Game) -> SavedTrading:
        floor, kinds, step, fresh = game.floor, list(game.position.values), game.floor.record, []
        while step.previous and step.length > len(self._moves):
            fresh.append(_written(step.move, kinds))
            step = step.previous
        self._moves += reversed(fresh)
        return {
            "names": list(game.position.names),
            "values": [[*sweet] for sweet in game.position.values.items()],
            "target": game.position.target,
            "moves": " ".join(self._moves),
            "offers": [[*offer, floor.kinds[seat]] for seat, offer in floor.offers.items()],
            "posted": floor.posted,
            "seed": str(game.seed),
            "apart": game.apart,
            "finished": game.finished,
            "holder": game.holder,
            "swaps_left": game.swaps_left,
            "children": [*map(game.save_child, game.children)],
        }


def sweets_from(saved: SavedSweets) -> dict[str, str | int]:
    return {str(name): points for name, points in saved}


def load(saved: SavedTrading, bots: Sequence[str | None], now: float) -> Game:
    values = sweets_from(saved["values"])
    deal = {"players": saved["names"], "values": values, "target": saved["target"]}
    record = Record(Position.from_deal(deal))
    for text in saved["moves"].split():
        record = record.then(_read(text, list(values)))
    floor = Floor(record, int(saved["posted"]))
    for *numbers, kind in saved["offers"]:
        offer = Offer(*map(int, numbers))
        record.position.check_gives(offer.seat, str(kind), offer.cards)
        floor.lay(offer, str(kind))
    game = Game(floor, bots, int(saved["seed"]), now)
    game.apart, game.finished = saved["apart"], saved["finished"]
    if saved["holder"] in game.children:
        game.holder, game.swaps_left = saved["holder"], saved["swaps_left"]
    game.restore_children(saved["children"], now)
    return game
