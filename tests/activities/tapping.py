"""The taps of the recordings: mostly what a player would do with a view, and sometimes not."""

from base64 import b64encode

from mia_edu.games.cards import HIGHEST_LARGE_CARD, Operation, Play
from mia_edu.teaching.missing import answer_of, read_problem
from tests.teaching.models.checking import possible_moves

LEVELS, SIGNS = ("doubles", "crossing-ten", "all"), ("sums", "differences", "both")


def tap(kind, /, **details):
    return {"type": kind, **details}


def upload(kind, text):
    return tap(kind, data=b64encode(text.encode()).decode())


def any_pick(rng):
    return rng.choice([{"card": rng.randrange(5)}] * 3 + [{"sign": rng.choice("+-")}, {"wild": 4}])


def picks(hand, card, rng):
    """Two cards and a sign, which solve the card three times in four if they can."""
    held = [(place, each["code"]) for place, each in enumerate(hand) if each["code"].isdigit()]
    pairs = [(i, j, sign, a + sign + b) for i, a in held for j, b in held if i < j for sign in "+-"]
    asked = Operation.parse(card["code"], HIGHEST_LARGE_CARD)
    right = [p for p in pairs if asked.met_by(Play.parse(p[3], HIGHEST_LARGE_CARD).fact)]
    if not pairs:
        return []
    first, second, sign, _ = rng.choice(right if right and rng.random() < 0.75 else pairs)
    return [{"card": first}, {"card": second}, {"sign": sign}]


def seat_tap(rng):
    change = rng.choice([{"bot": "hard"}, {"head_start": 1}, {"name": "Inés"}, {"child": "frog"}])
    do = rng.choice(["add-child", "add-bot", "remove", "change", "change"])
    return tap("seat", do=do, seat=rng.randrange(3), **change)


def check(view, rng):
    if "keys" not in view:
        return [tap("again" if "equations" in view else "next")]
    asked = view["question"]
    number = 13 if asked.startswith("8") else 8 if asked.startswith("13") else 7
    if rng.random() < 0.2:
        return [tap(rng.choice(["uncover", "back"]))]
    return [rng.choice([tap("hint"), tap("answer", number=rng.choice([number, number, 12, 99]))])]


def daily(view, rng):
    if view["screen"] in ("map", "end"):
        return [rng.choice([tap("start"), tap("certificate", open="certificate" not in view)])]
    if view["screen"] == "finale":
        return [tap(rng.choice(["finale", "next", "next"]))]
    if view["screen"] == "example" or view["given"] is not None:
        return [tap(rng.choice(["next", "tick"]))]
    right = answer_of(read_problem(view["label"]))
    number = right if rng.random() < 0.8 else rng.choice([right - 1, 0, 1000])
    return [tap("hint") if rng.random() < 0.2 else tap("answer", number=number)]


def drills(view, rng):
    if view["screen"] != "question":
        kind = rng.choice(["mix", "pair", "all-pairs", "result", "missing", "mirror"])
        chosen = [tap("level", level=rng.choice(LEVELS)), tap("signs", signs=rng.choice(SIGNS))]
        ending = [tap("explain", place=0), tap("explain"), tap("climb"), tap("menu")]
        return [rng.choice([*chosen, *ending, tap("start"), *[tap("start", kind=kind)] * 3])]
    if view["solved"]:
        return [tap("next")]
    if "numbers" in view:
        guess = tap("answer", number=rng.choice(view["numbers"] or [75, 715, 90]))
        known = view["answer"] is not None
        return [tap("answer", number=view["answer"]) if known else rng.choice([guess, tap("hint")])]
    if len(view["hinted"]) < 2 and rng.random() < 0.8:
        return [tap("hint")]
    places = view["hinted"] if len(view["hinted"]) == 2 else (0, 1)
    cards = [tap("pick", card=place) for place in places]
    return [*cards, tap("pick", sign=rng.choice("+-")), tap("check")]


