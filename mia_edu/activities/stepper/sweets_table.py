"""The sweets market in the stepper: every hand face up, and the sums of each trade and score."""

from mia_edu.activities.stepper.table import LAST_MOVE, Mark, Study, Table
from mia_edu.activities.stepper.table_views import SweetsStepSeat, SweetsStepTable
from mia_edu.games.records import Record
from mia_edu.games.sweets.moves import Deal, Ring, Trade
from mia_edu.games.sweets.rules import FULL_SET, Position
from mia_edu.locale import Words
from mia_edu.presenting.card_views import CardView
from mia_edu.presenting.sweet_views import Scored, Shelf, trade_facts
from mia_edu.teaching.explain import (
    LARGEST_NUMBER,
    Explanation,
    explain,
    explain_distance,
    explain_missing,
    explain_score,
)

Step = Record[Position]


def _sides(step: Step) -> dict[int, tuple[str, str, int]]:
    """What each trader gave and got, and how many. Empty unless the move was a trade."""
    trade = step.move
    if not isinstance(trade, Trade):
        return {}
    sides = zip(trade.players, trade.give, trade.give[::-1], strict=True)
    return {seat: (gave, got, trade.count) for seat, gave, got in sides}


def _study(title: str, explanations: list[Explanation], cards: list[CardView]) -> Study:
    return Study(title, [("explanation", each.to_json()) for each in explanations], cards)


class SweetsTable(Table[Position]):
    def heading(self, position: Position, words: Words) -> str:
        return words("sweets.heading", target=position.target)

    def narrate(self, step: Step, words: Words) -> list[str]:
        position, move = step.position, step.move
        shelf = Shelf(position.values, words)
        if move is None:
            return [words("sweets.welcome", target=position.target)]
        if isinstance(move, Deal):
            return [words("sweets.dealt", round=position.round)]
        if isinstance(move, Ring):
            return shelf.tell_score(Scored.of(step))
        lines = [
            shelf.tell_trade(position.names[seat], position.hands[seat], *side)
            for seat, side in _sides(step).items()
        ]
        return [*lines, words("sweets.no_change")] if move.give[0] == move.give[1] else lines

    def describe(self, position: Position, words: Words) -> list[str]:
        return Shelf(position.values, words).describe(position)

    def sketch(self, position: Position, words: Words) -> list[tuple[str, list[str]]]:
        shelf = Shelf(position.values, words)
        rows: list[tuple[str, list[str]]] = [(self.heading(position, words), [])]
        for name, score, hand in zip(position.names, position.scores, position.hands, strict=True):
            cards = [group["svg"] for group in shelf.hand(hand) for _ in range(group["count"])]
            rows.append((f"{name} · {words('common.points', n=score)}", cards))
        return rows

    def view(self, step: Step, words: Words, asked: bool) -> SweetsStepTable:
        position, shelf, sides = step.position, Shelf(step.position.values, words), _sides(step)
        seats = []
        for seat, (name, hand) in enumerate(zip(position.names, position.hands, strict=True)):
            score = position.scores[seat]
            points = words("common.points", n=score)
            view: SweetsStepSeat = {"name": name, "score": score, "points": points}
            if hand:
                view |= {"hand": shelf.hand(hand), "label": shelf.listed(hand)}
                view |= {"box": shelf.box(hand), "topic": f"box {seat}"}
            if seat in sides:
                _, got, cards = sides[seat]
                view |= {"got": shelf.kinds.index(got), "cards": cards}
                view["sums"] = shelf.sums(hand, *sides[seat])
            if isinstance(step.move, Ring) and step.move.player == seat:
                view["scored"] = Scored.of(step).fact.equation
            seats.append(view)
        sweets = [] if position.round else [shelf.card(kind) for kind in shelf.kinds]
        return {
            "seats": seats,
            "target": position.target,
            "sweets": sweets,
            "asked": asked,
            "trading": position.trading,
        }

    def mark(self, step: Step) -> Mark:
        if isinstance(step.move, Ring):
            return "right"
        return "special" if isinstance(step.move, Deal) else ""

    def has_answers(self, position: Position) -> bool:
        return position.trading

    def topics(self, step: Step, asked: bool) -> list[str]:
        position = step.position
        if isinstance(step.move, Ring):
            return [LAST_MOVE] if Scored.of(step).fact.result <= LARGEST_NUMBER else []
        shown = range(len(position.names) if asked and position.trading else 0)
        boxes = [f"box {seat}" for seat in shown]
        return [LAST_MOVE, *boxes] if isinstance(step.move, Trade) else boxes

    def study(self, step: Step, topic: str, words: Words) -> Study:
        position, shelf, lang = step.position, Shelf(step.position.values, words), words.lang
        if topic != LAST_MOVE:
            seat = int(topic.removeprefix("box "))
            (kind, held), *_ = shelf.sorted(position.hands[seat])
            title = f"{position.names[seat]}: {shelf.counted(kind, held)}"
            return _study(title, [explain_missing(held, "+", FULL_SET, lang)], [shelf.card(kind)])
        if isinstance(step.move, Ring):
            scored = Scored.of(step)
            sums = [explain_score(scored.fact.a, scored.fact.b, lang)]
            if scored.to_go and scored.target <= LARGEST_NUMBER:
                sums.append(explain_distance(scored.fact.result, scored.target, lang))
            return _study(shelf.tell_score(scored)[0], sums, [shelf.card(scored.kind)])
        sides = _sides(step)
        facts = (trade_facts(position.hands[seat], *side) for seat, side in sides.items())
        names = words.join(position.names[seat] for seat in sides)
        title = words(
            "sweets.swap_title", names=names, cards=words("common.cards", n=step.move.count)
        )
        sums = [explain(fact, lang) for fact in dict.fromkeys(f for pair in facts for f in pair)]
        return _study(title, sums, [shelf.card(kind) for kind in step.move.give])


TABLE = SweetsTable()
