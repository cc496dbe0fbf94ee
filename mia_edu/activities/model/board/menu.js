// Where a teacher picks a model and, if she likes, types what to put in it.
/** @import { Board } from "../../../static/kit/board.d.ts" */
/** @import { Action, KindView, MenuView, View } from "../views.d.ts" */
import { h } from "../../../static/kit/dom.js";

/** @param {Board<View, Action>} board */
export function createMenu(board) {
  let show = "";

  /** @param {KindView} kind */
  const card = ({ kind, title, svg }) =>
    h(
      "button.mia-model-kind.mia-paper",
      { key: kind, type: "button", onclick: () => board.send({ type: "choose", kind, show }) },
      h("span.mia-model-thumbnail", { "aria-hidden": true, html: svg }),
      h("span", null, title),
    );

  /** @param {MenuView} view */
  function draw(view) {
    const { labels } = board;
    const input = h("input.mia-input", {
      value: show,
      maxlength: 200,
      placeholder: "7, 8+5, 13−5",
      autocomplete: "off",
      oninput(/** @type {{ target: HTMLInputElement }} */ { target }) {
        show = target.value;
      },
    });
    return [
      h(".mia-bar", null, h("h2.mia-title", null, labels.choose), h(".mia-spacer"), board.tools()),
      h(".mia-model-kinds", null, view.kinds.map(card)),
      h("label.mia-model-show", null, h("span", null, labels.show), input),
    ];
  }

  return {
    draw,
    /** @param {MenuView} view */
    open(view) {
      show = view.show;
    },
  };
}
