"""The keeper of one device, and what its profile sheet can do."""

import re
from collections.abc import Sequence
from typing import get_args

from mia_edu import reading
from mia_edu.errors import IllegalMoveError
from mia_edu.locale import Words
from mia_edu.presenting.device.children import MOST_CHILDREN, Children
from mia_edu.presenting.device.homework import Homework
from mia_edu.presenting.device.items import Items
from mia_edu.presenting.device.loads import Loads
from mia_edu.presenting.device.log import Log
from mia_edu.presenting.keeper import KeptGame, Profile
from mia_edu.presenting.messages import (
    DeviceSheet,
    FileView,
    Message,
    ProfileAction,
    ProfileVerb,
    ReplyExtras,
    UndoableFile,
)
from mia_edu.presenting.progress_keeper import ProgressKeeper
from mia_edu.presenting.spec import Spec
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.avatars import AVATARS, ON_OFFER, avatar_view, child_name
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.progress_file import (
    ProgressFile,
    optional_name,
    read_progress,
    write_progress,
)

# For each child and activity. Every link with its own settings is a game of its own.
MOST_GAMES = 30


def _file_view(name: str, picture: str, count: int, words: Words) -> FileView:
    return {
        "face": avatar_view(picture, words),
        "title": words("progress.file.title", name=child_name(name, picture, words)),
        "answers": words("progress.file.answers", n=count),
    }


def _whole_file_view(file: ProgressFile | None, words: Words) -> FileView | None:
    return _file_view(file.name, file.picture, len(file.answers), words) if file else None


