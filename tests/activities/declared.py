"""The types that an activity declares, and whether a step of a recording keeps to them."""

from functools import cache
from inspect import signature
from typing import get_args, is_typeddict

from mia_edu.presenting.activity import activity_class
from mia_edu.presenting.messages import ActionEnvelope, Hello, ProfileAction, Reply, StoredGame
from tests.conforming import faults, fields_of, members_of

_FOR_THE_SESSION = {"hello": Hello, "profile": ProfileAction}


def view_and_saved_types(presenter):
    (base,) = presenter.__orig_bases__
    return get_args(base)


@cache
def payload_types(presenter):
    """By the type of the action."""
    handlers = (name for name in dir(presenter) if name.startswith("on_"))
    return {
        name.removeprefix("on_").replace("_", "-"): (
            signature(getattr(presenter, name)).parameters["action"].annotation
        )
        for name in handlers
    }


def undeclared_keys(action, presenter):
    """Only its keys are held to the type, as the recordings send bad values on purpose."""
    payload = _FOR_THE_SESSION.get(action["type"]) or payload_types(presenter).get(action["type"])
    kinds = [kind for kind in members_of(payload) if is_typeddict(kind)]
    keys = action.keys() - fields_of(ActionEnvelope).keys()
    return min((keys - fields_of(kind).keys() for kind in kinds), key=len, default=set())


def reply_faults(reply):
    """Of its envelope, its view, and the games that it has the browser store."""
    view_type, _ = view_and_saved_types(activity_class(reply["board"]))
    found = faults(reply, Reply, "reply") + faults(reply["view"], view_type, "view")
    for key, item in reply.get("store", {}).items():
        if item and key.startswith("game/"):
            _, saved_type = view_and_saved_types(activity_class(key.split("/")[2]))
            found += faults(item["value"], StoredGame, key)
            found += faults(item["value"]["state"], saved_type, "saved")
    return found
