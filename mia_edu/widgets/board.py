"""The anywidget that every activity is shown in."""

import os
import sys
import threading
import time
from collections.abc import Mapping
from importlib import import_module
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
from mia_edu.teaching.sketch import sketch_svg
from mia_edu.widgets.twins import twin_number

# An `ipywidgets.Layout`, or its arguments. The static site has no ipywidgets to import it from.
Layout = Any
PICTURE = "image/svg+xml"


class _RefusedError(MiaError, traitlets.TraitError):
    """Traitlets takes back a value from the browser only on an error of its own."""


class Board(anywidget.AnyWidget):
    """An activity as an ipywidget. What it shows is in traits, to read, set, observe and link.

    A subclass declares those traits, gives their values in `_shown`, and may override `_show`.
    """

    _activity: ClassVar[str]
    _esm = "".join(
        (assets.STATIC / name).read_text(encoding="utf-8") for name in ("loader.js", "widget.js")
    )
    _fingerprint = traitlets.Unicode(assets.fingerprint()).tag(sync=True)
    _script = traitlets.Unicode().tag(sync=True)
    _picture_id = traitlets.Unicode().tag(sync=True)

    lang = traitlets.Enum(LANGUAGES, default_value=None, allow_none=True).tag(sync=True)
    position = traitlets.Unicode(read_only=True)

    def __init__(self, lang: str | None, layout: Layout = None, **settings: Any) -> None:
        words = words_for(lang)
        self._session = Session(self._activity, settings, DeviceKeeper(), words, time.time())
        self._browser_lang = words.lang
        # ipykernel may deliver a widget's messages on another thread than the cells'.
        self._lock = threading.RLock()
        self.lang = lang or chosen_language()
        self._sync_traits()
        self._script = self._activity
        self._picture_id = f"mia-picture-{uuid4().hex}"
        super().__init__(**({} if layout is None else {"layout": layout}))
        self._session.twin = twin_number(self._activity, self._session.given, self.comm)
        self.on_msg(self._on_message)
        if "ipykernel" in sys.modules:
            import_module("mia_edu.widgets.boxes").picture_boxed_boards()
        self.observe(lambda _: self._receive({"type": "tick"}), "lang")

    def __repr__(self) -> str:
        return self.position

    def _picture(self, name: str = "") -> str:
        rows = self._session.showing.sketch(self._viewer.words)
        return sketch_svg(rows, self.position, name)

    def _live_bundle(self, **kwargs: Any) -> tuple[Json, Json]:
        # anywidget cuts the text short; whole, it is what lets nbval check a position.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"text/plain": self.position}, metadata

    def _picture_bundle(self) -> Json:
        # The app's pages are never saved, and their network is poor.
        wanted = not os.environ.get("MIA_EDU_NO_PICTURES")
        return {PICTURE: self._picture(self._picture_id)} if wanted else {}

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = self._live_bundle(**kwargs)
        return data | self._picture_bundle(), metadata

    def _show_picture(self) -> None:
        """It is an output of its own, which the live board hides.

        In one bundle with the widget, Jupyter and nbconvert would choose the widget even where
        it cannot be drawn.
        """
        from IPython.display import display

        if picture := self._picture_bundle():
            display(picture, raw=True)  # type: ignore[no-untyped-call]

    def _ipython_display_(self) -> None:
        from IPython.display import display

        self._show_picture()
        data, metadata = self._live_bundle()
        display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]

    @property
    def _viewer(self) -> Viewer:
        return Viewer(words_for(self.lang or self._browser_lang))

    def _shown(self) -> Json:
        """The value of each trait that says what is on screen."""
        return {}

    def _show(self, name: str, value: Any) -> None:
        """Put a trait's new value on screen: usually by starting afresh, with it as a setting."""
        self._restage({name: value})

    def _restage(self, changes: Mapping[str, Any]) -> None:
        self._session.restage(changes, self._viewer.words, time.time())

    def _take(self, name: str, value: Any) -> Any:
        """What a `Shown` trait holds after this is assigned to it."""
        with self._lock:
            if value != self._shown()[name]:
                try:
                    self._show(name, value)
                except MiaError as error:
                    refusal = _RefusedError(error.key, **error.values)
                    refusal.move = error.move
                    raise refusal from None
                self._receive({"type": "tick"})
            return self._shown()[name]

    def _sync_traits(self) -> None:
        self.set_trait("position", self._session.showing.describe(self._viewer.words))
        # One at a time, since an observer of one may change the next.
        for name in self._shown():
            setattr(self, name, self._shown()[name])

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


class Shown(traitlets.Any):
    """A trait for what a board shows. It takes what the argument of its name takes."""

    def validate(self, board: Any, value: Any) -> Any:
        return board._take(self.name, value)


def shown() -> Any:
    """One of plain values, which `jslink` can reach in the browser."""
    return Shown().tag(sync=True)
