"""Reading the shipped notebooks, and the equations in their prose."""

import re
from functools import cache

import nbformat

from tools.notebooks import NOTEBOOKS

CURRICULUM = re.compile(r"^\*\*(?:Curriculum|Currículo)\.\*\*.*", re.MULTILINE)
_SIDE = r"(?:\d+|[?□])(?: [+−] (?:\d+|[?□]))*"
_EQUATION = re.compile(rf"({_SIDE}(?: = {_SIDE})+)( \(fals[eo]\))?")


@cache
def read(lang, name):
    return nbformat.read(NOTEBOOKS / lang / f"{name}.ipynb", as_version=4)


def slide_type(cell):
    return cell.metadata.get("slideshow", {}).get("slide_type", "-")


def equations(text):
    """Each one, and whether it is meant to hold: one that does not is followed by "(false)"."""
    return [(written, not mark) for written, mark in _EQUATION.findall(text)]


def holds(equation):
    """With blanks, whether any numbers can fill them."""

    def balanced(filled):
        sides = filled.replace("− ", "-").split(" = ")
        return len({sum(map(int, re.findall(r"-?\d+", side))) for side in sides}) == 1

    if not re.search("[?□]", equation):
        return balanced(equation)
    return any(holds(re.sub("[?□]", str(n), equation, count=1)) for n in range(1000))
