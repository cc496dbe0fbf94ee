// A solitaire's table, as large as fits the size container that it is put in.
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

const LINK = "M10 14l4-4M9 9l3-3a4.2 4.2 0 0 1 6 6l-1 1M15 15l-3 3a4.2 4.2 0 0 1-6-6l1-1";

export const sameCell = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];
export const placeAt = (root, cell) => root.querySelector(`.mia-layout-card[data-cell="${cell}"]`);

const spot = ([row, column]) => ({ "grid-area": `${row + 1} / ${column + 1}` });

// `lit` lists the { cell, half } to pick out, and `recent` is the cell just cleared.
// `propsOf(card)` adds to a card; with `onclick` it is a button.
export function drawLayout(table, { lit = [], recent, propsOf, ...props }) {
  const drawCard = (card) => {
    const { class: extra, ...more } = propsOf?.(card) ?? {};
    const halves = lit.filter(({ cell }) => sameCell(cell, card.cell)).map(({ half }) => half);
    const state = { "is-lit": halves.length, ...extra };
    for (const half of [0, 1]) {
      state[`is-closed-${half}`] = card.closed[half];
      state[`is-lit-${half}`] = halves.includes(half);
    }
    const role = more.onclick ? { type: "button" } : { role: "img" };
    return h(
      `${more.onclick ? "button" : "span"}.mia-layout-card`,
      { key: `${card.cell} ${card.code}`, "data-cell": `${card.cell}`, "data-corners": `${card.corners}`, "aria-label": card.label, style: spot(card.cell), class: state, ...role, ...more },
      h("span.mia-layout-face", { html: card.svg, "aria-hidden": true }),
      card.corners.map((corner, half) => card.closed[half] && h("span.mia-layout-lock", { key: half, class: `is-${corner}` }, icon("lock"))),
      card.bridge && h("span.mia-layout-link", null, icon(LINK)),
    );
  };
  return h(
    ".mia-layout",
    { role: "group", style: { "--rows": table.rows, "--columns": table.columns }, ...props },
    table.gone.map((cell) => h("span.mia-layout-gone", { key: `${cell}`, style: spot(cell), class: { "is-recent": sameCell(cell, recent) } }, icon("star"))),
    table.cards.map(drawCard),
  );
}
