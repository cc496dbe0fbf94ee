"""Homework slips to cut out: a child's name, a QR code and what the family is to do."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap

import segno

from mia_edu.class_data.printing.paper import GREY, Paper
from mia_edu.class_data.pupils import Pupil
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.teaching.avatars import avatar_svg

_WIDTH, _HEIGHT, _QR = 188, 64, 52
_ROOM = _WIDTH - _QR - 18


@dataclass(frozen=True)
class HomeworkSlip:
    pupil: Pupil
    title: str
    link: str
    words: Words


def homework_pdf(slips: Sequence[HomeworkSlip], words: Words, paper: str) -> bytes:
    if not slips:
        raise MiaError("print.nobody")
    with Paper(paper, words("teacher.files.homework"), words) as page:
        for x, y, slip in page.placed(slips, _WIDTH, _HEIGHT):
            _slip(page, x, y, slip)
        return page.finish()


def _slip(page: Paper, x: float, y: float, slip: HomeworkSlip) -> None:
    words = slip.words
    page.box(x, y, _WIDTH, _HEIGHT, cut=True)
    page.picture(x + 5, y + 4, 15, avatar_svg(slip.pupil.picture, words))
    page.name(x + 23, y + 11.5, slip.pupil.name, 6.5, room=_ROOM - 18)
    title = words("plan.slip.title", title=slip.title)
    page.text(x + 23, y + 17.5, title, 3.8, room=_ROOM - 18, colour=GREY)
    steps = words("plan.slip.steps", save=words("progress.labels.download"))
    page.paragraph(x + 5, y + 21, steps, 3.9, _ROOM, tallest=24)
    page.squares(x + _WIDTH - _QR - 6, y + 6, _QR, segno.make_qr(slip.link, error="l").matrix)
    across = max(75, len(slip.link) // 5 + 1)
    for place, line in enumerate(wrap(slip.link, across, break_on_hyphens=False)):
        page.text(x + 5, y + 49 + 3.1 * place, line, 2.8 * 75 / across, room=_ROOM, colour=GREY)
