"""What is chosen before a game: the players, the sweets and the points to win."""

from collections.abc import Mapping, Sequence

from mia_edu import reading
from mia_edu.activities.keeper import Keeper
from mia_edu.activities.market.own_sweets import read_sweets
from mia_edu.activities.market.traders import PACES
from mia_edu.activities.seats import Player, Seating, names_of, read_seats
from mia_edu.activities.sweet_views import Shelf
from mia_edu.errors import IllegalMoveError
from mia_edu.games.sweets.deck import dearest, house_sweets
from mia_edu.games.sweets.rules import FULL_SET, MOST_SEATS, TARGET
from mia_edu.locale import Words
from mia_edu.reading import Json

STRENGTHS = tuple(PACES)
TARGETS = (100, TARGET)
_USUAL_BOTS = 3


class SetUp:
    """A setting that was given is fixed, and is not offered here."""

    def __init__(self, settings: Json, keeper: Keeper) -> None:
        self._settings, self._keeper = settings, keeper
        self.target: int = settings["target"] or TARGET
        usual = Seating.against_bots(_USUAL_BOTS, keeper, MOST_SEATS, STRENGTHS).players
        self._stock(settings["sweets"] or house_sweets(), usual)

    def _stock(self, sweets: Mapping[str, int], players: Sequence[Player]) -> None:
        """There is a seat for each kind, and no more."""
        self.sweets = sweets
        self.seating = Seating(players[: len(sweets)], self._keeper, len(sweets), STRENGTHS)

    @property
    def players(self) -> Sequence[Player]:
        return self._settings["seats"] or self.seating.players

    def to_json(self) -> Json:
        sweets = [list(sweet) for sweet in self.sweets.items()]
        return {"seats": self.seating.to_json(), "target": self.target, "sweets": sweets}

    def restore(self, saved: Json) -> None:
        self.target = self._settings["target"] or int(saved["target"])
        sweets = self._settings["sweets"] or read_sweets(dict(saved["sweets"]))
        self._stock(sweets, read_seats(saved["seats"], MOST_SEATS, STRENGTHS))
        self.seating.restore(self.seating.players)

    def choose_target(self, action: Json) -> None:
        self._check_open("target")
        self.target = int(
            reading.as_choice(str(action.get("target")), "target", [*map(str, TARGETS)])
        )

    def choose_sweets(self, action: Json) -> None:
        """An uploaded file, or with none, the house sweets again."""
        self._check_open("sweets")
        sweets = read_sweets(reading.uploaded(action)) if "data" in action else house_sweets()
        self._stock(sweets, self.players)

    def _check_open(self, name: str) -> None:
        if self._settings[name] is not None:
            raise IllegalMoveError("errors.unknown_action")

    def describe(self, words: Words) -> str:
        names = words("market.set_up", names=words.join(names_of(self.players, words)))
        return f"{words('sweets.heading', target=self.target)}. {names}"

    def view(self, words: Words) -> Json:
        shelf = Shelf(dearest(self.sweets, len(self.sweets)), words)
        in_play = shelf.kinds[: len(self.players)]
        return {
            "screen": "set-up",
            "title": words("sweets.title"),
            "say": words("sweets.welcome", target=self.target),
            "seating": self.seating.view(words),
            "sweets": [shelf.card(kind) | {"used": kind in in_play} for kind in shelf.kinds],
            "box": shelf.box({shelf.kinds[0]: FULL_SET}),
            "target": self.target,
            "targets": [] if self._settings["target"] else list(TARGETS),
            "can_load": self._settings["sweets"] is None,
            "own_sweets": self.sweets != house_sweets(),
        }
