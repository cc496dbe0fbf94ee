from mia_edu.activities.toy import SPEC
from mia_edu.activities.toy.views import Guess, SavedToy, ToyView

from mia_edu import reading
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer


class Toy(Activity[ToyView, SavedToy]):
    spec = SPEC

    def start(self, words: Words, now: float) -> None:
        self.held: int = self.settings["first"]

    def save(self) -> SavedToy:
        return {"held": self.held}

    def restore(self, saved: SavedToy, words: Words, now: float) -> None:
        self.held = reading.whole_field(saved, "held", 1, 9)

    def on_guess(self, action: Guess, viewer: Viewer, now: float) -> None:
        right = self.held + reading.whole_field(action, "number", 1, 9) == 10
        self.log(Fact(self.held, "+", 10 - self.held), "found" if right else "wrong", now)
        if right:
            self.held = self.held % 9 + 1

    def view(self, viewer: Viewer, now: float) -> ToyView:
        return {"question": f"{self.held} + ? = 10", "say": self.describe(viewer.words)}

    def describe(self, words: Words) -> str:
        return words("toy.ask", held=self.held)