def explorer(view, rng):
    number, sign = {"number": rng.randrange(12)}, {"sign": rng.choice("+-")}
    taps = {
        "hand": [
            *({"play": play["code"]} for play in view.get("plays", [])[-1:]),
            *({"place": rng.randrange(5)}, {"place": None}, {"card": rng.choice(["3", "wild"])}),
            *({"mirror": True}, {"deal": True}, {"option": 0} | number, {"option": 1} | sign),
        ],
        "fact": [number, sign, {"place": rng.randrange(2)}, {"blank": rng.randrange(3)}],
        "pairs": [number, sign, {"pair": view.get("pairs", [{"code": None}])[0]["code"]}],
    }
    if rng.random() < 0.15:
        return [tap("tab", tab=rng.choice(list(taps)))]
    return [tap(view["tab"], **rng.choice(taps[view["tab"]]))]


def market(view, rng):
    if view["screen"] == "set-up":
        sweets = upload("sweets", "Sweet,Points\nFudge,60\nNougat,55\nTurrón,70")
        others = [seat_tap(rng), tap("target", target=rng.choice([100, 7])), sweets, tap("sweets")]
        return rng.choice([*([each] for each in others), [tap("target", target=100), tap("play")]])
    seat = view["seat"]
    if view["paused"]:
        return [tap("resume")]
    if view["screen"] == "podium":
        return [tap(rng.choice(["review", "new", "play"]))]
    if "study" in view:
        return [tap("study")]
    if view["screen"] == "score":
        return [rng.choice([tap("study", topic="score"), tap("next")])]
    if "curtain" in view:
        return [tap("show", seat=seat)]
    if rng.random() < 0.08:
        slips = [tap("pause"), tap("ring", seat=seat), tap("withdraw", seat=seat, offer=1)]
        return [rng.choice([*slips, tap("study", topic="box")])]
    pointer = dict(view.get("me", {}).get("pointer") or {"at": "wait"})
    kinds = {"card": "pick", "offer": "take", "bell": "ring", "wait": "tick"}
    at = pointer.pop("at")
    return [tap(kinds.get(at, at), seat=seat, **pointer)]


def model(view, rng):
    if view["screen"] == "menu":
        show = rng.choice(["", "7", "8+5, 13-5", "7+?=10", "82-37", "347+285", "x"])
        return [tap("choose", kind=rng.choice(view["kinds"])["kind"], show=show)]
    bench = view["bench"]
    moves = possible_moves(bench["scenes"][0], bench["tools"])
    if moves and view["veil"] == "open" and rng.random() < 0.55:
        return [tap("move", move=list(rng.choice(moves)))]
    shown = [tap("veil", veil=rng.choice(["open", "hidden"])), tap("cover", covered=True)]
    turned = [tap("step", step=rng.randrange(2)), tap("item", index=rng.randrange(2))]
    others = map(tap, ["forward"] * 5 + ["back", "undo"])
    return [rng.choice([*shown, *turned, *others, *[tap("choose", kind=None)] * 2])]


def play(view, rng):
    if view["screen"] == "set-up":
        chosen = rng.choice([{"pace": "calm"}, {"mode": "canada47"}, {"level": "doubles"}])
        deck = [tap("template"), tap("deck"), upload("deck", "nonsense")]
        return [
            rng.choice([seat_tap(rng), tap("choose", **chosen), rng.choice(deck), tap("start")])
        ]
    if view["screen"] == "review":
        return [rng.choice([tap("study", play="8+5"), tap("study"), tap("stepper"), tap("set-up")])]
    if view["paused"] or rng.random() < 0.02:
        return [tap("resume" if view["paused"] else "pause")]
    free = [(seat, each) for seat, each in enumerate(view["seats"]) if each.get("can_pick")]
    if view["phase"] != "open" or not free:
        return [tap("next", beat=view["beat"])]
    seat, held = rng.choice(free)
    named = {"seat": seat, "round": view["round"]}
    if rng.random() < 0.15:
        return [rng.choice([tap("pass", **named), tap("tap", **named, **any_pick(rng))])]
    chosen = picks(held["pick"]["hand"], view["card"], rng)
    return [tap("shout", **named), *(tap("tap", **named, **each) for each in chosen)]


