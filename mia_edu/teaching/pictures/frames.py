"""One ten frame, or two with one above the other. Cells count from 0, row by row."""

from collections.abc import Iterable, Sequence

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, FAINT, GLOW, RED, Picture

_CELL, _LEFT, _TOP, _BETWEEN = 72, 96, 14, 26
_RIGHT = _LEFT + 5 * _CELL


def _centre(cell: int) -> tuple[float, float]:
    row, column = divmod(cell, 5)
    return _LEFT + _CELL * (column + 0.5), _TOP + _CELL * (row + 0.5) + _BETWEEN * (row // 2)


class Frames(Picture):
    """Reads from left to right: the numbers given, the counters, notes on them, the answer."""

    def __init__(self, cells: int, notes: bool = False) -> None:
        self._count = 1 if cells <= 10 else 2
        self._brace_at = _RIGHT + (96 if notes else 14)
        height = 2 * _TOP + self._count * (2 * _CELL + _BETWEEN) - _BETWEEN
        super().__init__(self._brace_at + 150, height)
        for frame in range(self._count):
            top = _TOP + frame * (2 * _CELL + _BETWEEN)
            uprights = "".join(f"M{_LEFT + _CELL * i} {top}v{2 * _CELL}" for i in range(1, 5))
            shape = f'x="{_LEFT}" y="{top}" width="{5 * _CELL}" height="{2 * _CELL}" rx="14"'
            self.add(
                f'<rect {shape} fill="#fff"/>'
                + canvas.stroke(f"M{_LEFT} {top + _CELL}H{_RIGHT}{uprights}", FAINT, 3)
                + f'<rect class="frame" {shape} fill="none" stroke="{INK}" stroke-width="5"/>'
            )

    def given(self, first: int, second: int | None = None, step: int = 0) -> None:
        """The red number, and the blue one, which appears at `step`."""
        if second is None:
            self.add(canvas.text(48, self.height / 2, first, RED, 64))
        else:
            self.add(canvas.text(48, self.height * 0.27, first, RED, 64))
            self.add(canvas.text(48, self.height * 0.73, second, BLUE, 64), step)

    def light(self, cells: Iterable[int], step: int) -> None:
        """Colour the cells that matter now. Call it before they are filled."""
        centres = map(_centre, cells)
        self.add("".join(canvas.box(x - 33, y - 33, 66, 66, GLOW, 11) for x, y in centres), step)

    def fill(self, cells: Iterable[int], colour: str, step: int = 0) -> None:
        self.add("".join(canvas.counter(*_centre(cell), colour) for cell in cells), step)

    def gaps(self, cells: Iterable[int], step: int = 0, until: int | None = None) -> None:
        self.add("".join(canvas.gap(*_centre(cell)) for cell in cells), step, until)

    def cross(self, cells: Iterable[int], step: int) -> None:
        self.add("".join(canvas.cross(*_centre(cell)) for cell in cells), step)

    def slide(self, sources: Sequence[int], targets: Sequence[int], step: int) -> None:
        """Blue counters that move at `step`, and leave their outlines behind."""
        self.gaps(sources, step)
        for source, target in zip(sources, targets, strict=True):
            (from_x, from_y), (x, y) = _centre(source), _centre(target)
            self.add(
                f'<g data-moves="{step}" style="--moves:{step};--dx:{from_x - x:g}px;'
                f'--dy:{from_y - y:g}px">{canvas.counter(x, y, BLUE)}</g>'
            )

    def note(self, frame: int, content: object, step: int) -> None:
        y = _centre(10 * frame)[1] + _CELL / 2
        self.add(
            canvas.text(_RIGHT + 50, y, content, INK, 54 if len(str(content)) < 3 else 46), step
        )

    def row_note(self, row: int, content: object, step: int) -> None:
        self.add(canvas.text(_RIGHT + 50, _centre(5 * row)[1], content, INK, 50), step)

    def total(
        self, number: object, step: int, fill: str = canvas.GOLD, until: int | None = None
    ) -> None:
        gather = canvas.brace(self._brace_at, _TOP + 4, self.height - _TOP - 4)
        answer = canvas.badge(self._brace_at + 86, self.height / 2, number, fill)
        self.add(gather + answer, step, until)

    def unknown(self, known: int, answer: int, step: int) -> None:
        """The red number, and under it a question mark that gives way to the answer."""
        self.add(canvas.text(48, self.height * 0.27, known, RED, 64))
        self.add(canvas.badge(48, self.height * 0.73, "?", GLOW, 48), until=step)
        self.add(canvas.badge(48, self.height * 0.73, answer, size=48), step)
