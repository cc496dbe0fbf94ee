import { h } from "./dom.js";
import { icon } from "./icons.js";

// Always has a label. With an icon, the label shows only if `text` is set.
// `tone` is "gold" (the main action), "green", "paper" or "glass" (quiet, on the felt).
export function button({ label, icon: name, text = !name, tone = "glass", ...props }) {
  return h(
    `button.mia-button.is-${tone}${text ? "" : ".is-round"}`,
    { type: "button", "aria-label": label, title: text ? null : label, ...props },
    name && icon(name),
    text && h("span.mia-button-text", null, label),
  );
}

// A card from a view. Its width is --card. With `onclick` it is a button.
export function card(view, props = {}) {
  const shape = view.square ? ".is-square" : "";
  const shared = { "data-card": view.code, html: view.svg };
  if (!props.onclick) return h(`span.mia-card${shape}`, { ...shared, ...props });
  return h(`button.mia-card${shape}`, { type: "button", "aria-label": view.label, ...shared, ...props });
}

// One of a few options, each { value, label, icon? }.
export function choices(label, options, chosen, choose) {
  return h(
    ".mia-choices",
    { role: "group", "aria-label": label },
    options.map(({ value, ...option }) =>
      button({
        key: String(value),
        tone: "paper",
        text: true,
        "aria-pressed": value === chosen,
        onclick: () => choose(value),
        ...option,
      }),
    ),
  );
}

// A sheet of paper over the table. The shell keeps the focus inside it, and Escape closes it.
export function sheet(board, { title, onclose, ...props }, ...content) {
  return h(
    ".mia-backdrop",
    { onclick: (event) => event.target === event.currentTarget && onclose?.() },
    h(
      "section.mia-sheet.mia-paper",
      { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1, onclose, ...props },
      h(
        ".mia-sheet-head",
        null,
        h("h2.mia-title", null, title),
        onclose && button({ label: board.labels.close, icon: "close", tone: "paper", onclick: onclose }),
      ),
      content,
    ),
  );
}
