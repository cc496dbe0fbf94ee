"""What to say about a wrong answer, and about a hand that has no play."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from mia_edu.games.cards import (
    HOUSE_NUMBERS,
    Operation,
    Option,
    Play,
    plays_for,
)
from mia_edu.games.facts import Fact, opposite
from mia_edu.locale import Words
from mia_edu.teaching import card_art
from mia_edu.teaching.column_slips import COLUMN_SLIPS, forgotten_place, slips_giving
from mia_edu.teaching.diagnosis_views import DiagnosisView, NoPlayView
from mia_edu.teaching.missing import Missing, Problem
from mia_edu.teaching.notebook_html import diagnosis_html
from mia_edu.teaching.pictures.bars import beside
from mia_edu.teaching.pictures.blocks import two_numbers
from mia_edu.teaching.places import PLACES, digit, regroups
from mia_edu.teaching.skills import BY_HEART, LARGEST_NUMBER

# Each has a short name for teachers at `diagnosis.slips.NAME` in the catalogue.
PLAY_SLIPS = ("other-sign", "other-option", "off-by-one", "forgot-mirror", "wild-value")
SLIPS = (*PLAY_SLIPS, *COLUMN_SLIPS)
# A pair of cards may have been guessed or remembered. Only a short count is likely enough to name.
_MOST_COUNTED_IN_PLAY = 4
_SAID_WITH_AN = (8, 11, 18, *range(80, 90))
Target = Operation | Option | Sequence[Option]


@dataclass(frozen=True, slots=True, repr=False)
class Diagnosis:
    """`fact` is what the child's answer really makes. `slip` is None unless the numbers tell."""

    fact: Fact
    slip: str | None
    # Two headings with their sums: what the answer makes, and what it was taken for.
    sides: tuple[tuple[str, str], tuple[str, str]]
    sentences: tuple[str, ...]
    svg: str

    @property
    def say(self) -> str:
        return " ".join(self.sentences)

    def __repr__(self) -> str:
        return self.say

    def _repr_html_(self) -> str:
        return diagnosis_html(self.to_json())

    def to_json(self) -> DiagnosisView:
        return {
            "slip": self.slip,
            "sides": [{"label": label, "sum": written} for label, written in self.sides],
            "sentences": list(self.sentences),
            "svg": self.svg,
        }


def _options(target: Target) -> tuple[Option, ...]:
    if isinstance(target, Operation):
        return target.options
    return (target,) if isinstance(target, Option) else tuple(target)


def _with_other_sign(fact: Fact) -> Fact:
    return Fact(max(fact.a, fact.b), opposite(fact.sign), min(fact.a, fact.b))


def _picture(fact: Fact, other: int, words: Words) -> str:
    return _compared(fact, fact.equation, other, words)


def _compared(fact: Fact, written: object, other: int, words: Words) -> str:
    """Past 20, two bars can look alike, so blocks show the place in which the numbers differ."""
    if max(fact.a, fact.result) > BY_HEART and max(fact.result, other) <= LARGEST_NUMBER:
        label = words("diagnosis.blocks", equation=written, other=other)
        return two_numbers(fact.result, other).svg(label)
    return beside(fact, other).svg(words("diagnosis.picture", equation=written, other=other))


def _off_by_one(fact: Fact, believed: int, words: Words) -> str:
    """Counting the starting number leaves a sum one short, and a difference one over."""
    start, hops = (max(fact.a, fact.b), min(fact.a, fact.b))
    direction = 1 if fact.sign == "+" else -1
    if not 2 <= hops < 10 or believed != fact.result - direction:
        return words("diagnosis.one_away")
    return words("diagnosis.counted_start", start=start, next=start + direction)


def _play_off_by_one(play: Play, wanted: int, words: Words) -> str:
    """No child counts on from a Wild, through a double, or back the long way round."""
    fact = play.fact
    hops = min(fact.a, fact.b)
    counted = hops <= min(_MOST_COUNTED_IN_PLAY, fact.result) and fact.a != fact.b
    if counted and not play.has_wild:
        return _off_by_one(fact, wanted, words)
    return words("diagnosis.one_away")


