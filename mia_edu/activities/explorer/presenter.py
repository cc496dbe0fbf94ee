"""The three tabs, and which of them is showing."""

from collections.abc import Sequence
from typing import get_args

from mia_edu import reading
from mia_edu.activities.explorer import SPEC, fact, hand, pairs
from mia_edu.activities.explorer.views import (
    ExploredSettings,
    ExplorerTaps,
    ExplorerView,
    FactTabTap,
    HandTabTap,
    PairsTabTap,
    SavedExplorer,
    TabName,
    TabTap,
)
from mia_edu.errors import UnreadableError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.settings import read_settings
from mia_edu.reading import Json
from mia_edu.teaching.card_art import number_svg, operation_svg
from mia_edu.teaching.explain import explain
from mia_edu.teaching.sketch import Row

_TABS: tuple[TabName, ...] = get_args(TabName)


class Explorer(Activity[ExplorerView, SavedExplorer]):
    spec = SPEC

    def start(self, words: Words, now: float) -> None:
        given = self.settings
        for needs, needed in (("given", "fact"), ("play", "operation")):
            if given[needs] is not None and given[needed] is None:
                raise UnreadableError("explorer.errors.needs", setting=needs, needed=needed)
        self._open(given)
        on_hand = given["hand"] or given["operation"] or not (given["fact"] or given["target"])
        self.tab: TabName = "hand" if on_hand else "fact" if given["fact"] else "pairs"

    def _open(self, given: Json) -> None:
        self.hand = hand.HandTab(given["hand"], given["operation"], given["play"], given["mirror"])
        self.fact = fact.FactTab(given["fact"], given["given"], given["written"])
        self.pairs = pairs.PairsTab(given["target"])

    @property
    def is_staged(self) -> bool:
        return any(value is not None for value in self.settings.values())

    def save(self) -> SavedExplorer:
        chosen: ExploredSettings = {
            "fact": str(self.fact.problem),
            "hand": list(self.hand.cards),
            "operation": str(self.hand.operation),
            "target": str(self.pairs.target),
            "mirror": self.hand.printed is not None,
            "given": self.fact.mistake,
            "play": str(self.hand.mistake) if self.hand.mistake else None,
        }
        taps = ExplorerTaps(hand=self.hand.taps(), fact=self.fact.taps(), pairs=self.pairs.taps())
        return {"tab": self.tab, "chosen": chosen, "taps": taps}

    def restore(self, saved: SavedExplorer, words: Words, now: float) -> None:
        self._open(read_settings(SPEC.settings, saved["chosen"]))
        self.tab = reading.choice_field(saved, "tab", _TABS)
        for on_hand in saved["taps"]["hand"]:
            self.hand.apply(on_hand)
        for on_fact in saved["taps"]["fact"]:
            self.fact.apply(on_fact)
        for on_pairs in saved["taps"]["pairs"]:
            self.pairs.apply(on_pairs)

    @property
    def _showing(self) -> hand.HandTab | fact.FactTab | pairs.PairsTab:
        return self.hand if self.tab == "hand" else self.fact if self.tab == "fact" else self.pairs

    def on_tab(self, action: TabTap, viewer: Viewer, now: float) -> None:
        self.tab = reading.choice_field(action, "tab", _TABS)

    def on_hand(self, action: HandTabTap, viewer: Viewer, now: float) -> None:
        self.hand.apply(action)

    def on_fact(self, action: FactTabTap, viewer: Viewer, now: float) -> None:
        self.fact.apply(action)

    def on_pairs(self, action: PairsTabTap, viewer: Viewer, now: float) -> None:
        self.pairs.apply(action)

    def moment(self) -> object:
        return self.tab

    def view(self, viewer: Viewer, now: float) -> ExplorerView:
        return self._showing.view(viewer.words)

    def sketch(self, words: Words) -> Sequence[Row]:
        if self.tab == "hand":
            cards = [number_svg(card, words) for card in self.hand.cards]
            return [("", [operation_svg(self.hand.operation, words)]), ("", cards)]
        if self.tab == "pairs":
            return super().sketch(words)
        hint = explain(self.fact.problem, words.lang, written=self.fact.written).hint()
        return [(hint["question"], [hint["svg"]])]

    def describe(self, words: Words) -> str:
        return self._showing.describe(words)
