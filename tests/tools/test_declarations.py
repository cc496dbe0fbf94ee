from typing import Never, TypedDict

import pytest

from mia_edu.presenting.activity import Activity
from tools.declarations import HEADER, IMPORT, PACKAGE, declarations, of_presenter
from tools.typescript import UntranslatableError


class Card(TypedDict):
    code: str


class View(TypedDict):
    cards: list[Card]


class Action(TypedDict):
    seat: int


class Presenter:
    def view(self, viewer, now) -> View: ...
    def save(self) -> Card | None: ...
    def on_set_up(self, action: Action, viewer, now): ...


def test_the_committed_declarations_are_fresh():
    committed = {path: path.read_text(encoding="utf-8") for path in PACKAGE.rglob("views.d.ts")}
    assert committed == declarations(), "run `python -m tools.declarations`"


def test_a_presenter_gives_its_view_its_saved_game_and_its_actions():
    assert of_presenter(Presenter, {Card: "Card"}).removeprefix(HEADER + IMPORT).split("\n\n") == [
        "\nexport type Saved = shared.Card | null;",
        'export type Action =\n  | ({ type: "set-up" } & ToolsTestDeclarationsAction);',
        "export type ToolsTestDeclarationsAction = {\n  seat: number;\n};",
        "export type View = {\n  cards: shared.Card[];\n};\n",
    ]


def test_an_activity_that_saves_nothing_has_no_saved_game():
    class Forgetful(Activity[View, Never]):
        def view(self, viewer, now) -> View: ...

    assert "export type Saved = null;" in of_presenter(Forgetful, {})


def test_a_handler_without_a_type_is_named():
    class Careless(Presenter):
        def on_hint(self, action, viewer, now): ...

    with pytest.raises(UntranslatableError, match=r"Careless\.on_hint: action"):
        of_presenter(Careless, {})
