// The buttons at the end of a top bar. On a phone they fold into one, which opens them in a sheet.
import { button, sheet } from "./controls.js";
import { h } from "./dom.js";

const DOTS = "M5 11.5v1M12 11.5v1M19 11.5v1";

/** @typedef {{ label: string, icon: string, onclick: () => void }} Tool */

/** @param {import("./board.js").Board<unknown, never>} board */
export function createTools(board) {
  /** @type {Tool[]} */
  let folded = [];
  let open = false;

  /** @param {boolean} next */
  function show(next) {
    open = next;
    board.redraw();
  }

  /** @param {Tool} tool */
  function unfolded({ label, icon, onclick }) {
    const use = () => {
      show(false);
      onclick();
    };
    return button({ label, icon, text: true, tone: "paper", onclick: use });
  }

  return {
    /** @param {Tool[]} tools */
    buttons(tools) {
      folded = board.small && tools.length > 1 ? tools : [];
      if (!folded.length) return tools.map(button);
      return button({ label: board.labels.tools, icon: DOTS, onclick: () => show(true) });
    },
    sheet() {
      open &&= folded.length > 0;
      const props = { title: board.labels.tools, onclose: () => show(false) };
      return open && sheet(board, props, h(".mia-tools", null, folded.map(unfolded)));
    },
  };
}
