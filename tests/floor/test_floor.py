"""All that we serve works in Safari 15, Chrome 95 and Firefox 91, by MDN's compatibility data."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.floor import served

NEEDS = served.ROOT / "mia_edu" / "server" / "templates" / "needs.html"
# What an old browser passes over, and why nobody is the worse for it.
HARMLESS = {
    "html.elements.link.rel.manifest": "the site is used in a tab, and is not installed",
    "css.properties.accent-color": "a tick box keeps the browser's colour",
    "css.properties.contain": "tests/layout shows that no container's size depends on it",
    "css.properties.cursor.crosshair": "an iPad has no mouse",
    "css.properties.cursor.default": "an iPad has no mouse",
    "css.properties.cursor.grab": "an iPad has no mouse",
    "css.properties.cursor.grabbing": "an iPad has no mouse",
    "css.properties.cursor.pointer": "an iPad has no mouse",
    "css.properties.field-sizing": "a menu is as wide as its longest choice",
    "css.properties.overscroll-behavior": "the page bounces at its edges",
    "css.properties.print-color-adjust": "a printed grid is paler",
    "css.properties.resize": "a box of text keeps its size",
    "css.properties.text-size-adjust": "phones read the -webkit- name beside it",
    "css.properties.text-wrap": "lines break less evenly",
    "css.properties.user-select.all": "a code is selected like any other word",
    "css.selectors.-moz-range-thumb": "each browser reads its own name for a slider's thumb",
    "css.selectors.-webkit-slider-thumb": "each browser reads its own name for a slider's thumb",
    "css.selectors.focus-visible": "the browser draws its own focus ring",
    "css.selectors.fullscreen": "no full screen is offered",
    "html.elements.link.rel.icon": "the tab has no picture",
    "html.elements.link.rel.modulepreload": "modules load one after another",
    "html.elements.meta.name.theme-color": "the toolbar keeps its colour",
    "html.elements.meta.name.viewport": "only phones and tablets need it",
}
# Without them, no full screen is offered.
_FULL_SCREEN = {
    "api.Document.exitFullscreen",
    "api.Document.fullscreenElement",
    "api.Document.fullscreenEnabled",
}
# The same, where it is true of one file only.
HARMLESS_IN = {
    "kit/motion.js": {"api.HTMLElement.inert"},  # the copy also ignores the pointer
    "kit/printing.js": {"css.at-rules.page", "css.properties.size"},  # the paper stays upright
    "kit/shell.js": _FULL_SCREEN,
    "pages/present/paper.css": {  # the printer's own margins; a heading may end a column
        "css.at-rules.page",
        "css.properties.break-after.avoid",
    },
    "pages/present/show.js": _FULL_SCREEN,
    "site/every_page.js": {"api.Navigator.storage"},  # the browser is not asked to keep it
    "site/worker.js": {  # the static site has Pyodide's floor
        "api.DecompressionStream",
        "api.ReadableStream.pipeThrough",
        "javascript.builtins.Array.at",
    },
}
EXCUSED = {(f"mia_edu/static/{name}", one) for name, all_ in HARMLESS_IN.items() for one in all_}


def lacking(pieces):
    """For each file, each feature that it needs, with the browsers that lack it."""
    command = ["node", str(Path(__file__).with_name("check.js"))]
    done = subprocess.run(command, input=json.dumps(pieces), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def found():
    by_file = lacking(served.everything())
    return {(name, feature): who for name, each in by_file.items() for feature, who in each.items()}


def test_all_that_we_serve_holds_at_the_floor(found):
    faults = [
        f"{name}: {feature} {who}"
        for (name, feature), who in found.items()
        if feature not in HARMLESS and (name, feature) not in EXCUSED
    ]
    assert not faults, "\n".join(faults)


def test_the_script_that_tells_an_older_browser_is_es5():
    [(name, _, markup)] = served.pieces("needs.html", NEEDS.read_text(encoding="utf-8"))
    script = markup.partition("<script>")[2].partition("</script>")[0]
    assert script
    assert lacking([(name, "es5", script), ("new", "es5", "let a")]).keys() == {"new"}


def test_every_exception_is_still_needed(found):
    assert HARMLESS.keys() <= {feature for _, feature in found}
    assert found.keys() >= EXCUSED


TOO_NEW = [
    ("a.js", "/(?<=a)b/.test(text)", "lookbehind_assertion"),
    ("a.js", 'new RegExp("(?<!a)b")', "lookbehind_assertion"),
    ("a.js", "cards.at(-1)", "Array.at"),
    ("a.js", "cards.toSorted()", "Array.toSorted"),
    ("a.js", "seats.values().map(name)", "Iterator.map"),
    ("a.js", "structuredClone(view)", "structuredClone"),
    ("a.js", "Object.hasOwn(view, key)", "Object.hasOwn"),
    ("a.js", "AbortSignal.timeout(5)", "timeout_static"),
    ("a.js", "crypto.randomUUID()", "randomUUID"),
    ("a.js", "card.inert = true", "HTMLElement.inert"),
    ("a.js", "class Deck { static {} }", "initialization_blocks"),
    ("a.js", 'root.querySelector("p:has(b)")', "selectors.has"),
    ("a.js", 'h("p", { style: { width: `${n}cqw` } })', "container_query_length_units"),
    ("a.js", "card.animate({ rotate: turn })", "properties.rotate"),
    ("a.js", 'h("dialog.mia-sheet")', "elements.dialog"),
    ("a.js", "`<svg><g style='scale: ${n}'/></svg>`", "properties.scale"),
    ("a.js", "const = 1", "unreadable"),
    ("a.css", "p:has(b) { color: red }", "selectors.has"),
    ("a.css", "p:hover, p:focus-visible { color: red }", "voids"),
    ("a.css", "p { --ink: oklch(50% 0.1 20) }", "oklch"),
    ("a.css", "p { color: color-mix(in srgb, red, blue) }", "color-mix"),
    ("a.css", "p { color: red; color: oklch(50% 0.1 var(--hue)) }", "oklch"),
    ("a.css", "p { height: 100dvh }", "units_dynamic"),
    ("a.css", "p { overflow: clip }", "overflow.clip"),
    ("a.css", "p { grid-template-rows: subgrid }", "subgrid"),
    ("a.css", "p { mask-image: none }", "mask-image"),
    ("a.css", "p { place-content: safe center }", "align-content.safe"),
    ("a.css", "@layer base { p { color: red } }", "at-rules.layer"),
    ("a.css", "@media (width < 9px) { p { color: red } }", "range_syntax"),
    ("a.html", "<script>({{ cards }}).at(0)</script>", "Array.at"),
    ("a.html", "<style>p { rotate: 1deg }</style>", "properties.rotate"),
    ("a.html", '<p {% if a %}style="width: {{ n }}cqw"{% endif %}>', "container_query"),
    ("a.html", '<button onclick="structuredClone(a)">', "structuredClone"),
    ("a.html", "<p popover>", "popover"),
    ("a.py", """f'<g style="translate:{x}px">'""", "properties.translate"),
    ("a.py", """'<path fill="oklch(50% 0.1 20)"/>'""", "oklch"),
    ("a.py", '"color:red;height:1lh"', "length.lh"),
]
FINE = [
    ("a.js", "const structuredClone = (x) => x; structuredClone(view.at ?? cards.flat())"),
    ("a.js", "input.showPicker?.()"),
    ("a.css", "p { height: 100vh; height: 100dvh; hyphens: none; -webkit-hyphens: none }"),
    ("a.css", "@supports (height: 1dvh) { p { --height: 100dvh } }"),
    ("a.css", "@container a (width < 9px) { p { width: 5cqw; rotate: 3deg } }"),
]


def test_what_is_too_new_is_noticed_wherever_it_is_written():
    cases = [(f"{n}{name}", text) for n, (name, text, *_) in enumerate(TOO_NEW + FINE)]
    said = lacking([piece for case in cases for piece in served.pieces(*case)])
    for (name, text), (*_, feature) in zip(cases, TOO_NEW, strict=False):
        assert feature in " ".join(said.pop(name, ())), text
    assert said == {}
