"""A class list that the teacher has chosen and not yet saved. The worker reads a long one."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from secrets import token_hex

from mia_edu.class_data import rosters
from mia_edu.class_data.rosters import Roster, telling
from mia_edu.class_data.rosters.class_names import matching
from mia_edu.class_data.rosters.listing import MAX_CLASSES, Entry, Listing, Uses, read_listing
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.server.live_class.teacher.views import (
    LeftOutRow,
    ListChoice,
    ListColumn,
    ListedClass,
    ListPreview,
)

# What she may take from a file of several classes. One class is its name after `_ONE`.
_EVERYONE, _EVERY_CLASS, _ONE = "everyone", "every", "class "
_SHORT_LIST = 2_000


def is_short(source: bytes | str) -> bool:
    """A class's pasted names are read in milliseconds, and starting the worker takes 40 MB."""
    return isinstance(source, str) and len(source) <= _SHORT_LIST


@dataclass(frozen=True)
class Wish:
    """The file, and what she has said about it."""

    source: bytes | str
    title: str
    taken: str | None = None
    uses: Uses = field(default_factory=dict)


@dataclass(frozen=True)
class Draft:
    wish: Wish
    view: ListPreview
    # Those of the sheet whose columns are shown.
    headings: tuple[str, ...]


def draft_of(store: Store, wish: Wish, words: Words) -> Draft:
    listing = read_listing(wish.source, wish.title, wish.uses)
    choices = _choices(listing, words)
    taken = wish.taken if any(each["value"] == wish.taken for each in choices) else None
    if not choices:
        taken = _EVERYONE
    elif taken is None and (own := matching(wish.title, listing.classes)):
        taken = _ONE + own
    wish = replace(wish, taken=taken)
    found = _rosters(store, listing, wish, ())
    children = [child for roster in found for child in roster.children]
    page = listing.pages[children[0].page if children else 0]
    every = taken == _EVERY_CLASS
    left_out = [_left_out(entry, True, words) for roster in found for entry in roster.left_out]
    if every:
        left_out += [_left_out(entry, False, words) for entry in listing.in_no_class()]
    view: ListPreview = {
        "id": token_hex(8),
        "title": words("rosters.check_all" if every else "rosters.check", title=wish.title),
        "choices": choices,
        "taken": taken,
        "classes": [_listed(store, roster) for roster in found],
        "left_out": left_out,
        "columns": [
            ListColumn(
                heading=column.heading or words("rosters.column", number=number),
                samples=" · ".join(column.samples),
                use=column.use,
            )
            for number, column in enumerate(page.columns, 1)
        ],
        "trouble": _trouble(listing, words),
    }
    return Draft(wish, view, page.header.cells if page.header else ())


def rosters_of(store: Store, wish: Wish, turned: Collection[int]) -> list[Roster]:
    """What is to be saved, with the rows that she ticked or unticked."""
    listing = read_listing(wish.source, wish.title, wish.uses)
    named = {entry.key for entry in listing.entries if entry.name}
    found = _rosters(store, listing, wish, named.intersection(turned))
    if not (found := [replace(each, entries=each.children) for each in found if each.children]):
        raise MiaError("rosters.no_names")
    for roster in found:
        roster.check()
    return found


def _rosters(store: Store, listing: Listing, wish: Wish, turned: Collection[int]) -> list[Roster]:
    if wish.taken is None:
        return []
    if wish.taken == _EVERY_CLASS:
        return rosters.into_own_classes(store, rosters.every_class(listing, turned))
    class_name = None if wish.taken == _EVERYONE else wish.taken.removeprefix(_ONE)
    return [rosters.roster_for(listing, wish.title, class_name, turned)]


def _choices(listing: Listing, words: Words) -> list[ListChoice]:
    classes = listing.classes
    if not 1 < len(classes) <= MAX_CLASSES:
        return []
    return [
        *(ListChoice(value=_ONE + name, label=name) for name in classes),
        {"value": _EVERY_CLASS, "label": words("rosters.every_class", n=len(classes))},
        {"value": _EVERYONE, "label": words("rosters.everyone")},
    ]


def _listed(store: Store, roster: Roster) -> ListedClass:
    known = rosters.already_there(store, roster)
    return {
        "title": roster.title,
        "children": [
            {"key": child.key, "name": child.name, "known": child.key in known}
            for child in roster.children
        ],
    }


def _left_out(entry: Entry, has_class: bool, words: Words) -> LeftOutRow:
    why = words("rosters.row_why", row=entry.row, why=telling.why(entry, words))
    possible = has_class and bool(entry.name)
    return {"key": entry.key, "text": entry.text, "why": why, "possible": possible}


def _trouble(listing: Listing, words: Words) -> str | None:
    if not (error := rosters.no_names(listing)):
        return None
    return words(error.key if error.key == "rosters.no_children" else "rosters.choose_columns")
