import pytest

from mia_edu import assets
from mia_edu.es_module import JoinError, Module


@pytest.mark.parametrize(
    "line",
    [
        'import h from "./dom.js";',
        'import * as dom from "./dom.js";',
        'import h, { patch } from "./dom.js";',
        "import { h } from './dom.js';",
        'import { h } from "./dom.js"',
        'import { h } from "preact";',
        'import { h } from "./dom.js"; // why',
        'import data from "./data.json" with { type: "json" };',
        '  import { h } from "./dom.js";',
        'const later = () => import("./dom.js");',
        "const here = import.meta.url;",
        "export default function mount() {}",
        "export class Board {}",
        "export let count = 0;",
        "export function* all() {}",
        "export const { a, b } = pair;",
        "export { a, b };",
        'export * from "./dom.js";',
        "const a = 1; export const b = 2;",
        "const answer = await ask();",
        "await ready;",
    ],
)
def test_syntax_that_cannot_be_joined_is_refused_with_its_line(line):
    source = f'import {{\n  h,\n}} from "./dom.js";\n/* two\nlines */\n{line}\n'
    with pytest.raises(JoinError) as refusal:
        Module("kit/x.js", source)
    assert str(refusal.value) == f"kit/x.js, line 6, cannot be joined: {line.strip()}"


def test_imports_become_lookups_and_the_same_words_elsewhere_are_left_alone():
    source = """\
/** @import { View } from "./views.d.ts" */
import { h as element, patch } from "../../static/kit/dom.js";
// We import nothing else, and export one.
const labels = { import: "import this", export: `export that` };
export async function mount() {
  await labels.import;
}
"""
    module = Module("../activities/toy/board.js", source)
    assert (module.imports, module.exports) == ([("kit/dom.js", ["h", "patch"])], ["mount"])
    assert module.body().splitlines() == [
        'const { h: element, patch } = page.modules["kit/dom.js"];',
        'const labels = { import: "import this", export: `export that` };',
        *("async function mount() {", "await labels.import;", "}", "return { mount };"),
    ]


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("export const a = 1, b = 2;\n", "imports b, which kit/other.js lacks"),
        ('import "./shell.js";\nexport const b = 2;\n', "import each other"),
    ],
)
def test_modules_that_do_not_fit_together_are_refused(other, cause, tmp_path, monkeypatch):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit" / "shell.js").write_text('import { b } from "./other.js";\n')
    (tmp_path / "kit" / "other.js").write_text(other)
    monkeypatch.setattr(assets, "STATIC", tmp_path)
    with pytest.raises(JoinError, match=cause):
        assets.bundle.__wrapped__(assets.KIT)
