"""A term report: one page for each child, with the teacher's comment."""

from collections.abc import Sequence

from mia_edu.class_data.dates import Period
from mia_edu.class_data.printing.letters import HEADING, head_and_foot
from mia_edu.class_data.printing.paper import GREY, SHEET_HEIGHT, SHEET_WIDTH, Paper
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.reports import standing_of
from mia_edu.class_data.standing import Standing
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.locale import Words, unbroken
from mia_edu.teaching.skill_mastery import SkillState
from mia_edu.teaching.skills import LADDER, STAGES, Skill, stage_title

_PROSE, _SMALL, _ROW, _MOST_LINES = 4, 3, 9.6, 8
# Each state's colour, and how much of its ring is filled.
_DISCS: dict[SkillState, tuple[str, float]] = {
    "secure": (HEADING, 1),
    "learning": ("#b8860b", 0.5),
    "weak": ("#c8402f", 0.25),
    "new": (GREY, 0),
}
# Where the table's columns begin, and where each part of the page does.
_THEN, _NOW, _VERDICT = 72, 106, 140
_TABLE, _NEXT, _COMMENT = 76, 175, 199


def term_pdf(
    store: Store, pupils: Sequence[Pupil], words: Words, paper: str, now: float, period: Period
) -> bytes:
    """In each child's own language, if they have one. The teacher's notes are not printed.

    The curriculum is the class's, and so goes by the teacher's language on every page.
    """
    if not pupils:
        raise MiaError("print.nobody")
    standings = [standing_of(store, pupil, now, period) for pupil in pupils]
    title = store.classes.get(pupils[0].class_id).name
    comments = [store.notes.comment(pupil.id, period, now) for pupil in pupils]
    with Paper(paper, words("term.title"), words) as page:
        for standing, comment in zip(standings, comments, strict=True):
            own = standing.needs.words(words)
            subject = own("term.subject", title=title, dates=period.in_words(own, now))
            head_and_foot(page, standing.pupil, subject, own)
            _report(page, standing, comment.text if comment else "", own, words)
            page.end_page()
        return page.finish()


def _report(page: Paper, standing: Standing, comment: str, words: Words, school: Words) -> None:
    x, top = page.sheet_corner

    def section(left: float, y: float, name: str, text: str, room: float, tallest: float) -> None:
        page.text(left, top + y, words(f"term.headings.{name}"), 5.2, room, colour=HEADING)
        page.paragraph(left, top + y + 2, unbroken(text), _PROSE, room, tallest)

    section(x, 31, "began", _began(standing, words), 78, 37)
    section(x + 86, 31, "now", _reached(standing, words), 94, 37)
    section(x, _TABLE, "curriculum", "", _THEN - 4, 1)
    _table(page, x, top + _TABLE, standing, words, school)
    section(x, _NEXT, "next", _next(standing, words), SHEET_WIDTH, 15)
    section(x, _COMMENT, "comment", "", SHEET_WIDTH, 1)
    page.box(x, top + _COMMENT + 3, SHEET_WIDTH, 40, radius=3)
    if comment.count("\n") >= _MOST_LINES:
        comment = comment.replace("\n", " ")
    page.paragraph(x + 4, top + _COMMENT + 5, comment, _PROSE, SHEET_WIDTH - 8, 36)
    for line in range(1, 4) if not comment else ():
        page.line(x + 4, top + _COMMENT + 4 + 11 * line, SHEET_WIDTH - 8)
    small_print = words("term.small_print" if words == school else "term.small_print_translated")
    page.paragraph(x, top + SHEET_HEIGHT - 10.5, small_print, 2.5, 104, 14)


def _known(standing: Standing, words: Words) -> list[str]:
    """A child who has worked only on paper may know much by heart, so no zero is printed."""
    counts = {"by_heart": standing.fluent, "secure": len(standing.secure)}
    return [words(f"term.{key}", n=n) for key, n in counts.items() if n]


def _state(standing: Standing, skill: Skill) -> SkillState:
    """A family must not read that a child needs help with what was asked to find their place."""
    state, record = standing.skills[skill], standing.mastery.skills[skill]
    is_slight = record.sureness(standing.now) == "low" and record.right < record.questions
    is_doubtful = state == "weak" or is_slight
    return "new" if is_doubtful and standing.is_over_head(skill) else state


