"""The teacher's choices from the ladder: a child's needs, and a worksheet's skill."""

from functools import cache

from mia_edu.locale import Words, language_names
from mia_edu.server.live_class.teacher.views import FieldOption, FieldView, FormValue, StageOptions
from mia_edu.teaching.needs import MOST_EXTRA_SECONDS, NUMBERS, SWITCHES, USUAL_LANGUAGE, Needs
from mia_edu.teaching.places import WRITTEN
from mia_edu.teaching.skills import LADDER, STAGES, stage_title


@cache
def needs_fields(words: Words) -> list[FieldView]:
    first = {skill.stage: skill.examples[0].written for skill in reversed(LADDER)}
    stages: dict[FormValue, str] = {s: f"{stage_title(s, words)} ({first[s]})" for s in STAGES}
    seconds: dict[FormValue, str] = {
        n: words("teacher.extra_seconds" if n else "teacher.no_extra_seconds", n=n)
        for n in range(MOST_EXTRA_SECONDS + 1)
    }
    written: dict[FormValue, str] = {name: words(f"teacher.written.{name}") for name in WRITTEN}
    choices = {"lowest": stages, "highest": stages, "extra_seconds": seconds, "written": written}
    titles = words.table("teacher.fields") | words.table("needs.fields")
    values = words.table("needs.values")
    choices["language"] = {USUAL_LANGUAGE: values["usual"]}
    choices["language"].update(language_names().items())
    choices["numbers"] = {name: values[name] for name in NUMBERS}
    choices |= {name: {False: values["usual"], True: values[name]} for name in SWITCHES}
    return [
        {
            "name": name,
            "label": titles[name],
            "value": getattr(Needs(), name),
            "options": [{"value": value, "label": label} for value, label in labels.items()],
        }
        for name, labels in choices.items()
    ]


@cache
def skill_options(words: Words) -> list[StageOptions]:
    def options(stage: str) -> list[FieldOption]:
        return [
            {"value": skill.name, "label": f"{skill.title(words)} ({skill.examples[0].written})"}
            for skill in LADDER
            if skill.stage == stage
        ]

    return [{"title": stage_title(stage, words), "options": options(stage)} for stage in STAGES]
