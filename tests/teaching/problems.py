"""Everything that is explained, and a check of arithmetic that shares no code with it."""

import re

from mia_edu.games.facts import Fact
from mia_edu.teaching.missing import Missing

WITHIN_20 = [
    *(Fact(a, "+", b) for a in range(21) for b in range(21 - a)),
    *(Fact(a, "-", b) for a in range(21) for b in range(a + 1)),
]
BLANKS = [Missing(fact, blank_first) for fact in WITHIN_20 for blank_first in (False, True)]
_SCORES = [
    *(Fact(score, "+", won) for score in range(3, 47) for won in range(19) if score + won > 20),
    *(Fact(score, "+", won) for score in range(0, 250, 13) for won in (20, 25, 37, 65, 120)),
]
LARGE = [
    *_SCORES,
    *(Fact(fact.result, "-", fact.b) for fact in _SCORES),
    *(Fact(fact.result, "-", fact.a) for fact in _SCORES),
    *(Missing(Fact(score, "+", goal - score)) for goal in (47, 250) for score in range(goal + 1)),
    *(Missing(Fact(47, "-", n), first) for n in (0, 9, 47) for first in (False, True)),
    Fact(998, "+", 1),
    Fact(999, "-", 0),
]


def false_equations(text):
    return [
        match[0]
        for match in re.finditer(r"(\d+) ([+−]) (\d+) = (\d+)", text)
        if int(match[1]) + int(match[2].replace("−", "-") + match[3]) != int(match[4])
    ]
