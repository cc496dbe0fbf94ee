"""A card for each child, with the class code and their picture password."""

import segno

from mia_edu.class_data.classes import SchoolClass
from mia_edu.class_data.printing.paper import GREY, Paper
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.teaching.avatars import avatar_name, avatar_svg

MAX_URL = 200
_WIDTH, _HEIGHT = 94, 64


def sign_in_pdf(store: Store, class_id: str, url: str | None, words: Words, paper: str) -> bytes:
    """Children who have no password yet are given one. `url` is where they join, if it is known."""
    if url and len(url) > MAX_URL:
        raise MiaError("print.long_url", limit=MAX_URL)
    school_class = store.classes.get(class_id)
    if not store.pupils.of(class_id):
        raise MiaError("print.nobody")
    with Paper(paper, words("print.sign_in.title", title=school_class.name), words) as sheet:
        for x, y, pupil in sheet.placed(store.pupils.with_passwords(class_id), _WIDTH, _HEIGHT):
            own = store.answers.needs(pupil.id).words(words)
            _child(sheet, x, y, pupil, school_class, own)
            _way_in(sheet, x, y, school_class.code, url, own)
        return sheet.finish()


def _child(
    sheet: Paper, x: float, y: float, pupil: Pupil, school_class: SchoolClass, words: Words
) -> None:
    sheet.box(x, y, _WIDTH, _HEIGHT, cut=True)
    sheet.picture(x + 5, y + 4, 15, avatar_svg(pupil.picture, words))
    sheet.name(x + 23, y + 12, pupil.name, 6.5, room=66)
    sheet.text(x + 23, y + 17.5, school_class.name, 3.6, room=66, colour=GREY)
    sheet.text(x + 5, y + 27, words("print.sign_in.password"), 3.4, colour=GREY)
    sheet.box(x + 5, y + 29, 56, 25, radius=3)
    for index, picture in enumerate(pupil.password):
        left = x + 7.5 + 17.5 * index
        sheet.picture(left, y + 31, 16, avatar_svg(picture, words))
        label = f"{index + 1}. {avatar_name(picture, words)}"
        sheet.text(left + 8, y + 51.3, label, 2.9, room=16.5, centred=True)


def _way_in(sheet: Paper, x: float, y: float, code: str, url: str | None, words: Words) -> None:
    middle, top = x + 77, y + (51 if url else 38)
    if url:
        sheet.squares(middle - 11.5, y + 21, 23, segno.make_qr(url).matrix)
        sheet.text(x + 5, y + 60, url, 3.2, room=84)
    sheet.text(middle, top - 2, words("print.sign_in.code"), 2.8, 26, centred=True, colour=GREY)
    sheet.text(middle, top + 3.5, f"{code[:3]} {code[3:]}", 6, room=26, centred=True)
