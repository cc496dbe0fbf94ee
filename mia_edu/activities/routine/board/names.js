// Whose way is it? A name that has been typed once in this browser can be tapped from then on.
/** @import { Board } from "../../../static/kit/board.d.ts" */
/** @import { Action, RoutineWay, View } from "../views.d.ts" */
import { button, sheet } from "../../../static/kit/controls.js";
import { h } from "../../../static/kit/dom.js";
import { paged } from "../../../static/kit/paging.js";
import { readItem, writeItems } from "../../../static/kit/storage.js";

const KEPT = "talk-names";
const MOST_NAMES = 40;
const LONGEST_NAME = 24;

/** @returns {string[]} the latest first */
function known() {
  const kept = readItem(KEPT);
  return Array.isArray(kept) ? kept.filter((name) => typeof name === "string") : [];
}

/** @param {Board<View, Action>} board */
export function createNames(board) {
  /** @type {number | null} */
  let way = null;
  const field = () =>
    /** @type {HTMLInputElement | null} */ (board.root.querySelector(".mia-routine-naming input"));

  /** @param {number | null} next */
  function ask(next) {
    way = next;
    board.redraw();
    // With names to tap, a tablet's keyboard would only be in the way.
    if (!known().length || matchMedia("(pointer: fine)").matches) field()?.focus();
  }

  /** @param {string} name */
  function give(name) {
    if (way === null) return;
    if (name) writeItems({ [KEPT]: [...new Set([name, ...known()])].slice(0, MOST_NAMES) });
    board.send({ type: "name", way, name });
    ask(null);
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    give(field()?.value.trim() ?? "");
  }

  function forget() {
    writeItems({ [KEPT]: null });
    ask(way);
  }

  return {
    ask,
    /** @param {RoutineWay[] | undefined} ways */
    sheet(ways) {
      if (way === null || !ways?.[way]) return null;
      const { labels } = board;
      const names = known()
        .sort((one, other) => one.localeCompare(other, board.lang))
        .map((name) =>
          button({ key: name, label: name, tone: "paper", onclick: () => give(name) }),
        );
      const input = {
        "aria-label": labels.name,
        placeholder: labels.name,
        maxlength: LONGEST_NAME,
        autocomplete: "off",
      };
      return sheet(
        board,
        { title: labels.whose, onclose: () => ask(null) },
        h(
          "form.mia-routine-naming",
          { onsubmit },
          h("input.mia-input", { ...input, value: ways[way].name }),
          button({ label: labels.done, icon: "check", tone: "gold", type: "submit" }),
          names.length > 0 &&
            button({
              label: labels.forget,
              icon: "undo",
              text: !board.small,
              tone: "paper",
              onclick: forget,
            }),
        ),
        names.length > 0 &&
          h(".mia-routine-names", null, paged(board, "names", names, board.small ? 12 : 30)),
      );
    },
  };
}
