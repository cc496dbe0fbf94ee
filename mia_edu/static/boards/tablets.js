// How the class is getting on with a lesson's practice, and the button that calls it back.
/** @import { Board, Screen } from "../kit/board.d.ts" */
/** @import { LiveMistake, PracticeView } from "../views.d.ts" */
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { lights } from "../parts/lights.js";

/** @typedef {Board<PracticeView, { type: "class-stop" }>} TabletsBoard */

/** @param {TabletsBoard} board */
export function companion(board) {
  const onclick = () => board.send({ type: "class-stop" });
  return {
    button: () => button({ label: board.labels.stop, icon: "pause", text: !board.small, onclick }),
    draw: () => null,
  };
}

/** @param {LiveMistake} mistake */
const slip = ({ title, count, shown }) =>
  h(
    "li.mia-paper",
    null,
    h("p", null, title),
    h(
      "div",
      null,
      shown.map(({ label, text }) => h("p", null, h("small", null, label), text)),
    ),
    h("small", null, count),
  );

/**
 * @param {TabletsBoard} board
 * @returns {Screen<PracticeView>}
 */
export function mount(board) {
  let uncovered = false;

  /** @param {boolean} next */
  function uncover(next) {
    if (next === uncovered) return false;
    uncovered = next;
    board.redraw();
    return true;
  }

  return {
    pause: () => uncover(false),
    draw({ title, finished, answers, answered, right, mistakes }) {
      const { labels } = board;
      const toggle = {
        label: labels.uncover,
        icon: "eye",
        text: !board.small,
        tone: "gold",
        "aria-pressed": uncovered,
      };
      return [
        h(
          ".mia-bar",
          null,
          h("h2.mia-title", null, title),
          h(".mia-spacer", null),
          button({ ...toggle, onclick: () => uncover(!uncovered) }),
          board.tools(),
        ),
        uncovered
          ? h(
              ".mia-tablets-slips",
              null,
              h("p", null, right),
              mistakes.length ? h("ul", null, mistakes.map(slip)) : h("p", null, labels.no_slips),
            )
          : [
              h("p.mia-tablets-answers", null, h("b", { key: answers }, answers), answered),
              lights(finished),
            ],
      ];
    },
    key({ key }) {
      if (key === "PageDown" || key === "ArrowRight") return uncover(true);
      return (key === "PageUp" || key === "ArrowLeft") && uncover(false);
    },
  };
}
