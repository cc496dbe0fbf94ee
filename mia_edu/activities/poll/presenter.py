"""Each child has one try at each question, and learns how it went when the teacher uncovers it."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy

from mia_edu import reading
from mia_edu.activities.poll import SPEC
from mia_edu.activities.poll.views import (
    PollAnswer,
    PollCount,
    PollGive,
    PollResult,
    PollStage,
    PollView,
    SavedPoll,
    SavedPollSeat,
)
from mia_edu.errors import IllegalMoveError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Activity, Viewer
from mia_edu.presenting.card_lines import problem_line
from mia_edu.presenting.card_views import number_view, numeral_view
from mia_edu.presenting.messages import Message, Tap
from mia_edu.presenting.seats import Player
from mia_edu.teaching.diagnosis import diagnose_result
from mia_edu.teaching.explain import explain
from mia_edu.teaching.missing import Problem, answer_of, fact_of, question_of
from mia_edu.teaching.questions import NumberQuestion, highest_key
from mia_edu.teaching.skills import LARGEST_NUMBER

_WRONG_SHOWN = 3


class Poll(Activity[PollView, SavedPoll]):
    spec = SPEC
    _absent: frozenset[int] = frozenset()

    def start(self, words: Words, now: float) -> None:
        self.questions: tuple[Problem, ...] = self.settings["questions"]
        self.index = self.uncovered = 0
        self.seats: list[SavedPollSeat] = []

    def reseat(self, players: Sequence[Player], words: Words, now: float) -> None:
        kept = {seat["profile"]: seat for seat in self.seats if seat["profile"]}
        self.seats = [
            kept.get(player.profile)
            or {"profile": player.profile, "given": [None] * len(self.questions)}
            for player in players
        ]

    def attend(self, absent: frozenset[int], now: float) -> None:
        self._absent = absent

    def save(self) -> SavedPoll:
        return {"index": self.index, "uncovered": self.uncovered, "seats": deepcopy(self.seats)}

    def restore(self, saved: SavedPoll, words: Words, now: float) -> None:
        self.start(words, now)
        self.uncovered = reading.whole_field(saved, "uncovered", 0, len(self.questions))
        self.index = reading.whole_field(saved, "index", 0, self.uncovered)
        self.seats = deepcopy(reading.list_field(saved, "seats"))

    @property
    def _is_open(self) -> bool:
        return self.index == self.uncovered < len(self.questions)

    def handle(self, action: Message, viewer: Viewer, now: float) -> None:
        if (action.get("type") == "give") == (viewer.seats is None):
            raise IllegalMoveError("errors.not_your_seat")
        super().handle(action, viewer, now)

    def on_give(self, action: PollGive, viewer: Viewer, now: float) -> None:
        seat = self.seats[viewer.seat_in(action, len(self.seats))]
        number = reading.whole_field(action, "number", 0, LARGEST_NUMBER)
        if not self._is_open or seat["given"][self.index] is not None:
            return
        problem, child = self.questions[self.index], seat["profile"]
        seat["given"][self.index] = number
        # No time is noted: the class sets the pace, so it says nothing of this child's fluency.
        asked, given = NumberQuestion(problem).asked, str(number)
        if number == answer_of(problem):
            self.log(fact_of(problem), "found", now, child, asked=asked, given=given)
        else:
            wrong = diagnose_result(problem, number, viewer.words)
            self.log(wrong.fact, "wrong", now, child, asked=asked, given=given, slip=wrong.slip)

    def on_reveal(self, action: Tap, viewer: Viewer, now: float) -> None:
        self.uncovered += self._is_open

    def on_next(self, action: Tap, viewer: Viewer, now: float) -> None:
        self.index = min(self.index + 1, self.uncovered)

    def on_back(self, action: Tap, viewer: Viewer, now: float) -> None:
        self.index = max(self.index - 1, 0)

    def moment(self) -> object:
        return self.index, self.uncovered

    def view(self, viewer: Viewer, now: float) -> PollView:
        words, total = viewer.words, len(self.questions)
        seat = min(viewer.seats) if viewer.seats else None
        title = words("check.progress", n=self.index + 1, total=total)
        if self.index == total:
            title = words("check.labels.title")
            results = [self._result(index, seat, words) for index in range(total)]
            stage: PollStage = {"results": results, "say": words("poll.finished")}
        elif seat is None:
            stage = self._for_class(words)
        else:
            stage = self._for_child(self.seats[seat], words)
        return {"index": self.index, "title": title, "seat": seat, **stage}

    def _asking(self, words: Words, dots: bool = False) -> PollStage:
        line = problem_line(self.questions[self.index], False, words, dots=False)
        for piece in line["pieces"] if dots else ():
            if "card" in piece and "role" not in piece:
                piece["card"] = number_view(piece["card"]["code"], words)
        return {"question": line, "say": line["label"]}

    def _for_child(self, seat: SavedPollSeat, words: Words) -> PollStage:
        problem, given = self.questions[self.index], seat["given"][self.index]
        fact, equation = fact_of(problem), fact_of(problem).equation
        if self._is_open:
            asking = self._asking(words, self.keeper.needs(seat["profile"]).has_dots_for(fact))
            if given is None:
                return asking | {"keys": highest_key(fact) or 0}
            return asking | {"given": numeral_view(given), "say": words("poll.sent")}
        if given is not None and given != answer_of(problem):
            diagnosis = diagnose_result(problem, given, words).to_json()
            return {"diagnosis": diagnosis, "was_right": False, "say": f"{equation}."}
        return {
            "explanation": explain(problem, words.lang).to_json(brief=True),
            "was_right": given is not None,
            "say": f"{equation}." if given is None else words("check.right", equation=equation),
        }

    def _for_class(self, words: Words) -> PollStage:
        problem = self.questions[self.index]
        if self._is_open:
            return self._asking(words) | {"answered": self._answered(words)}
        return {
            "explanation": explain(problem, words.lang).to_json(brief=True),
            "spread": self._spread(words),
            "say": self._result(self.index, None, words)["text"],
        }

    def _answered(self, words: Words) -> PollCount:
        here = [
            s for place, s in enumerate(self.seats) if s["profile"] and place not in self._absent
        ]
        done = sum(seat["given"][self.index] is not None for seat in here)
        text = words("poll.answered", n=done, total=len(here))
        return {"done": done, "total": len(here), "text": text}

    def _given(self, index: int, seat: int | None = None) -> Counter[int]:
        seats = self.seats if seat is None else [self.seats[seat]]
        return Counter(n for each in seats if (n := each["given"][index]) is not None)

    def _spread(self, words: Words) -> list[PollAnswer]:
        """The right answer, and the commonest wrong ones. No order tells whose any of them is."""
        problem, given = self.questions[self.index], self._given(self.index)
        answer = answer_of(problem)

        def row(number: int | None, count: int, remark: str) -> PollAnswer:
            card = None if number is None else numeral_view(number)
            said = (card and card["label"], remark, words("teacher.children", n=count))
            label = ". ".join(filter(None, said))
            right = number == answer
            return {"card": card, "right": right, "count": count, "remark": remark, "label": label}

        rows = [row(answer, given.pop(answer, 0), words("poll.right"))]
        for number in sorted(given, key=lambda number: (-given[number], number))[:_WRONG_SHOWN]:
            wrong = diagnose_result(problem, number, words)
            remark = words(f"diagnosis.slips.{wrong.slip}") if wrong.slip else ""
            rows.append(row(number, given.pop(number), remark) | {"diagnosis": wrong.to_json()})
        return [*rows, row(None, given.total(), words("poll.others"))] if given else rows

    def _result(self, index: int, seat: int | None, words: Words) -> PollResult:
        problem, given = self.questions[index], self._given(index, seat)
        right, answered = given[answer_of(problem)], given.total()
        key = "poll.result" if answered else "poll.unanswered"
        return {
            "equation": fact_of(problem).equation,
            "right": right,
            "answered": answered,
            "text": words(key, n=right, total=answered),
        }

    def next_step(self, words: Words) -> tuple[str, str]:
        if self.index == len(self.questions):
            return "back", words("poll.finished")
        if self._is_open:
            return "reveal", self._answered(words)["text"]
        return "next", self._result(self.index, None, words)["text"]

    def describe(self, words: Words) -> str:
        lines = [
            fact_of(problem).equation if index < self.uncovered else question_of(problem)
            for index, problem in enumerate(self.questions)
        ]
        return "\n".join([words("check.labels.title"), *lines])
