"""Every activity. It imports none of them, so that a command pays only for those that it uses."""

from pathlib import Path

# The folder in `activities/`, and the public name of the class in its `widget.py`, if it has one.
# The home page and the teacher's menu show them in this order.
ACTIVITIES: dict[str, str | None] = {
    "daily": "Daily",
    "solitaire": "Solitaire",
    "drills": "Drills",
    "play": "MiaGame",
    "market": "Market",
    "stepper": "Stepper",
    "explorer": "Explorer",
    "model": "Model",
    "routine": "Routine",
    "check": "QuickCheck",
    "round": None,
    "poll": None,
}


def folder_of(name: str) -> Path:
    return Path(__file__).parent / "activities" / name
