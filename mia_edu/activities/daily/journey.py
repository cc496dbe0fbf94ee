"""A child's map, calendar and certificate. They show what has been done, and never what has not."""

from datetime import date
from html import escape

from mia_edu.activities.daily.views import MapSkill, MapStage
from mia_edu.locale import Words
from mia_edu.teaching.card_art import FONT, INK
from mia_edu.teaching.mastery import DAY, Mastery
from mia_edu.teaching.skill_art import stage_svg
from mia_edu.teaching.skill_mastery import SkillState
from mia_edu.teaching.skills import LADDER, STAGES, Skill, stage_title
from mia_edu.teaching.tile_art import GOLD

_CALENDAR_DAYS = 35
_SKILLS_NAMED = 2
STAR = "M0-10 3-3.7 9.7-3 4.7 1.7 6 8.4 0 5-6 8.4-4.7 1.7-9.7-3-3-3.7z"


def secure_skills(mastery: Mastery, now: float) -> list[Skill]:
    return [skill for skill in LADDER if mastery.skills[skill].state(now) == "secure"]


def _star(mastery: Mastery, skill: Skill, now: float) -> SkillState:
    """An outline is for a skill that is on its way, and not for one that has only been asked."""
    record = mastery.skills[skill]
    if record.state(now) == "secure":
        return "secure"
    begun = 2 * record.lately_right > len(record.latest)
    return "learning" if begun or mastery.is_likely(skill) else "new"


def stages_of(mastery: Mastery, among: list[Skill], now: float, words: Words) -> list[MapStage]:
    """The child's face stands where they are, within the range that they are asked."""
    rung = mastery.standing_at(now).rung if mastery.is_placed else 0
    here = min(among, key=lambda skill: abs(skill.rung - rung)).stage
    stages: list[MapStage] = []
    for stage in STAGES:
        skills: list[MapSkill] = [
            {"label": skill.title(words), "state": _star(mastery, skill, now)}
            for skill in LADDER
            if skill.stage == stage
        ]
        title, stars = stage_title(stage, words), sum(s["state"] == "secure" for s in skills)
        label = words("daily.stage", title=title, n=stars, total=len(skills))
        svg = stage_svg(stage)
        stages.append(
            {"title": title, "label": label, "svg": svg, "skills": skills, "here": stage == here}
        )
    return stages


def practised_lately(mastery: Mastery, now: float) -> list[float]:
    began = (sitting.began for sitting in mastery.sittings if sitting.questions)
    return [at for at in began if now - at < _CALENDAR_DAYS * DAY]


def days_practised(mastery: Mastery) -> int:
    # Windows has no local time for the first hours of 1970, where a tablet's dead clock starts.
    began = (max(sitting.began, 2 * DAY) for sitting in mastery.sittings if sitting.questions)
    return len(set(map(date.fromtimestamp, began)))


def _line(y: int, size: int, text: str, fill: str = INK) -> str:
    size = min(size, round(1150 / max(1, len(text))))
    return f'<text x="421" y="{y}" font-size="{size}" fill="{fill}">{escape(text)}</text>'


def certificate_svg(mastery: Mastery, name: str, face: str, now: float, words: Words) -> str:
    """A page on its side. With no name, it has a line to write one on."""
    lines = [words("daily.certificate.days", n=days_practised(mastery))]
    if right := sum(sitting.found for sitting in mastery.sittings):
        lines.append(words("daily.certificate.right", n=right))
    if fluent := sum(record.is_fluent(now) for record in mastery.facts.values()):
        lines.append(words("daily.certificate.facts", n=fluent))
    if secure := secure_skills(mastery, now):
        lines.append(words("daily.certificate.skills", n=len(secure)))
        lines.append(" · ".join(skill.title(words) for skill in secure[-_SKILLS_NAMED:]))
    stars = "".join(
        f'<path d="{STAR}" transform="translate({421 + side * x} {y})scale({size})" fill="{GOLD}" '
        'stroke="#c9950f" stroke-width=".8"/>'
        for x, y, size in (
            (110, 215, 3),
            (180, 230, 2.2),
            (235, 250, 1.5),
            (345, 80, 2),
            (345, 515, 2),
        )
        for side in (-1, 1)
    )
    written = _line(365, 56, name, "#17756a") if name else ""
    top = 414 + 14 * (5 - len(lines))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 842 595" role="img" '
        f'aria-label="{escape(" ".join([name, *lines]))}" font-family="{FONT}" font-weight="700" '
        'text-anchor="middle"><rect x="22" y="22" width="798" height="551" rx="30" fill="#fff" '
        'stroke="#17756a" stroke-width="14"/><rect x="42" y="42" width="758" height="511" rx="16" '
        f'fill="none" stroke="{GOLD}" stroke-width="5"/>{stars}'
        + _line(130, 68, words("daily.certificate.title"), "#c23d2e")
        + face.replace("<svg ", '<svg x="351" y="155" width="140" height="140" ', 1)
        + f'{written}<path d="M200 382H642" stroke="{GOLD}" stroke-width="4"/>'
        + "".join(_line(top + 30 * place, 24, line) for place, line in enumerate(lines))
        + "</svg>"
    )
