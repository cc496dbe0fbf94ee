"""Progress files that are loaded on a device: whose each one is, and taking it out again."""

from dataclasses import dataclass, replace
from secrets import token_hex

from mia_edu import reading
from mia_edu.errors import IllegalMoveError, MiaError
from mia_edu.presenting.device.children import Children
from mia_edu.presenting.device.items import Items
from mia_edu.presenting.device.log import Log
from mia_edu.presenting.keeper import Profile
from mia_edu.teaching.avatars import AVATARS
from mia_edu.teaching.progress_file import ProgressFile, optional_name


@dataclass(frozen=True)
class Load:
    id: str
    # The name and picture in the file.
    name: str
    picture: str
    count: int
    packs: list[str]  # the archive's items that hold its new answers, and nothing else
    # The child who was selected until then, if the load made a profile of its own.
    made_from: str | None


class Loads:
    def __init__(self, items: Items, log: Log, children: Children) -> None:
        self._items, self._log, self._children = items, log, children

    def owner(self, file: ProgressFile, me: Profile) -> Profile | None:
        """Whose a file plainly is. Anything less must be asked."""
        ids, name = {answer.id for answer in file.answers}, file.name.casefold()

        def is_alike(child: Profile) -> bool:
            return child.name.casefold() == name and (bool(name) or child.picture == file.picture)

        alike = [child for child in self._children.by_id.values() if is_alike(child)]
        holders = [c for c in alike if any(answer.id in ids for answer in self._log.whole(c.id))]
        if len(holders) == 1:
            return holders[0]
        # Every device's first child is a fox with no name, so a picture alone proves little.
        if (
            alike == [me]
            and me.picture == file.picture
            and (name or not self._log.mastery(me.id).entries)
        ):
            return me
        return None

    @property
    def device_is_unused(self) -> bool:
        return not (self._items.under("profile/") or self._log.owners())

    def add(self, file: ProgressFile, child: str | None, selected: str) -> tuple[str, int]:
        """Give a file to a child, or with None to a new one. Returns who, and how many were new."""
        made_from = None if child else selected
        if child is None and self.device_is_unused:
            child = self._children.save(Profile(selected, file.name, file.picture)).id
        elif child is None:
            child = self._children.add(file.name, self._children.picture_for(file.picture)).id
        known = {answer.id for answer in self._log.whole(child)}
        new = [replace(answer, profile=child) for answer in file.answers if answer.id not in known]
        if new or made_from:
            load = {"name": file.name, "picture": file.picture, "count": len(new)}
            kept = {"packs": self._log.add_apart(child, new), "made_from": made_from}
            self._items.put(f"loaded/{child}/{token_hex(4)}", load | kept)
        return child, len(new)

    def latest(self, child: str) -> Load | None:
        for key in reversed(self._items.under(f"loaded/{child}/")):
            saved = self._items.get(key)
            try:
                return Load(
                    key.rpartition("/")[2],
                    optional_name({"name": reading.field(saved, "name")}),
                    reading.choice_field(saved, "picture", AVATARS),
                    reading.whole_field(saved, "count", 0, reading.MAX_BYTES),
                    [*map(str, reading.list_field(saved, "packs"))],
                    saved.get("made_from"),
                )
            except (MiaError, TypeError):
                continue  # undone already, or damaged
        return None

    def undo(self, child: str, load_id: object) -> Load:
        """Take the latest file out. Its own profile goes too, unless the child has played since."""
        load = self.latest(child)
        if load is None or load.id != load_id:
            raise IllegalMoveError("errors.unknown_action")
        self._log.take_out(child, load.packs)
        self._items.put(f"loaded/{child}/{load.id}", None)
        if load.made_from and not self._log.mastery(child).entries:
            if load.made_from == child:
                self._children.save(Profile(child, "", AVATARS[0]))
            else:
                self._children.delete(child)
        return load
