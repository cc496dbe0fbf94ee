"""What a strategy gives, before it is put into a language."""

from dataclasses import dataclass

from mia_edu.games.facts import Fact
from mia_edu.teaching.pictures.canvas import Picture


class Move:
    """A sentence of the catalogue, and the equation that follows it, if any."""

    def __init__(self, key: str, fact: Fact | None = None, **values: object) -> None:
        self.key, self.fact, self.values = key, fact, values


@dataclass(frozen=True, slots=True)
class Working:
    """The picture's step 0 goes with the first move, and so on."""

    name: str
    moves: list[Move]
    picture: Picture
    # The catalogue's description of the picture.
    shows: Move


def plus(a: int, b: int) -> Fact:
    return Fact(a, "+", b)


def minus(a: int, b: int) -> Fact:
    return Fact(a, "-", b)
