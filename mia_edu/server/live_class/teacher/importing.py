"""A class list on its way in: it is shown, put right, and only then saved."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from mia_edu import reading
from mia_edu.class_data import rosters
from mia_edu.class_data.rosters.table import Use
from mia_edu.errors import MiaError
from mia_edu.presenting.messages import Tap
from mia_edu.server.live_class.list_draft import Draft, Wish, draft_of, is_short, rosters_of
from mia_edu.server.live_class.teacher.actions import ChooseColumn, ImportList, SaveList, TakeClass
from mia_edu.server.live_class.teacher.roster import Roster
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import ListPreview

# A draft holds its whole file, and a page that is closed cancels nothing.
_MOST_DRAFTS = 4


class Importing:
    def __init__(self, page: StaffDevice, roster: Roster) -> None:
        self._page, self._school, self._roster = page, page.school, roster
        # The id of the action that brought this page's list.
        self.draft_id = ""

    def view(self) -> ListPreview | None:
        draft = self._school.drafts.get(self.draft_id)
        return draft.view if draft else None

    async def on_read(self, action: ImportList, class_id: str) -> None:
        title, source = self._roster.list_in(action)
        self._school.store.classes.all()  # the worker trusts that the file has been inspected
        drafts, key = self._school.drafts, str(action.get("id"))[:64]
        drafts[key] = await self._drafted(Wish(source, title))
        for old in list(drafts)[:-_MOST_DRAFTS]:
            del drafts[old]

    async def on_take(self, action: TakeClass, class_id: str) -> None:
        await self._redraft(replace(self._draft().wish, taken=str(action.get("value"))))

    async def on_column(self, action: ChooseColumn, class_id: str) -> None:
        draft = self._draft()
        uses = [column["use"] for column in draft.view["columns"]]
        use: Use = reading.choice_field(action, "use", get_args(Use))
        uses[reading.whole_field(action, "column", 0, len(uses) - 1)] = use
        # Having named a column of classes, she is asked which of them she wants.
        taken = None if use == "class" else draft.wish.taken
        wish = replace(draft.wish, taken=taken, uses={**draft.wish.uses, draft.headings: uses})
        await self._redraft(wish)

    def on_cancel(self, action: Tap) -> None:
        self._school.drafts.pop(self.draft_id, None)

    async def on_save(self, action: SaveList, class_id: str) -> None:
        school, words, key, draft = self._school, self._page.words, self.draft_id, self._draft()
        if action.get("preview") != draft.view["id"]:
            raise MiaError("rosters.changed")
        turned = {row for row in reading.list_field(action, "turned") if isinstance(row, int)}
        try:
            saved = await self._saved(draft.wish, turned)
        finally:
            school.roster_changed()
        school.drafts.pop(key, None)
        self._page.open_class(saved[0].school_class.id)
        added = sum(len(each.added) for each in saved)
        classes = rosters.some_of([each.school_class.name for each in saved])
        several = words("rosters.saved_classes", n=added, classes=classes)
        self._roster.told = several if saved[1:] else saved[0].message(words)

    async def _saved(self, wish: Wish, turned: set[int]) -> list[rosters.Imported]:
        store, chores, words = self._school.store, self._school.chores, self._page.words
        if is_short(wish.source):
            return [rosters.enrol(store, roster) for roster in rosters_of(store, wish, turned)]
        found = await chores.elsewhere(words, rosters_of, wish, turned)
        saved: list[rosters.Imported] = []

        def saving() -> Iterator[float]:
            for roster in found:
                saved.append(rosters.enrol(store, roster))
                yield len(saved) / len(found)

        await chores.step_by_step(words, store, saving())
        return saved

    def _draft(self) -> Draft:
        if self.draft_id not in self._school.drafts:
            raise MiaError("rosters.changed")
        return self._school.drafts[self.draft_id]

    async def _drafted(self, wish: Wish) -> Draft:
        words = self._page.words
        if is_short(wish.source):
            return draft_of(self._school.store, wish, words)
        return await self._school.chores.elsewhere(words, draft_of, wish, words)

    async def _redraft(self, wish: Wish) -> None:
        key = self.draft_id
        draft = await self._drafted(wish)
        if key in self._school.drafts:  # unless she has cancelled meanwhile
            self._school.drafts[key] = draft
