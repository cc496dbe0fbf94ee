"""A problem laid out in cards, as `static/parts/card_line.js` draws it."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from mia_edu.games.cards import HIGHEST_CARD
from mia_edu.games.facts import shown
from mia_edu.locale import Words
from mia_edu.presenting.card_views import CardView, back_view, number_view, numeral_view
from mia_edu.teaching.missing import Missing, Problem, fact_of, question_of


class LinePiece(TypedDict):
    """A card or a sign. The sign "?" is an equals sign that is still in question."""

    card: NotRequired[CardView]
    sign: NotRequired[str]
    role: NotRequired[Literal["hidden", "answer"]]


class CardLine(TypedDict):
    label: str
    pieces: list[LinePiece]
    helps: NotRequired[bool]  # with a later line


def card_among(number: int, beside: Sequence[int], words: Words) -> CardView:
    """The deck's own cards, with their dots, while the whole line can be laid with them."""
    return number_view(str(number), words) if max(beside) <= HIGHEST_CARD else numeral_view(number)


def problem_line(problem: Problem, solved: bool, words: Words, dots: bool = True) -> CardLine:
    fact = fact_of(problem)
    numbers = (fact.a, fact.b, fact.result)
    cards: list[LinePiece] = [
        {"card": card_among(number, numbers, words) if dots else numeral_view(number)}
        for number in numbers
    ]
    asked = 2 if not isinstance(problem, Missing) else 0 if problem.blank_first else 1
    if solved:
        cards[asked]["role"] = "answer"
    else:
        cards[asked] = {"card": back_view(words), "role": "hidden"}
    return {
        "label": fact.equation if solved else question_of(problem),
        "pieces": [cards[0], {"sign": shown(fact.sign)}, cards[1], {"sign": "="}, cards[2]],
    }


def line_sketch(line: CardLine) -> list[str]:
    """Its cards and signs, for a still picture."""
    return [piece["card"]["svg"] if "card" in piece else piece["sign"] for piece in line["pieces"]]
