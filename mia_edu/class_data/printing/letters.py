"""A page for each family: what their child can do, what comes next, and a game to play."""

from collections.abc import Sequence

from mia_edu.class_data.dates import day_of, full_date
from mia_edu.class_data.printing.example import worked_example
from mia_edu.class_data.printing.paper import GREY, SHEET_HEIGHT, SHEET_WIDTH, Paper
from mia_edu.class_data.printing.questions import skill_for
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.reports import standing_of
from mia_edu.class_data.standing import Standing
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.games.facts import Fact
from mia_edu.locale import Words, unbroken
from mia_edu.teaching.avatars import avatar_svg
from mia_edu.teaching.skill_art import stage_svg
from mia_edu.teaching.skills import Skill

_SKILLS_SHOWN = 4
_PROSE, HEADING = 4.5, "#1b8577"
# Their stage's game would be too hard for them.
_OWN_GAMES = {"whole-hundreds": "first-hundreds", "hundreds-more": "first-hundreds"}


def letters_pdf(
    store: Store, pupils: Sequence[Pupil], words: Words, paper: str, now: float
) -> bytes:
    """A child who has a language of their own gets their letter in it."""
    if not pupils:
        raise MiaError("print.nobody")
    standings = [standing_of(store, pupil, now) for pupil in pupils]
    with Paper(paper, words("letter.title"), words) as page:
        for standing in standings:
            _letter(page, standing, standing.needs.words(words))
            page.end_page()
        return page.finish()


def _letter(page: Paper, standing: Standing, words: Words) -> None:
    x, top = page.sheet_corner
    head_and_foot(page, standing.pupil, words("letter.subject"), words)
    today = full_date(day_of(standing.now), words)
    page.text(x + SHEET_WIDTH - 24, top + 17, today, 3.6, colour=GREY)
    y = page.paragraph(x, top + 24, _opening(standing, words), _PROSE, SHEET_WIDTH)

    def section(y: float, title: str, text: str) -> float:
        page.text(x, y + 10.5, title, 5.6, room=SHEET_WIDTH, colour=HEADING)
        return page.paragraph(x, y + 12.5, unbroken(text), _PROSE, SHEET_WIDTH)

    said, shown = _can_do(standing, words)
    if said:
        y = section(y, words("letter.can_do"), said)
    for skill in shown:
        page.picture(x + 2, y + 0.7, 9, stage_svg(skill.stage), tallest=6)
        page.text(x + 14, y + 5.3, skill.title(words), _PROSE, room=88)
        for place, fact in enumerate(_got_right(standing, skill)):
            page.text(x + 106 + 38 * place, y + 5.3, fact.equation, _PROSE, colour=GREY)
        y += 7

    skill, why = skill_for(standing), standing.focus.why
    y = section(y, words("letter.next"), words(f"letter.why.{why}", skill=skill.title(words)))
    y = worked_example(page, x, y + 2, skill.examples[0], standing.needs.written, words)
    game = f"letter.games.{_OWN_GAMES.get(skill.name, skill.stage)}"
    y = section(y, words("letter.game", title=words(f"{game}.title")), words(f"{game}.rules"))
    page.paragraph(x, y + 4, words("letter.closing"), _PROSE, SHEET_WIDTH)


def head_and_foot(page: Paper, pupil: Pupil, subject: str, words: Words) -> None:
    """The name stands once, at the top, where a line can take its place if no font has it."""
    x, top = page.sheet_corner
    page.picture(x, top, 20, avatar_svg(pupil.picture, words))
    page.name(x + 24, top + 10, pupil.name, 8, room=130)
    page.text(x + 24, top + 17, subject, 4.4, room=SHEET_WIDTH - 24, colour=GREY)
    page.line(x + SHEET_WIDTH - 70, top + SHEET_HEIGHT - 3, 70)
    page.text(x + SHEET_WIDTH - 70, top + SHEET_HEIGHT + 1, words("letter.signed"), 3, colour=GREY)


def _got_right(standing: Standing, skill: Skill) -> list[Fact]:
    """The child's own latest sum and difference, so that no family is told more than is true."""
    latest = standing.mastery.skills[skill].latest
    by_sign = {fact.sign: fact for fact in (Fact.parse(text) for text, right, _ in latest if right)}
    return [by_sign[sign] for sign in sorted(by_sign)]


def _opening(standing: Standing, words: Words) -> str:
    said = [words("letter.about")]
    if standing.questions:
        days = words("reports.on_days", n=standing.days)
        said.append(words("letter.practised", n=standing.questions, days=days))
    return f"{words('letter.greeting')}\n{' '.join(said)}"


def _can_do(standing: Standing, words: Words) -> tuple[str, list[Skill]]:
    """Only what the answers have shown, and never the estimate. The skills follow the text."""
    said, extra = [], standing.needs.extra_seconds
    if standing.fluent:
        said.append(words("letter.by_heart", n=standing.fluent))
        said += [words("letter.more_time", n=extra)] * bool(extra)
    shown = standing.secure
    if shown:
        key = "secure" if len(shown) <= _SKILLS_SHOWN else "most_advanced"
        said.append(words(f"letter.{key}", n=len(shown)))
    else:
        shown = [
            skill
            for skill, record in standing.mastery.skills.items()
            if 2 * record.lately_right > len(record.latest)
        ]
        said += [words("letter.begun")] * bool(shown)
    return " ".join(said), shown[-_SKILLS_SHOWN:]
