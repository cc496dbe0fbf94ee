"""Cards, hands, plays and positions as a notebook shows them. They bring their own table."""

from collections.abc import Iterable
from html import escape
from typing import Any

from mia_edu.activities.stepper.table import table_for
from mia_edu.games.cards import Operation, Play
from mia_edu.games.facts import shown
from mia_edu.games.hand import Hand, Plays
from mia_edu.games.records import Record
from mia_edu.locale import Words, words_for
from mia_edu.teaching.card_art import FONT, number_svg, operation_svg

_FELT = f"background:#0f5a55;color:#fff;font:700 18px {FONT};padding:8px 16px;border-radius:16px"


def sketch(record: Record[Any], words: Words) -> list[tuple[str, list[str]]]:
    return table_for(record).sketch(record.position, words)


def tell(record: Record[Any]) -> str:
    table, words = table_for(record), words_for()
    return "\n".join(
        [table.heading(record.position, words), *table.describe(record.position, words)]
    )


def draw(thing: Any) -> str:
    words = words_for()
    match thing:
        case Operation():
            rows = [_row([operation_svg(thing, words)])]
        case Hand():
            rows = [_row(number_svg(card, words) for card in thing)]
        case Play():
            rows = [_equation(thing, words)]
        case Plays():
            rows = [_equation(play, words) for play in thing] or [
                escape(words("diagnosis.no_play"))
            ]
        case _:
            record = thing if isinstance(thing, Record) else Record(thing)
            rows = [_row(cards, caption) for caption, cards in sketch(record, words)]
    return f'<div style="display:inline-block;{_FELT}">{"".join(rows)}</div>'


def _row(pieces: Iterable[str], caption: str = "") -> str:
    sized = "".join(piece.replace("<svg ", '<svg style="height:84px" ', 1) for piece in pieces)
    label = f'<div style="margin-top:8px">{escape(caption)}</div>' if caption else ""
    layout = "display:flex;flex-wrap:wrap;align-items:center;gap:8px;margin:8px 0;font-size:40px"
    return f'{label}<div style="{layout}">{sized}</div>'


def _equation(play: Play, words: Words) -> str:
    first, second = (
        number_svg(operand.card, words, operand.value if operand.wild else None)
        for operand in (play.first, play.second)
    )
    return _row([first, shown(play.sign), second, f"= {play.fact.result}"])
