/** @import { Board, Screen } from "../../static/kit/board.d.ts" */
/** @import { Action, View } from "./views.d.ts" */
import { h } from "../../static/kit/dom.js";
import { numberKeys } from "../../static/parts/numbers.js";

/**
 * @param {Board<View, Action>} board
 * @returns {Screen<View>}
 */
export function mount(board) {
  /** @param {number} number */
  const guess = (number) => board.send({ type: "guess", number });
  return {
    draw: (view) => [
      h(".mia-bar", null, board.tools()),
      h("h2.mia-toy-question", null, view.question),
      numberKeys(board.labels.keys, 1, 9, guess, undefined),
    ],
  };
}
