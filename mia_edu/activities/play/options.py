"""What is chosen before the deal: by the teacher's settings, or on the set-up screen."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from os import PathLike
from random import Random
from typing import Final

from mia_edu import reading
from mia_edu.activities.play.actions import MiaChoices
from mia_edu.activities.play.robots import STRENGTHS
from mia_edu.activities.play.saves import SavedMiaOptions
from mia_edu.activities.play.views import (
    MiaDeckChoice,
    MiaOptionsView,
)
from mia_edu.errors import UnreadableError, quoted
from mia_edu.games.chance import one_of
from mia_edu.games.facts import Fact
from mia_edu.games.mia.deck import Deck, house_deck
from mia_edu.games.mia.deck_sheet import read_deck, write_deck
from mia_edu.games.mia.rules import MODES, MOST_PLAYERS
from mia_edu.games.mia.stacking import deck_for
from mia_edu.locale import Words, words_for
from mia_edu.presenting.card_views import number_view, operation_view
from mia_edu.presenting.deck_choices import DeckChoices
from mia_edu.presenting.given_record import record_setting
from mia_edu.presenting.seats import seats_setting
from mia_edu.presenting.settings import MAX_SEED, Setting, choice, whole
from mia_edu.reading import Json
from mia_edu.teaching.deck_choice import Step
from mia_edu.teaching.levels import LEVELS, SIGN_CHOICES
from mia_edu.teaching.stage_decks import (
    DECK_STAGES,
    facts_of,
    stage_deck,
    stage_view,
)

MOST_SEATS = max(MOST_PLAYERS.values())
PACES = ("race", "calm")
_DEFAULTS = {"mode": "express", "pace": "race", "level": "all", "stage": None, "signs": "both"}
_CHOSEN: Final = ("mode", "pace", "level", "stage", "signs")
# Canadá 47 scores the results, so with these decks it would be over in one play.
_PAST_47 = ("tens", "within-100")


def _read_deck(path: object, _name: str) -> Deck:
    if not isinstance(path, str | PathLike):
        raise UnreadableError("decks.not_a_deck", text=quoted(path))
    deck = read_deck(reading.read_file(path))
    if deck.ignored:  # a game with its seats given has no set-up screen to say so
        warnings.warn(deck.remark(words_for()), stacklevel=2)
    return deck


# A setting that is left as None can be chosen on the set-up screen.
SETTINGS: Mapping[str, Setting] = {
    "seats": seats_setting(MOST_SEATS, STRENGTHS),
    "authored": Setting(None, lambda bots, _: bots, in_link=False),
    "mode": choice(*MODES, default=None),
    "pace": choice(*PACES, default=None),
    "level": choice(*LEVELS, default=None),
    "stage": choice(*DECK_STAGES, default=None),
    "signs": choice(*SIGN_CHOICES, default=None),
    "seconds": whole(3, 60, default=8),
    "record": record_setting("mia"),
    "seed": whole(0, MAX_SEED),
    "deck": Setting(None, _read_deck, in_link=False),
}


def check_stage(settings: Json) -> None:
    stage = settings.get("stage")
    if stage and settings.get("deck"):
        raise UnreadableError("play.stage_and_deck")
    if stage in _PAST_47 and settings.get("mode") == "canada47":
        raise UnreadableError("play.past_47")


class Options(DeckChoices):
    def __init__(self, settings: Json) -> None:
        super().__init__(SETTINGS, settings, _DEFAULTS | {"deck": None}, "play.fixed")
        check_stage(settings)
        if settings["stage"] or settings["deck"]:
            self.fixed = {"stage": None, "deck": None} | self.fixed
        self._saved_deck: str | None = None
        # Until somebody chooses them, these follow the children who are seated.
        self._following = {name for name in ("pace", "stage") if self.is_free(name)}
        self._regroups = True

    def follow(self, step: Step, pace: str) -> None:
        if "pace" in self._following:
            self.set("pace", pace)
        if "stage" in self._following:
            stage = step.stage if step.stage in self._stages else "teens"
            self.set("stage", stage)
            self._regroups = step.regroups or stage != step.stage

    def keep_calm(self) -> None:
        """For a child who has no races. It looks like any pace that a teacher has fixed."""
        self._following.discard("pace")
        self.fixed["pace"] = self.values["pace"] = "calm"

    @property
    def _stages(self) -> list[str]:
        must_be_47 = self.fixed.get("mode") == "canada47"
        return [stage for stage in DECK_STAGES if not (must_be_47 and stage in _PAST_47)]

    @property
    def stage(self) -> str | None:
        """A teacher's own deck takes its place."""
        return None if self.own_deck else self["stage"]

    def apply(self, action: MiaChoices) -> None:
        if action.get("stage") in _PAST_47 and action["stage"] not in self._stages:
            raise UnreadableError("play.past_47")
        for name in _CHOSEN:
            if name in action:
                self.choose(name, str(action[name]))
                self._following.discard("stage" if name == "level" else name)
        if "stage" not in self._following:
            self._regroups = True

    def load_deck(self, source: bytes | str | None) -> None:
        """Use a teacher's own deck or, with None, the house deck again."""
        self.check_free("deck")
        self.set("deck", None if source is None else read_deck(source))
        self._saved_deck = write_deck(self.own_deck, Words("en")) if self.own_deck else None

    def mode(self, seats: int) -> str:
        """Fiesta stands in for a mode that cannot be played, unless the mode is fixed."""
        stays = self._is_possible(self["mode"], seats) or not self.is_free("mode")
        return str(self["mode"]) if stays else "fiesta"

    def _is_possible(self, mode: str, seats: int) -> bool:
        return seats <= MOST_PLAYERS[mode] and not (mode == "canada47" and self.stage in _PAST_47)

    @property
    def stage_facts(self) -> tuple[Fact, ...]:
        return facts_of(self.stage, self["signs"], self._regroups) if self.stage else ()

    @property
    def focus(self) -> frozenset[Fact]:
        """The facts of the level, or none for the whole game."""
        if (self["level"], self["signs"]) == ("all", "both"):
            return frozenset()
        return frozenset(LEVELS[self["level"]].card_facts(self["signs"]))

    @property
    def own_deck(self) -> Deck | None:
        deck: Deck | None = self["deck"]
        return deck

    def deck(self, weak: Sequence[Fact], rng: Random) -> tuple[Deck, frozenset[Fact]]:
        """The cards, and the facts to stack them toward."""
        if not self.stage:
            deck = self.own_deck or (deck_for(self.focus, rng) if self.focus else house_deck())
            return deck, self.focus
        one = one_of(weak, rng) if weak else None
        cards = stage_deck(self.stage, self["signs"], self._regroups, one, rng)
        aims = frozenset(weak).intersection(cards.facts)
        return cards.for_mia(aims, rng), aims or frozenset(cards.facts)

    def save(self) -> SavedMiaOptions:
        saved: SavedMiaOptions = {"deck": self._saved_deck}
        unused = "level" if self["stage"] or "stage" in self._following else "stage"
        for name in _CHOSEN:
            if self.is_free(name) and name != unused and name not in self._following:
                saved[name] = self[name]
        return saved

    def restore(self, saved: SavedMiaOptions) -> None:
        self.apply(saved)
        if saved["deck"]:
            self.load_deck(saved["deck"])

    def view(self, seats: int, words: Words) -> MiaOptionsView:
        return {
            "mode": self.mode(seats),
            "pace": self["pace"],
            "level": None if self.stage else self["level"],
            "stage": self.stage,
            "signs": self["signs"],
            "fixed": list(self.fixed),
            "modes": [
                {
                    "value": mode,
                    "label": words(f"mia.modes.{mode}"),
                    "note": words(f"play.modes.{mode}"),
                    "possible": self._is_possible(mode, seats),
                }
                for mode in MODES
            ],
            "paces": [
                {
                    "value": pace,
                    "label": words(f"play.paces.{pace}"),
                    "note": words(f"play.pace_notes.{pace}"),
                }
                for pace in PACES
            ],
            "levels": [level.view(words, self["signs"]) for level in LEVELS.values()],
            "stages": [stage_view(stage, words) for stage in self._stages if not self.own_deck],
            "sign_choices": [
                {"value": signs, "label": words(f"levels.signs.{signs}")} for signs in SIGN_CHOICES
            ],
            "deck": self._deck_view(words),
        }

    def _deck_view(self, words: Words) -> MiaDeckChoice:
        deck = self.own_deck or house_deck()
        sizes = {"numbers": len(deck.numbers), "operations": len(deck.operations)}
        view: MiaDeckChoice = {
            "own": self.own_deck is not None,
            "label": words("play.own_deck" if self.own_deck else "play.house_deck"),
            "sizes": words("play.deck_sizes", **sizes),
        }
        if self.own_deck:
            values = {int(card) for card in deck.numbers if card.isdigit()}
            numbers = [(number_view(c, words), n) for c, n in Counter(deck.numbers).items()]
            operations = [
                (operation_view(card, words, numbers=values), copies)
                for card, copies in Counter(deck.operations).items()
            ]
            view["cards"] = [{"card": card, "copies": n} for card, n in (*numbers, *operations)]
            view["remark"] = deck.remark(words)
        return view
