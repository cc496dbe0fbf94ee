"""The fullest reply of each shape that a board can be sent, in both languages."""

import json
import re
from itertools import combinations, cycle, product
from random import Random

from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.spec import spec_of
from tests.activities.replaying import Replay, recordings
from tests.activities.tapping import TAPS, tap, upload
from tests.server.live_class.rooms import PASSWORD

LANGUAGES = ("es", "en")
NAMES = ("Guillermo", "Mª Ángeles", "Mohammed", "Ana", "Alejandra", "Íñigo", "Wei", "Valentina")
CLASS = [f"{NAMES[n % 8]} {('Fernández', 'Ruiz', 'Domínguez', 'Li')[n // 8]}" for n in range(32)]
EVERY_ANSWER = [
    *(tap("next"), tap("try")),
    *(tap("pick", seat=seat, card=card) for seat in range(6) for card in range(5)),
    *[tap("next"), tap("ask")] * 50,
    tap("go", step=1),
]
# Settings that crowd a board in some other way than by its seats, with the `taps` to begin with and
# the number of `steps` that reach the end.
CROWDED = {
    "check": [{"questions": ",".join(["18-9", "9+?=17", "?-8=7"] * 4)}],
    "daily": [{"lowest": stage, "size": 60, "steps": 300} for stage in ("teens", "hundreds")],
    "drills": [{"size": 30, "clock": True, "level": "all"}, {"skill": "regrouping-twice"}],
    "explorer": [
        {"hand": "wild 2 4 6 8", "operation": "+10/-2"},
        {"hand": "wild wild 3 5 7", "operation": "+10/-2"},
        {"fact": "38+6", "given": 34},
        {"fact": "632-257", "written": "equal"},
        {"target": "+10"},
    ],
    "market": [{"seats": CLASS[:1] + ["bot:hard"] * 9, "target": 1, "steps": 500}],
    "model": [
        {"kind": "square", "show": "46+23", "covered": True, "steps": 30},
        {"kind": "bars", "show": ["832-257", "347+285"], "steps": 30},
    ],
    "play": [{"seats": CLASS[:count], "mode": "canada47"} for count in (2, 6)]
    + [{"seats": CLASS[:6], "pace": "calm", "level": "doubles", "mode": "canada47", "steps": 1200}],
    "routine": [
        {"kind": "talk", "problems": "632-257", "steps": 20},
        {"kind": "talk", "problems": "8+6", "steps": 20},
        {"kind": "string", "problems": "347+200,547+85,347+285,348+284,4+?=9,9-4,90-40,632-257"},
        {
            "kind": "true-or-false",
            "problems": ",".join(["347+285-100=100+347+85", "13-5=14-4"] * 6),
        },
        {"kind": "hidden", "problems": "?-257=375,347+?=632", "steps": 20},
        {"kind": "story", "problems": "?+257=632,3+?=20", "situation": "add-to", "steps": 20},
    ],
    "solitaire": [{"size": 5, "clock": True}],
    "stepper": [
        {"players": CLASS[:count], "mode": "canada47", "seed": 2, "taps": EVERY_ANSWER}
        for count in (3, 4, 6)
    ],
}
CROWDED_TOGETHER = {"poll": [{"questions": ",".join(["632-257", "?+285=632"] * 6), "steps": 600}]}
STEPS, STEPS_PER_SCREEN = 180, 20
# The words that say which of its screens a board is to draw.
SWITCHES = {"screen", "kind", "phase", "tab", "game", "paused", "curtain", "needs_wild", "asked"}


def parts(value, path="", depth=3):
    """The names of the parts that a view has."""
    for key, part in value.items() if depth and isinstance(value, dict) else ():
        if key in SWITCHES and depth > 1 and isinstance(part, str):
            yield f"{path}.{key}={part}"
        elif part and (key in SWITCHES or (depth > 1 and isinstance(part, dict | list))):
            yield f"{path}.{key}"
            yield from parts(part, f"{path}.{key}", depth - 1)


def lists(value, path=""):
    """The length of each list in a view that is long enough to crowd it."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield from lists(part, f"{path}.{key}")
    elif isinstance(value, list):
        if len(value) > 3:
            yield path, len(value)
        for part in value:
            yield from lists(part, path)


def fullness(view):
    return len(re.sub(r"<svg.*?</svg>", "", json.dumps(view)))


def scenes(spec):
    """Settings, and the seats of the screens to look from: shared, a pupil's, the projector."""
    if spec.seats is None:
        yield {}, [*([seat] for seat in range(len(CLASS))), None, None]
        for settings in CROWDED_TOGETHER.get(spec.name, []):
            yield settings, [*([seat] for seat in range(9)), None, None, None]
    elif "seats" in spec.settings:
        most = spec.seats[-1]
        for children in sorted({1, 2, 3, most}):
            yield {"seats": CLASS[:children] + ["bot"] * (most - children)}, [None]
        yield {"seats": CLASS[:most]}, [[], *([seat] for seat in range(most))]
    yield {}, [None]
    for settings in CROWDED.get(spec.name, []):
        yield settings, [None]


