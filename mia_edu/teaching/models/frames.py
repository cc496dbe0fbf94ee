"""Ten frames, with counters that are red on one side and blue on the other."""

from mia_edu.locale import Words
from mia_edu.teaching.card_art import INK
from mia_edu.teaching.models.model import Model, Side, Step, progress, restated, total_of
from mia_edu.teaching.models.scene import SHADE, TRAY, Look, Scene, counter, panel
from mia_edu.teaching.models.task import Task
from mia_edu.teaching.models.views import Box, Move, PieceWays, Term, ToolView
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, FAINT, RED

_COLOURS = {"red": RED, "blue": BLUE}
_CELL, _RADIUS, _EDGE = 96, 38, 16
_WIDTH, _HEIGHT = 5 * _CELL + 2 * _EDGE, 2 * _CELL + 2 * _EDGE
_TRAY = "tray"


class Frames(Model):
    """Cells count from 0. A counter that is in none lies in the tray."""

    kind = "frames"

    def _lay_out(self) -> None:
        task = self.task
        self.colours: dict[str, str] = {}
        self.cells: dict[str, int] = {}
        self.tray: list[str] = []
        # The cell that each counter in the tray came from, in the order in which they went.
        self._taken: dict[str, int] = {}
        self._made, self._last_colour = 0, "red"
        largest = max(task.start, task.goal) if task else self.number
        self.frames = 1 if largest is not None and largest <= 10 else 2
        self._pairs = bool(task and task.job == "add" and self._fill_a_frame_each(task))
        if self._pairs:
            return
        if task and task.job == "add":
            first, second = ("red", "blue") if task.start >= task.amount else ("blue", "red")
            self._add_all(first, range(max(task.start, task.amount)))
            self.tray = [self._new(second) for _ in range(min(task.start, task.amount))]
        else:
            self._add_all("red", range(task.start if task else self.number or 0))
        self._loose = set(self.tray)

    def _fill_a_frame_each(self, task: Task) -> bool:
        if task.goal <= 10 or max(task.start, task.amount) >= 10:
            return False
        self._add_all("red", range(task.start))
        self._add_all("blue", range(10, 10 + task.amount))
        return True

    def _new(self, colour: str) -> str:
        self._made += 1
        self.colours[name := f"counter{self._made}"] = colour
        return name

    def _add_all(self, colour: str, cells: range) -> None:
        self.cells |= {self._new(colour): cell for cell in cells}

    @property
    def _bowls(self) -> tuple[str, ...]:
        if not self.task:
            return tuple(_COLOURS)
        return ("blue",) if self.task.job == "up" else ()

    def _counts(self) -> list[int]:
        cells = self.cells.values()
        return [sum(cell // 10 == frame for cell in cells) for frame in range(self.frames)]

    def _empty(self) -> list[int]:
        return sorted(set(range(10 * self.frames)) - set(self.cells.values()))

    def _move(self, piece: str, place: str) -> bool:
        if (piece, place) == ("frame", "more") and not self.task and self.frames == 1:
            self.frames = 2
            return True
        if piece not in self.colours and piece not in self._bowls:
            return False
        if place == "over" and piece in self.cells and not self.task:
            self.colours[piece] = "blue" if self.colours[piece] == "red" else "red"
            return True
        if place == _TRAY:
            return self._take_out(piece)
        cell = self._free_cell(piece, place)
        if cell is None:
            return False
        if piece in self._bowls:
            self._last_colour, piece = piece, self._new(piece)
        elif piece in self.tray:
            self.tray.remove(piece)
            self._taken.pop(piece, None)
        self.cells[piece] = cell
        return True

    def _free_cell(self, piece: str, place: str) -> int | None:
        """A counter that is dropped on another goes to the first gap in that frame."""
        wanted = {str(cell): cell for cell in range(10 * self.frames)}.get(place)
        if wanted is None or wanted in (empty := self._empty()):
            return wanted
        if self.cells.get(piece, -10) // 10 == wanted // 10:
            return None
        return next((cell for cell in empty if cell // 10 == wanted // 10), None)

    def _take_out(self, piece: str) -> bool:
        job = self.task.job if self.task else "free"
        if piece not in self.cells or self._pairs:
            return False
        if job == "add" and piece not in self._loose:
            return False
        if job == "up" and self.colours[piece] == "red":
            return False
        cell = self.cells.pop(piece)
        if self._bowls:
            del self.colours[piece]
        else:
            self.tray.append(piece)
            self._taken[piece] = cell
        return True

    def _reached(self, task: Task) -> bool:
        return 10 in self._counts() if self._pairs else len(self.cells) == task.goal

    def _free_equation(self) -> list[Term]:
        red = sum(self.colours[name] == "red" for name in self.cells)
        if 0 < red < len(self.cells):
            return total_of([red, len(self.cells) - red], ("red", "blue"))
        return total_of([count for count in self._counts() if count])

    def _working(self, task: Task) -> list[Side]:
        return restated(task, self._counts()) if self._pairs else progress(task, [len(self.cells)])

    def _got_to(self, task: Task) -> int:
        return len(self.cells)

    def _way(self, task: Task) -> Side:
        counts = self._counts()
        return counts if task.job == "add" and 10 in counts and 10 not in _parts(task) else []

    def _strategy(self, task: Task) -> str | None:
        counts = self._counts()
        if task.job == "up":
            return "fill-up"
        if task.job == "down":
            return "take-away"
        if task.job == "take":
            return self._way_of_taking(task)
        if self._pairs:
            return "make-ten"
        if counts == [10] and self._loose:
            return "partners-of-ten"
        return "tens-and-ones" if counts[0] == 10 and self._loose else None

    def _way_of_taking(self, task: Task) -> str | None:
        cells, counts = list(self._taken.values()), self._counts()
        from_ten = [cell < 10 for cell in cells]
        if task.goal == 0:
            return None
        if task.start == 10:
            return "partners-of-ten"
        if task.start < 10:
            return "fives" if sorted(cells) == [*range(5)] else None
        ones = task.start - 10
        if (not any(from_ten) and counts[0] == 10) or (sum(from_ten) == 10 and not counts[0]):
            return "tens-and-ones"
        if all(from_ten) and counts[1] == ones:
            return "take-from-ten"
        ones_first = from_ten == sorted(from_ten) and from_ten.count(False) == ones
        return "back-through-ten" if ones_first and not counts[1] else None

    def _steps(self, task: Task) -> list[Step]:
        at = {cell: name for name, cell in self.cells.items()}
        if self._pairs:
            larger, smaller = sorted(_parts(task), reverse=True)
            full, other = (0, 10) if task.start == larger else (10, 0)
            over: list[Move] = [
                (at[other + smaller - 1 - n], str(full + larger + n)) for n in range(10 - larger)
            ]
            return [Step("move_over", {"n": len(over), "larger": larger, "smaller": smaller}, over)]
        if task.adds:
            pieces = self.tray[::-1] or ["blue"] * task.amount
            moves = list(zip(pieces, map(str, self._empty()), strict=False))
            to_ten = max(0, 10 - len(at))
            batches = [batch for batch in (moves[:to_ten], moves[to_ten:]) if batch]
            return [Step("put_in", {"n": len(batch)}, batch) for batch in batches]
        return [
            Step(key, {"n": len(cells)}, [(at[cell], _TRAY) for cell in reversed(cells)])
            for key, cells in self._takings(task)
            if cells
        ]

    def _takings(self, task: Task) -> list[tuple[str, range]]:
        start, goal, amount = task.start, task.goal, task.amount
        if start > 10 and amount >= 10:
            return [("take_ten", range(10)), ("take", range(10 + goal, start))]
        if goal < 10 < start:
            return [("take_to_ten", range(10, start)), ("take_from_ten", range(goal, 10))]
        return [("take", range(5) if amount == 5 and start < 10 else range(goal, start))]

    def _tools(self, words: Words) -> list[ToolView]:
        if self.task or self.frames == 2:
            return []
        return [{"text": words("models.tools.frame"), "move": ("frame", "more")}]

    def prompt(self, words: Words) -> str:
        if self._pairs:
            return words("models.prompts.frames.pairs")
        return super().prompt(words)

    def alternative(self, look: Look) -> str:
        words, told = look.words, []
        for frame in range(self.frames):
            held = [self.colours[name] for name, cell in self.cells.items() if cell // 10 == frame]
            groups = [
                words(f"models.states.{colour}", n=held.count(colour))
                for colour in _COLOURS
                if colour in held
            ]
            content = words.join(groups) or words("models.states.empty")
            told.append(words("models.states.frame", number=frame + 1, content=content))
        if self.tray:
            told.append(words("models.states.outside", n=len(self.tray)))
        return " ".join(told)

    def scene(self, look: Look) -> Scene:
        across = 1 if look.narrow else self.frames
        width, height = across * _WIDTH, self.frames // across * _HEIGHT
        tray: Box = (width / 2, height + 62, width - 2 * _EDGE, 108)
        if self._pairs or (look.bare and not self.tray):
            scene = Scene(width, height)
        elif self.frames == 1 and not look.narrow:
            tray = (width + 150, height / 2, 268, height - 2 * _EDGE)
            scene = Scene(width + 300, height)
            self._draw_tray(scene, tray, look)
        else:
            scene = Scene(width, height + 124)
            self._draw_tray(scene, tray, look)
        boxes = [_cell_box(cell, across) for cell in range(10 * self.frames)]
        self._draw_frames(scene, boxes, look.words)
        for name, colour in self.colours.items():
            cell = self.cells.get(name)
            x, y = _in_tray(tray, self.tray, name) if cell is None else boxes[cell][:2]
            where = _TRAY if cell is None else f"frame{cell // 10}"
            label = look.words(f"models.pieces.{colour}", place=_place_label(cell, look.words))
            art = counter(_COLOURS[colour], _RADIUS)
            if cell is None and self.task and not self.task.adds:
                art += canvas.cross(0, 0, _RADIUS)
            scene.piece(name, art, (x, y, 84, 84), label, **self._ways(name, where))
        return scene

    def _ways(self, name: str, zone: str) -> PieceWays:
        if not self.task:
            return {"zone": zone, "second_tap": "over"}
        if not self.task.adds and zone != _TRAY:
            return {"zone": zone, "tap": _TRAY}
        return {"zone": zone, "fixed": self.task.job == "up" and self.colours[name] == "red"}

    def _draw_frames(self, scene: Scene, boxes: list[Box], words: Words) -> None:
        for first in boxes[::10]:
            left, top = first[0] - _CELL / 2, first[1] - _CELL / 2
            x, y, size = left + 2.5 * _CELL, top + _CELL, (5 * _CELL, 2 * _CELL)
            uprights = "".join(f"M{left + _CELL * n:g} {top:g}v{2 * _CELL}" for n in range(1, 5))
            scene.draw(
                panel((x, y + 9, *size), SHADE, radius=18),
                panel((x, y, *size), "#fff", radius=18),
                canvas.stroke(f"M{left:g} {y:g}h{5 * _CELL}{uprights}", FAINT, 3),
                panel((x, y, *size), "none", INK, 18),
            )
        empty, task = self._empty(), self.task
        if task and task.job == "up":
            wanted = empty[: max(0, task.goal - len(self.cells))]
            scene.draw(*(canvas.gap(*boxes[cell][:2], _RADIUS - 4.6) for cell in wanted))
        spare = self._last_colour if not task else "blue" if self._bowls else None
        loose = self.tray[-1] if task and task.adds and self.tray else None
        for cell, box in enumerate(boxes):
            if cell in empty and (takes := spare or loose):
                scene.place(str(cell), box, _place_label(cell, words), takes=takes)
            else:
                scene.place(str(cell), box, _place_label(cell, words))

    def _draw_tray(self, scene: Scene, tray: Box, look: Look) -> None:
        scene.draw(panel(tray, TRAY, radius=40))
        scene.place(_TRAY, tray, _place_label(None, look.words))
        for index, colour in enumerate(self._bowls):
            x, y = tray[0] + 136 * (index - (len(self._bowls) - 1) / 2), tray[1] - 9
            art = counter(_COLOURS[colour], _RADIUS)
            scene.draw(*(canvas.placed(art, x, y + below) for below in (18, 9)))
            label = look.words(f"models.pieces.more_{colour}")
            scene.piece(colour, art, (x, y, 84, 84), label, zone=_TRAY, endless=True)


def _parts(task: Task) -> tuple[int, int]:
    return task.start, task.amount


def _cell_box(cell: int, across: int) -> Box:
    down, along = divmod(cell // 10, across)
    row, column = divmod(cell % 10, 5)
    x = along * _WIDTH + _EDGE + _CELL * (column + 0.5)
    return x, down * _HEIGHT + _EDGE + _CELL * (row + 0.5), _CELL, _CELL


def _in_tray(tray: Box, names: list[str], name: str) -> tuple[float, float]:
    x, y, width, height = tray
    rows = 2 if height > 150 and len(names) > 2 else 1
    column, row = divmod(names.index(name), rows)
    last = (len(names) - 1) // rows
    step = min(84, (width - 100) / max(1, last))
    return x + step * (column - last / 2), y - 2 + 86 * (row - (rows - 1) / 2)


def _place_label(cell: int | None, words: Words) -> str:
    if cell is None:
        return words("models.places.tray")
    return words("models.places.cell", frame=cell // 10 + 1, cell=cell % 10 + 1)
