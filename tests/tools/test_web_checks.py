import json
import shutil
from hashlib import sha256

import pytest

from tools.web_checks import PROJECT, exempt, faults

VIEWS = """\
export type View = { count: number };
export type Action = { type: "add"; amount: number };
"""
# `button` is exempt, and left to itself tsc would insist on an `icon` for it.
BOARD = """\
/** @import { Board, Screen } from "../../static/kit/board.js" */
/** @import { Action, View } from "./views.js" */
import { button } from "../../static/kit/controls.js";
import { h } from "../../static/kit/dom.js";

/**
 * @param {Board<View, Action>} board
 * @returns {Screen<View>}
 */
export function mount(board) {
  const onclick = () => board.send({ type: "add", amount: 1 });
  return {
    draw: (view) => [h("p", null, view.count), button({ label: board.labels.add, onclick })],
  };
}
"""
STYLE = ".mia-new {\n  color: red;\n}\n"
NEW = "mia_edu/activities/new"
LINT_ERROR = BOARD.replace("  return {", "  debugger;\n  return {")
# Each file has one fault, with the program that must find it and the word that it must say.
FAULTY = {
    f"{NEW}/lint.js": (LINT_ERROR, "biome", "noDebugger"),
    f"{NEW}/warning.js": (BOARD + "const spare = 1;\n", "biome", "noUnusedVariables"),
    f"{NEW}/layout.js": (BOARD.replace("mount(board)", "mount( board )"), "biome", "format"),
    f"{NEW}/lint.css": (STYLE.replace("color", "colour"), "biome", "noUnknownProperty"),
    f"{NEW}/layout.css": (STYLE.replace("\n  ", ""), "biome", "format"),
    "tests/helper.js": ("debugger;\n", "biome", "noDebugger"),
    f"{NEW}/key.js": (BOARD.replace("view.count", "view.total"), "tsc", "'total'"),
    f"{NEW}/action.js": (BOARD.replace('"add"', '"take"'), "tsc", '"take"'),
    f"{NEW}/payload.js": (BOARD.replace("amount: 1", 'amount: "1"'), "tsc", "'string'"),
    f"{NEW}/name.js": (BOARD.replace("button", "knob"), "tsc", "'knob'"),
    f"{NEW}/untyped.js": ("export const twice = (number) => number * 2;\n", "tsc", "'any'"),
}


def project_with(root, files):
    for folder in ("mia_edu/static/kit", "mia_edu/static/parts"):
        shutil.copytree(PROJECT / folder, root / folder)
    shutil.copy(PROJECT / "mia_edu/static/views.d.ts", root / "mia_edu/static")
    for name, text in ({f"{NEW}/views.d.ts": VIEWS} | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8", newline="\n")
    return root


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    files = {name: text for name, (text, *_) in FAULTY.items()}
    return faults(project_with(tmp_path_factory.mktemp("faulty"), files))


def test_a_sound_board_passes_though_it_imports_exempt_files(tmp_path):
    untyped = "export const twice = (number) => number * 2;\n"
    files = {f"{NEW}/board.js": BOARD, f"{NEW}/board.css": STYLE, "tests/helper.js": untyped}
    assert faults(project_with(tmp_path, files)) == {}


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_in_a_new_file_is_found(said, name):
    _, program, word = FAULTY[name]
    assert any(line.startswith(name) and word in line for line in said[program].splitlines())


def test_exempt_files_exist():
    assert [name for name in exempt() if not (PROJECT / name).is_file()] == []


def test_the_exempt_list_does_not_grow():
    """Change these only when one of the files moves, goes, or comes to pass the checks."""
    digest = sha256("\n".join(exempt()).encode()).hexdigest()[:12]
    assert (len(exempt()), digest) == (152, "7adda599adad")


def test_the_lock_file_names_no_registry():
    lock = json.loads((PROJECT / "package-lock.json").read_text(encoding="utf-8"))
    assert [name for name, package in lock["packages"].items() if "resolved" in package] == []
