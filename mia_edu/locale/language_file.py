"""Reads the file of an added language. Whatever is wrong in it is left out, with its cause."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter
from typing import Any

from mia_edu.decoding import text_of

BUILT_IN = ("en", "es")
# One text, or a singular and a plural.
Text = str | list[str]
Entry = Mapping[str, Text]

# Entries that a program reads: the start of the key, the form, and the fault that describes it.
_FORMS = (
    ("reports.separator", r"[,;\t]", "separator"),
    ("reports.months", r"\s*(\S+\s+){11}\S+\s*", "months"),
    ("reports.sheets.", r"(?!')[^\\/*?:\[\]\n]{1,31}(?<!')", "sheet"),
)
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


class FaultError(Exception):
    """`cause` names an entry of `languages.toml`."""

    def __init__(self, cause: str, /, **values: object) -> None:
        super().__init__(cause)
        self.cause, self.values = cause, values


@dataclass
class Language:
    name: str
    fallback: str = "en"
    texts: dict[str, Text] = field(default_factory=dict)
    faults: list[FaultError] = field(default_factory=list)


def read_language(path: Path, own_entry: Callable[[str], Entry | None]) -> Language:
    """`own_entry` gives our Spanish and English for a key, if it is one."""
    language = Language(path.stem.lower())
    try:
        written = dict(_flat(_readable_part(path, language.faults)))
    except FaultError as fault:
        language.faults.append(fault)
        return language
    name, fallback = written.pop("name", None), written.pop("fallback", None)
    if isinstance(name, str) and name.strip():
        language.name = name.strip()
    else:
        language.faults.append(FaultError("name"))
    if (fallback := str(fallback).strip().lower()) in BUILT_IN:
        language.fallback = fallback
    else:
        language.faults.append(FaultError("fallback"))
    for key, text in written.items():
        try:
            if text not in ("", ["", ""]):  # not translated yet
                language.texts[key] = _checked(key, text, own_entry(key))
        except FaultError as fault:
            language.faults.append(fault)
    return language


def _readable_part(path: Path, faults: list[FaultError]) -> dict[str, Any]:
    """All that comes before the first line that is not TOML, so one slip does not lose the file."""
    try:
        text = text_of(path.read_bytes())
    except OSError as error:
        raise FaultError("cannot_read", reason=error.strerror) from None
    if text is None:
        raise FaultError("not_text")
    lines = re.split(r"\r\n?|\n", text)
    end, reason = len(lines), ""
    while True:
        try:
            table = tomllib.loads("\n".join(lines[:end]) + "\n")
        except (ValueError, RecursionError) as error:
            reason = reason or str(error).partition(" (at ")[0]
            at = re.search(r"\(at line (\d+)", str(error))
            end = min(end, int(at[1]) if at else end) - 1
        else:
            if reason:
                line = lines[end].strip()[:60]
                faults.append(FaultError("syntax", number=end + 1, line=line, reason=reason))
            return table


def _flat(table: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """`a.b = 1`, `"a.b" = 1` and `b = 1` under `[a]` are all the key "a.b"."""
    pending = list(table.items())[::-1]
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict):
            pending += [(f"{key}.{name}", inner) for name, inner in value.items()][::-1]
        else:
            yield key, value


def _forms(text: Any) -> list[Any]:
    return text if isinstance(text, list) else [text]


def _blanks(*forms: str) -> set[str]:
    """Each as it is written, so that "{n.real}" and "{n:9}" are not "{n}"."""
    return {
        f"{{{name}{f'!{conversion}' * bool(conversion)}{f':{spec}' * bool(spec)}}}"
        for form in forms
        for _, name, spec, conversion in Formatter().parse(form)
        if name is not None
    }


def _checked(key: str, text: Any, own: Entry | None) -> Text:
    if own is None:
        raise FaultError("unknown", key=key)
    forms = _forms(text)
    if not all(isinstance(form, str) and form for form in forms) or (
        isinstance(text, list) and len(text) != 2
    ):
        raise FaultError("type", key=key)
    allowed = _blanks(*(form for ours in own.values() for form in _forms(ours)))
    if any(isinstance(ours, list) for ours in own.values()):
        allowed.add("{n}")
    if len(forms) == 2 and "{n}" not in allowed:
        raise FaultError("no_plural", key=key)
    if any(map(_UNPRINTABLE.search, forms)):
        raise FaultError("unprintable", key=key)
    _check_blanks(key, forms, allowed)
    for start, form, cause in _FORMS:
        if key.startswith(start) and not re.fullmatch(form, forms[0]):
            raise FaultError(cause, key=key)
    return forms if len(forms) == 2 else str(text)


def _check_blanks(key: str, forms: list[str], allowed: set[str]) -> None:
    try:
        used = _blanks(*forms)
    except ValueError:
        raise FaultError("braces", key=key) from None
    if extra := used - allowed:
        ours = ", ".join(sorted(allowed))
        cause = "other_blank" if ours else "no_blanks"
        raise FaultError(cause, key=key, blank=min(extra), blanks=ours)
    # A number may be spelled out: "one card". Not every language says where counters go to.
    if missing := allowed - used - {"{n}", "{larger}" * (key == "explain.steps.move_over")}:
        raise FaultError("missing_blank", key=key, blank=min(missing))
