"""The stepper's board made of stock `Button`s, on the same presenter, to measure against."""

import time

from ipywidgets import Button, HBox, Label, Layout, VBox

from mia_edu.activities.base import Viewer
from mia_edu.activities.keeper import Keeper
from mia_edu.activities.session import Session
from mia_edu.locale import Words
from mia_edu.teaching.card_art import INK, NUMBER_COLOURS

VIEWER = Viewer(Words("en"))
EMPTY = {"code": "", "label": ""}


def stock_board(**settings):
    """Only what a move changes is sent, as ipywidgets does by itself."""
    session = Session("stepper", settings, Keeper(), VIEWER.words, time.time())
    shape = Layout(width="70px", height="90px")

    def cards(count):
        return [Button(layout=shape) for _ in range(count)]

    hands = [cards(5) for _ in range(settings["players"])]
    names = [Label() for _ in hands]
    middle, claim, counts = cards(4), cards(2), [Button() for _ in range(3)]
    story, progress = Label(), Label().add_class("progress")
    forward = Button(description="Next").add_class("next")
    leap = Button(description="Leap").add_class("leap")

    def fill(buttons, views):
        for button, view in zip(buttons, [*views, *[EMPTY] * 5], strict=False):
            code = view["code"]
            with button.hold_sync():
                button.description, button.tooltip = code, view["label"]
            button.style.button_color = NUMBER_COLOURS[int(code)] if code.isdigit() else INK

    def act(action):
        view = session.receive(action, VIEWER, time.time())["view"]
        table = view["table"]
        for seat, name, hand in zip(table["seats"], names, hands, strict=True):
            name.value = f"{seat['name']}: {seat['points']}"
            fill(hand, [table["cards"][code] for code in seat["hand"] + seat["aside"]])
        fill(middle, [table["card"] or EMPTY, *table["pot"]["cards"]])
        fill(claim, table["claim"]["cards"] if table["claim"] else [])
        for button, stack in zip(counts, ("deck", "pot", "pile"), strict=True):
            button.description = f"{stack} {table[stack]['count']}"
        story.value, progress.value = view["say"], view["progress"]

    def leap_on(_):
        activity = session.activity
        act({"type": "go", "step": (activity.index + 47) % len(activity.steps)})

    forward.on_click(lambda _: act({"type": "next"}))
    leap.on_click(leap_on)
    act({"type": "tick"})
    rows = [HBox([name, *hand]) for name, hand in zip(names, hands, strict=True)]
    return VBox([HBox([forward, leap, progress]), story, HBox(middle + claim + counts), *rows])
