"""The number line, marked and open."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from math import sqrt

from mia_edu.games.facts import MINUS
from mia_edu.teaching.card_art import INK
from mia_edu.teaching.models.kinds import LARGEST
from mia_edu.teaching.models.scene import TRAY, Look, Scene, key, numeral, panel
from mia_edu.teaching.models.walk import MARKER, Walk, signed
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import BLUE, GLOW, GOLD, GREY, PURPLE, RED

_MOST_DRAWN = 10
_PIN = f'<path d="M-15-30L0-62L15-30z" fill="{GOLD}" stroke="{GOLD}" stroke-width="6"/>'


class _Line(Walk):
    def _arcs(self, x_of: Callable[[int], float], y: float, look: Look) -> str:
        """A jump that turns back rises higher, so that it is not drawn over the one before."""
        arcs, labels, height = [], [], 0.0
        jumps = list(pairwise(self.stops))[-_MOST_DRAWN:]
        for index, (here, there) in enumerate(jumps):
            start, end = x_of(here), x_of(there)
            width, colour = abs(end - start), BLUE if there > here else PURPLE
            height = min(92, 22 + width * 0.28)
            if index and (there > here) != (here > jumps[index - 1][0]):
                height = 140 if width < 200 else height / 2
            path = f"M{start:g} {y - 12}C{start:g} {y - 12 - height * 4 / 3:g} "
            path += f"{end:g} {y - 12 - height * 4 / 3:g} {end:g} {y - 12}m-10-14l10 14 10-14"
            arcs.append(canvas.stroke(path, colour, 6))
            text = "?" if self._gives_away(there - here, look) else signed(there - here)
            size = 48 if height == 140 else min(48, 1.5 * width / len(text))
            if size >= 16:
                label = canvas.text((start + end) / 2, y - 40 - height, text, colour, size)
                labels.append(label)
        halo = 'stroke="#fffaf0" stroke-width="9" paint-order="stroke"'
        return f"{''.join(arcs)}<g {halo}>{''.join(labels)}</g>"

    def _gives_away(self, jump: int, look: Look) -> bool:
        task = self.task
        return bool(
            task and look.hides_answer and task.asks_amount and abs(jump) == task.amount > 1
        )

    def alternative(self, look: Look) -> str:
        stops = [self.labelled(stop, look) for stop in self.stops[-_MOST_DRAWN:]]
        told = look.words("models.states.at", number=stops[-1])
        if len(stops) > 1:
            told += " " + look.words("models.states.stops", stops=", ".join(stops[:-1]))
        return told


class MarkedLine(_Line):
    kind = "line"

    @property
    def numbers(self) -> range:
        if not self.task:
            return range(21 if (self.number or 0) <= 20 else 101)
        low, high = sorted((self.task.start, self.task.goal))
        if high <= 20:
            return range(11 if high <= 10 else 21)
        return range(max(0, (low - 2) // 10 * 10), min(100, (high + 11) // 10 * 10) + 1)

    def _ready_jumps(self) -> tuple[int, ...]:
        return (-10, -1, 1, 10) if len(self.numbers) > 21 else (-1, 1)

    def _drawn(self, look: Look) -> range:
        """A phone has room only for the stretch that a problem needs."""
        if not (look.narrow and self.task):
            return self.numbers
        stops = [*self.stops, self.task.goal]
        low, high = (min(stops) - 2) // 5 * 5, (max(stops) + 6) // 5 * 5
        return range(max(low, self.numbers[0]), min(high, self.numbers[-1]) + 1)

    def scene(self, look: Look) -> Scene:
        numbers, y, edge = self._drawn(look), 215, 52
        scene = Scene(700 if look.narrow else 1300, y + 118)
        step = (scene.width - 2 * edge) / (len(numbers) - 1)

        def x_of(number: int) -> float:
            return round(edge + step * (number - numbers[0]), 1)

        badges = {self.stops[0]: RED}
        if self.task and self.task.asks_amount:
            badges[self.task.goal] = BLUE
        every = 1 if step >= 36 else 5 if step >= 14 else 10
        size = min(46, step * every * 0.66)
        ticks = {1: "", 5: "", 10: ""}
        for number in numbers:
            rank = max(each for each in ticks if number % each == 0)
            reach = {1: 10, 5: 17, 10: 24}[rank]
            ticks[rank] += f"M{x_of(number):g} {y - reach}v{2 * reach}"
            room = 37 + 0.28 * size * len(str(number))
            crowded = any(0 < step * abs(number - other) < room for other in (*badges, self.here))
            if number % every == 0 and not crowded:
                colour = INK if rank > every or every == 10 else GREY
                scene.draw(canvas.text(x_of(number), y + 56, number, colour, size))
            text = self.labelled(number, look)
            box = (x_of(number), y - 30, step, 280)
            scene.place(str(number), box, text, takes=MARKER, text=text)
        scene.draw(
            canvas.stroke(ticks[1], GREY, min(4, step / 3)),
            canvas.stroke(f"M14 {y}H{scene.width - 14:g}{ticks[5]}{ticks[10]}", INK, 5),
            self._arcs(x_of, y, look),
            *(
                canvas.badge(x_of(number), y + 56, number, fill, 38)
                for number, fill in badges.items()
            ),
        )
        text = self.labelled(self.here, look)
        scene.piece(
            MARKER,
            _PIN + key(92 if numbers[-1] == 100 else 76, 76) + numeral(50),
            (x_of(self.here), y + 66, 92, 92),
            look.words("models.pieces.marker", number=text),
            text=text,
            slides=(edge, scene.width - edge),
        )
        return scene


class OpenLine(_Line):
    """Its jumps are keys, which go onward or back as ("way", "on") and ("way", "back") say."""

    kind = "open-line"

    def _begin(self) -> None:
        super()._begin()
        self.onward = not self.task or self.task.adds

    @property
    def numbers(self) -> range:
        return range(LARGEST[self.kind] + 1)

    def _move(self, piece: str, place: str) -> bool:
        if piece in ("on", "back") and place == "way":
            changed, self.onward = self.onward != (piece == "on"), piece == "on"
            return changed
        if place == "line":
            return super()._move("jump", piece)
        return super()._move(piece, place)

    def _positions(self, width: float) -> dict[int, float]:
        """In order, but not to scale: a jump of 2 must be seen beside one of 200."""
        shown = set(self.stops[-_MOST_DRAWN - 1 :])
        # The goal keeps its room before it is reached, so that the jumps do not shift about.
        stops = sorted(shown | {self.task.goal} if self.task else shown)
        gaps = [3 + sqrt(there - here) for here, there in pairwise(stops)]
        if not gaps:
            return {stops[0]: width / 2 if stops[0] else 80}
        scale = min((width - 160) / sum(gaps), 110)
        first = (width - scale * sum(gaps)) / 2
        along = accumulate(gaps, initial=0.0)
        return {stop: round(first + scale * at, 1) for stop, at in zip(stops, along, strict=True)}

    def scene(self, look: Look) -> Scene:
        task, y = self.task, 210
        sizes = self._key_sizes()
        rows = 0 if look.bare else len(sizes) + look.narrow
        width, pitch = (720, 96) if look.narrow else (1000 + 200 * len(sizes), 82)
        scene = Scene(width, y + 118 + pitch * rows + 16 * bool(rows))
        at = self._positions(scene.width)
        scene.draw(
            canvas.stroke(f"M14 {y}H{scene.width - 14:g}"), self._arcs(at.__getitem__, y, look)
        )
        crowded = min((b - a for a, b in pairwise(at.values())), default=999)
        size = max(20, min(50, crowded / 2.3))
        for stop, x in at.items():
            if stop in self.stops or (task and task.asks_amount):
                is_goal = task and task.asks_amount and stop == task.goal
                fill = RED if stop == self.stops[0] else BLUE if is_goal else GLOW
                scene.draw(
                    canvas.stroke(f"M{x:g} {y - 12}v24"),
                    canvas.badge(x, y + 66, self.labelled(stop, look), fill, size),
                )
        text = self.labelled(self.here, look)
        art = _PIN + key(max(76, size * 2.3), 76) + numeral(max(size, 36))
        label = look.words("models.pieces.marker", number=text)
        scene.piece(MARKER, art, (at[self.here], y + 66, 116, 92), label, text=text, fixed=True)
        line = (scene.width / 2, y - 50, scene.width, 280)
        scene.place("line", line, look.words("models.kinds.open-line"))
        if rows:
            self._draw_keys(scene, y + 118, pitch, look)
        return scene

    def _key_sizes(self) -> tuple[int, ...]:
        largest = max(self.task.start, self.task.goal) if self.task else self.number or 0
        return (1, 10, 100) if largest >= 100 or max(self.stops) >= 100 else (1, 10)

    def _draw_keys(self, scene: Scene, top: float, pitch: float, look: Look) -> None:
        height = scene.height - top - 4
        scene.draw(panel((scene.width / 2, top + height / 2, scene.width - 8, height), TRAY))
        left = 10 if look.narrow else 240
        step = (scene.width - left - 10) / 9
        for index, way in enumerate(("back", "on")):
            x, y = 66.0 + 106 * index, top + height / 2 - 3
            if look.narrow:
                x, y = scene.width / 2 - 60 + 120 * index, top + pitch / 2
            chosen = (way == "on") == self.onward
            art = key(94, 68, GOLD if chosen else "#fff") + numeral(60)
            art += panel((0, 0, 94, 68), "none", INK) * chosen
            label, text = look.words(f"models.pieces.{way}"), (MINUS, "+")[index]
            scene.piece(way, art, (x, y, 100, 76), label, text=text, tap="way", pinned=True)
        for row, size in enumerate(self._key_sizes()):
            letters = min(40, (step - 14) / (0.56 * (len(str(size)) + 1)))
            art = key(step - 8, pitch - 14, BLUE if self.onward else PURPLE) + numeral(
                letters, "#fff"
            )
            for column in range(9):
                jump = size * (column + 1) * (1 if self.onward else -1)
                x, y = left + step * (column + 0.5), top + 3 + pitch * (row + look.narrow + 0.5)
                box = (x, y, step, pitch - 6)
                text = signed(jump)
                if self.here + jump in self.numbers:
                    scene.piece(str(jump), art, box, text, text=text, tap="line", endless=True)
                else:
                    scene.draw(panel((x, y, step - 8, pitch - 14), "#e6dcc4"))
