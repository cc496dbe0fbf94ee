"""What the teacher chooses from."""

from mia_edu.activities.routine.tile import PICTURES
from mia_edu.activities.routine.views import RoutineOption, RoutineStage
from mia_edu.locale import Words
from mia_edu.teaching.skill_art import stage_svg
from mia_edu.teaching.skills import LADDER, STAGES, Skill, stage_title
from mia_edu.teaching.tile_art import TileArt, framed


def kinds(words: Words) -> list[RoutineOption]:
    return [
        {
            "name": name,
            "title": words(f"routine.{name}.title"),
            "detail": words(f"routine.{name}.about"),
            "svg": framed(draw(TileArt(words))),
        }
        for name, draw in PICTURES.items()
    ]


def _option(skill: Skill, words: Words) -> RoutineOption:
    return {"name": skill.name, "title": skill.title(words), "detail": skill.examples[0].written}


def stages(words: Words) -> list[RoutineStage]:
    return [
        {
            "title": stage_title(stage, words),
            "svg": stage_svg(stage),
            "skills": [_option(skill, words) for skill in LADDER if skill.stage == stage],
        }
        for stage in STAGES
    ]
