"""Record again, after changing an activity on purpose: `python -m tests.activities.record`."""

import json
from random import Random

from tests.activities.replaying import FOLDER, Replay, digest
from tests.activities.tapping import TAPS, tap

TABLE = ["Ana", "Leo", "bot:hard"]
# The activity, its settings, its link, how many steps, and the seats of the screens that take them.
SCENES = {
    "check": ("check", {}, {}, 40, [None]),
    "drills": ("drills", {"size": 3}, {}, 220, [None]),
    "drills-fixed": ("drills", {"level": "doubles", "clock": True}, {"size": "2"}, 90, [None]),
    "explorer": ("explorer", {}, {}, 100, [None]),
    "explorer-link": ("explorer", {}, {"fact": "8 5", "given": "12"}, 15, [None]),
    "market": ("market", {}, {}, 260, [None]),
    "market-goes": ("market", {"seats": TABLE, "target": 60}, {}, 160, [None]),
    "market-table": ("market", {"seats": TABLE, "target": 60}, {}, 120, [[0], [1], [0], [1], []]),
    "play": ("play", {}, {"mode": "express"}, 200, [None]),
    "play-calm": ("play", {"seats": TABLE, "mode": "canada47", "pace": "calm"}, {}, 520, [None]),
    "play-short": ("play", {"seats": TABLE[1:], "level": "doubles"}, {}, 420, [None]),
    "play-table": ("play", {"seats": TABLE, "seed": 4}, {}, 120, [[0], [1], [0], [1], []]),
    "round": ("round", {"operation": "+10/-3"}, {}, 120, [None, [0], [1], [2]]),
    "solitaire": ("solitaire", {}, {}, 320, [None]),
    "solitaire-fixed": ("solitaire", {"size": 3, "clock": True}, {"signs": "sums"}, 200, [None]),
    "stepper": ("stepper", {}, {"players": "4"}, 110, [None]),
    "stepper-specials": ("stepper", {"example": "special-cards"}, {}, 60, [None]),
    "stepper-sweets": ("stepper", {"example": "sweets"}, {}, 40, [None]),
    "daily": ("daily", {"size": 12}, {}, 260, [None]),
    "drills-list": ("drills", {}, {"facts": "7 0,47 38,300-125,8 ?=13,30+?=100"}, 70, [None]),
    "routine": ("routine", {"seed": 1}, {}, 120, [None]),
    "model": ("model", {}, {}, 120, [None]),
    "model-list": ("model", {"kind": "frames", "flash": True}, {"show": "7,8 5"}, 40, [None]),
    "poll": ("poll", {"questions": "8+5,13-?=8,47+38,82-37"}, {}, 120, [None, [0], [1], [2]]),
}
PROFILES = [
    tap("profile", do="look"),
    tap("profile", do="add", name="Leo", picture="lion"),
    tap("profile", do="choose", child="default"),
    tap("profile", do="download"),
]


def record(name, lang):
    activity, settings, link, length, screens = SCENES[name]
    recording = {"activity": activity, "settings": settings, "lang": lang}
    if activity in ("round", "poll"):
        recording["profiles"] = ["ana", "leo", "wei"]
    replay, rng, steps = Replay(recording), Random(name), []

    def step(seats, message):
        seconds = rng.choice([0.25, 0.5, 0.5, 1, 1, 2, 2, 9])
        reply = replay.step(seconds, seats, message)
        steps.append([seconds, seats, message, digest(reply)])
        return reply

    reply = step(None, tap("hello", link=link))
    while len(steps) < length:
        seats, luck = rng.choice(screens), rng.random()
        if luck < 0.02:
            reply = step(None, tap("hello", link=link))
        elif luck < 0.04 and reply["personal"] and seats is None:
            reply = step(None, rng.choice(PROFILES))
        elif luck < 0.15 and reply["can_leave"]:
            reply = step(None, tap("leave"))
        else:
            if len(screens) > 1:
                reply = step(seats, tap("tick"))
            for message in TAPS[reply["board"]](reply["view"], rng):
                reply = step(seats, message)
    position = replay.session.activity.describe(replay.words)
    return recording | {"position": position, "stored": replay.stored, "steps": steps}


def written(recording):
    """A line for each step and each stored item, so that a change is easy to read."""

    def line(value):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    head = line({k: v for k, v in recording.items() if k not in ("stored", "steps")})[:-1]
    stored = ",\n".join(line({key: item})[1:-1] for key, item in recording["stored"].items())
    steps = ",\n".join(map(line, recording["steps"]))
    return f'{head},\n"stored":{{\n{stored}}},\n"steps":[\n{steps}]}}\n'


if __name__ == "__main__":
    for number, name in enumerate(SCENES):
        text = written(record(name, ("en", "es")[number % 2]))
        (FOLDER / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")
