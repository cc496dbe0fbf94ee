"""The daily sitting: questions, with an example before what is new, a solitaire, and the map."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from mia_edu import reading
from mia_edu.activities.daily import SPEC, journey
from mia_edu.activities.daily.asking import MOST_HINTS, Asking
from mia_edu.activities.daily.views import (
    DailyAnswer,
    DailyScreen,
    DailyView,
    MapView,
    SavedDaily,
    ShowCertificate,
    Way,
)
from mia_edu.errors import IllegalMoveError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.keeper import Keeper, Profile
from mia_edu.presenting.messages import Tap
from mia_edu.presenting.settings import MAX_SEED
from mia_edu.presenting.spec import spec_of
from mia_edu.teaching.answers import Outcome
from mia_edu.teaching.avatars import AVATARS, avatar_svg
from mia_edu.teaching.diagnosis import diagnose_result
from mia_edu.teaching.explain import explain
from mia_edu.teaching.missing import fact_of
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.next_question import next_question
from mia_edu.teaching.praise import deserves_cheers, praise
from mia_edu.teaching.questions import NumberQuestion, highest_key
from mia_edu.teaching.skills import LARGEST_NUMBER
from mia_edu.teaching.tile_art import TileArt, framed
from mia_edu.teaching.tries import STORY

SCREENS: tuple[DailyScreen, ...] = get_args(DailyScreen)
FINALE = "solitaire"
# With the solitaire, that is ten minutes. A slow child has fewer questions, not a longer sitting.
QUESTION_SECONDS, FEWEST_QUESTIONS = 7 * 60, 8
NEW_DAY_AFTER = 6 * 3600
_LONGEST_STEP = 60
_CHEER_SECONDS = 1.3


class Daily(Activity[DailyView, SavedDaily]):
    spec = SPEC

    def __init__(self, given: Mapping[str, Any], keeper: Keeper) -> None:
        super().__init__(given, keeper)
        self._own_needs = {name: self.settings[name] for name in ("lowest", "highest", "written")}
        Needs.from_json(self._own_needs)  # refuses a range that is upside down
        self.seed = self.deal_seed(below=10**9)
        self.screen: DailyScreen = "map"
        self.sittings = 0
        self.results: list[bool] = []
        self.asking: Asking | None = None
        self._secure_before: list[str] = []
        self._seconds = self._step_began = self._touched = 0.0
        # Whether the question has been in view, unbroken, since it was asked.
        self._timed = self._certificate = False

    @property
    def needs(self) -> Needs:
        kept = super().needs.to_json()
        if self._own_needs["lowest"] or self._own_needs["highest"]:
            return Needs.from_json(kept | self._own_needs)
        return Needs.from_json(kept | {"written": self._own_needs["written"] or kept["written"]})

    def start(self, words: Words, now: float) -> None:
        self._open_the_day(now)

    def _open_the_day(self, now: float) -> None:
        """Where children share a device, the map first shows whose sitting it would be."""
        self.screen, self.asking, self.results, self._certificate = "map", None, [], False
        self._touched = self.keeper.date_of(now)
        if len(self.keeper.profiles()) <= 1:
            self._begin(now)

    def reconnected(self, now: float) -> None:
        self._timed, self._step_began = False, now
        if abs(self.keeper.date_of(now) - self._touched) > NEW_DAY_AFTER:
            self._open_the_day(now)

    def look_away(self, viewer: Viewer, now: float) -> None:
        self._timed = False

    def _begin(self, now: float) -> None:
        secure = journey.secure_skills(self.mastery, self.keeper.date_of(now))
        self.sittings, self.results, self._seconds = self.sittings + 1, [], 0.0
        self._secure_before, self._certificate = [skill.name for skill in secure], False
        self._ask(now)

    def _ask(self, now: float) -> None:
        needs = self.needs
        question = next_question(self.mastery, needs, self.keeper.date_of(now), self.seed)
        if needs.numbers == "numerals" and question.shown == "dots":
            question = replace(question, shown="numerals")
        elif question.shown == "numerals" and needs.has_dots_for(fact_of(question.problem)):
            question = replace(question, shown="dots")
        self.asking = Asking(question, self._story_seed)
        self._show("example" if question.example else "question", now)

    @property
    def _story_seed(self) -> int:
        return self.seed + self.sittings

    def _show(self, screen: DailyScreen, now: float) -> None:
        self.screen, self._timed, self._step_began = screen, True, now
        self._touched = self.keeper.date_of(now)

    def _count_time(self, now: float) -> None:
        self._seconds += min(max(0, now - self._step_began), _LONGEST_STEP)
        self._step_began = now

    @property
    def _share_done(self) -> float:
        asked = len(self.results)
        by_time = min(self._seconds / QUESTION_SECONDS, asked / FEWEST_QUESTIONS)
        return min(1.0, max(asked / self.needs.share_of(self.settings["size"]), by_time))

    def on_start(self, action: Tap, viewer: Viewer, now: float) -> None:
        if self.screen in ("map", "end"):
            self._begin(now)

    def _open_question(self) -> Asking | None:
        asking = self.asking
        return asking if self.screen == "question" and asking and asking.given is None else None

    def on_hint(self, action: Tap, viewer: Viewer, now: float) -> None:
        if asking := self._open_question():
            asking.hints = min(asking.hints + 1, MOST_HINTS)

    def on_answer(self, action: DailyAnswer, viewer: Viewer, now: float) -> None:
        if not (asking := self._open_question()):
            return
        problem, highest = asking.question.problem, highest_key(asking.fact) or LARGEST_NUMBER
        asking.given = given = reading.whole_field(action, "number", 0, highest)
        outcome: Outcome = "wrong" if not asking.right else "helped" if asking.hints else "found"
        timed = self._timed and asking.question.shown == "numerals"
        self.log(
            asking.fact,
            outcome,
            now,
            activity=STORY if asking.story else SPEC.name,
            seconds=round(max(0, now - self._step_began), 1) if timed else None,
            slip=None if asking.right else diagnose_result(problem, given, viewer.words).slip,
            asked=NumberQuestion(problem).asked,
            given=str(given),
        )
        self.results.append(outcome == "found")
        self._count_time(now)

    def wake_at(self) -> float | None:
        """A right answer leads on by itself, unless a sheet has come over it."""
        cheering = self.screen == "question" and self.asking and self.asking.right
        return self._step_began + _CHEER_SECONDS if cheering and self._timed else None

    def tick(self, now: float) -> None:
        if self.wake_at() is not None:
            self._go_on(now)

    def on_next(self, action: Tap, viewer: Viewer, now: float) -> None:
        if self.screen == "example":
            self._count_time(now)
            self._show("question", now)
        elif self.screen == "finale":
            self.came_back(now)
        elif self.screen == "question" and not self._open_question():
            self._go_on(now)

    def _go_on(self, now: float) -> None:
        self._count_time(now)
        if self._share_done < 1:
            self._ask(now)
        else:
            self.asking = None
            self._show("finale", now)

    def on_finale(self, action: Tap, viewer: Viewer, now: float) -> None:
        if self.screen != "finale":
            raise IllegalMoveError("errors.unknown_action")
        # The first game, which the finger leads, logs nothing.
        is_new = self.sittings == 1 and FINALE not in self.mastery.activities
        self.opens = FINALE, {"finale": True, "tutorial": is_new, "highest": self.needs.highest}

    def came_back(self, now: float) -> None:
        self._show("end", now)

    def on_certificate(self, action: ShowCertificate, viewer: Viewer, now: float) -> None:
        self._certificate = bool(action.get("open")) and self.screen in ("map", "end")

    @property
    def is_over(self) -> bool:
        return self.screen == "end"

    def moment(self) -> object:
        # An answer does not change it, and the next question does.
        answered = self.asking is not None and self.asking.given is not None
        return self.screen, self.sittings, len(self.results) - answered

    def _me(self) -> Profile:
        mine = (child for child in self.keeper.profiles() if child.id == self.keeper.profile)
        return next(mine, Profile(self.keeper.profile, "", AVATARS[0]))

    def view(self, viewer: Viewer, now: float) -> DailyView:
        words, asking = viewer.words, self.asking
        face = avatar_svg(self._me().picture, words)
        if self.screen in ("map", "end"):
            return self._map_view(face, self.keeper.date_of(now), words)
        step = len(self.results) - (asking is not None and asking.given is not None)
        way: Way = {
            "step": step,
            "done": round(self._share_done, 3),
            "place": words("daily.place", n=round(100 * self._share_done)),
            "face": face,
            "say": "",
        }
        if asking is None:
            tile = spec_of(FINALE).tile
            picture = framed(tile.draw(TileArt(words))) if tile else ""
            return {**way, "screen": "finale", "picture": picture, "say": words("daily.finale")}
        if self.screen == "question" or not asking.question.example:
            return asking.view(way, self.needs.written, words)
        example = explain(asking.question.example, words.lang, written=self.needs.written)
        title = words("daily.easier" if asking.question.purpose == "easier" else "daily.look")
        return {
            **way,
            "screen": "example",
            "title": title,
            "coach": avatar_svg("owl", words),
            "explanation": example.to_json(brief=True),
            "say": f"{title} {example.question}",
        }

    def _map_view(self, face: str, date: float, words: Words) -> MapView:
        mastery, name, right = self.mastery, self._me().name, sum(self.results)
        title, lines = words("daily.hello_named" if name else "daily.hello", name=name), []
        if self.screen == "end":
            title, lines = praise(right, len(self.results), words), self._closing(date, words)
        days = journey.days_practised(mastery)
        view: MapView = {
            "screen": "end" if self.screen == "end" else "map",
            "title": title,
            "lines": lines,
            "cheers": deserves_cheers(right, len(self.results)),
            "face": face,
            "stages": journey.stages_of(mastery, self.needs.skills, date, words),
            "practised": journey.practised_lately(mastery, date),
            "now": date // 60 * 60,
            "days": words("daily.days", n=days) if days else "",
            "has_certificate": days > 0,
            "say": " ".join([title, *(lines or [words("daily.press_play")])]),
        }
        if self._certificate and days:
            view["certificate"] = journey.certificate_svg(mastery, name, face, date, words)
        return view

    def _closing(self, date: float, words: Words) -> list[str]:
        right = sum(self.results)
        lines = [words("daily.score", n=right)] if right else []
        secure = journey.secure_skills(self.mastery, date)
        if new := [skill for skill in secure if skill.name not in self._secure_before]:
            lines.append(words("daily.new_stars", n=len(new), skill=new[-1].title(words)))
        return [*lines, words("daily.goodbye")]

    def describe(self, words: Words) -> str:
        title = words("daily.tile.title")
        return f"{title}: {self.asking.question}" if self.asking and self.results else title

    def save(self) -> SavedDaily:
        return {
            "screen": self.screen,
            "seed": str(self.seed),
            "sittings": self.sittings,
            "touched": self._touched // 60 * 60,
            "seconds": round(self._seconds, 3),
            "results": list(self.results),
            "secure": self._secure_before,
            "asking": self.asking.to_json() if self.asking else None,
            "certificate": self._certificate,
        }

    def restore(self, saved: SavedDaily, words: Words, now: float) -> None:
        self.screen = reading.choice_field(saved, "screen", SCREENS)
        self.seed = reading.whole_field(saved, "seed", 0, MAX_SEED)
        self.sittings = reading.whole_field(saved, "sittings", 0, MAX_SEED)
        self._touched = reading.as_seconds(saved["touched"], "touched")
        self._seconds = reading.as_seconds(saved["seconds"], "seconds")
        self.results = [*map(bool, reading.list_field(saved, "results"))]
        self._secure_before = [*map(str, reading.list_field(saved, "secure"))]
        self._certificate = bool(saved["certificate"])
        if self.screen in ("example", "question"):
            self.asking = Asking.from_json(reading.field(saved, "asking"), self._story_seed)
        self.reconnected(now)
