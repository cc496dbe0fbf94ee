"""The files that the teacher's page hands out: reports, PDFs, a child's progress and backups."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from mia_edu import reading
from mia_edu.class_data.class_file import export_class
from mia_edu.class_data.database import FILE_NAME, explained
from mia_edu.class_data.dates import day_of, read_period
from mia_edu.class_data.progress_files import export_pupil
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.sheets import Copy
from mia_edu.class_data.store import Store
from mia_edu.locale import LANGUAGES, Words
from mia_edu.reading import Json
from mia_edu.server.library import Library
from mia_edu.server.live_class.lesson_sheets import sheet_of_lesson
from mia_edu.teaching.levels import SIGN_OF
from mia_edu.teaching.skills import SKILLS

KINDS = (
    "backup",
    "cards",
    "sweets",
    "csv",
    "xlsx",
    "progress",
    "sign-in",
    "worksheets",
    "letters",
    "term",
    "class",
    "homework",
)


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes | Path  # a backup is too large to hold
    printed: Sequence[Copy] = ()  # for the server to store, since the worker does not write


def download(
    store: Store,
    asked: Json,
    words: Words,
    now: float,
    scratch: Path,
    library: Library | None = None,
) -> Download:
    """`asked` has a "kind", and the "class", "pupil", "paper" and "link" that it needs.

    Worksheets may be for some "pupils" and on a "skill" and its "signs" or from a "lesson".
    Letters have a "language". Reports may have a "first" and a "last" day. Homework has a "work".
    """
    # Late, so that only the worker holds the libraries for PDFs and spreadsheets.
    from mia_edu.class_data import printing
    from mia_edu.class_data.exports import export_report
    from mia_edu.server.live_class.teacher.homework_slips import slips_pdf

    kind, paper = reading.choice_field(asked, "kind", KINDS), str(asked.get("paper"))
    title = words(f"teacher.files.{kind}")
    if kind == "backup":
        store.back_up(scratch / FILE_NAME)
        return Download(f"{title} {date.fromtimestamp(now)}.sqlite3", scratch / FILE_NAME)
    if kind in ("cards", "sweets"):
        game, backs = "mia" if kind == "cards" else kind, bool(asked.get("backs"))
        return Download(f"{title}.pdf", printing.cards_pdf(words, paper, game, backs))
    school_class = store.classes.get(str(asked.get("class")))
    pupil = store.pupils.get(str(asked["pupil"])) if asked.get("pupil") else None
    pupil = pupil and replace(pupil, name=store.pupils.label_of(pupil, words))
    # Windows allows none of these in the name of a file.
    stem = re.sub(r'[<>:"/\\|?*]', "_", f"{title} {(pupil or school_class).name}")
    if period := read_period(asked.get("first"), asked.get("last"), words, now):
        stem += f" {period.first or ''}_{day_of(period.end(now))}"
    printed: list[Copy] = []
    if kind == "progress":
        return Download(f"{stem}.json", export_pupil(store, str(asked.get("pupil"))))
    if kind == "class":
        with explained(scratch):
            (scratch / kind).write_bytes(export_class(store, school_class.id))
        return Download(f"{stem}.json", scratch / kind)
    if kind == "sign-in":
        link = str(asked.get("link") or "") or None
        content = printing.sign_in_pdf(store, school_class.id, link, words, paper)
    elif kind == "worksheets" and asked.get("lesson"):
        pupils = [pupil] if pupil else _pupils(store, school_class.id, asked, words)
        sheet = sheet_of_lesson(str(asked["lesson"]), library or Library(), words.lang)
        content = printing.worksheets_pdf(
            store, pupils, words, paper, now, keep=printed.extend, lesson=sheet
        )
    elif kind == "worksheets":
        pupils = [pupil] if pupil else _pupils(store, school_class.id, asked, words)
        skill = SKILLS[reading.choice_field(asked, "skill", SKILLS)] if asked.get("skill") else None
        sign = SIGN_OF.get(str(asked.get("signs")))
        content = printing.worksheets_pdf(
            store, pupils, words, paper, now, skill, sign, printed.extend
        )
    elif kind == "homework":
        content = slips_pdf(store, school_class.id, str(asked.get("work")), words, paper)
    elif kind == "term":
        pupils = [pupil] if pupil else _pupils(store, school_class.id, asked, words)
        content = printing.term_pdf(store, pupils, words, paper, now, period)
    elif kind == "letters":
        words = Words(reading.as_choice(asked.get("language") or words.lang, "language", LANGUAGES))
        pupils = [pupil] if pupil else _pupils(store, school_class.id, asked, words)
        content = printing.letters_pdf(store, pupils, words, paper, now)
    else:
        only = pupil.id if pupil else None
        content = export_report(store, school_class.id, kind, words, now, only, period)
        return Download(f"{stem}.{kind}", content)
    return Download(f"{stem}.pdf", content, printed)


def _pupils(store: Store, class_id: str, asked: Json, words: Words) -> list[Pupil]:
    pupils = store.pupils.labelled(class_id, words)
    if asked.get("pupils") is None:
        return pupils
    return [pupil for pupil in pupils if pupil.id in reading.list_field(asked, "pupils")]
