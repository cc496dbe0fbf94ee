// How many children gave each answer. Tapping a wrong one shows what may have happened.
/** @import { Board } from "../../../static/kit/board.d.ts" */
/** @import { Action, PollAnswer, View } from "../views.d.ts" */
import { card } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { icon } from "../../../static/kit/icons.js";

/** @param {Board<View, Action>} board */
export function createSpread(board) {
  let chosen = 0;

  /** @param {PollAnswer[]} answers */
  function draw(answers) {
    const most = Math.max(1, ...answers.map(({ count }) => count));
    const rows = answers.map(({ card: face, right, count, remark, label }, place) => {
      const onclick = () => {
        chosen = place;
        board.redraw();
      };
      const props = face
        ? { type: "button", "aria-pressed": place === chosen, onclick }
        : { role: "img" };
      return h(
        `${face ? "button" : "div"}.mia-poll-answer`,
        { ...props, "aria-label": label, class: { "is-right": right } },
        face ? card(face) : h("span.mia-poll-others", null, "…"),
        h(
          "span.mia-poll-tally",
          null,
          h(
            "span.mia-poll-length",
            null,
            h("i", { style: { "--share": count / most } }),
            icon("person"),
            count,
          ),
          h("small", null, right && icon("check"), remark),
        ),
      );
    });
    return h(
      ".mia-poll-spread.mia-tray",
      null,
      h("div", { style: { "--rows": Math.max(3, rows.length) } }, rows),
    );
  }

  return {
    draw,
    /**
     * A clicker stops at the commonest wrong answer on its way.
     * @param {PollAnswer[] | undefined} answers
     */
    advance(answers) {
      if (chosen > 0 || !answers?.[1]) return false;
      chosen = 1;
      board.redraw();
      return true;
    },
    chosen: () => chosen,
    reset() {
      chosen = 0;
    },
  };
}
