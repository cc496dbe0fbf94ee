"""300 simulated pupils with a year of answers each, half at drills and half at the solitaire."""

import asyncio
import gc
import signal
import statistics
import time
from collections import Counter
from random import Random

import psutil

from benchmarks.reports import SCHOOL_DAYS, simulate
from mia_edu.class_data.store import Store
from tests.browser.servers import serve
from tests.server.live_class.rooms import SUMS, pair_for, right_number
from tests.server.live_class.wire import Wire

PUPILS, TURNS, SECONDS_APART = 300, 25, 2
NAMES = [f"Marta {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(PUPILS)]
AIM_MS = 50


def drilling(wire, rng, accept):
    """Yields actions. One first try in five is wrong."""
    while True:
        view = wire.view
        if view["screen"] == "end":
            yield "start", {}
        elif view["solved"]:
            yield "next", {}
        else:
            wrong = not view["tried"] and rng.random() < 0.2
            number = right_number(view) + wrong
            yield "answer", {"number": number}
            assert wire.view["solved"] or number in wire.view["tried"]
            accept()


def solitaire_move(view):
    for card in view["table"]["cards"]:
        for half, option in enumerate(card["code"].split("/")):
            taps = pair_for(view["pick"]["hand"], {"code": f"{option}/{option}"})
            if taps and not card["bridge"] and not card["closed"][half]:
                return [("aim", {"cell": card["cell"], "half": half}), *(("pick", t) for t in taps)]
    return None


def playing_solitaire(wire, rng, accept):
    while True:
        step, taps = wire.view["step"], solitaire_move(wire.view)
        if taps is None:
            yield "deal", {}
            continue
        yield from taps
        yield "check", {}
        assert wire.view["step"] == step + 1
        accept()


async def play(wire, name, behaviour, began, waits, accepted):
    rng = Random(name)
    actions = behaviour(wire, rng, lambda: accepted.update([name]))
    first = began + rng.uniform(0, SECONDS_APART)
    kind, details = next(actions)
    for turn in range(TURNS):
        await asyncio.sleep(first + turn * SECONDS_APART - time.perf_counter())
        sent = time.perf_counter()
        await wire.send(kind, **details)
        waits.append(1000 * (time.perf_counter() - sent))
        kind, details = next(actions)


async def lesson(server):
    teacher = await Wire.teacher(server.url, server.printed_url)
    code = await teacher.open_class(NAMES)
    ids = {pupil["name"]: pupil["id"] for pupil in teacher.view["pupils"]}
    await teacher.send("live-send", form="drills", settings=SUMS)
    alone = NAMES[::2]
    group = [ids[name] for name in alone]
    # A level keeps them to the house cards, which `solitaire_move` can play.
    table = {"size": 5, "level": "all"}
    await teacher.send("live-send", form="solitaire", settings=table, pupils=group)
    watching = asyncio.create_task(teacher.until(lambda _: False))
    process, idle = psutil.Process(server.process.pid), server.memory()
    wires = {name: await Wire.joined(server.url, code, name) for name in NAMES}
    waits, accepted = [], Counter()
    gc.disable()  # a pause in this process would be counted as the server's
    began, worked = time.perf_counter(), sum(process.cpu_times()[:2])
    await asyncio.gather(
        *(
            play(
                wire, name, playing_solitaire if name in alone else drilling, began, waits, accepted
            )
            for name, wire in wires.items()
        )
    )
    share = (sum(process.cpu_times()[:2]) - worked) / (time.perf_counter() - began)
    memory = server.memory()
    gc.enable()
    watching.cancel()
    server.process.send_signal(getattr(signal, "SIGKILL", signal.SIGTERM))
    return waits, accepted, share, idle, memory


def answers_of_each(store):
    [only] = store.classes.all()
    return Counter(
        {each.name: len(store.answers.read(each.id)) for each in store.pupils.of(only.id)}
    )


def run(folder):
    with Store(folder / "data") as store:
        simulate(store, SCHOOL_DAYS, NAMES)
        before = answers_of_each(store)
    with serve(folder, "--classroom") as server:
        waits, accepted, share, idle, memory = asyncio.run(lesson(server))
    with Store(folder / "data") as store:
        stored = answers_of_each(store) - before
    cuts = statistics.quantiles(waits, n=100)
    print(f"{PUPILS} simulated pupils, each acting every {SECONDS_APART} s: {len(waits)} actions")
    verdict = "met" if cuts[94] < AIM_MS else "MISSED"
    print(
        f"reply: median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms"
        f" (aim: under {AIM_MS}; {verdict}), worst {max(waits):.0f} ms"
    )
    print(
        f"answers: {accepted.total()} accepted, {stored.total()} stored after kill -9,"
        f" {(accepted - stored).total()} lost, {(stored - accepted).total()} counted twice"
    )
    print(
        f"server: {idle / 1e6:.0f} MB idle, {(memory - idle) / PUPILS / 1e6:.2f} MB more for each"
        f" pupil, {share:.0%} of one core"
    )