class DeviceKeeper(ProgressKeeper):
    def __init__(self) -> None:
        super().__init__()
        self._items = Items()
        self._log = Log(self._items)
        self._children = Children(self._items)
        self._loads = Loads(self._items, self._log, self._children)
        self._homework = Homework(self._items, self._children)
        self._for_reply: ReplyExtras = {}
        self._message = ""
        self._just_loaded: ProgressFile | None = None
        # A file that is waiting to be told whose it is.
        self._unassigned: ProgressFile | None = None
        self._warned_of_folder = False

    def greet(self, hello: Message) -> None:
        self._catch_up(hello.get("stored"))
        if (current := self._items.get("current")) in list(self._children.by_id):
            self.profile = current

    def follow_link(self, link: Message) -> None:
        if "homework" in link:
            self._switch_to(self._homework.open(link["homework"], self._loads.device_is_unused))

    def is_at_homework(self) -> bool:
        return self._homework.is_open_for(self.profile)

    def game_ended(self) -> None:
        self._homework.finish(self.profile)

    def needs(self, profile: str) -> Needs:
        return self._homework.needs(profile)

    def _catch_up(self, stored: object) -> None:
        """Take in what other boards, tabs and kernels have written."""
        self._items.greet(stored)
        self._children.refresh(self._log.owners())
        self._log.refresh()
        if self.profile not in self._children.by_id:
            self.profile = self.profiles()[0].id

    def profiles(self) -> Sequence[Profile]:
        return list(self._children.by_id.values())

    def is_deleted(self, profile: str) -> bool:
        return self._children.is_deleted(profile)

    def add_profile(self, name: str, picture: str) -> Profile:
        """A new child, who does not become the one who is playing."""
        return self._children.add(name, picture)

    def history(self, profile: str) -> Sequence[Answer]:
        """The recent answers, and the archive's if it has been brought."""
        return self._log.whole(profile)

    def mastery(self, profile: str) -> Mastery:
        return self._log.mastery(profile)

    def key_for(self, spec: Spec, game: str) -> str:
        """A game that several can play is the device's, whichever face is selected."""
        return f"all/{spec.name}/{game}" if spec.seats_several else super().key_for(spec, game)

    def find(self, spec: Spec, game: str) -> str:
        """The first release kept such a game for each child. It stays there until it is replaced.

        Each child finds their own, and whoever has none finds the device's or another child's.
        """
        usual = self.key_for(spec, game)
        if not spec.seats_several:
            return usual
        owners = (self.profile, "all", *self._children.by_id)
        keys = (f"{owner}/{spec.name}/{game}" for owner in owners)
        return next((key for key in keys if self.load(key) is not None), usual)

    def forget(self, key: str) -> None:
        # Emptied, since another tab or the folder would bring back one that was removed.
        self._items.put(f"game/{key}", None)

    def load(self, key: str) -> KeptGame | None:
        if self._items.is_unreadable(f"game/{key}"):
            return {}  # the session says that it cannot be opened
        saved: KeptGame | None = self._items.get(f"game/{key}")
        return saved

    def keep(self, key: str, saved: KeptGame | None, answers: Sequence[Answer]) -> None:
        for answer in answers:
            if not self._children.is_deleted(answer.profile):
                self._log.add(self._homework.marked(answer))
        if key.endswith("/unreadable"):
            if saved:
                self._items.set_aside(f"game/{key}", saved)
        elif saved is not None and saved != (before := self._items.get(f"game/{key}")):
            self._items.put(f"game/{key}", saved)
            if before is None:
                for old in self._items.under(f"game/{key.rpartition('/')[0]}/")[:-MOST_GAMES]:
                    self._items.remove(old)

    def extras(self, words: Words, now: float) -> ReplyExtras:
        extras, self._for_reply = super().extras(words, now) | self._for_reply, {}
        extras["profiles"]["on_device"] = True
        if writes := self._items.flush():
            extras["store"] = writes
        if self._items.in_folder:
            extras["profiles"]["in_folder"] = True
        if self._items.folder_failed and not self._warned_of_folder:
            self._warned_of_folder, extras["notice"] = True, words("progress.errors.folder")
        return extras

    def sheet(self, words: Words, now: float) -> DeviceSheet:
        message, self._message = self._message, ""
        loaded, self._just_loaded = self._just_loaded, None
        free, mine = self._children.free_pictures(), self.me().picture
        # A child may have brought another animal from their class, and must be able to keep it.
        offered = ON_OFFER if mine in ON_OFFER else (mine, *ON_OFFER[:-1])
        return {
            **super().sheet(words, now),
            "children": [self.view_of(profile, words) for profile in self.profiles()],
            "pictures": [{**avatar_view(p, words), "free": p in free} for p in offered],
            "has_room": len(self.profiles()) < MOST_CHILDREN,
            "asks_whose": _whole_file_view(self._unassigned, words),
            "just_loaded": _whole_file_view(loaded, words),
            "loaded": self._loaded_view(words),
            "message": message,
        }

    def _loaded_view(self, words: Words) -> UndoableFile | None:
        if not (load := self._loads.latest(self.profile)):
            return None
        return {
            **_file_view(load.name, load.picture, load.count, words),
            "load": load.id,
            "question": words("progress.file.undo", name=self.view_of(self.me(), words)["label"]),
        }

    def handle(self, action: Message, words: Words) -> None:
        do = reading.choice_field(action, "do", get_args(ProfileVerb))
        if "archive" in action:
            self._items.take_archive(action["archive"])
        getattr(self, f"_on_{do}")(action, words)

    def _on_look(self, action: ProfileAction, words: Words) -> None:
        if "stored" in action:
            self._catch_up(action["stored"])
        self._sheet_wanted, self._unassigned = True, None

    def _on_sync(self, action: ProfileAction, words: Words) -> None:
        """Another board on the same page changed the profiles."""
        self.greet(action)

    def _on_refresh(self, action: ProfileAction, words: Words) -> None:
        """Another tab did. It may well be another child's, so whoever is playing here stays."""
        self._catch_up(action.get("stored"))

    def _on_choose(self, action: ProfileAction, words: Words) -> None:
        self._switch_to(reading.choice_field(action, "child", self._children.by_id))

    def _on_add(self, action: ProfileAction, words: Words) -> None:
        picture = reading.choice_field(action, "picture", AVATARS)
        self._switch_to(self._children.add(optional_name(action), picture, action.get("id")).id)

    def _on_edit(self, action: ProfileAction, words: Words) -> None:
        picture = reading.choice_field(action, "picture", AVATARS)
        self._children.save(Profile(self.profile, optional_name(action), picture))
        self._sheet_wanted = True

    def _on_delete(self, action: ProfileAction, words: Words) -> None:
        # The child is named, so that a repeated action cannot delete the next one too.
        self._children.delete(reading.choice_field(action, "child", [self.profile]))
        self._switch_to(self.profiles()[0].id)
        self._sheet_wanted = True

    def _on_download(self, action: ProfileAction, words: Words) -> None:
        me = self.me()
        answers, finished = (*self._log.whole(me.id),), self._homework.finished(me.id)
        text = write_progress(ProgressFile(me.name, me.picture, answers, finished=finished))
        name = "-".join(re.findall(r"\w+", self.view_of(me, words)["label"]))[-40:]
        file_name = words("progress.file_name", name=name)
        self._for_reply["download"] = {"name": file_name, "text": text}

    def _on_load(self, action: ProfileAction, words: Words) -> None:
        file = read_progress(reading.uploaded(action))
        if self._loads.device_is_unused:
            self._merge(file, None, words)
        elif owner := self._loads.owner(file, self.me()):
            playing = self.profile
            self._merge(file, owner.id, words)
            if owner.id != playing:  # nobody was asked, so it must be said
                name = child_name(owner.name, owner.picture, words)
                self._message += " " + words("progress.now_playing", name=name)
        else:
            self._unassigned, self._sheet_wanted = file, True

    def _on_assign(self, action: ProfileAction, words: Words) -> None:
        if self._unassigned is None:
            raise IllegalMoveError("progress.errors.load_again")
        known = self._children.by_id
        child = reading.choice_field(action, "child", known) if "child" in action else None
        self._merge(self._unassigned, child, words)

    def _merge(self, file: ProgressFile, child: str | None, words: Words) -> None:
        child, new = self._loads.add(file, child, self.profile)
        self._homework.add_finished(child, file.finished)
        self._switch_to(child)
        self._message = words("progress.loaded" if new else "progress.nothing_new", n=new)
        self._sheet_wanted, self._unassigned, self._just_loaded = True, None, file

    def _on_undo(self, action: ProfileAction, words: Words) -> None:
        load = self._loads.undo(self.profile, action.get("load"))
        if self.profile not in (left := list(self._children.by_id)):
            self._switch_to(next((child for child in left if child == load.made_from), left[0]))
        self._message, self._sheet_wanted = words("progress.file.undone", n=load.count), True

    def _switch_to(self, child: str) -> None:
        self.profile = child
        self._items.put("current", child)
