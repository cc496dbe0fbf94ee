"""Problems laid out in cards."""

from collections.abc import Sequence

from mia_edu.activities.routine.views import RoutineLine, RoutinePiece
from mia_edu.games.cards import HIGHEST_CARD
from mia_edu.games.facts import shown
from mia_edu.locale import Words
from mia_edu.presenting.card_views import CardView, back_view, number_view, numeral_view
from mia_edu.teaching.claims import Claim, Side
from mia_edu.teaching.missing import Missing, Problem, fact_of, question_of


def _card(number: int, beside: Sequence[int], words: Words) -> CardView:
    """The deck's own cards, with their dots, while the whole line can be laid with them."""
    return number_view(str(number), words) if max(beside) <= HIGHEST_CARD else numeral_view(number)


def problem_line(problem: Problem, solved: bool, words: Words, dots: bool = True) -> RoutineLine:
    fact = fact_of(problem)
    numbers = (fact.a, fact.b, fact.result)
    cards: list[RoutinePiece] = [
        {"card": _card(number, numbers, words) if dots else numeral_view(number)}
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


def asking(claim: Claim, words: Words) -> str:
    return words("routine.true-or-false.ask", left=claim.left.written, right=claim.right.written)


def claim_line(claim: Claim, solved: bool, words: Words) -> RoutineLine:
    beside = (*claim.left.numbers, *claim.right.numbers)

    def pieces(side: Side) -> list[RoutinePiece]:
        laid: list[RoutinePiece] = [{"card": _card(side.first, beside, words)}]
        for sign, number in side.moves:
            laid += [{"sign": shown(sign)}, {"card": _card(number, beside, words)}]
        return laid

    sign = "?" if not solved else "=" if claim.is_true else "≠"
    return {
        "label": claim.verdict if solved else asking(claim, words),
        "pieces": [*pieces(claim.left), {"sign": sign}, *pieces(claim.right)],
    }
