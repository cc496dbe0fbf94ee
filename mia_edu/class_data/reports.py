"""Reports on a class or a child, as data for the teacher's page and for spreadsheets."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict
from itertools import chain
from typing import cast

from mia_edu.class_data.dates import ALWAYS, Period, day_of, short_date
from mia_edu.class_data.groups import focus_title, groups_of, weak_facts
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.remarks import remarks_on
from mia_edu.class_data.report_views import (
    Growth,
    NeedsView,
    Place,
    PupilLine,
    Report,
    ReportSummary,
    SlipLine,
    Tally,
    WeekLine,
)
from mia_edu.class_data.skill_lines import class_stages, pupil_stages
from mia_edu.class_data.standing import Outcomes, Standing, Week, fact_sureness, monday_of
from mia_edu.class_data.store import Store
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.teaching.asked import asked_in_words, given_in_words
from mia_edu.teaching.diagnosis import SLIPS
from mia_edu.teaching.mastery import FACTS, Mastery, Mistake, State
from mia_edu.teaching.mastery_grid import BLOCKS, FILLS, FactStanding, GridView, grid_of, grid_view
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.skills import LADDER, Skill

_PLACES = {fact: place for place, fact in enumerate(FACTS)}
# For `deepcopy`: a skill is equal only to itself.
_SKILLS_AS_THEY_ARE = {id(skill): skill for skill in LADDER}


def standing_of(store: Store, pupil: Pupil, now: float, period: Period = ALWAYS) -> Standing:
    """As it was on the period's last day. No summary helps with that: the log is gone through."""
    needs = store.answers.needs(pupil.id)
    if not period:
        return Standing(pupil, store.answers.for_report(pupil.id), now, needs)
    answers, start, end = store.answers.read(pupil.id), period.start, period.end(now)
    mastery = Mastery((each for each in answers if each.at < start), needs.extra_seconds)
    before = Standing(pupil, deepcopy(mastery, _SKILLS_AS_THEY_ARE.copy()), start, needs)
    for answer in answers:
        if start <= answer.at <= end:
            mastery.add(answer)
    return Standing(pupil, mastery, end, needs, before)


def standings_of(
    store: Store,
    class_id: str,
    words: Words,
    now: float,
    only: str | None = None,
    period: Period = ALWAYS,
) -> list[Standing]:
    """Each child of a class, or only the one with this id."""
    wanted = store.pupils.get(only).id if only else None
    listed = store.pupils.labelled(class_id, words, guests=bool(only))
    pupils = [pupil for pupil in listed if wanted in (None, pupil.id)]
    return [standing_of(store, pupil, now, period) for pupil in pupils]


def class_report(
    store: Store, class_id: str, words: Words, now: float, period: Period = ALWAYS
) -> Report:
    name = store.classes.get(class_id).name
    standings = standings_of(store, class_id, words, now, period=period)
    started = sum(bool(each.questions) for each in standings)
    grid = grid_of(lambda fact: _class_cell(standings, started, fact, words), words)
    stages = class_stages(standings, words)
    return {"name": name, "grid": grid, "stages": stages, **summary(standings, words)}


def pupil_report(
    store: Store, pupil_id: str, words: Words, now: float, period: Period = ALWAYS
) -> Report:
    pupil = store.pupils.get(pupil_id)
    (standing,) = standings_of(store, pupil.class_id, words, now, pupil.id, period)
    return {
        "name": standing.pupil.name,
        "grid": _pupil_grid(standing, words),
        "stages": pupil_stages(standing, words),
        **summary([standing], words),
    }


def summary(standings: Sequence[Standing], words: Words) -> ReportSummary:
    """The parts that a class's report and a child's have in common."""
    totals = _tally([each.outcomes for each in standings])
    started = [each for each in standings if each.questions]
    growth, weeks = _growth(started), _weeks(standings, len(started), words)
    if weeks and weeks[-1]["monday"] == monday_of(day_of(standings[0].now)).isoformat():
        # This week has not ended, so it shows today's figures, which allow for what has faded.
        weeks[-1]["fluent"], weeks[-1]["secure"] = growth["fluent"], growth["secure"]
    return {
        "totals": totals,
        "counted": _counted(totals, len(standings) - len(started), words),
        "growth": growth,
        "pupils": [_pupil_line(each, words) for each in standings],
        "weeks": weeks,
        "slips": _slips(standings, words),
        "next": groups_of(standings, words),
        "weak": weak_facts(standings),
    }


def _tally(counts: Sequence[Outcomes]) -> Tally:
    found, helped, wrong, missed = map(sum, zip((0, 0, 0, 0), *counts, strict=True))
    tried = found + helped + wrong
    return {
        "answers": tried,
        "found": found,
        "helped": helped,
        "wrong": wrong,
        "missed": missed,
        "right": round(100 * found / tried) if tried else None,
    }


def _counted(totals: Tally, not_started: int, words: Words) -> str:
    """What the figures are figures of."""
    sentences = (
        ("questions", totals["answers"]),
        ("missed", totals["missed"]),
        ("not_started", not_started if totals["answers"] else 0),
    )
    said = (words(f"reports.counted.{k}", n=n, found=totals["found"]) for k, n in sentences if n)
    return " ".join(said)


def _mean(values: Sequence[int]) -> float:
    return round(sum(values) / max(1, len(values)), 1)


