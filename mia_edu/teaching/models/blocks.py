"""Blocks of ones, tens and hundreds on a mat. Ten group into one, and one breaks into ten."""

from collections.abc import Iterator

from mia_edu.locale import Words
from mia_edu.teaching.models import block_art
from mia_edu.teaching.models.kinds import LARGEST
from mia_edu.teaching.models.model import Model, Side, Step, progress, restated, total_of
from mia_edu.teaching.models.scene import TRAY, Look, Scene, panel
from mia_edu.teaching.models.task import Task
from mia_edu.teaching.models.views import Box, Move, PieceWays, Term
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, FAINT, GREY, RED
from mia_edu.teaching.places import PLACES, digits, filled, unit

MOST_IN_A_COLUMN = 20
_ROWS = ("mat", "tray", "spare")
_SPOTS = {f"{row} {place}": (row, place) for row in _ROWS for place in range(3)}
_ROW = 236


def _worth(counts: list[int]) -> Side:
    return [counts[place] * unit(place) for place in (2, 1, 0) if counts[place]]


class Blocks(Model):
    """A place is "ROW PLACE", and a piece is the same with any ending.

    The tray holds what is to be added, what has been taken, or what has been added on the way up.
    """

    kind = "blocks"

    def _lay_out(self) -> None:
        task = self.task
        self.job = task.job if task else "free"
        self.mat = digits(task.start if task else self.number or 0)
        self.tray = digits(task.amount if task and self.job == "add" else 0)
        # The place of each move between the mat and the tray.
        self._order: list[int] = []
        largest = max(task.start, task.goal) if task else self.number
        self.columns = 2 if task and (largest or 0) < 100 else 3

    @property
    def _on_mat(self) -> int:
        return sum(_worth(self.mat))

    @property
    def _in_tray(self) -> int:
        return sum(_worth(self.tray))

    def _move(self, piece: str, place: str) -> bool:
        source, target = _SPOTS.get(" ".join(piece.split()[:2])), _SPOTS.get(place)
        if not source or not target or max(source[1], target[1]) >= self.columns:
            return False
        (row, size), (to_row, to_size) = source, target
        if row != to_row:
            return self._carry(row, to_row, size)
        if row == ("tray" if self.job == "up" else "mat"):
            return _exchange(self.tray if self.job == "up" else self.mat, size, to_size)
        return False

    def _carry(self, row: str, to_row: str, size: int) -> bool:
        rows = {"mat": self.mat, "tray": self.tray, "spare": [1, 1, 1]}
        if self.job == "up" and row == "spare":
            to_row = "tray"
        allowed = {"free": {"mat", "spare"}, "up": {"tray", "spare"}}.get(self.job, {"mat", "tray"})
        if {row, to_row} != allowed or (self.job, row) == ("add", "mat"):
            return False
        count = rows[row][size] if self.job == "add" else min(1, rows[row][size])
        overflows = self._on_mat + self._in_tray + unit(size) > LARGEST[self.kind]
        if not count or rows[to_row][size] + count > MOST_IN_A_COLUMN:
            return False
        if row == "spare" and overflows:
            return False
        rows[row][size] -= count
        rows[to_row][size] += count
        self._order.append(size)
        return True

    def _reached(self, task: Task) -> bool:
        if self.job == "up":
            return self._in_tray == task.amount
        return self._on_mat == task.goal and (self.job != "add" or max(self.mat) < 10)

    def _free_equation(self) -> list[Term]:
        return total_of(_worth(self.mat))

    def _working(self, task: Task) -> list[Side]:
        if self.job == "up":
            return progress(task, [task.start + self._in_tray])
        now = _worth(self.mat) if max(self.mat) >= 10 else [self._on_mat]
        if now == [0] and not task.asks_amount:
            return []
        return restated(task, [*now, self._in_tray]) if task.adds else progress(task, now)

    def _got_to(self, task: Task) -> int:
        return task.start + self._in_tray if self.job == "up" else self._on_mat

    def _strategy(self, task: Task) -> str | None:
        order = self._order
        if task.asks_amount or len(order) > sum(digits(task.amount)):
            return None
        places = filled(task.amount)
        if places == filled(task.start) and places in ([1], [2]):
            return f"whole-{PLACES[places[0]]}"
        if len(set(order)) < 2:
            return None
        if order == sorted(order):
            return "columns"
        return "largest-first" if order == sorted(order, reverse=True) else None

    def _steps(self, task: Task) -> list[Step]:
        trial, steps = Blocks(task.problem), []
        for step in trial._working_through(task, self.wanted == "split" or self.job == "up"):
            steps.append(step)
            for move in step.moves:
                trial.move(*move)
        return steps

    def _working_through(self, task: Task, largest_first: bool) -> Iterator[Step]:
        """Each step has to be made before the next is asked for."""
        for place in sorted(filled(task.amount), reverse=largest_first):
            count = digits(task.amount)[place]
            if self.job == "up":
                yield _step("add", place, count, [(f"spare {place}", f"tray {place}")] * count)
            elif self.job == "add":
                yield _step("add", place, count, [(f"tray {place}", f"mat {place}")])
                if not largest_first or place == filled(task.amount)[-1]:
                    yield from self._grouping()
            else:
                if self.mat[place] < count:
                    yield from self._breaking(place + 1)
                yield _step("take", place, count, [(f"mat {place}", f"tray {place}")] * count)

    def _grouping(self) -> Iterator[Step]:
        for place in (0, 1):
            if self.mat[place] >= 10:
                yield _step("group", place, 10, [(f"mat {place}", f"mat {place + 1}")])

    def _breaking(self, place: int) -> Iterator[Step]:
        if not self.mat[place]:
            yield from self._breaking(place + 1)
        yield _step("break", place, 1, [(f"mat {place}", f"mat {place - 1}")])

    def prompt(self, words: Words) -> str:
        if self.job == "add" and not self._in_tray and max(self.mat) >= 10:
            return words("models.prompts.blocks.group")
        return super().prompt(words)

    def alternative(self, look: Look) -> str:
        def told(counts: list[int]) -> str:
            named = (_counted(look.words, p, counts[p]) for p in (2, 1, 0) if counts[p])
            return look.words.join(named) or look.words("models.states.nothing")

        mat = look.words("models.states.mat", content=told(self.mat))
        if not self.task:
            return mat
        return f"{mat} {look.words('models.states.tray', content=told(self.tray))}"

    def scene(self, look: Look) -> Scene:
        widths = [180, 330, 270] if look.narrow else [310, 480, 590]
        if self.columns == 2:
            widths = [220, 440] if look.narrow else [320, 620]
        spares = self.job in ("free", "up") and not look.bare
        rows = ["mat", *["tray"] * bool(self.task)]
        head = 140 if look.narrow and not look.bare else 76
        scene = Scene(sum(widths) + 12, head + _ROW * len(rows) + 112 * spares)
        right = scene.width - 6
        for place, width in enumerate(widths):
            x, right = right - width / 2, right - width
            title = look.words(f"models.places.{PLACES[place]}")
            scene.draw(canvas.text(x, 40, title, GREY, 34))
            for index, row in enumerate(rows):
                box = (x, head + _ROW * (index + 0.5), width - 10, _ROW - 10)
                scene.draw(panel(box, "#fff", FAINT) if row == "mat" else panel(box, TRAY))
                label = look.words(f"models.places.{row}_column", column=title)
                scene.place(f"{row} {place}", box, label)
                self._fill(scene, row, place, box, look.words)
            if spares:
                self._add_spare(scene, place, (x, scene.height - 56, width - 10, 102), look.words)
            if place + 1 < self.columns and not look.bare:
                self._add_exchange(scene, place, (right, head - 40, 128, 64), look.words)
        return scene

    def _fill(self, scene: Scene, row: str, place: int, box: Box, words: Words) -> None:
        zone = f"{row} {place}"
        count = (self.mat if row == "mat" else self.tray)[place]
        taken = row == "tray" and self.job in ("take", "down")
        ways: PieceWays = {"zone": zone}
        if self.job == "add" and row == "tray":
            ways |= {"pile": zone, "tap": f"mat {place}"}
        elif self.job in ("take", "down") and row == "mat":
            ways["tap"] = f"tray {place}"
        elif self.job == "up" and row == "mat":
            ways["fixed"] = True
        art = block_art.block(place, GREY if taken else RED if row == "mat" else BLUE)
        label = words(f"models.pieces.{row}_block", block=_counted(words, place, 1))
        for index, at in enumerate(block_art.laid(place, count, box)):
            scene.piece(f"{zone} {index}", art, at, label, **ways)

    def _add_spare(self, scene: Scene, place: int, box: Box, words: Words) -> None:
        row = "tray" if self.task else "mat"
        art = block_art.spare(place, BLUE if self.task else RED)
        label = words("models.pieces.spare_block", block=_counted(words, place, 1))
        scene.draw(panel(box, "none", FAINT, dashed=True))
        scene.place(f"spare {place}", box, words("models.places.spare"))
        at = (box[0], box[1] - 3, 160, 84)
        scene.piece(f"spare {place}", art, at, label, tap=f"{row} {place}", endless=True)

    def _add_exchange(self, scene: Scene, place: int, box: Box, words: Words) -> None:
        """One key over the line between two columns: it groups if it can, and else it breaks."""
        if self.job == "up":
            return
        groups = self.mat[place] >= 10 and self.job in ("free", "add")
        size, to_size = (place, place + 1) if groups else (place + 1, place)
        if groups or (self.job != "add" and _exchange(self.mat[:], size, to_size)):
            label = words(f"models.pieces.{'group' if groups else 'break'}_{PLACES[size]}")
            art = block_art.exchange(place, groups)
            name = f"mat {size} for {to_size}"
            scene.piece(name, art, box, label, tap=f"mat {to_size}", pinned=True)


def _step(key: str, place: int, count: int, moves: list[Move]) -> Step:
    return Step(f"{key}_{PLACES[place]}", {"n": count}, moves)


def _exchange(counts: list[int], size: int, to_size: int) -> bool:
    given, got = (10, 1) if to_size > size else (1, 10)
    if abs(size - to_size) != 1 or counts[size] < given:
        return False
    if counts[to_size] + got > MOST_IN_A_COLUMN:
        return False
    counts[size] -= given
    counts[to_size] += got
    return True


def _counted(words: Words, place: int, count: int) -> str:
    return words(f"explain.counts.{PLACES[place]}", n=count)
