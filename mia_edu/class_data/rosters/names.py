"""Tells a child's name from the other things on a class list, and puts its parts in order."""

import re

from mia_edu.class_data.classes import folded

_BULLET = re.compile(r"^(?:[0-9]{1,3}(?:[.)ºª°-]+ ?| - | )(?=[^\W\d])|[-–—*•·] |[•·])")
_ADDRESS = re.compile(r"[<(]?[^\s@<(]{1,64}@[^\s@]{1,200}\.[^\s@]+")
_NUMBER = re.compile(r"[0-9\s.,/:()%-]+|\+[0-9 ]{7,}")
_REMARK = re.compile(
    r"```|--|#|//|.*:( |$)|(sub)?total(es|s)?\b|(pagina|page|pag\.?) [0-9]"
    r"|(fecha|impreso|generado|exportado|printed|generated|exported|fin del?|end of)\b"
    r"|[0-9]+ (alumn|estudiantes|pupils|students|children|rows|filas)|\([0-9]+ "
)
_SUFFIXES = {"jr", "jr.", "sr", "sr.", "ii", "iii", "iv"}


def is_remark(cell: str) -> bool:
    """Whether it is a note such as "Total: 25" or "Page 1 of 2"."""
    return bool(_REMARK.match(folded(cell[:200])))


def name_in(cell: str) -> str:
    """A cell less its list number and e-mail address, or "" if no name is left."""
    text = _BULLET.sub("", _ADDRESS.sub("", cell[:300]) if "@" in cell else cell[:300]).strip(" ,;")
    nothing = _NUMBER.fullmatch(text) or not any(map(str.isalnum, text)) or is_remark(text)
    return "" if nothing else text


def first_name_first(name: str) -> str:
    """Turn "García, Ana" into "Ana García"."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    if len(parts) < 2 or re.match(r"[=+@-]", name):
        return name
    if parts[1].lower() not in _SUFFIXES:
        parts[:2] = parts[1], parts[0]
    elif len(parts) > 2:
        parts[:3] = parts[2], parts[0], parts[1]
    return " ".join(parts)
