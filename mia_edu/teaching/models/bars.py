"""Bars: a whole above its two parts. A handle shares out a number, or stretches the missing bar."""

from functools import partial
from itertools import pairwise

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.models.bond import first_split
from mia_edu.teaching.models.model import split_of
from mia_edu.teaching.models.scene import SHADE, Look, Scene, key, numeral, panel
from mia_edu.teaching.models.task import Task
from mia_edu.teaching.models.views import Term
from mia_edu.teaching.models.walk import MARKER, Walk
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, GOLD, GREY, PURPLE, RED

_EDGE, _THICK, _UPPER, _LOWER = 62, 104, 160, 276
_STEM = canvas.stroke(f"M0-30v{-_THICK - 18}", INK, 8)


class Bars(Walk):
    kind = "bars"

    def _lay_out(self) -> None:
        if self.task and not self.task.adds:
            self.task = self.task.turned()
        self.whole = self.task.goal if self.task else 10 if self.number is None else self.number
        self.stops = [self.task.start if self.task else first_split(self.whole)]

    @property
    def numbers(self) -> range:
        return range(self.task.start if self.task else 0, self.whole + 1)

    @property
    def _can_turn(self) -> bool:
        return False

    def _natural(self, task: Task) -> str:
        return "parts-and-whole"

    def _ready_jumps(self) -> tuple[int, ...]:
        return (-1, 1) if self.whole <= 20 else (-10, -1, 1, 10, 100)[: 4 + (self.whole > 100)]

    def _free_equation(self) -> list[Term]:
        return split_of(self.here, self.whole - self.here)

    def _whole_text(self, look: Look) -> str:
        if self.task and not self.task.asks_amount and (look.hides_answer or not self.done):
            return "?"
        return str(self.whole)

    def _part_texts(self, look: Look) -> tuple[str, str]:
        if not (task := self.task):
            return str(self.here), str(self.whole - self.here)
        unknown = task.asks_amount and (look.hides_answer or not self.done)
        return str(task.start), "?" if unknown else str(task.amount)

    def alternative(self, look: Look) -> str:
        left, right = self._part_texts(look)
        told = look.words(
            "models.states.parts", whole=self._whole_text(look), left=left, right=right
        )
        if not self.task:
            return told
        return f"{told} {look.words('models.states.at', number=self.labelled(self.here, look))}"

    @property
    def _split(self) -> int:
        return self.task.start if self.task else self.here

    def _x_of(self, number: int, scene: Scene) -> float:
        split, length = self._split, scene.width - 2 * _EDGE
        share = split / max(1, self.whole)
        # A problem's small part is drawn wide enough to be read.
        if self.task and 0 < split < self.whole:
            share = min(0.86, max(0.14, share))
        if number <= split:
            return round(_EDGE + length * share * number / max(1, split), 1)
        beyond = (number - split) / (self.whole - split)
        return round(_EDGE + length * (share + (1 - share) * beyond), 1)

    def _bar(
        self, scene: Scene, low: int, high: int, y: float, colour: str, text: str = ""
    ) -> None:
        """A grey one is the outline of a bar that is missing."""
        if high == low:
            return
        left, right = self._x_of(low, scene), self._x_of(high, scene)
        x, width = (left + right) / 2, right - left
        if colour == GREY:
            scene.draw(panel((x, y, width, _THICK), "#fff", GREY, 14, dashed=True))
        else:
            units = range(low + 1, high) if self.whole <= 20 else ()
            cuts = "".join(f"M{self._x_of(n, scene):g} {y + 34}v14" for n in units)
            scene.draw(
                panel((x, y + 7, width, _THICK), SHADE, radius=14),
                panel((x, y, width, _THICK), colour, "#fffaf0", 14),
                canvas.stroke(cuts, "#ffffffb0", 4),
            )
        size = min(68, 1.35 * width / max(1, len(text)))
        if text and size >= 18:
            scene.draw(canvas.text(x, y - 4, text, INK if colour == GREY else "#fff", size))

    def scene(self, look: Look) -> Scene:
        task, split = self.task, self._split
        scene = Scene(700 if look.narrow else 1200, 430)
        bar = partial(self._bar, scene)
        whole, (left, right) = self._whole_text(look), self._part_texts(look)
        # The bar that is to be found is the one that grows, and so it lies beside the handle.
        joins = bool(task and not task.asks_amount)
        parts_y, whole_y = (_UPPER, _LOWER) if joins else (_LOWER, _UPPER)
        if joins:
            bar(0, self.whole, whole_y, GREY)
            bar(0, self.here, whole_y, PURPLE, self.labelled(self.here, look))
            if not self.done:
                scene.draw(_brace(_EDGE, scene.width - _EDGE, whole))
        else:
            bar(0, self.whole, whole_y, PURPLE, whole)
        bar(0, split, parts_y, RED, left)
        if task and task.asks_amount:
            bar(self.here, self.whole, parts_y, GREY, "?")
            rises = self.stops == sorted(self.stops)
            for low, high in pairwise(self.stops if rises else (split, self.here)):
                bar(
                    low,
                    high,
                    parts_y,
                    BLUE,
                    right if high - low == task.amount else str(high - low),
                )
        else:
            bar(split, self.whole, parts_y, BLUE, right)
        self._add_handle(scene, look)
        return scene

    def _places(self) -> list[int]:
        numbers = self.numbers
        if len(numbers) <= 101:
            return list(numbers)
        return sorted({numbers[0], numbers[-1], self.here, *(n for n in numbers if n % 10 == 0)})

    def _add_handle(self, scene: Scene, look: Look) -> None:
        at = {number: self._x_of(number, scene) for number in self._places()}
        ends = min(at.values()), max(at.values())
        step = (ends[1] - ends[0]) / max(1, len(at) - 1)
        for number, x in at.items():
            text = self.labelled(number, look)
            scene.place(str(number), (x, _LOWER + 45, step, 200), text, takes=MARKER, text=text)
        text = self.labelled(self.here, look)
        art = _STEM + key(116 if self.whole > 99 else 92, 76, GOLD) + numeral(48)
        label = look.words("models.pieces.marker", number=text)
        box = (at[self.here], _LOWER + 100, 116, 92)
        scene.piece(MARKER, art, box, label, text=text, slides=ends)


def _brace(left: float, right: float, text: str) -> str:
    reach, y = (right - left) / 2 - 28, _UPPER - _THICK / 2 - 8
    path = f"M{left:g} {y:g}q0-14 14-14h{reach:g}q14 0 14-14q0 14 14 14h{reach:g}q14 0 14 14"
    return canvas.stroke(path, GREY) + canvas.text((left + right) / 2, 34, text, INK, 60)
