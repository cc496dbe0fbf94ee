"""The anywidget that every activity is shown in."""

import threading
import time
from typing import Any, ClassVar
from uuid import uuid4

import anywidget
import traitlets

from mia_edu import assets, reading
from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES, best_language, chosen_language, words_for
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.device import DeviceKeeper
from mia_edu.presenting.messages import Message, Reply
from mia_edu.presenting.session import Session
from mia_edu.reading import Json
from mia_edu.widgets.twins import twin_number


class Board(anywidget.AnyWidget):
    """An activity as an ipywidget. Observe `position` to follow it, or set `lang`."""

    _activity: ClassVar[str]
    _esm = "".join(
        (assets.STATIC / name).read_text(encoding="utf-8") for name in ("loader.js", "widget.js")
    )
    _fingerprint = traitlets.Unicode(assets.fingerprint()).tag(sync=True)

    lang = traitlets.Enum(LANGUAGES, default_value=None, allow_none=True)
    position = traitlets.Unicode(read_only=True)

    def __init__(self, lang: str | None, **settings: Any) -> None:
        words = words_for(lang)
        self._session = Session(self._activity, settings, DeviceKeeper(), words, time.time())
        self._browser_lang = words.lang
        # ipykernel may deliver a widget's messages on another thread than the cells'.
        self._lock = threading.RLock()
        super().__init__(lang=lang or chosen_language())
        self._session.twin = twin_number(self._activity, self._session.given, self.comm)
        self._sync_traits()
        self.on_msg(self._on_message)
        self.observe(lambda _: self._receive({"type": "tick"}), "lang")

    def __repr__(self) -> str:
        return self.position

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # anywidget cuts the text short; whole, it is what lets nbval check a position.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"text/plain": self.position}, metadata

    @property
    def _viewer(self) -> Viewer:
        return Viewer(words_for(self.lang or self._browser_lang))

    def _sync_traits(self) -> None:
        self.set_trait("position", self._session.showing.describe(self._viewer.words))

    def _on_message(self, _widget: object, message: Json, _buffers: object) -> None:
        if message.get("type") == "script":
            name = reading.as_choice(message.get("name"), "name", (assets.KIT, *assets.boards()))
            self.send({"script_name": name, "script": assets.bundle(name)})
            return
        if message.get("type") == "hello":
            self._browser_lang = best_language(*message.get("languages", ()))
        if message.get("type") == "restart":
            # Here and not in the session, so that no pupil in a class can ask for it.
            with self._lock:
                self._session.restart(self._viewer.words, time.time())
            message = message | {"type": "tick"}
        self._receive(message)

    def _receive(self, message: Message) -> Reply:
        with self._lock:
            reply = self._session.receive(message, self._viewer, time.time())
            self.send(reply)
            self._sync_traits()
        return reply

    def _act(self, action: Json) -> None:
        """Do from Python what a tap would do."""
        if notice := self._receive(action | {"id": uuid4().hex}).get("notice"):
            raise MiaError("errors.as_told", text=notice)
