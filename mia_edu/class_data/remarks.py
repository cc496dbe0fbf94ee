"""What a teacher should know about a child before reading their figures."""

from statistics import mean

from mia_edu.class_data.report_views import Remark
from mia_edu.class_data.standing import Standing
from mia_edu.locale import Words, language_names
from mia_edu.teaching.needs import SWITCHES, Needs
from mia_edu.teaching.skills import stage_title

_FEWEST_OF_A_SIGN, _LAG = 6, 0.5


def remarks_on(standing: Standing, words: Words) -> list[Remark]:
    remarks: list[Remark] = []
    if standing.is_lost:
        found, questions = standing.lately
        text = words("reports.remarks.lost", found=found, total=questions)
        remarks.append({"kind": "lost", "text": text})
    elif lag := _one_sign_lags(standing, words):
        remarks.append({"kind": "one_sign", "text": lag})
    if seconds := standing.slow_hands:
        text = words("reports.remarks.slow_hands", n=round(seconds))
        if not standing.needs.extra_seconds:
            text += " " + words("reports.remarks.give_time")
        remarks.append({"kind": "slow_hands", "text": text})
    return remarks + needs_remarks(standing.needs, words)


def _one_sign_lags(standing: Standing, words: Words) -> str | None:
    """A skill has both signs, and so can hide a child who adds well and cannot subtract."""
    sums, differences = ([r for fact, r in standing.mastery.latest if s in fact] for s in "+-")
    if (
        min(len(sums), len(differences)) < _FEWEST_OF_A_SIGN
        or abs(mean(sums) - mean(differences)) < _LAG
    ):
        return None
    return words(
        "reports.remarks.one_sign",
        sums=sum(sums),
        all_sums=len(sums),
        differences=sum(differences),
        all_differences=len(differences),
    )


def needs_remarks(needs: Needs, words: Words) -> list[Remark]:
    """Whatever the teacher has set that is not as usual."""
    usual = Needs()
    remarks: list[Remark] = []
    if needs.extra_seconds:
        text = words("reports.remarks.more_time", n=needs.extra_seconds)
        remarks.append({"kind": "more_time", "text": text})
    if needs.skills != usual.skills:
        lowest, highest = (stage_title(stage, words) for stage in (needs.lowest, needs.highest))
        key = "one_stage" if lowest == highest else "range"
        text = words(f"reports.remarks.{key}", lowest=lowest, highest=highest)
        remarks.append({"kind": "range", "text": text})
    if needs.written != usual.written:
        remarks.append({"kind": "written", "text": words("reports.remarks.written")})
    if needs.numbers == "dots":
        remarks.append({"kind": "dots", "text": words("needs.said.dots")})
    said = [words(f"needs.said.{name}") for name in SWITCHES if getattr(needs, name)]
    if needs.numbers == "numerals":
        said.append(words("needs.said.numerals"))
    if name := language_names().get(needs.language):
        said.append(words("needs.said.language", name=name))
    if said:
        remarks.append({"kind": "set", "text": " ".join(said)})
    return remarks
