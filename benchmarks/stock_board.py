"""The stepper's board made of stock widgets, on the same presenter, to measure against."""

import time

from ipywidgets import Button, HBox, IntSlider, Label, Layout, VBox

from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.session import Session
from mia_edu.teaching.card_art import INK, NUMBER_COLOURS

VIEWER = Viewer(Words("en"))
EMPTY = {"code": "", "label": ""}
STACKS = ("deck", "pot", "pile")
TOOLS = ("New game", "Open", "Save", "Keys", "Full screen", "Home")


def cards(count):
    return [Button(layout=Layout(width="70px", height="90px")) for _ in range(count)]


def fill(buttons, views):
    for button, view in zip(buttons, [*views, *[EMPTY] * 5], strict=False):
        code = view["code"]
        with button.hold_sync():
            button.description, button.tooltip = code, view["label"]
        button.style.button_color = NUMBER_COLOURS[int(code)] if code.isdigit() else INK


def stock_board(**settings):
    """Every part that the stepper shows. Only what a move changes is sent, as ipywidgets does."""
    session = Session("stepper", settings, Keeper(), VIEWER.words, time.time())
    seats = [(Label(), Button(), cards(5)) for _ in range(settings["players"])]
    rows = [HBox([name, score, *hand]) for name, score, hand in seats]
    middle, claim, questions = cards(4), cards(2), [Button(), Button()]
    counts, verdict = [Button() for _ in STACKS], Button()
    story, heading, progress = Label(), Label(), Label().add_class("progress")
    actions = {name: Button(description=name) for name in ("explain", "ask", "try")}
    back, forward = (Button(description=name).add_class(name.lower()) for name in ("Back", "Next"))
    leap, timeline = Button(description="Leap").add_class("leap"), IntSlider()

    def draw_table(table):
        claimed, card = table["claim"], table["card"] or EMPTY
        for index, (seat, (name, score, hand)) in enumerate(
            zip(table["seats"], seats, strict=True)
        ):
            name.value, score.description = seat["name"], seat["points"]
            fill(hand, [table["cards"][code] for code in seat["hand"] + seat["aside"]])
            spotlit = claimed and claimed["seat"] == index
            rows[index].layout.border = "2px solid gold" if spotlit else "2px solid white"
        fill(middle, [card, *table["pot"]["cards"]])
        fill(claim, claimed["cards"] if claimed else [])
        fill(questions, [] if claimed else card.get("options", []))
        with verdict.hold_sync():
            verdict.description = f"{claimed['sign']} = {claimed['result']}" if claimed else ""
            verdict.button_style = (claimed and ("success" if claimed["right"] else "danger")) or ""
        for button, stack in zip(counts, STACKS, strict=True):
            button.description = f"{stack} {table[stack]['count']}"

    def act(action):
        view = session.receive(action, VIEWER, time.time())["view"]
        draw_table(view["table"])
        for name, button in actions.items():
            button.disabled = not view[f"can_{name}"]
        back.disabled = not view["step"]
        timeline.max, timeline.value = view["last"], view["step"]
        story.value, heading.value, progress.value = view["say"], view["heading"], view["progress"]

    def leap_on(_):
        activity = session.activity
        act({"type": "go", "step": (activity.index + 47) % len(activity.steps)})

    back.on_click(lambda _: act({"type": "back"}))
    forward.on_click(lambda _: act({"type": "next"}))
    leap.on_click(leap_on)
    act({"type": "tick"})
    return VBox(
        [
            HBox([heading, progress, *(Button(description=tool) for tool in TOOLS)]),
            HBox([back, Button(description="Play"), timeline, forward, leap]),
            HBox([story, *actions.values()]),
            HBox([*counts, *middle, *questions, *claim, verdict]),
            *rows,
        ]
    )
