"""How the blocks look, and where they lie in a column."""

from mia_edu.teaching.card_art import INK
from mia_edu.teaching.models.scene import SHADE, key, panel
from mia_edu.teaching.models.views import Box
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import GOLD

# A one is a little larger than a tenth of a ten, to be seen from the back.
_SIZES = ((28, 28), (22, 190), (170, 170))


def block(place: int, colour: str) -> str:
    width, height = _SIZES[place]
    left, top = -width / 2, -height / 2
    cuts = [f"M{left:g} {top + height * n / 10:g}h{width}" for n in range(1, 10) if place]
    cuts += [f"M{left + width * n / 10:g} {top:g}v{height}" for n in range(1, 10) if place == 2]
    outline = f'x="{left:g}" y="{top:g}" width="{width}" height="{height}" rx="4"'
    return (
        panel((2, 4, width, height), SHADE, radius=4)
        + f'<rect {outline} fill="{colour}"/>'
        + canvas.stroke("".join(cuts), "#ffffff99", 1.6)
        + f'<rect {outline} fill="none" stroke="{INK}" stroke-width="2.4"/>'
    )


def spare(place: int, colour: str) -> str:
    """A key with a plus and a small block on it."""
    art = block(place, colour)
    small = canvas.placed(art, 26, 0, (1, 0.36, 0.38)[place])
    return key(150, 80, "#fff") + canvas.text(-38, -2, "+", INK, 56) + small


def exchange(place: int, groups: bool) -> str:
    """A key with the larger block on its left, the smaller on its right, and an arrow between."""
    if place:
        larger = canvas.box(-54, -17, 34, 34, INK, 3)
        smaller = "".join(canvas.box(22 + 7 * n, -17, 4.5, 34, INK, 1) for n in range(5))
    else:
        larger = canvas.box(-44, -22, 10, 44, INK, 2)
        cells = ((28 + 11 * (n % 2), -22 + 9.3 * (n // 2)) for n in range(10))
        smaller = "".join(canvas.box(x, y, 7, 7, INK, 1) for x, y in cells)
    arrow = "M12 0h-24m9-9l-9 9 9 9" if groups else "M-12 0h24m-9-9l9 9-9 9"
    return key(128, 58, GOLD if groups else "#e6dcc4") + larger + smaller + canvas.stroke(arrow)


def laid(place: int, count: int, column: Box) -> list[Box]:
    """In fives. Hundreds, and too many tens, overlap like a hand of cards."""
    x, y, width, _ = column
    size = _SIZES[place]
    if place == 0:
        lines = (count + 4) // 5
        across = [37 * line + 9 * (line // 2) for line in range(lines)]
        left = x - (across[-1] if across else 0) / 2
        return [(left + across[n // 5], y - 80 + 40 * (n % 5), *size) for n in range(count)]
    along = [n + 0.5 * (n // 5) for n in range(count)]
    span = along[-1] if along else 0
    step = min(size[0] + 10, (width - 24 - size[0]) / max(1, span))
    drop = min(5, 40 / max(1, count)) * (place == 2 and step < size[0])
    return [
        (x + step * (at - span / 2), y + drop * (n - (count - 1) / 2), *size)
        for n, at in enumerate(along)
    ]
