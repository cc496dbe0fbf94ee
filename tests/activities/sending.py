"""One activity's actions, sent as its board would send them."""

from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import Session

VIEWER = Viewer(Words("en"))


def board(name, link=None, keeper=None, **settings):
    """A function that sends one action, and gives the view with any notice."""
    session = Session(name, settings, keeper or Keeper(), VIEWER.words, 0)

    def send(kind, **details):
        reply = session.receive({"type": kind, **details}, VIEWER, 0)
        return reply["view"] | {"notice": reply.get("notice")}

    send.opening = send("hello", link=link)
    return send
