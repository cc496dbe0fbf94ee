"""Everything the product says, in Spanish and English.

The key "errors.too_big" is the entry `too_big` of `errors.toml`. An entry holds both languages
side by side, so neither can change alone. A pair of texts is singular and plural, chosen by `n`.
"""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mia_edu.registry import ACTIVITIES, folder_of

LANGUAGES = ("en", "es")
_FOLDER = Path(__file__).parent
_chosen: str | None = None


def _path(name: str) -> Path:
    return folder_of(name) / "words.toml" if name in ACTIVITIES else _FOLDER / f"{name}.toml"


def catalogue_paths() -> dict[str, Path]:
    """Every catalogue by name: the shared ones here, and each activity's in its folder."""
    shared = sorted(path.stem for path in _FOLDER.glob("*.toml"))
    return {name: _path(name) for name in (*shared, *ACTIVITIES)}


@cache
def catalogue(name: str) -> dict[str, Any]:
    return tomllib.loads(_path(name).read_text(encoding="utf-8"))


@cache
def _entry(key: str) -> dict[str, Any]:
    name, *path = key.split(".")
    entry = catalogue(name)
    for part in path:
        entry = entry[part]
    return entry


@dataclass(frozen=True, slots=True)
class Words:
    """One language: `Words("es")("common.points", n=2)` is "2 puntos"."""

    lang: str

    def __call__(self, key: str, /, **values: object) -> str:
        text = _entry(key)[self.lang]
        if isinstance(text, list):
            text = text[values["n"] != 1]
        return str(text).format(**values)

    def table(self, key: str) -> dict[str, str]:
        """Every text directly under a key, by name: the fixed labels of a screen."""
        return {name: entry[self.lang] for name, entry in _entry(key).items()}

    def join(self, items: Iterable[object], conjunction: str = "and") -> str:
        """A list as it is spoken: "1, 2 and 3", or with "or"."""
        *rest, last = [str(item) for item in items] or [""]
        if not rest:
            return last
        word = self(f"common.{conjunction}")
        if self.lang == "es":
            word = _spanish_conjunction(word, last.casefold())
        return f"{', '.join(rest)} {word} {last}"


def _spanish_conjunction(word: str, following: str) -> str:
    # "Ana e Inés", "7 u 8": the word changes before its own sound.
    sound = following.removeprefix("h")
    if word == "y" and sound.startswith(("i", "í")) and sound[1:2] not in ("a", "e", "o"):
        return "e"
    if word == "o" and (sound.startswith(("o", "ó", "8")) or sound.split()[:1] == ["11"]):
        return "u"
    return word


def unbroken(text: str) -> str:
    """The text with no-break spaces, so that each equation stays on one line."""
    for sign in "+−=":
        text = text.replace(f" {sign} ", f"\xa0{sign}\xa0")
    return text


def best_language(*tags: object) -> str:
    """The first of these tags ("es-MX", "en_GB.UTF-8") that we speak, else English."""
    spoken = (tag[:2].lower() for tag in tags if isinstance(tag, str))
    return next((code for code in spoken if code in LANGUAGES), "en")


def chosen_language() -> str | None:
    return _chosen


def set_language(lang: str | None) -> None:
    """Speak "es" or "en" from here on. With `None`, boards follow the browser again."""
    global _chosen
    _chosen = lang and words_for(lang).lang


def words_for(lang: str | None = None) -> Words:
    """The language asked for, else the one given to `set_language`, else English."""
    lang = lang or _chosen or "en"
    if lang not in LANGUAGES:
        raise ValueError(words_for()("errors.language", text=lang))
    return Words(lang)
