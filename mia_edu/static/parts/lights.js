import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

/**
 * A light for each child who is in. They come on from the left, so none stands for anybody.
 * @param {{ done: number, total: number, text: string }} count
 */
export function lights({ done, total, text }) {
  const each = Array.from({ length: total }, (_, place) =>
    h("span", { class: { "is-on": place < done } }, icon("person")),
  );
  return h(
    ".mia-lights.mia-tray",
    null,
    h("div", { "aria-hidden": true }, each),
    h("p", { role: "status" }, text),
  );
}
