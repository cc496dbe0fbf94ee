"""A question as the board draws it. No answer is in the view until it is found or hinted."""

from mia_edu.activities.drills.attempt import Attempt
from mia_edu.activities.drills.views import (
    CardAsking,
    CardQuestionView,
    DrillFeedback,
    DrillPanel,
    DrillPlace,
    MarkedOption,
    NumberAsking,
    NumberQuestionView,
    TeenTerm,
    TotalTerm,
    UnsignedOption,
)
from mia_edu.games.cards import HIGHEST_CARD, HOUSE_NUMBERS, WILD, Play, Special
from mia_edu.games.facts import Fact, shown
from mia_edu.locale import Words
from mia_edu.presenting.card_views import (
    CardView,
    number_view,
    numeral_view,
    operation_view,
    option_view,
)
from mia_edu.presenting.picking import places_of
from mia_edu.teaching import card_art
from mia_edu.teaching.avatars import avatar_svg
from mia_edu.teaching.explain import explain
from mia_edu.teaching.missing import Missing, Problem, answer_of
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.places import Written
from mia_edu.teaching.questions import CardQuestion, NumberQuestion, highest_key


def attempt_view(
    attempt: Attempt,
    place: DrillPlace,
    highest: int,
    example: Fact | None,
    needs: Needs,
    words: Words,
) -> NumberQuestionView | CardQuestionView:
    """`highest` is the last number to offer for a result."""
    question, written = attempt.question, needs.written
    panel, say = _panel(attempt, written, words)
    if example and attempt.panel == "prompt":
        panel = {"example": explain(example, words.lang, written=written).to_json(brief=True)}
        say = words("drills.example", equation=example.equation, question=say)
    feedback: DrillFeedback = {"solved": attempt.solved, "panel": panel, "say": say}
    if "text" in panel:
        feedback["coach"] = avatar_svg("owl", words)
    if isinstance(question, NumberQuestion):
        asking = _number_view(attempt, question, highest, needs, words)
        return NumberQuestionView(**place, **asking, **feedback)
    return CardQuestionView(**place, **_card_view(attempt, question, words), **feedback)


def _has_wild(question: NumberQuestion) -> bool:
    problem = question.problem
    return (
        isinstance(problem, Missing)
        and problem.answer in HOUSE_NUMBERS
        and bool(highest_key(question.fact))
    )


def keys_for(question: NumberQuestion, highest: int) -> list[int]:
    """The numbers to choose from. Past 20 there are none."""
    if _has_wild(question):
        return list(HOUSE_NUMBERS)
    needed = highest_key(question.fact)
    return list(range(max(needed, highest) + 1)) if needed else []


def _term(number: int, dotted: bool, words: Words) -> CardView | TeenTerm:
    if not dotted:
        return numeral_view(number)
    return number_view(str(number), words) if number <= HIGHEST_CARD else {"teen": number}


def _number_view(
    attempt: Attempt, question: NumberQuestion, highest: int, needs: Needs, words: Words
) -> NumberAsking:
    fact, problem = question.fact, question.problem
    # A result is timed, and dots could be counted.
    wild = _has_wild(question)
    dotted = needs.has_dots_for(fact) or (wild and needs.numbers != "numerals")
    terms: list[CardView | TeenTerm | TotalTerm] = [
        _term(n, dotted, words) for n in (fact.a, fact.b)
    ]
    total = fact.result if attempt.solved or isinstance(problem, Missing) else None
    if isinstance(problem, Missing):
        found = problem.answer if attempt.solved else None
        gap = 0 if problem.blank_first else 1
        terms[gap] = number_view(WILD, words, found) if wild else {"number": found}
    shows_answer = attempt.solved or attempt.rung == "whole"
    return {
        "kind": question.kind,
        "label": fact.equation if attempt.solved else str(question),
        "terms": [*terms, {"number": total}],
        "sign": shown(fact.sign),
        "numbers": keys_for(question, highest),
        "tried": [int(number) for number in attempt.wrong],
        "answer": answer_of(problem) if shows_answer else None,
    }


