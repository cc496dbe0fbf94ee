"""The sheets of the lessons. They are printed from a browser, so nothing is stored about them."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from mia_edu.class_data.sheets import Printed
from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES
from mia_edu.server.library import Library
from mia_edu.teaching.sheet import Sheet, items_on
from mia_edu.teaching.sheet_codes import Item, code_for, digest


def lesson_sheet_with(code: str, library: Library, lang: str) -> Printed | None:
    """No notebook is run: a `Sheet` is found if its rows are written out in the call."""
    for each in dict.fromkeys((lang, *LANGUAGES)):
        for page in library.pages(each):
            for _, source in page.numbered_code:
                if "Sheet" in source and (items := _sheets_in(source).get(code)):
                    return Printed(code, code, "", page.title, items)
    return None


@lru_cache(maxsize=256)
def _sheets_in(source: str) -> dict[str, tuple[Item, ...]]:
    return {code_for(digest(items)): items for items in map(items_on, _sheets(source))}


def _sheets(source: str) -> Iterator[Sheet]:
    with suppress(SyntaxError, ValueError, RecursionError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "Sheet":
                with suppress(ValueError, TypeError, MiaError):
                    rows = (row for row in node.keywords if row.arg != "lang")
                    yield Sheet(**{str(row.arg): ast.literal_eval(row.value) for row in rows})
