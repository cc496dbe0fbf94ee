"""Which model is out, what is in it, and how much of that the class can see."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from mia_edu import reading
from mia_edu.activities.model import SPEC, read_show, thumbnails
from mia_edu.activities.model.views import (
    ChooseKind,
    GoToItem,
    GoToStep,
    MenuView,
    MovePiece,
    SavedModel,
    SetCover,
    SetVeil,
    TableView,
    Veil,
)
from mia_edu.errors import IllegalMoveError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.messages import Tap
from mia_edu.teaching.card_art import back_svg
from mia_edu.teaching.models.kinds import LARGEST, Kind, Shown, check_fits, written
from mia_edu.teaching.models.workbench import Workbench, read_move
from mia_edu.teaching.sketch import Row

_VEILS: tuple[Veil, ...] = get_args(Veil)


class Models(Activity[MenuView | TableView, SavedModel]):
    spec = SPEC

    def start(self, words: Words, now: float) -> None:
        self._choose(self.settings["kind"], self.settings["show"])

    def _choose(self, kind: Kind | None, shown: tuple[Shown, ...]) -> None:
        for each in shown:
            check_fits(kind or "blocks", each)
        self.kind, self.shown = kind, shown
        self._lay_out(0)

    def _lay_out(self, index: int) -> None:
        self.index = index
        shown = self.shown[index] if self.shown else None
        self.bench = Workbench(self.kind, shown) if self.kind else None
        self.veil: Veil = "hidden" if self.settings["flash"] else "open"
        self.covered: bool = self.settings["covered"]

    @property
    def is_staged(self) -> bool:
        return self.settings["kind"] is not None

    def save(self) -> SavedModel:
        return {
            "kind": self.kind,
            "show": [str(each) for each in self.shown],
            "index": self.index,
            "step": self.bench.step if self.bench else 0,
            "moves": self.bench.moves[:] if self.bench else [],
            "veil": self.veil,
            "covered": self.covered,
        }

    def restore(self, saved: SavedModel, words: Words, now: float) -> None:
        kind = reading.choice_field(saved, "kind", LARGEST) if saved["kind"] else None
        self._choose(kind, read_show(saved["show"], "show") if saved["show"] else ())
        self._lay_out(reading.whole_field(saved, "index", 0, self._last))
        if self.bench:
            step = reading.whole_field(saved, "step", 0, len(self.bench.steps))
            self.bench.go(step, map(read_move, saved["moves"]))
        self.veil, self.covered = (
            reading.choice_field(saved, "veil", _VEILS),
            bool(saved["covered"]),
        )

    @property
    def _last(self) -> int:
        return max(0, len(self.shown) - 1)

    def _bench(self) -> Workbench:
        if not self.bench:
            raise IllegalMoveError("errors.unknown_action")
        return self.bench

    def on_choose(self, action: ChooseKind, viewer: Viewer, now: float) -> None:
        if self.settings["kind"]:
            raise IllegalMoveError("errors.unknown_action")
        kind = reading.choice_field(action, "kind", LARGEST) if action.get("kind") else None
        typed = [each for each in re.split("[,;]", str(action.get("show", ""))) if each.strip()]
        shown = read_show(typed, "show") if typed else ()
        self._choose(kind, shown if "show" in action else self.shown)

    def on_move(self, action: MovePiece, viewer: Viewer, now: float) -> None:
        if self.veil == "open":
            self._bench().move(read_move(reading.field(action, "move")))

    def on_undo(self, action: Tap, viewer: Viewer, now: float) -> None:
        self._bench().undo()

    def on_step(self, action: GoToStep, viewer: Viewer, now: float) -> None:
        """Step 0 is the start, from which a child tries."""
        bench = self._bench()
        bench.go(reading.whole_field(action, "step", 0, len(bench.steps)))

    def on_item(self, action: GoToItem, viewer: Viewer, now: float) -> None:
        self._lay_out(reading.whole_field(action, "index", 0, self._last))

    def on_veil(self, action: SetVeil, viewer: Viewer, now: float) -> None:
        self.veil = reading.choice_field(action, "veil", _VEILS)

    def on_cover(self, action: SetCover, viewer: Viewer, now: float) -> None:
        self.covered = bool(reading.field(action, "covered"))

    def _forward(self) -> Literal["flash", "unveil", "step", "uncover", "next"] | None:
        bench = self._bench()
        if self.veil != "open":
            return "flash" if self.veil == "hidden" else "unveil"
        # A number that is flashed or covered is a question, and showing it is the answer.
        is_asked = not bench.model.task and (self.settings["flash"] or self.settings["covered"])
        # A clicker does not wipe away a problem that a child has solved.
        if bench.step < bench.steps_offered and not (bench.model.done or is_asked):
            return "step"
        if self.covered:
            return "uncover"
        return "next" if self.index < self._last else None

    def on_forward(self, action: Tap, viewer: Viewer, now: float) -> None:
        forward, bench = self._forward(), self._bench()
        if forward in ("flash", "unveil"):
            self.veil = "flashed" if forward == "flash" else "open"
        elif forward == "step":
            bench.go(bench.step + 1)
        elif forward == "uncover":
            self.covered = False
        elif forward == "next":
            self._lay_out(self.index + 1)

    def on_back(self, action: Tap, viewer: Viewer, now: float) -> None:
        bench = self._bench()
        if bench.step:
            bench.go(bench.step - 1)
        elif self.index:
            self._lay_out(self.index - 1)

    def moment(self) -> object:
        return self.kind, self.index

    def view(self, viewer: Viewer, now: float) -> MenuView | TableView:
        words = viewer.words
        if not self.bench:
            return self._menu(words)
        bench = self.bench.view(words, bare=self.veil != "open")
        equation = "" if self.covered else " ".join(text for text, _ in bench["equation"])
        say = f"{bench['alternative']} {equation} {bench['sentence']}"
        return {
            "screen": "table",
            "bench": bench,
            "veil": self.veil,
            "covered": self.covered,
            "index": self.index,
            "count": len(self.shown),
            "has_menu": not self.settings["kind"],
            "forward": self._forward(),
            "can_go_back": bool(self.bench.step or self.index),
            "say": say if self.veil == "open" else words(f"model.labels.{self.veil}"),
        }

    def _menu(self, words: Words) -> MenuView:
        return {
            "screen": "menu",
            "kinds": [
                {
                    "kind": kind,
                    "title": words(f"models.kinds.{kind}"),
                    "svg": thumbnails.draw(kind, words),
                }
                for kind in LARGEST
            ],
            "show": ", ".join(map(str, self.shown)),
            "say": words("model.labels.choose"),
        }

    def sketch(self, words: Words) -> Sequence[Row]:
        if not self.bench:
            return super().sketch(words)
        is_open = self.veil == "open"
        picture = thumbnails.still(self.bench, words) if is_open else back_svg(words, square=True)
        caption = words(f"models.kinds.{self.kind}")
        if is_open and not self.covered:
            caption = self.bench.model.equation_text()
        return [(caption, [picture])]

    def describe(self, words: Words) -> str:
        title = words(f"models.kinds.{self.kind}" if self.kind else "model.labels.choose")
        listed = "; ".join(map(written, self.shown))
        lines = [f"{title}: {listed}" if listed else title]
        if self.bench and (self.index or self.bench.step or self.bench.moves):
            lines.append(self.bench.model.equation_text())
        return "\n".join(lines)
