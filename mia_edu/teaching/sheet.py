"""A lesson's sheet: one page for a pencil, with a row of tasks for each model."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from textwrap import wrap

from mia_edu import reading
from mia_edu.errors import MiaError, UnreadableError, quoted
from mia_edu.games.facts import tidy
from mia_edu.locale import Words, words_for
from mia_edu.teaching.explain import LARGEST_NUMBER, within_limit
from mia_edu.teaching.missing import Problem, fact_of, question_of, read_problem
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.pictures import blank, canvas
from mia_edu.teaching.pictures.blank import WIDTH
from mia_edu.teaching.pictures.canvas import Picture
from mia_edu.teaching.sheet_codes import Item, code_for, digest
from mia_edu.teaching.stories import story_for

MOST_ROWS = 5
# Its shape fits both A4 and US Letter.
_HEIGHT, _TOP, _HEADING, _GAP, _MOST_AIR = 1320, 84, 50, 14, 70
_SIDE = r"[0-9]{1,3}(?:[+-][0-9]{1,3}){0,2}"


@dataclass(frozen=True)
class _Task:
    picture: Picture
    text: str
    asked: str


@dataclass(frozen=True)
class _Kind:
    read: Callable[[object, Words], _Task]
    across: int
    most: int


def _pictured(
    draw: Callable[[Problem], Picture], limit: int = LARGEST_NUMBER
) -> Callable[[object, Words], _Task]:
    def read(written: object, words: Words) -> _Task:
        problem = within_limit(read_problem(written))
        if blank.whole_of(problem) > limit:
            raise UnreadableError("sheet.errors.too_big", problem=problem, limit=limit)
        return _Task(draw(problem), question_of(problem), str(problem))

    return read


def _dots(written: object, words: Words) -> _Task:
    text = str(written).strip()
    count = reading.as_whole(int(text) if re.fullmatch("[0-9]{1,4}", text) else text, "dots", 0, 20)
    return _Task(blank.dots(count), "●" * count or "○", str(count))


def _true_or_false(written: object, words: Words) -> _Task:
    if not re.fullmatch(f"{_SIDE}={_SIDE}", tidy(written)):
        raise UnreadableError("sheet.errors.no_equation", text=quoted(written))
    equation = re.sub("([+=-])", r" \1 ", tidy(written)).replace("-", "−")
    return _Task(blank.verdict(equation), words("sheet.question", equation=equation), equation)


def sides_of(equation: str) -> tuple[int, int]:
    """What each side of a "true or false" comes to."""
    left, right = (re.findall("-?[0-9]+", side) for side in tidy(equation).split("="))
    return sum(map(int, left)), sum(map(int, right))


def _story(written: object, words: Words) -> _Task:
    problem = within_limit(read_problem(written))
    if not (story := story_for(problem, 0)):
        raise UnreadableError("sheet.errors.no_story", problem=problem)
    lines = wrap(story.text(words), 76)
    text = "".join(_from_left(0, 16 + 34 * n, line, 25) for n, line in enumerate(lines))
    picture = blank.drawing(WIDTH, 34 * len(lines) + 116, text)
    picture.add(blank.outline(2, 34 * len(lines) + 8, 620, 104, 12))
    picture.include(blank.written("? ○ ? = ?"), 655, 34 * len(lines) + 28)
    return _Task(picture, story.text(words), str(problem))


_KINDS = {
    "dots": _Kind(_dots, 4, 8),
    "frames": _Kind(_pictured(blank.frames, 20), 4, 4),
    "beads": _Kind(_pictured(blank.beads, 20), 2, 4),
    "line": _Kind(_pictured(blank.line, 100), 1, 3),
    "open_line": _Kind(_pictured(blank.open_line), 1, 3),
    "bond": _Kind(_pictured(blank.bond), 4, 8),
    "bars": _Kind(_pictured(blank.bars), 3, 4),
    "blocks": _Kind(_pictured(blank.blocks), 2, 4),
    "square": _Kind(_pictured(blank.sum_alone, 100), 2, 8),
    "columns": _Kind(_pictured(blank.columns), 4, 8),
    "sums": _Kind(_pictured(blank.sum_alone), 4, 12),
    "cards": _Kind(_pictured(blank.cards), 3, 6),
    "true_or_false": _Kind(_true_or_false, 2, 6),
    "stories": _Kind(_story, 1, 2),
}
# The rows that are bare numbers, and so can take dots. The others have their model.
_DOTTED: dict[str, Callable[[Problem, bool], Picture]] = {
    "sums": blank.sum_alone,
    "cards": blank.cards,
}


def _from_left(x: float, y: float, text: str, size: float) -> str:
    return f'<g text-anchor="start">{canvas.text(x, y, text, size=size)}</g>'


def _grid(
    pictures: Sequence[Picture], across: int, width: float, zoom: float, from_top: bool = False
) -> Picture:
    """Even lines of pictures, each centred in its place, and all shrunk alike if one is wide."""
    lines = -(-len(pictures) // across)
    across = -(-len(pictures) // lines)
    scale = min(zoom, (width / across - 32 * (across > 1)) / max(one.width for one in pictures))
    grid = Picture(width, 0)
    for line in zip_longest(*[iter(pictures)] * across):
        tallest = max(one.height for one in line if one) * scale
        for place, one in enumerate(filter(None, line)):
            x = width / across * (place + 0.5) - one.width * scale / 2
            y = grid.height + (0 if from_top else tallest - one.height * scale)
            grid.add(canvas.placed(one.opening, x, y, scale))
        grid.height += tallest + _GAP
    return grid


def _row(name: str, pictures: Sequence[Picture], zoom: float = 1, dots: bool = False) -> Picture:
    if name != "square":
        # Dots make a sum wider, and hang under it.
        across = max(1, int(_KINDS[name].across / zoom))
        return _grid(pictures, min(across, 3) if dots else across, WIDTH, zoom, from_top=dots)
    square = blank.hundred_square()
    beside = _grid(pictures, 2 if len(pictures) > 4 else 1, WIDTH - square.width, zoom)
    return canvas.side_by_side(square, beside)


def _add_rows(page: Picture, top: float, rows: Mapping[str, Picture], words: Words) -> None:
    """Numbered, and spread from `top` to the foot of the page."""
    room = page.height - top - _HEADING * len(rows)
    wanted = sum(row.height for row in rows.values())
    scale = min(1, room / wanted)
    y, air = float(top), min(_MOST_AIR, (room - wanted * scale) / len(rows))
    for number, (name, row) in enumerate(rows.items(), 1):
        page.add(blank.ring(19, y + 20, 17) + canvas.text(19, y + 20, number, size=22))
        page.add(_from_left(48, y + 20, words(f"sheet.rows.{name}"), 24))
        left = WIDTH * (1 - scale) / 2
        page.add(canvas.placed(row.opening, left, y + _HEADING + air / 4, scale))
        y += _HEADING + row.height * scale + air


class Sheet:
    """A page to print, such as `Sheet(frames="8+5, 7+4", sums=["9+6", "7+?=10"])`.

    Each keyword is a row, in the order written: `dots` (numbers to count), `frames`, `beads`,
    `line`, `open_line`, `bond`, `bars`, `blocks`, `square`, `columns`, `sums`, `cards`,
    `true_or_false` or `stories`. It takes five rows at most.
    """

    def __init__(self, *, lang: str | None = None, **rows: str | Sequence[str | int]) -> None:
        self._words = words_for(lang)
        if not 1 <= len(rows) <= MOST_ROWS:
            raise MiaError("sheet.errors.rows", limit=MOST_ROWS, count=len(rows))
        self._rows = {name: self._read(name, tasks) for name, tasks in rows.items()}

    def _read(self, name: str, tasks: object) -> list[_Task]:
        kind = _KINDS[reading.as_choice(name, "Sheet", _KINDS)]
        if isinstance(tasks, str):
            tasks = [task for task in re.split("[,;\n]", tasks) if task.strip()]
        written = reading.as_list(tasks, name)
        if not 1 <= len(written) <= kind.most:
            raise MiaError("sheet.errors.tasks", row=name, limit=kind.most, count=len(written))
        return [kind.read(task, self._words) for task in written]

    def __repr__(self) -> str:
        return "\n".join(
            f"{self._words(f'sheet.rows.{name}')} {'; '.join(task.text for task in tasks)}"
            for name, tasks in self._rows.items()
        )

    def _repr_svg_(self) -> str:
        words, page = self._words, Picture(WIDTH, _HEIGHT)
        page.add(_from_left(0, 34, words("sheet.name"), 26))
        page.add(_from_left(680, 34, words("sheet.date"), 26))
        page.add(canvas.stroke(f"M110 48H650M770 48H{WIDTH - 2}", canvas.GREY, 1.5))
        code = canvas.text(WIDTH - 2, 70, code_for(digest(items_on(self))), size=20)
        page.add(f'<g text-anchor="end">{code}</g>')
        pictures = {name: [task.picture for task in tasks] for name, tasks in self._rows.items()}
        _add_rows(page, _TOP, {name: _row(name, row) for name, row in pictures.items()}, words)
        return page.svg(repr(self), opening=True, paper="#fff")


def items_on(sheet: Sheet) -> tuple[Item, ...]:
    """Its code is made from these alone, and so is the same wherever it is printed."""
    return tuple(Item(name, task.asked) for name, tasks in sheet._rows.items() for task in tasks)


def rows_svg(items: Sequence[Item], needs: Needs, zoom: float, words: Words) -> str:
    """A sheet's rows for one child, to go under a heading with their name."""
    pictures: dict[str, list[Picture]] = {}
    for row, asked in items:
        is_dotted = row in _DOTTED and needs.has_dots_for(fact_of(read_problem(asked)))
        pictures.setdefault(row, []).append(
            _DOTTED[row](read_problem(asked), True)
            if is_dotted
            else _KINDS[row].read(asked, words).picture
        )
    page = Picture(WIDTH, _HEIGHT - _TOP)
    dotted = _DOTTED if needs.numbers == "dots" else {}
    rows = {name: _row(name, row, zoom, name in dotted) for name, row in pictures.items()}
    _add_rows(page, 0, rows, words)
    return page.svg("", opening=True, paper="#fff")
