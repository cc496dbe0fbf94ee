"""The children who share a device."""

from hashlib import sha256
from secrets import token_hex

from mia_edu import reading
from mia_edu.errors import IllegalMoveError, MiaError
from mia_edu.presenting.device.items import ARCHIVE, Items
from mia_edu.presenting.keeper import Profile
from mia_edu.teaching.avatars import AVATARS, ON_OFFER
from mia_edu.teaching.progress_file import optional_name

MOST_CHILDREN = 40
FIRST = "default"
# Stays in place of a deleted profile, so that an older copy elsewhere cannot bring it back.
_DELETED = {"deleted": True}


class Children:
    """There is always at least one, so that the first child can play without setting anything."""

    def __init__(self, items: Items) -> None:
        self._items = items
        self.by_id = {FIRST: Profile(FIRST, "", AVATARS[0])}

    def refresh(self, owners: list[str]) -> None:
        """After a hello. A child with answers keeps a place even if their profile is damaged."""
        saved = [key.removeprefix("profile/") for key in self._items.under("profile/")]
        self.by_id = {}
        for child in dict.fromkeys([FIRST, *sorted({*saved, *owners})]):
            if self.is_deleted(child):
                self._sweep(child)
            else:
                self.by_id[child] = self._read(child)
        if not self.by_id:
            self.add("", AVATARS[0])

    def _read(self, child: str) -> Profile:
        saved = self._items.get(f"profile/{child}")
        try:
            picture = reading.choice_field(saved, "picture", AVATARS)
            return Profile(child, optional_name(saved), picture)
        except (MiaError, TypeError):
            return Profile(child, "", self.free_pictures()[0])

    def free_pictures(self) -> list[str]:
        """Those that nobody has, so that children who cannot read can tell theirs apart."""
        taken = {profile.picture for profile in self.by_id.values()}
        return [picture for picture in ON_OFFER if picture not in taken] or list(ON_OFFER)

    def picture_for(self, wanted: str) -> str:
        """The one that a child brings from elsewhere, unless somebody here has it."""
        is_taken = any(profile.picture == wanted for profile in self.by_id.values())
        free = self.free_pictures()
        return free[0] if is_taken and wanted not in free else wanted

    def is_deleted(self, child: str) -> bool:
        return bool(self._items.get(f"profile/{child}") == _DELETED)

    def add(self, name: str, picture: str, action_id: object = None) -> Profile:
        """An action that comes again, as after a restart, finds the child that it added."""
        mark = sha256(ascii(action_id).encode()).hexdigest()[:8] if action_id else token_hex(4)
        if added := next((child for child in self.by_id if child.endswith(mark)), None):
            return self.by_id[added]
        if len(self.by_id) >= MOST_CHILDREN:
            raise IllegalMoveError("progress.errors.too_many", limit=MOST_CHILDREN)
        # Ids sort in the order of arrival, so that faces keep their places.
        return self.save(Profile(f"{len(self._items.under('profile/')):03}{mark}", name, picture))

    def save(self, profile: Profile) -> Profile:
        self._items.put(f"profile/{profile.id}", {"name": profile.name, "picture": profile.picture})
        self.by_id[profile.id] = profile
        return profile

    def delete(self, child: str) -> None:
        self._items.put(f"profile/{child}", _DELETED)
        self.refresh(list(self.by_id))

    def _sweep(self, child: str) -> None:
        kinds = ("game/", "log/", "summary/", "essentials/", "loaded/")
        for kind in (*kinds, ARCHIVE, f"{ARCHIVE}kept/game/"):
            for key in self._items.under(f"{kind}{child}/"):
                self._items.remove(key)
