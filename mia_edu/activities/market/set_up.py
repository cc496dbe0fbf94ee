"""What is chosen before a game: the players, the sweets and the points to win."""

from collections.abc import Mapping, Sequence

from mia_edu import reading
from mia_edu.activities.market.saving import SavedMarketSetUp, SavedSweets, sweets_from
from mia_edu.activities.market.traders import PACES
from mia_edu.activities.market.views import ChooseSweets, ChooseTarget, MarketSetUpView
from mia_edu.games.sweets.deck import dearest, house_sweets
from mia_edu.games.sweets.rules import FULL_SET, MOST_SEATS, TARGET
from mia_edu.locale import Words
from mia_edu.presenting.choices import Choices
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.seats import Player, Seating, names_of
from mia_edu.presenting.settings import Setting
from mia_edu.presenting.sweet_views import Shelf
from mia_edu.reading import Json

STRENGTHS = tuple(PACES)
TARGETS = (100, TARGET)
_USUAL_BOTS = 3


class SetUp:
    """A setting that was given is fixed, and is not offered here."""

    def __init__(self, known: Mapping[str, Setting], settings: Json, keeper: Keeper) -> None:
        usual = {"target": TARGET, "sweets": house_sweets()}
        self._choices = Choices(known, settings, usual, "errors.unknown_action")
        self._seats, self._keeper = settings["seats"], keeper
        self.seating = Seating(self._seats, keeper, MOST_SEATS, STRENGTHS, bots=_USUAL_BOTS)
        self._fit_seats()

    def _fit_seats(self) -> None:
        """There is a seat for each kind, and no more."""
        self.seating.limit(len(self.sweets))

    @property
    def target(self) -> int:
        return int(self._choices["target"])

    @property
    def sweets(self) -> Mapping[str, int]:
        sweets: Mapping[str, int] = self._choices["sweets"]
        return sweets

    @property
    def players(self) -> Sequence[Player]:
        return self.seating.players

    def reseat(self, players: Sequence[Player]) -> None:
        self.seating.players[:] = players

    def to_json(self) -> SavedMarketSetUp:
        sweets: SavedSweets = [[*sweet] for sweet in self.sweets.items()]
        return {
            "seats": self.seating.to_json(),
            "face": self._keeper.profile,
            "target": self.target,
            "sweets": sweets,
        }

    def restore(self, saved: SavedMarketSetUp, in_play: bool) -> None:
        for name, value in (("target", saved["target"]), ("sweets", sweets_from(saved["sweets"]))):
            if self._choices.is_free(name):
                self._choices.choose(name, value)
        self._fit_seats()
        if not (self._seats and saved.get("may_be_usual")):
            self.seating.restore(saved["seats"], saved["face"], in_play)

    def choose_target(self, action: ChooseTarget) -> None:
        self._choices.check_free("target")
        offered = [*map(str, TARGETS)]
        self._choices.choose(
            "target", reading.as_choice(str(action.get("target")), "target", offered)
        )

    def choose_sweets(self, action: ChooseSweets) -> None:
        """An uploaded file, or with none, the house sweets again."""
        self._choices.check_free("sweets")
        self._choices.choose("sweets", reading.uploaded(action) if "data" in action else None)
        self._fit_seats()

    def describe(self, words: Words) -> str:
        names = words("market.set_up", names=words.join(names_of(self.players, words)))
        return f"{words('sweets.heading', target=self.target)}. {names}"

    def view(self, words: Words) -> MarketSetUpView:
        shelf = Shelf(dearest(self.sweets, len(self.sweets)), words)
        in_play = shelf.kinds[: len(self.players)]
        return {
            "screen": "set-up",
            "title": words("sweets.title"),
            "say": words("sweets.welcome", target=self.target),
            "seating": self.seating.view(words),
            "sweets": [{**shelf.card(kind), "used": kind in in_play} for kind in shelf.kinds],
            "box": shelf.box({shelf.kinds[0]: FULL_SET}),
            "target": self.target,
            "targets": list(TARGETS) if self._choices.is_free("target") else [],
            "can_load": self._choices.is_free("sweets"),
            "own_sweets": self.sweets != house_sweets(),
        }
