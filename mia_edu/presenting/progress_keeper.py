"""A keeper that shows the child who is playing their face, and their grid when they ask."""

from mia_edu import reading
from mia_edu.locale import Words
from mia_edu.presenting.keeper import Keeper, Profile
from mia_edu.presenting.messages import (
    Message,
    ProfilesView,
    ProfileView,
    ProgressSheet,
    ReplyExtras,
)
from mia_edu.teaching.avatars import avatar_view, told_apart
from mia_edu.teaching.mastery_grid import own_grid


class ProgressKeeper(Keeper):
    """The other end of `static/kit/profiles.js`. `profiles()` must hold the current child."""

    _sheet_wanted = False

    def me(self) -> Profile:
        return next(profile for profile in self.profiles() if profile.id == self.profile)

    def view_of(self, profile: Profile, words: Words) -> ProfileView:
        children = list(self.profiles())
        labels = told_apart([(child.name, child.picture) for child in children], words)
        face, label = avatar_view(profile.picture, words), labels[children.index(profile)]
        return {**face, "id": profile.id, "name": profile.name, "label": label}

    def handle(self, action: Message, words: Words) -> None:
        reading.choice_field(action, "do", ("look",))
        self._sheet_wanted = True

    def sheet(self, words: Words, now: float) -> ProgressSheet:
        """What the child sees on tapping their face. It is sent once, as it is large."""
        grid = own_grid(self.mastery(self.profile), self.needs(self.profile), now, words)
        return {"labels": words.table("progress.labels"), "grid": grid}

    def extras(self, words: Words, now: float) -> ReplyExtras:
        me = self.view_of(self.me(), words)
        view: ProfilesView = {"me": me, "label": words("progress.open", name=me["label"])}
        if self._sheet_wanted:
            self._sheet_wanted, view["sheet"] = False, self.sheet(words, now)
        return {"profiles": view}
