"""Addition and subtraction, taught with the card game ¡Mía!.

Only the names in `__all__` are public. They load when first used, so that importing the package
does not load Jupyter.
"""

from importlib import import_module
from typing import Any

from mia_edu.registry import ACTIVITIES as _ACTIVITIES

__version__ = "0.1.0"

_HOMES = {
    "MiaError": "errors",
    "Operation": "games.cards",
    "Hand": "games.hand",
    "plays": "games.hand",
    "set_language": "locale",
    "explain": "teaching.explain",
    "Progress": "teaching.progress",
    **dict.fromkeys(("new_game", "simulate", "solve", "diagnose"), "teaching.engines"),
    "class_answers": "class_data.answer_rows",
    "Sheet": "teaching.sheet",
    "read_record": "games.records",
    **{widget: f"activities.{name}.widget" for name, widget in _ACTIVITIES.items() if widget},
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
