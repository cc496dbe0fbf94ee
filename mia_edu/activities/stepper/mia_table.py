"""A game of ¡Mía! as the stepper shows it."""

from mia_edu.activities.stepper import mia_story
from mia_edu.activities.stepper.table import LAST_MOVE, Mark, Study, Table
from mia_edu.activities.stepper.table_views import (
    MiaStepClaim,
    MiaStepMiddle,
    MiaStepSeat,
    MiaStepTable,
)
from mia_edu.games.cards import Operation, Play, Special
from mia_edu.games.facts import shown
from mia_edu.games.mia.moves import Claim, ExtraTime, Recycle, ReshuffleNumbers
from mia_edu.games.mia.rules import CANADA_GOAL, Position
from mia_edu.games.records import Record
from mia_edu.locale import Words
from mia_edu.presenting.card_views import (
    CardView,
    back_view,
    number_view,
    operand_view,
    operation_view,
)
from mia_edu.teaching.card_art import number_svg, operation_svg
from mia_edu.teaching.diagnosis import diagnose, why_no_play
from mia_edu.teaching.explain import LARGEST_NUMBER, explain_play, explain_score

Step = Record[Position]
_NO_PLAY = "none"
_POT_CARDS_SHOWN = 3


class MiaTable(Table[Position]):
    def heading(self, position: Position, words: Words) -> str:
        return f"¡Mía! {words(f'mia.modes.{position.mode}')}"

    def narrate(self, step: Step, words: Words) -> list[str]:
        return mia_story.narrate(step, words)

    def describe(self, position: Position, words: Words) -> list[str]:
        return mia_story.describe(position, words)

    def sketch(self, position: Position, words: Words) -> list[tuple[str, list[str]]]:
        target = [position.target] if position.target else []
        middle = [operation_svg(card, words, numbers=position.numbers) for card in target]
        hands = [
            (
                f"{seat.name} · {words('common.points', n=seat.score)}",
                [number_svg(card, words) for card in seat.hand],
            )
            for seat in position.seats
        ]
        return [(self.heading(position, words), middle), *hands]

    def mark(self, step: Step) -> Mark:
        if isinstance(step.move, Claim) and step.previous:
            return "right" if step.previous.position.is_right(step.move.play) else "wrong"
        special = isinstance(mia_story.turned_card(step), Special)
        return "special" if special or isinstance(step.move, ExtraTime) else ""

    def has_answers(self, position: Position) -> bool:
        return position.card is not None and not position.owed

    def topics(self, step: Step, asked: bool) -> list[str]:
        explained = isinstance(step.move, Claim) and step.move.play.fact.result <= LARGEST_NUMBER
        topics = [LAST_MOVE] if explained else []
        for seat in range(len(step.position.seats) if asked else 0):
            if step.position.may_claim(seat):
                plays = [str(play) for play in step.position.plays(seat)]
                topics += [f"{seat}:{play}" for play in plays or [_NO_PLAY]]
        return topics

    def study(self, step: Step, topic: str, words: Words) -> Study:
        now = step.position
        if topic == LAST_MOVE and step.previous:
            return _claim_study(step.previous.position, now, step.move, words)
        number, _, written = topic.partition(":")
        seat = now.seats[int(number)]
        if written == _NO_PLAY and now.target:
            cards = [operation_view(now.target, words, numbers=now.numbers)]
            why = why_no_play(seat.hand, now.target, words, now.numbers).to_json()
            return Study(words("stepper.mia.cannot", name=seat.name), [("no_play", why)], cards)
        play = Play.parse(written, now.highest)
        page = explain_play(play, words.lang).to_json()
        title = words("stepper.mia.could", name=seat.name)
        return Study(title, [("explanation", page)], _study_cards(now, play, words))

    def view(self, step: Step, words: Words, asked: bool) -> MiaStepTable:
        now = step.position
        turned = mia_story.turned_card(step)
        pot = now.pot.draw(_POT_CARDS_SHOWN)[0]
        held = {card for seat in now.seats for card in seat.hand + seat.aside}
        return {
            "cards": {card: number_view(card, words) for card in sorted(held)},
            "seats": [_seat_view(step, seat, words, asked) for seat in range(len(now.seats))],
            "goal": CANADA_GOAL if now.mode == "canada47" else None,
            "deck": {"count": len(now.deck), "card": back_view(words, square=True)},
            "pile": {"count": len(now.pile), "card": back_view(words)},
            "pot": {
                "count": len(now.pot),
                "cards": [operation_view(c, words, numbers=now.numbers) for c in pot[::-1]],
            },
            "mirror": operation_view(Special.MIRROR, words) if now.mirror else None,
            "round": now.round,
            "turned": turned is not None,
            "over": now.over,
            **_middle(step, turned if isinstance(turned, Special) else None, words),
        }