def played(name, settings, screens):
    settings = dict(settings)
    steps = settings.pop("steps", STEPS + STEPS_PER_SCREEN * len(screens))
    opening = settings.pop("taps", [])
    profiles = CLASS if spec_of(name).seats is None else None
    replay = Replay({"activity": name, "settings": settings, "lang": "es", "profiles": profiles})
    rng, turns = Random(1), cycle(screens)
    for message in (tap("hello"), *opening):
        yield replay, None, replay.step(0, None, message)
    while replay.steps < steps:
        seats = next(turns)
        reply = replay.step(rng.choice([0.5, 2, 9]), seats, tap("tick"))
        yield replay, seats, reply
        for message in TAPS[reply["board"]](reply["view"], rng):
            if message["type"] != "new":  # which would send the crowd home
                yield replay, seats, replay.step(0.5, seats, message)


def with_a_class(name, lang):
    """A tablet on which one child after another is added."""
    replay = Replay({"activity": name, "settings": {}, "lang": lang})
    replay.step(0, None, tap("hello"))
    looks = [replay.step(0, None, tap("profile", do="look"))]
    for child, face in zip(CLASS, cycle(looks[0]["profiles"]["sheet"]["pictures"])):
        replay.step(0, None, tap("profile", do="add", name=child, picture=face["picture"]))
        looks.append(replay.step(0, None, tap("profile", do="look")))
    return replay, looks


def seated_to_the_full(spec):
    """Its set-up, with one seat left and then with none."""
    replay, _ = with_a_class(spec.name, LANGUAGES[0])
    replies = []
    for _ in range(spec.seats[-1]):
        if replay.step(0, None, tap("seat", do="add-child"))["view"]["seating"]["can_add"]:
            replies = in_each_language(replay, None)
    return [reply | {"scene": "full"} for reply in replies + in_each_language(replay, None)]


def replayed(recording):
    replay = Replay(recording)
    for seconds, seats, message, _ in recording["steps"]:
        yield replay, seats, replay.step(seconds, seats, message)


def in_each_language(replay, seats):
    own = None if seats is None else frozenset(seats)
    return [still(replay.session.reply(Viewer(Words(lang), own), replay.now)) for lang in LANGUAGES]


def of_activity(name):
    spec = spec_of(name)
    games = [played(name, *scene) for scene in scenes(spec)]
    recorded = [replayed(each) for each in recordings().values() if each["activity"] == name]
    fullest, longest = {}, {}
    for game in (*games, *recorded):
        for replay, seats, reply in game:
            view, settings = reply["view"], replay.recording["settings"]
            seated = settings.get("seats", settings.get("players")) if game in games else None
            shape = frozenset({f"{seated} {seats and 'own'}", *parts(view)})
            scores = [(fullest, shape, fullness(view))]
            # Of two lists as long, the one with less drawn over it.
            scores += [
                (longest, (str(seated), path), n - len(shape) / 100) for path, n in lists(view)
            ]
            best = [each for each in scores if each[2] > each[0].get(each[1], (0,))[0]]
            replies = best and in_each_language(replay, seats)
            for records, key, score in best:
                records[key] = score, replies
    kept = [*with_new_pairs(fullest), *(replies for _, replies in longest.values())]
    if "seats" in spec.settings:
        kept.append(seated_to_the_full(spec))
    return [reply for replies in {id(each): each for each in kept}.values() for reply in replies]


def with_new_pairs(fullest):
    """Parts fight for room, and hide each other, two at a time. Other shapes can be left out."""
    outer = {part for shape in fullest for part in shape if re.fullmatch(r"\.\w+", part)}
    met = set()
    for shape, (_, replies) in sorted(fullest.items(), key=lambda item: -item[1][0]):
        lacking = {f"no {part}" for part in outer - shape}
        if pairs := {*combinations(sorted(shape), 2), *product(shape & outer, lacking)} - met:
            met |= pairs
            yield replies


def of_profiles(name):
    """A tablet that a class shares, five children or two; and a file being loaded."""
    for lang in LANGUAGES:
        replay, looks = with_a_class(name, lang)
        text = replay.step(0, None, tap("profile", do="download"))["download"]["text"]
        replay.step(0, None, tap("profile", do="choose", child="default"))
        theirs = upload("profile", text.replace(looks[-1]["profiles"]["me"]["name"], "Leonardo"))
        asked = replay.step(0, None, theirs | {"do": "load"})
        loaded = replay.step(0, None, tap("profile", do="assign", child="default"))
        assert asked["profiles"]["sheet"]["asks_whose"]
        for scene, reply in enumerate((looks[-1], looks[4], looks[1], asked, loaded)):
            yield still(reply) | {"scene": scene}  # in each scene, every button is tried anew


def of_classroom(room):
    """A pupil's way in, the menu, the child's own sheet and the pause; and the projector."""
    room.teacher.send("pupils-import", title="2B", text="\n".join(CLASS))
    code = room.school_class.code
    for lang, name in zip(LANGUAGES, CLASS, strict=False):
        yield room.tablet(languages=[lang]).reply
        tablet = room.tablet(languages=[lang], code=code)
        yield tablet.reply
        tablet.send("class-sign-in", pupil=room.id_of(name), pictures=PASSWORD)
        yield tablet.send("class-grid")
    tablets = [room.join(name) for name in CLASS[2:]]
    for lang in LANGUAGES:
        lesson = room.presenting("3-making-ten", languages=[lang])
        lesson.send("class-stop")
        lesson.send("class-practice")
        for number, each in zip(cycle((0, 1, 12)), tablets):
            each.look()
            each.send("answer", number=number)
        yield lesson.look()
    room.send("play")
    yield room.projector().reply
    room.teacher.send("live-pause", paused=True)
    room.wait(0.2)
    yield tablet.reply


def still(reply):
    return reply | {"tick_ms": None, "store": {}}
