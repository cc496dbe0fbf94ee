"""Every step of a game in one message, for the timeline to run through without asking."""

import json
from collections.abc import Iterable, Mapping

from mia_edu.activities.stepper.views import Reel, StepView


def reel_of(steps: Iterable[StepView]) -> Reel:
    """Each object is written once, and stands as {"$": its place} wherever it is used."""
    places: dict[str, int] = {}

    def shared(value: object) -> object:
        if isinstance(value, Mapping):
            text = json.dumps({key: shared(part) for key, part in value.items()})
            return {"$": places.setdefault(text, len(places))}
        return [shared(part) for part in value] if isinstance(value, list | tuple) else value

    return {"steps": json.dumps([shared(step) for step in steps]), "objects": list(places)}
