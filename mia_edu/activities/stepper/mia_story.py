"""A game of ¡Mía! in words."""

from mia_edu.games.cards import EXTRA_TIME, Operation, OperationCard, Play, Special
from mia_edu.games.facts import Fact
from mia_edu.games.mia.moves import (
    Claim,
    ExtraTime,
    Recycle,
    ReshuffleNumbers,
    ReshuffleOperations,
    Reveal,
)
from mia_edu.games.mia.rules import CANADA_GOAL, EXTRA_TIME_SECONDS, Position
from mia_edu.games.records import Record
from mia_edu.locale import Words
from mia_edu.teaching.card_art import number_label, option_label


def turned_card(step: Record[Position]) -> OperationCard | None:
    """The card that a step turned face up, if any."""
    if isinstance(step.move, ReshuffleOperations):
        return step.move.order[0]
    if step.previous and len(step.position.deck) < len(step.previous.position.deck):
        return next(iter(step.previous.position.deck))
    return None


def narrate(step: Record[Position], words: Words) -> list[str]:
    now = step.position
    if step.previous is None:
        lines = [_goal(now, words), words("stepper.mia.dealt", name=now.seats[0].name)]
    else:
        lines = _move_lines(step, step.previous.position, words)
    if now.owed in (ReshuffleNumbers, ReshuffleOperations):
        lines.append(
            words(f"stepper.mia.{'pile' if now.owed is ReshuffleNumbers else 'deck'}_empty")
        )
    if now.over:
        names = words.join(now.seats[seat].name for seat in now.winners)
        points = words("common.points", n=now.seats[now.winners[0]].score)
        lines.append(words("stepper.mia.wins", n=len(now.winners), names=names, points=points))
    return lines


def _goal(deal: Position, words: Words) -> str:
    """A short Express has too few operations ever to use its numbers up."""
    most_drawn = 2 * sum(isinstance(card, Operation) for card in deal.deck)
    held = (card for seat in deal.seats for card in seat.hand)
    most_drawn += [*held, *deal.pile].count(EXTRA_TIME)
    short = deal.mode == "express" and most_drawn < len(deal.pile)
    return words(f"mia.goals.{'fiesta' if short else deal.mode}")


def _move_lines(step: Record[Position], before: Position, words: Words) -> list[str]:
    now = step.position
    match step.move:
        case Reveal():
            covered = [words("stepper.mia.covered")] if before.card else []
            return covered + _reveal_lines(step, before, words)
        case ReshuffleOperations():
            return [words("stepper.mia.new_deck"), *_reveal_lines(step, before, words)]
        case ReshuffleNumbers():
            name, count = before.seats[before.short[0]].name, before.short[1]
            return [words("stepper.mia.new_pile", name=name, n=count)]
        case Claim(player, play):
            return _claim_lines(before, now, player, play, words) + _returned(before, now, words)
        case ExtraTime(player):
            name = now.seats[player].name
            return [words("stepper.mia.extra_time", name=name, seconds=EXTRA_TIME_SECONDS)]
        case Recycle(taken):
            return [
                words(
                    "stepper.mia.takes",
                    name=now.seats[seat].name,
                    other=now.seats[now.right_of(seat)].name,
                    cards=words.join(number_label(card, words) for card in cards),
                )
                for seat, cards in enumerate(taken)
            ]
    return [words("stepper.mia.time_up")]


def _reveal_lines(step: Record[Position], before: Position, words: Words) -> list[str]:
    """Cards that were set aside come back first, or a Twister would not pass them on."""
    turned, returned = _turn_lines(step, words), _returned(before, step.position, words)
    if turned_card(step) is Special.TWISTER and not step.position.over:
        return [*turned, *returned, words("stepper.mia.hands_pass")]
    return returned + turned


def _turn_lines(step: Record[Position], words: Words) -> list[str]:
    now, card = step.position, turned_card(step)
    name = now.seats[now.revealer].name
    if isinstance(card, Special):
        if now.over:
            return [words("stepper.mia.last_special", card=words(f"common.card.{card}"))]
        cancelled = card is Special.MIRROR and not now.mirror
        return [words(f"stepper.mia.{'two_mirrors' if cancelled else card}", name=name)]
    if card is None or now.target is None:
        return []
    possible = [o for o in dict.fromkeys(now.target.options) if o.facts(now.numbers)]
    wanted = words.join((option_label(option, words) for option in possible), "or")
    return [
        words(
            "stepper.mia.mirrored" if now.mirror else "stepper.mia.turns",
            name=name,
            printed=_written(card),
            card=_written(now.target),
        ),
        words("stepper.mia.look_for", wanted=wanted) if possible else words("stepper.mia.hopeless"),
    ]


def _claim_lines(
    before: Position, now: Position, player: int, play: Play, words: Words
) -> list[str]:
    name = now.seats[player].name
    lines = [words("stepper.mia.claims", name=name, equation=play.fact.equation)]
    wilds = [operand.value for operand in (play.first, play.second) if operand.wild]
    if wilds:
        lines.append(words("stepper.mia.wild_is", n=len(wilds), values=words.join(wilds)))
    if not before.is_right(play):
        return [*lines, words("stepper.mia.wrong", name=name)]
    score = score_fact(before, now, player)
    points = words("common.points", n=score.b)
    if before.pot and now.mode != "canada47":
        lines.append(words("stepper.mia.wins_pot", points=points, cards=len(before.pot) + 1))
    else:
        lines.append(words("stepper.mia.right", points=points))
    if score.a:
        lines.append(words("stepper.mia.total", equation=score.equation))
    if now.mode == "canada47" and not now.over:
        lines.append(words("stepper.mia.to_go", n=CANADA_GOAL - score.result, goal=CANADA_GOAL))
    return lines


def score_fact(before: Position, now: Position, player: int) -> Fact:
    """The sum that gave a player's new score."""
    had = before.seats[player].score
    return Fact(had, "+", now.seats[player].score - had)


def _returned(before: Position, now: Position, words: Words) -> list[str]:
    pairs = zip(before.seats, now.seats, strict=True)
    names = [new.name for old, new in pairs if len(new.aside) < len(old.aside)]
    if not names or now.over:
        return []
    return [words("stepper.mia.returned", n=len(names), names=words.join(names))]


def _written(card: Operation) -> str:
    return "/".join(dict.fromkeys(option.written for option in card.options))


def describe(position: Position, words: Words) -> list[str]:
    lines = []
    if position.target:
        lines.append(words("stepper.mia.in_play", card=_written(position.target)))
    if position.pot:
        lines.append(f"{words('stepper.labels.pot')}: {words('common.cards', n=len(position.pot))}")
    for seat in position.seats:
        hand, aside = (
            ", ".join(number_label(card, words) for card in cards)
            for cards in (seat.hand, seat.aside)
        )
        line = f"{seat.name} ({words('common.points', n=seat.score)}): {hand}"
        lines.append(f"{line} [{words('stepper.labels.aside')}: {aside}]" if aside else line)
    return lines