def _middle(step: Step, special: Special | None, words: Words) -> MiaStepMiddle:
    """What lies in the middle: a special card, the card in play, or the one just won."""
    shown_in = step.position
    claim: MiaStepClaim | None = None
    if isinstance(step.move, Recycle):
        special = Special.RECYCLE
    if isinstance(step.move, Claim) and step.previous:
        shown_in, play = step.previous.position, step.move.play
        claim = {
            "seat": step.move.player,
            "cards": _play_cards(play, words),
            "sign": shown(play.sign),
            "result": play.fact.result,
            "right": shown_in.is_right(play),
        }
    card = special or shown_in.target
    printed = shown_in.card if shown_in.mirror and isinstance(card, Operation) else None
    return {
        "card": operation_view(card, words, numbers=shown_in.numbers) if card else None,
        "printed": operation_view(printed, words, numbers=shown_in.numbers) if printed else None,
        "claim": claim,
    }


def _seat_view(step: Step, index: int, words: Words, asked: bool) -> MiaStepSeat:
    now = step.position
    seat = now.seats[index]
    arrivals = _arrivals(step, index)
    view: MiaStepSeat = {
        "name": seat.name,
        "score": seat.score,
        "points": words("common.points", n=seat.score),
        "hand": seat.hand,
        "arrivals": {str(place): source for place, source in arrivals.items()},
        "aside": seat.aside,
        "may_claim": now.may_claim(index),
        "extra_time": now.extra_time == index,
        "winner": index in now.winners,
    }
    if asked:
        view["plays"] = [
            {
                "topic": f"{index}:{play}",
                "label": play.fact.equation,
                "sign": shown(play.sign),
                "cards": [{"wild": o.wild, "value": o.value} for o in (play.first, play.second)],
                "result": play.fact.result,
            }
            for play in now.plays(index)
        ]
        view["no_play"] = f"{index}:{_NO_PLAY}"
    return view


def _arrivals(step: Step, index: int) -> dict[int, str]:
    """Where each card that has just joined a hand came from, by its place in the hand."""
    if step.previous is None:
        return {}
    before, now = step.previous.position, step.position
    size, had = len(now.seats[index].hand), len(before.seats[index].hand)
    if mia_story.turned_card(step) is Special.TWISTER and not now.over:
        return dict.fromkeys(range(size), f"seat-{(index - 1) % len(now.seats)}")
    match step.move:
        case Recycle():
            return dict.fromkeys(range(size - 2, size), f"seat-{now.right_of(index)}")
        case Claim(player=player) | ExtraTime(player=player) if player == index:
            kept = had - (2 if isinstance(step.move, Claim) else 1)
            return dict.fromkeys(range(kept, kept + len(before.pile) - len(now.pile)), "pile")
        case ReshuffleNumbers():
            return dict.fromkeys(range(had, size), "pile")
    return {}


def _play_cards(play: Play, words: Words) -> list[CardView]:
    return [operand_view(operand, words) for operand in (play.first, play.second)]


def _study_cards(position: Position, play: Play, words: Words) -> list[CardView]:
    target = [position.target] if position.target else []
    asked = [operation_view(card, words, numbers=position.numbers) for card in target]
    return [*_play_cards(play, words), *asked]


def _claim_study(before: Position, now: Position, claim: Claim, words: Words) -> Study:
    title = words("stepper.mia.played", name=now.seats[claim.player].name)
    cards = _study_cards(before, claim.play, words)
    explained = explain_play(claim.play, words.lang).to_json()
    if before.target and not before.is_right(claim.play):
        printed = before.card if before.mirror else None
        slip = diagnose(claim.play, before.target, words, printed, before.numbers).to_json()
        return Study(title, [("diagnosis", slip), ("explanation", explained)], cards)
    score = mia_story.score_fact(before, now, claim.player)
    if not score.a or not score.b or score.result > LARGEST_NUMBER:
        return Study(title, [("explanation", explained)], cards)
    total = explain_score(score.a, score.b, words.lang).to_json()
    return Study(title, [("explanation", explained), ("explanation", total)], cards)


TABLE = MiaTable()