def poll(view, rng):
    if "keys" in view:
        right = answer_of(read_problem(view["say"]))
        number = rng.choice([right, right, right - 1, right + 10, rng.randrange(21), 1000])
        return [tap("give", seat=view["seat"], number=number)]
    if "answered" in view:
        return [tap("reveal" if view["answered"]["done"] else "tick")]
    return [tap(rng.choice(["next", "next", "next", "back"]))]


def round_(view, rng):
    if "pick" in view:
        named = {"seat": view["seat"]}
        chosen = picks(view["pick"]["hand"], view["card"], rng)
        return [*(tap("pick", **named, **each) for each in chosen), tap("claim", **named)]
    if "answers" in view:
        return [rng.choice([tap("next"), tap("study", play=rng.choice(["8+2", "9-3", None]))])]
    return [tap(rng.choice(["reveal", "tick"]))]


def routine(view, rng):
    if "kinds" in view:
        return [tap("choose", name=rng.choice(view["kinds"])["name"])]
    if "stages" in view:
        skill = tap("choose", name=rng.choice(rng.choice(view["stages"])["skills"])["name"])
        return [tap("menu") if rng.random() < 0.6 else skill]
    if not view["table"]["can_next"] and view["can_choose"]:
        return [tap(rng.choice(["menu", "menu", "menu", "deal", "back"]))]
    if "ways" in view["table"] and rng.random() < 0.6:
        way = rng.randrange(3)
        return [tap("turn", way=way), tap("name", way=way, name=rng.choice(["Mª Ángeles", ""]))]
    return [tap(rng.choice([*["next"] * 8, "back", "uncover"]))]


def solitaire(view, rng):
    if view["panel"]["kind"] == "won" or "menu" in view:
        name, value = rng.choice([("size", 4), ("level", "doubles"), ("level", None), ("x", 1)])
        chosen = [tap("choose", name=name, value=value), tap("menu", open=True), tap("watch")]
        deal = rng.choice([tap("deal"), tap("deal", size=3), tap("deal", code="?")])
        return [rng.choice([*chosen, *chosen, deal])]
    if view["panel"]["kind"] == "shown":
        return [tap("pick", sign="-" if "−" in view["panel"]["text"][:40] else "+"), tap("check")]
    if rng.random() < 0.75:
        return [tap("rewind" if view["can_rewind"] else "hint")]
    cell = rng.choice(view["table"]["cards"])["cell"]
    wrong = [tap("pick", card=0), tap("pick", card=1), tap("pick", sign="+"), tap("check")]
    others = ["undo", "redo", "clear", "rewind", "restart" if rng.random() < 0.1 else "clear"]
    aim = tap("aim", cell=cell, half=rng.choice([0, 1, None]))
    typed = tap("pick", number=rng.randrange(10))
    return rng.choice([[aim], [aim, *wrong], [typed], [tap(rng.choice(others))]])


def stepper(view, rng):
    if view["trying"]:
        seat = rng.randrange(2)
        chosen = [{"card": 0}, {"card": 1}, {"wild": 4}, {"sign": rng.choice("+-")}]
        return [*(tap("pick", seat=seat, **each) for each in chosen), tap("claim")]
    if rng.random() < 0.04:
        return [
            tap("new", mode="fiesta", players=["Ana", "Íñigo"], focus=rng.choice([None, "doubles"]))
        ]
    others = [tap("go", step=rng.randrange(view["last"] + 2)), tap("study"), upload("open", "{")]
    kinds = ["next"] * 5 + ["more"] * 4 + ["back", "ask", "try", "original", "save"]
    return [rng.choice([*others, *map(tap, kinds)])]


TAPS = {
    **{taps.__name__: taps for taps in (check, daily, drills, explorer, market, model, play)},
    **{taps.__name__: taps for taps in (poll, routine, solitaire, stepper)},
    "round": round_,
}
