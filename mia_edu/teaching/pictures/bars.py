"""Two bars of cubes, to compare one number with another."""

from mia_edu.games.facts import Fact
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, GLOW, GOLD, GREEN, GREY, RED, Picture

_LEFT, _LONGEST, _TALL, _TOPS = 116, 640, 64, (22, 126)
_MOST_CUBES = 20
_FADED = "#f6d3d0"


class _Bars(Picture):
    def __init__(self, longest: int, height: int) -> None:
        self.cubes = longest <= _MOST_CUBES
        self.unit = min(68, _LONGEST // max(longest, 1)) if self.cubes else _LONGEST / longest
        super().__init__(max(round(self.x(longest)) + 28, 340), height)

    def x(self, count: int) -> float:
        return round(_LEFT + self.unit * count, 1)

    def bar(self, row: int, places: range, colour: str, step: int = 0) -> None:
        """Past twenty, cubes would be too small to count, so the bar is in one piece."""
        if not self.cubes:
            length = round(self.unit * len(places), 1)
            self.add(canvas.box(self.x(places.start), _TOPS[row], length, _TALL, colour, 8), step)
            return
        size = f'y="{_TOPS[row]}" width="{self.unit - 4}" height="{_TALL}" rx="8" fill="{colour}"'
        self.add(
            "".join(f'<rect class="cube" x="{self.x(i) + 2:g}" {size}/>' for i in places), step
        )

    def label(self, row: int, number: int, fill: str, step: int = 0) -> None:
        size = 54 if number < 100 else 42
        self.add(canvas.badge(58, _TOPS[row] + _TALL / 2, number, fill, size), step)


def comparison(larger: int, smaller: int) -> Picture:
    """The bars, then the pairs, then what is left over."""
    bars = _Bars(larger, 290)
    left, right = bars.x(smaller), bars.x(larger)
    if larger > smaller:
        bars.add(canvas.box(left, 10, right - left, 88, GOLD), 2)
    links = "".join(f"M{bars.x(i) + bars.unit / 2:g} 92v28" for i in range(smaller))
    bars.add(canvas.stroke(links, GREY, 6), 1)
    for row, (number, colour) in enumerate(((larger, RED), (smaller, BLUE))):
        bars.bar(row, range(number), colour)
        bars.label(row, number, colour)
    middle = min((left + right) / 2, bars.width - 52)
    pointer = canvas.stroke(f"M{(left + right) / 2:g} 108V200", GREY) if larger > smaller else ""
    bars.add(pointer + canvas.badge(middle, 240, larger - smaller, size=56), 2)
    return bars


def beside(fact: Fact, other: int) -> Picture:
    """What a sum or difference really makes, above the number that it was taken for."""
    made = fact.result
    bars = _Bars(max(made, fact.a, other), 212)
    low, high = sorted((made, other))
    if high > low:
        bars.add(canvas.box(bars.x(low), 10, round(bars.x(high) - bars.x(low), 1), 192, GLOW))
    if fact.sign == "+":
        bars.bar(0, range(fact.a), RED)
        bars.bar(0, range(fact.a, made), BLUE)
    elif bars.cubes:
        bars.bar(0, range(made), RED)
        bars.bar(0, range(made, fact.a), _FADED)
        for place in range(made, fact.a):
            x, y = bars.x(place) + bars.unit / 2, _TOPS[0] + _TALL / 2
            bars.add(canvas.strike(x, y, bars.unit * 0.36))
    else:
        bars.bar(0, range(made), RED)
    bars.label(0, made, RED)
    bars.bar(1, range(other), GREEN)
    bars.label(1, other, GREEN)
    return bars
