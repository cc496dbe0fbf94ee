"""A class whose devices talk straight to a `School`, on a clock that only a test moves."""

import asyncio
import json
import pickle
import shutil
from concurrent.futures import Executor, Future
from itertools import combinations, count

from mia_edu.class_data.pupils import PASSWORD_PICTURES
from mia_edu.cli import main
from mia_edu.errors import MiaError
from mia_edu.games.cards import Operation, Play
from mia_edu.games.facts import Fact
from mia_edu.locale import Words
from mia_edu.server.live_class.clocks import Clocks
from mia_edu.server.live_class.school import School
from mia_edu.server.live_class.tablet import Tablet
from mia_edu.server.live_class.teacher.lesson_screen import LessonScreen
from mia_edu.server.live_class.teacher.page import TeacherPage
from mia_edu.server.live_class.teacher.projector import Projector

START = 1_800_000_000.0
NAMES = ("Ana", "Hugo", "Marta", "Omar", "Wei")
PASSWORD, WRONG_PASSWORD = list(PASSWORD_PICTURES[:3]), list(PASSWORD_PICTURES[3:6])
ROOTS = ["http://127.0.0.1:8866/"]
SUMS = {"kind": "result", "level": "all", "size": 20}
_ids = count()


def right_number(view):
    """The answer to the drill "8 + 5 = ?"."""
    return Fact.parse(view["label"]).result


def pair_for(hand, card, right=True):
    """Two places in a hand's view and a sign, which solve the card's view or do not. Or None."""
    numbers = [(place, each["code"]) for place, each in enumerate(hand) if each["code"].isdigit()]
    for (one, a), (other, b) in combinations(numbers, 2):
        for sign in "+-":
            if Operation.parse(card["code"]).met_by(Play.parse(f"{a}{sign}{b}").fact) == right:
                return [{"card": one}, {"card": other}, {"sign": sign}]
    return None


class Line:
    """What a browser would send and be sent."""

    def __init__(self, room, make):
        self.room, self.replies = room, []
        self.device = make(lambda reply: self.replies.append(json.loads(json.dumps(reply))))

    @property
    def reply(self):
        return self.replies[-1]

    @property
    def view(self):
        return self.reply["view"]

    def post(self, kind, /, **details):
        """Send without waiting for the reply. Returns the message's id."""
        scene = self.reply.get("scene") if self.replies else None
        message = {"type": kind, "id": f"m{next(_ids)}", "scene": scene} | details
        self.room.run(self.device.receive, message)
        return message["id"]

    def send(self, kind, /, **details):
        sent = self.post(kind, **details)
        return next(r for r in reversed(self.replies) if r.get("ack") == sent)

    def look(self):
        """The screen as it is this moment, with nothing tapped."""
        self.room.run(self.device.refresh, 0)
        return {key: value for key, value in self.reply.items() if key not in ("ack", "notice")}

    def close(self):
        self.room.run(self.device.close)

    def answer(self, off_by=0):
        """Answer a drill, and after a right answer go on to the next."""
        number = right_number(self.view)
        given = number + off_by if number + off_by <= 20 else number - off_by
        reply = self.send("answer", number=given)
        if not off_by:
            self.send("next")
        return reply

    def claim(self, right=True):
        """Play two cards in a class round."""
        view = self.view
        for tap in pair_for(view["pick"]["hand"], view["card"], right):
            self.send("pick", seat=view["seat"], **tap)
        return self.send("claim", seat=view["seat"])


class SteppedLoop(asyncio.SelectorEventLoop):
    """An event loop on the test's clock, which knows whether anything is left to do."""

    def __init__(self, clock):
        self.time, self._has_work = clock, False
        super().__init__()

    def call_soon(self, *arguments, **named):
        self._has_work = True
        return super().call_soon(*arguments, **named)

    call_soon_threadsafe = call_soon  # there is one thread

    def call_at(self, when, *arguments, **named):
        self._has_work |= when <= self.time()
        return super().call_at(when, *arguments, **named)

    def run_what_is_due(self):
        while self._has_work:
            self._has_work = False
            self.stop()  # said beforehand, it makes the loop go round once
            self.run_forever()


