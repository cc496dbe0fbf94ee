"""The models as still pictures, and in small for the menu."""

from functools import cache

from mia_edu.locale import Words
from mia_edu.teaching.missing import read_problem
from mia_edu.teaching.models.kinds import Kind, Shown
from mia_edu.teaching.models.scene import Look
from mia_edu.teaching.models.workbench import Workbench
from mia_edu.teaching.pictures.canvas import placed

_EXAMPLES: dict[Kind, Shown] = {
    "frames": read_problem("8+5"),
    "beads": 13,
    "line": read_problem("4+3"),
    "open-line": read_problem("47+25"),
    "bond": 8,
    "bars": 9,
    "blocks": 134,
    "square": read_problem("24+32"),
}


@cache
def draw(kind: Kind, words: Words) -> str:
    bench = Workbench(kind, _EXAMPLES[kind])
    bench.go(len(bench.steps))
    return still(bench, words, in_small=True)


def still(bench: Workbench, words: Words, in_small: bool = False) -> str:
    scene = bench.model.scene(Look(words, narrow=in_small, bare=in_small)).to_json()
    pieces = "".join(
        placed(scene["art"][piece["art"]].replace("{}", piece.get("text", "")), *piece["box"][:2])
        for piece in scene["pieces"]
    )
    return f"{scene['svg'].removesuffix('</svg>')}{pieces}</svg>"