def _growth(started: Sequence[Standing]) -> Growth:
    climbed = [each.climbed for each in started if each.climbed is not None]
    return {
        "started": len(started),
        "fluent": _mean([each.fluent for each in started]),
        "secure": _mean([len(each.secure) for each in started]),
        "climbed": _mean(climbed) if climbed else None,
    }


def states_of(standings: Sequence[Standing], fact: Fact) -> Counter[str]:
    place = _PLACES[fact]
    return Counter([each.grid[place] for each in standings])


def _pupil_grid(standing: Standing, words: Words) -> GridView:
    """Each cell that has been tried notes how sure its verdict is."""
    grid = grid_view(standing.mastery, standing.now, words, counts=True)
    for block in grid["blocks"]:
        for cell, fact in zip(chain(*block["rows"]), chain(*BLOCKS[block["name"]]), strict=True):
            if cell["state"] != "new":
                sureness = fact_sureness(standing.mastery[fact], standing.now)
                cell["note"] += ". " + words(f"reports.sureness.{sureness}")
    return grid


def _class_cell(
    standings: Sequence[Standing], started: int, fact: Fact, words: Words
) -> FactStanding:
    states = states_of(standings, fact)
    tried = len(standings) - states["new"]
    if not tried:
        state: State = "new"
    elif 3 * states["weak"] >= tried:
        state = "weak"
    else:
        state = "fluent" if 4 * states["fluent"] >= 3 * started else "learning"
    fill = sum(FILLS[name] * states[name] for name in FILLS) / max(1, started)
    note = words("reports.class_cell", **{name: states[name] for name in FILLS})
    return {"state": state, "fill": round(fill, 2), "note": note}


def needs_view(needs: Needs) -> NeedsView:
    return cast("NeedsView", asdict(needs))


def _pupil_line(standing: Standing, words: Words) -> PupilLine:
    pupil, slips = standing.pupil, _by_kind([standing])
    needs = standing.needs
    return {
        "id": pupil.id,
        "name": pupil.name,
        "picture": pupil.picture,
        "group": pupil.group,
        "groups": list(pupil.groups),
        **_tally([standing.outcomes]),
        "fluent": standing.fluent,
        "of": len(FACTS),
        "weak": [fact.written for fact in standing.weak],
        "last": standing.last.isoformat() if standing.last else None,
        "slip": _slip_label(next(iter(slips)), words) if slips else None,
        "next": focus_title(standing.focus, words),
        "sureness": standing.focus_sureness,
        "secure": len(standing.secure),
        "began": _place(standing.began_at, words),
        "place": _place(standing.place, words),
        "climbed": standing.climbed,
        "needs": needs_view(needs),
        "remarks": remarks_on(standing, words),
    }


def _place(skill: Skill | None, words: Words) -> Place | None:
    return {"skill": skill.name, "title": skill.title(words), "rung": skill.rung} if skill else None


def _weeks(standings: Sequence[Standing], started: int, words: Words) -> list[WeekLine]:
    """Each week in which anybody answered, with means over the children who have started."""
    latest = {
        each.pupil.id: Week(each.before.outcomes, each.before.fluent, len(each.before.secure))
        for each in standings
        if each.before
    }
    weeks: list[WeekLine] = []
    for monday in sorted({monday for each in standings for monday in each.weeks}):
        played = {each.pupil.id: each.weeks[monday] for each in standings if monday in each.weeks}
        latest |= played
        weeks.append(
            {
                "monday": monday.isoformat(),
                "label": short_date(monday, words),
                "children": len(played),
                **_tally([week.outcomes for week in played.values()]),
                "fluent": round(sum(week.fluent for week in latest.values()) / (started or 1), 1),
                "secure": round(sum(week.secure for week in latest.values()) / (started or 1), 1),
            }
        )
    return weeks


def _by_kind(standings: Sequence[Standing]) -> dict[str, list[tuple[str, Mistake]]]:
    """Recent mistakes with whose they are, the commonest kind first."""
    by_kind: defaultdict[str, list[tuple[str, Mistake]]] = defaultdict(list)
    for each in standings:
        for made in each.mistakes:
            by_kind[str(made.slip) if made.slip in SLIPS else "other"].append((each.pupil.id, made))
    return dict(sorted(by_kind.items(), key=lambda kind: (kind[0] == "other", -len(kind[1]))))


def _slip_label(kind: str, words: Words) -> str:
    return words(f"diagnosis.slips.{kind}" if kind in SLIPS else "reports.other_slip")


def _slips(standings: Sequence[Standing], words: Words) -> list[SlipLine]:
    """Each with its commonest example."""
    names = {each.pupil.id: each.pupil.name for each in standings}
    slips: list[SlipLine] = []
    for kind, mistakes in _by_kind(standings).items():
        (asked, given), _ = Counter((m.asked, m.given) for _, m in mistakes).most_common(1)[0]
        who = Counter(pupil_id for pupil_id, _ in mistakes).most_common()
        slips.append(
            {
                "slip": kind,
                "label": _slip_label(kind, words),
                "advice": words(f"reports.slips.{kind}"),
                "count": len(mistakes),
                "pupils": [names[pupil_id] for pupil_id, _ in who],
                "asked": asked,
                "given": given,
                "example": _example(asked, given, kind, words),
            }
        )
    return slips


def _example(asked: str | None, given: str | None, slip: str, words: Words) -> str:
    if not asked or not given:
        return ""
    key = "reports.example_card" if "/" in asked else "reports.example_question"
    return words(key, asked=asked_in_words(asked, slip, words), given=given_in_words(given))
