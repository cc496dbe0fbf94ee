"""The keeper of one device, and what its profile sheet can do."""

import re
from collections.abc import Sequence
from typing import get_args

from mia_edu import reading
from mia_edu.errors import IllegalMoveError
from mia_edu.locale import Words
from mia_edu.presenting.device.children import MOST_CHILDREN, Children
from mia_edu.presenting.device.items import Items
from mia_edu.presenting.device.log import Log
from mia_edu.presenting.keeper import KeptGame, Profile
from mia_edu.presenting.messages import (
    DeviceSheet,
    Message,
    ProfileAction,
    ProfileVerb,
    ReplyExtras,
)
from mia_edu.presenting.progress_keeper import ProgressKeeper, profile_view
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.avatars import AVATARS, avatar_name, avatar_view
from mia_edu.teaching.progress_file import (
    Progress,
    optional_name,
    read_progress,
    write_progress,
)

# For each child and activity. Every link with its own settings is a game of its own.
MOST_GAMES = 30


class DeviceKeeper(ProgressKeeper):
    def __init__(self) -> None:
        super().__init__()
        self._items = Items()
        self._log = Log(self._items)
        self._children = Children(self._items)
        self._for_reply: ReplyExtras = {}
        self._message = ""
        # A file that is waiting to be told whose it is.
        self._unassigned: bytes | None = None
        self._warned_of_folder = False

    def greet(self, hello: Message) -> None:
        self._catch_up(hello.get("stored"))
        if (current := self._items.get("current")) in list(self._children.by_id):
            self.profile = current

    def _catch_up(self, stored: object) -> None:
        """Take in what other boards, tabs and kernels have written."""
        self._items.greet(stored)
        self._children.refresh(self._log.owners())
        self._log.refresh()
        if self.profile not in self._children.by_id:
            self.profile = self.profiles()[0].id

    def profiles(self) -> Sequence[Profile]:
        return list(self._children.by_id.values())

    def add_profile(self, name: str, picture: str) -> Profile:
        """A new child, who does not become the one who is playing."""
        return self._children.add(name, picture)

    def history(self, profile: str) -> Sequence[Answer]:
        """The recent answers, and those older ones that mastery still depends on."""
        return self._log.history(profile)

    def load(self, key: str) -> KeptGame | None:
        if self._items.is_unreadable(f"game/{key}"):
            return {}  # the session says that it cannot be opened
        saved: KeptGame | None = self._items.get(f"game/{key}")
        return saved

    def keep(self, key: str, saved: KeptGame | None, answers: Sequence[Answer]) -> None:
        for answer in answers:
            if not self._children.is_deleted(answer.profile):
                self._log.add(answer)
        if key.endswith("/unreadable"):
            if saved:
                self._items.set_aside(f"game/{key}", saved)
        elif saved is not None and saved != (before := self._items.get(f"game/{key}")):
            self._items.put(f"game/{key}", saved)
            if before is None:
                for old in self._items.under(f"game/{key.rpartition('/')[0]}/")[:-MOST_GAMES]:
                    self._items.remove(old)

    def extras(self, words: Words) -> ReplyExtras:
        extras, self._for_reply = super().extras(words) | self._for_reply, {}
        extras["profiles"]["on_device"] = True
        if writes := self._items.flush():
            extras["store"] = writes
        if self._items.folder_failed and not self._warned_of_folder:
            self._warned_of_folder, extras["notice"] = True, words("progress.errors.folder")
        return extras

    def sheet(self, words: Words) -> DeviceSheet:
        message, self._message = self._message, ""
        free = self._children.free_pictures()
        return {
            **super().sheet(words),
            "children": [profile_view(profile, words) for profile in self.profiles()],
            "pictures": [{**avatar_view(p, words), "free": p in free} for p in AVATARS],
            "has_room": len(self.profiles()) < MOST_CHILDREN,
            "asks_whose": self._unassigned is not None,
            "message": message,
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

    def _on_choose(self, action: ProfileAction, words: Words) -> None:
        self._switch_to(reading.choice_field(action, "child", self._children.by_id))

    def _on_add(self, action: ProfileAction, words: Words) -> None:
        picture = reading.choice_field(action, "picture", AVATARS)
        self._switch_to(self.add_profile(optional_name(action), picture).id)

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
        text = write_progress(Progress(me.name, me.picture, (*self._log.whole(me.id),)))
        name = "-".join(re.findall(r"\w+", me.name or avatar_name(me.picture, words)))[:40]
        file_name = words("progress.file_name", name=name)
        self._for_reply["download"] = {"name": file_name, "text": text}

    def _on_load(self, action: ProfileAction, words: Words) -> None:
        source = reading.uploaded(action)
        ids = {answer.id for answer in read_progress(source).answers}
        # A file goes to the child who already has some of its answers, or to an unused profile.
        owners = [p.id for p in self.profiles() if any(a.id in ids for a in self._log.whole(p.id))]
        if owners or not (self.me().name or self.history(self.profile)):
            self._merge(source, owners[0] if owners else self.profile, words)
        else:
            self._unassigned, self._sheet_wanted = source, True

    def _on_assign(self, action: ProfileAction, words: Words) -> None:
        if self._unassigned is None:
            raise IllegalMoveError("progress.errors.load_again")
        if "child" in action:
            child = reading.choice_field(action, "child", self._children.by_id)
        else:
            child = self.add_profile("", self._children.free_pictures()[0]).id
        self._merge(self._unassigned, child, words)

    def _merge(self, source: bytes, child: str, words: Words) -> None:
        progress, known = read_progress(source, child), {a.id for a in self._log.whole(child)}
        profile = self._children.by_id[child]
        if not (known or profile.name):
            free = progress.picture in self._children.free_pictures()
            picture = progress.picture if free else profile.picture
            self._children.save(Profile(child, progress.name, picture))
        if new := [answer for answer in progress.answers if answer.id not in known]:
            self._log.add_many(child, new)
        self._switch_to(child)
        self._message = words("progress.loaded" if new else "progress.nothing_new", n=len(new))
        self._sheet_wanted, self._unassigned = True, None

    def _switch_to(self, child: str) -> None:
        self.profile = child
        self._items.put("current", child)