def _card_view(attempt: Attempt, question: CardQuestion, words: Words) -> CardAsking:
    # Under the Mirror the signs are the question, until the child has tried or asked.
    hides_signs = question.kind == "mirror" and attempt.unaided and not attempt.solved
    marked = attempt.solved or attempt.hints > 0
    options: list[MarkedOption] = [
        {**option_view(option, words), "marked": marked and option.met_by(question.fact)}
        for option in dict.fromkeys(question.card.options)
    ]
    view: CardAsking = {
        "kind": question.kind,
        "options": [UnsignedOption(value=o["value"]) for o in options] if hides_signs else options,
        "pick": attempt.pick.view(question.hand, words),
        "hinted": _hinted_places(attempt, question),
    }
    if question.kind == "all-pairs":
        found = [Play.parse(play).fact.equation for play in attempt.right]
        return view | {"found": found + [None] * (len(question.plays) - len(found))}
    view["card"] = operation_view(question.printed, words)
    if question.kind == "mirror":
        view["mirror"] = operation_view(Special.MIRROR, words)
    if attempt.solved:
        view["total"] = question.fact.result
    return view


def _larger_first(fact: Fact) -> Fact:
    return Fact(max(fact.a, fact.b), fact.sign, min(fact.a, fact.b))


def _hinted_places(attempt: Attempt, question: CardQuestion) -> list[int]:
    if attempt.sought is None or attempt.rung not in ("start", "whole"):
        return []
    fact = _larger_first(attempt.sought.fact)
    places = places_of(question.hand, (str(fact.a), str(fact.b)))
    return places[:1] if attempt.rung == "start" else places


def _panel(attempt: Attempt, written: Written, words: Words) -> tuple[DrillPanel, str]:
    """What the panel shows, and what is said for it."""
    if attempt.panel == "wrong":
        diagnosis = attempt.diagnosis(words)
        return {"diagnosis": diagnosis.to_json()}, diagnosis.say
    if attempt.panel == "right":
        explanation = explain(_answered(attempt), words.lang, written=written)
        say = words("drills.right", equation=explanation.fact.equation)
        return {"brief": explanation.to_json(brief=True)}, say
    if attempt.panel == "hint":
        return _hint(attempt, written, words)
    if attempt.panel == "repeated":
        return {"text": words("drills.repeated")}, words("drills.repeated")
    text, say = _prompt(attempt, words)
    return {"text": text}, say


def _answered(attempt: Attempt) -> Problem:
    if isinstance(attempt.question, NumberQuestion):
        return attempt.question.problem
    return Play.parse(attempt.right[-1]).fact


def _hint(attempt: Attempt, written: Written, words: Words) -> tuple[DrillPanel, str]:
    question, fact = attempt.question, attempt.question.fact
    if attempt.rung == "operation":
        sign = "sum" if fact.sign == "+" else "difference"
        wanted = words(f"common.card.{sign}", value=fact.result)
        key = "mirror" if question.kind == "mirror" else "operation"
        text = words(f"drills.hints.{key}", wanted=wanted)
        return {"text": text}, text
    asked: Problem = fact
    if isinstance(question, NumberQuestion):
        asked = question.problem
    elif attempt.sought:
        fact = _larger_first(attempt.sought.fact)
        asked = Missing(fact) if attempt.rung == "start" else fact
    explanation = explain(asked, words.lang, written=written)
    if attempt.rung == "start":
        hint = explanation.hint()
        return {"hint": hint}, f"{hint['question']}. {hint['sentence']}"
    return {"explanation": explanation.to_json()}, explanation.say


def _prompt(attempt: Attempt, words: Words) -> tuple[str, str]:
    question = attempt.question
    if isinstance(question, NumberQuestion):
        gap = question.kind == "missing" and not _has_wild(question)
        text = words(f"drills.prompts.{'gap' if gap else question.kind}")
        return text, f"{question}. {text}"
    labels = dict.fromkeys(card_art.option_label(o, words) for o in question.printed.options)
    wanted = words.join(labels, "or")
    text = words(f"drills.prompts.{question.kind}", wanted=wanted, n=len(question.plays))
    return text, f"{text} {words('drills.your_cards', cards=words.join(question.hand))}"
