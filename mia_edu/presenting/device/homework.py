"""A homework link on a device at home: the child gets a profile, and their answers are marked."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from mia_edu.errors import MiaError
from mia_edu.presenting.device.children import Children
from mia_edu.presenting.device.items import Items
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.homework import HomeworkCode, read_finished
from mia_edu.teaching.needs import Needs

# As many as a class's plan holds.
_MOST_FINISHED = 300


def _key(profile: str) -> str:
    return f"game/{profile}/homework/code"  # among the child's games, which go when they do


def _finished_key(profile: str) -> str:
    return f"game/{profile}/homework/finished"  # `static/kit/progress_copy.js` reads it too


class Homework:
    def __init__(self, items: Items, children: Children) -> None:
        self._items, self._children = items, children
        # The link that this page was opened with.
        self.opened: HomeworkCode | None = None

    def open(self, text: object, device_is_unused: bool) -> str:
        """Returns the child's profile. Brothers and sisters each have their own."""
        code, known = HomeworkCode.parse(text), self._children.by_id
        own = (c for c in known if (kept := self._code_of(c)) and kept.child == code.child)
        if (profile := next(own, None)) is None and device_is_unused:
            first = next(iter(known.values()))
            profile = self._children.save(replace(first, picture=code.picture)).id
        elif profile is None:
            profile = self._children.add("", self._children.picture_for(code.picture)).id
        if self._code_of(profile) != code:
            self._items.put(_key(profile), str(code))
        self.opened = code
        return profile

    def is_open_for(self, profile: str) -> bool:
        code = self._code_of(profile) if self.opened else None
        return bool(code and self.opened and self.opened.child == code.child)

    def needs(self, profile: str) -> Needs:
        code = self._code_of(profile)
        return code.needs if code else Needs()

    def marked(self, answer: Answer) -> Answer:
        """What the child plays on other pages is theirs too, but is not this homework."""
        if (code := self._code_of(answer.profile)) is None:
            return answer
        work = self.opened.work if self.opened and self.is_open_for(answer.profile) else ""
        return replace(answer, id=f"{code.child}.{work}.{answer.id}")

    def finished(self, profile: str) -> tuple[str, ...]:
        return read_finished(self._items.get(_finished_key(profile)))

    def finish(self, profile: str) -> None:
        if self.opened and self.is_open_for(profile):
            self.add_finished(profile, [f"{self.opened.child}.{self.opened.work}"])

    def add_finished(self, profile: str, marks: Iterable[str]) -> None:
        known = self.finished(profile)
        if new := [mark for mark in marks if mark not in known]:
            self._items.put(_finished_key(profile), [*known, *new][-_MOST_FINISHED:])

    def _code_of(self, profile: str) -> HomeworkCode | None:
        with suppress(MiaError):
            return HomeworkCode.parse(text) if (text := self._items.get(_key(profile))) else None
        return None
