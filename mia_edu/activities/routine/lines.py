"""Two sides that may be equal, laid out in cards."""

from mia_edu.games.facts import shown
from mia_edu.locale import Words
from mia_edu.presenting.card_lines import CardLine, LinePiece, card_among
from mia_edu.teaching.claims import Claim, Side


def asking(claim: Claim, words: Words) -> str:
    return words("routine.true-or-false.ask", left=claim.left.written, right=claim.right.written)


def claim_line(claim: Claim, solved: bool, words: Words) -> CardLine:
    beside = (*claim.left.numbers, *claim.right.numbers)

    def pieces(side: Side) -> list[LinePiece]:
        laid: list[LinePiece] = [{"card": card_among(side.first, beside, words)}]
        for sign, number in side.moves:
            laid += [{"sign": shown(sign)}, {"card": card_among(number, beside, words)}]
        return laid

    sign = "?" if not solved else "=" if claim.is_true else "≠"
    return {
        "label": claim.verdict if solved else asking(claim, words),
        "pieces": [*pieces(claim.left), {"sign": sign}, *pieces(claim.right)],
    }
