"""The hundred square."""

from itertools import pairwise

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.models.scene import Look, Scene, key, numeral, panel
from mia_edu.teaching.models.task import Task
from mia_edu.teaching.models.views import Box
from mia_edu.teaching.models.walk import MARKER, Walk
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, FAINT, RED

_CELL, _EDGE = 72, 12
_VISITED = "#cfe2fa"


class Square(Walk):
    """It has a 0, to the left of the 1, only when that is where it starts or ends."""

    kind = "square"
    home = 1

    @property
    def numbers(self) -> range:
        ends = (self.task.start, self.task.goal) if self.task else (self.number,)
        return range(0 if 0 in ends else 1, 101)

    def _natural(self, task: Task) -> str:
        return "hundred-square"

    def _ready_jumps(self) -> tuple[int, ...]:
        return -10, -1, 1, 10

    def alternative(self, look: Look) -> str:
        told = look.words("models.states.at", number=self.labelled(self.here, look))
        before = ", ".join(self.labelled(stop, look) for stop in self.stops[-11:-1])
        return f"{told} {look.words('models.states.stops', stops=before)}" if before else told

    def scene(self, look: Look) -> Scene:
        left = _EDGE + _CELL * (0 in self.numbers)
        scene = Scene(left + 10 * _CELL + _EDGE, 10 * _CELL + 2 * _EDGE)

        def box_of(number: int, size: float = _CELL) -> Box:
            row, column = divmod(number - 1, 10) if number else (0, -1)
            return left + _CELL * (column + 0.5), _EDGE + _CELL * (row + 0.5), size, size

        whole = (left + 5 * _CELL, _EDGE + 5 * _CELL, 10 * _CELL, 10 * _CELL)
        rules = "".join(
            f"M{left + _CELL * n} {_EDGE}v{10 * _CELL}M{left} {_EDGE + _CELL * n}h{10 * _CELL}"
            for n in range(1, 10)
        )
        scene.draw(panel(whole, "#fff", radius=14), canvas.stroke(rules, FAINT, 2))
        for here, there in list(pairwise(self.stops))[-20:]:
            (x, y, *_), (to_x, to_y, *_) = box_of(here), box_of(there)
            if x == to_x or y == to_y:
                scene.draw(canvas.stroke(f"M{x:g} {y:g}L{to_x:g} {to_y:g}", _VISITED, 26))
        fills = dict.fromkeys(self.stops, _VISITED) | {self.stops[0]: RED}
        if self.task and self.task.asks_amount:
            fills[self.task.goal] = BLUE
        scene.draw(*(panel(box_of(n, _CELL - 8), fill, radius=14) for n, fill in fills.items()))
        for number in self.numbers:
            ink = "#fff" if fills.get(number) in (RED, BLUE) else INK
            box = box_of(number)
            scene.draw(canvas.text(box[0], box[1], number, ink, 33 if number == 100 else 40))
            scene.place(
                str(number), box, str(number), takes=MARKER, text=self.labelled(number, look)
            )
        scene.draw(panel(whole, "none", INK, 14))
        text = self.labelled(self.here, look)
        art = key(80, 76) + panel((0, 0, 80, 76), "none", INK) + numeral(42)
        label = look.words("models.pieces.marker", number=text)
        scene.piece(MARKER, art, box_of(self.here, 80), label, text=text)
        return scene