class Worker(Executor):
    """Stands in for the process that does the teacher's slow work. It can be kept waiting."""

    def __init__(self):
        self.jobs, self.held, self._waiting = 0, False, []

    def submit(self, work, /, *arguments):
        self.jobs += 1
        # As on the way to a real one, which refuses what cannot be pickled.
        self._waiting.append((future := Future(), *pickle.loads(pickle.dumps((work, arguments)))))
        if not self.held:
            self.release()
        return future

    def release(self):
        self.held = False
        while self._waiting:
            future, work, arguments = self._waiting.pop(0)
            try:
                future.set_result(pickle.loads(pickle.dumps(work(*arguments))))
            except MiaError as error:
                future.set_exception(error)


class Room:
    def __init__(self, folder):
        self.folder, self._elapsed, self.clock_error = folder, 0.0, 0
        self._start()
        self.teacher.send("pupils-import", title="2B", text="\n".join(NAMES))

    @property
    def now(self):
        return START + self._elapsed + self.clock_error

    @property
    def store(self):
        return self.school.store

    @property
    def school_class(self):
        return self.store.classes.named("2B")

    def id_of(self, name):
        return self.store.pupils.named(self.school_class.id, name).id

    def answers(self, name):
        return self.store.answers.read(self.id_of(name))

    def _start(self):
        self._loop = SteppedLoop(lambda: self._elapsed)
        clocks, self.worker = Clocks(lambda: self.now, lambda: self._elapsed), Worker()
        self.school = School(self.folder, clocks, lambda: self.worker)
        self.teacher = self._staff(TeacherPage)

    def _staff(self, kind):
        line = Line(self, lambda send: kind(self.school, ROOTS, send))
        line.send("hello")
        return line

    def teacher_page(self):
        return self._staff(TeacherPage)

    def projector(self):
        return self._staff(Projector)

    def presenting(self, lesson, **hello):
        line = Line(self, lambda send: LessonScreen(self.school, ROOTS, send))
        line.send("hello", lesson=lesson, **hello)
        return line

    def tablet(self, address="10.0.0.1", **hello):
        line = Line(self, lambda send: Tablet(self.school, address, send))
        line.send("hello", **{"device": f"d{next(_ids)}"} | hello)
        return line

    def join(self, name):
        line = self.tablet(code=self.school_class.code)
        line.send("class-sign-in", pupil=self.id_of(name), pictures=PASSWORD)
        return line

    def send(self, form, names=None, **settings):
        pupils = names and [self.id_of(name) for name in names]
        reply = self.teacher.send("live-send", form=form, pupils=pupils, settings=settings)
        self.wait(0.1)
        return reply

    def tile(self, name):
        self.wait(0.6)
        return next(pupil for pupil in self.teacher.view["pupils"] if pupil["name"] == name)

    def run(self, function, *arguments):
        async def call():
            function(*arguments)

        self._loop.run_until_complete(call())
        self._loop.run_what_is_due()

    def wait(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            self._elapsed += step
            self.run(lambda: None)

    def command(self, *words):
        """`mia-edu class`, which has a connection of its own to the database."""
        assert main(["class", *words, "--data-dir", str(self.folder)]) == 0

    def restore(self, backup):
        """As the teacher's page does, from a copy that it has been sent."""
        incoming = shutil.copy(backup, self.folder / "incoming")
        self._loop.run_until_complete(self.school.restore(incoming, Words("en")))
        self._loop.run_what_is_due()

    def restart(self, meanwhile=None):
        """Nothing is told and nothing is flushed, as when the process is killed."""
        self.close()
        if meanwhile:
            meanwhile()
        self._elapsed += 60
        self._start()

    def close(self):
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()
        self.store.close()