def _slip(
    play: Play, options: Sequence[Option], unmirrored: bool, words: Words
) -> tuple[str | None, Option, str | None]:
    """The likely slip, the option that the child was aiming at, and what to say about it."""
    fact, swapped = play.fact, _with_other_sign(play.fact)
    if unmirrored:
        aim = min(options, key=lambda option: option.value != fact.result)
        return "forgot-mirror", aim, words("diagnosis.forgot_mirror")
    for option in options:
        if option.met_by(swapped):
            return "other-sign", option, words("diagnosis.other_sign", equation=swapped.equation)
    for option in options:
        if option.value == fact.result:
            key = "wants_sum" if option.sign == "+" else "wants_difference"
            return "other-option", option, words(f"diagnosis.{key}", value=option.value)
    nearest = sorted(options, key=lambda o: (o.sign != fact.sign, abs(o.value - fact.result)))
    alike = [option for option in nearest if option.sign == fact.sign]
    if play.has_wild and (better := plays_for(play.cards, alike)):
        right = better[0].fact
        advice = words("diagnosis.wild_value", equation=right.equation)
        return "wild-value", Option(right.sign, right.result), advice
    if alike and abs(alike[0].value - fact.result) == 1:
        return "off-by-one", alike[0], _play_off_by_one(play, alike[0].value, words)
    if max(fact.a, fact.result) > BY_HEART:
        for option in alike:
            slips = slips_giving(fact, option.value)
            if len(slips) == 1:
                return slips[0], option, _column_advice(slips[0], fact, option.value, words)
    return None, nearest[0], None


def diagnose(
    play: Play,
    target: Target,
    words: Words,
    printed: Target | None = None,
    numbers: Collection[int] = HOUSE_NUMBERS,
) -> Diagnosis:
    """A play that misses `target`. Under a Mirror, `printed` is the card before it was flipped."""
    fact = play.fact
    # An option that no cards can make is nothing to steer a child toward.
    numbers = {*numbers, fact.a, fact.b}
    options = [option for option in _options(target) if option.facts(numbers)] or _options(target)
    unmirrored = printed is not None and any(option.met_by(fact) for option in _options(printed))
    slip, aim, advice = _slip(play, options, unmirrored, words)
    wanted = [aim] if slip else options
    asked = words.join(dict.fromkeys(card_art.option_label(o, words) for o in wanted), "or")
    sentences = [
        words("diagnosis.cards_make", equation=fact.equation),
        words("diagnosis.card_asks", asked=asked),
    ]
    sides = (
        (words("diagnosis.the_cards"), fact.equation),
        (words("diagnosis.the_target"), aim.question),
    )
    said = (*sentences, advice) if advice else tuple(sentences)
    return Diagnosis(fact, slip, sides, said, _picture(fact, aim.value, words))


def _column_advice(slip: str, fact: Fact, given: int, words: Words) -> str:
    place = 0
    if slip in ("carry-lost", "ten-not-taken"):
        place = forgotten_place(fact, given) or 0
    elif slip in ("smaller-from-larger", "column-sums"):
        place = regroups(fact)[0]
    key = slip.replace("-", "_")
    if slip in ("carry-lost", "ten-not-taken", "column-sums"):
        key = f"{key}_{PLACES[place]}"
    return words(
        f"diagnosis.columns.{key}",
        upper=digit(fact.a, place),
        lower=digit(fact.b, place),
        small=min(fact.a, fact.b),
    )


def _likeliest(
    fact: Fact, given: int, plain: tuple[str, str] | None, words: Words
) -> tuple[str | None, list[str]]:
    """The slip and its advice, given any `plain` one that needs no place value.

    Where two slips give this answer, neither is named, and the child is asked which it was.
    """
    slips = slips_giving(fact, given)
    if max(fact.a, fact.result) <= BY_HEART:
        # These facts are not worked in columns, but a teen is still misread or turned round.
        slips = [s for s in slips if s in ("smaller-from-larger", "digits-swapped") and not plain]
    if not slips:
        return (plain[0], [plain[1]]) if plain else (None, [])
    if len(slips) == 1 and not plain:
        return slips[0], [_column_advice(slips[0], fact, given, words)]
    names = [*slips, plain[0]] if plain else slips
    guesses = words.join((words(f"diagnosis.guesses.{name}") for name in names), "or")
    return None, [words("diagnosis.which", guesses=guesses)]


