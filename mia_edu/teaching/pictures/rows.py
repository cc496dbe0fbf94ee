"""Two rows of counters, one above the other, for doubles and halves."""

from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import GLOW, GOLD, Picture

_PITCH, _LEFT, _ROWS = 64, 96, (58, 142)
_AFTER_FIVE = 14


def _x(place: int) -> float:
    return _LEFT + _PITCH * (place + 0.5) + _AFTER_FIVE * (place // 5)


class Rows(Picture):
    def __init__(self, longest: int, note: bool = False) -> None:
        self._end = _x(longest - 1) + _PITCH / 2 + 14
        super().__init__(self._end + 150, 282 if note else 200)

    def fill(self, row: int, places: range, colour: str, step: int = 0) -> None:
        self.add("".join(canvas.counter(_x(i), _ROWS[row], colour) for i in places), step)

    def label(self, row: int, number: int, colour: str, step: int = 0) -> None:
        self.add(canvas.text(46, _ROWS[row], number, colour, 64), step)

    def answer(self, row: int, number: int, step: int) -> None:
        self.add(canvas.badge(48, _ROWS[row], number, size=52), step)

    def cross(self, row: int, count: int, step: int) -> None:
        self.add("".join(canvas.cross(_x(i), _ROWS[row]) for i in range(count)), step)

    def group(self, places: range, note: str, step: int, fill: str = GLOW) -> None:
        """A patch behind some columns, with a note under it. Call it before they are filled."""
        left, right = _x(places[0]) - 31, _x(places[-1]) + 31
        patch = canvas.box(left, 16, right - left, 168, fill, 20)
        self.add(patch + canvas.text((left + right) / 2, 232, note), step)

    def total(self, number: int, step: int, fill: str = GOLD) -> None:
        self.add(
            canvas.brace(self._end, 24, 176) + canvas.badge(self._end + 86, 100, number, fill), step
        )
