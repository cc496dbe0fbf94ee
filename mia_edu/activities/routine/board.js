/** @import { Board, Screen } from "../../static/kit/board.d.ts" */
/** @import { Action, View } from "./views.d.ts" */
import { h } from "../../static/kit/dom.js";

/**
 * @param {Board<View, Action>} board
 * @returns {Screen<View>}
 */
export function mount(board) {
  return {
    draw: (view) => [
      h(".mia-bar", null, h("h2.mia-title", null, view.title), board.tools()),
      h("p.mia-title", null, view.say),
    ],
  };
}
