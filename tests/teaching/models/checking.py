"""Problems to put in a model, and what must hold of it after any move."""

from mia_edu.games.facts import Fact
from mia_edu.teaching.missing import Missing, answer_of


def forms(part, other):
    """The six problems of two parts and their whole."""
    for fact in (Fact(part, "+", other), Fact(part + other, "-", other)):
        yield from (fact, Missing(fact), Missing(fact, blank_first=True))


def problems_to(limit):
    return [p for a in range(limit + 1) for b in range(limit + 1 - a) for p in forms(a, b)]


def text_of(terms):
    return " ".join(text for text, _ in terms)


def values_of(model, hides_answer=False):
    """What each side of its equation comes to, with the answer in the blank."""
    text = text_of(model.equation(hides_answer))
    if model.task:
        text = text.replace("?", str(answer_of(model.task.problem)))
    sides = text.replace("− ", "-").replace("+ ", "").split(" = ")
    return {sum(map(int, side.split())) for side in sides}


def possible_moves(scene, tools=()):
    """Every piece to every place, as a finger could, and every tap and button."""
    places = [place["id"] for place in scene["places"]]
    return [tuple(tool["move"]) for tool in tools] + [
        (piece["id"], place)
        for piece in scene["pieces"]
        if not piece.get("fixed")
        for place in (
            *(places * (not piece.get("pinned"))),
            *(piece[way] for way in ("tap", "second_tap") if way in piece),
        )
    ]
