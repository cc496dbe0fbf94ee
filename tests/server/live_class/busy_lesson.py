"""A lesson in which anything may happen next, and what must hold whatever does."""

import re
from functools import partial
from itertools import product

from mia_edu.class_data.database import FILE_NAME
from mia_edu.locale import Words
from mia_edu.server.live_class.teacher.sending import forms
from tests.activities.tapping import TAPS
from tests.class_data.fixtures import backup_of

WORDS = Words("en")
# Errors that are no fault of whoever sees them.
OOPS = {WORDS(key) for key in ("errors.unexpected", "errors.saved_unreadable")} | {
    WORDS(key) for key in ("store.pupil_gone", "classroom.not_saved")
}
FEW_OPTIONS = 4


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


class BusyLesson:
    """Class 2B is being taught, and children are moved between it and 3A."""

    def __init__(self, room, rng):
        self.room, self.rng, self.history = room, rng, []
        # No other text holds these, so the database can be searched for them.
        self.names = ("Zq" + "".join(letters) for letters in product("aeiou", "klmnprst", "aeiou"))
        self.tablets, self.called, self.backup = {}, {}, None
        # The activity that the whole class is at, latecomers too, until some are sent elsewhere.
        self.everyone_at = None
        room.store.classes.ensure("3A")
        for pupil in self.listed("2B"):
            self.called[pupil.id] = [room.store.pupils.rename(pupil.id, next(self.names)).name]
        self.projector = room.projector()
        for _ in range(3):
            self.add()
        for _ in range(4):
            self.join()

    def listed(self, title):
        return self.room.store.pupils.of(self.room.store.classes.named(title).id)

    @property
    def live_class(self):
        return self.room.school.live_class(self.room.school_class.id)

    def teach(self, form):
        """It begins with everyone at one activity. Every kind of event follows, in any order."""
        self.send(form, everyone=True)
        self.back_up()
        self.check()
        first = [self.play, self.join, self.leave, self.change_a_child, self.restart] * 2
        often = [self.play, self.change_a_child] * 2 + [self.join, self.send, self.run_a_table]
        seldom = [self.leave, self.wait, self.restore, self.restart]
        once = [self.pause, self.raise_hand, self.add, self.back_up, self.set_clock]
        for events in (first, often * 3 + seldom * 2 + once):
            for event in self.rng.sample(events, len(events)):
                self.history.append(event.__name__)
                event()
                self.check()

    def check(self):
        self.room.wait(1.6, step=0.8)  # nobody taps: screens must follow by themselves
        for line in (self.room.teacher, self.projector, *self.tablets.values()):
            for reply in line.replies:
                assert reply.get("notice") not in OOPS
                if reply["view"].get("step") == "trouble":
                    assert reply["view"]["say"] == WORDS("classroom.restoring")
                    assert reply is not line.reply
            del line.replies[:-1]
        for pupil_id, line in list(self.tablets.items()):
            pupil = self.room.store.access.pupil_for(line.reply["pass"]["token"], self.room.now)
            assert line.reply.get("me", {}).get("name") == (pupil and pupil.name)
            if pupil is None:
                self.tablets.pop(pupil_id).close()
        self._check_counts()
        self._check_tables()

    def _check_counts(self):
        listed, view = self.listed("2B"), self.room.teacher.view
        here = {pupil.id for pupil in listed} & set(self.tablets)
        assert {(p["name"], p["here"]) for p in view["pupils"]} == {
            (pupil.name, pupil.id in here) for pupil in listed
        }
        assert numbers(view["count"]) == [len(here), len(listed)]
        if self.projector.reply["board"] == "projector":
            assert self.projector.view["count"] == view["count"]
            assert {pupil["id"] for pupil in self.projector.view["here"]} == here

    def _check_tables(self):
        listed = {pupil.id: pupil.name for pupil in self.listed("2B")}
        for shown in self.room.teacher.view["tables"]:
            table = self.live_class.tables[shown["id"]]
            at_it = {c for c, line in self.tablets.items() if shown["id"] in line.reply["scene"]}
            if table.is_together:
                assert set(table.players) <= set(listed)
                if shown["step"] == table.assignment.form.steps[0]:
                    assert numbers(shown["progress"])[-1] == len(at_it)
                continue
            assert at_it == set(shown["players"]) & set(self.tablets)
            for child in at_it:
                on_screen = set(re.findall(r"Zq[a-z]+", str(self.tablets[child].view)))
                assert on_screen == {listed[player] for player in shown["players"]}
        if self.everyone_at:
            scenes = (line.reply["scene"] for c, line in self.tablets.items() if c in listed)
            assert {scene.split()[0] for scene in scenes} <= {self.everyone_at}

    # The children

    def join(self):
        if out := [pupil for pupil in self.listed("2B") if pupil.id not in self.tablets]:
            pupil = self.rng.choice(out)
            self.tablets[pupil.id] = self.room.join(pupil.name)

    def leave(self):
        if self.tablets:
            self.tablets.pop(self.rng.choice(list(self.tablets))).close()

    def play(self):
        for line in self.tablets.values():
            if games := line.view.get("games") if line.reply["board"] == "classroom" else None:
                line.send("class-choose", game=self.rng.choice(games)["name"])
            elif line.reply["board"] != "classroom":
                for action in TAPS[line.reply["board"]](line.view, self.rng):
                    line.send(action["type"], **action)

    def raise_hand(self):
        if self.tablets:
            self.rng.choice(list(self.tablets.values())).send("class-hand", up=True)

    def wait(self):
        self.room.wait(12, step=2)

    # The teacher

    def send(self, form=None, everyone=False):
        rng, listed = self.rng, [pupil.id for pupil in self.listed("2B")]
        form = form or rng.choice(forms(WORDS))
        few = (field for field in form["fields"] if 0 < len(field["options"]) <= FEW_OPTIONS)
        settings = {field["name"]: rng.choice(field["options"])["value"] for field in few}
        some = None if everyone or rng.random() < 0.4 else rng.sample(listed, min(2, len(listed)))
        sent = self.room.teacher.send(
            "live-send", form=form["name"], pupils=some, settings=settings
        )
        if "notice" not in sent:
            self.everyone_at = form["name"] if some is None and form["fields"] else None

    def pause(self):
        self.room.teacher.send("live-pause", paused=self.rng.random() < 0.4)

    def run_a_table(self):
        if tables := self.room.teacher.view["tables"]:
            table = self.rng.choice(tables)
            kinds = ["project", "close", *["lead" if "step" in table else "again"] * 3]
            kind = self.rng.choice(kinds)
            self.everyone_at = None if kind == "close" else self.everyone_at
            self.room.teacher.send(f"live-{kind}", table=table["id"], step=table.get("step"))

    def add(self):
        name = next(self.names)
        self.room.teacher.send("pupils-add", name=name)
        self.called[self.room.id_of(name)] = [name]

    def change_a_child(self):
        """Nobody else's screen, hand or marks change, and no table's game does."""
        by_command = self.rng.random() < 0.5
        if change := self._some_change(by_command):
            pupil, do = change
            before = self._others(pupil)
            do()
            self.room.teacher.send("go")
            after = self._others(pupil)
            # A table closes with its last child, and a child who is moved in may be given one.
            tables = {key for key in before.keys() ^ after.keys() if key.startswith("table")}
            assert self._without(after, tables) == self._without(before, tables)

    @staticmethod
    def _without(screens, keys):
        return {key: screen for key, screen in screens.items() if key not in keys}

    def _others(self, pupil):
        self.room.teacher.send("go")
        seen = {f"table {key}": game for key, game in self._games().items()}
        for tile in self.room.teacher.view["pupils"]:
            if tile["id"] != pupil.id:
                seen[f"tile {tile['id']}"] = (
                    tile["here"] and tile["doing"],
                    tile["need"],
                    tile["hard"],
                )
        for child, line in self.tablets.items():
            if child != pupil.id:
                reply = line.look()
                # Who is waiting for a tablet does depend on the others.
                reply["me"] = {**reply["me"], "next": None}
                shows_others = (table := self.live_class.table_of(child)) and not (
                    table.is_together and "pick" in reply["view"]
                )
                seen[child] = reply | {"view": None} if shows_others else reply
        return seen

    def _games(self):
        """How far each table has got."""
        tables = self.live_class.tables.items()
        return {key: self._progress(table) for key, table in tables}

    @staticmethod
    def _progress(table):
        session = table.run.session
        return session.moment, table.is_together or numbers(session.activity.describe(WORDS))

    def _some_change(self, by_command):
        classes = {title: self.listed(title) for title in ("2B", "3A")}
        children = [(title, pupil) for title, listed in classes.items() for pupil in listed]
        if not children:
            return None
        playing = [(title, pupil) for title, pupil in children if pupil.id in self.tablets]
        title, pupil = self.rng.choice(children + playing * 2)
        do = self.rng.choice([self._rename, self._move, self._delete])
        self.history[-1] += f" {do.__name__} {pupil.name} {'by command' * by_command}"
        return pupil, partial(do, title, pupil, by_command)

    def _rename(self, title, pupil, by_command):
        name = next(self.names)
        self.called[pupil.id].append(name)
        if by_command:
            self.room.command("rename", title, "--pupil", pupil.name, "--to", name)
        else:
            self.room.teacher.send("pupils-edit", pupil=pupil.id, name=name)

    def _move(self, title, pupil, by_command):
        other = "3A" if title == "2B" else "2B"
        if by_command:
            self.room.command("move", title, "--pupil", pupil.name, "--to", other)
        else:
            to = {"class": self.room.store.classes.named(other).id}
            self.room.teacher.send("pupils-edit", pupil=pupil.id, name=pupil.name, **to)

    def _delete(self, title, pupil, by_command):
        if by_command:
            self.room.command("delete", title, "--pupil", pupil.name, "--yes")
        else:
            self.room.teacher.send("pupils-delete", pupil=pupil.id)
        kept = b"".join(path.read_bytes() for path in self.room.folder.glob(f"{FILE_NAME}*"))
        assert [text for text in (pupil.id, *self.called[pupil.id]) if text.encode() in kept] == []

    def back_up(self):
        self.backup = (
            backup_of(self.room.store),
            self._games(),
            self.live_class.paused,
            self.everyone_at,
        )

    def restore(self):
        file, games, paused, self.everyone_at = self.backup
        if self.rng.random() < 0.5:
            self.room.restore(file)
        else:
            self.room.command("restore", str(file))
        assert self.room.teacher.send("go")["view"]["paused"] == paused
        assert self._games().items() >= games.items()

    # The laptop

    def restart(self):
        """A child may be changed by command while the server is down."""
        passes = {child: line.reply["pass"] for child, line in self.tablets.items()}
        scenes = {child: line.reply["scene"] for child, line in self.tablets.items()}
        games, (pupil, do) = self._games(), self._some_change(True) or (None, None)
        self.room.restart(meanwhile=do)
        after = self._games()
        assert after.items() <= games.items()
        self.projector = self.room.projector()
        self.tablets = {child: self.room.tablet(**kept) for child, kept in passes.items()}
        for child, line in self.tablets.items():
            assert child == pupil.id or line.reply["scene"] == scenes[child]

    def set_clock(self):
        self.room.clock_error = self.rng.choice([-3600, 0, 3600])