def diagnose_result(fact: Problem, given: int, words: Words) -> Diagnosis:
    """A wrong number, given for 8 + 5 = ? or for a missing number."""
    if isinstance(fact, Missing):
        return _diagnose_blank(fact, given, words)
    sentences = [words("diagnosis.not_that", written=fact.written, made=fact.result, given=given)]
    plain = None
    if given == _with_other_sign(fact).result:
        key = "subtracted" if fact.sign == "+" else "added"
        plain = "other-sign", words(f"diagnosis.{key}", equation=_with_other_sign(fact).equation)
    elif abs(given - fact.result) == 1:
        plain = "off-by-one", _off_by_one(fact, given, words)
    slip, advice = _likeliest(fact, given, plain, words)
    sides = (
        (words("diagnosis.it_makes"), fact.equation),
        (words("diagnosis.you_said"), str(given)),
    )
    return Diagnosis(fact, slip, sides, (*sentences, *advice), _picture(fact, given, words))


def _diagnose_blank(problem: Missing, given: int, words: Words) -> Diagnosis:
    sign, known, target = problem.fact.sign, problem.known, problem.fact.result
    a, b = (given, known) if problem.blank_first else (known, given)
    if sign == "-" and a < b:
        # Their number cannot be put in the blank, so show the right one beside it.
        sentences = [words("diagnosis.cannot_take", a=a, b=b)]
        sides = (
            (words("diagnosis.it_needs"), str(problem.answer)),
            (words("diagnosis.you_said"), str(given)),
        )
        svg, fact = (
            _compared(Fact(problem.answer, "+", 0), problem.answer, given, words),
            problem.fact,
        )
    else:
        fact = Fact(a, sign, b)
        sentences = [
            words("diagnosis.number_makes", given=given, equation=fact.equation, target=target)
        ]
        sides = (
            (words("diagnosis.your_number"), fact.equation),
            (words("diagnosis.the_target"), problem.question),
        )
        svg = _picture(fact, target, words)
    plain = None
    whole_is_missing = sign == "-" and problem.blank_first
    if given == (abs(target - known) if whole_is_missing else target + known):
        key = "whole_is_missing" if whole_is_missing else "part_is_missing"
        plain = "other-sign", words(f"diagnosis.{key}")
    elif abs(given - problem.answer) == 1:
        plain = "off-by-one", words("diagnosis.one_away")
    slip, advice = _likeliest(problem.undone, given, plain, words)
    return Diagnosis(fact, slip, sides, (*sentences, *advice), svg)


@dataclass(frozen=True, slots=True)
class Need:
    """A card, and for each option the partners that would meet it."""

    card: str
    partners: tuple[tuple[int, ...], ...]
    sentence: str


@dataclass(frozen=True, slots=True)
class NoPlay:
    options: tuple[Option, ...]
    needs: tuple[Need, ...]
    words: Words

    @property
    def say(self) -> str:
        return " ".join([self.words("diagnosis.no_play"), *(need.sentence for need in self.needs)])

    def to_json(self) -> NoPlayView:
        return {
            "title": self.words("diagnosis.no_play"),
            "say": self.say,
            "options": [
                {"sum": option.sign == "+", "question": option.question} for option in self.options
            ],
            "needs": [
                {
                    "code": need.card,
                    "svg": card_art.number_svg(need.card, self.words),
                    "partners": [list(partners) for partners in need.partners],
                    "sentence": need.sentence,
                }
                for need in self.needs
            ],
        }


def _need(card: str, options: Sequence[Option], numbers: Collection[int], words: Words) -> Need:
    if not card.isdigit():
        return Need(card, ((),) * len(options), words(f"diagnosis.useless.{card}"))
    value = int(card)
    partners = tuple(
        tuple(
            other
            for other in sorted(numbers)
            if option.met_by(Fact(max(value, other), option.sign, min(value, other)))
        )
        for option in options
    )
    wanted = [
        words(
            "diagnosis.another"
            if other == value
            else "diagnosis.an"
            if other in _SAID_WITH_AN
            else "diagnosis.a",
            n=other,
        )
        for other in sorted({other for some in partners for other in some})
    ]
    key = "diagnosis.needs" if wanted else "diagnosis.no_partner"
    return Need(card, partners, words(key, card=card, partners=words.join(wanted, "or")))


def why_no_play(
    hand: Sequence[str], operation: Target, words: Words, numbers: Collection[int] = HOUSE_NUMBERS
) -> NoPlay:
    """For each different card of a hand, the partners that it would need."""
    options = tuple(dict.fromkeys(_options(operation)))
    needs = tuple(_need(card, options, numbers, words) for card in dict.fromkeys(hand))
    return NoPlay(options, needs, words)
