"""The next table: what the teacher has fixed, what the child has chosen, and what adapts."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from mia_edu import reading
from mia_edu.activities.solitaire.views import MenuOption, MenuRow, TableMenu
from mia_edu.errors import IllegalMoveError
from mia_edu.games.chance import draw_seed
from mia_edu.games.solitaire.dealer import SIZES
from mia_edu.games.solitaire.shape import CORNER_RULES
from mia_edu.locale import Words
from mia_edu.presenting.deck_choices import DeckChoices
from mia_edu.presenting.given_record import record_setting
from mia_edu.presenting.settings import Setting, choice, flag
from mia_edu.reading import Json
from mia_edu.teaching.deck_choice import choose_focus, next_step, step_to_enjoy
from mia_edu.teaching.levels import LEVELS, SIGN_CHOICES
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.skills import STAGES
from mia_edu.teaching.solitaire_deals import (
    DIFFICULTIES,
    SHORT_SEEDS,
    Recipe,
    level_for,
)
from mia_edu.teaching.stage_decks import DECK_STAGES, facts_of, stage_view

# A setting left as None is the child's to choose.
SETTINGS: Mapping[str, Setting] = {
    "size": choice(*SIZES, default=None),
    "difficulty": choice(*DIFFICULTIES, default=None),
    "level": choice(*LEVELS, default=None),
    "stage": choice(*DECK_STAGES, default=None),
    "signs": choice(*SIGN_CHOICES, default=None),
    "corners": choice(*CORNER_RULES, default=None),
    "code": Setting(None, lambda text, _: Recipe.from_code(text).code),
    "record": record_setting("solitaire"),
    "hints": flag(True),
    "clock": flag(False),
    "tutorial": Setting(None, flag(False).read, (True, False)),
    # One table that ends a sitting, with no menu and no next table.
    "finale": replace(flag(False), in_link=False),
    # The sitting's cap, which stands in for the teacher's.
    "highest": replace(choice(*STAGES, default=None), in_link=False),
}
# With no level or stage, the table follows the child's mastery.
_AT_FIRST: Json = {
    "size": 3,
    "difficulty": "easy",
    "signs": "both",
    "corners": "outer",
    "level": None,
    "stage": None,
}


def for_class(settings: Json, answers: Json) -> Json:
    """A teacher who asks for the same deal for all, and names none, gets a new one."""
    if answers["deal"] != "same" or "code" in settings:
        return settings
    usual = _AT_FIRST | {"level": "all"}
    chosen: Json = {name: settings.get(name, value) for name, value in usual.items()}
    return settings | {"code": Recipe(seed=draw_seed(SHORT_SEEDS), **chosen).code}


class TableChoices(DeckChoices):
    """A code fixes everything."""

    def __init__(self, settings: Json) -> None:
        super().__init__(SETTINGS, settings, _AT_FIRST, "solitaire.errors.fixed")
        self.code: str | None = settings["code"]
        self._is_finale: bool = settings["finale"]
        self._highest: str | None = settings["highest"]

    def is_free(self, name: str) -> bool:
        return not self.code and super().is_free(name)

    def choose(self, name: object, value: object) -> None:
        if name == "level" and value in DECK_STAGES:  # the menu has both in one row
            name = "stage"
        super().choose(reading.as_choice(name, "name", _AT_FIRST), value)

    def coded(self, text: object) -> Recipe:
        """The table with a code that the child typed, unless it goes against the teacher's."""
        recipe = Recipe.from_code(text)
        if self.code or any(getattr(recipe, name) != v for name, v in self.fixed.items()):
            raise IllegalMoveError("solitaire.errors.fixed")
        return recipe

    def recipe(
        self, mastery: Mastery, needs: Needs, now: float, rng: Random, hopeless: bool = False
    ) -> Recipe:
        """The next table. `hopeless` says that the last one never could be won."""
        if self.code:
            fixed = Recipe.from_code(self.code)
            # A shuffle that nobody can win must not be the only table on offer.
            return replace(fixed, difficulty="medium") if hopeless else fixed
        if self._highest:
            lowest = min(needs.lowest, self._highest, key=list(STAGES).index)
            needs = replace(needs, lowest=lowest, highest=self._highest)
        chosen = self.values | self._deck(mastery, needs, now, rng)
        if needs.fewer and not self.is_free("size"):
            chosen["size"] = min(SIZES)
        if chosen["difficulty"] == "shuffle":
            chosen["focus"] = None
        return Recipe(seed=draw_seed(SHORT_SEEDS, rng), **chosen)

    def _deck(self, mastery: Mastery, needs: Needs, now: float, rng: Random) -> Json:
        level, stage, signs = self["level"], self["stage"], self["signs"]
        if stage:
            return {
                "level": "all",
                "focus": choose_focus(mastery, facts_of(stage, signs), now, rng),
            }
        if level or self._keeps_to_levels(mastery, needs):
            # Without a level, a weak fact from any rung may come up.
            facts = LEVELS[level or "all"].card_facts(signs)
            level = level or level_for(mastery, now, signs).name
            return {"level": level, "focus": choose_focus(mastery, facts, now, rng)}
        if self._is_finale:
            step, focus = step_to_enjoy(mastery, needs.highest, now), None
        else:
            step, focus = next_step(mastery, needs, signs, now, rng)
        return {"level": "all", "stage": step.stage, "regroups": step.regroups, "focus": focus}

    def _keeps_to_levels(self, mastery: Mastery, needs: Needs) -> bool:
        """Until a child's place is known they climb the levels, if the teacher's range has them."""
        if mastery.is_placed or (self._is_finale and mastery.tries):
            return False
        stages = {skill.stage for skill in needs.skills}
        return stages >= ({"within-10", "crossing-ten"} if mastery.entries else {"within-10"})

    def view(self, words: Words) -> TableMenu:
        rows: list[MenuRow] = [
            {
                "name": name,
                "label": words(f"solitaire.menu.{name}.title"),
                "chosen": self["stage"] or value if name == "level" else value,
                "options": self._options(name, words),
            }
            for name, value in self.chosen().items()
            if name != "stage"
        ]
        return {"rows": rows, "takes_code": not self.code}

    def _options(self, name: str, words: Words) -> list[MenuOption]:
        if name == "level":
            views = (level.view(words, self["signs"]) for level in LEVELS.values())
            mine: MenuOption = {"value": None, "label": words("solitaire.menu.level.mine")}
            decks = [*views, *(stage_view(stage, words) for stage in DECK_STAGES)]
            return [mine, *(MenuOption(**view, value=view["name"]) for view in decks)]
        section = "levels.signs" if name == "signs" else f"solitaire.menu.{name}"
        return [{"value": v, "label": words(f"{section}.{v}")} for v in SETTINGS[name].choices]
