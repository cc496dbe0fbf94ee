"""The panels of parts/explanation.js, on their own in boxes of many shapes."""

import pytest

from mia_edu.games.cards import Operation, Play
from mia_edu.locale import Words
from mia_edu.teaching.diagnosis import diagnose, diagnose_result, why_no_play
from mia_edu.teaching.explain import explain
from mia_edu.teaching.missing import read_problem

ROOMY = [(1480, 860), (1880, 620), (770, 570), (580, 680), (560, 440), (340, 700), (340, 340)]
BOXES = {
    "full": [*ROOMY, (372, 440), (640, 220), (1300, 240), (700, 330)],
    "diagnosis": [*ROOMY, (300, 220), (560, 130), (1300, 160)],
    "no-play": [*ROOMY, (300, 220), (560, 130), (1300, 160)],
    "brief": [*ROOMY, (300, 160), (480, 100), (1300, 110)],
    "hint": [*ROOMY, (300, 160), (480, 100), (1300, 110)],
}
SHOW = """([kind, data, way, width, height]) => {
  const { modules, labels, containers } = globalThis.miaEduPages.test;
  const parts = modules["parts/explanation.js"];
  document.querySelector("main").innerHTML =
    `<div class="mia" style="width:${width}px;height:${height}px"></div>`;
  const root = document.querySelector(".mia");
  const speakButton = (_, props) =>
    modules["kit/controls.js"].button({ label: "Read", icon: "speak", ...props });
  const recall = modules["kit/recall.js"].createRecall(root);
  const board = { root, labels: labels.kit.en, speakButton, redraw, recall, withModels() {} };
  const panel = (globalThis.panel = parts.createExplanation(board));
  const draw = {
    full: (_, ...rest) => panel.draw(...rest), brief: parts.briefExplanation, hint: parts.hintPanel,
    diagnosis: parts.diagnosisPanel, "no-play": parts.noPlayPanel,
  }[kind];
  globalThis.measured?.stop();
  globalThis.measured = modules["kit/containers.js"].watchContainers(root, containers);
  function redraw() {
    modules["kit/dom.js"].patch(root, draw(board, data, { onclose() {} }));
    measured.measure();
  }
  redraw();
  root.querySelectorAll(".mia-explain-ways button")[way]?.click();
}"""
FAULTS = """() => {
  while (panel.advance());
  const paper = document.querySelector(".mia-explain").getBoundingClientRect();
  const seen = [...document.querySelectorAll(
    ".mia-explain :is(p, li, button, .mia-picture, .mia-explain-grid, .mia-explain-family, " +
    ".mia-explain-trail b)")]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .map((one) => [one, one.getBoundingClientRect()]);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return seen.flatMap(([one, box]) => [
    (box.left < paper.left - 1 || box.right > paper.right + 1 || box.top < paper.top - 1
      || box.bottom > paper.bottom + 1) && "outside",
    one.scrollWidth > one.clientWidth + 2 && one.clientWidth && "too wide",
    one.matches("button") && Math.min(box.width, box.height) < 47.5 && "small",
    one.matches(".mia-picture") && (box.height < 50 || box.width < 110) && "squeezed",
    seen.some(([other, its]) => other !== one && overlap(box, its)) && "overlaps",
  ].filter(Boolean).map((fault) => `${fault}: ${one.className || one.textContent}`));
}"""


def wordy_samples(kind, lang):
    words, card = Words(lang), Operation.parse("+11/-3")
    if kind == "diagnosis":
        plays = ("8+4", "w6+4", "1+2", "9+9")
        found = [diagnose(Play.parse(play), card, words) for play in plays]
        found.append(diagnose(Play.parse("9-6"), card.mirrored(), words, printed=card))
        found.append(diagnose_result(read_problem("?-13=4"), 9, words))
        return [(diagnosis.to_json(), 0) for diagnosis in found]
    if kind == "no-play":
        return [(why_no_play("14579", Operation.parse("-1/-2"), words).to_json(), 0)]
    found = [explain(text, lang) for text in ("7+8", "12-9", "4+?=17", "?-13=4", "248+65")]
    if kind == "hint":
        return [(explanation.hint(), 0) for explanation in found]
    ways = (lambda one: range(len(one.strategies))) if kind == "full" else (lambda _: [0])
    return [(one.to_json(), way) for one in found for way in ways(one)]


@pytest.fixture
def page(screen):
    return screen("check", size="projector").page


@pytest.mark.parametrize("kind", BOXES)
def test_a_panel_fits_its_box(page, kind):
    # Spanish is the longer of the two languages.
    faults = page.evaluate(
        f"""([kind, samples, boxes]) => samples.flatMap((sample) => boxes.flatMap((box) => {{
          ({SHOW})([kind, ...sample, ...box]);
          return ({FAULTS})().map((fault) => `${{box}} ${{fault}}`);
        }}))""",
        [kind, [list(sample) for sample in wordy_samples(kind, "es")], BOXES[kind]],
    )
    assert sorted(set(faults)) == []


def test_the_picture_builds_up_with_the_sentences(page):
    def on_screen():
        return page.evaluate(
            """() => {
            const shown = (one) => one.checkVisibility({ opacityProperty: true });
            const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
            const top = document.querySelector(".frame").getBoundingClientRect().bottom;
            return [
              document.querySelector(".mia-explain-heading").textContent,
              document.querySelector("li.is-now").textContent,
              all(".counter").filter((one) => one.getBoundingClientRect().top < top).length,
              all(".answer").map((one) => one.textContent),
            ];
          }"""
        )

    page.evaluate(SHOW, ["full", explain("8+5").to_json(), 0, 900, 600])
    assert not page.evaluate("panel.retreat()")
    seen = [on_screen()]
    while page.evaluate("panel.advance()"):
        seen.append(on_screen())
    assert seen == [
        ["8 + 5 = ?", "8 needs 2 more to make 10.", 8, []],
        ["8 + 5 = ?", "Move 2 over from the 5: 8 + 2 = 10.", 10, []],
        ["8 + 5 = ?", "Add the 3 that are left: 10 + 3 = 13.", 10, ["13"]],
        ["8 + 5 = 13", "So 8 + 5 = 13.", 10, ["13"]],
    ]
    assert page.evaluate("panel.retreat()")
    assert on_screen() == seen[-2]
    page.get_by_role("button", name="Fives").click()
    assert on_screen() == ["8 + 5 = ?", "8 is a row of 5 and 3 more.", 8, []]
