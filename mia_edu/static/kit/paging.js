// A list that may be too long for the screen shows a page at a time, since nobody scrolls a board.
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {Pick<import("./board.js").Board<unknown, never>, "labels" | "redraw">} Board
 * @type {WeakMap<Board, Map<string, { length: number, key: string, page: number }>>}
 */
const turned = new WeakMap();

/**
 * The items of the page in view, and the button that turns to the next.
 * @param {Board} board
 * @param {string} name tells apart the lists of one board
 * @param {import("./board.js").Child[]} items
 * @param {number} room how many fit, the button being one of them
 * @param {number} first an item that is to be on the page shown first
 */
export function paged(board, name, items, room, first = 0) {
  const { length } = items;
  if (length <= room) return items;
  const each = Math.max(1, room - 1);
  const pages = Math.ceil(length / each);
  const lists = turned.get(board) ?? new Map();
  turned.set(board, lists);
  const key = `${name} ${first}`;
  const kept = lists.get(name);
  const page =
    (kept?.length === length && kept.key === key ? kept.page : Math.floor(first / each)) % pages;
  const onclick = () => {
    lists.set(name, { length, key, page: page + 1 });
    board.redraw();
  };
  const place = `${page + 1}/${pages}`;
  const label = `${board.labels.show_more}, ${place}`;
  const props = { key: "more", type: "button", "aria-label": label, onclick };
  const turn = h("button.mia-more", props, place, icon("next"));
  return [...items.slice(page * each, (page + 1) * each), turn];
}
