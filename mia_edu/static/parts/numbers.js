import { h } from "../kit/dom.js";

// Number keys from `low` to `high`, in --across columns. `props(number)` adds to one key.
export function numberKeys(label, low, high, choose, props) {
  const numbers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const key = (number) =>
    h("button.mia-number-key", { key: number, type: "button", onclick: () => choose(number), ...props?.(number) }, number);
  return h(".mia-numbers", { role: "group", "aria-label": label }, numbers.map(key));
}
