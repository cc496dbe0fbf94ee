"""A child at the solitaire, without a browser."""

import json

from mia_edu.activities.solitaire.game import Game
from mia_edu.games.cards import Play
from mia_edu.games.records import read_record
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import Session

SQUARE = {
    "format": 1,
    "game": "solitaire",
    "grid": [["+5/-4@nw", "+6/-1@nw"], ["+7/-2@nw", "+9/-3@nw"]],
    "hand": ["8", "4", "1", "9", "9"],
    "numbers": ["3", "2", "5", "7", "6", "3"],
}


class Player:
    def __init__(self, lang="en", keeper=None, table=None, **settings):
        self.viewer, self.keeper, self.now = Viewer(Words(lang)), keeper or Keeper(), 1000.0
        self.settings = settings | ({"tutorial": False} if table else {})
        self.reload()
        if table:
            self.activity.game = Game(read_record(table), None)
            self.send("clear")

    def reload(self):
        self.session = Session("solitaire", self.settings, self.keeper, self.viewer.words, self.now)
        self.send("hello")

    def send(self, kind, after=1, **details):
        self.now += after
        reply = self.session.receive({"type": kind, **details}, self.viewer, self.now)
        self.reply = json.loads(json.dumps(reply))
        self.view, self.notice = self.reply["view"], self.reply.get("notice")
        return self.view.get("panel")

    @property
    def activity(self):
        return self.session.activity

    @property
    def position(self):
        return self.activity.game.position

    @property
    def log(self):
        return [(str(a.fact), a.outcome) for a in self.keeper.history(self.keeper.profile)]

    def build(self, play):
        play = Play.parse(play)
        for card in play.cards:
            self.send("pick", number=card)
        self.send("pick", sign=play.sign)

    def play(self, cell, play, half=None):
        self.send("clear")
        self.send("aim", cell=list(cell), half=half)
        self.build(play)
        return self.send("check")

    def follow_the_hints(self):
        """Ask for the whole play, and make it from what is on screen."""
        for _ in range(3):
            panel = self.send("hint")
        self.send("pick", sign="+" if "+" in panel["explanation"]["equation"] else "-")
        return self.send("check")
