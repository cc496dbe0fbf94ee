"""Plays a recording: seeded taps on one activity, with restarts, on a device's storage.

A step is `[seconds since the last, the viewer's seats or None, message]`. Each hello comes to a
new session, as after a restart.
"""

import json
import secrets
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.device import DeviceKeeper
from mia_edu.presenting.seats import Player
from mia_edu.presenting.session import Session

FOLDER = Path(__file__).parent / "recordings"
START = 1_800_000_000.0


def recordings():
    paths = sorted(FOLDER.glob("*.json"))
    return {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in paths}


def digest(value):
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


class Replay:
    def __init__(self, recording):
        self.recording, self.words = recording, Words(recording["lang"])
        self.stored, self.now, self.steps = {}, START, 0
        self._tokens = count()

    def step(self, seconds, seats, message):
        self.now, self.steps = self.now + seconds, self.steps + 1
        viewer = Viewer(self.words, None if seats is None else frozenset(seats))
        message = message | {"id": f"tap-{self.steps}"}
        with self._pinned_chance():
            if message["type"] == "hello":
                name, settings = self.recording["activity"], self.recording["settings"]
                self.session = Session(name, settings, DeviceKeeper(), self.words, self.now)
                message |= {"stored": json.loads(json.dumps(self.stored))}
            reply = json.loads(json.dumps(self.session.receive(message, viewer, self.now)))
            if profiles := self.recording.get("profiles"):
                players = [Player(profile=profile) for profile in profiles]
                self.session.activity.reseat(players, self.words, self.now)
        self.stored = {k: v for k, v in (self.stored | reply.get("store", {})).items() if v}
        return reply

    @contextmanager
    def _pinned_chance(self):
        """Whatever is left to chance in a step gets that step's luck, however it is drawn."""
        luck, seed = Random(self.steps).random(), Random.seed

        def below(limit):
            return int(luck * limit)

        def seed_or_pin(rng, value=None):
            seed(rng, value)
            if value is None:
                rng.random, rng.randrange = lambda: luck, below

        with (
            patch.object(Random, "seed", seed_or_pin),
            patch.object(secrets._sysrand, "_randbelow", below),
            patch.object(secrets, "token_bytes", lambda n: next(self._tokens).to_bytes(n)),
        ):
            yield
