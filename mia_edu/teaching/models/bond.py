"""The number bond: a whole and its two parts, each a plate of counters."""

from math import ceil, sqrt

from mia_edu.games.facts import MINUS
from mia_edu.locale import Words
from mia_edu.teaching.card_art import INK
from mia_edu.teaching.models.model import Model, Side, Step, restated, split_of
from mia_edu.teaching.models.scene import SHADE, Look, Scene, counter, panel
from mia_edu.teaching.models.task import Task
from mia_edu.teaching.models.views import Box, Move, PieceWays, Term, ToolView
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, GLOW, GOLD, GREY, PURPLE, RED
from mia_edu.teaching.places import digits
from mia_edu.teaching.strategies.choice import FRAMES_HOLD
from mia_edu.teaching.strategies.rounding import short_of_round

_PLATES = {"whole": PURPLE, "left": RED, "right": BLUE}
_OTHER = {"left": "right", "right": "left"}
_UNITS = (1, 10, 100)


def first_split(number: int) -> int:
    """The first part of a number that has just been laid out: 5 of 7, 10 of 13, 40 of 47."""
    if number <= 5:
        return max(0, number - 1)
    size = 5 if number <= 10 else 10 if number <= 100 else 100
    return (number - 1) // size * size


class Bond(Model):
    """A piece is "PLATE UNIT", with any ending: past 20 there are counters of 10 and of 100."""

    kind = "bond"

    def _lay_out(self) -> None:
        task = self.task
        self.joins = bool(task and task.job == "add")
        self._shared: tuple[int, int] | None = None
        if not task:
            self.total = self._given = 10 if self.number is None else self.number
            left = first_split(self.total)
            self.held = {"whole": 0, "left": left, "right": self.total - left}
            return
        self.total = max(task.start, task.goal)
        self.known = task.start if task.adds else task.turned().start
        if self.joins:
            self.held = {"whole": 0, "left": task.start, "right": task.amount}
        else:
            self.held = {"whole": self.total, "left": 0, "right": 0}

    def _move(self, piece: str, place: str) -> bool:
        if piece == "total" and not self.task and place in ("more", "fewer"):
            return self._resize(1 if place == "more" else -1)
        plate, size, *_ = [*piece.split(), "", ""]
        if plate not in _PLATES or place not in _PLATES or size not in map(str, _UNITS):
            return False
        amount = self._carried(plate, int(size), place)
        if plate == place or not 0 < amount <= self.held[plate]:
            return False
        if self.joins and not self.held["whole"] and place == "whole":
            self._shared = self.held["left"], self.held["right"]
        self.held[plate] -= amount
        self.held[place] += amount
        return True

    def _carried(self, plate: str, size: int, place: str) -> int:
        """How many go with a counter: none if it may not go there."""
        if not self.task:
            return size * (place != "whole")
        if self.joins:
            return self.held[plate] if place == "whole" else size * (not self.held["whole"])
        if (plate, place) == ("whole", "right"):
            return self.held[plate] * (self.held["left"] == self.known)
        if (plate, place) == ("whole", "left"):
            return size * (self.held["left"] + size <= self.known)
        return size * ((plate, place) == ("left", "whole") and not self.held["right"])

    def _resize(self, change: int) -> bool:
        if not 0 <= self.total + change <= FRAMES_HOLD:
            return False
        self.total += change
        self.held["right" if self.held["right"] + change >= 0 else "left"] += change
        return True

    def _reached(self, task: Task) -> bool:
        return self.held["whole"] == (self.total if self.joins else 0)

    def _free_equation(self) -> list[Term]:
        return split_of(self.held["left"], self.held["right"])

    def _working(self, task: Task) -> list[Side]:
        if self.joins:
            return restated(task, list(self.held.values()))
        left = self.held["left"]
        return [[self.total], [left, self.total - left]] if 0 < left < self.known else []

    def _way(self, task: Task) -> Side:
        sides = restated(task, list(self._shared)) if self._shared else []
        return sides[1] if sides else []

    def _strategy(self, task: Task) -> str | None:
        way = self._way(task)
        made_round = [
            part
            for part in way
            for size in (10, 100)
            if part % size == 0 and task.start % size and task.amount % size
        ]
        if not made_round:
            return "parts-and-whole"
        return "make-ten" if 10 in made_round and self.total <= FRAMES_HOLD else "give-and-take"

    def _steps(self, task: Task) -> list[Step]:
        if not self.joins:
            steps = [
                Step("to_part", {"n": self.known}, self._moves("whole", self.known, "left")),
                Step("rest_to_part", {}, [("whole 1", "right")] * (self.known < self.total)),
            ]
            return [step for step in steps if step.moves]
        held, steps = dict(self.held), []
        taker = min(_OTHER, key=lambda part: short_of_round(held[part]) or 100)
        gift, giver = short_of_round(held[taker]), _OTHER[taker]
        if self.wanted == "give-and-take" and 0 < gift < held[giver]:
            values = {"n": gift, "smaller": held[giver], "larger": held[taker]}
            steps.append(Step("give", values, self._moves(giver, gift, taker)))
            held |= {taker: held[taker] + gift, giver: held[giver] - gift}
        parts = (part for part in _OTHER if held[part])
        return steps + [Step("to_whole", {"n": held[p]}, [(f"{p} 1", "whole")]) for p in parts]

    def _free_steps(self) -> list[Step]:
        """Every way to split it, in order. Past 20, those made by moving its largest counters."""
        (left, right), steps = (self.held["left"], self.held["right"]), []
        size = max(self._counters(left), default=1)
        if size == 1 and right:
            moves = self._moves("right", right, "left")
            left, right = self.total, 0
            steps.append(Step("all_in_one", {"whole": self.total}, moves))
        for moved in range(size, left + 1, size):
            values = {"n": size, "left": left - moved, "right": right + moved, "whole": self.total}
            steps.append(Step("across", values, [(f"left {size}", "right")]))
        return steps

    @property
    def is_as_given(self) -> bool:
        return bool(self.task) or self.total == self._given

    def _counters(self, amount: int) -> list[int]:
        """The sizes of the counters that make an amount, the largest first."""
        if self.total <= FRAMES_HOLD:
            return [1] * amount
        counts = zip(_UNITS, digits(amount), strict=True)
        return [size for size, count in counts for _ in range(count)][::-1]

    def _moves(self, plate: str, amount: int, place: str) -> list[Move]:
        return [(f"{plate} {size}", place) for size in self._counters(amount)]

    def _tools(self, words: Words) -> list[ToolView]:
        if self.task:
            return []
        if self.total <= FRAMES_HOLD:
            return [
                {"text": f"{MINUS}1", "move": ("total", "fewer")},
                {"text": "+1", "move": ("total", "more")},
            ]
        return [
            {"text": "← 1", "move": ("right 1", "left")},
            {"text": "1 →", "move": ("left 1", "right")},
        ]

    def _texts(self, look: Look) -> dict[str, str]:
        texts = {plate: str(count) for plate, count in self.held.items()}
        texts["whole"] = str(self.total)
        if not self.task:
            return texts
        if not self.joins:
            texts["left"] = str(self.known)
        elif self._shared and self.held["whole"]:
            texts["left"], texts["right"] = map(str, self._shared)
        elif self.total in self.held.values() and self.moved and look.hides_answer:
            texts = {
                plate: "?" if text == str(self.total) else text for plate, text in texts.items()
            }
        if look.hides_answer or not self.done:
            texts["whole" if self.joins else "right"] = "?"
        return texts

    def alternative(self, look: Look) -> str:
        told = look.words("models.states.parts", **self._texts(look))
        if not self.task or self.done:
            return told
        if self.joins:
            return f"{told} {look.words('models.states.in_whole', number=self.held['whole'])}"
        return f"{told} {look.words('models.states.in_part', number=self.held['left'])}"

    def scene(self, look: Look) -> Scene:
        width, beside = (640, 0) if look.narrow else (1060, 1)
        scene = Scene(width, 470 if beside else 640)
        middle, low = width / 2, 350 if beside else 440
        plates: dict[str, Box] = {
            "whole": (middle, 112 if beside else 190, 380 if beside else 340, 200),
            "left": (middle - 160 - 40 * beside, low, 300 + 60 * beside, 200),
            "right": (middle + 160 + 40 * beside, low, 300 + 60 * beside, 200),
        }
        for part in _OTHER:
            path = f"M{middle:g} {plates['whole'][1]:g}L{plates[part][0]:g} {low}"
            scene.draw(canvas.stroke(path, GREY, 12))
        for plate, text in self._texts(look).items():
            x, y, across, down = box = plates[plate]
            colour, side = _PLATES[plate], -1 if plate == "left" else 1
            at = (
                (x + side * (across / 2 + 74), y)
                if beside
                else (x, y + 146 * (1 if y == low else -1))
            )
            is_answer = self.done and plate == ("whole" if self.joins else "right")
            fill = GLOW if text == "?" else GOLD if is_answer else colour
            scene.draw(
                panel((x, y + 9, across, down), SHADE, radius=64),
                panel(box, "#fff", colour, 64),
                canvas.badge(*at, text, fill, 58),
            )
            scene.place(plate, box, look.words(f"models.places.{plate}_plate"))
            self._fill(scene, plate, box, look)
        if not self.task:
            ghosts = self._counters(self.held["left"]), self._counters(self.held["right"])
            sizes = [
                (size, colour)
                for row, colour in zip(ghosts, (RED, BLUE), strict=True)
                for size in row
            ]
            spots, radius = _spots(plates["whole"], len(sizes))
            for (size, colour), (x, y) in zip(sizes, spots, strict=True):
                art = canvas.placed(self._art(size, colour, radius), x, y)
                scene.draw(f'<g opacity=".35">{art}</g>')
        return scene

    def _art(self, size: int, colour: str, radius: float) -> str:
        if self.total <= FRAMES_HOLD:
            return counter(colour, radius)
        fill, ink = (colour, "#fff") if size != 10 else ("#fff", INK)
        shape = panel(
            (0, 0, 1.9 * radius, 1.9 * radius), fill, colour, radius / (3 if size > 10 else 1)
        )
        return shape + canvas.text(0, 0, size, ink, radius * (0.95 if size == 100 else 1.15))

    def _fill(self, scene: Scene, plate: str, box: Box, look: Look) -> None:
        task, held = self.task, self.held
        sizes, gaps = self._counters(held[plate]), 0
        ways: PieceWays = {"zone": plate}
        if task and not self.joins:
            # The whole is counted out so that it has the counters which the known part needs.
            needed = self.known - held["left"]
            if plate == "whole":
                sizes = sorted(self._counters(needed) + self._counters(held[plate] - needed))[::-1]
                ways |= {"tap": "left"} if needed else {"tap": "right", "pile": plate}
            gaps = len(self._counters(needed)) * (plate == "left")
        elif not task:
            ways["tap"] = _OTHER.get(plate, plate)
        elif held["whole"]:
            ways |= {"fixed": True} if plate == "whole" else {"pile": plate}
        spots, radius = _spots(box, len(sizes) + gaps)
        scene.draw(*(canvas.gap(x, y, radius - 3) for x, y in spots[len(sizes) :]))
        where = look.words(f"models.places.{plate}_plate")
        for index, (size, (x, y)) in enumerate(zip(sizes, spots, strict=False)):
            name = f"{plate} {size} {sizes[:index].count(size)}"
            label = look.words("models.pieces.counter", size=size, place=where)
            art = self._art(size, _PLATES[plate], radius)
            scene.piece(name, art, (x, y, 2 * radius, 2 * radius), label, **ways)


def _spots(plate: Box, count: int) -> tuple[list[tuple[float, float]], float]:
    """In rows of five, or of more if there are too many. With the radius that fits."""
    x, y, width, height = plate
    columns = 5 if count <= 20 else ceil(sqrt(count * width / height))
    rows = max(1, ceil(count / columns))
    step = min((width - 44) / columns, (height - 32) / rows, 68)
    left = x - step * (min(count, columns) - 1) / 2
    top = y - step * (rows - 1) / 2 - 2
    spots = [(left + step * (n % columns), top + step * (n // columns)) for n in range(count)]
    return spots, round(step * 0.45, 1)
