"""Boards that take answers, and tell an author's code of them."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from mia_edu.presenting.messages import Message, Reply
from mia_edu.reading import Json
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.progress import Progress, progress_of
from mia_edu.teaching.rows import answer_row
from mia_edu.widgets.board import Board, Layout


class AnsweredBoard(Board):
    def __init__(self, lang: str | None, layout: Layout = None, **settings: Any) -> None:
        self._callbacks: list[Callable[[Json], object]] = []
        self._untold: list[Answer] = []
        # Those that are no child's, which no keeper has.
        self._unkept: list[Answer] = []
        super().__init__(lang, layout, **settings)
        self._session.on_answers = self._hear

    def on_answer(self, callback: Callable[[Json], object], remove: bool = False) -> None:
        """Call `callback(row)` after each answer: a row of `Progress.rows()`, and "name"."""
        self._callbacks = [other for other in self._callbacks if other != callback]
        if not remove:
            self._callbacks.append(callback)

    @property
    def progress(self) -> Progress:
        """A copy of what the child at the screen has answered, and what that shows."""
        keeper = self._session.keeper
        if not self._session.kind.spec.personal:
            return progress_of(self._unkept)
        child = next((one for one in keeper.profiles() if one.id == keeper.profile), None)
        known = keeper.history(keeper.profile), keeper.mastery(keeper.profile)
        return progress_of(*known, child.name if child else "")

    def _hear(self, answers: Sequence[Answer]) -> None:
        self._untold += answers
        if not self._session.kind.spec.personal:
            self._unkept += answers

    def _receive(self, message: Message) -> Reply:
        with self._lock:
            reply = super()._receive(message)
            answers, self._untold = self._untold, []
        for answer in answers:
            profiles = self._session.keeper.profiles()
            name = next((one.name for one in profiles if one.id == answer.profile), "")
            for callback in self._callbacks:
                try:
                    callback(answer_row(answer) | {"name": name})
                except Exception:
                    # The child plays on, and the other callbacks are still called.
                    logging.getLogger(__name__).exception("on_answer: %r failed", callback)
        return reply
