import { button, card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { createExplanation, diagnosisPanel, noPlayPanel } from "../../../static/parts/explanation.js";

// What is being explained, over the table. Next and Back walk its steps, then its pages, then close it.
export function createStudy(board, close) {
  const explanation = createExplanation(board);
  let shown, page;

  function turnTo(next) {
    if (!shown.pages[next]) return close();
    page = next;
    board.redraw();
  }

  function draw(study) {
    if (study.topic !== shown?.topic || !board.root.querySelector(".mia-study")) page = 0;
    shown = study;
    const [kind, content] = study.pages[page];
    const panels = {
      explanation: explanation.draw,
      diagnosis: (...values) => diagnosisPanel(board, ...values),
      no_play: (...values) => noPlayPanel(board, ...values),
    };
    const tab = ([, other], index) =>
      button({
        label: other.question ?? board.labels.what_happened,
        tone: "paper",
        "aria-pressed": index === page,
        onclick: () => turnTo(index),
      });
    return h(
      ".mia-study",
      null,
      h(
        ".mia-study-side.mia-tray",
        null,
        h("h3", null, study.title),
        h(".mia-study-cards", null, study.cards.map((view) => card(view))),
        study.pages.length > 1 && h(".mia-study-pages", null, study.pages.map(tab)),
      ),
      h(".mia-study-page", null, panels[kind](content, { onclose: close })),
    );
  }

  return {
    draw,
    advance: () => explanation.advance() || turnTo(page + 1),
    retreat: () => explanation.retreat() || turnTo(page - 1),
  };
}
