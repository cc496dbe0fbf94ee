"""Pictures for a pencil: what is given is drawn, the rest is left empty. They need no colour."""

from mia_edu.games.facts import shown
from mia_edu.teaching.card_art import INK
from mia_edu.teaching.missing import Missing, Problem, fact_of, question_of
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import FAINT, GREY, Picture

WIDTH = 1000
_MOST_MARKS = 20


def drawing(width: float, height: float, markup: str) -> Picture:
    picture = Picture(width, height)
    picture.add(markup)
    return picture


def outline(x: float, y: float, width: float, height: float, radius: float = 8) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" '
        f'fill="none" stroke="{INK}" stroke-width="2.5"/>'
    )


def ring(x: float, y: float, radius: float, fill: str = "#fff") -> str:
    return (
        f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" stroke="{INK}" '
        'stroke-width="2.5"/>'
    )


def _counters_under(middle: float, top: float, word: str) -> str:
    """In rows of five, as on a worksheet."""
    count = int(word) if word.isdigit() else 0
    left = middle - 7.5 * (min(count, 5) - 1)
    return "".join(
        canvas.counter(left + 15 * (n % 5), top + 15 * (n // 5), GREY, 6) for n in range(count)
    )


def _counters_height(question: str) -> int:
    return 15 * -(-max(int(word) for word in question.split() if word.isdigit()) // 5)


def written(question: str, dotted: bool = False) -> Picture:
    """Numbers and signs with spaces between them. A "?" is a box, and a "○" a sign to write."""
    x, markup = 0.0, ""
    box = 116 if any(len(word) > 2 for word in question.split()) else 84
    for word in question.split():
        width = {"?": box, "○": 52}.get(word, 21 * len(word) + 12)
        if dotted and word.isdigit():
            width = 80
            markup += _counters_under(x + width / 2, 66, word)
        if word == "?":
            markup += outline(x + 4, 4, width - 8, 56)
        elif word == "○":
            markup += ring(x + width / 2, 32, 20)
        else:
            markup += canvas.text(x + width / 2, 32, word, size=36)
        x += width
    return drawing(x, 64 + (_counters_height(question) if dotted else 0), markup)


def above(top: Picture, bottom: Picture) -> Picture:
    both = Picture(max(top.width, bottom.width), top.height + 10 + bottom.height)
    both.include(top, (both.width - top.width) / 2, 0)
    both.include(bottom, (both.width - bottom.width) / 2, top.height + 10)
    return both


def sum_alone(problem: Problem, dotted: bool = False) -> Picture:
    return written(question_of(problem), dotted)


def _start(problem: Problem) -> int:
    """How many are there before the child draws or crosses out any."""
    if isinstance(problem, Missing) and problem.blank_first:
        return problem.known if problem.fact.sign == "+" else 0
    return fact_of(problem).a


def whole_of(problem: Problem) -> int:
    fact = fact_of(problem)
    return max(fact.a, fact.result)


def _ten_frames(filled: int, places: int) -> Picture:
    tops, markup = range(2, 102 if places <= 10 else 202, 102), ""
    for top in tops:
        lines = "".join(f"M{2 + 46 * i} {top}v92" for i in range(1, 5))
        markup += canvas.stroke(f"M2 {top + 46}h230{lines}", GREY, 1.5) + outline(2, top, 230, 92)
    for cell in range(filled):
        markup += ring(25 + 46 * (cell % 5), 25 + 46 * (cell // 5) + 10 * (cell // 10), 16, GREY)
    return drawing(234, tops[-1] + 94, markup)


def dots(count: int) -> Picture:
    return above(_ten_frames(count, count), written("?"))


def frames(problem: Problem) -> Picture:
    return above(_ten_frames(_start(problem), whole_of(problem)), sum_alone(problem))


def beads(problem: Problem) -> Picture:
    markup = outline(2, 2, 426, 104, 14) + canvas.stroke("M2 30H428M2 78H428", GREY, 2)
    for bead in range(20):
        x = 36 + 38 * (bead % 10) + 16 * (bead % 10 // 5)
        markup += ring(x, 30 + 48 * (bead // 10), 17, GREY if bead < _start(problem) else "#fff")
    return above(drawing(430, 108, markup), sum_alone(problem))


def _beside_question(problem: Problem, markup: str) -> Picture:
    picture = drawing(WIDTH, 116, canvas.stroke(f"M290 70H{WIDTH - 4}", width=3) + markup)
    question = sum_alone(problem)
    scale = min(1, 275 / question.width)
    picture.add(canvas.placed(question.opening, 0, 70 - 32 * scale, scale))
    return picture


def open_line(problem: Problem) -> Picture:
    return _beside_question(problem, "")


def line(problem: Problem) -> Picture:
    """Marked in ones between whole tens, or in tens when that would be too many marks."""
    fact = fact_of(problem)
    low, high = sorted((fact.a, fact.result))
    first, last = 0 if high <= _MOST_MARKS else low // 10 * 10, max(10, -(-high // 10) * 10)
    numbers = range(first, max(last, first + 10) + 1)
    if len(numbers) > _MOST_MARKS + 1:
        numbers = range(0, 101, 10)
    markup, pitch = "", 668 / (len(numbers) - 1)
    for place, number in enumerate(numbers):
        x = round(310 + pitch * place)
        markup += canvas.stroke(f"M{x} 61v18", width=2) + canvas.text(x, 98, number, size=20)
    return _beside_question(problem, markup)


def _whole_and_parts(problem: Problem) -> tuple[str, str, str]:
    a, sign, b, _, result = question_of(problem).replace("?", "").split(" ")
    return (result, a, b) if sign == "+" else (a, b, result)


def bond(problem: Problem) -> Picture:
    markup = canvas.stroke("M48 140 110 46l62 94", width=2.5)
    centres = ((110, 46), (48, 140), (172, 140))
    for (x, y), number in zip(centres, _whole_and_parts(problem), strict=True):
        markup += ring(x, y, 43) + canvas.text(x, y, number, size=36)
    return drawing(220, 186, markup)


def bars(problem: Problem) -> Picture:
    fact, (whole, first, second) = fact_of(problem), _whole_and_parts(problem)
    share = (fact.a if fact.sign == "+" else fact.b) / max(1, whole_of(problem))
    cut = round(290 * min(0.74, max(0.26, share)))
    markup = ""
    for x, y, width, number in (
        (2, 2, 290, whole),
        (2, 62, cut, first),
        (2 + cut, 62, 290 - cut, second),
    ):
        markup += outline(x, y, width, 56, 4) + canvas.text(x + width / 2, y + 28, number, size=34)
    return above(drawing(294, 120, markup), sum_alone(problem))


def _blocks_of(number: int, top: int) -> str:
    """As a child draws them: squares, sticks and dots."""
    hundreds, tens, ones = number // 100, number // 10 % 10, number % 10
    squares = (outline(14 + 34 * (i % 5), top + 32 * (i // 5), 28, 28, 2) for i in range(hundreds))
    markup, left = "".join(squares), 18 + 34 * min(hundreds, 5)
    markup += "".join(outline(left + 13 * i + 6 * (i // 5), top, 7, 60, 1) for i in range(tens))
    left += 13 * tens + 20
    dots = (ring(left + 16 * (i // 5), top + 5 + 12.5 * (i % 5), 4, INK) for i in range(ones))
    return markup + "".join(dots)


def blocks(problem: Problem) -> Picture:
    fact = fact_of(problem)
    added = fact.b if fact.sign == "+" and not isinstance(problem, Missing) else 0
    mat = outline(2, 2, 446, 156, 12) + _blocks_of(_start(problem), 14) + _blocks_of(added, 86)
    return above(drawing(450, 160, mat), sum_alone(problem))


def hundred_square() -> Picture:
    lines = "".join(f"M{2 + 44 * i} 2v300M2 {2 + 30 * i}h440" for i in range(1, 10))
    numbers = (
        canvas.text(24 + 44 * (i % 10), 17 + 30 * (i // 10), i + 1, size=19) for i in range(100)
    )
    markup = canvas.stroke(lines, FAINT, 1.5) + outline(2, 2, 440, 300) + "".join(numbers)
    return drawing(444, 304, markup)


def columns(problem: Problem) -> Picture:
    """On squared paper, with a row above for what is carried or broken."""
    first, _, second, _, result = question_of(problem).split(" ")
    uprights = "".join(f"M{56 + 48 * i} 2v186" for i in range(4))
    across = "".join(f"M56 {y}h144" for y in (2, 38, 88, 188))
    markup = canvas.stroke(uprights + across, FAINT, 1.5) + canvas.stroke("M14 138H200", width=3)
    markup += canvas.text(30, 113, shown(fact_of(problem).sign), size=38)
    for y, number in ((63, first), (113, second), (163, result)):
        for place, digit in enumerate(reversed(number.strip("?"))):
            markup += canvas.text(176 - 48 * place, y, digit, size=38)
    return drawing(204, 190, markup)


def cards(problem: Problem, dotted: bool = False) -> Picture:
    x, markup = 2, ""
    for place, word in enumerate(question_of(problem).split(" ")):
        width = 34 if place % 2 else 76
        markup += "" if place % 2 else outline(x, 2, width, 104, 12)
        markup += canvas.text(
            x + width / 2, 54, word.strip("?"), size=48 if word.isdigit() and len(word) < 3 else 34
        )
        markup += _counters_under(x + width / 2, 118, word) if dotted else ""
        x += width
    return drawing(x + 2, 108 + (4 + _counters_height(question_of(problem))) * dotted, markup)


def verdict(equation: str) -> Picture:
    """An equation that may be false, with a question over its sign, and a tick and a cross."""
    before = written(equation.partition("=")[0]).width
    question = written(equation)
    question.add(canvas.text(before + 16, 12, "?", size=22))
    marks = ring(40, 32, 24) + canvas.stroke("M29 33l8 8 14-17", width=4)
    marks += ring(100, 32, 24) + canvas.stroke("M91 23l18 18m0-18-18 18", width=4)
    return canvas.side_by_side(question, drawing(128, 64, marks))
