"""Which pairs make 10, or any other sum or difference."""

import re

from mia_edu import reading
from mia_edu.activities.explorer.notation import with_plus
from mia_edu.activities.explorer.views import ListedPair, PairsTabTap, PairsTabView
from mia_edu.errors import UnreadableError, quoted
from mia_edu.games.cards import HIGHEST_CARD, Option
from mia_edu.games.facts import SIGNS, Fact, Sign, as_sign, shown, tidy
from mia_edu.locale import Words
from mia_edu.teaching.explain import explain
from mia_edu.teaching.pictures.bars import strip

_NUMBERS = range(HIGHEST_CARD + 1)
_HIGHEST: dict[Sign, int] = {"+": 2 * HIGHEST_CARD, "-": HIGHEST_CARD}


def read_target(value: object, _name: str) -> Option:
    """10 or "+10" for a sum, and "-4" for a difference."""
    match = re.fullmatch(r"([+-]?)([0-9]{1,2})", tidy(with_plus(value)))
    if not match or int(match[2]) > _HIGHEST[as_sign(match[1] or "+")]:
        raise UnreadableError("explorer.errors.target", text=quoted(value))
    return Option(as_sign(match[1] or "+"), int(match[2]))


class PairsTab:
    def __init__(self, target: Option | None) -> None:
        self.target = target or Option("+", 10)
        self.chosen: Fact | None = None

    def taps(self) -> list[PairsTabTap]:
        return [{"pair": str(self.chosen)}] if self.chosen else []

    def apply(self, action: PairsTabTap) -> None:
        sign, value = self.target.sign, self.target.value
        if "pair" in action:
            by_name = {str(fact): fact for fact in self.target.facts(_NUMBERS)}
            closing = action["pair"] is None
            self.chosen = (
                None if closing else by_name[reading.choice_field(action, "pair", by_name)]
            )
            return
        if "sign" in action:
            sign = as_sign(reading.choice_field(action, "sign", SIGNS))
        else:
            value = reading.whole_field(action, "number", 0, _HIGHEST[sign])
        self.target, self.chosen = Option(sign, min(value, _HIGHEST[sign])), None

    def _title(self, words: Words) -> str:
        key = "explorer.pairs_sum" if self.target.sign == "+" else "explorer.pairs_difference"
        return words(key, value=self.target.value)

    def view(self, words: Words) -> PairsTabView:
        facts = self.target.facts(_NUMBERS)
        view: PairsTabView = {
            "tab": "pairs",
            "sign": shown(self.target.sign),
            "value": self.target.value,
            "highest": _HIGHEST[self.target.sign],
            "title": self._title(words),
            "say": self.describe(words),
        }
        if self.chosen:
            explanation = explain(self.chosen, words.lang)
            return view | {"explanation": explanation.to_json(), "say": explanation.question}
        longest = max(HIGHEST_CARD, self.target.value)
        pairs: list[ListedPair] = [
            {
                "code": str(fact),
                "equation": fact.equation,
                "svg": strip(fact, longest).svg(fact.equation),
            }
            for fact in facts
        ]
        return view | {"pairs": pairs}

    def describe(self, words: Words) -> str:
        equations = (fact.equation for fact in self.target.facts(_NUMBERS))
        return "\n".join([self._title(words), *equations])
