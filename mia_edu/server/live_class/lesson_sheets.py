"""The sheets of the lessons, read from their notebooks. One with no name is stored nowhere."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from mia_edu.class_data.sheets import Printed
from mia_edu.errors import MiaError, quoted
from mia_edu.locale import LANGUAGES
from mia_edu.server.library import Library, Page
from mia_edu.server.live_class.notebook_calls import calls_in
from mia_edu.teaching.sheet import Sheet, items_on
from mia_edu.teaching.sheet_codes import Item, code_for, digest


def lesson_sheet_with(code: str, library: Library, lang: str) -> Printed | None:
    pages = (page for each in dict.fromkeys((lang, *LANGUAGES)) for page in library.pages(each))
    return next((sheet for page in pages for sheet in _sheets_of(page) if sheet.code == code), None)


def sheet_of_lesson(name: str, library: Library, lang: str) -> Printed:
    """Its first."""
    page = library.page(lang, name)
    if sheet := page and next(_sheets_of(page), None):
        return sheet
    raise MiaError("records.errors.no_lesson_sheet", title=quoted(page.title if page else name))


def seems_to_have_sheet(page: Page) -> bool:
    """Quick enough for a list of every lesson."""
    return any("Sheet(" in source for source in page.code)


def _sheets_of(page: Page) -> Iterator[Printed]:
    """No notebook is run: a `Sheet` is found if its rows are written out in the call."""
    for source in page.code:
        for code, items in _sheets_in(source).items() if "Sheet" in source else ():
            yield Printed(code, code, "", page.title, items)


@lru_cache(maxsize=256)
def _sheets_in(source: str) -> dict[str, tuple[Item, ...]]:
    return {code_for(digest(items)): items for items in map(items_on, _sheets(source))}


def _sheets(source: str) -> Iterator[Sheet]:
    for _, name, arguments in calls_in([(0, source)]):
        if name == "Sheet":
            with suppress(ValueError, TypeError, MiaError):
                yield Sheet(**{row: tasks for row, tasks in arguments.items() if row != "lang"})
