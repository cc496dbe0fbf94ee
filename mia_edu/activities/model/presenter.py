"""Which model is out, and what is in it."""

from typing import Never

from mia_edu.activities.model import SPEC
from mia_edu.activities.model.views import ListView
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.teaching.models.kinds import check_fits, written


class Models(Activity[ListView, Never]):
    spec = SPEC

    def start(self, words: Words, now: float) -> None:
        for shown in self.settings["show"]:
            check_fits(self.settings["kind"] or "blocks", shown)

    def view(self, viewer: Viewer, now: float) -> ListView:
        return {"say": self.describe(viewer.words)}

    def describe(self, words: Words) -> str:
        kind, listed = self.settings["kind"], "; ".join(map(written, self.settings["show"]))
        title = words(f"models.kinds.{kind}" if kind else "model.labels.choose")
        return f"{title}: {listed}" if listed else title
