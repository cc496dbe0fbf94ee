"""A sum or difference of two numbers, and how typed arithmetic is tidied before it is read."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Final, Literal

from mia_edu.errors import UnreadableError, quoted

Sign = Literal["+", "-"]
ShownSign = Literal["+", "−"]
SIGNS: tuple[Sign, Sign] = ("+", "-")
MINUS: Final = "\N{MINUS SIGN}"

_LOOKALIKES = str.maketrans(dict.fromkeys("−‐‑‒–—―", "-") | {"×": "x", "\u200b": "", "\ufeff": ""})


def tidy(text: object) -> str:
    """Notation as people type it, in its plain form: " 8 − W4" becomes "8-w4"."""
    plain = unicodedata.normalize("NFKC", str(text)[:200]).translate(_LOOKALIKES).lower()
    # A space between two digits stays, so that "1 0" is refused rather than read as ten.
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(plain.split()))


def as_sign(text: str) -> Sign:
    return "+" if text == "+" else "-"


def shown(sign: Sign) -> ShownSign:
    """The sign as a child sees it."""
    return "+" if sign == "+" else MINUS


def opposite(sign: Sign) -> Sign:
    return "-" if sign == "+" else "+"


@dataclass(frozen=True, slots=True, order=True)
class Fact:
    """`a + b` or `a − b`. A difference never goes below zero."""

    a: int
    sign: Sign
    b: int

    def __post_init__(self) -> None:
        if self.sign == "-" and self.a < self.b:
            raise UnreadableError("errors.below_zero", a=self.a, b=self.b)

    @classmethod
    def parse(cls, text: str) -> "Fact":
        match = re.fullmatch(r"([0-9]{1,4})([+-])([0-9]{1,4})(?:=\??)?", tidy(text))
        if not match:
            raise UnreadableError("errors.fact", text=quoted(text))
        return cls(int(match[1]), as_sign(match[2]), int(match[3]))

    @property
    def result(self) -> int:
        return self.a + self.b if self.sign == "+" else self.a - self.b

    @property
    def canonical(self) -> "Fact":
        """The one form that 3 + 5 and 5 + 3 share."""
        return Fact(self.b, "+", self.a) if self.sign == "+" and self.a > self.b else self

    @property
    def written(self) -> str:
        return f"{self.a} {shown(self.sign)} {self.b}"

    @property
    def equation(self) -> str:
        return f"{self.written} = {self.result}"

    def __str__(self) -> str:
        return f"{self.a}{self.sign}{self.b}"
