"""The children of a class: their names, pictures, picture passwords and groups."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, compress
from random import SystemRandom

from mia_edu import reading
from mia_edu.class_data.classes import Classes, folded, new_id
from mia_edu.class_data.database import Database
from mia_edu.errors import MiaError, quoted
from mia_edu.locale import Words
from mia_edu.teaching.avatars import AVATARS, avatar_name

MAX_PUPILS = 1_000
MAX_GUESTS = 500
PASSWORD_LENGTH = 3
PASSWORD_PICTURES = tuple(AVATARS)[:9]
MAX_GROUPS = 20
# It is an insult in some families, and a taunt in any playground.
_DEALT_LAST = "pig"
# A name has no line break in it.
_GROUPS = "SELECT group_concat(name, char(10)) FROM memberships WHERE pupil_id = pupils.id"
_COLUMNS = f"id, class_id, name, picture, password, ({_GROUPS}), guest_since"


@dataclass(frozen=True, slots=True)
class Pupil:
    id: str
    class_id: str
    name: str
    picture: str  # shown beside the name, to everyone
    password: tuple[str, ...]  # pictures in order; none until they are chosen or printed
    groups: tuple[str, ...]
    guest: bool

    @property
    def group(self) -> str:
        """All their groups, as one text."""
        return ", ".join(self.groups)

    def is_in(self, group: str) -> bool:
        return folded(group) in map(folded, self.groups)


def _in_order(lines: str | None) -> tuple[str, ...]:
    return tuple(sorted(lines.split("\n"), key=folded)) if lines else ()


class Pupils:
    def __init__(self, database: Database, classes: Classes) -> None:
        self._database = database
        self._classes = classes

    def _where(self, condition: str, *values: object) -> list[Pupil]:
        sql = f"SELECT {_COLUMNS} FROM pupils WHERE {condition} ORDER BY rowid"
        return [
            Pupil(
                key,
                class_id,
                name,
                picture,
                tuple(password.split()),
                _in_order(groups),
                since is not None,
            )
            for key, class_id, name, picture, password, groups, since in self._database.query(
                sql, *values
            )
        ]

    def of(self, class_id: str, guests: bool = False) -> list[Pupil]:
        """A class in the order of its roster, and its guests too if asked."""
        return self._where("class_id = ? AND (guest_since IS NULL OR ?)", class_id, guests)

    def labelled(self, class_id: str, words: Words, guests: bool = False) -> list[Pupil]:
        """The same, under names that tell each from the others where no picture does."""
        pupils = self.of(class_id, guests)
        names = Counter(folded(pupil.name) for pupil in pupils if not pupil.guest)
        faces = Counter((folded(pupil.name), pupil.picture) for pupil in pupils if not pupil.guest)

        def label(number: int, pupil: Pupil) -> str:
            if pupil.guest:
                return words("store.guest", name=pupil.name)
            if faces[folded(pupil.name), pupil.picture] > 1:
                return f"{pupil.name} (#{number})"
            shared = names[folded(pupil.name)] > 1
            return f"{pupil.name} ({avatar_name(pupil.picture, words)})" if shared else pupil.name

        numbers = accumulate(not pupil.guest for pupil in pupils)
        labels = zip(pupils, map(label, numbers, pupils), strict=True)
        return [
            pupil if name == pupil.name else replace(pupil, name=name) for pupil, name in labels
        ]

    def label_of(self, pupil: Pupil, words: Words) -> str:
        listed = self.labelled(pupil.class_id, words, guests=True)
        return next((each.name for each in listed if each.id == pupil.id), pupil.name)

    def find(self, pupil_id: str) -> Pupil | None:
        return next(iter(self._where("id = ?", pupil_id)), None)

    def get(self, pupil_id: str) -> Pupil:
        if pupil := self.find(pupil_id):
            return pupil
        raise MiaError("store.pupil_gone")

    def named(self, class_id: str, name: str) -> Pupil:
        """The one child of this name. "#3" is the third on the list, for those who share one."""
        listed = {f"#{number}": pupil for number, pupil in enumerate(self.of(class_id), 1)}
        if name in listed:
            return listed[name]
        alike = [key for key, pupil in listed.items() if folded(pupil.name) == folded(name)]
        if len(alike) == 1:
            return listed[alike[0]]
        key = "store.several_pupils" if alike else "store.no_pupil"
        title = self._classes.get(class_id).name
        raise MiaError(key, name=quoted(name), title=title, numbers=", ".join(alike))

    def add(self, class_id: str, name: object) -> Pupil:
        """Add a child, even if another has the same name."""
        return self._insert(class_id, [reading.as_name(name)], None)[0]

    def add_guest(self, class_id: str, name: object, now: float) -> Pupil:
        """A visitor, who plays like a pupil but is on no list and in no report."""
        if not self._classes.get(class_id).guests_allowed:
            raise MiaError("store.no_guests")
        return self._insert(class_id, [reading.as_name(name)], now)[0]

    def enrol(self, class_id: str, names: Sequence[str]) -> list[Pupil]:
        """Add those on a list who are not here yet. A name that is listed twice is two children."""
        names = [*map(reading.as_name, names)]
        with self._database.transaction():
            return self._insert(class_id, [*compress(names, self.newcomers(class_id, names))], None)

    def take_over(self, pupil: Pupil, listed_as: str) -> None:
        """Add a child from another store, with the picture and the password that they know."""
        with self._database.transaction():
            self._database.change(
                "INSERT INTO pupils VALUES (?, ?, ?, ?, ?, '', NULL, ?, ?) ON CONFLICT DO NOTHING",
                *(pupil.id, pupil.class_id, pupil.name, pupil.picture, " ".join(pupil.password)),
                *(pupil.class_id, listed_as),
            )
            self._told_apart(pupil)

    def newcomers(self, class_id: str, names: Sequence[str]) -> list[bool]:
        """For each name on a list, whether it is a child who is not here yet."""
        known: defaultdict[str, list[set[str]]] = defaultdict(list)
        for name, listed_as in self._database.query(
            "SELECT name, listed_as FROM pupils"
            " WHERE ? IN (class_id, listed_in) AND guest_since IS NULL",
            class_id,
        ):
            # An earlier version kept invisible codes in a name.
            aliases = {folded(reading.one_line(name)), reading.one_line(listed_as or "")} - {""}
            for alias in aliases:
                known[alias].append(aliases)
        new = []
        for name in names:
            # Of two who answer to this name, take the one who answers to no other.
            aliases = min(known[folded(name)], key=len, default=set())
            new.append(not aliases)
            for alias in aliases:
                known[alias].remove(aliases)
        return new

    def rename(self, pupil_id: str, name: object) -> Pupil:
        with self._database.transaction():
            return self._told_apart(self._set(pupil_id, "name", reading.as_name(name)))

    def set_picture(self, pupil_id: str, picture: object) -> Pupil:
        chosen = reading.as_choice(picture, "picture", AVATARS)
        with self._database.transaction():
            pupil = self._set(pupil_id, "picture", chosen)
            if self._told_apart(pupil) != pupil:
                raise MiaError("store.picture_taken", name=pupil.name)
            return pupil

    def groups(self, class_id: str) -> list[str]:
        """The names of a class's groups. One lasts for as long as a child is in it."""
        rows = self._database.query(
            "SELECT DISTINCT memberships.name FROM memberships JOIN pupils ON id = pupil_id"
            " WHERE class_id = ?",
            class_id,
        )
        return sorted((name for (name,) in rows), key=folded)

    def set_groups(self, pupil_id: str, groups: Iterable[object]) -> Pupil:
        """Put a child in these groups and no others. "turn a" is the others' "Turn A"."""
        wanted = {folded(name): name for name in map(reading.as_name, groups)}
        if len(wanted) > MAX_GROUPS:
            raise MiaError("store.many_groups", limit=MAX_GROUPS)
        with self._database.transaction():
            class_id = self.get(pupil_id).class_id
            self._database.change("DELETE FROM memberships WHERE pupil_id = ?", pupil_id)
            spelt = {folded(name): name for name in self.groups(class_id)}
            for key, name in wanted.items():
                sql = "INSERT INTO memberships VALUES (?, ?)"
                self._database.change(sql, pupil_id, spelt.get(key, name))
            return self.get(pupil_id)

    def set_group(self, pupil_id: str, group: object) -> Pupil:
        """Put a child in one group only, or with "" in none."""
        return self.set_groups(pupil_id, [group] if group else [])

    def join_group(self, pupil_id: str, group: object) -> Pupil:
        """Put a child in one more group."""
        with self._database.transaction():
            return self.set_groups(pupil_id, [group, *self.get(pupil_id).groups])

    def move(self, pupil_id: str, class_id: str) -> Pupil:
        """Move a child to another class, with their answers and their own games."""
        with self._database.transaction():
            if self.get(pupil_id).class_id == class_id:
                return self.get(pupil_id)
            self._check_room(class_id, guest=False)
            self.set_groups(pupil_id, [])
            return self._told_apart(self._set(pupil_id, "class_id", class_id))

    def set_password(self, pupil_id: str, pictures: Sequence[object]) -> Pupil:
        if len(pictures) != PASSWORD_LENGTH or any(p not in PASSWORD_PICTURES for p in pictures):
            raise MiaError("store.password", count=PASSWORD_LENGTH)
        return self._set(pupil_id, "password", " ".join(map(str, pictures)))

    def reset_password(self, pupil_id: str) -> Pupil:
        """Forget a child's password, and sign them out everywhere."""
        with self._database.transaction():
            self._database.change("DELETE FROM tokens WHERE pupil_id = ?", pupil_id)
            return self._set(pupil_id, "password", "")

    def with_passwords(self, class_id: str) -> list[Pupil]:
        """A class, after a password has been drawn for each child who had none."""
        with self._database.transaction():
            for pupil in self.of(class_id):
                if not pupil.password:
                    drawn = SystemRandom().sample(PASSWORD_PICTURES, PASSWORD_LENGTH)
                    self.set_password(pupil.id, drawn)
            return self.of(class_id)

    def _set(self, pupil_id: str, column: str, value: str) -> Pupil:
        self._database.change(f"UPDATE pupils SET {column} = ? WHERE id = ?", value, pupil_id)
        return self.get(pupil_id)

    def _check_room(self, class_id: str, guest: bool, more: int = 1) -> None:
        self._classes.get(class_id)
        sql = "SELECT count(*) FROM pupils WHERE class_id = ? AND (guest_since IS NOT NULL) = ?"
        limit = MAX_GUESTS if guest else MAX_PUPILS
        if self._database.query(sql, class_id, guest)[0][0] + more > limit:
            raise MiaError("store.class_full", limit=limit)

    def _told_apart(self, pupil: Pupil) -> Pupil:
        """A child who comes to share a name and a picture with another gets a new picture."""
        faces = _Faces(p for p in self.of(pupil.class_id, guests=True) if p.id != pupil.id)
        if pupil.picture not in faces.by_name[folded(pupil.name)]:
            return pupil
        return self._set(pupil.id, "picture", faces.give(pupil.name))

    def _insert(
        self, class_id: str, names: Sequence[str], guest_since: float | None
    ) -> list[Pupil]:
        with self._database.transaction():
            self._check_room(class_id, guest_since is not None, len(names))
            faces, ids = _Faces(self.of(class_id, guests=True)), [new_id() for _ in names]
            for pupil_id, name in zip(ids, names, strict=True):
                self._database.change(
                    "INSERT INTO pupils VALUES (?, ?, ?, ?, '', '', ?, ?, ?)",
                    *(
                        pupil_id,
                        class_id,
                        name,
                        faces.give(name),
                        guest_since,
                        class_id,
                        folded(name),
                    ),
                )
            return [*map(self.get, ids)]


class _Faces:
    """The pictures in use in a class. Two children with one name tell their tiles apart by them."""

    def __init__(self, pupils: Iterable[Pupil]) -> None:
        self.taken: Counter[str] = Counter()
        self.by_name: defaultdict[str, set[str]] = defaultdict(set)
        for pupil in pupils:
            self._note(pupil.name, pupil.picture)

    def give(self, name: str) -> str:
        namesakes = self.by_name[folded(name)]
        picture = min(
            AVATARS, key=lambda each: (each in namesakes, self.taken[each], each == _DEALT_LAST)
        )
        self._note(name, picture)
        return picture

    def _note(self, name: str, picture: str) -> None:
        self.taken[picture] += 1
        self.by_name[folded(name)].add(picture)
