"""The bead frame of 20: two rods of five red and five white. The beads on the left count."""

from mia_edu.locale import Words
from mia_edu.teaching.card_art import INK
from mia_edu.teaching.models import routes
from mia_edu.teaching.models.model import Step, total_of
from mia_edu.teaching.models.scene import SHADE, WOOD, Look, Scene, panel
from mia_edu.teaching.models.task import Task
from mia_edu.teaching.models.views import Move, Term
from mia_edu.teaching.models.walk import TURN, Walk
from mia_edu.teaching.pictures import canvas
from mia_edu.teaching.pictures.canvas import GLOW, GREY, RED

_RODS = ("top", "bottom")
_BEADS = {f"{name}{bead}": (rod, bead) for rod, name in enumerate(_RODS) for bead in range(10)}


class Beads(Walk):
    kind = "beads"

    def _begin(self) -> None:
        super()._begin()
        task = self.task
        halves = task and task.job == "take" and task.amount == task.goal
        top = self.here // 2 if halves else min(10, self.here)
        self.rods = [top, self.here - top]
        self._first = self.rods[:]

    @property
    def numbers(self) -> range:
        return range(21)

    def _move(self, piece: str, place: str) -> bool:
        if (piece, place) == TURN:
            return super()._move(piece, place)
        if piece not in _BEADS or place not in ("left", "right"):
            return False
        rod, bead = _BEADS[piece]
        count = max(self.rods[rod], bead + 1) if place == "left" else min(self.rods[rod], bead)
        self.rods[rod] = count
        return self._go(sum(self.rods))

    def _free_equation(self) -> list[Term]:
        return total_of([count for count in self.rods if count])

    def _strategy(self, task: Task) -> str | None:
        (top, bottom), (first_top, first_bottom) = self.rods, self._first
        onward = self.stops == sorted(self.stops, reverse=not task.adds)
        counted = super()._strategy(task)
        if not onward or task.asks_amount or (task.amount > 1 and counted in _COUNTING):
            return counted
        if task.adds and not first_bottom and top == first_top:
            if top == bottom:
                return "doubles"
            if 0 < bottom - top <= 2 and self.stops[1] == 2 * top:
                return "near-doubles"
        if not task.adds and first_top == first_bottom == task.amount and 0 in self.rods:
            return "halves"
        if not task.adds and first_top == 10 > task.amount and bottom == first_bottom > 0:
            return "take-from-ten"
        return counted

    def _jumps(self, task: Task, strategy: str) -> list[Step]:
        start, amount = task.start, task.amount
        if task.job == "take" and amount == task.goal:
            return [Step("slide_row", {"n": amount}, [("bottom0", "right")])]
        if task.job == "add" and "doubles" in strategy and 0 < start <= amount <= 10:
            steps = [Step("slide_same", {"n": start}, [(f"bottom{start - 1}", "left")])]
            more = Step("slide_in", {"n": amount - start}, [(f"bottom{amount - 1}", "left")])
            return [*steps, more] if amount > start else steps
        steps, here = [], start
        for jump in routes.route(task, strategy, range(0)):
            key = "slide_in" if jump > 0 else "slide_out"
            steps.append(Step(key, {"n": abs(jump)}, _slides(here, here + jump)))
            here += jump
        return steps

    def alternative(self, look: Look) -> str:
        return look.words("models.states.beads", top=self.rods[0], bottom=self.rods[1])

    def scene(self, look: Look) -> Scene:
        wide, slack = (50, 130) if look.narrow else (72, 330)
        post, first = 26, 38 + wide / 2
        scene = Scene(10 * wide + slack + 76, 330)
        middle = scene.width / 2
        scene.draw(
            panel((middle, 171, scene.width - 12, 306), SHADE, radius=34),
            panel((middle, 162, scene.width - 12, 306), WOOD, radius=34),
            panel((middle, 162, scene.width - 12 - 2 * post, 306 - 2 * post), "#fffdf8", radius=14),
        )
        for rod, count in enumerate(self.rods):
            y = 100 + 124 * rod
            if count:
                scene.draw(canvas.box(34, y - 56, count * wide + 10, 112, GLOW))
            scene.draw(canvas.stroke(f"M34 {y}H{scene.width - 34:g}", GREY, 8))
        for name, (rod, bead) in _BEADS.items():
            counts, left = bead < self.rods[rod], first + wide * bead
            scene.piece(
                name,
                _bead(wide, RED if bead < 5 else "#fff"),
                (left + slack * (not counts), 100 + 124 * rod, wide, 110),
                _label(look.words, rod, bead, counts),
                zone=_RODS[rod],
                slides=(left, left + slack),
                tap="right" if counts else "left",
            )
        return scene


_COUNTING = ("count-on", "count-back")


def _slides(here: int, there: int) -> list[Move]:
    """The top rod is filled first, and emptied last."""
    before, after = ((min(10, total), max(0, total - 10)) for total in (here, there))
    changed = [
        (name, new) for name, old, new in zip(_RODS, before, after, strict=True) if old != new
    ]
    if there > here:
        return [(f"{name}{count - 1}", "left") for name, count in changed]
    return [(f"{name}{count}", "right") for name, count in reversed(changed)]


def _bead(width: float, colour: str) -> str:
    size = f'rx="{width / 2 - 2:g}" ry="{24 + width / 4:g}"'
    shine = f"M{-width * 0.28:g} -8q2-16 {width * 0.18:g}-{width * 0.3:g}"
    return (
        f'<ellipse cy="6" {size} fill="{SHADE}"/>'
        f'<ellipse {size} fill="{colour}" stroke="{INK}" stroke-width="3.5"/>'
        + canvas.stroke(shine, "#ffffff90" if colour == RED else canvas.FAINT, 5)
    )


def _label(words: Words, rod: int, bead: int, counts: bool) -> str:
    side = words(f"models.places.{'left' if counts else 'right'}")
    return words(f"models.pieces.{_RODS[rod]}_bead", number=bead + 1, side=side)
