// The grid of facts, from grid_view(). It goes on paper, and its cells are 1.9em high.
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { paged } from "../kit/paging.js";
import { oklch } from "./colour.js";

function cell({ text, state, fill, note }, step) {
  const hue = 95 + step * 10;
  const juice = state === "learning" ? oklch(0.88, 0.08, hue) : oklch(0.82, 0.14, hue);
  const style = { "--fill": `${fill * 100}%`, "--juice": `rgb(${juice} / ${fill})`, "--bar": `rgb(${oklch(0.62, 0.16, hue)})` };
  return h(`span.mia-fact.is-${state}`, { style, title: note && `${text}: ${note}` }, text);
}

function block({ name, title, label, fluent, total, rows }, own) {
  // A child is shown what they have, and how many there are only once they have met half.
  const count = own && !fluent ? null : own === "part" ? fluent : `${fluent} / ${total}`;
  return h(
    ".mia-facts",
    { role: "img", "aria-label": label, style: { "--columns": rows[0].length } },
    h(
      ".mia-facts-head",
      null,
      h(`span.mia-facts-sign.is-${name}`, null, icon(name === "sums" ? "plus" : "minus")),
      h("span.mia-spacer", null, title),
      count && h("span.mia-facts-count", null, icon("star"), count),
    ),
    rows.map((row, down) => row.map((view, across) => cell(view, down + across))),
  );
}

// On a phone, a `board` shows one block at a time.
export function masteryGrid(grid, board) {
  const blocks = grid.blocks.map((each) => block(each, grid.own));
  return h(
    ".mia-mastery",
    { class: { "is-part": grid.own === "part" }, style: { "--rows": Math.max(...grid.blocks.map(({ rows }) => rows.length)) } },
    board?.small ? paged(board, "mastery", blocks, 1) : blocks,
    h(".mia-mastery-legend", null, grid.legend.map((entry) => h("span", null, cell(entry, 4), entry.label))),
  );
}