def _began(standing: Standing, words: Words) -> str:
    before, skill = standing.before, standing.began_at
    if before and before.questions:
        place = _place(before, before.place, "term.stood", words)
        return "\n".join([place, *_known(before, words)])
    if not standing.questions:
        return words("term.no_answers")
    return f"{words('term.first_answers')}\n{_place(standing, skill, 'term.placed', words)}"


def _highest_asked(standing: Standing) -> Skill:
    return next((s for s in reversed(LADDER) if standing.skills[s] != "new"), LADDER[0])


def _place(standing: Standing, skill: Skill | None, key: str, words: Words) -> str:
    """The estimate may run ahead of anything that was asked, but a family is not told so."""
    if skill is None:
        return words("term.unplaced")
    skill = min(skill, _highest_asked(standing), key=lambda each: each.rung)
    return words(key, skill=skill.title(words), stage=stage_title(skill.stage, words))


def _reached(standing: Standing, words: Words) -> str:
    if not standing.questions:
        return words("term.no_answers")
    said = [_place(standing, standing.place, "term.stood", words), *_known(standing, words)]
    if standing.fluent and (extra := standing.needs.extra_seconds):
        said.append(words("letter.more_time", n=extra))
    found, helped, wrong, _ = standing.outcomes
    if not (asked := found + helped + wrong):
        return "\n".join([*said, words("term.away")])
    days = words("reports.on_days", n=standing.days)
    return "\n".join([*said, words("term.worked", n=asked, days=days, found=found)])


def _table(
    page: Paper, x: float, y: float, standing: Standing, words: Words, school: Words
) -> None:
    before = standing.before if standing.before and standing.before.questions else None
    columns = (
        [(_THEN, "then", before), (_NOW, "now", standing)] if before else [(_NOW, "now", standing)]
    )
    for left, name, _ in columns:
        page.text(x + left, y, words(f"term.columns.{name}"), _SMALL, 30, colour=GREY)
    y += 2.5
    for stage in STAGES:
        skills = [skill for skill in LADDER if skill.stage == stage]
        page.line(x, y, SHEET_WIDTH)
        page.text(x, y + 4.4, stage_title(stage, words), 3.7, _THEN - 4)
        about = f"{skills[-1].examples[0].written}  ·  {school(f'term.standards.{stage}')}"
        page.text(x, y + 8.2, about, 2.7, _THEN - 4, colour=GREY)
        for left, _, then in columns:
            for place, skill in enumerate(skills):
                page.disc(x + left + 2 + 5 * place, y + _ROW / 2, 1.9, *_DISCS[_state(then, skill)])
        page.text(
            x + _VERDICT, y + 6, _verdict(standing, skills, words), 3.4, SHEET_WIDTH - _VERDICT
        )
        y += _ROW
    page.line(x, y, SHEET_WIDTH)
    page.text(x, y + 5.5, words("term.key"), _SMALL, 42, colour=GREY)
    for place, (state, disc) in enumerate(_DISCS.items()):
        page.disc(x + 48 + 34 * place, y + 4.5, 1.6, *disc)
        name = words("term.not_seen" if state == "new" else f"reports.skill_states.{state}")
        page.text(x + 51 + 34 * place, y + 5.5, name, _SMALL, 28, colour=GREY)


def _verdict(standing: Standing, skills: Sequence[Skill], words: Words) -> str:
    """What a child leapt over is not counted as secure, and must not read as a failure."""
    states = {skill: _state(standing, skill) for skill in skills}
    if secure := [*states.values()].count("secure"):
        return words("term.verdicts.secure", n=secure, total=len(skills))
    # A count, and no estimate, wherever there is something to count.
    if seen := [standing.mastery.skills[s] for s in skills if states[s] != "new"]:
        right, asked = sum(each.right for each in seen), sum(each.questions for each in seen)
        return words("term.verdicts.begun", n=right, total=asked)
    is_leapt = skills[-1].rung < _highest_asked(standing).rung and not standing.is_lost
    is_likely = is_leapt and all(map(standing.mastery.is_likely, skills))
    return words("term.verdicts.likely" if is_likely else "term.not_seen")


def _next(standing: Standing, words: Words) -> str:
    skill, why = standing.focus.skill, standing.focus.why
    if skill is None:
        return words(f"term.next.{why}")
    examples = words.join((fact.written for fact in skill.examples), "or")
    return words(f"term.next.{why}", skill=skill.title(words), examples=examples)
